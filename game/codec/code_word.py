"""A number as one word that survives a chat, and finding such words in pasted text.

The word is in base 36: a digit for the version, two for its own length, the number, and five for
a check. Every version keeps that frame, so that a later one is not taken for a damaged one.
"""

import re
from collections.abc import Iterator
from string import ascii_uppercase, digits
from typing import NamedTuple
from unicodedata import normalize

FLAG = "--challenge"
LONGEST = 600
_DIGITS = digits + ascii_uppercase
_HEAD, _CHECK = 3, 5
_PRIME = 60_466_169  # the greatest below 36 ** 5: a word with one wrong letter never passes
_CHUNK = 4000  # characters looked through between pauses
_GAP = r"[^0-9a-z]{0,200}"  # such as a line break with its indent and quote marks
# Chat programs join two hyphens into a dash. Without its flag, a code is known by its looks.
_DASHES = r"[-\u2010-\u2015\u2212]{1,2}"
_UNSEEN = r"[\u00ad\u200b-\u200f\u2060\ufeff]?"  # some add places where a long word may break
_LOOKS = rf"[0-9](?:{_UNSEEN}[0-9a-z]){{15}}"
_START = re.compile(rf"(?<![0-9a-z])(?:(?P<flag>{_DASHES}{_UNSEEN}challenge)|(?={_LOOKS}))")
_PIECE = re.compile(rf"{_GAP}([0-9a-z]{{1,{LONGEST + 1}}})")


class Word(NamedTuple):
    version: int
    number: int

    def __str__(self) -> str:
        body = _spelt(self.number)
        word = f"{_DIGITS[self.version]}{_spelt(_HEAD + len(body) + _CHECK):0>2}{body}"
        return word + _check(word)


class Found(NamedTuple):
    word: Word | None  # None if it is damaged, cut short or too long


def words_in(text: str) -> Iterator[Found | None]:
    """In order, with a None now and then as a place to pause."""
    chunks = []
    for start in range(0, len(text), _CHUNK):
        chunks.append(normalize("NFKC", text[start : start + _CHUNK]).lower())
        yield None
    text, done = "".join(chunks), 0
    # Many things look like a code, so a bad one with no flag counts only if it is all there is.
    alone = len(text) < _CHUNK and text.strip().isalnum() and not text.strip().isdigit()
    for start in range(0, len(text), _CHUNK):
        # The search runs on a little, for a code that begins at the chunk's very end.
        for match in _START.finditer(text, start, start + _CHUNK + 32):
            if done <= match.start() < start + _CHUNK:
                word, end = _word_at(text, match.end())
                done = end if word else match.end()
                yield Found(word) if word or match["flag"] or alone else None
        yield None


def _word_at(text: str, at: int) -> tuple[Word | None, int]:
    """Its length says where it ends, so it may be wrapped, and other words may follow."""
    word, length = "", _HEAD
    while len(word) < length <= LONGEST and (piece := _PIECE.match(text, at)):
        word, at = word + piece[1].upper(), piece.end()
        if len(word) >= _HEAD:
            length = max(int(word[1:_HEAD], 36), _HEAD + _CHECK + 1)
    if not _HEAD < len(word) == length <= LONGEST or word[-_CHECK:] != _check(word[:-_CHECK]):
        return None, at
    return Word(int(word[0], 36), int(word[_HEAD:-_CHECK], 36)), at


def _check(word: str) -> str:
    return f"{_spelt(int(word, 36) * 36**_CHECK % _PRIME):0>{_CHECK}}"


def _spelt(number: int) -> str:
    letters = ""
    while number or not letters:
        number, digit = divmod(number, 36)
        letters = _DIGITS[digit] + letters
    return letters
