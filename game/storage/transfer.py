"""Export and import. Both are `Work`, so a window keeps drawing while they run."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, NamedTuple, TypeVar

from game.background import on_thread
from game.career import codec
from game.career.fields import Fields, FormatError, calendar_day, inside, nested_past
from game.career.merge import merge_hole
from game.career.records import UNDATED, HoleRecord
from game.modes.copies import continues, with_help
from game.modes.game import Game
from game.settings import Stamped
from game.storage.database import BACKUP_NAME, SAVE_NAME
from game.storage.errors import TransferError, cause
from game.storage.lock import LOCK_NAME
from game.words import count
from game.work import Work

if TYPE_CHECKING:
    from game.storage.store import Store

FORMAT = 1
MAX_BYTES = 256 * 2**20
MAX_HOLES = 400_000
MAX_DEPTH = 20
# A file can be small and still ask for gigabytes, so these are counted before it is parsed.
MAX_CONTAINERS = 2_000_000
MAX_VALUES = 30_000_000

_BATCH = 25  # holes written between pauses
_CHUNK = 2**20
_STEP_SECONDS = 0.001  # spent waiting for a thread, so that a command does not spin
_TOO_DEEP = f"it is nested more than {MAX_DEPTH} levels deep"

T = TypeVar("T")


class ImportResult(NamedTuple):
    holes: int  # in the file
    new_holes: int
    games: int  # games in progress that were adopted
    games_left: int  # those that were not, because another game waits in their place
    settings_changed: bool

    def __str__(self) -> str:
        known = self.holes - self.new_holes
        parts = [f"Imported {count(self.new_holes, 'new hole')}."]
        if known:
            parts.append(f"You already had {known:,}.")
        if self.games:
            parts.append(f"Added {count(self.games, 'game')} in progress.")
        if self.games_left:
            parts.append(f"Kept your own in place of {count(self.games_left, 'waiting game')}.")
        if self.settings_changed:
            parts.append("Settings updated.")
        return " ".join(parts)


class _Contents(NamedTuple):
    holes: list[HoleRecord]
    games: list[Game]
    days: list[date]
    settings: dict[str, Stamped]


def export_to(store: "Store", path: Path) -> Work[int]:
    """Write the whole file or leave `path` as it was. Returns the number of holes."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device is written, never replaced
            with path.open("wb") as stream:
                return (yield from write_export(store, stream))
        if _is_saved_data(store, path):
            raise TransferError(f"Cannot export to {path}: that is the game's own save.")
        with _replacing(Path(os.path.realpath(path))) as file:
            holes = yield from write_export(store, file)
            file.flush()
            yield from on_thread(lambda: os.fsync(file.fileno()), _STEP_SECONDS)
    except OSError as error:
        raise TransferError(f"Cannot export to {path}: {cause(error)}.") from None
    return holes


def write_export(store: "Store", file: BinaryIO) -> Work[int]:
    """ASCII JSON with one hole to a line."""
    # Games first: a hole signed meanwhile is then in the file twice rather than not at all.
    games = [codec.game_to_json(game) for game in store.games()]
    records = yield from store.load_records()
    rest = {
        "settings": codec.settings_to_json(store.stamped_settings()),
        "games": games,
        "daily_attempts": [day.isoformat() for day in store.attempted_days()],
    }
    file.write(f'{{"format": {FORMAT},\n"holes": ['.encode())
    for index, record in enumerate(records):
        line = json.dumps(codec.record_to_json(record), separators=(",", ":"))
        file.write(f"{',' * bool(index)}\n{line}".encode())
        if index % _BATCH == 0:
            yield
    lines = "".join(f',\n"{name}": {json.dumps(value)}' for name, value in rest.items())
    file.write(f"\n]{lines}}}\n".encode())
    return len(records)


def import_from(store: "Store", path: Path) -> Work[ImportResult]:
    """Check the whole file, and only then merge it. Raises TransferError with the cause."""
    try:
        if _is_saved_data(store, path):  # closing it again would drop SQLite's locks on it
            raise TransferError(f"Cannot import {path}: that is the game's own save.")
        file = path.open("rb")
    except OSError as error:
        raise TransferError(f"Cannot import {path}: {cause(error)}.") from None
    with file:
        return (yield from read_import(store, file, str(path)))


def read_import(store: "Store", file: BinaryIO, name: str) -> Work[ImportResult]:
    try:
        data = yield from _read(file)
        document = yield from on_thread(lambda: _parse(data), _STEP_SECONDS)
        data.clear()
        contents = yield from _check(document)
        for batch in _batches(contents.holes):
            store.check_mergeable(batch)
            yield
        for game in contents.games:
            store.check_mergeable(game.card)
    except FormatError as error:
        raise TransferError(f"Cannot import {name}: {error}. Nothing was changed.") from None
    except OSError as error:
        raise TransferError(f"Cannot import {name}: {cause(error)}.") from None
    return (yield from _adopt(store, contents))


def _read(file: BinaryIO) -> Work[bytearray]:
    too_big = FormatError(f"it is larger than {MAX_BYTES // 2**20} MB")
    if file.seekable() and os.fstat(file.fileno()).st_size > MAX_BYTES:
        raise too_big
    data, containers, values = bytearray(), 0, 0
    while chunk := file.read(_CHUNK):
        data += chunk
        containers += chunk.count(b"[") + chunk.count(b"{")
        values += chunk.count(b",")
        if len(data) > MAX_BYTES:
            raise too_big
        if containers > MAX_CONTAINERS:
            raise FormatError(f"it holds more than {MAX_CONTAINERS:,} lists and objects")
        if values > MAX_VALUES:
            raise FormatError(f"it holds more than {MAX_VALUES:,} values")
        yield
    return data


