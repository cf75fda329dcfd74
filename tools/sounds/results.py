"""The end of a hole or a round, and its prizes."""

from functools import partial
from random import Random

from tools.sounds.instruments import (
    Cue,
    Signal,
    airy,
    arpeggio,
    bell,
    drum,
    fanfare,
    hertz,
    horn,
    mallet,
    mix,
    ping,
    puff,
    swoop,
    tap,
)


def over_par(_: Random) -> Signal:
    """Steps down to the home chord: an ending, not a failure."""
    tune = ((0, 0.8, 7), (0.16, 0.75, 4), (0.34, 0.8, 0), (0.36, 0.4, -5), (0.38, 0.3, 4))
    return airy(mix(1.0, ((start, gain, mallet(note, 0.16)) for start, gain, note in tune)))


def level_par(_: Random) -> Signal:
    """A nod: one step up to the home chord."""
    chord = [(0.15 + 0.012 * i, 0.7, mallet(note, 0.16)) for i, note in enumerate((4, 7, 12))]
    return airy(mix(0.9, [(0, 0.8, mallet(7)), *chord]))


def under_par(_: Random) -> Signal:
    chord = [(0.27, 0.5, horn(note, 0.22)) for note in (12, 7, 4)]
    return airy(mix(1.1, [*arpeggio(mallet, (4, 7, 9), 0.09), *chord, (0.27, 0.7, bell(24))]))


def birdie(_: Random) -> Signal:
    """A bird's call, answered by the brass."""
    chirps = [(start, 0.55, swoop(31, 38, 0.07)) for start in (0, 0.1, 0.2, 0.92, 1.02)]
    brass = fanfare(1.3, [(0, 0.06, (7, 4)), (0.12, 0.06, (9, 5)), (0.26, 0.45, (12, 7, 4, -12))])
    return airy(mix(1.5, [*chirps, (0.26, 1, brass)]))


def best_possible(rng: Random) -> Signal:
    """A harp's sweep up to a wide, ringing chord."""
    sweep = arpeggio(partial(bell, decay=0.09), (0, 4, 7, 12, 14, 16, 19, 24), 0.05)
    brass = fanfare(1.5, [(0, 0.14, (14, 11, 7, -5)), (0.24, 0.7, (19, 16, 12, 7, -12))])
    glitter = [(0.8 + 0.1 * i, 0.5, bell(n, 0.11)) for i, n in enumerate((24, 28, 31, 28))]
    return airy(mix(1.9, [*sweep, (0.4, 1, brass), (0.64, 0.9, drum(rng)), *glitter]))


def shuffle(rng: Random) -> Signal:
    """Name boards slide and knock into their slots."""
    knocks = [(0.14 + 0.07 * i, 0.8, mallet(n, 0.014)) for i, n in enumerate((7, 4, 9, 5))]
    return mix(0.5, [(0, 0.4, puff(rng, 1100, 0.12, 0.05)), *knocks])


def place_up(rng: Random) -> Signal:
    return mix(0.7, [(0, 0.7, shuffle(rng)), *arpeggio(mallet, (12, 19), 0.1, 0.24)])


def place_down(rng: Random) -> Signal:
    return mix(0.7, [(0, 0.7, shuffle(rng)), *arpeggio(mallet, (7, 4), 0.12, 0.24)])


def podium(rng: Random) -> Signal:
    """A short drum roll as a step rises, and the knock as it stops."""
    roll = [(0.035 * i, 0.15 + 0.035 * i, puff(rng, 900, 0.002, 0.014)) for i in range(10)]
    return airy(mix(0.8, [*roll, (0.37, 1, drum(rng, 0.06)), (0.37, 0.5, mallet(7))]))


def trophy(rng: Random) -> Signal:
    """Something heavy lands and rings, and then the brass."""
    ring = [(0.0, 0.3, bell(note, 0.2)) for note in (12, 19, 28)]
    call = [(0, 0.07, (7, 4)), (0.13, 0.07, (12, 7)), (0.26, 0.65, (16, 12, 7, 0, -12))]
    bounce = (0.22, 0.6, drum(rng, 0.04))
    return airy(mix(1.7, [(0, 2, drum(rng)), *ring, bounce, (0.34, 1, fanfare(1.3, call))]))


def medal(rng: Random) -> Signal:
    clink = [(start, gain, bell(31, 0.05)) for start, gain in ((0, 0.7), (0.22, 0.3))]
    tune = arpeggio(bell, (12, 16, 19, 24), 0.09, 0.3)
    return airy(mix(1.2, [(0, 1.4, drum(rng, 0.05)), *clink, *tune]))


def unlock(rng: Random) -> Signal:
    """A latch, and a shimmer."""
    latch = [(0.0, 0.7, tap(rng)), (0.07, 1.0, tap(rng))]
    return airy(
        mix(1.0, [*latch, *arpeggio(partial(bell, decay=0.1), (19, 21, 24, 28), 0.06, 0.16)])
    )


def personal_best(_: Random) -> Signal:
    chord = [(0.33, 0.5, horn(note, 0.25)) for note in (16, 12, 7)]
    return airy(mix(1.1, [*arpeggio(bell, (12, 19, 16, 24), 0.11), *chord]))


def applause(rng: Random) -> Signal:
    """A small gallery. Each person has a pace and a tone, and stops in their own time."""
    claps: list[Cue] = []
    for _ in range(14):
        tone, pace, nearness = rng.uniform(800, 2100), rng.uniform(0.2, 0.3), rng.uniform(0.35, 1)
        start, stop = rng.uniform(0, 0.3), rng.uniform(1.1, 1.9)
        while start < stop:
            gain = nearness * rng.uniform(0.7, 1) * min(1, 0.5 + start * 2, (2.1 - start) / 1.1)
            claps.append((start, gain, puff(rng, tone * rng.uniform(0.9, 1.1), 0.0008, 0.009, 1.1)))
            start += pace * rng.uniform(0.9, 1.1)
    return airy(mix(2.0, claps))


def perfect(_: Random) -> Signal:
    call = [(0.11 * step, 0.05, (7, 4)) for step in range(3)]
    climb = [
        (0.33, 0.24, (12, 7, 4, -12)),
        (0.66, 0.12, (12, 9, 5, -7)),
        (0.88, 0.12, (14, 11, 7, -5)),
        (1.1, 0.85, (16, 12, 7, 0, -12)),
    ]
    glitter = [
        (1.16 + 0.08 * i, 0.4, bell(n, 0.12)) for i, n in enumerate((12, 16, 19, 24, 19, 24, 28))
    ]
    boom = ping(hertz(-17), 0.12, 0.004)
    brass = fanfare(2.4, [*call, *climb])
    return airy(mix(2.4, [(0, 1, brass), *glitter, (0.33, 0.7, boom), (1.1, 0.9, boom)]))
