"""The hazards. Each sounds beneath the note of the run, so it is more noise than tune."""

from random import Random

from tools.sounds.instruments import (
    Cue,
    Signal,
    airy,
    band,
    hertz,
    mallet,
    mix,
    puff,
    swoop,
    tap,
    times,
)


def water(rng: Random) -> Signal:
    """A plop, the splash, and drops falling back."""
    drops = [
        (0.16 + 0.07 * index + rng.uniform(0, 0.03), 0.4 * 0.8**index, swoop(note, note + 7, 0.05))
        for index, note in enumerate((19, 24, 21, 28, 24))
    ]
    return mix(0.6, [(0, 1, swoop(0, 14, 0.11)), (0.04, 0.7, puff(rng, 1700, 0.02, 0.07)), *drops])


def rough(rng: Random) -> Signal:
    """A push mower: the reel whirs up and runs down."""
    cues: list[Cue] = []
    for snip in range(16):
        share = snip / 16
        start = 0.4 * share + 0.12 * share**3
        cues.append(
            (start, min(1, 0.4 + 3 * share) * (1 - share), puff(rng, 2300, 0.004, 0.008, 1.5))
        )
    return mix(0.6, [*cues, (0, 0.35, puff(rng, 450, 0.12, 0.09))])


def gust(notes: tuple[int, ...], rng: Random) -> Signal:
    """Wind that whistles through the notes in turn."""
    breaths = [
        (0.06 * index, 1.0, puff(rng, hertz(note), 0.08, 0.05, 6))
        for index, note in enumerate(notes)
    ]
    return airy(mix(0.6, [*breaths, (0, 0.4, puff(rng, 900, 0.16, 0.08))]))


def hill(rng: Random) -> Signal:
    """A ball rumbles up the slope, and hops over the top."""
    bumps = [
        (0.3 * (bump / 9) ** 1.3, 0.5, puff(rng, 260 + 45 * bump, 0.004, 0.014, 2))
        for bump in range(9)
    ]
    return mix(0.55, [*bumps, (0, 0.5, swoop(-5, 7, 0.36)), (0.32, 0.8, mallet(12, 0.04))])


def rake(rng: Random) -> Signal:
    """Two strokes, each with the chatter of the teeth."""
    teeth = [
        (start + 0.014 * tooth, 0.5, puff(rng, 2900, 0.001, 0.003, 3))
        for start in (0.02, 0.27)
        for tooth in range(10)
    ]
    strokes = [(start, 1.0, puff(rng, 1300, 0.09, 0.035)) for start in (0, 0.25)]
    return mix(0.55, [*strokes, *teeth])


def sand(rng: Random) -> Signal:
    """Grains that pour away."""
    grains = [
        rng.uniform(-1, 1) * min(1, t / 0.08) * (1 - t / 0.6) * (1 if rng.random() < 0.03 else 0.2)
        for t in times(0.6)
    ]
    return band(band(grains, 3000, 0.9), 2600, 0.9)


def uncover(rng: Random) -> Signal:
    """One card slides off another."""
    return mix(
        0.3,
        [(0, 0.8, puff(rng, 1100, 0.07, 0.02)), (0.1, 0.6, tap(rng)), (0.1, 0.5, mallet(19, 0.03))],
    )
