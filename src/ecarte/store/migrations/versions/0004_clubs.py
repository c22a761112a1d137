"""Clubs, their members and their tournaments."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_Number = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _required(kind: Any, names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names.split()]


def _optional(kind: Any, names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind) for name in names.split()]


def _belongs(table: str, column: str, owner: str) -> sa.ForeignKeyConstraint:
    name = f"fk_{table}_{column}"
    return sa.ForeignKeyConstraint([column], [owner], name=name, ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "clubs",
        *_required(sa.Text, "id name rules invite"),
        *_required(sa.Double, "created"),
        *_optional(sa.Double, "clock_move clock_reserve sought"),
        *_optional(sa.Integer, "seeker"),
        sa.PrimaryKeyConstraint("id", name="pk_clubs"),
    )
    op.create_table(
        "members",
        *_required(sa.Text, "club name key"),
        *_required(sa.Integer, "number games wins decisions"),
        *_required(sa.Boolean, "organiser removed"),
        *_required(sa.Double, "rating rating_error loss squares"),
        sa.PrimaryKeyConstraint("club", "number", name="pk_members"),
        _belongs("members", "club", "clubs.id"),
    )
    op.create_table(
        "tournaments",
        *_required(sa.Text, "id club system"),
        *_required(sa.SmallInteger, "best_of"),
        *_required(sa.Integer, "starters round"),
        *_required(sa.Double, "pause created"),
        *_required(sa.Boolean, "stopping finished"),
        *_required(sa.JSON, "entrants withdrawn winners"),
        *_optional(sa.Text, "name"),
        *_optional(sa.Integer, "rounds"),
        *_optional(sa.Double, "next_round"),
        sa.PrimaryKeyConstraint("id", name="pk_tournaments"),
        _belongs("tournaments", "club", "clubs.id"),
    )
    for column in "club", "next_round":
        op.create_index(f"ix_tournaments_{column}", "tournaments", [column])
    op.create_table(
        "pairings",
        *_required(sa.Text, "tournament tables"),
        *_required(sa.Integer, "number round member0"),
        *_required(sa.SmallInteger, "won0 won1"),
        *_optional(sa.Integer, "member1"),
        *_optional(sa.Text, "outcome"),
        *_optional(sa.SmallInteger, "winner"),
        sa.PrimaryKeyConstraint("tournament", "number", name="pk_pairings"),
        _belongs("pairings", "tournament", "tournaments.id"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "unsettled",
        *_required(_Number, "game"),
        *_required(sa.Text, "club"),
        *_optional(sa.SmallInteger, "forfeit"),
        sa.Column("counted", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("claimed", sa.Double, nullable=False, server_default="0"),
        sa.PrimaryKeyConstraint("game", name="pk_unsettled"),
        _belongs("unsettled", "game", "games.number"),
        _belongs("unsettled", "club", "clubs.id"),
    )
    op.create_index("ix_unsettled_counted", "unsettled", ["counted", "club"])
