"""The rows of finished records, of every kind, and the merge rule as it applies to them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import groupby
from operator import attrgetter
from sqlite3 import Connection
from typing import Any

from game.career.merge import ConflictError, merge_records
from game.career.records import HoleRecord
from game.formats.holes import SIGNED_HOLES
from game.formats.kind import Kind
from game.formats.kinds import Stored, kind_of, merge_stored, unknown_in, unpack_body, write_record
from game.storage import rows
from game.storage.errors import DamageError
from game.storage.rows import Row

SEQ, KIND, ID, KNOWN, PLACE = range(5)
BODY = -2
_ERASED_AT_ONCE = 100
_LOOKUPS_AT_ONCE = 500


def to_row(stored: Stored, record: Any, seq: int | None = None) -> Row:
    """`record` is `stored.record()`. The columns after `place` are for looking holes up."""
    if record:
        moment, *ties = kind_of(record).order(record)
        place = " ".join(map(str, (moment.isoformat(), *ties)))
    else:
        signed = stored.json().get("signed")
        place = signed if isinstance(signed, str) else ""
    lookups: Row = (None, None, None, 0)
    if isinstance(record, HoleRecord):
        daily = record.daily and record.daily.isoformat()
        lookups = record.mode.value, record.began.isoformat(), daily, int(record.counted)
    columns = stored.kind, stored.id, int(bool(record)), place, *lookups, stored.digest, stored.body
    return rows.new_row(*columns, seq=seq)


def to_stored(row: Row) -> Stored:
    return Stored(row[KIND], row[ID], row[BODY])


def to_records(kind: Kind[Any], found: Iterable[Row]) -> list[Any]:
    return [unpack_body(kind, row[BODY]) for row in found if row[KNOWN]]


def find(db: Connection, kind: str, id: str) -> Stored | None:
    found = rows.select(db, "records", "kind = ? AND id = ?", kind, id)
    return to_stored(found[0]) if found else None


def of_kind(db: Connection, kind: str, seq: int, limit: int) -> list[Row]:
    where = "kind = ? AND seq > ? ORDER BY seq LIMIT ?"
    return rows.select(db, "records INDEXED BY records_by_kind", where, kind, seq, limit)


def kinds(db: Connection) -> list[str]:
    found = [""]
    query = "SELECT min(kind) FROM records WHERE kind > ?"
    while following := db.execute(query, (found[-1],)).fetchone()[0]:
        found.append(following)
    return found[1:]


def check_all_read(db: Connection, kind: str, read: int, last: int) -> None:
    """Damage can hide rows without any error, but then the two indexes disagree."""
    query = "SELECT count(*) FROM records INDEXED BY records_by_id WHERE kind = ?"
    # The last test allows for a record that another process has just added.
    if read < db.execute(query, (kind,)).fetchone()[0] and not of_kind(db, kind, last, 1):
        raise DamageError("records are missing")


def counted_days(db: Connection) -> set[date]:
    found = db.execute("SELECT daily FROM records WHERE daily IS NOT NULL AND counted").fetchall()
    try:
        return {date.fromisoformat(day) for (day,) in found}
    except (TypeError, ValueError):
        raise DamageError("a date is garbled") from None


def find_all(db: Connection, wanted: Sequence[Stored]) -> dict[tuple[str, str], Stored]:
    """The saved copies of those records, by kind and id."""
    found = {}
    for start in range(0, len(wanted), _LOOKUPS_AT_ONCE):
        for kind, same in groupby(wanted[start : start + _LOOKUPS_AT_ONCE], attrgetter("kind")):
            ids = [stored.id for stored in same]
            where = f"kind = ? AND id IN ({','.join('?' * len(ids))})"
            for row in rows.select(db, "records INDEXED BY records_by_id", where, kind, *ids):
                found[kind, row[ID]] = to_stored(row)
    return found


def check_mergeable(db: Connection, incoming: Sequence[Stored]) -> None:
    known = find_all(db, incoming)
    for stored in incoming:
        key = stored.kind, stored.id
        known[key] = merge_stored(known[key], stored) if key in known else stored


def merge(db: Connection, incoming: Sequence[Stored]) -> Counter[str]:
    """Returns how many of each kind were new."""
    known, changed = find_all(db, incoming), []
    new: Counter[str] = Counter()
    counted: dict[date, None] = {}
    for stored in incoming:
        ours = known.get((stored.kind, stored.id))
        if ours == stored:
            continue
        record = stored.record()
        if isinstance(record, HoleRecord) and record.daily and record.counted:
            counted[record.daily] = None
        if ours:
            try:
                stored = merge_stored(ours, stored)
            except ConflictError:  # another process has written since this was checked
                continue
            record = stored.record()
        else:
            new[stored.kind] += 1
        if stored != ours:
            known[stored.kind, stored.id] = stored
            changed.append(to_row(stored, record))
    rows.insert(db, "records", changed)
    for day in counted:
        rows.note_attempt(db, day)
        _keep_one_counted(db, day)
    return new


def erase_some(db: Connection, up_to: int) -> bool:
    """True once none is left."""
    query = "SELECT seq FROM records WHERE seq <= ? ORDER BY seq LIMIT 1 OFFSET ?"
    found = db.execute(query, (up_to, _ERASED_AT_ONCE)).fetchone()
    rows.put_entry(db, rows.ERASED, found[0] if found else up_to)
    rows.drop_erased(db)
    return not found


def _keep_one_counted(db: Connection, day: date) -> None:
    attempts = rows.select(db, "records", "daily = ? AND counted", day.isoformat())
    for record in merge_records(to_records(SIGNED_HOLES, attempts)) if attempts[1:] else ():
        if not record.counted and (before := find(db, SIGNED_HOLES.key, record.id)):
            rows.insert(db, "records", [to_row(write_record(record, unknown_in(before)), record)])
