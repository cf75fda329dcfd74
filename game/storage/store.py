"""Everything a player has saved: waiting games and finished records, on top of `Entries`."""

import json
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import date, datetime
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple, Self, TypeVar, overload

from game.career.records import HoleRecord, playing_order
from game.career.tournaments import TOURNAMENTS
from game.codec.fields import write_time
from game.codec.record import Finished, Kind
from game.formats.games import UnknownGame, game_text, read_game
from game.formats.kinds import SIGNED_HOLES, Stored, write_record
from game.modes.game import Game
from game.storage import record_rows, rows
from game.storage.database import Database, ReadOnlyDatabase
from game.storage.entries import Entries
from game.storage.paging import Digests, Finishes, RecordCache, ids_in_order
from game.storage.record_rows import ERASING
from game.storage.repair import SPARE
from game.storage.schema import DEAL, Progress
from game.work import BATCH, Work, finish

R = TypeVar("R")
T = TypeVar("T", bound=Finished)


class Page(NamedTuple):
    records: list[Stored]
    cursor: int  # pass it back to get what follows


class Store(Entries):
    """Use it from one thread. Once it is open, a failed write sets `trouble` and does not raise."""

    def __init__(
        self,
        folder: Path,
        *,
        exclusive: bool = True,
        upgrading: Progress = lambda done: None,
        database: type[Database] = Database,
    ) -> None:
        super().__init__(database(folder, exclusive=exclusive, upgrading=upgrading))
        # Each slot's text and the game read from it, so that positions are replayed once.
        self._games: dict[str, tuple[str, Game | UnknownGame]] = {}
        self._loaded: dict[type, RecordCache] = {}
        self._finishes = Finishes(self._database)
        self._digests = Digests(self._database)
        if exclusive:
            finish(self._erasing())  # in case one was interrupted

    @classmethod
    def reading(cls, folder: Path) -> Self:
        """A save to look at, in a `with`. Opening it, or any read, may raise StorageError."""
        return cls(folder, exclusive=False, database=ReadOnlyDatabase)

    # Games in progress

    def games(self) -> list[Game]:
        return [game for game in self.all_games() if isinstance(game, Game)]

    def all_games(self) -> list[Game | UnknownGame]:
        """With those of modes that only a later release plays."""
        found = self._database.read(lambda db: rows.live_entries(db, "game"))
        return [self._game(key, body) for _, key, body, _ in found]

    def game_in(self, slot: str) -> Game | UnknownGame | None:
        found = self._database.select("entries", "id = ? AND body != 'null'", f"game/{slot}")
        return self._game(*found[0][1:3]) if found else None

    def _game(self, key: str, body: str) -> Game | UnknownGame:
        if key not in self._games or self._games[key][0] != body:
            self._games[key] = body, read_game(json.loads(body), replay=False)
        return self._games[key][1]

    def save_game(
        self, slot: str, game: Game | UnknownGame | None, records: Iterable[Finished] = ()
    ) -> None:
        """Put a game in its slot, or empty the slot, and add records of any kind: all or none."""
        key, body = f"game/{slot}", game_text(game) if game else "null"
        if game:
            self._games[key] = body, game
        with self.transaction():
            self.merge(records)
            self._database.write(lambda db: rows.put_text(db, key, body), key)
            if isinstance(game, Game) and game.daily and game.counted:
                self.note_attempt(game.daily)

    def spare_games(self) -> dict[str, Game | UnknownGame | None]:
        """By slot, those that a repair found in the other copy of the save."""
        spares = self._entries(SPARE).items()
        return {slot: json.loads(body) and self._game(SPARE, body) for slot, body in spares}

    def forget_spare(self, slot: str) -> None:
        self._put(f"{SPARE}/{slot}", None)

    def already_signed(self, game: Game) -> bool:
        """Whether the hole on this game's table is in the record, however it was finished."""
        return bool(game.endings(self))

    def is_recorded(self, game: Game) -> bool:
        """Whether the game's hole has been signed with every move that the game has in it."""
        return any(map(game.leads_to, game.endings(self)))

    def holes_begun(self, began: datetime) -> list[HoleRecord]:
        return self._holes("holes_by_start", "began = ?", write_time(began))

    # Finished records

    @overload
    def records(self) -> list[HoleRecord]: ...
    @overload
    def records(self, kind: Kind[T]) -> list[T]: ...
    def records(self, kind: Kind[Any] = SIGNED_HOLES) -> list[Any]:
        """Oldest first. After the first call, only what is new is read."""
        return finish(self.load_records(kind))

    @overload
    def load_records(self) -> Work[list[HoleRecord]]: ...
    @overload
    def load_records(self, kind: Kind[T]) -> Work[list[T]]: ...
    def load_records(self, kind: Kind[Any] = SIGNED_HOLES) -> Work[list[Any]]:
        """`records`, with pauses."""

        def read_more(db: Connection) -> bool:
            loaded, generation = self._loaded.get(kind.record), self._database.generation
            if not loaded or loaded.generation != generation:
                loaded = self._loaded[kind.record] = RecordCache(kind, generation)
            return loaded.read_more(db)

        while self._database.read(read_more):
            yield
        found = self._loaded[kind.record].in_order.copy()
        return (yield from self._finishes.first_of_each(found)) if kind is TOURNAMENTS else found

    @overload
    def record(self, id: str) -> HoleRecord | None: ...
    @overload
    def record(self, id: str, kind: Kind[T]) -> T | None: ...
    def record(self, id: str, kind: Kind[Any] = SIGNED_HOLES) -> Any:
        stored = self.stored(kind.key, id)
        return stored and stored.record()

    def stamp(self, kind: Kind[Any]) -> tuple[int, int]:
        """How many records of that kind there are, and a number that grows when any changes."""
        query = "SELECT count(*), max(seq) FROM records INDEXED BY records_by_kind WHERE kind = ?"
        count, last = self._database.read(lambda db: db.execute(query, (kind.key,)).fetchone())
        return count, last or 0

    def has_records(self) -> bool:
        """Of any kind."""
        return bool(self._database.read(lambda db: rows.after(db, "records", 0, 1)))

    def daily_records(self, first: date = date.min, last: date = date.max) -> list[HoleRecord]:
        """Counted and practice attempts at the deals of those dates, oldest first."""
        days = first.isoformat(), last.isoformat()
        return self._holes("holes_by_day", "daily BETWEEN ? AND ?", *days)

    def records_of_deals(self, kind: Kind[T], deals: Collection[int], limit: int = -1) -> list[T]:
        """The holes played on those deals, or the longer games of those numbers, in no order."""
        where = f"kind = ? AND {DEAL} IN ({','.join('?' * len(deals))}) AND known LIMIT {limit}"
        found = self._database.select("records", where, kind.key, *deals)
        return record_rows.to_records(kind, found)

    def load_tour_records(self) -> Work[list[HoleRecord]]:
        """The holes played on the tour, in no order, without reading any others."""
        holes: list[HoleRecord] = []

        def next_page(db: Connection, seq: int) -> list[rows.Row]:
            where = "mode = 'tour' AND seq > ? ORDER BY seq LIMIT ?"
            return rows.select(db, "records INDEXED BY tour_holes", where, seq, BATCH)

        for found in self._database.pages(next_page):
            holes += record_rows.to_records(SIGNED_HOLES, found)
            yield
        return holes

    def _holes(self, index: str, where: str, *values: object) -> list[HoleRecord]:
        found = self._database.select(f"records INDEXED BY {index}", where, *values)
        return sorted(record_rows.to_records(SIGNED_HOLES, found), key=playing_order)

    def counted_days(self) -> set[date]:
        """The dates that have a signed, counted attempt."""
        return self._database.read(record_rows.counted_days)

    def merge(self, records: Iterable[Finished]) -> int:
        """Returns how many were new. Raises ConflictError, and then nothing is merged."""
        incoming = [record_rows.to_row(write_record(record), record) for record in records]
        return self.merge_rows(incoming, durable=True).total()

    # The same records as text, with whatever a later release has put in them

    def stored(self, kind: str, id: str) -> Stored | None:
        found = self._database.select("records", "kind = ? AND id = ?", kind, id)
        return record_rows.to_stored(found[0]) if found else None

    def merge_stored(self, records: Iterable[Stored]) -> int:
        """Like `merge`."""
        return self.merge_rows(
            [record_rows.to_row(each, each.record()) for each in records]
        ).total()

    def check_mergeable(self, incoming: Sequence[rows.Row]) -> None:
        """Raises ConflictError if an id is recorded with another play."""
        self._database.read(lambda db: record_rows.check_mergeable(db, incoming))

    def in_bulk(self, merges: Work[R]) -> Work[R]:
        """Run a job that merges many records, a batch to each step."""
        return self._database.in_bulk(merges)

    def merge_rows(self, incoming: Sequence[rows.Row], *, durable: bool = False) -> Counter[str]:
        """How many of each kind were new."""
        if not incoming:
            return Counter()
        self.check_mergeable(incoming)
        return self._database.write(lambda db: record_rows.merge(db, incoming), durable=durable)

    def stored_pages(self, cursor: int = 0) -> Iterator[Page]:
        """The records added or changed since `cursor`."""
        database = self._database
        for found in database.pages(lambda db, seq: rows.after(db, "records", seq, BATCH), cursor):
            # A record that is only in memory may get another number when it reaches the disk.
            safe = [row for row in found if not database.failure or row[0] <= database.last_on_disk]
            if safe:
                yield Page(list(map(record_rows.to_stored, safe)), safe[-1][0])
            if len(safe) < len(found):
                return

    def checked(self) -> Work[None]:
        """For a job that must not miss a row: a long save is still being checked after it opens."""
        return self._database.checked()

    def kinds(self) -> list[str]:
        """Those that have a record here, whether or not this release knows them."""
        return self._database.read(record_rows.kinds)

    def ids(self, kind: str) -> Work[list[str]]:
        """Oldest first."""
        return ids_in_order(self._database, kind)

    def digests(self) -> Work[list[int]]:
        """Of every record."""
        return list((yield from self._digests.read()))

    def stored_with(self, digests: Collection[int]) -> Work[list[Stored]]:
        return self._digests.records_with(digests)

    # Erasing

    def last_cursor(self) -> int:
        return self._database.read(lambda db: rows.last_seq(db, "records"))

    def erase_up_to(self, cursor: int) -> Work[None]:
        """Once begun, it is finished, at the next launch if need be."""
        self._put(ERASING, cursor)
        return self._database.in_bulk(self._erasing())

    def _erasing(self) -> Work[None]:
        while cursor := self._get(ERASING):
            with self.transaction():
                erased = self._database.write(partial(record_rows.erase_some, up_to=cursor))
                if erased and self._database.write(partial(rows.remove_some, group="review")):
                    self._put(ERASING, None)
            self._database.generation += 1
            yield
