"""Fonts, and measuring text in stage units so that a layout is the same at every size."""

from functools import lru_cache
from importlib.util import find_spec
from math import inf
from pathlib import Path
from typing import NamedTuple

from pygame import Surface
from pygame.font import Font

from game.ui.drawing.theme import Face, Type

CAP_HEIGHT = 0.66  # of the type size, in both families
LINE_SPACING = 1.32
_MOST_SHRINKING = 0.75
_SMALLEST_SIZE = 10.5
_MEASURING_SIZE = 96
_HINTING_ALLOWANCE = 1.03  # small text is drawn a little wider than its outline


def font_file(face: Face) -> Path:
    package = "font_source_serif_pro" if face is Face.SERIF else "font_source_sans_pro"
    spec = find_spec(package)
    assert spec and spec.origin, f"{package} is not installed"
    return Path(spec.origin).parent / "files" / face.value


@lru_cache(maxsize=32)
def font(face: Face, pixels: int) -> Font:
    return Font(font_file(face), max(pixels, 1))


def drawable(text: str) -> str:
    """pygame raises on a null, and on the bytes of a file's name that were not UTF-8."""
    return text.encode(errors="replace").decode().replace("\0", "?")


def rendered(text: str, face: Font, colour: str) -> Surface:
    """pygame also raises on text with no width."""
    text = drawable(text)
    return face.render(text if face.size(text)[0] else " ", True, colour)


@lru_cache(maxsize=2048)
def text_width(text: str, style: Type) -> float:
    width = font(style.face, _MEASURING_SIZE).size(drawable(text))[0]
    return width * style.size / _MEASURING_SIZE * _HINTING_ALLOWANCE


@lru_cache(maxsize=128)
def shortened(text: str, style: Type, width: float) -> str:
    if text_width(text, style) <= width:
        return text
    return _fitting_start(text, style, width - text_width("…", style)).rstrip() + "…"


@lru_cache(maxsize=128)
def wrapped(text: str, style: Type, width: float) -> tuple[str, ...]:
    """Break at spaces and line ends; a word too long for a line, such as a path, is split."""
    lines = []
    for paragraph in text.split("\n"):
        rest = paragraph
        while len(line := _fitting_start(rest, style, width)) < len(rest):
            line = rest[: len(line) + 1].rpartition(" ")[0] or line
            lines.append(line)
            rest = rest[len(line) :].lstrip(" ")
        lines.append(rest)
    return tuple(lines)


class Fit(NamedTuple):
    style: Type
    lines: tuple[str, ...]
    cut: bool  # some of the text is missing, or a word is broken in two


@lru_cache(maxsize=256)
def fitted(text: str, style: Type, width: float, height: float = inf, lines: int = 1000) -> Fit:
    """Wrap text into the room given. It shrinks a little before any of it is cut."""
    words = [word for word in text.split() if word.strip(".,:;!?").isalpha()]
    smallest = max(style.size * _MOST_SHRINKING, _SMALLEST_SIZE)
    while True:
        whole = wrapped(text, style, width)
        most = max(1, int(min(lines, height / (style.size * LINE_SPACING))))
        if len(whole) <= most and all(text_width(word, style) <= width for word in words):
            return Fit(style, whole, False)
        if style.size - 0.5 < smallest:
            break
        style = style._replace(size=style.size - 0.5)
    if len(whole) > most:
        rest = text.replace("\n", " ") if most == 1 else " ".join(whole[most - 1 :])
        whole = (*whole[: most - 1], shortened(rest, style, width))
    return Fit(style, whole, True)


def _fitting_start(text: str, style: Type, width: float) -> str:
    if text_width(text, style) <= width:
        return text
    fits, too_long = 1, len(text) + 1
    while too_long - fits > 1:
        middle = (fits + too_long) // 2
        if text_width(text[:middle], style) <= width:
            fits = middle
        else:
            too_long = middle
    return text[:fits]
