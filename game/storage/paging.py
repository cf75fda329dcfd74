"""Passes over every record, a page at a time. They start again if the save is rebuilt meanwhile."""

from bisect import insort
from collections.abc import Collection
from functools import partial
from sqlite3 import Connection

from game.formats.kinds import Stored
from game.storage import record_rows, rows
from game.storage.database import Database
from game.storage.record_rows import ID, PLACE
from game.work import QUICK_BATCH, Work, batches


def ids_in_order(database: Database, kind: str) -> Work[list[str]]:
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
            found += self._database.read(partial(_with_seqs, seqs=batch))
            yield
        return found

    def _state(self) -> tuple[int, int]:
        last = self._database.read(lambda db: rows.last_seq(db, "records"))
        return self._database.generation, last


def _digests_after(db: Connection, seq: int) -> list[tuple[int, int]]:
    query = "SELECT seq, digest FROM records WHERE seq > ? ORDER BY seq LIMIT ?"
    return db.execute(query, (seq, QUICK_BATCH)).fetchall()


def _with_seqs(db: Connection, seqs: list[int]) -> list[Stored]:
    where = f"seq IN ({','.join('?' * len(seqs))}) ORDER BY seq"
    return list(map(record_rows.to_stored, rows.select(db, "records", where, *seqs)))
