"""Plays written music on plucked strings.

A bar is its chord and then its tune, a word for each half beat: `Am: E5 . C5 . A4 .`
A figure accompanies it, also a word for each half beat: digits are the chord's strings, from the
bass up. In both, a dot lets what was plucked ring on.
"""

import math
from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from game.ui.devices.limiter import RATE
from tools.sounds.instruments import Cue, Signal, hertz, mix, ping, puff

Voice = Callable[[int], Signal]

# The bass, a second bass note, and three voices that move by small steps from chord to chord.
CHORDS = {
    "C": "C3 G3 C4 E4 G4",
    "C/E": "E3 G3 C4 E4 G4",
    "C/G": "G2 G3 C4 E4 G4",
    "Dm": "D3 A3 D4 F4 A4",
    "Dm7": "D3 A3 C4 F4 A4",
    "Em": "E3 G3 B3 E4 G4",
    "F": "F2 F3 A3 C4 F4",
    "G": "G2 G3 B3 D4 G4",
    "G/B": "B2 G3 B3 D4 G4",
    "Gsus": "G2 G3 C4 D4 G4",
    "Am": "A2 E3 A3 C4 E4",
    "Am7": "A2 E3 G3 C4 E4",
}
_SCALE = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_DAMPING = 0.3  # seconds in which a stopped string falls silent
_ROLL = 0.016  # seconds between the strings of a chord


class Part(NamedTuple):
    """One accompanying player. A `held` of 0 lets each string ring to the end of the bar."""

    voice: Voice
    gain: float
    figure: str
    held: float = 0


class Section(NamedTuple):
    bars: str  # separated by |
    lead: Voice
    parts: tuple[Part, ...]
    gain: float = 1


class Piece(NamedTuple):
    tempo: int  # beats a minute
    beats: int  # in a bar
    sections: tuple[Section, ...]
    swing: float = 0  # how late each off-beat comes, in half beats

    @property
    def seconds(self) -> float:
        return len(list(self.bars())) * self.beats * 60 / self.tempo

    def bars(self) -> Iterator[tuple[Section, list[int], str]]:
        """Each with its section, the strings of its chord, and its tune."""
        for section in self.sections:
            for bar in section.bars.split("|"):
                chord, tune = bar.split(":")
                yield section, [pitch(name) for name in CHORDS[chord.strip()].split()], tune


def pitch(name: str) -> int:
    """Only the notes of C major have names."""
    return _SCALE[name[0]] + 12 * (int(name[1]) - 4)


def perform(piece: Piece, rng: Random) -> Iterator[Cue]:
    """No two notes are quite as loud or as punctual as each other."""
    slots, step = 2 * piece.beats, 30 / piece.tempo

    def words(line: str) -> list[tuple[int, str]]:
        written = line.split()
        if written and len(written) != slots:
            raise ValueError(f"“{line.strip()}” does not fill a bar of {slots} half beats")
        return [(slot, word) for slot, word in enumerate(written) if word != "."]

    def pluck(bar: int, slot: int, gain: float, sound: Signal, held: float, late: float = 0) -> Cue:
        start = (bar * slots + slot + piece.swing * (slot % 2)) * step + late
        stress = 1 if slot == 0 else 0.78 if slot % 2 else 0.88
        loudness = gain * stress * rng.uniform(0.88, 1)
        return start + rng.uniform(0.004, 0.014), loudness, _stopped(sound, held * step)

    for bar, (section, strings, tune) in enumerate(piece.bars()):
        notes = words(tune)
        ends = [slot for slot, _ in notes[1:]] + [slots]
        for (slot, name), end in zip(notes, ends, strict=False):
            yield pluck(bar, slot, section.gain, section.lead(pitch(name)), end - slot)
        for part in section.parts:
            for slot, digits in words(part.figure):
                gain, held = section.gain * part.gain, part.held or slots - slot
                for order, digit in enumerate(digits):
                    sound = part.voice(strings[int(digit)])
                    yield pluck(bar, slot, gain, sound, held, order * _ROLL)


def _stopped(sound: Signal, held: float) -> Signal:
    start, length = round(held * RATE), round(_DAMPING * RATE)
    dying = sound[start : start + length]
    return sound[:start] + [value * (1 - at / length) ** 3 for at, value in enumerate(dying)]


def _string(note: int, ring: float, dullness: float, attack: float) -> Signal:
    """Plucked a fifth of the way along. Its overtones die first, and high notes ring less long."""
    base = hertz(note)
    decay = ring * (262 / base) ** 0.35
    modes = [
        (
            0.0,
            abs(math.sin(n * math.pi * 0.21)) / n**dullness,
            ping(base * n, decay / n**0.8, attack),
        )
        for n in range(1, 10)
        if base * n < 4200
    ]
    return mix(decay * 8, [(start, gain / modes[0][1], mode) for start, gain, mode in modes])


@cache
def harp(note: int) -> Signal:
    return _string(note, 0.85, 2.1, 0.007)


@cache
def guitar(note: int) -> Signal:
    return _string(note, 0.6, 1.6, 0.005)


@cache
def ukulele(note: int) -> Signal:
    return _string(note, 0.2, 1.45, 0.004)


@cache
def kalimba(note: int) -> Signal:
    """A tine: nearly pure, with a slow beat and a brief ring high above it."""
    base = hertz(note)
    modes = ((1, 0.85, 0.55), (1.003, 0.2, 0.6), (2, 0.12, 0.25), (3, 0.05, 0.1), (6, 0.03, 0.03))
    return mix(4.8, ((0, gain, ping(base * n, decay, 0.005)) for n, gain, decay in modes))


@cache
def shaker(note: int) -> Signal:
    """It has no pitch: each string of the chord is another shake."""
    return puff(Random(note), 4000, 0.012, 0.018, 1.2)
