"""Passes over every record, a page at a time. They start again if the save is rebuilt meanwhile."""

from bisect import insort
from collections.abc import Collection
from functools import partial
from sqlite3 import Connection

from game.formats.kinds import Stored
from game.storage import record_rows, rows
from game.storage.database import Database
from game.storage.record_rows import ID, PLACE, SEQ
from game.work import Work

_ROWS = 200
_DIGESTS = 1000


def ids_in_order(database: Database, kind: str) -> Work[list[str]]:
    generation, seq = database.generation, 0
    places: dict[str, str] = {}
    ordered: list[str] = []  # sorted as it grows, because one big sort would hold up a frame
    page = partial(record_rows.of_kind, kind=kind, limit=_ROWS)
    while (found := database.read(partial(page, seq=seq))) and database.generation == generation:
        for row in found:
            if row[ID] not in places:
                places[row[ID]] = row[PLACE]
                insort(ordered, row[ID], key=places.__getitem__)
        seq = found[-1][SEQ]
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
            seqs, seq = dict[int, int](), 0
            while page := self._database.read(partial(_digests_after, seq=seq)):
                seqs.update(page)
                seq = page[-1][1]
                yield
            self._seqs, self._read_at = seqs, state
        return self._seqs.keys()

    def records_with(self, digests: Collection[int]) -> Work[list[Stored]]:
        """In the order that they were saved."""
        yield from self.read()
        seqs, found = self._seqs, list[Stored]()
        wanted = sorted(seqs[digest] for digest in digests if digest in seqs)
        for start in range(0, len(wanted), _ROWS):
            found += self._database.read(partial(_with_seqs, seqs=wanted[start : start + _ROWS]))
            yield
        return found

    def _state(self) -> tuple[int, int]:
        last = self._database.read(lambda db: rows.last_seq(db, "records"))
        return self._database.generation, last


def _digests_after(db: Connection, seq: int) -> list[tuple[int, int]]:
    query = "SELECT digest, seq FROM records WHERE seq > ? ORDER BY seq LIMIT ?"
    return db.execute(query, (seq, _DIGESTS)).fetchall()


def _with_seqs(db: Connection, seqs: list[int]) -> list[Stored]:
    where = f"seq IN ({','.join('?' * len(seqs))}) ORDER BY seq"
    return list(map(record_rows.to_stored, rows.select(db, "records", where, *seqs)))
