"""Signals, and the instruments that every sound is played on.

Notes are semitones above middle C. Everything is in C major, so sounds that overlap agree.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from random import Random

from game.ui.devices.limiter import RATE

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


def looped(seconds: float, cues: Iterable[Cue]) -> Signal:
    """Like `mix`, but what rings past the end is heard at the start."""
    total = [0.0] * round(seconds * RATE)
    for start, gain, signal in cues:
        for index, value in enumerate(signal, round(start * RATE)):
            total[index % len(total)] += gain * value
    return total


def rms(signal: Sequence[float]) -> float:
    return math.hypot(*signal) / math.sqrt(len(signal))


def with_rms(signal: Signal, level: float) -> Signal:
    gain = level / rms(signal)
    return [value * gain for value in signal]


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


def fanfare(seconds: float, chords: list[tuple[float, float, tuple[int, ...]]]) -> Signal:
    """Chords as (start, length, notes). The first note is the tune, and a bell doubles it."""
    cues: list[Cue] = []
    for start, held, (tune, *harmony) in chords:
        cues += [(start, 1, horn(tune, held)), (start, 0.35, bell(tune + 12, 0.1))]
        cues += [(start + 0.006, 0.45, horn(note, held)) for note in harmony]
    return mix(seconds, cues)


def chip(note: float, decay: float = 0.06) -> Signal:
    """An arcade cabinet's square wave, with its harshest overtones left out."""
    pitch = hertz(note)
    odd = [n for n in (1, 3, 5) if pitch * n < 5000]
    return mix(decay * 8, ((0, 1 / n, ping(pitch * n, decay / n**0.3)) for n in odd))


def swoop(start: float, end: float, seconds: float) -> Signal:
    """A whistle that slides from one note to another as it dies away."""
    phase, signal = 0.0, []
    for t in times(seconds):
        share = t / seconds
        phase += math.tau * hertz(start + (end - start) * share) / RATE
        signal.append(ease(t / 0.008) * (1 - share) ** 1.5 * math.sin(phase))
    return signal


def drum(rng: Random, decay: float = 0.09) -> Signal:
    """The upper modes let a laptop's speakers carry it."""
    modes = ((1, 98, 1), (0.6, 196, 0.6), (0.3, 311, 0.35))
    skin = [(0.0, gain, ping(pitch, decay * life, 0.003)) for gain, pitch, life in modes]
    return mix(decay * 8, [*skin, (0, 0.4, puff(rng, 500, 0.002, 0.012))])


def arpeggio(
    voice: Callable[[float], Signal], notes: Iterable[int], step: float, start: float = 0
) -> list[Cue]:
    return [(start + step * index, 1, voice(note)) for index, note in enumerate(notes)]
