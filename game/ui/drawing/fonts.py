"""Fonts, and measuring text in stage units so that a layout is the same at every size."""

from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from pygame.font import Font

from game.ui.drawing.theme import Face, Type

CAP_HEIGHT = 0.66  # of the type size, in both families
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


@lru_cache(maxsize=2048)
def text_width(text: str, style: Type) -> float:
    width = font(style.face, _MEASURING_SIZE).size(text)[0]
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


def _fitting_start(text: str, style: Type, width: float) -> str:
    fits, too_long = 1, len(text) + 1
    while too_long - fits > 1:
        middle = (fits + too_long) // 2
        if text_width(text[:middle], style) <= width:
            fits = middle
        else:
            too_long = middle
    return text[:fits]
