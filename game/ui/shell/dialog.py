"""Small sheets over another screen: a message, a question, a wait."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from game.language import tr
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, paragraph_height
from game.ui.drawing.fonts import shortened, text_width
from game.ui.drawing.region import STAGE, Region
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.controls import Control, Look, button, row_width, spread
from game.ui.widgets.paper import draw_paper
from game.work import Work

T = TypeVar("T")
MARGIN = 26
_WIDEST = 720
_LONGEST_TEXT = 7500  # in stage units: about twenty lines


class Answer(NamedTuple):
    id: str
    label: str
    action: Callable[[], object]
    look: Look = Look.PAPER


class _Parts(NamedTuple):
    paper: Region
    title: Region
    text: Region
    extra: Region
    footer: Region


class Dialog(Scene):
    """The focus begins on the main answer, or on Cancel if there is none."""

    overlay = True
    width = 480.0

    def __init__(self, app: App, title: str, text: str, answers: Sequence[Answer] = ()) -> None:
        super().__init__(app)
        self.title = title
        self.text = shortened(text, theme.BODY, _LONGEST_TEXT)
        self.answers = answers
        words = max(
            text_width(title, theme.FIGURE) * 0.9, row_width([*self._ways_out(), *self._ways_on()])
        )
        self.width = min(_WIDEST, max(self.width, words + 2 * MARGIN + 8))
        self.focus = next((each.id for each in answers if each.look is Look.MAIN), None)

    def extra_height(self) -> float:
        """Room between the text and the buttons."""
        return 0

    @property
    def extra(self) -> Region:
        return self._parts().extra

    def controls(self) -> list[Control]:
        return self.footer(self._ways_out(), self._ways_on())

    def footer(self, left: Sequence[Control], right: Sequence[Control]) -> list[Control]:
        return spread(left, right, self._parts().footer)

    def closing(self, action: Callable[[], object]) -> Callable[[], None]:
        """For a button that closes the dialog and then acts."""

        def close_and_act() -> None:
            self.app.pop()
            action()

        return close_and_act

    def draw(self, canvas: Canvas) -> None:
        parts = self._parts()
        draw_paper(canvas, parts.paper)
        canvas.write(self.title, parts.title, theme.FIGURE, theme.PINE)
        canvas.flow(self.text, parts.text, theme.BODY, theme.INK)

    def summary(self) -> str:
        return f"{self.title}. {self.text}"

    def _ways_out(self) -> list[Control]:
        return [self.back_button(tr("Cancel"))] if self.answers else []

    def _ways_on(self) -> list[Control]:
        answers = [button(a.id, a.label, self.closing(a.action), look=a.look) for a in self.answers]
        return [*answers] or [button("ok", tr("OK"), self.back, Command.CONFIRM, Look.MAIN)]

    def _parts(self) -> _Parts:
        text = paragraph_height(self.text, self.width - 2 * MARGIN, theme.BODY)
        heights = (44, text + 6, self.extra_height(), 60)
        inside = STAGE.centred(self.width - 2 * MARGIN, sum(heights))
        return _Parts(inside.inflate(2 * MARGIN, 22).move(0, -3), *inside.rows(*heights))


class Waiting(Dialog, Generic[T]):
    """Stays up while a job runs, then hands its result on."""

    def __init__(
        self,
        app: App,
        title: str,
        work: Work[T],
        then: Callable[[T], None],
        cancellable: bool = True,
    ) -> None:
        super().__init__(app, title, tr("One moment…"))
        self._then = then
        self._cancellable = cancellable
        self._outcome: list[T] = []
        self.start(work, self._finished)

    def controls(self) -> list[Control]:
        return self.footer(
            [button("back", tr("Cancel"), self.back, Command.BACK, enabled=self._cancellable)], []
        )

    def back(self) -> None:
        if self._cancellable:
            self.app.pop()

    def refresh(self) -> None:
        """If something opened over the wait, the result has waited for it to close."""
        if self._outcome and self.app.scene is self:
            self.app.pop()
            self._then(self._outcome.pop())

    def _finished(self, result: T) -> None:
        self._outcome.append(result)
        self.refresh()
