"""Games, with their actions, packs and hints; and what the coach keeps."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_Number = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("number", _Number, nullable=False),
        sa.Column("table_id", sa.Text),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("first_dealer", sa.SmallInteger, nullable=False),
        sa.Column("opponent", sa.Text, nullable=False),
        sa.Column("seed", sa.Text),
        sa.Column("name0", sa.Text, nullable=False),
        sa.Column("name1", sa.Text, nullable=False),
        sa.Column("token_hash0", sa.Text),
        sa.Column("token_hash1", sa.Text),
        sa.Column("invite_hash", sa.Text),
        sa.Column("tally0", sa.Integer, nullable=False),
        sa.Column("tally1", sa.Integer, nullable=False),
        sa.Column("rematch", sa.Text),
        sa.Column("rematch_by", sa.SmallInteger),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("score0", sa.SmallInteger, nullable=False),
        sa.Column("score1", sa.SmallInteger, nullable=False),
        sa.Column("turn", sa.SmallInteger),
        sa.Column("winner", sa.SmallInteger),
        sa.Column("resigned", sa.SmallInteger),
        sa.PrimaryKeyConstraint("number", name="pk_games"),
        sa.UniqueConstraint("table_id", name="uq_games_table_id"),
        sqlite_autoincrement=True,
    )
    _create_part_of_game(
        "actions",
        "index",
        sa.Column("seat", sa.SmallInteger, nullable=False),
        sa.Column("action", sa.Text, nullable=False),
    )
    _create_part_of_game(
        "packs",
        "deal",
        sa.Column("cards", sa.Text, nullable=False),
        sa.Column("salt", sa.Text, nullable=False),
    )
    _create_part_of_game("hints", "index")
    op.create_table(
        "reviews",
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_reviews"),
    )
    op.create_index("ix_reviews_created", "reviews", ["created"])
    op.create_table(
        "review_claims",
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("done", sa.Integer, nullable=False),
        sa.Column("total", sa.Integer, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_review_claims"),
    )
    _create_part_of_learner(
        "mistakes",
        sa.Column("position", sa.Text, nullable=False),
        sa.Column("mended", sa.Boolean, nullable=False),
    )
    _create_part_of_learner(
        "results",
        sa.Column("decisions", sa.Integer, nullable=False),
        sa.Column("sound", sa.Integer, nullable=False),
        sa.Column("loss", sa.Double, nullable=False),
        sa.Column("error", sa.Double, nullable=False),
    )


def _create_part_of_game(name: str, counter: str, *columns: sa.schema.SchemaItem) -> None:
    op.create_table(
        name,
        sa.Column("game", _Number, nullable=False),
        sa.Column(counter, sa.Integer, nullable=False),
        *columns,
        sa.PrimaryKeyConstraint("game", counter, name=f"pk_{name}"),
        sa.ForeignKeyConstraint(
            ["game"], ["games.number"], name=f"fk_{name}_game", ondelete="CASCADE"
        ),
        sqlite_with_rowid=False,
    )


def _create_part_of_learner(name: str, *columns: sa.schema.SchemaItem) -> None:
    op.create_table(
        name,
        sa.Column("learner", sa.Text, nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        *columns,
        sa.Column("updated", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("learner", "key", name=f"pk_{name}"),
    )
