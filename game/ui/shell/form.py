"""A dialog with lines to fill in."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.language import tr
from game.ui.drawing import fonts, theme
from game.ui.drawing.canvas import Canvas, paragraph_height
from game.ui.drawing.region import REST
from game.ui.shell.app import App
from game.ui.shell.dialog import MARGIN, Dialog
from game.ui.widgets.controls import BUTTON_HEIGHT, Control, Look, button
from game.ui.widgets.paper import GAP
from game.ui.widgets.text_field import LABEL_HEIGHT, TextField

_FIELD_STEP = 64


class Line(NamedTuple):
    id: str
    label: str
    text: str = ""
    secret: bool = False
    example: str = ""
    is_name: bool = False  # it will be shown, so it is refused unless a font has its letters


class Form(Dialog):
    """`send` gets the lines' texts. It closes the form, or calls `refuse` and keeps them."""

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        lines: Sequence[Line],
        verb: str,
        send: Callable[["Form", list[str]], None],
        look: Look = Look.MAIN,
    ) -> None:
        super().__init__(app, title, text)
        self.busy = False
        self._verb, self._send, self._look = verb, send, look
        self._problem = ""
        self._lines = lines
        self._fields = [
            TextField(
                line.id, line.label, FRect(), self._advance, line.text, line.secret, line.example
            )
            for line in lines
        ]
        way_out = "back" if look is Look.DANGER and not lines else None
        self.focus = next((line.id for line in lines if not line.text), way_out)

    def refuse(self, problem: str) -> None:
        self.busy, self._problem = False, problem[:300]
        self.app.sound("refuse")
        self.app.say(problem)

    def extra_height(self) -> float:
        problem = paragraph_height(self._problem, self.width - 2 * MARGIN, theme.STRONG)
        return len(self._fields) * _FIELD_STEP + problem + 6

    def controls(self) -> list[Control]:
        pastes: list[Control] = []
        for field, line in zip(
            self._fields, self.extra.stack(len(self._fields), _FIELD_STEP), strict=True
        ):
            paste = button(f"paste-{field.id}", tr("Paste"), field.paste)
            paste.about = field.label
            _, strip = line.rows(LABEL_HEIGHT, BUTTON_HEIGHT)
            field.rect, paste.rect = strip.columns(REST, paste.rect.w, gap=GAP)
            pastes.append(paste)
        label = tr("Working…") if self.busy else self._verb
        send = button("send", label, self._submit, look=self._look)
        cancel, send_button = self.footer([self.back_button(tr("Cancel"))], [send])
        return [*self._fields, send_button, cancel, *pastes]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        _, problem = self.extra.rows(len(self._fields) * _FIELD_STEP + 3, REST)
        canvas.flow(self._problem, problem, theme.STRONG, theme.BRICK)

    def _advance(self) -> None:
        """Enter goes on to the next line, and from the last one sends the form."""
        index = [field.id for field in self._fields].index(self.focus or self._fields[0].id)
        if index + 1 < len(self._fields):
            self.focus_on(self._fields[index + 1])
        else:
            self._submit()

    def _submit(self) -> None:
        if self.busy:
            return
        self._problem, texts = "", [field.text for field in self._fields]
        fonts.system.forget_failures()
        if self._undrawable(texts):
            self.busy = True
            self.start(fonts.find_fonts(), lambda _: self._send_if_drawable(texts))
        else:
            self._send(self, texts)

    def _undrawable(self, texts: list[str]) -> list[Line]:
        lines = zip(self._lines, texts, strict=True)
        return [line for line, text in lines if line.is_name and not fonts.can_draw(text)]

    def _send_if_drawable(self, texts: list[str]) -> None:
        self.busy = False
        if lines := self._undrawable(texts):
            self.focus = lines[0].id
            self.refuse(
                tr(
                    "No font on this computer has the letters of that name. "
                    "Install one that does, or spell the name another way."
                )
            )
        elif self.app.scene is self:
            self._send(self, texts)
