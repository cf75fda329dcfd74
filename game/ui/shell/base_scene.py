"""What the window asks of a screen, and the focus, mouse and keys that all screens share."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol

from game.ui.devices.commands import ARROWS, Actions, Command
from game.ui.drawing.backdrops import Scenery
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Point
from game.ui.widgets.controls import Button, Control
from game.ui.widgets.text_field import TextField

if TYPE_CHECKING:
    from game.clubhouse.game_sync import Conflict


class Host(Protocol):
    """The part of `App` that is needed here. Importing `App` itself would make a circle."""

    mouse: Point | None

    @property
    def scene(self) -> object: ...
    def pop(self) -> None: ...
    def say(self, text: str) -> None: ...
    def sound(self, name: str) -> None: ...


class BaseScene:
    overlay = False  # drawn over the scene beneath
    hub = False  # a game begun from here comes back here
    lively = False  # the course behind it moves while someone is playing
    ticks = False  # shows the time or the date, so it is redrawn every second
    in_a_list = False  # Up and Down follow the order of the controls, not their places
    toast_y = 578.0
    help_page = "rules"
    music = ""  # "menu", "play" or "arcade"; empty keeps what is playing

    def __init__(self, app: Host) -> None:
        self.app = app
        self.focus: str | None = None
        self._held: str | None = None

    @property
    def slot(self) -> str | None:
        """The saved game that is being played here."""
        return None

    def view(self) -> Scenery | None:
        """The course behind this scene; None keeps that of the scene beneath."""
        return None

    def controls(self) -> list[Control]:
        raise NotImplementedError

    def commands(self) -> Actions:
        """What this screen does for commands that none of its controls carries."""
        return {}

    def update(self) -> None:
        """One fixed step, for each scene on show. At least one comes before every drawing.

        Whatever must be asked for, loaded or started belongs here or in `refresh`, not in `draw`.
        """

    def draw(self, canvas: Canvas) -> None:
        """Everything beneath the controls."""
        raise NotImplementedError

    def draw_effects(self, canvas: Canvas) -> None:
        """Everything above the controls."""

    def summary(self) -> str:
        """What the screen says, for a player who cannot see it."""
        raise NotImplementedError

    def refresh(self) -> None:
        """Read the saved data again: the scene has come to the front, or the data has changed."""

    def open(self) -> None:
        """Once, after the first `refresh`: begin sounds and animations."""

    def after_confirm(self) -> None:
        """Enter brought this screen to the front, and a second one may follow by accident."""

    def back(self) -> None:
        self.app.pop()

    def close(self) -> None:
        """It has left the stack."""

    def focused(self) -> Control | None:
        return self.focus_among(self._usable())

    def focus_among(self, usable: list[Control]) -> Control | None:
        """The first control stands in when the focused one has gone."""
        return named(usable, self.focus) or next(iter(usable), None)

    def focus_on(self, control: Control) -> None:
        self.focus = control.id
        self.app.say(control.spoken())

    def neighbour(self, usable: list[Control], origin: Control, right: int, down: int) -> Control:
        """Where an arrow takes the focus: to what lies that way, or else along the list."""
        beside = None if down and self.in_a_list else _beside(usable, origin, right, down)
        return beside or usable[(usable.index(origin) + (right or down)) % len(usable)]

    def draw_controls(self, canvas: Canvas, active: bool) -> None:
        controls = self.controls()
        usable = [control for control in controls if control.enabled and active]
        hovered = _under(usable, self.app.mouse)
        for control in controls:
            control.draw(canvas, control is hovered)
        if focused := self.focus_among(usable):
            focused.draw_focus(canvas)

    def on_command(self, command: Command) -> bool:
        """Says whether this screen has the command."""
        usable = self._usable()
        focused = self.focus_among(usable)
        if action := self.commands().get(command):
            action()
        elif command is Command.BACK:
            self.back()
        elif command in (Command.NEXT_CONTROL, Command.PREVIOUS_CONTROL):
            self._focus_along(usable, focused, 1 if command is Command.NEXT_CONTROL else -1)
        elif focused and command in (Command.CONFIRM, Command.PRESS):
            self._use(focused, focused.activate)
        elif focused and command in ARROWS:
            self._on_arrow(usable, focused, *ARROWS[command])
        elif owner := self._owner_of(command):
            self._use(owner, owner.activate)
        else:
            return False
        return True

    def text_field(self) -> TextField | None:
        """The one in focus."""
        return field if isinstance(field := self.focused(), TextField) else None

    def on_text(self, text: str) -> None:
        if field := self.text_field():
            field.insert(text)

    def control_at(self, point: Point) -> Control | None:
        return _under(self._usable(), point)

    def clicked_at(self, point: Point) -> Control | None:
        """The control that a release here would click."""
        control = self.control_at(point)
        return control if control and control.id == self._held else None

    def on_press(self, point: Point) -> bool:
        usable = self._usable()
        control = _under(usable, point)
        self._held = control.id if control else None
        if control:
            # A button that is marked Enter goes on answering it after a click on another.
            marked = any(each.command is Command.CONFIRM for each in usable)
            if not (isinstance(control, Button) and marked):
                self.focus = control.id
            control.drag(point)
        return control is not None

    def on_motion(self, point: Point) -> None:
        if self._held and (held := named(self._usable(), self._held)):
            held.drag(point)

    def on_release(self, point: Point) -> None:
        control, self._held = self.clicked_at(point), None
        if control:
            self._use(control, lambda: control.click(point))

    def let_go(self) -> None:
        """End a press of the mouse without acting on it: its release will not come here."""
        self._held = None

    def on_wheel(self, step: int) -> None:
        """1 is down the page, and -1 up."""
        self.on_command(Command.NEXT_PAGE if step > 0 else Command.PREVIOUS_PAGE)

    def on_conflict(self, conflict: "Conflict") -> None:
        """Another device has played the game in `slot` differently."""

    def _usable(self) -> list[Control]:
        return [control for control in self.controls() if control.enabled]

    def _owner_of(self, command: Command) -> Control | None:
        owner = next((each for each in self.controls() if each.command is command), None)
        return owner if owner and owner.enabled else None

    def _use(self, control: Control, action: Callable[[], object]) -> object:
        """Run a control's action, and speak the control again if that has changed it."""
        before, result = control.spoken(), action()
        after = named(self._usable(), control.id) if self.app.scene is self else None
        if after and after.spoken() != before:
            self.app.say(after.spoken())
        return result

    def _on_arrow(self, usable: list[Control], focused: Control, right: int, down: int) -> None:
        if not (right and self._use(focused, lambda: focused.adjust(right))):
            self.app.sound("click")
            self.focus_on(self.neighbour(usable, focused, right, down))

    def _focus_along(self, usable: list[Control], focused: Control | None, step: int) -> None:
        if usable:
            start = usable.index(focused) if focused else -1 if step > 0 else 0
            self.app.sound("click")
            self.focus_on(usable[(start + step) % len(usable)])


