"""Reading and writing rows. A row whose checksum holds is trusted, so nothing is replayed."""

import json
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from sqlite3 import Connection
from typing import Any
from zlib import crc32

from game.career.merge import merge_records, same_play
from game.career.records import HoleRecord, Mode, RoundPlace, mode_of_old_hole
from game.engine.cards import DRAW, PACK, Move
from game.engine.hole import Hole
from game.engine.rules import Rules
from game.modes.game import Game
from game.storage.errors import DamageError

Row = tuple[Any, ...]  # seq, id, any other columns, body, checksum

ERASED = "save/erased"  # the entry that holds the `seq` up to which holes have been erased

_MOVES: dict[str, Move] = {str(DRAW): DRAW, **{str(card): card for card in PACK}}
_NAMES = {move: name for name, move in _MOVES.items()}
_RULES = {rules.value: rules for rules in Rules}
_encode = json.JSONEncoder(separators=(",", ":")).encode


def is_sound(row: Row) -> bool:
    return bool(row[-1] == _checksum(row[1:-1]))


def select(db: Connection, table: str, where: str, *values: object) -> list[Row]:
    rows = db.execute(f"SELECT * FROM {table} WHERE {where}", values).fetchall()
    if not all(map(is_sound, rows)):
        raise DamageError("a checksum is wrong")
    return rows


def after(db: Connection, table: str, seq: int, limit: int) -> list[Row]:
    return select(db, table, "seq > ? ORDER BY seq LIMIT ?", seq, limit)


def insert(db: Connection, table: str, rows: Sequence[Row]) -> None:
    if rows:
        db.executemany(f"REPLACE INTO {table} VALUES ({','.join('?' * len(rows[0]))})", rows)


def last_seq(db: Connection, table: str) -> int:
    found = db.execute("SELECT seq FROM sqlite_sequence WHERE name = ?", (table,)).fetchone()
    if found and not isinstance(found[0], int):
        raise DamageError("a sequence is not a number")
    return found[0] if found else 0


def entry(db: Connection, key: str) -> Any:
    found = select(db, "entries", "id = ?", key)
    return json.loads(found[0][-2]) if found else None


def live_entries(db: Connection, kind: str) -> list[Row]:
    """The entries whose keys start with `kind` and a slash ("0" is the next character)."""
    return select(db, "entries", "id > ? AND id < ? AND body != 'null'", f"{kind}/", f"{kind}0")


def entries(db: Connection, kind: str) -> dict[str, Any]:
    """Their values, by the rest of the key."""
    rows, start = live_entries(db, kind), len(kind) + 1
    return {row[1][start:]: value for row, value in zip(rows, _bodies(rows), strict=True)}


def put_entry(db: Connection, key: str, value: object) -> None:
    insert(db, "entries", [_new_row(key, _encode(value))])


def note_attempt(db: Connection, day: date) -> None:
    if not entry(db, f"day/{day}"):
        put_entry(db, f"day/{day}", True)


def drop_erased(db: Connection) -> None:
    db.execute("DELETE FROM holes WHERE seq <= ?", (entry(db, ERASED) or 0,))


def holes(db: Connection, where: str, *values: object) -> list[HoleRecord]:
    return to_records(select(db, "holes", where, *values))


def check_all_read(db: Connection, read: int, last: int) -> None:
    """Damage can hide rows without any error, but then the table and its index disagree."""
    query = "SELECT (SELECT count(*) FROM holes), (SELECT max(seq) FROM holes)"
    indexed, end = db.execute(query).fetchone()
    if end == last and read < indexed:
        raise DamageError("holes are missing")


def counted_days(db: Connection) -> set[date]:
    found = db.execute("SELECT daily FROM holes WHERE daily IS NOT NULL AND counted").fetchall()
    try:
        return {date.fromisoformat(day) for (day,) in found}
    except (TypeError, ValueError):
        raise DamageError("a date is garbled") from None


def to_records(rows: Sequence[Row]) -> list[HoleRecord]:
    return list(map(_unpack_record, _bodies(rows)))


def merge_holes(db: Connection, records: Iterable[HoleRecord]) -> int:
    """Apply the merge rule to the holes that it could touch. Returns how many were new."""
    new = 0
    for record in records:
        known = holes(db, "id = ?", record.id)
        if known and (known[0] == record or not same_play(known[0], record)):
            continue
        new += not known
        if record.daily and record.counted:
            note_attempt(db, record.daily)
            known += holes(db, "daily = ? AND counted", record.daily.isoformat())
        changed = [hole for hole in merge_records(known, [record]) if hole not in known]
        insert(db, "holes", [_hole_row(hole) for hole in changed])
    return new


def pack_game(game: Game) -> list[Any]:
    hole = game.hole
    line = [_pack_moves(hole.moves), _pack_moves(hole.undone)]
    return [
        game.id,
        game.mode,
        game.number,
        game.deals,
        [hole.deal, hole.rules, *line, hole.undos, hole.hints, hole.outlook],
        game.began.isoformat(),
        game.updated.isoformat(),
        list(map(_pack_record, game.card)),
        game.clearable_only,
        game.course,
        game.daily and game.daily.isoformat(),
        game.counted,
    ]


def unpack_game(body: list[Any]) -> Game:
    name, mode, number, deals, hole, began, updated, card, clearable, course, daily, counted = body
    deal, rules, moves, undone, *help_taken = hole
    return Game(
        name,
        Mode(mode),
        number,
        tuple(deals),
        Hole(deal, _RULES[rules], _unpack_moves(moves), _unpack_moves(undone), *help_taken),
        datetime.fromisoformat(began),
        datetime.fromisoformat(updated),
        tuple(map(_unpack_record, card)),
        clearable,
        course,
        daily and date.fromisoformat(daily),
        counted,
    )


def _checksum(columns: Row) -> int:
    return crc32("|".join(map(str, columns)).encode())


def _new_row(*columns: object) -> Row:
    return None, *columns, _checksum(columns)


def _bodies(rows: Sequence[Row]) -> list[Any]:
    # One parse for all the rows is several times quicker than one each.
    bodies: list[Any] = json.loads(f"[{','.join([row[-2] for row in rows])}]")
    return bodies


def _hole_row(record: HoleRecord) -> Row:
    daily = record.daily and record.daily.isoformat()
    body = _encode(_pack_record(record))
    return _new_row(record.id, record.began.isoformat(), daily, int(record.counted), body)


def _pack_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(_NAMES.__getitem__, moves))


def _unpack_moves(line: str) -> tuple[Move, ...]:
    return tuple(map(_MOVES.__getitem__, line.split()))


def _pack_record(record: HoleRecord) -> list[Any]:
    place = record.round
    return [
        record.id,
        record.deal,
        record.rules,
        _pack_moves(record.moves),
        record.score,
        record.began.isoformat(),
        record.signed.isoformat(),
        record.undos,
        record.hints,
        record.outlook,
        record.picked_up,
        place and [place.number, place.hole, place.previous, place.clearable_only, place.course],
        record.daily and record.daily.isoformat(),
        record.counted,
    ]


def _unpack_record(body: list[Any]) -> HoleRecord:
    body[2] = _RULES[body[2]]
    body[3] = _unpack_moves(body[3])
    body[5] = datetime.fromisoformat(body[5])
    body[6] = datetime.fromisoformat(body[6])
    body[11] = body[11] and RoundPlace(*body[11])
    body[12] = body[12] and date.fromisoformat(body[12])
    return HoleRecord(*body, mode=mode_of_old_hole(body[11], body[12]))  # type: ignore[misc]
