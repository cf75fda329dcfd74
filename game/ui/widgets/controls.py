"""The controls of every screen. A scene lists them afresh from its state whenever asked."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum
from functools import lru_cache, partial

from pygame import FRect

from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import ALIGNMENT, Align, Canvas
from game.ui.drawing.fonts import fitted, text_width
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.region import REST, Region
from game.ui.drawing.theme import Point
from game.ui.widgets.caps import cap_width, draw_cap

BUTTON_HEIGHT = 34
_PADDING, _LEAST_PADDING = 14, 8
_GAP = 8
ARROW_WIDTH = 44
ARROWS_WIDTH = 2 * ARROW_WIDTH + _GAP  # of a pair of `turners`


@dataclass
class Control:
    id: str  # the same in every language: the focus and the tests go by it
    label: str
    rect: FRect
    _: KW_ONLY
    command: Command | None = None
    enabled: bool = True
    about: str = ""  # spoken after the label
    radius: float = 8

    @property
    def identity(self) -> object:
        """What a second click must find here for it to count."""
        return self.id

    def spoken(self) -> str:
        return ". ".join(filter(None, (self.label, self.about)))

    def parts(self) -> list["Control"]:
        """The buttons inside this control, which the mouse can press one by one."""
        return []

    def activate(self) -> None:
        """It was confirmed while in focus, or its own command was given."""

    def click(self, point: Point) -> None:
        for each in self.parts() or [self]:
            if each.rect.collidepoint(point):
                each.activate()

    def drag(self, point: Point) -> None:
        """The mouse moved with its button held on this control."""

    def adjust(self, step: int) -> bool:
        """Left or Right. False leaves the key to move the focus."""
        return False

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        """Everything but the focus ring."""

    def draw_focus(self, canvas: Canvas) -> None:
        """Two rings, so that one shows on paper and the other on the course."""
        canvas.box(self.rect.inflate(9, 9), None, self.radius + 4.5, theme.PINE, 4)
        canvas.box(self.rect.inflate(6.5, 6.5), None, self.radius + 3.25, theme.GOLD, 2)


@dataclass
class Hotspot(Control):
    """A part of the screen that the scene paints itself."""

    action: Callable[[], object]

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        if hovered:
            canvas.box(self.rect, None, self.radius, theme.GOLD, 2)


class Look(Enum):
    """Fill, fill under the mouse, and text."""

    DARK = (theme.PINE, theme.MOSS, theme.CREAM)
    PAPER = (theme.BUFF, theme.SAND, theme.INK)
    MAIN = (theme.GOLD, theme.PALE_GOLD, theme.INK)
    DANGER = (theme.BRICK, theme.RED, theme.CREAM)


@dataclass
class Button(Control):
    action: Callable[[], object]
    look: Look = Look.PAPER
    icon: Icon | None = None  # shown instead of the label

    def __post_init__(self) -> None:
        self.radius = self.rect.h / 2

    @property
    def identity(self) -> object:
        """With new words the main button has a new job. Any other is only switched over."""
        return (self.id, self.label) if self.look is Look.MAIN else self.id

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        fill, lit, ink = self.look.value
        if not self.enabled:
            dark = self.look is Look.DARK
            faded = theme.PINE if canvas.high_contrast else theme.MOSS
            fill, ink = (faded, theme.MIST) if dark else (theme.CREAM, theme.SLATE)
        if canvas.high_contrast:  # an outline means that the button works
            edge = ink if self.enabled else None
        else:
            edge = theme.RULE if fill == theme.CREAM else None
        canvas.box(self.rect, lit if hovered else fill, self.radius, edge)
        tall = self.rect.h > BUTTON_HEIGHT
        bold, plain = (theme.LARGE, theme.LEAD) if tall else (theme.STRONG, theme.BODY)
        style = bold if self.enabled else plain
        if self.icon:
            draw_icon(canvas, self.icon, self.rect.center, 16, ink)
        else:
            self._draw_words(canvas, style, ink)

    def _draw_words(self, canvas: Canvas, style: theme.Type, ink: theme.Colour) -> None:
        mark = self.command.mark if self.command else ""
        widths = text_width(self.label, style), cap_width(mark) + 2 if mark else 0
        words, cap = _words_and_cap(*self.rect.topleft, *self.rect.size, *widths)
        if cap:
            canvas.write(self.label, words, style, ink)
            draw_cap(canvas, mark, cap, ink)
        else:
            draw_label(canvas, self.label, words, style, ink, "centre")


@lru_cache(maxsize=128)
def _words_and_cap(
    x: float, y: float, width: float, height: float, words: float, cap: float
) -> tuple[Region, Point | None]:
    """Short of room, the padding narrows, the words shrink, and only then does the cap go."""
    padding = max(_LEAST_PADDING, min(_PADDING, (width - words - cap) / 2))
    inside = Region(x, y, width, height).inset(padding)
    if not cap or words * 0.85 > inside.w - cap:
        return inside, None
    label, key = inside.columns(REST, cap)
    return label, key.move(6, 0).midleft


def draw_label(
    canvas: Canvas,
    text: str,
    area: FRect,
    style: theme.Type,
    ink: theme.Colour,
    align: Align = "left",
) -> None:
    """Words in a strip as high as a button: on one line if they can be, or else on two."""
    if fitted(text, style, area.w, lines=1).cut:
        canvas.write(text, area, style.smallest, ink, align, lines=2)
    else:
        canvas.write(text, area, style, ink, align)


def button(
    control_id: str,
    label: str,
    action: Callable[[], object],
    command: Command | None = None,
    look: Look = Look.PAPER,
    enabled: bool = True,
) -> Button:
    """A button as wide as its words, to be placed by `row`."""
    cap = cap_width(command.mark) + 3 if command and command.mark else 6
    rect = FRect(0, 0, text_width(label, theme.STRONG) + 2 * _PADDING + cap, BUTTON_HEIGHT)
    return Button(control_id, label, rect, action, look, command=command, enabled=enabled)


def row(controls: Sequence[Control], area: FRect, align: Align = "left") -> list[Control]:
    """Line controls up side by side, halfway down `area`. They narrow to fit it."""
    _squeeze(controls, area.w)
    x = area.x + ALIGNMENT[align] * (area.w - row_width(controls))
    for control in controls:
        control.rect.midleft = (x, area.centery)
        x += control.rect.w + _GAP
    return list(controls)


def spread(left: Sequence[Control], right: Sequence[Control], area: FRect) -> list[Control]:
    """A row at each edge. Their buttons narrow rather than meet."""
    _squeeze([*left, *right], area.w)
    return row(left, area) + row(right, area, "right")


def row_width(controls: Sequence[Control]) -> float:
    return sum(control.rect.w + _GAP for control in controls) - _GAP


def _squeeze(controls: Sequence[Control], width: float) -> None:
    """Each control gives up its share of the excess. A short word has little to give."""
    spare = [max(0.0, control.rect.w - 44) for control in controls]
    excess = row_width(controls) - width
    if excess > 0 and any(spare):
        for control, share in zip(controls, spare, strict=True):
            control.rect.w -= share * min(1, excess / sum(spare))


def turners(
    what: str, labels: tuple[str, str], turn: Callable[[int], None], can_turn: Callable[[int], bool]
) -> list[Control]:
    """Arrows with the ids `previous-WHAT` and `next-WHAT`, to be placed by `row`.

    The page keys, the wheel and the gamepad's shoulders press a screen's first pair.
    """

    def arrow(way: str, label: str, step: int, icon: Icon, command: Command) -> Button:
        rect, action = FRect(0, 0, ARROW_WIDTH, BUTTON_HEIGHT), partial(turn, step)
        return Button(
            f"{way}-{what}", label, rect, action, icon=icon, command=command, enabled=can_turn(step)
        )

    return [
        arrow("previous", labels[0], -1, Icon.LEFT, Command.PREVIOUS_PAGE),
        arrow("next", labels[1], 1, Icon.RIGHT, Command.NEXT_PAGE),
    ]
