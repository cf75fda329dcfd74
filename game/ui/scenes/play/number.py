"""Play a deal or a round by its number."""

import re
from functools import partial

from pygame import FRect

from game.career.share import shared_round
from game.engine.deals import LAST_DEAL, parse_deal_number
from game.engine.rules import Rules
from game.ui import routes
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.widgets.controls import Button, Choice, Control, Look, Toggle, button, row
from game.ui.widgets.text_field import TextField

_WORD_BEFORE = re.compile(r"^\s*(deal|round)\b", re.IGNORECASE)


class NumberScene(Dialog):
    def __init__(self, app: App) -> None:
        text = "The same number and rules always give the same cards."
        super().__init__(app, "Play by number", text)
        self._rules = app.settings.rules
        self._clearable = app.settings.clearable_only
        self._refused = False
        self._card_pasted = False  # then Enter plays its nine holes
        self._field = TextField(
            "number",
            "Number",
            FRect(),
            self._play,
            example="617",
            limit=40,
            read_pasted=self._read_pasted,
        )

    def extra_height(self) -> float:
        return 222

    def controls(self) -> list[Control]:
        x, y, width, _ = self.extra
        field = self._field
        field.rect = FRect(x, y + 24, width - 162, 34)
        edits = [button("delete", "Delete", field.rub_out), button("paste", "Paste", field.paste)]
        digits = [
            Button(
                digit,
                digit,
                FRect(x + i * (width - 36) / 9, y + 90, 36, 34),
                partial(field.insert, digit),
            )
            for i, digit in enumerate("1234567890")
        ]
        labels = {rules: rules.label for rules in Rules}
        ways = [
            ("single", "Single hole", self._play_hole),
            ("round", "Nine holes", self._play_round),
        ]
        main, other = ways[::-1] if self._card_pasted else ways
        cancel, *plays = self.footer(
            [button("back", "Cancel", self.back, Command.BACK)],
            [button(*main, Command.CONFIRM, Look.MAIN), button(*other)],
        )
        return [
            field,
            *plays,
            cancel,
            Choice(
                "rules", "Rules", FRect(x, y + 138, width, 34), labels, self._rules, self._set_rules
            ),
            Toggle(
                "clearable",
                "Nine holes: clearable deals only",
                FRect(x, y + 180, width, 34),
                self._clearable,
                self._set_clearable,
            ),
            *row(edits, (x + width, y + 41), "right"),
            *digits,
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        style, ink = (theme.TAG, theme.BRICK) if self._refused else (theme.SMALL, theme.SLATE)
        canvas.text(self._advice(), (self.extra.x + 2, self.extra.y + 73), style, ink)

    def on_release(self, point: theme.Point) -> None:
        super().on_release(point)
        self.focus = self._field.id  # whatever was clicked, digits and Enter still work

    def _read_pasted(self, text: str) -> str:
        if shared := shared_round(text):
            text, self._rules, self._clearable = shared
            self._card_pasted = True
            self._field.select_all()
        return text.strip()

    def _play(self) -> None:
        if self._card_pasted:
            self._play_round()
        else:
            self._play_hole()

    def _advice(self) -> str:
        return f"{'That is not a' if self._refused else 'Any'} whole number from 1 to {LAST_DEAL}."

    def _set_rules(self, rules: Rules) -> None:
        self._rules = rules

    def _set_clearable(self, on: bool) -> None:
        self._clearable = on

    def _number(self) -> int | None:
        try:
            return parse_deal_number(_WORD_BEFORE.sub("", self._field.text))
        except ValueError:
            self._refused, self.focus = True, self._field.id
            self.app.sound("refuse")
            self.app.say(self._advice())
            return None

    def _play_hole(self) -> None:
        if number := self._number():
            routes.play_single(self.app, number, self._rules)

    def _play_round(self) -> None:
        if number := self._number():
            routes.play_round(self.app, number, self._rules, self._clearable)
