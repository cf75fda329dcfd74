"""Reading and checking a whole export, without touching the save."""

import io
import json
import os
import re
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw

from game.career.merge import ConflictError
from game.career.records import UNDATED
from game.codec import shapes
from game.codec.fields import read_day, write_time
from game.codec.shapes import FormatError, Json
from game.codec.unknown import kept, too_much_unknown
from game.formats.games import UnknownGame, read_game
from game.formats.identity import FileOwner, read_owner
from game.formats.kinds import SIGNED_HOLES, is_known_field, read_with_record
from game.formats.settings import read_settings
from game.formats.upgrades import FORMAT
from game.language import grouped, tr
from game.modes.game import Game
from game.settings import Stamped
from game.storage.record_rows import ID, KIND, merged, to_row
from game.storage.rows import Row
from game.work import QUICK_BATCH, STEP_SECONDS, Work, batches, on_thread

MAX_BYTES = 300 * 2**20
MAX_RECORDS = 400_000  # of all kinds together
MAX_GAMES = 1000
MAX_FIELDS = 100
MAX_ENTRY = 2**18  # bytes in one item of a list, or in one value that is not a list
_SHORT_LIST = 8 * 2**20  # bytes; only a list of records can be longer
_NULL = Raw(b"null")


class NotAnExportError(FormatError):
    def __init__(self) -> None:
        super().__init__(tr("It is not a Golf Solitaire export."))


@dataclass
class Contents:
    format: int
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
            for batch in batches(range(len(known)), QUICK_BATCH):
                for _ in batch:
                    known.popitem()
                yield


def read_file(path: Path, *, replay: bool) -> Work[Contents]:
    with path.open("rb") as file:
        return (yield from read_export(file, replay=replay))


def read_export(file: io.BufferedReader, *, replay: bool) -> Work[Contents]:
    """Raises FormatError, ConflictError or OSError."""
    fields = _split_fields((yield from _read_as_utf8(file)))
    stated = _read_format(_parse(fields.pop("format", _NULL)))
    if fields.get(SIGNED_HOLES.key, _NULL) == _NULL:
        raise shapes.missing(SIGNED_HOLES.key)
    contents = Contents(stated)
    for name, raw in fields.items():
        yield
        if memoryview(raw)[0] == ord("[") and name not in ("player", "settings"):
            yield from _read_list(contents, name, raw, replay)
        else:
            _read_value(contents, name, _parse(raw))
    return contents


def _read_as_utf8(file: io.BufferedReader) -> Work[bytearray]:
    too_large = FormatError(tr("It is larger than {n} MB.", n=MAX_BYTES // 2**20))
    if file.seekable() and os.fstat(file.fileno()).st_size > MAX_BYTES:
        raise too_large
    text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), newline="")
    data = bytearray()
    try:
        while piece := text.read(MAX_ENTRY):
            data += piece.encode()
            if len(data) > MAX_BYTES:
                raise too_large
            yield
    except UnicodeError:
        raise FormatError(tr("It is not UTF-8 or UTF-16 text.")) from None
    return data


class _Name(str):
    """As a key, it makes msgspec show each name to a hook. A dict alone would hide a repeat."""


def _split_fields(data: bytearray) -> dict[str, Raw]:
    """Checks the syntax of the whole file. Each value is left unread, as a view of `data`."""
    names: list[str] = []

    def note(_: type, name: str) -> _Name:
        names.append(name)
        if len(names) > MAX_FIELDS:
            raise ValueError
        return _Name(name)

    if not data or data.isspace():
        raise FormatError(tr("It is empty."))
    if not re.match(rb"\s*\{", data):
        raise NotAnExportError
    try:
        fields = msgspec.json.decode(data, type=dict[_Name, Raw], dec_hook=note)
    except RecursionError:
        raise shapes.too_deep() from None
    except msgspec.ValidationError:
        raise too_much_unknown() if "format" in names else NotAnExportError() from None
    except msgspec.DecodeError as error:
        at = re.search(r"\(byte (\d+)\)", str(error))  # a file that is cut short names none
        line = data.count(b"\n", 0, int(at[1]) if at else None) + 1
        message = tr("It is not valid JSON at line {line}.", line=grouped(line))
        raise FormatError(message) from None
    return _to_object([(name, fields[_Name(name)]) for name in names])


