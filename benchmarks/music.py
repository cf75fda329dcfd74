"""Record the menu's music as the game plays it, and compare that with its file.

python -m benchmarks.music

It takes two and a half minutes, in real time. The menu has no air, so each block of the recording
should be a block of the file, turned down. That gives the volume at each moment, and shows any gap.
"""

import os
from array import array
from collections.abc import Callable
from functools import partial
from math import dist, hypot, log10
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import pygame

from benchmarks.mix import FULL_VOLUME, listen
from game.ui.devices.background import MUSIC
from game.ui.devices.limiter import BLOCK, RATE
from tools.driver import Driver
from tools.sounds.instruments import rms

SECONDS_AFTER = (0.2, 0.5, 1, 2, 3, 4)


def record(folder: Path, piece_seconds: float) -> tuple["array[int]", dict[str, int]]:
    """The samples, and how many had been written when each thing was done."""
    raw = folder / "sound.raw"
    os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(raw))
    driver, marks = Driver(folder, settings=FULL_VOLUME), {}
    stir = partial(driver.mouse, pygame.MOUSEMOTION, (1, 1))

    def do(name: str, action: Callable[[], object], seconds: float) -> None:
        marks[name] = raw.stat().st_size // 2 if raw.exists() else 0
        action()
        listen(driver, seconds)

    def speak() -> None:
        stir()
        driver.app.speech.say = lambda text: None  # type: ignore[method-assign]
        driver.app.change_settings(speech=True)
        driver.app.say("Seven of hearts.")

    do("launch", stir, 5)
    until = perf_counter() + piece_seconds
    while perf_counter() < until:
        stir()
        listen(driver, 5)
    do("speech", speak, 5)
    do("focus lost", partial(driver.post, pygame.WINDOWFOCUSLOST), 4.5)
    do("focus gained", partial(driver.post, pygame.WINDOWFOCUSGAINED), 14)
    do("14 s without input", lambda: None, 6)
    do("input", stir, 5)
    driver.close()
    return array("h", raw.read_bytes()), marks


def volumes(heard: "array[int]", piece: "array[int]", steady: int) -> tuple[list[float], float]:
    """Each block's volume, and the largest error of a sample while the volume was full."""
    twice, at, found, worst = piece + piece, 0, [], 0.0
    for start in range(0, len(heard) - BLOCK, BLOCK):
        block = heard[start : start + BLOCK]
        if not any(block):
            found.append(0.0)
            continue
        if not found or not found[-1]:  # it has begun, or gone on, a little before it is audible
            probe = heard[start + 40 * BLOCK : start + 41 * BLOCK]
            ahead = range(at, at + 100 * BLOCK)
            at = min(ahead, key=lambda x: _unlike(probe, twice[x : x + BLOCK])) - 40 * BLOCK
        written = twice[at % len(piece) :][:BLOCK]
        found.append(rms(block) / rms(written))
        if 4 * RATE < start < steady:
            worst = max(worst, *(abs(a - b) for a, b in zip(block, written, strict=True)))
        at = (at + BLOCK) % len(piece)
    return found, worst


def _unlike(one: "array[int]", other: "array[int]") -> float:
    """Of their shapes, whatever their volumes."""
    gain = hypot(*other) / hypot(*one)
    return dist([value * gain for value in one], other) / hypot(*other)


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    pygame.mixer.init(RATE, channels=1, allowedchanges=0)
    piece = array("h", pygame.Sound(MUSIC / "menu.ogg").get_raw())
    pygame.mixer.quit()
    with TemporaryDirectory() as scratch:
        heard, marks = record(Path(scratch), len(piece) / RATE)
    found, worst = volumes(heard, piece, marks["speech"])
    print(f"{'dB, seconds after':20}", *(f"{seconds:7}" for seconds in SECONDS_AFTER))
    for name, mark in marks.items():
        after = (found[(mark + round(seconds * RATE)) // BLOCK] for seconds in SECONDS_AFTER)
        print(f"{name:20}", *(f"{20 * log10(x):7.0f}" if x else " silent" for x in after))
    print(f"Played {marks['speech'] / RATE:.0f} s of a loop of {len(piece) / RATE:.0f} s.", end=" ")
    print(f"At full volume no sample differs from the file's by more than {worst:.0f}.")


if __name__ == "__main__":
    main()
