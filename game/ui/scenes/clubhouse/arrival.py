"""After signing in or joining: the recovery code, and which player that person is."""

from collections.abc import Callable
from functools import partial

from game.clubhouse.client import Admitted
from game.clubhouse.sign_in import SignIn
from game.files import StorageError
from game.language import tr
from game.play.players import MAX_PLAYERS, Player
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.player_tiles import PlayerTile, PlayerTiles, switch_player
from game.ui.shell.app import App
from game.ui.shell.dialog import Answer, Dialog
from game.ui.shell.sharing import copy_text
from game.ui.widgets.controls import Control, Look, button
from game.ui.widgets.paper import GAP, draw_chip


class RecoveryCodeDialog(Dialog):
    """Nothing else will ever show the code, so Esc does not close this."""

    def __init__(self, app: App, code: str, then: Callable[[], None] = lambda: None) -> None:
        text = tr(
            "If you lose your password, only this code can open your account. "
            "Keep it somewhere safe: it is not shown again."
        )
        super().__init__(app, tr("Keep your recovery code"), text)
        self.code, self._then = code, then

    def extra_height(self) -> float:
        return 66

    def back(self) -> None:
        self.focus_on(self.controls()[-1])

    def summary(self) -> str:
        return f"{super().summary()} {', '.join(self.code.replace('-', ''))}."

    def controls(self) -> list[Control]:
        copy = button("copy", tr("Copy"), lambda: copy_text(self.app, self.code), Command.COPY)
        return self.footer(
            [copy], [button("kept", tr("I have kept it"), self.closing(self._then), look=Look.MAIN)]
        )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_chip(canvas, self.extra.inset(0, GAP), self.code, theme.SAND, theme.INK, theme.FIGURE)


class WhichPlayerScene(PlayerTiles):
    """Nothing is sent or linked until it is answered."""

    def __init__(self, app: App, person: SignIn) -> None:
        explanation = tr("That player’s games and scores go to {name}.", name=person.name)
        super().__init__(app, tr("Which player are you?"), explanation)
        self._person = person
        for player, account in app.profile.everyone():
            note = tr("Clubhouse name: {name}", name=account) if account else ""
            self.choices.append(PlayerTile(player, partial(self._choose, player, account), note))
        self.focus = "back"
        if len(self.choices) < MAX_PLAYERS:
            self.choices.append(PlayerTile(None, self._add))
            self.focus = "add"

    def _choose(self, player: Player, account: str) -> None:
        link = partial(self._link, player)
        if not account:
            link()
            return
        text = tr(
            "This record has been played under the clubhouse name {old}. From now on, all of it "
            "goes to {new}, and that cannot be undone.",
            old=account,
            new=self._person.name,
        )
        mine = Answer("mine", tr("It is mine"), link)
        self.app.push(Dialog(self.app, tr("Is this your record?"), text, [mine]))

    def _add(self) -> None:
        players = self.app.players
        try:
            self._link(players.add(players.free_name(self._person.name)))
        except StorageError as error:
            self.app.routes.notice(tr("Not signed in"), str(error))

    def _link(self, player: Player) -> None:
        self.app.pop()
        _welcome(self.app, self._person, player)


def arrive(app: App, admitted: Admitted) -> None:
    person = admitted.person

    def find_player() -> None:
        if player := app.profile.player_with(person.as_account()):
            _welcome(app, person, player)
        else:
            app.push(WhichPlayerScene(app, person))

    if admitted.recovery_code:
        app.push(RecoveryCodeDialog(app, admitted.recovery_code, find_player))
    else:
        find_player()


def _welcome(app: App, person: SignIn, player: Player) -> None:
    switching = player.number != app.player.number
    if switching and not switch_player(app, player):
        return
    app.club.client.adopt(person)
    app.reload()
    app.routes.clubhouse()
    if switching:
        app.tell(tr("Welcome, {name}. Your own record is open.", name=person.name))
    else:
        app.tell(tr("Welcome, {name}.", name=person.name))
