"""The form in which a player types their name and picks their face."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.files import StorageError
from game.language import N_, tr
from game.settings import FACES
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.faces import draw_face
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.region import REST
from game.ui.shell.app import App
from game.ui.shell.form import Form, Line
from game.ui.widgets.controls import Button, Control, Hotspot, Look

_ROWS, _CELL, _RING = 2, 68, 31
# Translators: from here on, the faces that a player can pick, as spoken play describes them.
DESCRIPTIONS = (
    N_("Green cap"),
    N_("Red beret"),
    N_("White sun hat"),
    N_("Tartan hat"),
    N_("Headscarf"),
    N_("Turban"),
    N_("Two buns"),
    N_("Straw hat and sunglasses"),
    N_("Big moustache"),
    N_("Silver hair with a flower"),
    N_("Backwards cap"),
    N_("Red plaits"),
    N_("Headband"),
    N_("Bobble hat"),
    N_("Pink hair"),
    N_("Felt hat and glasses"),
)


@dataclass
class _Face(Hotspot):
    face: int
    chosen: bool

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        if self.chosen or hovered:
            canvas.disc(self.rect.center, _RING + 1, theme.PINE if self.chosen else theme.GOLD)
        draw_face(canvas, self.face, self.rect.center, _RING - 3)
        if self.chosen:
            tick = self.rect.move(17, 17).center
            canvas.disc(tick, 9, theme.PINE, theme.CREAM)
            draw_icon(canvas, Icon.TICK, tick, 13, theme.CREAM)


class NameAndFace(Form):
    """With `copy_again` it is an offer that follows a copy, and skipping it touches nothing."""

    width = 596.0

    def __init__(self, app: App, copy_again: Callable[[], None] | None = None) -> None:
        title = tr("Your name and face")
        text = tr("They stand for you on leaderboards and in results that you send to friends.")
        if copy_again:
            title = tr("Copied. Add your name?")
            text = tr("Friends will see who sent it. Saving copies your result again.")
        lines = [Line("name", tr("Name"), app.player.given_name, is_name=True)]
        super().__init__(app, title, text, lines, tr("Save"), self._save)
        self.focus = "name"
        self._copy_again = copy_again
        self._face = app.settings.face

    def extra_height(self) -> float:
        return super().extra_height() + _ROWS * _CELL

    def controls(self) -> list[Control]:
        name, *buttons = super().controls()
        _, area = self.extra.rows(REST, _ROWS * _CELL)
        faces = [
            _Face(
                f"face-{face}",
                tr(DESCRIPTIONS[face]),
                cell.centred(2 * _RING, 2 * _RING),
                partial(self._pick, face),
                face,
                chosen=face == self._face,
                about=tr("Your face") if face == self._face else "",
                radius=_RING,
            )
            for face, cell in enumerate(area.grid(FACES // _ROWS, _ROWS))
        ]
        return [name, *faces, *buttons]

    def back_button(self, label: str = "", look: Look = Look.PAPER) -> Button:
        # Nothing is cancelled: the result stays copied.
        return super().back_button(tr("Skip") if self._copy_again else label, look)

    def _pick(self, face: int) -> None:
        self._face = face
        self.app.sound("click")
        self.app.say(f"{tr(DESCRIPTIONS[face])}. {tr('Your face')}")

    def _save(self, _: Form, texts: list[str]) -> None:
        app, (name,) = self.app, texts
        before = app.player.given_name, app.settings.face
        try:
            if name.strip() or app.player.given_name:  # someone may pick a face and stay unnamed
                app.player = app.profile.rename(name)
        except StorageError as error:
            self.focus = "name"
            self.refuse(str(error))
            return
        app.change_settings(face=self._face)  # even the default, which another device may not share
        self.back()
        if self._copy_again and before != (app.player.given_name, app.settings.face):
            self._copy_again()
