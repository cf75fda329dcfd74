"""Everything a player has saved: settings, waiting games and recorded holes."""

import json
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager, suppress
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple, Self

from game.career.codec import FormatError, setting_from_json, setting_to_json
from game.career.merge import merge_hole, merge_records, merge_setting
from game.career.records import HoleRecord, playing_order
from game.engine.rules import Rules
from game.modes.copies import goes_on_from
from game.modes.game import Game
from game.settings import DEVICE_SETTINGS, WINDOW_SETTINGS, Settings, Stamped
from game.storage import rows
from game.storage.database import Database
from game.storage.errors import AlreadyRunningError, FolderError, NewerSaveError, StorageError
from game.work import Work, finish

__all__ = [
    "AlreadyRunningError",
    "FolderError",
    "NewerSaveError",
    "Page",
    "StorageError",
    "Store",
    "default_folder",
]

ERASED_STEM = "erased-record"
_PAGE = 100  # holes read between pauses


def default_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("golf-solitaire", appauthor=False)


class Page(NamedTuple):
    records: list[HoleRecord]
    cursor: int  # pass it back to get what follows


class Store:
    """Use it from one thread. Once it is open, a failed write sets `trouble` and does not raise."""

    def __init__(self, folder: Path, *, exclusive: bool = True) -> None:
        self.folder = folder
        self._database = Database(folder, exclusive=exclusive)
        self._games: dict[str, Game] = {}  # by stored text, so that positions are replayed once
        self._holes: dict[str, HoleRecord] = {}
        self._in_order: list[HoleRecord] | None = None
        self._read_to = self._generation = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    @property
    def notices(self) -> list[str]:
        """Messages for the player. Whoever shows one removes it."""
        return self._database.notices

    @property
    def trouble(self) -> str | None:
        """Why the latest changes are not on disk yet."""
        failure = self._database.failure
        return str(failure) if failure else None

    def flush(self) -> None:
        """In trouble, try the disk again without waiting for the next write."""
        self._database.flush()

    def transaction(self) -> AbstractContextManager[None]:
        """All the writes inside, or none. An inner transaction is part of the outer one."""
        return self._database.transaction()

    # Settings

    def settings(self) -> Settings:
        return Settings(**{name: each.value for name, each in self.stamped_settings().items()})

    def stamped_settings(self) -> dict[str, Stamped]:
        """The settings that the player has changed, those of the device included."""
        settings = {}
        for name, (value, at) in self._entries("setting").items():
            with suppress(FormatError):  # a choice that only a later release offers
                settings[name] = Stamped(setting_from_json(name, value), datetime.fromisoformat(at))
        return settings

    def save_settings(self, changes: Mapping[str, Any], at: datetime) -> None:
        known = self.stamped_settings()
        with self.transaction():
            for name, value in changes.items():
                # A new choice beats the one it replaces, even if another device's clock was ahead.
                earliest = known[name].at + timedelta(microseconds=1) if name in known else at
                self._put_setting(name, Stamped(value, max(at, earliest)))

    def merge_settings(self, settings: Mapping[str, Stamped], *, restore: bool = False) -> bool:
        """Take the later of each choice; True if any was taken.

        Device settings are passed over, unless `restore` is set and this device has none.
        """
        known, changed = self.stamped_settings(), False
        with self.transaction():
            for name, theirs in settings.items():
                ours = known.get(name)
                if name in DEVICE_SETTINGS and (ours or not restore or name in WINDOW_SETTINGS):
                    continue
                if merge_setting(ours or theirs, theirs) != ours:
                    self._put_setting(name, theirs)
                    changed = True
        return changed

    # Games in progress

    def games(self) -> list[Game]:
        found = self._database.read(lambda db: rows.live_entries(db, "game"))
        self._games = {
            body: self._games.get(body) or rows.unpack_game(json.loads(body))
            for *_, body, _ in found
        }
        return list(self._games.values())

    def save_game(self, slot: str, game: Game | None, records: Iterable[HoleRecord] = ()) -> None:
        """Put a game in its slot, or empty the slot, and record holes: all or nothing."""
        with self.transaction():
            self.merge(records)
            self._put(f"game/{slot}", game and rows.pack_game(game))
            if game and game.daily and game.counted:
                self.note_attempt(game.daily)

    def already_signed(self, game: Game) -> bool:
        """Whether the hole on this game's table is in the record, however it was finished."""
        return bool(self._signed_as(game))

    def is_recorded(self, game: Game) -> bool:
        """Whether the game's hole has been signed with every move that the game has in it."""
        return any(goes_on_from(game.hole, record) for record in self._signed_as(game))

    def _signed_as(self, game: Game) -> list[HoleRecord]:
        hole, began = game.hole, game.began.isoformat()
        previous = game.card[-1].id if game.card else None
        return [
            record
            for record in self._select("began = ?", began)
            if (record.deal, record.rules, record.daily) == (hole.deal, hole.rules, game.daily)
            and (record.round.previous if record.round else None) == previous
        ]

    def daily_attempted(self, day: date) -> bool:
        return bool(self._get(f"day/{day}"))

    def attempted_days(self) -> list[date]:
        return list(map(date.fromisoformat, self._entries("day")))

    def note_attempt(self, day: date) -> None:
        """That date's counted attempt has been used. Nothing ever takes this back."""
        self._database.write(lambda db: rows.note_attempt(db, day), day)

    # Recorded holes

    def records(self) -> list[HoleRecord]:
        """Oldest first. After the first call, only what is new is read."""
        return finish(self.load_records())

    def load_records(self) -> Work[list[HoleRecord]]:
        """`records`, with pauses."""
        while self._read_more():
            yield
        if self._in_order is None:
            self._in_order = sorted(self._holes.values(), key=playing_order)
        return self._in_order.copy()

    def record(self, id: str) -> HoleRecord | None:
        return next(iter(self._select("id = ?", id)), None)

    def has_records(self) -> bool:
        return bool(self._select("seq > 0 LIMIT 1"))

    def daily_records(self, first: date = date.min, last: date = date.max) -> list[HoleRecord]:
        """Counted and practice attempts at the deals of those dates, oldest first."""
        found = self._select("daily BETWEEN ? AND ?", first.isoformat(), last.isoformat())
        return sorted(found, key=playing_order)

    def counted_days(self) -> set[date]:
        """The dates that have a signed, counted attempt."""
        return self._database.read(rows.counted_days)

    def check_mergeable(self, records: Iterable[HoleRecord]) -> None:
        """Raises ConflictError if a hole's id is recorded with another play."""
        for record in records:
            merge_hole(self.record(record.id) or record, record)

    def merge(self, records: Iterable[HoleRecord]) -> int:
        """Returns how many were new. Raises ConflictError, and then nothing is merged."""
        merged = merge_records(records)
        self.check_mergeable(merged)
        return self._database.write(lambda db: rows.merge_holes(db, merged)) if merged else 0

    def records_after(self, cursor: int, limit: int) -> Page:
        """The holes added or changed since `cursor`, which starts at 0."""
        found = self._database.read(lambda db: rows.after(db, "holes", cursor, limit))
        if self.trouble:
            # A hole that is only in memory may get another number when it reaches the disk.
            found = [row for row in found if row[0] <= self._database.last_on_disk]
        return Page(rows.to_records(found), found[-1][0] if found else cursor)

    def erasing_record(self) -> Work[Path]:
        """Returns the export left behind. Raises StorageError, erasing nothing, without one."""
        from game.storage.transfer import export_to

        self.flush()
        if self._database.failure:
            raise self._database.failure
        # Holes that arrive while the export is being written may not be in it, so they stay.
        last = self._database.read(lambda db: rows.last_seq(db, "holes"))
        number = 1
        while (path := self.folder / f"{ERASED_STEM}-{number}.json").exists():
            number += 1
        yield from export_to(self, path)

        def erase(db: Connection) -> None:
            rows.put_entry(db, rows.ERASED, last)
            rows.drop_erased(db)

        self._database.write(erase)
        self._database.generation += 1
        return path

    # Never exported

    def best_score(self, deal: int, rules: Rules) -> int | None:
        score: int | None = self._get(f"best/{rules}/{deal}")
        return score

    def best_scores(self) -> dict[tuple[int, Rules], int]:
        return {
            (int(deal), rules): score
            for rules in Rules
            for deal, score in self._entries(f"best/{rules}").items()
        }

    def cache_best_score(self, deal: int, rules: Rules, score: int) -> None:
        if self.best_score(deal, rules) != score:
            self._put(f"best/{rules}/{deal}", score)

    def note(self, key: str) -> str | None:
        text: str | None = self._get(f"note/{key}")
        return text

    def set_note(self, key: str, value: str | None) -> None:
        """None removes the note."""
        self._put(f"note/{key}", value)

    def _get(self, key: str) -> Any:
        return self._database.read(lambda db: rows.entry(db, key))

    def _entries(self, kind: str) -> dict[str, Any]:
        return self._database.read(lambda db: rows.entries(db, kind))

    def _put(self, key: str, value: object) -> None:
        self._database.write(lambda db: rows.put_entry(db, key, value), key)

    def _put_setting(self, name: str, setting: Stamped) -> None:
        at = setting.at.astimezone(UTC).isoformat()
        self._put(f"setting/{name}", [setting_to_json(setting.value), at])

    def _select(self, where: str, *values: object) -> list[HoleRecord]:
        return self._database.read(lambda db: rows.holes(db, where, *values))

    def _read_more(self) -> bool:
        def read(db: Connection) -> bool:
            if self._generation != self._database.generation:
                self._generation = self._database.generation
                self._holes, self._in_order, self._read_to = {}, None, 0
            found = rows.after(db, "holes", self._read_to, _PAGE)
            if found:
                self._holes.update((record.id, record) for record in rows.to_records(found))
                self._in_order, self._read_to = None, found[-1][0]
            if len(found) < _PAGE and self._in_order is None:
                rows.check_all_read(db, len(self._holes), self._read_to)
            return len(found) == _PAGE

        return self._database.read(read)
