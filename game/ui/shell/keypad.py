"""A keyboard on the screen, for typing into a text field with a gamepad, a finger or the mouse."""

from functools import partial

from pygame import FRect

from game.language import tr
from game.ui.devices.commands import Command
from game.ui.devices.keyboard import Key
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.icons import Icon
from game.ui.drawing.region import REST, STAGE
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.controls import (
    ARROW_WIDTH,
    ARROWS_WIDTH,
    Button,
    Control,
    Look,
    button,
    row,
    spread,
)
from game.ui.widgets.paper import GAP, draw_paper
from game.ui.widgets.text_field import TextField

# The digits are the top row of every page. Between them the pages hold all of printable ASCII.
_DIGITS = "1234567890-"
_PAGES = {
    "abc": ("qwertyuiop/", "asdfghjkl:@", "zxcvbnm,._'"),
    "#äé": ('!?"#$%&*+=\\', "()[]{}<>;^|", "~`äöüßñçœ€£"),
    "àõ": ("áàâãéèêëíîï", "óôõúùûÿæåøð", "ąćęłńśźżčšž"),
    "абв": ("йцукенгшщзх", "фывапролджэ", "ячсмитьбюъё"),
}
_PAPER = STAGE.centred(720, 384)
_, _ENTRY, _KEYS, _TOOLS = _PAPER.inset(26, 6).rows(20, 36, 200, REST, gap=18)
_FIELD, _CARETS = _ENTRY.columns(REST, ARROWS_WIDTH, gap=GAP)
_KEY_ROWS = [line.across(len(_DIGITS), gap=GAP) for line in _KEYS.stack(4, gap=GAP)]


class Keypad(Scene):
    """It edits the field itself, so what was typed stays however it is closed."""

    overlay = True

    def __init__(self, app: App, field: TextField) -> None:
        super().__init__(app)
        self.focus = "key-0-0"
        self._field = field
        self._page = 0
        self._capitals = False

    def summary(self) -> str:
        return " ".join((tr("On-screen keyboard."), self._field.spoken()))

    def controls(self) -> list[Control]:
        pages = list(_PAGES)
        keys = [
            self._key(f"key-{line}-{place}", character, _KEY_ROWS[line][place])
            for line, characters in enumerate((_DIGITS, *_PAGES[pages[self._page]]))
            for place, character in enumerate(characters)
        ]
        tools = [
            # Translators: switches the on-screen keyboard to capital letters.
            button(
                "capitals",
                tr("Capitals"),
                self._switch_case,
                Command.CAPITALS,
                Look.DARK if self._capitals else Look.PAPER,
            ),
            button("page", pages[(self._page + 1) % len(pages)], self._turn, Command.NEXT_PAGE),
            button("space", tr("Space"), partial(self._type, " "), Command.TYPE_SPACE),
            button("delete", tr("Delete"), self._rub_out, Command.RUB_OUT),
        ]
        ways_out = [
            self.back_button(tr("Back")),
            button("done", tr("Done"), self._submit, Command.FINISH_TYPING, Look.MAIN),
        ]
        carets = [
            self._caret_key("Left", tr("Move left"), Icon.LEFT, Command.FIRST),
            self._caret_key("Right", tr("Move right"), Icon.RIGHT, Command.LAST),
        ]
        return [*keys, *spread(tools, ways_out, _TOOLS), *row(carets, _CARETS)]

    def draw(self, canvas: Canvas) -> None:
        draw_paper(canvas, _PAPER)
        field, home = self._field, self._field.rect
        field.rect = _FIELD
        field.draw(canvas, hovered=False)
        field.draw_caret(canvas)
        field.rect = home

    def _key(self, key_id: str, character: str, rect: FRect) -> Control:
        if self._capitals and len(character.upper()) == 1:
            character = character.upper()
        key = Button(key_id, character, rect, partial(self._type, character))
        key.radius = 8
        return key

    def _caret_key(self, key: str, label: str, icon: Icon, command: Command) -> Control:
        move = partial(self._field.edit, Key(key))
        rect = FRect(0, 0, ARROW_WIDTH, _FIELD.h)
        return Button(f"caret-{key.lower()}", label, rect, move, icon=icon, command=command)

    def _type(self, character: str) -> None:
        self._field.insert(character)
        self.app.sound("click")
        self.app.say(self._field.spoken())

    def _rub_out(self) -> None:
        self._field.rub_out()
        self.app.sound("click")
        self.app.say(self._field.spoken())

    def _switch_case(self) -> None:
        self._capitals = not self._capitals

    def _turn(self) -> None:
        self._page = (self._page + 1) % len(_PAGES)

    def _submit(self) -> None:
        self.app.pop()
        self._field.submit()
