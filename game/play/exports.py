"""Export, and the two things that export first: erasing a record and removing a player."""

import json
import os
from functools import partial
from pathlib import Path
from typing import BinaryIO

from game.career.friends import FriendResult
from game.career.merge import ConflictError
from game.career.tournaments import TOURNAMENTS, Tournament
from game.codec.shapes import FormatError, to_text
from game.files import free_name, shown
from game.formats.friends import FRIEND_RESULTS
from game.formats.games import UnknownGame, write_game
from game.formats.identity import write_owner
from game.formats.kinds import EXPORT_FIELDS, SIGNED_HOLES, Stored, all_kinds, merge_stored
from game.formats.settings import write_settings
from game.formats.upgrades import FORMAT
from game.language import tr
from game.modes.game import Game
from game.play.friends import Friends
from game.play.identity import open_save
from game.play.known import note_records
from game.play.merging import continues
from game.play.players import ID_FILE, NAME_FILE, SIGN_IN_FILE, Player, Players
from game.play.tournaments import Tournaments
from game.settings import WINDOW_SETTINGS
from game.storage.errors import FolderError, TransferError, cause
from game.storage.export_file import read_file
from game.storage.files import (
    BACKUP_NAME,
    BEFORE_IMPORT_STEM,
    ERASED_STEM,
    LOCK_NAME,
    SAVE_NAME,
    replacing,
    wait_for_disk,
)
from game.storage.record_rows import to_stored
from game.storage.rows import entry_text
from game.storage.store import Store
from game.work import STEP_SECONDS, Work, batches, on_thread


class WouldLoseError(TransferError):
    """The file that an export would replace holds something that the export does not."""


def export_to(store: Store, path: Path, *, force: bool = False) -> Work[int]:
    """Write the whole file or leave `path` as it was. Returns the number of holes.

    Unless `force` is set, a file is replaced only by an export that holds all that it did.
    """
    try:
        if path.exists() and not path.is_file():  # a pipe or a device is written, never replaced
            with path.open("wb") as stream:
                return (yield from write_export(store, stream))
        refuse_own_save(store, path)
        if not force and path.exists() and path.stat().st_size:
            yield from _refuse_to_shrink(store, path)
        with replacing(Path(os.path.realpath(path))) as file:
            holes = yield from write_export(store, file)
            yield from on_thread(lambda: wait_for_disk(file), STEP_SECONDS)
    except (OSError, MemoryError, ValueError) as error:
        raise TransferError(_cannot_export(path, cause(error))) from None
    return holes


def write_export(store: Store, file: BinaryIO) -> Work[int]:
    """ASCII JSON with one record to a line. Returns the number of holes."""
    yield from store.checked()
    yield from Tournaments(store).store_results()
    # Games first: a hole signed meanwhile is then in the file twice rather than not at all.
    games = [write_game(game) for game in store.all_games()]
    kinds = dict.fromkeys([*(kind.key for kind in all_kinds()), *store.kinds()], 0)
    exported = partial(_with_friends, Friends(store), store.stamp(FRIEND_RESULTS)[0] > 0)
    owner = write_owner(store.identity())
    file.write(f'{{"format": {FORMAT},\n"player": {owner}'.encode())
    for kind in kinds:
        file.write(f",\n{json.dumps(kind)}: [".encode())
        for batch in batches((yield from store.ids(kind))):
            for id in batch:
                if stored := exported(store.stored(kind, id)):  # unless it has just been erased
                    line = stored.body if stored.body.isascii() else entry_text(stored.json())
                    file.write(f"{',' * bool(kinds[kind])}\n{line}".encode())
                    kinds[kind] += 1
            yield
        file.write(b"\n]")
    unknown, known = store.unknown_fields().items(), EXPORT_FIELDS.union(kinds)
    rest = {
        "settings": write_settings(store.stamped_settings()),
        "games": games,
        "daily_attempts": [day.isoformat() for day in store.attempted_days()],
        **{name: json.loads(body) for name, body in unknown if name not in known},
    }
    lines = "".join(f",\n{json.dumps(name)}: {json.dumps(value)}" for name, value in rest.items())
    file.write(f"{lines}}}\n".encode())
    return kinds[SIGNED_HOLES.key]


def _with_friends(friends: Friends, any_friends: bool, stored: Stored | None) -> Stored | None:
    """A tournament lists the friends who played it. A removed friend's results are left out."""
    if not (any_friends and stored and stored.kind in (TOURNAMENTS.key, FRIEND_RESULTS.key)):
        return stored
    match stored.record():
        case FriendResult() as result if not friends.shown([result]):
            return None
        case Tournament() as result if listed := friends.in_tournament(result):
            rows = [{"name": each.name, "scores": each.scores} for each in listed]
            return Stored(stored.kind, stored.id, to_text(stored.json() | {"friends": rows}))
    return stored


