"""Passes over many records, a page at a time, and what they remember for the next pass."""

import gc
from bisect import bisect_left, insort
from collections import Counter
from collections.abc import Collection, Hashable
from functools import partial
from sqlite3 import Connection
from typing import Any

from game.career.rounds import round_key
from game.career.tournaments import Tournament
from game.codec.record import Kind
from game.engine.round import HOLES
from game.formats.kinds import SIGNED_HOLES, Stored
from game.storage import record_rows, rows
from game.storage.database import Database
from game.storage.record_rows import BODY, ID, KNOWN, PLACE, SEQ
from game.work import BATCH, QUICK_BATCH, SLOW_BATCH, Work, batches

_MANY = 10_000
_FIRST_HOLE = f"""kind = 'holes' AND id = (
    WITH RECURSIVE chain (id, hole) AS (
        SELECT ?, {HOLES} UNION ALL
        SELECT CASE WHEN json_valid(body) THEN json_extract(body, '$.round.previous') END, hole - 1
        FROM chain JOIN records ON kind = 'holes' AND records.id = chain.id WHERE hole > 1)
    SELECT id FROM chain WHERE hole = 1)"""


class RecordCache:
    """The records of one kind in memory, kept in order as pages of rows are read."""

    def __init__(self, kind: Kind[Any], generation: int) -> None:
        self.in_order: list[Any] = []
        self.generation = generation
        self._kind = kind
        self._by_id: dict[str, Any] = {}  # None for a record that only a later release can read
        self._read_to = 0

    def read_more(self, db: Connection) -> bool:
        """True if there may be more."""
        kind = self._kind
        found = record_rows.of_kind(db, self._read_to, kind.key)
        for row in found:
            self._put(row[ID], kind.decode(row[BODY]) if row[KNOWN] else None)
            self._read_to = row[SEQ]
        if len(found) < BATCH:
            return False
        if len(self._by_id) >= _MANY:
            # Python's collector would visit every move of every hole, within one frame.
            gc.collect(1)
            gc.freeze()
        return True

    def _put(self, id: str, record: Any) -> None:
        order, records = self._kind.order, self.in_order
        if old := self._by_id.get(id):
            del records[bisect_left(records, order(old), key=order)]
        self._by_id[id] = record
        if record and records and order(record) < order(records[-1]):
            insort(records, record, key=order)
        elif record:
            records.append(record)


class Finishes:
    """A round finished on two devices has two stored results. Only the first one counts."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._rounds: dict[str, Hashable] = {}  # by result, once its holes are all here

    def first_of_each(self, results: list[Tournament]) -> Work[list[Tournament]]:
        """`results` is oldest first. Holes are read only for those that share a number."""
        numbers = Counter(result.number for result in results)
        firsts: dict[Hashable, Tournament] = {}
        lookups = 0
        for index, result in enumerate(results, 1):
            if numbers[result.number] > 1 and result.id not in self._rounds:
                found = self._database.select("records", _FIRST_HOLE, result.id)
                for first in record_rows.to_records(SIGNED_HOLES, found):
                    self._rounds[result.id] = round_key(first)
                lookups += 1
            firsts.setdefault(self._rounds.get(result.id, result.id), result)
            if lookups == SLOW_BATCH or index % QUICK_BATCH == 0:
                lookups = 0
                yield
        return list(firsts.values())


def ids_in_order(database: Database, kind: str) -> Work[list[str]]:
    """It starts again if the save is rebuilt meanwhile."""
    generation = database.generation
    places: dict[str, str] = {}
    ordered: list[str] = []  # sorted as it grows, because one big sort would hold up a frame
    for found in database.pages(partial(record_rows.of_kind, kind=kind)):
        for row in found:
            if row[ID] not in places:
                places[row[ID]] = row[PLACE]
                insort(ordered, row[ID], key=places.__getitem__)
        yield
    if database.generation != generation:
        return (yield from ids_in_order(database, kind))
    return ordered


class Digests:
    """Read again only when a record has changed."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._seqs: dict[int, int] = {}
        self._read_at: tuple[int, int] | None = None

    def read(self) -> Work[Collection[int]]:
        while (state := self._state()) != self._read_at:
            seqs: dict[int, int] = {}
            for page in self._database.pages(_digests_after):
                seqs.update((digest, seq) for seq, digest in page)
                yield
            self._seqs, self._read_at = seqs, state
        return self._seqs.keys()

    def records_with(self, digests: Collection[int]) -> Work[list[Stored]]:
        """In the order that they were saved."""
        yield from self.read()
        seqs, found = self._seqs, list[Stored]()
        wanted = sorted(seqs[digest] for digest in digests if digest in seqs)
        for batch in batches(wanted):
            where = f"seq IN ({','.join('?' * len(batch))}) ORDER BY seq"
            found += map(record_rows.to_stored, self._database.select("records", where, *batch))
            yield
        return found

    def _state(self) -> tuple[int, int]:
        last = self._database.read(lambda db: rows.last_seq(db, "records"))
        return self._database.generation, last


def _digests_after(db: Connection, seq: int) -> list[tuple[int, int]]:
    query = "SELECT seq, digest FROM records WHERE seq > ? ORDER BY seq LIMIT ?"
    return db.execute(query, (seq, QUICK_BATCH)).fetchall()
