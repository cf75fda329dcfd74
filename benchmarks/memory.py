"""The resident memory of a build over 200 holes of every mode, played by X events in one sitting.

pyinstaller build.spec && python -m benchmarks.memory
"""

import os
from itertools import chain, cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from time import sleep

import psutil

from benchmarks.arcade_bots import played_out
from benchmarks.peers import DIST, TABLE, own_desktop, resident, started
from game.engine.arcade import ArcadeHole
from game.engine.cards import DRAW, JOKER
from game.engine.hint import hint
from game.engine.hole import Hole
from game.modes.game import Game
from game.storage.store import Store
from game.ui.devices.stray import PAUSE
from tests.real_window.desktop import Desktop, wait_for
from tools.driver import Driver

HOLES = 200
# The menu's control that leads to each mode. Enter does the rest.
WAYS = {
    "round": "round",
    "arcade": "arcade",
    "match": "tour",
    "daily": "daily",
    "single": "practice",
}
_MOST_PRESSES = 60


def menu_places(folder: Path) -> dict[str, tuple[int, int]]:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    driver = Driver(folder, size=TABLE)
    to_window = driver.app.renderer.canvas.to_window
    places = {mode: to_window(driver.centre_of(id)) for mode, id in WAYS.items()}
    driver.close()
    return places


def keys_to_the_end(hole: Hole) -> list[str]:
    keys = []
    line = iter(played_out(hole).moves[len(hole.moves) :]) if isinstance(hole, ArcadeHole) else None
    while move := next(line, None) if line else hint(hole.position):
        column = None if move is DRAW else hole.position.column_of(move)
        keys.append("j" if move == JOKER else "space" if column is None else str(column + 1))
        hole = hole.play(move)
    return keys


class Sitting:
    def __init__(self, desktop: Desktop, folder: Path) -> None:
        self._desktop, self._folder = desktop, folder

    def press(self, *keys: str) -> None:
        self._desktop.run("xdotool", "key", "--delay", 40, *keys)

    def waiting(self, mode: str) -> Game | None:
        with Store.reading(self._folder) as store:
            return next((game for game in store.games() if game.mode == mode), None)

    def play(self, mode: str, place: tuple[int, int]) -> int:
        """One game, from the menu and back to it. Returns how many holes it had."""
        window = self._desktop.run("xdotool", "getactivewindow")
        self._desktop.run("xdotool", "mousemove", "--window", window, *place, "click", 1)
        game = self._enter_until_it_is_not(mode, None)
        holes = 0
        while game:
            self._play_hole(game)
            game, holes = self._enter_until_it_is_not(mode, (game.id, game.hole_number)), holes + 1
            if game and game.hole_number == 1:  # a lone hole deals the next at once
                break
        sleep(3)  # for the ending to be shown
        for _ in range(3):
            self.press("Escape")
            sleep(PAUSE)
        return holes

    def _play_hole(self, game: Game) -> None:
        while isinstance(game.hole, ArcadeHole) and game.hole.picking:
            self.press("1")
            sleep(PAUSE)
            game = self.waiting(game.mode) or game
        keys = keys_to_the_end(game.hole)
        self.press(*keys)
        made = len(game.hole.moves) + len(keys)
        wait_for(lambda: (x := self.waiting(game.mode)) and len(x.hole.moves) == made, "the moves")

    def _enter_until_it_is_not(self, mode: str, hole: tuple[str, int] | None) -> Game | None:
        for _ in range(_MOST_PRESSES):
            sleep(1)
            game = self.waiting(mode)
            if (game and (game.id, game.hole_number)) != hole:
                return game
            self.press("Return")
        raise TimeoutError(f"Enter does not go on in the mode {mode}")


def main() -> None:
    with TemporaryDirectory() as scratch, own_desktop() as desktop:
        folder, places = Path(scratch, "data"), menu_places(Path(scratch, "menu"))
        command = [str(DIST / "golf-solitaire"), "--data-dir", str(folder)]
        with started(desktop, command) as process:
            report(Sitting(desktop, folder), places, process)


def report(sitting: Sitting, places: dict[str, tuple[int, int]], process: psutil.Process) -> None:
    holes = 0
    for mode in chain(["daily"], cycle([each for each in WAYS if each != "daily"])):  # one a day
        holes += sitting.play(mode, places[mode])
        print(f"{holes:3} holes, after {mode:6}: {resident(process):5.1f} MiB", flush=True)
        if holes >= HOLES:
            return


if __name__ == "__main__":
    main()