def erase_record(store: Store) -> Work[Path]:
    """Returns the export left behind. Without a sound one, it raises TransferError instead."""
    store.flush()
    if store.trouble:
        raise TransferError(store.trouble)
    yield from Tournaments(store).store_results()
    # Records that arrive while the export is being written may not be in it, so they stay.
    last = store.last_cursor()
    path = free_name(store.folder / f"{ERASED_STEM}.json", numbered=True)
    yield from export_checked(store, path)
    yield from store.in_bulk(note_records(store))
    yield from store.erase_up_to(last)
    return path


def remove_player(players: Players, player: Player) -> Work[Path]:
    """Returns the backup. Raises StorageError, also if that player's game is running."""
    backup = free_name(players.backups / player.file_name("removed-player"), numbered=True)
    try:
        with open_save(players, player) as store:
            players.backups.mkdir(exist_ok=True)
            yield from export_checked(store, backup)
        for stem in (ERASED_STEM, BEFORE_IMPORT_STEM):  # or Import would not list them
            for earlier in player.folder.glob(f"{stem}-*.json"):
                earlier.rename(free_name(players.backups / player.file_name(stem), numbered=True))
        # The name goes last, so that a removal cut short can be made again.
        for name in (SIGN_IN_FILE, BACKUP_NAME, SAVE_NAME, ID_FILE, NAME_FILE):
            for file in player.folder.glob(f"{name}*"):  # with SQLite's logs
                file.unlink()
    except OSError as error:
        raise FolderError(player.folder, error) from None
    return backup


def export_checked(store: Store, path: Path) -> Work[int]:
    """An export that is about to be the only copy: it is read back as an import would read it."""
    holes = yield from export_to(store, path)
    try:
        contents = yield from read_file(path, replay=True)
    except (FormatError, ConflictError, OSError, MemoryError):
        raise TransferError(_unreadable(path)) from None
    if len(contents.records[SIGNED_HOLES.key]) != holes:
        raise TransferError(_unreadable(path))
    yield from contents.release()
    return holes


def refuse_own_save(store: Store, path: Path) -> None:
    path = Path(os.path.realpath(path))
    own = path.name.lower().startswith((SAVE_NAME, BACKUP_NAME, LOCK_NAME))
    set_aside = ".sqlite3" in path.name.lower() and path.exists()
    if (own or set_aside) and path.parent.samefile(store.folder):
        raise FormatError(tr("That is the game’s own save."))


def _refuse_to_shrink(store: Store, path: Path) -> Work[None]:
    try:
        old = yield from read_file(path, replay=False)
    except (FormatError, ConflictError):
        why = tr("A file of that name is there, and it is not an export that this game can read.")
        raise WouldLoseError(_cannot_export(path, why)) from None
    lost = WouldLoseError(
        _cannot_export(path, tr("The export that is there holds things that this save does not."))
    )
    for records in old.records.values():
        for batch in batches(records.values()):
            if not all(_holds(store, to_stored(row)) for row in batch):
                raise lost
            yield
    waiting = {game.id: game for game in store.all_games()}
    if not (
        all(_has_kept(store, game, waiting.get(game.id)) for game in old.games)
        and set(old.days) <= set(store.attempted_days())
        and old.settings.keys() - WINDOW_SETTINGS <= store.stamped_settings().keys()
        and old.unknown.keys() <= store.unknown_fields().keys()
    ):
        raise lost
    yield from old.release()


def _holds(store: Store, old: Stored) -> bool:
    ours = store.stored(old.kind, old.id)
    try:
        return ours is not None and merge_stored(ours, old) == ours
    except ConflictError:
        return False


def _has_kept(store: Store, old: Game | UnknownGame, ours: Game | UnknownGame | None) -> bool:
    """Whether a game in an earlier export has been played on, finished or given up here."""
    if isinstance(old, UnknownGame) or isinstance(ours, UnknownGame):
        return ours is not None
    if ours:
        return continues(old, ours) or not continues(ours, old)
    if store.already_signed(old):
        return True
    return not old.hole.touched and all(store.record(record.id) for record in old.signed_holes)


def _cannot_export(path: Path, why: str) -> str:
    failure = tr("Cannot export to {file}.", file=path)
    return shown(f"{failure} {why}")


def _unreadable(path: Path) -> str:
    failure = tr("The backup {file} cannot be read back.", file=path)
    return shown(" ".join((failure, tr("Nothing was changed."))))
