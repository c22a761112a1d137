"""Players and their seats; the time of each move; a table's status, ending and predecessor."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_Number = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    _add_players()
    _add_seats()
    op.add_column("actions", sa.Column("at", sa.Double))
    op.add_column("games", sa.Column("follows", sa.Text))
    op.add_column("games", sa.Column("revision", sa.Integer, nullable=False, server_default="0"))
    op.add_column("games", sa.Column("status", sa.Text, nullable=False, server_default="waiting"))
    op.add_column("games", sa.Column("ending", sa.Text))
    op.execute("UPDATE games SET status = 'playing' WHERE version > 0")
    op.execute(
        "UPDATE games SET status = 'finished', "
        "ending = CASE WHEN resigned IS NULL THEN 'target' ELSE 'resignation' END "
        "WHERE winner IS NOT NULL"
    )
    op.execute(
        "UPDATE games SET follows = earlier.table_id "
        "FROM games AS earlier WHERE earlier.rematch = games.table_id"
    )
    for column in "name0", "name1", "token_hash0", "token_hash1", "resigned":
        op.drop_column("games", column)


def _add_players() -> None:
    op.create_table(
        "players",
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("seen", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_players"),
    )
    # Seen now, so that the upgrade itself lets nobody's record expire.
    everyone = sa.text(
        "INSERT INTO players SELECT hash, :now FROM (SELECT token_hash0 AS hash FROM games "
        "UNION SELECT token_hash1 FROM games UNION SELECT learner FROM mistakes "
        "UNION SELECT learner FROM results) AS known WHERE hash IS NOT NULL"
    )
    op.execute(everyone.bindparams(now=time.time()))
    for name in "mistakes", "results":
        with op.batch_alter_table(name) as table:
            table.create_foreign_key(
                f"fk_{name}_learner", "players", ["learner"], ["key"], ondelete="CASCADE"
            )


def _add_seats() -> None:
    op.create_table(
        "seats",
        sa.Column("game", _Number, nullable=False),
        sa.Column("seat", sa.SmallInteger, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("player", sa.Text),
        sa.Column("taken", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("game", "seat", name="pk_seats"),
        sa.ForeignKeyConstraint(
            ["game"], ["games.number"], name="fk_seats_game", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["player"], ["players.key"], name="fk_seats_player"),
        sqlite_with_rowid=False,
    )
    # A seat that waits for a rematch belongs to whoever held it in the game before.
    for seat in 0, 1:
        op.execute(
            f"INSERT INTO seats SELECT game.number, {seat}, game.name{seat}, "
            f"COALESCE(game.token_hash{seat}, earlier.token_hash{seat}), "
            f"game.version > 0 OR game.token_hash{seat} IS NOT NULL "
            "FROM games AS game LEFT JOIN games AS earlier ON earlier.rematch = game.table_id"
        )
    op.create_index("ix_seats_player", "seats", ["player"])