def on_show(scenes: Sequence[BaseScene]) -> Sequence[BaseScene]:
    """The front scene and those that show beneath it, from the back."""
    return scenes[max(index for index, scene in enumerate(scenes) if not scene.overlay) :]


def named(controls: list[Control], control_id: str | None) -> Control | None:
    return next((control for control in controls if control.id == control_id), None)


def _under(controls: list[Control], point: Point | None) -> Control | None:
    if point is None:
        return None
    return next((each for each in reversed(controls) if each.rect.collidepoint(point)), None)


def _beside(controls: list[Control], origin: Control, right: int, down: int) -> Control | None:
    """The nearest control wholly in that direction, preferring those in line."""
    here = origin.rect

    def gaps(control: Control) -> tuple[float, float]:
        there = control.rect
        left_gap, right_gap = here.left - there.right, there.left - here.right
        top_gap, bottom_gap = here.top - there.bottom, there.top - here.bottom
        if right:
            return right_gap if right > 0 else left_gap, max(top_gap, bottom_gap)
        return bottom_gap if down > 0 else top_gap, max(left_gap, right_gap)

    ahead = [
        (along + max(0, aside) / 8, index)
        for index, (along, aside) in enumerate(map(gaps, controls))
        if along > -1 and (down or aside < 0)
    ]
    return controls[min(ahead)[1]] if ahead else None
