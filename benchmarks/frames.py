"""CPU for a frame, the answer to input, and memory over 200 holes, in the real scenes.

xvfb-run -s "-screen 0 3840x2160x24" python -m benchmarks.frames
"""

from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time
from typing import Any

import psutil

from game.caddie.solver import solve
from game.engine.round import HOLES
from game.ui.loop import FRAME
from game.work import finish
from tools.driver import Driver

TARGETS = {(1920, 1080): 5.0, (3840, 2160): 16.0}
ROUND = 2  # played perfectly, it has eight clears or more and ends in fireworks
FRAMES_BETWEEN_MOVES = 5  # twelve moves a second


class TimedDriver(Driver):
    """Files the frame thread's CPU time for each frame in motion under the current phase."""

    def __init__(self, folder: Path, **options: Any) -> None:
        self.phase = "launch"
        self.costs: defaultdict[str, list[float]] = defaultdict(list)
        self.changed = False
        super().__init__(folder, **options)

    def frame(self, seconds: float = FRAME) -> bool:
        began = thread_time()
        self.changed = super().frame(seconds)
        if self.changed:
            self.costs[self.phase].append((thread_time() - began) * 1000)
        return self.changed

    def watch(self, phase: str) -> None:
        """Let the animation run out, then rest as a player would while thinking."""
        self.phase = phase
        while self.app.timeline.moving:
            self.frame()
        self.phase = "rest"
        self.settle()


def measure_round(folder: Path, size: tuple[int, int]) -> None:
    driver = TimedDriver(folder, size=size, round=ROUND)
    driver.watch("launch")
    answers, missed = [], 0
    for hole in range(1, HOLES + 1):
        line = finish(solve(driver.position)).moves
        driver.phase = "fast run"
        for move in line:
            began = perf_counter()
            driver.play([move])
            answers.append((perf_counter() - began) * 1000)
            missed += not driver.changed
            for _ in range(FRAMES_BETWEEN_MOVES - 1):
                driver.frame()
        driver.watch("celebration")
        driver.phase = "deal" if hole < HOLES else "celebration"
        driver.press("Enter")
        driver.watch(driver.phase)
    driver.close()
    print(f"{size[0]}×{size[1]}, target p99 {TARGETS[size]} ms")
    for phase in ("deal", "fast run", "celebration"):
        costs = driver.costs[phase]
        p99 = quantiles(costs, n=100)[-1]
        print(
            f"  {phase:12} median {median(costs):4.1f}  p99 {p99:4.1f}  worst {max(costs):4.1f} ms"
            f"  ({len(costs)} frames)  {'met' if p99 <= TARGETS[size] else 'MISSED'}"
        )
    print(
        f"  key to saved and shown: median {median(answers):.1f} ms by the clock; "
        f"{missed} of {len(answers)} did not change the next frame"
    )


def measure_memory(folder: Path) -> None:
    driver, resident = Driver(folder, size=(1280, 800), round=ROUND), []
    for hole in range(1, 201):
        driver.play_out()
        driver.settle()
        driver.press("Enter")
        driver.settle()
        if hole % HOLES == 0:
            driver.press("Enter")
            driver.settle()
        if hole % 20 == 0:
            resident.append(f"{psutil.Process().memory_info().rss / 2**20:.0f}")
    driver.close()
    print(f"Resident MiB at 1280×800 after every 20 of 200 holes: {' '.join(resident)}")


def main() -> None:
    with TemporaryDirectory() as scratch:
        measure_memory(Path(scratch, "memory"))  # first, before a 4K window swells the process
        for size in TARGETS:
            measure_round(Path(scratch, str(size[0])), size)


if __name__ == "__main__":
    main()