def _parse(data: bytearray) -> object:
    moves: dict[str, str] = {}

    # Being Python, this hook also lets the window's thread run while the parser works.
    def to_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        fields = dict(pairs)
        if len(fields) < len(pairs):
            raise FormatError("an object names the same field twice")
        if isinstance(line := fields.get("moves"), list):
            with suppress(TypeError):  # sharing the few distinct moves halves the memory needed
                fields["moves"] = list(map(moves.setdefault, line, line))
        return fields

    if not data:
        raise FormatError("it is empty")
    try:
        return json.loads(data, object_pairs_hook=to_object)
    except FormatError:
        raise
    except RecursionError:
        raise FormatError(_TOO_DEEP) from None
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise FormatError(f"it is not valid JSON at {where}") from None
    except UnicodeDecodeError:
        raise FormatError("it is not UTF-8 or UTF-16 text") from None
    except ValueError:
        raise FormatError("it holds a number with thousands of digits") from None


def _check(document: object) -> Work[_Contents]:
    if not isinstance(document, dict) or "format" not in document:
        raise FormatError('it is not a Golf Solitaire export, which starts {"format": 1')
    fields = Fields(document)
    if fields.whole("format", 1, 10**9) > FORMAT:
        raise FormatError("it comes from a newer Golf Solitaire, so update the game first")
    written = fields.items("holes", MAX_HOLES)
    if nested_past((value for value in document.values() if value is not written), MAX_DEPTH - 1):
        raise FormatError(_TOO_DEEP)
    holes: dict[str, HoleRecord] = {}

    def add(record: HoleRecord) -> None:
        holes[record.id] = merge_hole(holes.get(record.id, record), record)

    for index, entry in enumerate(written):
        if nested_past([entry], MAX_DEPTH - 2):
            raise FormatError(_TOO_DEEP)
        with inside(f"hole {index + 1:,}"):
            # Holes without times keep the order that the file gives them.
            add(codec.record_from_json(entry, UNDATED + timedelta(microseconds=index)))
        written[index] = None  # freed now, not all at once in some later frame
        yield
    games = []
    for index, entry in enumerate(fields.items("games", MAX_HOLES, required=False)):
        with inside(f"game {index + 1:,}"):
            games.append(codec.game_from_json(entry))
            for record in games[-1].card:
                merge_hole(holes.get(record.id, record), record)
        yield
    days = fields.items("daily_attempts", MAX_HOLES, required=False)
    with inside('"settings"'):
        settings = codec.settings_from_json(fields.get("settings", {}))
    return _Contents(
        list(holes.values()), games, [calendar_day(day, "daily_attempts") for day in days], settings
    )


def _adopt(store: "Store", contents: _Contents) -> Work[ImportResult]:
    """Short transactions, so a running game can save between them. Doing it again is harmless."""
    new_holes = 0
    for batch in _batches(contents.holes):
        new_holes += store.merge(batch)
        _require_saved(store)
        yield
    with store.transaction():
        settings_changed = store.merge_settings(contents.settings, restore=True)
        adopted, left = _adopt_games(store, contents.games)
    for days in _batches(contents.days):
        with store.transaction():
            for day in days:
                store.note_attempt(day)
        yield
    _require_saved(store)
    return ImportResult(len(contents.holes), new_holes, adopted, left, settings_changed)


def _adopt_games(store: "Store", games: Sequence[Game]) -> tuple[int, int]:
    """How many were taken and how many left. A game here gives way only if no move is lost."""
    for own in store.games():
        if store.is_recorded(own):
            store.save_game(own.slot, None)
    waiting = {game.slot: game for game in store.games()}
    adopted = left = 0
    for game in games:
        here = waiting.get(game.slot)
        if store.already_signed(game):
            continue
        if here and continues(game, here):
            kept = with_help(here, game)
        elif here and not continues(here, game):
            kept = with_help(here, game)
            left += 1
        elif here or not _attempt_is_spent(store, game):
            kept = with_help(game, here)
            adopted += 1
        else:
            continue
        if kept and kept != here:
            waiting[game.slot] = kept
            store.save_game(game.slot, kept)
    return adopted, left


def _attempt_is_spent(store: "Store", game: Game) -> bool:
    """An old export must not bring back a counted attempt that has been given up or erased."""
    if not (game.daily and game.counted and store.daily_attempted(game.daily)):
        return False
    return not any(record.counted for record in store.daily_records(game.daily, game.daily))


def _require_saved(store: "Store") -> None:
    if store.trouble:
        raise TransferError(f"{store.trouble} The import is unfinished: run it again later.")


def _batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + _BATCH] for start in range(0, len(items), _BATCH))


def _is_saved_data(store: "Store", path: Path) -> bool:
    path = Path(os.path.realpath(path))
    own = path.name.lower().startswith((SAVE_NAME, BACKUP_NAME, LOCK_NAME))
    set_aside = ".sqlite3" in path.name.lower() and path.exists()
    return (own or set_aside) and path.parent.samefile(store.folder)


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    partial = path.with_name(f".golf-{os.urandom(4).hex()}.partial")
    try:
        with partial.open("xb") as file:
            if path.exists():
                partial.chmod(path.stat().st_mode)
            yield file
        partial.replace(path)
    finally:
        with suppress(OSError):
            partial.unlink()
