"""Each place's air: a bed of wind or water that loops, and calls that come now and then."""

import math
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from game.ui.devices.limiter import RATE
from tools.sounds.instruments import (
    Cue,
    Signal,
    band,
    bell,
    ease,
    hertz,
    looped,
    mix,
    ping,
    puff,
    swoop,
    times,
    with_rms,
)

Maker = Callable[[Random], Signal]
BED_SECONDS = 14
_LENGTH = BED_SECONDS * RATE


def _hiss(rng: Random, centre: float, sharpness: float) -> Signal:
    """Noise whose end runs into its start, because the filter has already been through the end."""
    noise = [rng.uniform(-1, 1) for _ in range(_LENGTH)]
    return band(band(noise[-RATE:] + noise, centre, sharpness), centre, sharpness)[RATE:]


def _swell(rng: Random, cycles: tuple[int, ...]) -> Signal:
    """Wanders between 0 and 1. Whole numbers of cycles bring it back to where it began."""
    waves = [(math.tau * each / _LENGTH, rng.uniform(0, math.tau)) for each in cycles]
    return [
        0.5 + sum(math.sin(speed * at + phase) for speed, phase in waves) / (2 * len(waves))
        for at in range(_LENGTH)
    ]


def wind(centre: float, rng: Random, cycles: tuple[int, ...] = (1, 2, 5)) -> Signal:
    """A gust is higher as well as louder."""
    parts = _swell(rng, cycles), _hiss(rng, centre, 1), _hiss(rng, centre * 1.9, 1.6)
    return [(0.4 + gust) * low + gust**2 * high for gust, low, high in zip(*parts, strict=True)]


def leaves(centre: float, rng: Random) -> Signal:
    parts = _swell(rng, (2, 3)), _swell(rng, (83, 131, 197, 251)), _hiss(rng, centre, 0.8)
    return [(0.2 + gust**2) * (0.3 + shake) * x for gust, shake, x in zip(*parts, strict=True)]


def surf(centre: float, rng: Random) -> Signal:
    """Two unequal waves. Each gathers, breaks, and draws back as foam."""
    waves: list[Cue] = []
    for start, gain in ((rng.uniform(0, 1), 1.0), (rng.uniform(6.5, 8), 0.75)):
        waves.append((start, gain, puff(rng, centre, 2.2, 1.3, 0.6)))
        waves.append((start + 1.7, gain * 0.4, puff(rng, centre * 4, 0.9, 1.4, 0.6)))
    return looped(BED_SECONDS, waves)


def lapping(rng: Random) -> Signal:
    laps: list[Cue] = []
    for lap in range(11):
        start, gain = (lap + rng.uniform(0, 0.6)) * BED_SECONDS / 11, rng.uniform(0.4, 1)
        laps.append((start, gain, puff(rng, rng.uniform(450, 800), 0.28, 0.2, 1.2)))
        laps += [(start + rng.uniform(0.2, 0.6), gain * 0.2, _bubble(rng, 4, 18)) for _ in range(3)]
    return looped(BED_SECONDS, laps)


def brook(rng: Random) -> Signal:
    starts = (rng.uniform(0, BED_SECONDS) for _ in range(1100))
    return looped(BED_SECONDS, ((at, rng.uniform(0.2, 1), _bubble(rng, 14, 36)) for at in starts))


def _bubble(rng: Random, lowest: float, highest: float) -> Signal:
    note = rng.uniform(lowest, highest)
    return swoop(note, note + 5, rng.uniform(0.02, 0.05))


def crickets(rng: Random) -> Signal:
    """Three, each at its own pace, and each with pauses."""
    chirps: list[Cue] = []
    for note, count, gain in ((45, 23, 1.0), (43, 17, 0.6), (48, 29, 0.35)):
        pulse, first = ping(hertz(note), 0.006, 0.007), rng.uniform(0, 1)
        for chirp in range(count):
            start, loudness = first + chirp * BED_SECONDS / count, gain * rng.uniform(0.6, 1)
            if rng.random() < 0.8:
                chirps += [(start + 0.034 * beat, loudness, pulse) for beat in range(3)]
    return looped(BED_SECONDS, chirps)


def _cry(notes: tuple[float, float, float], seconds: float, reedy: float = 0.06) -> Signal:
    """One syllable, which curves from the first note through the second to the third."""
    first, middle, last = notes
    phase, signal = 0.0, []
    for t in times(seconds):
        x = t / seconds
        note = first * (1 - x) * (1 - 2 * x) + middle * 4 * x * (1 - x) + last * x * (2 * x - 1)
        phase += math.tau * hertz(note) / RATE
        tone = math.sin(phase) + reedy * math.sin(2 * phase) + reedy**2 * math.sin(3 * phase)
        signal.append(ease(x / 0.25) * ease((1 - x) / 0.5) * tone)
    return signal


def songbird(home: float, rng: Random) -> Signal:
    """A few figures, each sung two to four times."""
    song: list[Cue] = []
    start = 0.0
    for _ in range(3):
        note, length = home + rng.choice((-3, 0, 2, 4)), rng.uniform(0.05, 0.13)
        syllable = _cry((note + rng.uniform(-4, 4), note, note + rng.uniform(-5, 3)), length)
        for _ in range(rng.randint(2, 4)):
            song.append((start, rng.uniform(0.5, 1), syllable))
            start += length + 0.045
        start += rng.uniform(0.03, 0.12)
    return mix(start, song)


