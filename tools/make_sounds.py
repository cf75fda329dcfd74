"""Synthesise the effects, the music and the air: `python -m tools.make_sounds`. Needs SoX."""

import subprocess
from array import array
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from game.resources import ASSETS
from game.ui.devices.background import AIR, MUSIC
from game.ui.devices.limiter import RATE
from tools.sounds import arcade, hazards, pieces, results, table
from tools.sounds.air import PLACES
from tools.sounds.instruments import RUN_NOTES, Signal, ease, looped, rms, scaled, with_rms
from tools.sounds.score import perform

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
    "perfect": (results.perfect, 0.45),
    "joker-earned": (arcade.joker_earned, 0.3),
    "joker-played": (arcade.joker_played, 0.32),
    "tick": (arcade.tick, 0.12),
    "drain": (arcade.drain, 0.24),
    "danger": (arcade.danger, 0.4),
    "game-over": (arcade.game_over, 0.4),
    "survived": (arcade.survived, 0.45),
}


# Each piece with its mean level, in decibels below full scale.
PIECES = {"menu": (pieces.MENU, -26), "play": (pieces.PLAY, -29), "arcade": (pieces.ARCADE, -27)}
_BED_LEVEL, _CALL_PEAK = -41, 0.032
_ROOM_SECONDS = 1.5  # for the reverberation to die away


def render(name: str) -> "array[int]":
    compose, peak = SOUNDS[name]
    return _one_shot(compose(Random(name)), peak)


def render_piece(name: str) -> "array[int]":
    piece, level = PIECES[name]
    dry = looped(piece.seconds, perform(piece, Random(name)))
    return _loop(looped(piece.seconds, [(0, 1, _in_a_room(dry))]), level)


def _one_shot(signal: Signal, peak: float) -> "array[int]":
    """The finished samples, which start and end at silence."""
    last = len(signal) - 1
    faded = [
        value * ease(index / 30) * ease((last - index) / (last * 0.14))
        for index, value in enumerate(signal)
    ]
    return _samples(_LEAD_IN + scaled(faded, peak))


def _loop(signal: Signal, level: float) -> "array[int]":
    """Vorbis codes a file's two ends apart, so the loop is cut where it is quietest nearby."""
    cut = min(range(-RATE // 2, -64, 8), key=lambda at: rms(signal[at - 64 : at + 64]))
    return _samples(with_rms(signal[cut:] + signal[:cut], 10 ** (level / 20)))


def _samples(signal: Signal) -> "array[int]":
    return array("h", (round(value * 32767) for value in signal))


def _in_a_room(signal: Signal) -> Signal:
    raw = f"-t f32 -r {RATE} -c 1 -"
    command = f"sox -R {raw} {raw} pad 0 {_ROOM_SECONDS} reverb 55 70 80 0 18 -3".split()
    dry = array("f", scaled(signal, 0.25)).tobytes()
    return list(array("f", subprocess.check_output(command, input=dry)))


def _write(file: Path, samples: "array[int]", quality: int) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    # -R makes the same samples give the same file.
    encode = f"sox -R -t s16 -r {RATE} -c 1 - -C {quality} --comment=golf-solitaire".split()
    subprocess.run([*encode, file], input=samples.tobytes(), check=True)


def make_effects() -> None:
    for name in SOUNDS:
        _write(FOLDER / f"{name}.ogg", render(name), 6)


def make_music() -> None:
    for name in PIECES:
        _write(MUSIC / f"{name}.ogg", render_piece(name), 4)


def make_air() -> None:
    for place, air in PLACES.items():
        rng = Random(place)
        _write(AIR / f"{place}.ogg", _loop(air.bed(rng), _BED_LEVEL), 1)
        for number, call in enumerate(air.calls, 1):
            _write(AIR / f"{place}-{number}.ogg", _one_shot(_in_a_room(call(rng)), _CALL_PEAK), 1)


if __name__ == "__main__":
    make_effects()
    make_music()
    make_air()
