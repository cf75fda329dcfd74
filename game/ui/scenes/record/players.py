"""Who plays on this computer: choosing, adding and removing them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.files import StorageError
from game.language import tr
from game.play.exports import remove_player
from game.play.players import MAX_PLAYERS, Player
from game.ui.player_tiles import PlayerTile, PlayerTiles, switch_player
from game.ui.scenes.record.transfer import or_error
from game.ui.shell.app import App
from game.ui.shell.dialog import Answer, Dialog, Waiting
from game.ui.shell.form import Form, Line
from game.ui.widgets.controls import Control, Look, button
from game.ui.widgets.paper import footer


class PlayersScene(PlayerTiles):
    """`then` follows once someone has said who they are."""

    def __init__(self, app: App, then: Callable[[], None] = lambda: None) -> None:
        explanation = tr("Each player has their own record, games and settings.")
        super().__init__(app, tr("Who is playing?"), explanation)
        self._then = then
        self._unclaimed = app.profile.unclaimed
        # A key pressed out of habit must not claim the record of someone who has signed out.
        self.focus = "back" if self._unclaimed else f"player-{app.player.number}"

    def refresh(self) -> None:
        super().refresh()
        self.choices = []
        for player in self.app.players.all():
            playing = player.number == self.app.player.number and not self._unclaimed
            note = tr("Playing now") if playing else ""
            self.choices.append(PlayerTile(player, partial(self._choose, player), note, playing))
        if len(self.choices) < MAX_PLAYERS:
            self.choices.append(PlayerTile(None, self._ask_to_add))

    def buttons(self) -> list[Control]:
        if self._unclaimed:
            return super().buttons()
        app = self.app
        others = sum(bool(each.player) for each in self.choices) > 1
        changes = [
            button("rename", tr("Your name and face"), app.routes.name_and_face),
            button("remove", tr("Remove…"), lambda: app.push(RemovalScene(app)), enabled=others),
        ]
        return footer(changes, [self.back_button(tr("Done"), Look.MAIN)])

    def _choose(self, player: Player) -> None:
        app = self.app
        if player.number == app.player.number:
            app.profile.claim()
            app.pop()
        elif not switch_player(app, player) or app.routes.ask_who_plays(self._then):
            return
        self._then()

    def _ask_to_add(self) -> None:
        app = self.app

        def add(form: Form, names: list[str]) -> None:
            try:
                app.players.checked(names[0])
                if names[1:]:
                    app.player = app.profile.rename(names[1])
                self._choose(app.players.add(names[0]))
            except StorageError as error:
                form.refuse(str(error))

        lines = [Line("name", tr("The new player’s name"), is_name=True)]
        if not app.player.given_name:  # a lone player has needed no name
            question = tr("Who has played here so far?")
            lines.append(Line("first", question, app.player.name, is_name=True))
        text = tr("The menu shows the name, and so do that player’s exports.")
        app.push(Form(app, tr("Add a player"), text, lines, tr("Add"), add))


class RemovalScene(PlayerTiles):
    """Whoever is playing is not offered, so there is always a record open."""

    def __init__(self, app: App) -> None:
        explanation = tr("To remove yourself, first change to someone else.")
        super().__init__(app, tr("Remove which player?"), explanation)
        others = (each for each in app.players.all() if each.number != app.player.number)
        self.choices = [PlayerTile(each, partial(self._confirm, each)) for each in others]
        self.focus = "back"

    def _confirm(self, player: Player) -> None:
        text = tr(
            "{name} leaves this computer, with their record, games, settings and clubhouse "
            "sign-in. A backup of all but the sign-in is saved first.",
            name=player.name,
        )
        remove = Answer("remove", tr("Remove"), partial(self._remove, player), Look.DANGER)
        self.app.push(Dialog(self.app, tr("Remove this player?"), text, [remove]))

    def _remove(self, player: Player) -> None:
        app = self.app

        def report(outcome: Path | StorageError) -> None:
            app.pop()
            if isinstance(outcome, StorageError):
                app.routes.notice(tr("Not removed"), str(outcome))
            else:
                text = tr("To bring the record back, choose Import.")
                app.routes.notice(tr("Removed"), text)

        removing = or_error(remove_player(app.players, player))
        app.push(Waiting(app, tr("Saving a backup"), removing, report, cancellable=False))
