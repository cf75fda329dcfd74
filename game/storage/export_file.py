"""Reading and checking a whole export, without touching the save."""

import io
import os
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from game.career.merge import ConflictError
from game.career.records import UNDATED
from game.formats import shapes
from game.formats.games import UnknownGame, read_game
from game.formats.holes import SIGNED_HOLES
from game.formats.identity import FileOwner, read_owner
from game.formats.kinds import EXPORT_FIELDS, is_kind, read_with_record
from game.formats.settings import read_settings
from game.formats.shapes import FormatError
from game.formats.unknown import MAX_KEPT, kept, too_much_unknown
from game.formats.upgrades import FORMAT
from game.language import grouped, tr
from game.modes.game import Game
from game.settings import Stamped
from game.storage.json_stream import JsonStream, too_large
from game.storage.record_rows import ID, KIND, merged, to_row, to_stored
from game.storage.rows import Row
from game.work import Work

MAX_BYTES = 300 * 2**20
MAX_RECORDS = 400_000  # of all kinds together
MAX_GAMES = 1000
MAX_FIELDS = 100


class NotAnExportError(FormatError):
    def __init__(self) -> None:
        super().__init__(tr("It is not a Golf Solitaire export."))


@dataclass
class Contents:
    owner: FileOwner = field(default_factory=FileOwner)
    records: dict[str, dict[str, Row]] = field(default_factory=lambda: defaultdict(dict))
    games: list[Game | UnknownGame] = field(default_factory=list)
    days: list[date] = field(default_factory=list)
    settings: dict[str, Stamped] = field(default_factory=dict)
    unknown: dict[str, str] = field(default_factory=dict)  # other fields, as JSON

    def add(self, row: Row) -> None:
        known = self.records[row[KIND]]
        known[row[ID]] = merged(known[row[ID]], row) if row[ID] in known else row

    def release(self) -> Work[None]:
        """Free the records a few at a time, not all within one frame."""
        for known in self.records.values():
            while known:
                for _ in range(min(len(known), 2000)):
                    known.popitem()
                yield


def read_file(path: Path, *, replay: bool) -> Work[Contents]:
    with path.open("rb") as file:
        return (yield from read_export(file, replay=replay))


def read_export(file: io.BufferedReader, *, replay: bool) -> Work[Contents]:
    """Raises FormatError, ConflictError or OSError."""
    if file.seekable() and os.fstat(file.fileno()).st_size > MAX_BYTES:
        raise too_large(MAX_BYTES)
    return (yield from _Reader(JsonStream(file, MAX_BYTES), replay).read())


class _Reader:
    def __init__(self, stream: JsonStream, replay: bool) -> None:
        self._stream = stream
        self._replay = replay
        self._contents = Contents()
        self._seen: set[str] = set()
        self._records = 0
        self._fault: ValueError | None = None

    def read(self) -> Work[Contents]:
        stream = self._stream
        if stream.peek() != "{":
            raise NotAnExportError if stream.peek() else FormatError(tr("It is empty."))
        for number, name in enumerate(stream.names()):
            if number >= MAX_FIELDS:
                raise too_much_unknown() if "format" in self._seen else NotAnExportError()
            if name == "player":
                self._contents.owner = read_owner(stream.value())
            elif stream.peek() == "[":
                yield from self._read_list(name)
            else:
                self._read_value(name, stream.value())
            yield
        if "format" not in self._seen:
            raise NotAnExportError
        if SIGNED_HOLES.key not in self._seen:
            raise shapes.missing(SIGNED_HOLES.key)
        return self._contents

    def _refuse(self, fault: ValueError) -> None:
        """A fault waits until "format" has been read: the file may be newer, or something else."""
        self._fault = self._fault or fault
        if "format" in self._seen:
            raise self._fault from None

    def _read_value(self, name: str, value: object) -> None:
        if name == "format":
            _check_format(value)
        if value is not None:
            self._seen.add(name)
        try:
            if name == "settings" and value is not None:
                self._contents.settings = read_settings(value)
            elif name not in EXPORT_FIELDS and not is_kind(name):
                self._keep(name, value)
            elif name != "format" and value is not None:
                raise shapes.invalid(name)
        except FormatError as fault:
            self._refuse(fault)
        if self._fault:
            self._refuse(self._fault)

    def _read_list(self, name: str) -> Work[None]:
        self._seen.add(name)
        if name in ("format", "settings"):
            self._refuse(shapes.invalid(name))
        others: list[object] = []  # the items of a list that does not hold records
        size = 0
        for index, item in enumerate(self._stream.items()):
            if index >= MAX_RECORDS or self._records > MAX_RECORDS:
                raise shapes.too_many(name, MAX_RECORDS)
            try:
                if self._fault:
                    pass
                elif name in EXPORT_FIELDS or is_kind(name) or (_has_id(item) and not others):
                    self._read_item(name, index, item)
                else:
                    others.append(item)
                    if (size := size + len(kept(item))) > MAX_KEPT:
                        raise too_much_unknown()
            except (FormatError, ConflictError) as fault:
                place = tr("Entry {n} of “{field}”", n=grouped(index + 1), field=name[:40])
                self._refuse(FormatError(f"{place}: {fault}"))
            yield
        if others:
            mistaken = map(to_stored, self._contents.records.pop(name, {}).values())
            self._read_value(name, [*(stored.json() for stored in mistaken), *others])

    def _read_item(self, name: str, index: int, item: object) -> None:
        contents = self._contents
        if name == "daily_attempts":
            contents.days.append(shapes.read_day(item, name))
        elif name == "games":
            if index >= MAX_GAMES:
                raise shapes.too_many(name, MAX_GAMES)
            contents.games.append(read_game(item, replay=self._replay))
        else:
            if name == SIGNED_HOLES.key and _is_undated(item):
                # Holes without times keep the order that the file gives them.
                moment = shapes.write_time(UNDATED + timedelta(microseconds=index))
                item = shapes.read_object(item) | {"signed": moment}
            contents.add(to_row(*read_with_record(name, item, replay=self._replay)))
            self._records += 1

    def _keep(self, name: str, value: object) -> None:
        kept(name)
        self._contents.unknown[name] = kept(value, depth=1)


def _check_format(value: object) -> None:
    try:
        stated = msgspec.convert(value, Annotated[int, Meta(ge=1)], strict=False)
    except (msgspec.ValidationError, UnicodeEncodeError):
        raise NotAnExportError from None
    if stated > FORMAT:
        raise FormatError(tr("It comes from a newer Golf Solitaire. Update the game first."))


def _has_id(item: object) -> bool:
    return isinstance(item, dict) and isinstance(item.get("id"), str)


def _is_undated(item: object) -> bool:
    return isinstance(item, dict) and item.get("signed") is None and item.get("began") is None
