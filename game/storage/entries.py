"""An open save, and the small values in it: its player, settings, attempts, caches and notes."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any, Self
from zlib import crc32

import msgspec

from game.codec.shapes import FormatError
from game.engine.rules import Rules
from game.formats.identity import Identity
from game.formats.settings import in_use, merge_setting, read_setting, write_setting
from game.settings import DEVICE_SETTINGS, FACES, WINDOW_SETTINGS, Settings, Stamped
from game.storage import rows
from game.storage.backup import IDENTITY
from game.storage.database import Database
from game.storage.device import Device
from game.storage.errors import FolderError
from game.storage.repair import Notice
from game.work import Work, finish


class Entries:
    """The part of `Store` that knows nothing of games and records."""

    def __init__(self, database: Database) -> None:
        self.folder = database.folder
        self.device = Device(self.folder)  # `open_save` gives all players the same one
        self._database = database

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.device.flush()
        self._database.close()

    @property
    def notices(self) -> list[Notice]:
        """Messages for the player. Whoever shows one removes it."""
        return self._database.notices

    @property
    def trouble(self) -> str | None:
        """Why the latest changes are not on disk yet."""
        failure = self._database.failure
        if error := not failure and self._database.disk_sync.error:
            failure = FolderError(self.folder, error)
        return str(failure) if failure else None

    def flush(self) -> None:
        """In trouble, try the disk again without waiting for the next write."""
        self._database.flush()
        if self._database.disk_sync.error:
            finish(self.reaching_disk())

    def reaching_disk(self) -> Work[None]:
        """Ends once every write so far is safe from a power cut, or `trouble` says why not."""
        self._database.disk_sync.start()
        return self._database.disk_sync.waiting()

    def size(self) -> int:
        """In bytes. An export is smaller."""
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return int(self._database.read(lambda db: db.execute(query).fetchone()[0]))

    def transaction(self) -> AbstractContextManager[None]:
        """All the writes inside, or none. An inner transaction is part of the outer one."""
        self.device.flush()
        return self._database.transaction()

    # Whose record it is

    def identity(self) -> Identity:
        return msgspec.convert(self._entries("player"), Identity)

    def origin(self) -> str | None:
        """What all the copies of one save share, even those made before players had ids."""
        origin: str | None = self._get(IDENTITY)
        return origin

    def change_identity(self, **changes: object) -> None:
        known = self.identity()
        with self.transaction():
            for field, value in changes.items():
                if value != getattr(known, field):
                    self._put(f"player/{field}", msgspec.to_builtins(value))

    # Settings

    def settings(self) -> Settings:
        stamped = self.stamped_settings()
        if "face" in stamped:
            return in_use(stamped)
        # Until they pick one it follows from their id, so that two players seldom look alike.
        return replace(in_use(stamped), face=crc32(self.identity().id.encode()) % FACES)

    def stamped_settings(self) -> dict[str, Stamped]:
        """The settings that the player has changed, and those of the device."""
        return self._saved_settings() | self.device.settings()

    def save_settings(self, changes: Mapping[str, Any], at: datetime) -> None:
        known, stamped = self.stamped_settings(), {}
        for name, value in changes.items():
            # A new choice beats the one it replaces, even if another device's clock was ahead.
            earliest = at
            with suppress(KeyError, OverflowError):
                earliest = known[name].at + timedelta(microseconds=1)
            stamped[name] = Stamped(value, max(at, earliest))
        self._put_settings(stamped)

    def merge_settings(self, settings: Mapping[str, Stamped], *, restore: bool = False) -> bool:
        """Take the later of each choice; True if any was taken.

        Device settings are passed over, unless `restore` is set and this device has none.
        """
        known, taken = self.stamped_settings(), {}
        for name, theirs in settings.items():
            ours = known.get(name)
            if name in DEVICE_SETTINGS and (ours or not restore or name in WINDOW_SETTINGS):
                continue
            if merge_setting(ours or theirs, theirs) != ours:
                taken[name] = theirs
        self._put_settings(taken)
        return bool(taken)

    def move_device_settings(self) -> None:
        """Until format 3, each player's save had its own. The latest choice of each is kept."""
        saved, known = self._saved_settings(), self.device.settings()
        old = saved.keys() & DEVICE_SETTINGS
        self.device.save({n: merge_setting(known.get(n, saved[n]), saved[n]) for n in old})
        for name in old - self.device.unsaved.keys():
            self._put(f"setting/{name}", None)

    def _saved_settings(self) -> dict[str, Stamped]:
        settings = {}
        for name, data in self._entries("setting").items():
            with suppress(FormatError):  # out of range, so the default is used
                settings[name] = read_setting(name, data)
        return settings

    def _put_settings(self, settings: Mapping[str, Stamped]) -> None:
        self.device.save({name: settings[name] for name in settings.keys() & DEVICE_SETTINGS})
        with self.transaction():
            for name in sorted(settings.keys() - DEVICE_SETTINGS):
                self._put(f"setting/{name}", write_setting(settings[name]))

    # The Daily Deal's attempts

    def daily_attempted(self, day: date) -> bool:
        return bool(self._get(f"day/{day}"))

    def attempted_days(self) -> list[date]:
        return list(map(date.fromisoformat, self._entries("day")))

    def note_attempt(self, day: date) -> None:
        """That date's counted attempt has been used. Nothing ever takes this back."""
        self._database.write(lambda db: rows.note_attempt(db, day), day)

    # The fields of an imported file that this release does not know

    def unknown_fields(self) -> dict[str, str]:
        """As JSON text, by name."""
        return self._entries("unknown")

    def keep_unknown_field(self, name: str, body: str) -> None:
        """Of two values the longer stays, whichever file came first."""
        ours = self._get(f"unknown/{name}") or ""
        if (len(body), body) > (len(ours), ours):
            self._put(f"unknown/{name}", body)

    # Never exported

    def best_score(self, deal: int, rules: Rules) -> int | None:
        score: int | None = self._get(f"best/{rules}/{deal}")
        return score

    def cache_best_score(self, deal: int, rules: Rules, score: int) -> None:
        if self.best_score(deal, rules) != score:
            self._put(f"best/{rules}/{deal}", score)

    def review(self, hole_id: str) -> str | None:
        """The pro's verdicts on a hole, as they were cached."""
        text: str | None = self._get(f"review/{hole_id}")
        return text

    def cache_review(self, hole_id: str, text: str) -> None:
        self._put(f"review/{hole_id}", text)

    def note(self, key: str) -> str | None:
        text: str | None = self._get(f"note/{key}")
        return text

    def set_note(self, key: str, value: str | None) -> None:
        """None removes the note."""
        self._put(f"note/{key}", value)

    def _get(self, key: str) -> Any:
        return self._database.read(lambda db: rows.entry(db, key))

    def _entries(self, group: str) -> dict[str, Any]:
        return self._database.read(lambda db: rows.entries(db, group))

    def _put(self, key: str, value: object) -> None:
        self._database.write(lambda db: rows.put_entry(db, key, value), key)
