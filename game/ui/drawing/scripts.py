"""Splits a line into runs of one script, as SDL_ttf shapes only one script and way at a time."""

import unicodedata
from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

# A letter's name in Unicode begins with its script. The script's ISO 15924 code is the first four
# letters of that, except for these. Any others are of scripts that need no shaping.
_CODES = {
    "ADLAM": "Adlm",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "NKO": "Nkoo",
    "ORIYA": "Orya",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TIBETAN": "Tibt",
}


class Run(NamedTuple):
    text: str
    script: str = ""  # empty for the game's own font
    right_to_left: bool = False


def is_invisible(letter: str) -> bool:
    """A joiner or a selector, which needs no glyph."""
    return unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"


def is_right_to_left(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL")


def split(text: str, is_own: Callable[[str], bool]) -> list[Run]:
    """The runs from left to right. `is_own` says whether the game's font has a letter."""

    def kind(cluster: str) -> tuple[str, bool]:
        if all(is_own(letter) or is_invisible(letter) for letter in cluster):
            return "", False
        name = unicodedata.name(cluster[0], "Unknown").split()[0]
        return _CODES.get(name, name[:4].title().ljust(4, "x")), is_right_to_left(cluster[0])

    return _in_order([Run("".join(run), *key) for key, run in groupby(_clusters(text), kind)])


def _clusters(text: str) -> list[str]:
    """Each letter with its marks."""
    clusters: list[str] = []
    for letter in text:
        if clusters and (unicodedata.category(letter)[0] == "M" or is_invisible(letter)):
            clusters[-1] += letter
        else:
            clusters.append(letter)
    return clusters


def _in_order(runs: list[Run]) -> list[Run]:
    """The words of a name in Arabic or Hebrew go from right to left. The game's own never do."""
    ordered: list[Run] = []
    start = 0  # of the name that is being laid out
    for index, run in enumerate(runs):
        before, after = runs[index - 1 : index], runs[index + 1 : index + 2]
        between = before and after and before[0].right_to_left and after[0].right_to_left
        if run.right_to_left or (between and not run.text.strip(" -.")):
            ordered.insert(start, run if run.right_to_left else Run(run.text[::-1]))
        else:
            ordered.append(run)
            start = len(ordered)
    return ordered