def cuckoo(_: Random) -> Signal:
    high, low = _cry((18.4, 19, 18.7), 0.17), _cry((15.7, 16, 15.6), 0.28)
    return mix(1.8, [(0, 1, high), (0.3, 0.9, low), (1.1, 0.8, high), (1.4, 0.7, low)])


def woodpecker(rng: Random) -> Signal:
    knock = mix(0.06, [(0, 1, ping(hertz(19), 0.007)), (0, 0.5, puff(rng, 1300, 0.001, 0.004))])
    return mix(0.9, ((0.058 * tap - 0.0004 * tap**2, 1 - tap / 16, knock) for tap in range(14)))


def loon(_: Random) -> Signal:
    return mix(2, [(0, 0.7, _cry((12, 14, 14), 0.6, 0.2)), (0.42, 1, _cry((20, 21, 20), 1.4, 0.2))])


def gull(rng: Random) -> Signal:
    note, cries = rng.uniform(25, 29), rng.randint(3, 5)
    first = (0.0, 1.0, _cry((note - 4, note + 1, note - 4), 0.45, 0.5))
    rest = [
        (0.6 + 0.27 * cry, 0.8 * 0.8**cry, _cry((note - 2, note - cry / 3, note - 6), 0.19, 0.5))
        for cry in range(cries)
    ]
    return mix(2, [first, *rest])


def hawk(rng: Random) -> Signal:
    note = rng.uniform(35, 38)
    breath = puff(rng, hertz(note), 0.15, 0.2, 8)
    return mix(1.8, [(0, 1, _cry((note, note, note - 5), 1.1, 0.2)), (0, 0.4, breath)])


def far_bells(notes: tuple[int, ...], ring: float, rng: Random) -> Signal:
    """On cows, or on a buoy: they swing unevenly."""
    starts = [ring * (3 * strike + rng.uniform(0, 1.5)) for strike in range(4)]
    strikes = [(at, rng.uniform(0.4, 1), bell(rng.choice(notes), ring)) for at in starts]
    return mix(ring * 18, strikes)


def creak(rng: Random) -> Signal:
    """Wood that sticks and slips, faster and then slower."""
    slip = mix(0.05, [(0, 1, ping(520, 0.006)), (0, 0.5, ping(1170, 0.004))])
    slips: list[Cue] = []
    start = 0.0
    while start < 0.9:
        strain = math.sin(math.pi * start / 0.9)
        slips.append((start, (0.2 + strain) * rng.uniform(0.7, 1), slip))
        start += 0.045 - 0.028 * strain
    return mix(1, slips)


def owl(rng: Random) -> Signal:
    note = rng.choice((7, 9))
    hoot, short = _cry((note - 1, note, note - 1), 0.6), _cry((note - 1, note, note - 1), 0.13)
    return mix(2.3, [(0, 1, hoot), (1.15, 0.5, short), (1.4, 0.6, short), (1.58, 0.9, hoot)])


class Air(NamedTuple):
    layers: tuple[tuple[float, Maker], ...]  # each with its share of the loudness
    calls: tuple[Maker, Maker, Maker]

    def bed(self, rng: Random) -> Signal:
        return mix(BED_SECONDS, ((0, 1, with_rms(make(rng), gain)) for gain, make in self.layers))


_TIT, _BLACKBIRD, _ROBIN = (partial(songbird, home) for home in (43, 36, 40))
_COWBELLS, _BUOY = partial(far_bells, (16, 19, 21), 0.11), partial(far_bells, (7,), 0.2)
_SAILS = partial(wind, 300, cycles=(5, 5, 1))

# By the name of the place's view.
PLACES = {
    "1": Air(((1, partial(wind, 420)), (0.2, partial(leaves, 1500))), (cuckoo, woodpecker, _TIT)),
    "2": Air(((1, partial(leaves, 2100)), (0.8, partial(wind, 350))), (_BLACKBIRD, _TIT, _ROBIN)),
    "3": Air(((1, lapping), (0.45, partial(wind, 300))), (loon, _ROBIN, _BLACKBIRD)),
    "4": Air(((1, partial(surf, 520)), (0.4, partial(wind, 450))), (gull, gull, gull)),
    "5": Air(((1, partial(wind, 560)), (0.6, brook)), (_COWBELLS, _COWBELLS, _TIT)),
    "6": Air(((1, partial(wind, 260)), (0.15, partial(leaves, 3600))), (hawk, hawk, _BLACKBIRD)),
    "7": Air(((1, _SAILS), (0.55, partial(leaves, 1600))), (creak, _ROBIN, _ROBIN)),
    "8": Air(((1, partial(surf, 270)), (0.4, partial(wind, 330))), (gull, _BUOY, gull)),
    "9": Air(((1, partial(wind, 240)), (0.45, crickets)), (owl, owl, _BLACKBIRD)),
}
