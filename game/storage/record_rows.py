"""The rows of finished records, of every kind, and the merge rule as it applies to them."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import groupby
from operator import itemgetter
from sqlite3 import Connection
from typing import Any

from game.career.merge import ConflictError, merge_records
from game.career.records import HoleRecord
from game.codec.fields import write_time
from game.codec.record import Kind
from game.formats.kinds import SIGNED_HOLES, Stored, kind_of, merge_stored, unknown_in, write_record
from game.storage import rows
from game.storage.errors import DamageError
from game.storage.rows import Row
from game.work import BATCH, batches

SEQ, KIND, ID, KNOWN, PLACE, MODE, BEGAN, DAILY, COUNTED = range(9)
BODY = -2
# Each record ever erased has an entry in this group. It counts the times that the record has gone
# and come back, so it is odd while the record is erased, and of two copies the higher is the later.
ERASED = "erased"
ERASING = "save/erasing"  # the cursor that an unfinished erase is working towards
_ERASED_AT_ONCE = 25


def to_row(stored: Stored, record: Any, seq: int | None = None) -> Row:
    """`record` is `stored.record()`. The columns after `place` are for looking holes up."""
    if record:
        moment, *ties = kind_of(record).order(record)
        place = " ".join(map(str, (write_time(moment), *ties)))
    else:
        signed = stored.json().get("signed")
        place = signed if isinstance(signed, str) else ""
    lookups: Row = (None, None, None, 0)
    if isinstance(record, HoleRecord):
        daily = record.daily and record.daily.isoformat()
        lookups = record.mode, write_time(record.began), daily, int(record.counted)
    columns = stored.kind, stored.id, int(bool(record)), place, *lookups, stored.digest, stored.body
    return rows.new_row(*columns, seq=seq)


def to_stored(row: Row) -> Stored:
    return Stored(row[KIND], row[ID], row[BODY])


def to_records(kind: Kind[Any], found: Iterable[Row]) -> list[Any]:
    return [kind.decode(row[BODY]) for row in found if row[KNOWN]]


def of_kind(db: Connection, seq: int, kind: str) -> list[Row]:
    where = "kind = ? AND seq > ? ORDER BY seq LIMIT ?"
    return rows.select(db, "records INDEXED BY records_by_kind", where, kind, seq, BATCH)


def kinds(db: Connection) -> list[str]:
    found = [""]
    query = "SELECT min(kind) FROM records WHERE kind > ?"
    while following := db.execute(query, (found[-1],)).fetchone()[0]:
        found.append(following)
    return found[1:]


def counted_days(db: Connection) -> set[date]:
    found = db.execute("SELECT daily FROM records WHERE daily IS NOT NULL AND counted").fetchall()
    try:
        return {date.fromisoformat(day) for (day,) in found}
    except (TypeError, ValueError):
        raise DamageError("a date is garbled") from None


def merged(one: Row, other: Row) -> Row:
    """Raises ConflictError."""
    if one[BODY] == other[BODY]:
        return one
    stored = merge_stored(to_stored(one), to_stored(other))
    return to_row(stored, stored.record())


def find_all(db: Connection, wanted: Sequence[Row]) -> dict[tuple[str, str], Row]:
    """The saved copies of those records, by kind and id."""
    found = {}
    for batch in batches(wanted):
        for kind, same in groupby(batch, itemgetter(KIND)):
            ids = [row[ID] for row in same]
            where = f"kind = ? AND id IN ({','.join('?' * len(ids))})"
            for row in rows.select(db, "records INDEXED BY records_by_id", where, kind, *ids):
                found[kind, row[ID]] = row
    return found


def check_mergeable(db: Connection, incoming: Sequence[Row]) -> None:
    known = find_all(db, incoming)
    for row in incoming:
        key = row[KIND], row[ID]
        known[key] = merged(known[key], row) if key in known else row


def merge(db: Connection, incoming: Sequence[Row]) -> Counter[str]:
    """Returns how many of each kind were new."""
    known, changed = find_all(db, incoming), []
    new: Counter[str] = Counter()
    for row in incoming:
        key = row[KIND], row[ID]
        if ours := known.get(key):
            try:
                row = merged(ours, row)
            except ConflictError:  # another process has written since this was checked
                continue
        else:
            new[row[KIND]] += 1
        if not ours or row[BODY] != ours[BODY]:
            known[key] = row
            changed.append(row)
    rows.insert(db, "records", changed)
    if rows.select(db, "entries", "id > ? AND id < ? LIMIT 1", f"{ERASED}/", f"{ERASED}0"):
        _note_erased(db, changed, False)
    for day in dict.fromkeys(date.fromisoformat(row[DAILY]) for row in incoming if row[COUNTED]):
        rows.note_attempt(db, day)
        _keep_one_counted(db, day)
    return new


def erase_some(db: Connection, up_to: int) -> bool:
    """True once none is left."""
    query = "SELECT seq, kind, id FROM records WHERE seq <= ? ORDER BY seq LIMIT ?"
    found = db.execute(query, (up_to, _ERASED_AT_ONCE)).fetchall()
    _note_erased(db, found, True)
    db.executemany("DELETE FROM records WHERE seq = ?", [row[:1] for row in found])
    return not found


def drop_erased(db: Connection, entries: Iterable[Row]) -> None:
    """Remove the records that any of those entries says are erased."""
    for _, key, times, _ in entries:
        group, _, name = key.partition("/")
        if group == ERASED and int(times) % 2:
            db.execute("DELETE FROM records WHERE kind = ? AND id = ?", json.loads(name))


def _note_erased(db: Connection, records: Iterable[Row], erased: bool) -> None:
    for row in records:
        key = f"{ERASED}/{rows.entry_text([row[KIND], row[ID]])}"
        if (times := rows.entry(db, key) or 0) % 2 != erased:
            rows.put_entry(db, key, times + 1)


def _keep_one_counted(db: Connection, day: date) -> None:
    attempts = rows.select(db, "records", "daily = ? AND counted", day.isoformat())
    by_id = {row[ID]: row for row in attempts}
    for record in merge_records(to_records(SIGNED_HOLES, attempts)) if attempts[1:] else ():
        if not record.counted:
            unknown = unknown_in(to_stored(by_id[record.id]))
            rows.insert(db, "records", [to_row(write_record(record, unknown), record)])
