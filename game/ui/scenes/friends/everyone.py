"""The friends whose results have been pasted, each with a tally and a way to their latest game."""

from collections.abc import Iterator
from functools import partial

from game.language import tr
from game.play.friends import Friend
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.faces import draw_face
from game.ui.drawing.region import REST, Region
from game.ui.scenes.friends.receiving import can_play, take_up
from game.ui.shell.app import App
from game.ui.shell.dialog import Answer, Dialog
from game.ui.shell.friend_words import game_name
from game.ui.shell.scene import Scene
from game.ui.widgets.controls import Control, Look, button, row
from game.ui.widgets.pager import Pager
from game.ui.widgets.paper import BODY, GAP, draw_empty, draw_page, draw_titled, footer

_ROWS = BODY.stack(6, gap=6)
_COLUMNS = 48, REST, 206, 200  # the face, the name, the tally and the buttons


class FriendsScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = "paste"
        self._pager: Pager[Friend] = Pager(len(_ROWS), app.announce_scene)
        self._loaded = False

    def refresh(self) -> None:
        self.start(self.app.friends.everyone(), self._show)

    def summary(self) -> str:
        if self._loaded and not self._pager.items:
            return f"{tr('Friends')}. {_how_to_begin()}"
        return f"{tr('Friends')}. {self._pager.place}."

    def controls(self) -> list[Control]:
        controls: list[Control] = []
        for index, (friend, strip) in enumerate(self._strips()):
            game, name = friend.to_play or friend.latest, friend.latest.called
            due = friend.to_play and can_play(self.app, game)
            label, look = (tr("Play"), Look.DARK) if due else (tr("Compare"), Look.PAPER)
            go = button(f"friend-{index}", label, partial(take_up, self.app, game), look=look)
            go.about = f"{name}. {game_name(game.cards)}. {tr('Daily Deal')}: {friend.tally}"
            remove = button(f"remove-{index}", tr("Remove"), partial(self._ask_to_remove, friend))
            remove.about = name
            controls += row([go, remove], strip.inset(GAP).columns(*_COLUMNS, gap=GAP)[-1], "right")
        paste = button(
            "paste", tr("Paste a challenge"), self.app.routes.paste, Command.PASTE, Look.MAIN
        )
        turns = self._pager.arrows(tr("Previous page"), tr("Next page"))
        return [*controls, *footer([self.back_button()], [*turns * (self._pager.pages > 1), paste])]

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, tr("Friends"), tr("Play the same cards, and swap results in any chat."))
        if self._loaded and not self._pager.items:
            draw_empty(canvas, BODY, tr("Challenge a friend"), _how_to_begin())
        for friend, strip in self._strips():
            canvas.box(strip, theme.SAND, 10)
            face, name, tally, _ = strip.inset(GAP).columns(*_COLUMNS, gap=GAP)
            draw_face(canvas, friend.latest.face, face.center, 23)
            texts = friend.latest.called, game_name((friend.to_play or friend.latest).cards)
            inks = theme.INK, theme.SLATE
            draw_titled(canvas, name, texts, (theme.LARGE, theme.SMALL), inks, may_cut=True)
            if any(friend.tally):
                words = tr("Daily Deal"), str(friend.tally)
                draw_titled(canvas, tally, words, (theme.SMALL, theme.SMALL), inks[::-1])

    def _strips(self) -> Iterator[tuple[Friend, Region]]:
        return zip(self._pager.shown, _ROWS, strict=False)

    def _show(self, friends: list[Friend]) -> None:
        self._pager.fill(friends)
        first, self._loaded = not self._loaded, True
        if first and self.app.scene is self:
            self.app.announce_scene()

    def _ask_to_remove(self, friend: Friend) -> None:
        app = self.app

        def remove() -> None:
            app.jobs.start(app.friends.remove(friend, app.session.now()))
            app.reload()

        text = tr(
            "The results that {name} sent are deleted. Your own record stays as it is.",
            name=friend.latest.called,
        )
        answers = [Answer("remove", tr("Remove"), remove, Look.DANGER)]
        app.push(Dialog(app, tr("Remove this friend?"), text, answers))


def _how_to_begin() -> str:
    return tr(
        "Finish nine holes, a Daily Deal or an Arcade game, choose Copy, and send the text. "
        "When a friend sends you theirs, copy it and paste it here."
    )
