"""The cards and the ball."""

import math
from random import Random

from tools.sounds.instruments import (
    Cue,
    Signal,
    airy,
    bell,
    ease,
    hertz,
    mallet,
    mix,
    ping,
    puff,
    tap,
    times,
)


def play(note: int, rng: Random) -> Signal:
    return mix(0.36, [(0, 0.5, tap(rng)), (0.003, 1, mallet(note))])


def deal(rng: Random) -> Signal:
    """A riffle that gathers speed, then the pack squared up."""
    flicks = [
        (
            0.56 * (card / 22) ** 0.85 + rng.uniform(0, 0.004),
            (0.45 + 0.55 * math.sin(math.pi * card / 22)) * rng.uniform(0.75, 1),
            puff(rng, 1500 + 45 * card, 0.001, 0.005),
        )
        for card in range(22)
    ]
    return mix(0.7, [*flicks, (0, 0.14, puff(rng, 900, 0.25, 0.1)), (0.6, 0.8, tap(rng))])


def draw(rng: Random) -> Signal:
    return mix(0.19, [(0, 0.5, puff(rng, 2100, 0.05, 0.016)), (0.085, 1, tap(rng))])


def refuse(rng: Random) -> Signal:
    """Two dull knocks, the second lower."""
    thud = puff(rng, 420, 0.002, 0.008)
    knocks = [(0, 1, mallet(-3, 0.028)), (0.1, 1, mallet(-7, 0.036))]
    return mix(0.27, [*knocks, (0, 0.4, thud), (0.1, 0.3, thud)])


def undo(rng: Random) -> Signal:
    """A card sliding back, over a falling note."""
    slide = [
        ease(t / 0.03) * math.exp(-t / 0.05) * math.sin(math.tau * (590 * t - 700 * t * t))
        for t in times(0.22)
    ]
    return mix(0.22, [(0, 0.4, puff(rng, 1400, 0.08, 0.014)), (0, 1, slide)])


def hint(_: Random) -> Signal:
    return airy(mix(0.5, [(0, 0.8, bell(16, 0.08)), (0.09, 1, bell(21, 0.1))]))


def click(rng: Random) -> Signal:
    return mix(
        0.05, [(0, 1, ping(hertz(19), 0.006, 0.001)), (0, 0.4, puff(rng, 2000, 0.001, 0.002))]
    )


def callout(_: Random) -> Signal:
    sweep = [(0.055 * step, 0.7, bell(note, 0.07)) for step, note in enumerate((7, 12, 16, 19))]
    return airy(mix(0.7, [*sweep, (0.22, 1, bell(24, 0.12)), (0.22, 0.5, mallet(12, 0.12))]))


def cup(rng: Random) -> Signal:
    """The ball clips the rim, drops, and bounces ever faster in the hollow liner."""
    cues: list[Cue] = [(0, 0.35, puff(rng, 1300, 0.001, 0.006, 2))]
    start, gap, gain = 0.11, 0.125, 1.0
    for _ in range(9):
        bend = rng.uniform(0.96, 1.04)
        cues += [
            (start, gain * 0.8, ping(470, 0.028, 0.001)),
            (start, gain * 0.7, ping(1130 * bend, 0.014, 0.001)),
            (start, gain * 0.35, ping(2080 * bend, 0.008, 0.001)),
            (start, gain * 0.4, puff(rng, 2400, 0.0006, 0.003)),
        ]
        start, gap, gain = start + gap, gap * 0.76, gain * 0.74
    return airy(mix(0.75, cues))


def drive(rng: Random) -> Signal:
    """A club's swish, the crack of the strike, and the ball going away."""
    strike = [(0.1, 1, puff(rng, 2600, 0.0008, 0.005)), (0.1, 0.6, ping(1480, 0.018, 0.001))]
    flight = (0.12, 0.16, puff(rng, 1500, 0.04, 0.09, 2))
    return airy(mix(0.55, [(0, 0.4, puff(rng, 800, 0.09, 0.01)), *strike, flight]))


def spare(note: int, rng: Random) -> Signal:
    """A spare card turns over and takes a stroke off."""
    return mix(0.3, [(0, 0.6, tap(rng)), (0.01, 1, bell(note, 0.05))])
