"""Removing a player from this computer, once their record is in a backup that can be read."""

from pathlib import Path

from game.files import free_name
from game.play.exports import export_checked
from game.play.identity import open_save
from game.play.players import ID_FILE, NAME_FILE, SIGN_IN_FILE, Player, Players
from game.storage.errors import FolderError
from game.storage.files import BACKUP_NAME, BEFORE_IMPORT_STEM, ERASED_STEM, SAVE_NAME
from game.work import Work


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
