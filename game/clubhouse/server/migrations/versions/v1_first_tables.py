"""Players, boards, account storage and rate limits."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None

_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def _owner(*, key: bool) -> sa.Column[int]:
    player = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column("player", _ID, player, primary_key=key, nullable=False)


def _required(**kinds: type[sa.types.TypeEngine[Any]]) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", _ID, primary_key=True),
        *_required(name=sa.Text, name_key=sa.Text, holes=sa.Integer, settings=sa.Text),
        sa.Column("password_hash", sa.Text),
        sa.Column("recovery_hash", sa.Text),
        sa.UniqueConstraint("name_key", name="one_player_a_name"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "tokens",
        sa.Column("hash", sa.Text, primary_key=True),
        _owner(key=False),
        *_required(used=sa.BigInteger, syncs=sa.BigInteger),
    )
    op.create_index("tokens_by_player", "tokens", ["player"])
    op.create_table(
        "entries",
        sa.Column("id", _ID, primary_key=True),
        _owner(key=False),
        *_required(day=sa.Text, score=sa.Integer, unaided=sa.Boolean),
        sa.UniqueConstraint("player", "day", name="one_entry_a_day"),
    )
    op.create_index("leaders", "entries", ["day", "score", "id"])
    op.create_index("unaided_leaders", "entries", ["day", "unaided", "score", "id"])
    op.create_table(
        "tallies",
        *_required(day=sa.Text, unaided=sa.Boolean, score=sa.Integer, players=sa.Integer),
        sa.PrimaryKeyConstraint("day", "unaided", "score"),
    )
    op.create_table(
        "holes",
        _owner(key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        *_required(digest=sa.Text, sender=sa.Text, body=sa.Text),
        sa.UniqueConstraint("player", "digest", name="each_hole_once"),
    )
    op.create_table(
        "games",
        _owner(key=True),
        sa.Column("slot", sa.Text, primary_key=True),
        *_required(version=sa.Text, body=sa.Text),
    )
    op.create_table(
        "rates",
        sa.Column("subject", sa.Text, primary_key=True),
        *_required(uses=sa.Integer, until=sa.BigInteger),
    )
    op.create_index("rates_by_end", "rates", ["until"])
