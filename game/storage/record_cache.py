"""The records of one kind in memory, kept in order as pages of rows are read."""

import gc
from bisect import bisect_left, insort
from sqlite3 import Connection
from typing import Any

from game.codec.kind import Kind
from game.formats.kinds import unpack_body
from game.storage import record_rows
from game.storage.record_rows import BODY, ID, KNOWN, SEQ
from game.work import BATCH

_MANY = 10_000


class RecordCache:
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
            self._put(row[ID], unpack_body(kind, row[BODY]) if row[KNOWN] else None)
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
