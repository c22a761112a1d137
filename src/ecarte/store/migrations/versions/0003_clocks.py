"""A table's clock, its rubber and its club."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for name in "clock_move", "clock_reserve", "reserve0", "reserve1", "deadline":
        op.add_column("games", sa.Column(name, sa.Double))
    op.add_column(
        "games", sa.Column("best_of", sa.SmallInteger, nullable=False, server_default="1")
    )
    for name in "opener", "club":
        op.add_column("games", sa.Column(name, sa.Text))
    for name in "deadline", "opener", "club":
        known = sa.text(f"{name} IS NOT NULL")
        op.create_index(
            f"ix_games_{name}", "games", [name], sqlite_where=known, postgresql_where=known
        )
