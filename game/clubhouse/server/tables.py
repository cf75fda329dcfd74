"""The tables as they are today. A change here needs a migration; a test compares the two."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()
_ID = BigInteger().with_variant(Integer, "sqlite")

players = Table(
    "players",
    metadata,
    Column("id", _ID, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False),
    Column("holes", Integer, nullable=False, default=0),  # the number of the latest one
    Column("settings", Text, nullable=False, default="{}"),
    Column("password_hash", Text),  # a guest has none
    Column("recovery_hash", Text),
    UniqueConstraint("name_key", name="one_player_a_name"),
    sqlite_autoincrement=True,
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player", ForeignKey(players.c.id, ondelete="CASCADE"), nullable=False),
    Column("used", BigInteger, nullable=False),  # Unix time of the sign-in or the latest sync
    Column("syncs", BigInteger, nullable=False, default=0),
    Index("tokens_by_player", "player"),
)

entries = Table(
    "entries",
    metadata,
    Column("id", _ID, primary_key=True),  # the order of arrival
    Column("player", ForeignKey(players.c.id, ondelete="CASCADE"), nullable=False),
    Column("day", Text, nullable=False),
    Column("score", Integer, nullable=False),
    Column("unaided", Boolean, nullable=False),
    UniqueConstraint("player", "day", name="one_entry_a_day"),
    Index("leaders", "day", "score", "id"),
    Index("unaided_leaders", "day", "unaided", "score", "id"),
)

# The entries counted by score, so that reading a board never goes through them.
tallies = Table(
    "tallies",
    metadata,
    Column("day", Text, primary_key=True),
    Column("unaided", Boolean, primary_key=True),
    Column("score", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
)

# Every distinct copy of an account's holes. The devices apply the merge rule.
holes = Table(
    "holes",
    metadata,
    Column("player", ForeignKey(players.c.id, ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("digest", Text, nullable=False),
    Column("sender", Text, nullable=False),
    Column("body", Text, nullable=False),
    UniqueConstraint("player", "digest", name="each_hole_once"),
)

games = Table(
    "games",
    metadata,
    Column("player", ForeignKey(players.c.id, ondelete="CASCADE"), primary_key=True),
    Column("slot", Text, primary_key=True),
    Column("version", Text, nullable=False),
    Column("body", Text, nullable=False),
)

rates = Table(
    "rates",
    metadata,
    Column("subject", Text, primary_key=True),
    Column("uses", Integer, nullable=False),
    Column("until", BigInteger, nullable=False),
    Index("rates_by_end", "until"),
)
