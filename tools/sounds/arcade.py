"""Arcade: the same key as the quiet round, on brighter instruments."""

from functools import partial
from random import Random

from tools.sounds.instruments import (
    Signal,
    airy,
    arpeggio,
    bell,
    chip,
    drum,
    fanfare,
    horn,
    mix,
    swoop,
    tap,
)


def score(note: int, rng: Random) -> Signal:
    """A card scores: a coin's two notes."""
    return mix(0.3, [(0, 0.5, tap(rng)), (0, 0.6, chip(note - 5, 0.015)), (0.04, 1, chip(note))])


def joker_earned(_: Random) -> Signal:
    run = arpeggio(partial(chip, decay=0.04), (12, 16, 19, 24, 19, 24), 0.05)
    return airy(mix(0.8, [*run, (0.3, 1, bell(28, 0.12))]))


def joker_played(rng: Random) -> Signal:
    """A slide whistle, and the bells on a cap."""
    bells = [(0.16 + 0.05 * i, 0.5, bell(n, 0.04)) for i, n in enumerate((31, 28, 33, 31))]
    return airy(mix(0.6, [(0, 1, swoop(7, 28, 0.24)), (0.16, 0.7, tap(rng)), *bells]))


def tick(_: Random) -> Signal:
    return mix(0.05, [(0, 1, chip(24, 0.007))])


def drain(rng: Random) -> Signal:
    return mix(0.16, [(0, 1, swoop(7, -5, 0.15)), (0, 0.4, tap(rng))])


def danger(rng: Random) -> Signal:
    """Two heartbeats."""
    beats = ((0, 1), (0.16, 0.7), (0.52, 1), (0.68, 0.7))
    return mix(1.0, [(start, gain, drum(rng, 0.04)) for start, gain in beats])


def game_over(rng: Random) -> Signal:
    """Down to A minor."""
    fall = arpeggio(partial(chip, decay=0.1), (16, 12, 11, 4), 0.19)
    chord = [(0.8, 0.6, horn(note, 0.45)) for note in (-3, 0, 4, -15)]
    return airy(mix(1.7, [*fall, *chord, (0.8, 1.2, drum(rng))]))


def survived(rng: Random) -> Signal:
    climb = arpeggio(chip, (0, 4, 7, 12, 5, 9, 12, 17, 7, 11, 14, 19), 0.07)
    brass = fanfare(1.3, [(0, 0.07, (12, 7, 4)), (0.15, 0.7, (19, 16, 12, 0, -12))])
    sparkle = arpeggio(partial(chip, decay=0.04), (24, 28, 24, 31), 0.09, 1.1)
    return airy(mix(2.1, [*climb, (0.86, 1, brass), (1.01, 1.2, drum(rng)), *sparkle]))