def _split_list(name: str, raw: Raw) -> Work[list[Raw]]:
    """A `Raw` is far larger than an item such as "0,", so a long list is counted first."""
    counted = 0

    class Record(msgspec.Struct):
        def __post_init__(self) -> None:
            nonlocal counted
            counted += 1
            if counted > MAX_RECORDS:
                raise ValueError

    if len(raw) > _SHORT_LIST:
        try:
            yield from on_thread(lambda: msgspec.json.decode(raw, type=list[Record]), STEP_SECONDS)
        except msgspec.ValidationError:
            if counted > MAX_RECORDS:
                raise shapes.too_many(name, MAX_RECORDS) from None
            raise _in_entry(name, counted, shapes.invalid(name)) from None
    return msgspec.json.decode(raw, type=list[Raw])


def _parse(raw: Raw) -> Any:
    if len(raw) > MAX_ENTRY:
        raise FormatError(tr("It has an entry larger than {n} kB.", n=MAX_ENTRY // 2**10))
    try:
        return _decode(str(memoryview(raw), "utf-8"))
    except RecursionError:
        raise shapes.too_deep() from None
    except FormatError:
        raise
    except ValueError:  # a number with thousands of digits
        raise FormatError(tr("It is not valid JSON.")) from None


def _to_object(pairs: list[tuple[str, Any]]) -> Json:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise FormatError(tr("It names the same field twice."))
    return fields


_decode = json.JSONDecoder(object_pairs_hook=_to_object).decode


def _read_value(contents: Contents, name: str, value: object) -> None:
    if name == "player":
        contents.owner = read_owner(value)
    elif not is_known_field(name):
        kept(name)
        contents.unknown[name] = kept(value, depth=1)
    elif name == "settings" and value is not None:
        contents.settings = read_settings(value)
    elif value is not None:
        raise shapes.invalid(name)


def _read_list(contents: Contents, name: str, raw: Raw, replay: bool) -> Work[None]:
    """A list that this version does not know holds records if every item has an id."""
    items = yield from _split_list(name, raw)
    most = MAX_GAMES if name == "games" else MAX_RECORDS
    if len(items) > most:
        raise shapes.too_many(name, most)
    known = is_known_field(name)
    for index, each in enumerate(items):
        yield
        try:
            item = _parse(each)
            if not (known or _has_id(item)):
                contents.records.pop(name, None)
                return _read_value(contents, name, _parse(raw))
            _read_item(contents, name, index, item, replay)
        except (FormatError, ConflictError) as fault:
            raise _in_entry(name, index, fault) from None
        if sum(map(len, contents.records.values())) > MAX_RECORDS:
            raise shapes.too_many(name, MAX_RECORDS)


def _read_item(contents: Contents, name: str, index: int, item: object, replay: bool) -> None:
    if name == "daily_attempts":
        contents.days.append(read_day(item, name))
    elif name == "games":
        contents.games.append(read_game(item, replay=replay))
    else:
        if name == SIGNED_HOLES.key and _is_undated(item):
            # Holes without times keep the order that the file gives them.
            moment = write_time(UNDATED + timedelta(microseconds=index))
            item = shapes.read_object(item) | {"signed": moment}
        contents.add(to_row(*read_with_record(name, item, replay=replay)))


def _in_entry(name: str, index: int, fault: Exception) -> FormatError:
    place = tr("Entry {n} of “{field}”", n=grouped(index + 1), field=name[:40])
    return FormatError(f"{place}: {fault}")


def _read_format(value: object) -> int:
    try:
        stated: int = msgspec.convert(value, Annotated[int, Meta(ge=1)], strict=False)
    except (msgspec.ValidationError, UnicodeEncodeError):
        raise NotAnExportError from None
    if stated > FORMAT:
        raise FormatError(tr("It comes from a newer Golf Solitaire. Update the game first."))
    return stated


def _has_id(item: object) -> bool:
    return isinstance(item, dict) and isinstance(item.get("id"), str)


def _is_undated(item: object) -> bool:
    return isinstance(item, dict) and item.get("signed") is None and item.get("began") is None
