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
    Column("settings", Text, nullable=False, default="{}"),
    Column("password_hash", Text),  # a guest has none
    Column("recovery_hash", Text),
    Column("shape", Text, nullable=False, server_default=""),  # shared by look-alike names
    # What devices know the player by. After a restore, `id` could be given to someone else.
    Column("uid", Text, nullable=False, server_default=""),
    UniqueConstraint("name_key", name="one_player_a_name"),
    Index("players_by_shape", "shape"),
    sqlite_autoincrement=True,
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player", ForeignKey(players.c.id, ondelete="CASCADE"), nullable=False),
    Column("used", BigInteger, nullable=False),  # Unix time of the sign-in or the latest sync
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
    Column("began", BigInteger),  # in microseconds of Unix time, if the sender said
    Column("signed", BigInteger),  # likewise, of the first attempt to be signed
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

# Holes, tournaments and every other kind of finished thing, merged as the devices merge them.
records = Table(
    "records",
    metadata,
    Column("player", ForeignKey(players.c.id, ondelete="CASCADE"), primary_key=True),
    Column("digest", BigInteger, primary_key=True),
    Column("id", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("body", Text, nullable=False),
    Index("records_by_id", "player", "id"),
)

# The latest sync of each launch of the game. A restored backup lacks the later ones.
receipts = Table(
    "receipts",
    metadata,
    Column("player", ForeignKey(players.c.id, ondelete="CASCADE"), primary_key=True),
    Column("run", Text, primary_key=True),
    Column("count", BigInteger, nullable=False),
    Column("used", BigInteger, nullable=False),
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
