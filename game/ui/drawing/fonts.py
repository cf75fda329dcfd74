"""Fonts, and measuring text in stage units so that a layout is the same at every size."""

from bisect import bisect_right
from functools import lru_cache, partial
from importlib.util import find_spec
from math import inf
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface
from pygame.font import Font

from game.ui.drawing import scripts
from game.ui.drawing.scripts import Run
from game.ui.drawing.system_fonts import SystemFonts, has_letter
from game.ui.drawing.theme import Face, Type
from game.work import Work

CAP_HEIGHT = 0.66  # of the type size, in both families
LINE_SPACING = 1.32
_MOST_SHRINKING = 0.75
_SMALLEST_SIZE = 10.5
_MEASURING_SIZE = 96
_HINTING_ALLOWANCE = 1.03  # small text is drawn a little wider than its outline

system = SystemFonts()


def font_file(face: Face) -> Path:
    package = "font_source_serif_pro" if face is Face.SERIF else "font_source_sans_pro"
    spec = find_spec(package)
    assert spec and spec.origin, f"{package} is not installed"
    return Path(spec.origin).parent / "files" / face.value


@lru_cache(maxsize=32)
def font(face: Face, pixels: int) -> Font:
    return Font(font_file(face), max(pixels, 1))


def can_draw(text: str) -> bool:
    """Whether the fonts found so far have its letters. If not, `find_fonts` will look."""
    files = [system.file_for(run.text) for run in _runs(text, Face.SANS) if run.script]
    return all(files)


def find_fonts() -> Work[None]:
    """Look for the letters that text has lacked."""
    yield from system.search()
    for measured in (_pieces, text_width, shortened, wrapped, fitted):
        measured.cache_clear()


def pixel_width(text: str, face: Face, pixels: int) -> int:
    return sum(each.size(piece)[0] for piece, each in _pieces(text, face, pixels))


def ascent(text: str, face: Face, pixels: int) -> int:
    """How far below the top of its picture the text's baseline is."""
    return max(each.get_ascent() for _, each in _pieces(text, face, pixels))


def rendered(text: str, face: Face, pixels: int, colour: str) -> Surface:
    """pygame raises on text with no width."""
    baseline = ascent(text, face, pixels)
    parts = [
        (each.render(piece if each.size(piece)[0] else " ", True, colour), each.get_ascent())
        for piece, each in _pieces(text, face, pixels)
    ]
    if len(parts) == 1:
        return parts[0][0]
    height = baseline + max(part.height - rise for part, rise in parts)
    line, x = Surface((sum(part.width for part, _ in parts), height), pygame.SRCALPHA), 0
    for part, rise in parts:
        x = line.blit(part, (x, baseline - rise)).right
    return line


@lru_cache(maxsize=2048)
def text_width(text: str, style: Type) -> float:
    width = pixel_width(text, style.face, _MEASURING_SIZE)
    return width * style.size / _MEASURING_SIZE * _HINTING_ALLOWANCE


def largest_fitting(text: str, style: Type, width: float) -> Type:
    """The largest of the theme's sizes, from `style` down, that keeps a number on one line."""
    while text_width(text, style) > width and style.smaller != style:
        style = style.smaller
    return style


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


@lru_cache(maxsize=64)
def _pieces(text: str, face: Face, pixels: int) -> list[tuple[str, Font]]:
    """From left to right, each with its font."""
    own, pieces = font(face, pixels), []
    for run in _runs(text, face):
        if run.script and (file := system.file_for(run.text)):
            pieces.append((run.text, _borrowed(file, pixels, run.script, run.right_to_left) or own))
        elif run.script and run.text in system.wanted:  # a gap, so that no boxes flash by
            pieces.append(("    " * len(run.text), own))
        else:
            pieces.append((run.text, own))
    return pieces


def _runs(text: str, face: Face) -> list[Run]:
    """pygame raises on a null, and on the bytes of a file's name that were not UTF-8."""
    text = text.encode(errors="replace").decode().replace("\0", "?")
    if all(map(partial(_has, face), set(text))):
        return [Run(text)]
    return scripts.split(text, partial(_has, face))


@lru_cache(maxsize=4096)
def _has(face: Face, letter: str) -> bool:
    return letter.isascii() or has_letter(font(face, _MEASURING_SIZE), letter)


@lru_cache(maxsize=24)
def _borrowed(file: Path, pixels: int, script: str, right_to_left: bool) -> Font | None:
    try:
        borrowed = Font(file, pixels)
    except (OSError, ValueError):  # it has been uninstalled since it was found
        return None
    borrowed.set_script(script)
    borrowed.set_direction(pygame.DIRECTION_RTL if right_to_left else pygame.DIRECTION_LTR)
    return borrowed


def _fitting_start(text: str, style: Type, width: float) -> str:
    if text_width(text, style) <= width:
        return text
    # At least one letter, or wrapping would never end.
    more = bisect_right(range(2, len(text)), width, key=lambda end: text_width(text[:end], style))
    return text[: 1 + more]
