"""The Clubhouse screen: joining, signing in, the account, and the state of the sync."""

from collections.abc import Callable
from functools import partial

from game.language import tr
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.region import REST, Region
from game.ui.scenes.clubhouse import account
from game.ui.scenes.clubhouse.board import BoardScene
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.controls import BUTTON_HEIGHT, Button, Control, Look, button, row
from game.ui.widgets.paper import BODY, GAP, SUBTITLE, draw_page, draw_panel, footer

Offer = tuple[str, str, Callable[[App], None]]
_STATUS, _PANELS = BODY.rows(54, REST, gap=GAP)
_BOARD, _ACCOUNT = _PANELS.across(2, gap=GAP)
_CHOOSE_WIDTH = 150

_PODIUM = (
    f'<path d="M22 50h38v34H22zM100 60h38v24h-38z" fill="{theme.FAIRWAY}"/>'
    f'<path d="M60 36h40v48H60z" fill="{theme.PINE}"/>'
    f'<path d="M76 1h2.4v35H76z" fill="{theme.INK}"/>'
    f'<path d="M78.4 2 102 10 78.4 18z" fill="{theme.RED}"/>'
    f'<circle cx="80" cy="58" r="9" fill="{theme.GOLD}"/>'
    f'<g fill="#ffffff" stroke="{theme.RULE}"><circle cx="41" cy="43" r="7"/>'
    '<circle cx="119" cy="53" r="7"/></g>'
)
_CARDS = "".join(
    f'<rect x="{x}" y="9" width="15" height="22" rx="2" fill="{fill}"/>'
    for x, fill in ((12, theme.CREAM), (30, theme.GOLD), (48, theme.CREAM))
)
_SCREEN = (
    f'<rect x="2" y="1" width="71" height="42" rx="4" fill="{theme.FAIRWAY}" '
    f'stroke="{theme.PINE}" stroke-width="4"/>{_CARDS}'
)
_DEVICES = (
    f'<g transform="translate(1 22)">{_SCREEN}</g><g transform="translate(84 35)">{_SCREEN}</g>'
    f'<path d="M34 66h9v13h12v5H22v-5h12zM82 80h78l-3 4H85z" fill="{theme.PINE}"/>'
    f'<path d="M62 14Q104-8 121 22" fill="none" stroke="{theme.RED}" stroke-width="2.4" '
    f'stroke-dasharray="5 4"/><path d="M125 29l-11-6 10-6z" fill="{theme.RED}"/>'
)


class ClubhouseScene(Scene):
    def summary(self) -> str:
        return f"{tr('Clubhouse')}. {self._status()}"

    def controls(self) -> list[Control]:
        app, client = self.app, self.app.club.client
        board: list[Offer] = [("join", tr("Join with a name"), account.ask_to_join)]
        if client.joined:
            board = [("board", tr("Today’s board"), lambda app: app.replace(_todays_board(app)))]
        offers: list[Offer] = [
            ("create", tr("Create an account"), account.ask_to_create),
            ("sign-in", tr("Sign in"), account.ask_to_sign_in),
            ("recover", tr("Lost password"), account.ask_to_recover),
        ]
        extras = []
        if client.joined and client.has_account:
            offers = [
                ("change-password", tr("Change password"), account.ask_to_change_password),
                ("sign-out", tr("Sign out"), account.ask_to_sign_out),
                ("delete", tr("Delete account"), account.ask_to_delete),
            ]
            new_code = partial(account.ask_for_new_code, app)
            extras.append(button("new-code", tr("New recovery code"), new_code))
        elif client.owner:
            leave = partial(account.ask_to_leave, app)
            extras.append(button("leave", tr("Leave this clubhouse"), leave))
        if client.name:
            extras.append(button("sync", tr("Sync now"), self._sync, Command.SYNC))
        urgent = [
            button("choose", tr("Choose"), partial(app.routes.conflict, each), look=Look.MAIN)
            for each in client.conflicts[:1]
        ]
        return [
            *row(urgent, _STATUS.inset(12).columns(REST, _CHOOSE_WIDTH)[1], "right"),
            *self._stack(_BOARD, board, Look.DARK if urgent else Look.MAIN),
            *self._stack(_ACCOUNT, offers, Look.DARK),
            *footer([self.back_button()], extras),
        ]

    def draw(self, canvas: Canvas) -> None:
        client = self.app.club.client
        draw_page(canvas, tr("Clubhouse"))
        where = client.name and client.owner and client.owner.address
        subtitle = where or tr("Optional: the game is complete without one.")
        canvas.write(subtitle, SUBTITLE, theme.BODY, theme.SLATE, may_cut=bool(where))
        status, _ = draw_panel(canvas, _STATUS).columns(
            REST, _CHOOSE_WIDTH * bool(client.conflicts)
        )
        style = theme.STRONG if client.status else theme.BODY
        ink = theme.BRICK if client.trouble else theme.INK
        canvas.write(self._status(), status, style, ink, lines=2)
        about_board = tr("Compare your Daily Deal with everyone here. A name is enough.")
        about_account = tr("Keeps your record, settings and waiting games on every device.")
        for panel, heading, about, picture in (
            (_BOARD, tr("Daily board"), about_board, _PODIUM),
            (_ACCOUNT, tr("Account"), about_account, _DEVICES),
        ):
            words, art = draw_panel(canvas, panel, heading).rows(62, 90)
            canvas.write(about, words, theme.BODY, theme.INK, lines=3)
            canvas.vector(picture, art.centred(160, 84))

    def _stack(self, panel: Region, offers: list[Offer], look: Look) -> list[Control]:
        _, area = panel.inset(46).rows(198, REST)
        return [
            Button(name, label, rect, partial(act, self.app), look)
            for (name, label, act), rect in zip(
                offers, area.stack(len(offers), BUTTON_HEIGHT, GAP), strict=True
            )
        ]

    def _status(self) -> str:
        return self.app.club.status or tr(
            "A family, office or club runs its own clubhouse and gives you its address. "
            "Nothing is sent until you enter one."
        )

    def _sync(self) -> None:
        app, action = self.app, self.app.club.client.sync_now()
        app.tell(tr("Asking the clubhouse…"))
        app.club.when_done(action, self, lambda: app.tell(action.error or tr("All up to date.")))


def show(app: App, account: bool) -> None:
    """The board and this screen take each other's place, like two tabs."""
    client = app.club.client
    on_board = client.joined and not (account or client.conflicts)
    go = app.replace if isinstance(app.scene, (BoardScene, ClubhouseScene)) else app.push
    go(_todays_board(app) if on_board else ClubhouseScene(app))


def _todays_board(app: App) -> BoardScene:
    return BoardScene(app, app.session.today())
