"""Keeps the mix from clipping. SDL_mixer only adds its voices up and cuts off what is too loud."""

from collections.abc import Sequence
from itertools import accumulate

RATE = 22_050
BLOCK = 512  # samples that the device takes at a time
_CEILING = 0.98  # of full scale
_LATENCY = 0.1  # a sound may start this long after it is asked for


def peaks_to_come(samples: Sequence[int]) -> list[int]:
    """For each block of a sound, the loudest sample from there to the end."""
    blocks = [samples[start : start + BLOCK] for start in range(0, len(samples), BLOCK)]
    peaks = [max(max(block), -min(block)) for block in reversed(blocks)]
    return list(accumulate(peaks, max))[::-1]


class Limiter:
    def __init__(self) -> None:
        self._sounding: list[tuple[float, list[int]]] = []

    def admit(self, peaks: list[int], loudness: float, now: float, taken: float = 0) -> float:
        """The volume, up to `loudness`, at which this and what still sounds cannot clip.

        `taken` is the share of full scale that is kept for the music.
        """
        ages = (
            (sound, int((now - sound[0] - _LATENCY) * RATE / BLOCK)) for sound in self._sounding
        )
        playing = [(sound, max(0, block)) for sound, block in ages if block < len(sound[1])]
        self._sounding = [*(sound for sound, _ in playing), (now, peaks)]
        worst = peaks[0] + sum(sound[1][block] for sound, block in playing)
        return min(loudness, (_CEILING - taken) * 32768 / worst)
