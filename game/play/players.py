"""The people who play on this computer. Each has a folder of their own, with their own save.

The first player's folder is the data folder itself, so someone who plays alone has no other.
"""

import unicodedata
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from game.career.names import MAX_NAME, as_name, name_key, tidied
from game.files import StorageError
from game.language import JOINERS, can_be_in_name, tr
from game.storage.errors import FolderError
from game.storage.files import BACKUP_NAME, SAVE_NAME, replacing

MAX_PLAYERS = 12
NAME_FILE = "player.txt"
ID_FILE = "player-id.txt"
SIGN_IN_FILE = "clubhouse-token.json"
_LATEST_FILE = "latest-player.txt"
_OTHERS = "players"


def default_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("golf-solitaire", appauthor=False)


class PlayerError(StorageError):
    """A name is unusable, taken or unknown."""


class Player(NamedTuple):
    number: int  # 1 is the data folder itself
    folder: Path
    given_name: str  # empty until someone chooses one

    @property
    def name(self) -> str:
        return self.given_name or tr("Player {number}", number=self.number)

    def file_name(self, before: str, after: str = "") -> str:
        """For an export, so that a family can tell whose it is."""
        # Letters, numbers, and marks: many scripts write their vowels as marks.
        kept = (each if unicodedata.category(each)[0] in "LNM" else " " for each in self.given_name)
        return "-".join(filter(None, (before, *"".join(kept).split(), after))) + ".json"


class Players:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.backups = root / "removed"  # of the players who have been removed

    def all(self) -> list[Player]:
        """Never empty: a new data folder has its first player."""
        folders = (self.root / _OTHERS).glob("*")
        others = sorted(int(each.name) for each in folders if each.name.isdecimal())
        present = [number for number in (1, *others) if self._is_in_use(number)]
        return [self._player(number) for number in present or [1]]

    def at(self, folder: Path) -> Player:
        return self._player(1 if folder == self.root else int(folder.name))

    def latest(self) -> Player:
        """The one who was last chosen in the game."""
        players, chosen = self.all(), _read(self.root / _LATEST_FILE)
        return next((each for each in players if str(each.number) == chosen), players[0])

    def choose(self, player: Player) -> None:
        if player.number != self.latest().number:
            self._write(self.root / _LATEST_FILE, str(player.number))

    def find(self, name: str) -> Player | None:
        return next((each for each in self.all() if name_key(each.name) == name_key(name)), None)

    def add(self, name: str | None) -> Player:
        """With None, the player is known by their number until they choose a name."""
        players = self.all()
        if len(players) >= MAX_PLAYERS:
            raise PlayerError(tr("The limit is {most} players.", most=MAX_PLAYERS))
        name = "" if name is None else self.checked(name)
        # A removed player's folder may still hold backups, which are nobody else's.
        number = next(
            each
            for each in count(2)
            if not (self._folder(each).exists() or self.find(self._player(each).name))
        )
        self._write(players[0].folder / NAME_FILE, players[0].given_name)
        self._write(self._folder(number) / NAME_FILE, name)
        return self._player(number)

    def rename(self, player: Player, name: str) -> Player:
        self._write(player.folder / NAME_FILE, self.checked(name, player))
        return self._player(player.number)

    def id_of(self, player: Player) -> str:
        """The id of the save that was last opened in that player's folder."""
        return _read(player.folder / ID_FILE)

    def label(self, player: Player, name: str, id: str) -> None:
        """Note whose save the folder holds. An empty name leaves the player unnamed."""
        if name != player.given_name:
            self._write(player.folder / NAME_FILE, name)
        if id != self.id_of(player):
            self._write(player.folder / ID_FILE, id)

    def free_name(self, name: str, player: Player | None = None) -> str:
        """Text from elsewhere as a name that is free here, or is `player`'s: Ann, or else Ann 2."""
        name = as_name(name)
        names = chain([name], (f"{name[: MAX_NAME - 3].strip()} {n}" for n in count(2)))
        return next(each for each in names if not each or self.find(each) in (None, player))

    def checked(self, name: str, player: Player | None = None) -> str:
        """The name as it would be stored. Raises PlayerError unless it is free, or `player`'s."""
        name = tidied(name)
        if not (name.strip(JOINERS) and len(name) <= MAX_NAME and all(map(can_be_in_name, name))):
            raise PlayerError(tr("A name has 1 to {most} letters, digits or signs.", most=MAX_NAME))
        holder = self.find(name)
        if holder and not (player and holder.number == player.number):
            raise PlayerError(tr("Someone here is already called {name}.", name=holder.name))
        return name

    def _folder(self, number: int) -> Path:
        return self.root if number == 1 else self.root / _OTHERS / str(number)

    def _player(self, number: int) -> Player:
        folder = self._folder(number)
        return Player(number, folder, tidied(_read(folder / NAME_FILE))[:MAX_NAME])

    def _is_in_use(self, number: int) -> bool:
        with suppress(OSError):  # opening the save will say what is wrong with the folder
            files = (NAME_FILE, SAVE_NAME, BACKUP_NAME)
            return any((self._folder(number) / name).exists() for name in files)
        return True

    def _write(self, path: Path, text: str) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(path) as file:
                file.write(text.encode())
        except OSError as error:
            raise FolderError(path.parent, error) from None


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig", errors="replace").strip()
    except OSError:
        return ""
