"""A line of text to type or paste into. Unlike other controls, it lasts as long as its scene."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.language import can_be_in_name, tr
from game.ui.devices.keyboard import Key
from game.ui.devices.sdl import pasted_text
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import pixel_width
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.region import REST, Region
from game.ui.drawing.scripts import is_right_to_left
from game.ui.widgets.controls import Control

LABEL_HEIGHT = 24  # a field's label stands above its rectangle
_INSET = 10
_KEYS_WIDTH = 36
_LONGEST_PASTE = 10_000
REPEATING_KEYS = ("Left", "Right", "Backspace", "Delete")


@dataclass
class TextField(Control):
    submit: Callable[[], object]
    text: str = ""
    secret: bool = False
    example: str = ""
    limit: int = 300
    read_pasted: Callable[[str], str] = str.strip

    def __post_init__(self) -> None:
        self._caret = len(self.text)
        self._selected = False  # the whole text, after Ctrl+A

    @property
    def keys(self) -> FRect:
        """Where a click opens the keyboard on the screen. A tap does so anywhere in the field."""
        return FRect(self.rect.right - _KEYS_WIDTH, self.rect.y, _KEYS_WIDTH, self.rect.h)

    @property
    def _right_to_left(self) -> bool:
        letters = [each for each in self.text if each.isalnum() and not self.secret]
        return bool(letters) and all(map(is_right_to_left, letters))

    def spoken(self) -> str:
        kind = tr("text field")
        return f"{self.label}, {kind}. {'' if self.secret else self.text}"

    def activate(self) -> None:
        self.submit()

    def click(self, point: theme.Point) -> None:
        self._caret, self._selected = len(self.text), False

    def insert(self, text: str) -> None:
        if self._selected:
            self._replace(0, len(self.text), "")
        printable = "".join(filter(can_be_in_name, re.sub(r"\s", " ", text[: self.limit])))
        self._replace(self._caret, self._caret, printable[: self.limit - len(self.text)])

    def paste(self) -> None:
        self.insert(self.read_pasted(pasted_text()[:_LONGEST_PASTE]))

    def select_all(self) -> None:
        self._selected = True

    def rub_out(self) -> None:
        self.edit(Key("Backspace"))

    def edit(self, key: Key) -> bool:
        """Take an editing key. Characters arrive separately, through `insert`."""
        caret, end = self._caret, len(self.text)
        back, on = max(0, caret - 1), min(end, caret + 1)
        left, right = (on, back) if self._right_to_left else (back, on)
        moves = {"Left": left, "Right": right, "Home": 0, "End": end}
        if (key.ctrl and key.name == "V") or (key.shift and key.name == "Insert"):
            self.paste()
        elif key.ctrl and key.name == "A":
            self.select_all()
        elif key.name in ("Backspace", "Delete") and (self._selected or key.ctrl):
            self._replace(0, end, "")
        elif key.name == "Backspace":
            self._replace(back, caret, "")
        elif key.name == "Delete":
            self._replace(caret, on, "")
        elif key.name in moves:
            self._caret, self._selected = moves[key.name], False
        else:
            return not key.ctrl and (len(key.name) == 1 or key.name == "Space")
        return True

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        above = Region(self.rect).inset(2).rows(LABEL_HEIGHT - 4)[0].move(0, -LABEL_HEIGHT)
        canvas.write(self.label, above, theme.TAG, theme.SLATE)
        canvas.box(self.rect, "#ffffff", self.radius, theme.SLATE)
        draw_icon(canvas, Icon.KEYBOARD, self.keys.center, 20, theme.SLATE)
        shown, _ = self._visible(canvas)
        at = (self.rect.x + _INSET, self.rect.centery)
        if self._selected and shown:
            marked = FRect(at[0], at[1] - 10, _width(canvas, shown), 20)
            canvas.box(marked, theme.PALE_GOLD)
        if shown:
            canvas.text(shown, at, theme.LEAD, theme.INK)
        else:
            _, clear_of_caret, _ = Region(self.rect).columns(_INSET + 4, REST, _KEYS_WIDTH)
            canvas.write(self.example, clear_of_caret, theme.LEAD, theme.SLATE)

    def draw_focus(self, canvas: Canvas) -> None:
        super().draw_focus(canvas)
        self.draw_caret(canvas)

    def draw_caret(self, canvas: Canvas) -> None:
        shown, caret = self._visible(canvas)
        before = shown[caret:] if self._right_to_left else shown[:caret]
        x = self.rect.x + _INSET + _width(canvas, before)
        canvas.box(FRect(x, self.rect.centery - 9, 1.5, 18), theme.INK)

    def _replace(self, start: int, end: int, text: str) -> None:
        self.text = self.text[:start] + text + self.text[end:]
        self._caret, self._selected = start + len(text), False

    def _visible(self, canvas: Canvas) -> tuple[str, int]:
        """The stretch of text that fits around the caret, and the caret's place in it."""
        text = "•" * len(self.text) if self.secret else self.text
        room = self.rect.w - _INSET - _KEYS_WIDTH
        start = end = self._caret
        while start and _width(canvas, text[start - 1 : end]) <= room:
            start -= 1
        while end < len(text) and _width(canvas, text[start : end + 1]) <= room:
            end += 1
        return text[start:end], self._caret - start


def _width(canvas: Canvas, text: str) -> float:
    """As drawn on this canvas, since a caret must sit exactly between two letters."""
    return pixel_width(text, theme.LEAD.face, canvas.pixels(theme.LEAD.size)) / canvas.scale
