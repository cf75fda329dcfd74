"""After signing in or joining: the recovery code, and finding that person's own record."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pygame import FRect

from game.clubhouse.client import Admitted
from game.clubhouse.owner import Claim, claim, new_player, player_for
from game.clubhouse.sign_in import SignIn
from game.language import tr
from game.storage.errors import StorageError
from game.storage.players import Player
from game.ui import routes
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.shell.app import App
from game.ui.shell.dialog import Answer, Dialog
from game.ui.shell.sharing import copy_text
from game.ui.widgets.controls import Control, Look, button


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
            [copy], [button("kept", tr("I have kept it"), self._kept, look=Look.MAIN)]
        )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        strip = FRect(self.extra.x, self.extra.y + 8, self.extra.w, 50)
        canvas.box(strip, theme.SAND, 8)
        canvas.text(self.code, strip.center, theme.LARGE._replace(size=21), theme.INK, "centre")

    def _kept(self) -> None:
        self.app.pop()
        self._then()


def arrive(app: App, admitted: Admitted) -> None:
    person, players = admitted.person, app.players
    find = partial(
        _open_record, app, person, lambda: player_for(players, app.session.store, person)
    )
    if admitted.recovery_code:
        app.push(RecoveryCodeDialog(app, admitted.recovery_code, find))
    else:
        find()


def _open_record(app: App, person: SignIn, whose: Callable[[], Player | None]) -> None:
    try:
        player = whose()
    except StorageError as error:
        routes.notice(app, tr("Not signed in"), str(error))
        return
    if player:
        _name_after_owner(app)
        routes.switch_player(app, player)
        if app.player.folder != player.folder:  # their save could not be opened
            return
    if claim(app.session.store, person) is Claim.UNSURE:
        _ask_whose(app, person)
    else:
        _welcome(app, person, switched=player is not None)


def _name_after_owner(app: App) -> None:
    """Someone who has played alone has had no name here, and now needs one."""
    if not app.player.given_name and (owner := app.club.client.owner):
        with suppress(StorageError):  # it is taken
            app.player = app.players.rename(app.player, owner.name)


def _ask_whose(app: App, person: SignIn) -> None:
    text = tr(
        "Somebody has already played here. If that was you, those games and scores go with "
        "the name {name}. If not, you get a record of your own, and theirs stays as it is.",
        name=person.name,
    )
    own_record = partial(_open_record, app, person, partial(new_player, app.players, person))
    answers = [
        # Translators: an answer to "Is this your record?"
        Answer("not-mine", tr("Not mine"), own_record),
        Answer("mine", tr("It is mine"), partial(_welcome, app, person, switched=False)),
    ]
    app.push(Dialog(app, tr("Is this your record?"), text, answers))


def _welcome(app: App, person: SignIn, switched: bool) -> None:
    app.club.client.adopt(person)
    routes.clubhouse(app)
    if switched:
        app.tell(tr("Welcome, {name}. Your own record is open.", name=person.name))
    else:
        app.tell(tr("Welcome, {name}.", name=person.name))
