"""Removing a player from this computer, once their record is in a backup that can be read."""

from pathlib import Path

from game.storage.errors import FolderError
from game.storage.exports import export_checked
from game.storage.files import BACKUP_NAME, ERASED_STEM, SAVE_NAME, free_name
from game.storage.players import NAME_FILE, SIGN_IN_FILE, Player, Players
from game.storage.store import Store
from game.work import Work


def remove_player(players: Players, player: Player) -> Work[Path]:
    """Returns the backup. Raises StorageError, also if that player's game is running."""
    backup = free_name(players.backups / player.file_name("removed-player"), numbered=True)
    try:
        with Store(player.folder) as store:
            players.backups.mkdir(exist_ok=True)
            yield from export_checked(store, backup)
        for erased in player.folder.glob(f"{ERASED_STEM}-*.json"):  # or Import would not list them
            erased.rename(free_name(players.backups / player.file_name(ERASED_STEM), numbered=True))
        # The name goes last, so that a removal cut short can be made again.
        for name in (SIGN_IN_FILE, BACKUP_NAME, SAVE_NAME, NAME_FILE):
            for file in player.folder.glob(f"{name}*"):  # with SQLite's logs
                file.unlink()
    except OSError as error:
        raise FolderError(player.folder, error) from None
    return backup
