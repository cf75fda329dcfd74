"""Synthesise the sound effects into assets/sounds/: `python -m tools.make_sounds`."""

import math
import wave
from array import array
from collections.abc import Callable, Iterable
from functools import partial
from random import Random

from game.resources import ASSETS

FOLDER = ASSETS / "sounds"
RATE = 44_100
# Notes are semitones above middle C. Everything is in C major, so sounds that overlap agree.
RUN_NOTES = (0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21, 23, 24, 26)

Signal = list[float]
# Start in seconds, gain, sound.
Cue = tuple[float, float, Signal]


def hertz(note: float) -> float:
    return 261.63 * math.pow(2, note / 12)


def times(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def mix(seconds: float, cues: Iterable[Cue]) -> Signal:
    total = [0.0] * round(seconds * RATE)
    for start, gain, signal in cues:
        for index, value in zip(range(round(start * RATE), len(total)), signal, strict=False):
            total[index] += gain * value
    return total


def scaled(signal: Signal, peak: float) -> Signal:
    gain = peak / max(map(abs, signal))
    return [value * gain for value in signal]


def ease(share: float) -> float:
    return 1.0 if share >= 1 else math.sin(share * math.pi / 2) ** 2


def band(signal: Signal, centre: float, sharpness: float) -> Signal:
    """A two-pole band-pass filter."""
    angle = math.tau * centre / RATE
    width = math.sin(angle) / (2 * sharpness)
    feedback = 2 * math.cos(angle)
    in1 = in2 = out1 = out2 = 0.0
    passed = []
    for value in signal:
        out = (width * (value - in2) + feedback * out1 - (1 - width) * out2) / (1 + width)
        in1, in2, out1, out2 = value, in1, out, out1
        passed.append(out)
    return passed


def ping(frequency: float, decay: float, attack: float = 0.002) -> Signal:
    """One ringing mode of a struck object."""
    return [
        ease(t / attack) * math.exp(-t / decay) * math.sin(math.tau * frequency * t)
        for t in times(decay * 8)
    ]


def puff(rng: Random, centre: float, attack: float, decay: float, sharpness: float = 0.8) -> Signal:
    """A burst of noise. Filtering it twice takes off the hiss."""
    noise = [
        rng.uniform(-1, 1) * ease(t / attack) * math.exp(-max(0, t - attack) / decay)
        for t in times(attack + decay * 8)
    ]
    return scaled(band(band(noise, centre, sharpness), centre, sharpness), 1)


def mallet(note: float, decay: float = 0.085) -> Signal:
    """A marimba bar. Higher bars get weaker overtones, so the top of a run is not shrill."""
    pitch = hertz(note)
    shine = min(1, 300 / pitch)
    modes = ((1, 1, 1), (2, 0.3 * shine, 0.6), (4, 0.4 * shine**1.5, 0.3))
    return mix(decay * 8, ((0, gain, ping(pitch * n, decay * life)) for n, gain, life in modes))


def bell(note: float, decay: float = 0.16) -> Signal:
    pitch = hertz(note)
    modes = ((1, 1, 1), (1.004, 0.3, 1), (2, 0.16, 0.5), (3, 0.04, 0.3))
    return mix(decay * 8, ((0, gain, ping(pitch * n, decay * life)) for n, gain, life in modes))


def horn(note: float, held: float) -> Signal:
    """Mellow brass: the overtones swell and die with the breath."""
    pitch = hertz(note)
    signal = []
    for t in times(held + 0.4):
        breath = ease(t / 0.028) * (0.75 + 0.25 * math.exp(-t / 0.1))
        breath *= math.exp(-max(0, t - held) / 0.05)
        phase = math.tau * pitch * t + pitch * 0.0006 * ease(t / 0.5) * math.sin(math.tau * 5.4 * t)
        signal.append(
            breath * sum((0.56 * breath) ** n * math.sin((n + 1) * phase) for n in range(6))
        )
    return signal


def tap(rng: Random) -> Signal:
    """A card landing on cards."""
    return mix(0.1, [(0, 1, puff(rng, 1900, 0.001, 0.006)), (0, 0.7, puff(rng, 320, 0.002, 0.011))])


def airy(signal: Signal) -> Signal:
    """Add a few faint, dull echoes, so that a tune has space around it."""
    dull = band(signal, 700, 0.5)
    delays = (0.031, 0.047, 0.071, 0.103, 0.139, 0.191, 0.241)
    echoes = ((delay, 0.16 * math.exp(-delay / 0.16), dull) for delay in delays)
    return mix(len(signal) / RATE, [(0, 1, signal), *echoes])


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


def hole_end(_: Random) -> Signal:
    """Steps down to the home chord: an ending, not a failure."""
    tune = ((0, 0.8, 7), (0.16, 0.75, 4), (0.34, 0.8, 0), (0.36, 0.4, -5), (0.38, 0.3, 4))
    return airy(mix(1.0, ((start, gain, mallet(note, 0.16)) for start, gain, note in tune)))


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


def fanfare(seconds: float, chords: list[tuple[float, float, tuple[int, ...]]]) -> Signal:
    """Chords as (start, length, notes). The first note is the tune, and a bell doubles it."""
    cues: list[Cue] = []
    for start, held, (tune, *harmony) in chords:
        cues += [(start, 1, horn(tune, held)), (start, 0.35, bell(tune + 12, 0.1))]
        cues += [(start + 0.006, 0.45, horn(note, held)) for note in harmony]
    return mix(seconds, cues)


def par(_: Random) -> Signal:
    rise = [(0.12 * step, 0.07, (note,)) for step, note in enumerate((0, 4, 7))]
    return airy(fanfare(1.4, [*rise, (0.36, 0.1, (9, 5, 0)), (0.56, 0.5, (12, 7, 4, -12))]))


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
    drum = ping(hertz(-17), 0.12, 0.004)
    brass = fanfare(2.4, [*call, *climb])
    return airy(mix(2.4, [(0, 1, brass), *glitter, (0.33, 0.7, drum), (1.1, 0.9, drum)]))


# Each sound with its peak level. The peaks leave room for two or three sounds at once.
SOUNDS: dict[str, tuple[Callable[[Random], Signal], float]] = {
    **{
        f"play-{step + 1:02}": (partial(play, note), 0.36 - 0.006 * step)
        for step, note in enumerate(RUN_NOTES)
    },
    "deal": (deal, 0.3),
    "draw": (draw, 0.28),
    "refuse": (refuse, 0.3),
    "undo": (undo, 0.2),
    "hint": (hint, 0.2),
    "click": (click, 0.16),
    "callout": (callout, 0.28),
    "hole-end": (hole_end, 0.28),
    "cup": (cup, 0.4),
    "applause": (applause, 0.34),
    "par": (par, 0.38),
    "perfect": (perfect, 0.45),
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
    return array("h", (round(value * 32767) for value in scaled(faded, peak)))


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name in SOUNDS:
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(render(name))


if __name__ == "__main__":
    main()
