"""Reading and writing rows. A row whose checksum holds is trusted, so nothing is replayed."""

import json
from collections.abc import Iterator, Sequence
from datetime import date
from sqlite3 import Connection
from typing import Any
from zlib import crc32

from game.storage.errors import DamageError

Row = tuple[Any, ...]  # seq, the columns that name it, any others, body, checksum

_PAGE = 500

entry_text = json.JSONEncoder(separators=(",", ":")).encode


def is_sound(row: Row) -> bool:
    return bool(row[-1] == _checksum(row[1:-1]))


def new_row(*columns: object, seq: int | None = None) -> Row:
    return seq, *columns, _checksum(columns)


def select(db: Connection, table: str, where: str, *values: object) -> list[Row]:
    rows = db.execute(f"SELECT * FROM {table} WHERE {where}", values).fetchall()
    if not all(map(is_sound, rows)):
        raise DamageError("a checksum is wrong")
    return rows


def after(db: Connection, table: str, seq: int, limit: int) -> list[Row]:
    return select(db, table, "seq > ? ORDER BY seq LIMIT ?", seq, limit)


def pages(db: Connection, table: str, seq: int = 0) -> Iterator[list[Row]]:
    """All the rows after `seq`."""
    while found := after(db, table, seq, _PAGE):
        yield found
        seq = found[-1][0]


def insert(db: Connection, table: str, rows: Sequence[Row]) -> None:
    if rows:
        db.executemany(f"REPLACE INTO {table} VALUES ({','.join('?' * len(rows[0]))})", rows)


def last_seq(db: Connection, table: str) -> int:
    found = db.execute("SELECT seq FROM sqlite_sequence WHERE name = ?", (table,)).fetchone()
    if found and not isinstance(found[0], int):
        raise DamageError("a sequence is not a number")
    return found[0] if found else 0


def set_last_seq(db: Connection, table: str, seq: int) -> None:
    db.execute("DELETE FROM sqlite_sequence WHERE name = ?", (table,))
    db.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, seq))


def entry(db: Connection, key: str) -> Any:
    found = select(db, "entries", "id = ?", key)
    return json.loads(found[0][-2]) if found else None


def live_entries(db: Connection, group: str) -> list[Row]:
    """The entries whose keys start with `group` and a slash ("0" is the next character)."""
    return select(db, "entries", "id > ? AND id < ? AND body != 'null'", f"{group}/", f"{group}0")


def entries(db: Connection, group: str) -> dict[str, Any]:
    """Their values, by the rest of the key."""
    rows, start = live_entries(db, group), len(group) + 1
    # One parse for all the rows is several times quicker than one each.
    values = json.loads(f"[{','.join([row[-2] for row in rows])}]")
    return {row[1][start:]: value for row, value in zip(rows, values, strict=True)}


def put_entry(db: Connection, key: str, value: object) -> None:
    put_text(db, key, entry_text(value))


def put_text(db: Connection, key: str, body: str) -> None:
    insert(db, "entries", [new_row(key, body)])


def remove_some(db: Connection, group: str) -> bool:
    """Remove entries of a group. True once none is left."""
    where = "id > ? AND id < ? AND body != 'null' LIMIT 100"
    found = select(db, "entries INDEXED BY live_entries", where, f"{group}/", f"{group}0")
    insert(db, "entries", [new_row(row[1], "null") for row in found])
    return not found


def note_attempt(db: Connection, day: date) -> None:
    if not entry(db, f"day/{day}"):
        put_entry(db, f"day/{day}", True)


def _checksum(columns: Row) -> int:
    return crc32("|".join(map(str, columns)).encode())
