"""Labelled rows: a switch, a choice, a slider, and one that opens something."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from pygame import FRect

from game.language import tr
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import text_width
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.region import REST, Region
from game.ui.drawing.theme import Point
from game.ui.widgets.controls import Control, draw_label

T = TypeVar("T")


@dataclass
class _Row(Control):
    """A labelled strip with its value at the right."""

    @property
    def _inside(self) -> Region:
        return Region(self.rect).inset(12)

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        canvas.box(self.rect, theme.BUFF if hovered else theme.SAND, self.radius)
        label, _ = self._inside.columns(REST, self._value_width() - 6)
        style, ink = (theme.STRONG, theme.INK) if self.enabled else (theme.BODY, theme.SLATE)
        draw_label(canvas, self.label, label, style, ink)

    def _value_width(self) -> float:
        raise NotImplementedError


@dataclass
class Link(_Row):
    """A row that opens something, or does it."""

    action: Callable[[], object]

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        super().draw(canvas, hovered)
        if self.enabled:
            at = (self.rect.right - 18, self.rect.centery)
            draw_icon(canvas, Icon.ARROW, at, 16, theme.FAIRWAY)

    def _value_width(self) -> float:
        return 30


@dataclass
class Toggle(_Row):
    on: bool
    change: Callable[[bool], object]

    def spoken(self) -> str:
        return f"{self.label}: {_on_or_off(self.on)}. {self.about}"

    def activate(self) -> None:
        self.change(not self.on)

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        super().draw(canvas, hovered)
        state, track = self._inside.centred(self._inside.w, 20).columns(REST, 38, gap=8)
        canvas.box(track, theme.FAIRWAY if self.on else theme.CREAM, 10, theme.FAIRWAY, 1.5)
        knob = (track.right - 10 if self.on else track.left + 10, track.centery)
        canvas.disc(knob, 7 if self.on else 5.5, theme.CREAM if self.on else theme.SLATE)
        canvas.write(_on_or_off(self.on), state, theme.BODY, theme.SLATE, "right")

    def _value_width(self) -> float:
        return 58 + max(text_width(_on_or_off(on), theme.BODY) for on in (True, False))


def _on_or_off(on: bool) -> str:
    # Translators: the state of a switch. Keep it very short.
    return tr("On") if on else tr("Off")


@dataclass
class Choice(_Row, Generic[T]):
    options: dict[T, str]
    value: T
    change: Callable[[T], object]

    def spoken(self) -> str:
        return f"{self.label}: {self.options[self.value]}. {self.about}"

    def activate(self) -> None:
        self.adjust(1)

    def click(self, point: Point) -> None:
        self.adjust(-1 if abs(point[0] - self._back_arrow()) < 18 else 1)

    def adjust(self, step: int) -> bool:
        values = list(self.options)
        self.change(values[(values.index(self.value) + step) % len(values)])
        return True

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        super().draw(canvas, hovered)
        back, forward, y = self._back_arrow(), self.rect.right - 18, self.rect.centery
        draw_icon(canvas, Icon.LEFT, (back, y), 14, theme.FAIRWAY)
        draw_icon(canvas, Icon.RIGHT, (forward, y), 14, theme.FAIRWAY)
        between = Region(back, self.rect.y, forward - back, self.rect.h).inset(10)
        draw_label(canvas, self.options[self.value], between, theme.BODY, theme.INK, "centre")

    def _value_width(self) -> float:
        widest = max(text_width(option, theme.BODY) for option in self.options.values())
        label = min(text_width(self.label, theme.STRONG) + 19, self.rect.w * 0.4)
        return min(widest + 54, self.rect.w - label)

    def _back_arrow(self) -> float:
        return self.rect.right + 8 - self._value_width()


@dataclass
class Slider(_Row):
    """A percentage, in steps of ten."""

    value: int
    change: Callable[[int], object]

    def spoken(self) -> str:
        return f"{self.label}: {self._shown()}. {self.about}"

    def click(self, point: Point) -> None:
        self.drag(point)

    def drag(self, point: Point) -> None:
        track = self._track()
        if point[0] > track.left - 24:  # not on the label
            self._set(10 * round((point[0] - track.left) / track.w * 10))

    def adjust(self, step: int) -> bool:
        self._set(self.value + 10 * step)
        return True

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        super().draw(canvas, hovered)
        track = self._track()
        filled = FRect(track.topleft, (track.w * self.value / 100, track.h))
        canvas.box(track, theme.RULE, 2)
        canvas.box(filled, theme.FAIRWAY, 2)
        canvas.disc(filled.midright, 8, theme.CREAM, theme.FAIRWAY, 2.5)
        canvas.write(self._shown(), self._inside, theme.BODY, theme.SLATE, "right")

    def _value_width(self) -> float:
        return 210

    def _shown(self) -> str:
        return tr("{number}%", number=self.value)

    def _set(self, value: int) -> None:
        value = max(0, min(100, value))
        if value != self.value:
            self.change(value)

    def _track(self) -> FRect:
        _, track, _ = self._inside.columns(REST, 138, 50)
        return track.centred(track.w, 4)
