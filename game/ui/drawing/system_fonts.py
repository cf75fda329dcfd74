"""Finds the computer's fonts for letters that the game's own lack, such as those of a name."""

import os
import re
import sys
from pathlib import Path

import pygame
from pygame.font import Font

from game.ui.drawing.scripts import is_invisible
from game.work import Work, on_thread

_NO_LETTER = "\u0378"  # Unicode leaves it unassigned
_TRIAL_SIZE = 16
# By file name: what each system writes its own windows in, and what is no plain upright type.
_USUAL = re.compile("sans|segoeui|msyh|yugoth|malgun|nirmala|leelaw|pingfang|sdgothic|geeza")
_STYLED = re.compile("bold|italic|oblique|light|thin|black|medium|mono|condensed|serif|unifont")


def font_folders() -> list[Path]:
    home, variable = Path.home(), os.environ.get
    if sys.platform == "win32":
        own = Path(variable("LOCALAPPDATA", home), "Microsoft", "Windows")
        return [Path(variable("WINDIR", "C:\\Windows"), "Fonts"), own / "Fonts"]
    if sys.platform == "darwin":
        return [Path(root, "Library", "Fonts") for root in ("/System", "/", home)]
    data = variable("XDG_DATA_HOME") or f"{home}/.local/share"
    # A Flatpak, and Steam's container, show the computer's fonts in /run/host.
    roots = [data, "/usr/share", "/usr/local/share", "/run/host"]
    roots += filter(None, variable("XDG_DATA_DIRS", "").split(":"))
    return [home / ".fonts", *(Path(root, "fonts") for root in roots)]


def has_letter(font: Font, letter: str) -> bool:
    """pygame does not say. A font draws every letter that it lacks as one and the same box."""

    def look(text: str) -> bytes:
        return pygame.image.tobytes(font.render(f" {text} ", True, "black"), "RGBA")

    return font.metrics(letter) != font.metrics(_NO_LETTER) or look(letter) != look(_NO_LETTER)


class SystemFonts:
    def __init__(self) -> None:
        self.searches = 0  # text that was measured or drawn before the last one is out of date
        self.wanted: set[str] = set()  # words that no search has looked for yet
        self._lacking: set[str] = set()
        self._found: dict[Path, Font] = {}

    def file_for(self, word: str) -> Path | None:
        """From the fonts found so far. A whole word is in one font, so that its letters join."""
        file = next((file for file, font in self._found.items() if _has_word(font, word)), None)
        if file is None and word not in self._lacking:
            self.wanted.add(word)
        return file

    def forget_failures(self) -> None:
        """A font may have been installed since."""
        self._lacking.clear()

    def search(self) -> Work[None]:
        """FreeType is not safe across threads, so the fonts are opened here, one to a step."""
        words = frozenset(self.wanted)
        lacking = set(words)
        for file in (yield from on_thread(_font_files, patience=0.001)):
            if not lacking:
                break
            if font := _opened(file):
                for word in list(lacking):
                    if _has_word(font, word):
                        self._found[file] = font
                        lacking.remove(word)
                    yield
        self.wanted -= words
        self._lacking |= lacking
        self.searches += 1


def _font_files() -> list[Path]:
    """The likeliest first. A Mac's LastResort has a picture of a box for every letter."""

    def rank(file: Path) -> tuple[bool, bool, int, str]:
        name = file.stem.lower()
        return bool(_STYLED.search(name)), not _USUAL.search(name), len(name), name

    files = {
        Path(folder, name)
        for root in set(font_folders())
        for folder, _, names in os.walk(root)
        for name in names
        if name.lower().endswith((".ttf", ".otf", ".ttc")) and not name.startswith("LastResort")
    }
    return sorted(files, key=rank)


def _opened(file: Path) -> Font | None:
    """None for a damaged font, and for one of large pictures that cannot be scaled."""
    try:
        font = Font(file, _TRIAL_SIZE)
        font.render(_NO_LETTER + " ", True, "black")
    except (OSError, ValueError, pygame.error):
        return None
    return font if font.get_height() < 4 * _TRIAL_SIZE else None


def _has_word(font: Font, word: str) -> bool:
    try:
        return all(is_invisible(letter) or has_letter(font, letter) for letter in word)
    except pygame.error:  # a damaged glyph
        return False
