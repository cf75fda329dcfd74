"""Play a deal, a round or an Arcade game by its number."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.career.power_words import tees_name
from game.codec.code_word import FLAG, LONGEST, words_in
from game.engine.deals import LAST_DEAL
from game.engine.rules import Rules
from game.engine.tees import TEES
from game.language import tr
from game.modes.codes import GameCode, read_code
from game.modes.game import Request
from game.modes.registry import MODES
from game.modes.single import Single
from game.ui.devices.commands import Command
from game.ui.devices.sdl import pasted_text
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.region import REST, Region
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.widgets.controls import BUTTON_HEIGHT, Button, Control, Look, button, row
from game.ui.widgets.paper import GAP
from game.ui.widgets.rows import Choice, Toggle
from game.ui.widgets.text_field import LABEL_HEIGHT, TextField
from game.words import rules_names


class NumberScene(Dialog):
    width = 580

    def __init__(self, app: App) -> None:
        text = tr("The same number and rules always give the same cards.")
        super().__init__(app, tr("Play by number"), text)
        self._rules = app.settings.rules
        self._clearable = app.settings.clearable_only
        self._tees = 1
        self._refused = False
        self._mode = Single.mode  # what Enter plays
        self._text_read = ""
        self._pasted = "", ""
        self._field = TextField(
            "number",
            tr("Number"),
            FRect(),
            self._play,
            example="617",
            limit=LONGEST,
            read_pasted=self._read_pasted,
        )

    def extra_height(self) -> float:
        return 264

    def controls(self) -> list[Control]:
        _, entry, _, keys, rules, _, switch, _, tees = self._rows()
        field = self._field
        field.rect, beside = entry.columns(REST, 202, gap=GAP)
        edits = [
            button("delete", tr("Delete"), field.rub_out),
            button("paste", tr("Paste"), field.paste),
        ]
        digits = [
            Button(digit, digit, key.centred(36, BUTTON_HEIGHT), partial(field.insert, digit))
            for digit, key in zip("1234567890", keys.across(10, gap=18), strict=True)
        ]
        labels, tees_names = rules_names(), {each: tees_name(each) for each in TEES}
        ways = {name: tr(mode.label) for name, mode in MODES.items() if mode.flag}
        main = button(self._mode, ways.pop(self._mode), self._play, Command.CONFIRM, Look.MAIN)
        others = [button(m, label, partial(self._play, m)) for m, label in ways.items()]
        if self._challenge():  # it says for itself what it is
            main, others = button("play", tr("Play"), self._play, Command.CONFIRM, Look.MAIN), []
        back = self.back_button(tr("Cancel"))
        cancel, *plays = self.footer([back], [main, *others])
        return [
            field,
            *plays,
            cancel,
            Choice("rules", tr("Rules"), rules, labels, self._rules, self._set_rules),
            Toggle(
                "clearable",
                tr("Nine holes: clearable deals only"),
                switch,
                self._clearable,
                self._set_clearable,
            ),
            Choice("tees", tr("Arcade"), tees, tees_names, self._tees, self._set_tees),
            *row(edits, beside, "right"),
            *digits,
        ]

    def update(self) -> None:
        """Follow what typed words say, as in "Round 617"."""
        if self._field.text != self._text_read:
            self._text_read, self._refused = self._field.text, False
            if code := _code_in(self._text_read):
                self._adopt(code)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        style, ink = (theme.TAG, theme.BRICK) if self._refused else (theme.SMALL, theme.SLATE)
        canvas.write(self._advice(), self._rows()[2], style, ink)

    def on_release(self, point: theme.Point) -> None:
        super().on_release(point)
        self.focus = self._field.id  # whatever was clicked, digits and Enter still work

    def _rows(self) -> Sequence[Region]:
        """The field's label, the field, advice, digits, and three settings with gaps between."""
        line = BUTTON_HEIGHT
        return self.extra.rows(LABEL_HEIGHT, line, 26, line + 20, line, GAP, line, GAP, line)

    def _read_pasted(self, text: str) -> str:
        """A copied result is too long for the field, so only its number goes in."""
        if found := next(filter(None, words_in(text)), None):
            # The field shows one code, and stands for all of a long chat.
            self._pasted = str(found.word or FLAG), pasted_text()
            self._field.select_all()
            return self._pasted[0]
        code = _code_in(text)
        if code is None or code.mode is None:
            return text.strip()
        self._adopt(code)
        self._field.select_all()
        return str(code.number)

    def _challenge(self) -> str:
        text, (shown, whole) = self._field.text, self._pasted
        return whole if text == shown else text if any(words_in(text)) else ""

    def _adopt(self, code: GameCode) -> None:
        self._mode, self._rules = code.mode or self._mode, code.rules or self._rules
        self._tees = code.tees or self._tees
        if code.clearable_only is not None:
            self._clearable = code.clearable_only

    def _advice(self) -> str:
        if self._refused:
            return tr("That is not a whole number from 1 to {last}.", last=LAST_DEAL)
        return tr("Any whole number from 1 to {last}, or a copied result.", last=LAST_DEAL)

    def _set_rules(self, rules: Rules) -> None:
        self._rules = rules

    def _set_tees(self, tees: int) -> None:
        self._tees = tees

    def _set_clearable(self, on: bool) -> None:
        self._clearable = on

    def _play(self, mode: str | None = None) -> None:
        self.update()
        code = _code_in(self._field.text)
        if challenge := self._challenge():
            self.app.routes.take_challenge(challenge)
        elif code is None:
            self._refused, self.focus = True, self._field.id
            self.app.sound("refuse")
            self.app.say(self._advice())
        else:
            mode = mode or self._mode
            clearable = self._clearable and MODES[mode].is_round
            request = Request(mode, self._rules, code.number, clearable, tees=self._tees)
            self.app.routes.start(request)


def _code_in(text: str) -> GameCode | None:
    try:
        return read_code(text)
    except ValueError:
        return None
