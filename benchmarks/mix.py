"""Record what the game plays at full volume, and have SoX look for clipping.

python -m benchmarks.mix [FILE.wav]

It takes a minute, in real time: a round at 25 moves a second, its podium, and Arcade
with a full bag.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from benchmarks.arcade_bots import played_out
from benchmarks.arcade_stage import BUSY_BAG, staged
from game.ai.solver import solve
from game.engine.arcade import ArcadeHole
from game.engine.round import HOLES
from game.ui.devices.limiter import RATE
from game.ui.loop import FRAME
from game.work import finish
from tools.driver import Driver

NUMBER = 2
BETWEEN_MOVES = 0.04
FULL_VOLUME = {"volume": 100, "music_volume": 100}


def listen(driver: Driver, seconds: float) -> None:
    last = perf_counter()
    until = last + seconds
    while last < until:
        sleep(FRAME)
        now = perf_counter()
        driver.frame(now - last)
        driver.loop.follow_listener()
        last = now


def play_hole(driver: Driver, pause: float) -> None:
    hole = driver.hole
    best = played_out(hole) if isinstance(hole, ArcadeHole) else finish(solve(hole.position))
    for move in best.moves:
        driver.play([move])
        listen(driver, BETWEEN_MOVES)
    listen(driver, pause)
    driver.press("Enter")


def record(folder: Path, mode: str, holes: int) -> bytes:
    raw = folder / f"{mode}.raw"
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(raw))
    driver = Driver(folder / mode, settings=FULL_VOLUME, **{mode: NUMBER})  # type: ignore[arg-type]
    if mode == "arcade":
        driver.open_game(staged(6, BUSY_BAG))
    for hole in range(1, holes + 1):
        play_hole(driver, 6 if hole in (1, holes) else 0)
    listen(driver, 6)
    driver.close()
    return raw.read_bytes()


def main() -> None:
    with TemporaryDirectory() as scratch:
        mix = record(Path(scratch), "round", HOLES) + record(Path(scratch), "arcade", 1)
    target = sys.argv[1] if len(sys.argv) > 1 else "-n"
    sox = [*f"sox -t s16 -r {RATE} -c 1 -".split(), target, "stats"]
    subprocess.run(sox, input=mix, check=True)


if __name__ == "__main__":
    main()
