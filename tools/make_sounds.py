"""Synthesise the sound effects into assets/sounds/: `python -m tools.make_sounds`. Needs SoX."""

import subprocess
from array import array
from collections.abc import Callable
from functools import partial
from random import Random

from game.resources import ASSETS
from game.ui.devices.limiter import RATE
from tools.sounds import arcade, hazards, results, table
from tools.sounds.instruments import RUN_NOTES, Signal, ease, scaled

FOLDER = ASSETS / "sounds"
_LEAD_IN = [0.0] * 128  # Vorbis smears a sharp attack backward, which would start with a click

# Each sound with its peak level. The peaks leave room for two or three sounds at once.
SOUNDS: dict[str, tuple[Callable[[Random], Signal], float]] = {
    **{
        f"{name}-{step + 1:02}": (partial(compose, note), 0.34 - 0.005 * step)
        for name, compose in (("play", table.play), ("arcade", arcade.score))
        for step, note in enumerate(RUN_NOTES)
    },
    **{
        f"spare-{step + 1:02}": (partial(table.spare, note), 0.22)
        for step, note in enumerate(RUN_NOTES[7:15])
    },
    "deal": (table.deal, 0.3),
    "draw": (table.draw, 0.28),
    "refuse": (table.refuse, 0.3),
    "undo": (table.undo, 0.2),
    "hint": (table.hint, 0.2),
    "click": (table.click, 0.16),
    "callout": (table.callout, 0.24),
    "drive": (table.drive, 0.3),
    "cup": (table.cup, 0.4),
    "water": (hazards.water, 0.26),
    "rough": (hazards.rough, 0.22),
    "up": (partial(hazards.gust, (7, 12, 16, 19)), 0.2),
    "down": (partial(hazards.gust, (19, 16, 12, 7)), 0.2),
    "hill": (hazards.hill, 0.22),
    "rake": (hazards.rake, 0.22),
    "sand": (hazards.sand, 0.2),
    "uncover": (hazards.uncover, 0.18),
    "over-par": (results.over_par, 0.26),
    "level-par": (results.level_par, 0.3),
    "under-par": (results.under_par, 0.34),
    "birdie": (results.birdie, 0.38),
    "best-possible": (results.best_possible, 0.42),
    "applause": (results.applause, 0.3),
    "shuffle": (results.shuffle, 0.2),
    "place-up": (results.place_up, 0.24),
    "place-down": (results.place_down, 0.2),
    "podium": (results.podium, 0.32),
    "trophy": (results.trophy, 0.45),
    "medal": (results.medal, 0.38),
    "unlock": (results.unlock, 0.28),
    "best": (results.personal_best, 0.32),
    "par": (results.par, 0.38),
    "perfect": (results.perfect, 0.45),
    "joker-earned": (arcade.joker_earned, 0.3),
    "joker-played": (arcade.joker_played, 0.32),
    "tick": (arcade.tick, 0.12),
    "drain": (arcade.drain, 0.24),
    "danger": (arcade.danger, 0.4),
    "game-over": (arcade.game_over, 0.4),
    "survived": (arcade.survived, 0.45),
}


def render(name: str) -> "array[int]":
    """The finished samples, which start and end at silence."""
    compose, peak = SOUNDS[name]
    signal = compose(Random(name))
    last = len(signal) - 1
    faded = [
        value * ease(index / 30) * ease((last - index) / (last * 0.14))
        for index, value in enumerate(signal)
    ]
    return array("h", (round(value * 32767) for value in _LEAD_IN + scaled(faded, peak)))


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    # -R makes the same samples give the same file.
    encode = f"sox -R -t s16 -r {RATE} -c 1 - -C 6 --comment=golf-solitaire".split()
    for name in SOUNDS:
        subprocess.run([*encode, FOLDER / f"{name}.ogg"], input=render(name).tobytes(), check=True)


if __name__ == "__main__":
    main()
