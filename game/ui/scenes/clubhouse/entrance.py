"""The way into a clubhouse, and the state of this device's place in it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ui import routes
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.scenes.clubhouse import account
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.controls import BUTTON_HEIGHT, Button, Control, Look, button, row
from game.ui.widgets.paper import LEFT, RIGHT, WIDTH, draw_page, draw_panel, footer

Offer = tuple[str, str, Callable[[App], None]]
_STATUS = FRect(LEFT, 108, WIDTH, 56)
_BOARD = FRect(LEFT, 174, (WIDTH - 10) / 2, 336)
_ACCOUNT = _BOARD.move(_BOARD.w + 10, 0)
_NOT_JOINED = (
    "There is no public clubhouse: a family, an office or a club runs its own and gives you its "
    "address. Nothing is sent anywhere until you enter one."
)
_ABOUT_BOARD = "See where your Daily Deal stands among everyone who played it. A name is enough."
_ABOUT_ACCOUNT = "Keeps your record, streaks, settings and waiting games on every device."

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
        return f"Clubhouse. {self._status()}"

    def controls(self) -> list[Control]:
        app, client = self.app, self.app.club.client
        board: Offer = ("join", "Join with a name", account.ask_to_join)
        if client.joined:
            board = ("board", "Today’s board", lambda app: routes.board(app, app.session.today()))
        offers: list[Offer] = [
            ("create", "Create an account", account.ask_to_create),
            ("sign-in", "Sign in", account.ask_to_sign_in),
            ("recover", "Lost password", account.ask_to_recover),
        ]
        if client.has_account:
            offers = [
                ("change-password", "Change password", account.ask_to_change_password),
                ("sign-out", "Sign out", account.ask_to_sign_out),
                ("delete", "Delete account", account.ask_to_delete),
            ]
        urgent = [
            button("choose", "Choose", partial(routes.conflict, app, conflict), look=Look.MAIN)
            for conflict in client.conflicts[:1]
        ]
        extras = [button("sync", "Sync now", self._sync, Command.SYNC)] if client.joined else []
        if client.has_account:
            extras.insert(
                0, button("new-code", "New recovery code", partial(account.ask_for_new_code, app))
            )
        elif client.joined:
            extras.insert(0, button("leave", "Leave", partial(account.ask_to_leave, app)))
        elif client.address:
            extras.append(button("forget", "Forget this clubhouse", client.leave))
        return [
            *row(urgent, (RIGHT - 12, _STATUS.centery), "right"),
            *self._stack(_BOARD, [board], Look.DARK if urgent else Look.MAIN),
            *self._stack(_ACCOUNT, offers, Look.DARK),
            *footer([button("back", self.back_label(), self.back, Command.BACK)], extras),
        ]

    def draw(self, canvas: Canvas) -> None:
        client = self.app.club.client
        where = client.address if client.joined else "Optional: the game is complete without one."
        draw_page(canvas, "Clubhouse", where or "")
        canvas.box(_STATUS, theme.SAND, 10)
        room = WIDTH - 32 - (110 if client.conflicts else 0)
        style = theme.STRONG if client.status else theme.BODY
        ink = theme.BRICK if client.trouble else theme.INK
        canvas.block(self._status(), (LEFT + 16, _STATUS.centery), room, style, ink, lines=2)
        for panel, heading, about, picture in (
            (_BOARD, "Daily board", _ABOUT_BOARD, _PODIUM),
            (_ACCOUNT, "Account", _ABOUT_ACCOUNT, _DEVICES),
        ):
            draw_panel(canvas, panel, heading)
            canvas.paragraph(
                about, (panel.x + 16, panel.y + 48), panel.w - 32, theme.BODY, theme.INK
            )
            canvas.vector(picture, FRect(panel.centerx - 80, panel.y + 92, 160, 84))

    def _stack(self, panel: FRect, offers: list[Offer], look: Look) -> list[Control]:
        first = FRect(panel.x + 56, panel.y + 198, panel.w - 112, BUTTON_HEIGHT)
        return [
            Button(
                name,
                label,
                first.move(0, index * (BUTTON_HEIGHT + 9)),
                partial(act, self.app),
                look,
            )
            for index, (name, label, act) in enumerate(offers)
        ]

    def _status(self) -> str:
        return self.app.club.status or _NOT_JOINED

    def _sync(self) -> None:
        app, action = self.app, self.app.club.client.sync_now()
        app.tell("Asking the clubhouse…")
        app.club.when_done(action, self, lambda: app.tell(action.error or "Everything is sent."))
