"""CPU for a frame, and the answer to input, in the real scenes.

xvfb-run -s "-screen 0 3840x2160x24" python -m benchmarks.frames [1080p] [4k] [arcade]

A frame's cost leaves out the rivals and the solver, which take only the time that it leaves.
"""

import gc
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time
from typing import Any

from benchmarks.arcade_bots import played_out
from benchmarks.arcade_stage import BUSY_BAG, one_long_run, staged
from game.ai.solver import solve
from game.engine.boards import parse_board
from game.engine.cards import Move
from game.engine.hole import Hole
from game.engine.round import HOLES
from game.ui.drawing.wildlife import BEAT
from game.ui.loop import FASTEST_RATE, FRAME
from game.work import finish
from tools.driver import Driver

WINDOWS = {"1080p": ((1920, 1080), FASTEST_RATE), "4k": ((3840, 2160), 60)}  # with a rate to hold
ROUND = 2  # played perfectly, it has eight clears or more and wins its tournament
# Nine columns in two peaks, with more hazards than any of the Tour's holes.
BUSIEST = """Hole: Busiest
Talon: 8C 4C QD JD TH 2S 2D TC AD KD 9D AC 2C 9S 6C 4H KS 8D 9H QC
Foundations: 6D
7C:water:under=5C KC:rough:under=9C 7H:up:under=8S AH
5C:down:under=7D 9C:water:under=5S 8S:hill
7D:under=8H 5S:water
8H:rake
6H:sand:under=5H TD:water:under=JC 4D:hill:under=2H QH:rough:under=QS 3C:water
5H:up:under=3D JC:sand:under=JS 2H:water:under=AS QS
3D:rough:under=6S JS:down:under=KH AS:water
6S:sand:under=7S KH
7S:water"""
FRAMES_BETWEEN_MOVES = 5  # twelve moves a second


class TimedDriver(Driver):
    """Files the frame thread's CPU time for each frame that is drawn under the current phase."""

    def __init__(self, folder: Path, **options: Any) -> None:
        self.phase = "launch"
        self.costs: defaultdict[str, list[float]] = defaultdict(list)
        self.answers: list[float] = []
        self.missed = 0
        self._changed = False
        self._work_began = self._shown_at = 0.0
        super().__init__(folder, **options)
        gc.freeze()  # as `Loop.run` does
        work = self.app.jobs.run

        def timed_work(until: float, still: bool) -> bool:
            self._work_began, self._shown_at = thread_time(), perf_counter()
            return work(until, still)

        self.app.jobs.run = timed_work  # type: ignore[method-assign]

    def frame(self, seconds: float = FRAME) -> bool:
        began = thread_time()
        self._changed = super().frame(seconds)
        if self._changed:
            self.costs[self.phase].append((self._work_began - began) * 1000)
        return self._changed

    def watch(self, phase: str) -> None:
        """Let the animation run out, then rest as a player would while thinking."""
        while not self.loop.at_rest:
            self.phase = phase if self.app.timeline.moving else "rest"
            self.app.renderer.backdrops.wait()
            self.frame()

    def play_hole(self, playing: str, result: str, after: str, line: Sequence[Move] = ()) -> None:
        """With no line, it plays the best."""
        self.phase = playing
        for move in line or finish(solve(self.position)).moves:
            began = perf_counter()
            self.play([move])
            self.answers.append((self._shown_at - began) * 1000)
            self.missed += not self._changed
            for _ in range(FRAMES_BETWEEN_MOVES - 1):
                self.frame()
        self.watch(result)
        self.phase = after
        self.press("Enter")
        self.watch(after)


def play_arcade(folder: Path, size: tuple[int, int]) -> TimedDriver:
    """A run that fires five clubs, and then several games from their sixth hole."""
    driver = TimedDriver(folder / "arcade", size=size)
    game, run = one_long_run()
    for _ in range(3):
        driver.phase = "launch"
        driver.open_game(game)
        driver.watch("launch")
        driver.play_hole("Arcade 5 clubs", "Arcade result", "Arcade pick", run)
    for first in (1, 100, 200):
        driver.phase = "launch"
        survivor = staged(7, BUSY_BAG, first=first).number
        driver.open_game(staged(6, BUSY_BAG, first=survivor))
        driver.watch("launch")
        while True:
            end = played_out(driver.hole)  # type: ignore[arg-type]
            after = "Arcade pick" if end.goes_on else "Arcade ending"
            driver.play_hole("Arcade run", "Arcade result", after, end.moves)
            if not end.goes_on:
                break
            driver.phase = after
            driver.press("1")
            driver.phase = "Arcade deal"
            driver.press("5")
            driver.watch("Arcade deal")
    driver.close()
    return driver


def report(phases: dict[str, TimedDriver], size: tuple[int, int], rate: int) -> None:
    target = 1000 / rate
    print(f"{size[0]}×{size[1]}, where a frame at {rate} Hz is {target:.1f} ms")
    for phase, driver in phases.items():
        costs = driver.costs[phase]
        p99 = quantiles(costs, n=100, method="inclusive")[-1]
        print(
            f"  {phase:14} median {median(costs):4.1f}  p99 {p99:4.1f}  worst {max(costs):4.1f} ms"
            f"  ({len(costs)} frames)  {'met' if p99 <= target else 'MISSED'}"
        )


def phases_of(driver: TimedDriver, prefix: str) -> dict[str, TimedDriver]:
    return {phase: driver for phase in driver.costs if phase.startswith(prefix)}


def measure_frames(folder: Path, size: tuple[int, int], rate: int) -> None:
    golf = TimedDriver(folder / "golf", size=size, round=ROUND)
    golf.watch("launch")
    for hole in range(1, HOLES + 1):
        golf.phase = "living course"
        for _ in range(20):
            golf.frame(BEAT + 1e-6)
        golf.play_hole("fast run", "result", "deal" if hole < HOLES else "podium")
    golf.close()
    arcade = play_arcade(folder, size)
    hazards = TimedDriver(folder / "hazards", size=size)
    hazards.watch("launch")
    for _ in range(HOLES):
        hazards.app.routes.play_from(Hole.on(parse_board(BUSIEST)))
        hazards.watch("hazards deal")
        hazards.press("P")
        hazards.phase = "hazards rest"
        for _ in range(40):
            hazards.frame(BEAT + 1e-6)
        hazards.play_hole("hazards run", "hazards result", "menu")
    hazards.close()
    phases = dict.fromkeys(("deal", "fast run", "result", "podium", "living course"), golf)
    report(phases | phases_of(arcade, "Arcade") | phases_of(hazards, "hazards"), size, rate)
    print(f"  the living course: {fmean(golf.costs['living course']) / BEAT / 10:.1f}% of a core")
    print(
        f"  key to saved and shown: median {median(golf.answers):.1f} ms by the clock; "
        f"{golf.missed} of {len(golf.answers)} did not change the next frame"
    )


def main() -> None:
    for part in sys.argv[1:] or WINDOWS:
        with TemporaryDirectory() as scratch:
            if part == "arcade":
                size, rate = WINDOWS["1080p"]
                report(phases_of(play_arcade(Path(scratch), size), "Arcade"), size, rate)
            else:
                measure_frames(Path(scratch), *WINDOWS[part])


if __name__ == "__main__":
    main()
