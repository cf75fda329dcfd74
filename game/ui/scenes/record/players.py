"""Who plays on this computer: choosing, adding, renaming and removing them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.language import tr
from game.storage.errors import StorageError
from game.storage.players import MAX_PLAYERS, Player
from game.storage.removal import remove_player
from game.ui import routes
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.scenes.record.transfer import or_error
from game.ui.shell.app import App
from game.ui.shell.dialog import Answer, Dialog, Waiting
from game.ui.shell.form import Form, Line
from game.ui.shell.scene import Scene
from game.ui.widgets.controls import Control, Hotspot, Look, button
from game.ui.widgets.paper import LEFT, WIDTH, draw_page, footer

_ACROSS, _GAP = 3, 12
_TILE = FRect(LEFT, 116, (WIDTH + _GAP) / _ACROSS - _GAP, 86)
_BADGES = (theme.FAIRWAY, theme.BRICK, theme.NAVY, theme.BRONZE)


class PlayersScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._players: list[Player] = []
        self.focus = f"player-{app.player.number}"

    def refresh(self) -> None:
        self._players = self.app.players.all()

    def summary(self) -> str:
        return " ".join((tr("Who is playing?"), _explanation()))

    def controls(self) -> list[Control]:
        tiles: list[Control] = [
            Hotspot(
                f"player-{player.number}",
                player.name,
                _tile(index),
                partial(self._choose, player),
                about=tr("Playing now") if self._is_playing(player) else "",
            )
            for index, player in enumerate(self._players)
        ]
        room, others = len(self._players) < MAX_PLAYERS, len(self._players) > 1
        changes = [
            button("add", tr("Add a player"), self._ask_to_add, enabled=room),
            button("rename", tr("Change my name"), self._ask_to_rename),
            button("remove", tr("Remove…"), self._ask_whom_to_remove, enabled=others),
        ]
        done = self.back_button(tr("Done"), Look.MAIN)
        return [*tiles, *footer(changes, [done])]

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, tr("Who is playing?"), _explanation())
        for index, player in enumerate(self._players):
            _draw_tile(canvas, _tile(index), player, self._is_playing(player))

    def _is_playing(self, player: Player) -> bool:
        return player.number == self.app.player.number

    def _choose(self, player: Player) -> None:
        if self._is_playing(player):
            self.back()
        else:
            switch(self.app, player)

    def _ask_to_add(self) -> None:
        app, me = self.app, self.app.player

        def add(names: list[str]) -> None:
            app.players.checked(names[0])
            if names[1:]:
                app.player = app.players.rename(me, names[1])
            switch(app, app.players.add(names[0]))

        lines = [Line("name", tr("The new player’s name"))]
        if not me.given_name:  # until now, there was nobody to tell them from
            owner = app.club.client.owner
            known_as = owner.name if owner else me.name
            lines.append(Line("first", tr("Who has played here so far?"), known_as))
        self._ask(tr("Add a player"), lines, tr("Add"), add)

    def _ask_to_rename(self) -> None:
        app = self.app

        def rename(names: list[str]) -> None:
            app.player = app.players.rename(app.player, names[0])
            app.pop()

        lines = [Line("name", tr("Name"), app.player.given_name)]
        self._ask(tr("Change my name"), lines, tr("Save"), rename)

    def _ask(
        self, title: str, lines: list[Line], verb: str, act: Callable[[list[str]], None]
    ) -> None:
        def send(form: Form, names: list[str]) -> None:
            try:
                act(names)
            except StorageError as error:
                form.refuse(str(error))

        self.app.push(Form(self.app, title, tr("Names stay on this computer."), lines, verb, send))

    def _ask_whom_to_remove(self) -> None:
        self.app.push(RemovalScene(self.app))


class RemovalScene(Scene):
    """Whoever is playing is not offered, so there is always a record open."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._others = [each for each in app.players.all() if each.number != app.player.number]
        self.focus = "back"

    def summary(self) -> str:
        return tr("Remove which player?")

    def controls(self) -> list[Control]:
        tiles: list[Control] = [
            Hotspot(f"player-{each.number}", each.name, _tile(index), partial(self._confirm, each))
            for index, each in enumerate(self._others)
        ]
        return [*tiles, *footer([], [self.back_button(tr("Cancel"))])]

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, self.summary(), tr("To remove yourself, first change to someone else."))
        for index, player in enumerate(self._others):
            _draw_tile(canvas, _tile(index), player, playing=False)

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
                routes.notice(app, tr("Not removed"), str(outcome))
            else:
                text = tr("To bring the record back, add a player and choose Import.")
                routes.notice(app, tr("Removed"), text)

        removing = or_error(remove_player(app.players, player))
        app.push(Waiting(app, tr("Saving a backup"), removing, report, cancellable=False))


def switch(app: App, player: Player) -> None:
    """Open that player's record on the menu, or say why not."""
    app.session.store.flush()
    if trouble := app.session.store.trouble:  # their unsaved moves would go with the store
        routes.notice(app, tr("The player cannot be changed now"), trouble)
        return
    try:
        app.open_record(player)
    except StorageError as error:
        routes.notice(app, tr("The player cannot be changed now"), str(error))
        return
    routes.menu(app)
    app.tell(tr("Now playing: {name}.", name=player.name))


def _explanation() -> str:
    return tr("Each player has their own record, games and settings.")


def _tile(index: int) -> FRect:
    row, column = divmod(index, _ACROSS)
    return _TILE.move(column * (_TILE.w + _GAP), row * (_TILE.h + _GAP))


def _draw_tile(canvas: Canvas, rect: FRect, player: Player, playing: bool) -> None:
    canvas.box(rect, theme.PALE_GOLD if playing else theme.SAND, 8)
    badge = (rect.x + 40, rect.centery)
    canvas.disc(badge, 26, _BADGES[(player.number - 1) % len(_BADGES)])
    canvas.text(player.name[0].upper(), badge, theme.FIGURE, theme.CREAM, "centre")
    x, room = rect.x + 78, rect.w - 88
    at = (x, rect.centery - 10 * playing)
    canvas.text(player.name, at, theme.LARGE, theme.INK, width=room, may_cut=True)
    if playing:
        canvas.text(tr("Playing now"), (x, rect.centery + 13), theme.SMALL, theme.INK, width=room)
