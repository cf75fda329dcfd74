"""The forms for joining a clubhouse and looking after an account."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar, cast

from pygame import FRect

from game.clubhouse.client import Action
from game.clubhouse.names import MIN_PASSWORD
from game.ui import routes
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.shell.form import Form, Line
from game.ui.shell.sharing import copy_text
from game.ui.widgets.controls import Control, Look, button

T = TypeVar("T")
_PASSWORD = Line("password", "Password", secret=True)
_NEW_PASSWORD = Line(
    "new-password", "New password", secret=True, example=f"At least {MIN_PASSWORD} characters"
)
_KEPT = "This device keeps its record."


class RecoveryCode(Dialog):
    """Nothing else will ever show the code, so Esc does not close this."""

    def __init__(self, app: App, code: str) -> None:
        text = (
            "If you lose your password, this code is the only way back into your account. Write "
            "it down or copy it somewhere safe: it is not shown again."
        )
        super().__init__(app, "Keep your recovery code", text)
        self.code = code

    def extra_height(self) -> float:
        return 66

    def back(self) -> None:
        self.focus_on(self.controls()[-1])

    def summary(self) -> str:
        return f"{super().summary()} {', '.join(self.code.replace('-', ''))}."

    def controls(self) -> list[Control]:
        copy = button("copy", "Copy the code", lambda: copy_text(self.app, self.code), Command.COPY)
        return self.footer([copy], [button("kept", "I have kept it", self.app.pop, look=Look.MAIN)])

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        strip = FRect(self.extra.x, self.extra.y + 8, self.extra.w, 50)
        canvas.box(strip, theme.SAND, 8)
        canvas.text(self.code, strip.center, theme.LARGE._replace(size=21), theme.INK, "centre")


def ask_to_join(app: App) -> None:
    text = "Your name and your Daily Deal scores will be shown to everyone at this clubhouse."
    welcome = partial(_welcome, app)
    _ask(app, "Join a clubhouse", text, _who(app), "Join", app.club.client.join, welcome)


def ask_to_create(app: App) -> None:
    text = "Free, and with no e-mail. Your record and board entries so far go into the account."
    text += _whose_record(app)
    lines = [*_who(app), _NEW_PASSWORD._replace(label="Password")]
    create = app.club.client.create_account
    _ask(app, "Create an account", text, lines, "Create", create, partial(_show_code, app))


def ask_to_sign_in(app: App) -> None:
    text = "What this device holds is added to the account. Nothing is removed from either."
    text += _whose_record(app)
    lines = [*_who(app), _PASSWORD]
    _ask(app, "Sign in", text, lines, "Sign in", app.club.client.sign_in, partial(_welcome, app))


def ask_to_recover(app: App) -> None:
    text = "Use the recovery code that you were given with the account."
    lines = [*_who(app), Line("code", "Recovery code"), _NEW_PASSWORD]
    recover = app.club.client.recover
    _ask(app, "Lost password", text, lines, "Set password", recover, partial(_show_code, app))


def ask_to_change_password(app: App) -> None:
    def done(_: None) -> None:
        app.tell("Your password is changed.")

    text, lines = "Your other devices will be signed out.", [_PASSWORD, _NEW_PASSWORD]
    _ask(app, "Change password", text, lines, "Change", app.club.client.change_password, done)


def ask_for_new_code(app: App) -> None:
    text, renew = "Your last code will stop working.", app.club.client.renew_code
    _ask(app, "New recovery code", text, [_PASSWORD], "Show it", renew, partial(_show_code, app))


def ask_to_delete(app: App) -> None:
    def done(_: None) -> None:
        app.tell(f"The account is deleted. {_KEPT}")

    text = f"The clubhouse forgets your name, record and board entries for good. {_KEPT}"
    delete = app.club.client.delete_account
    _ask(app, "Delete your account?", text, [_PASSWORD], "Delete it", delete, done, Look.DANGER)


def ask_to_sign_out(app: App) -> None:
    def done(told: bool) -> None:
        untold = "Your latest play may not have reached the clubhouse."
        _report_leaving(app, "Signed out", "" if told else untold)

    text = f"{_KEPT} Sign in again whenever you like."
    _ask(app, "Sign out?", text, [], "Sign out", app.club.client.sign_out, done)


def ask_to_leave(app: App) -> None:
    def done(told: bool) -> None:
        untold = "The clubhouse did not answer, so it still has your name and board entries."
        _report_leaving(app, "You have left", "" if told else untold)

    text = f"Without an account, your name and board entries there are removed. {_KEPT}"
    _ask(app, "Leave this clubhouse?", text, [], "Leave", app.club.client.leave, done, Look.DANGER)


def _ask(
    app: App,
    title: str,
    text: str,
    lines: Sequence[Line],
    verb: str,
    act: Callable[..., Action[T]],
    then: Callable[[T], None],
    look: Look = Look.MAIN,
) -> None:
    """The player may close the form and play on; the outcome is reported all the same."""

    def send(form: Form, texts: list[str]) -> None:
        form.busy, action = True, act(*texts)
        app.club.when_done(action, form, lambda: finish(form, action))

    def finish(form: Form, action: Action[T]) -> None:
        if action.error is None:
            if app.scene is form:
                app.pop()
            then(cast(T, action.result))
        elif app.scene is form:
            form.refuse(action.error)
        else:
            routes.notice(app, f"{title.rstrip('?')}: not done", action.error)

    app.push(Form(app, title, text, lines, verb, send, look))


def _who(app: App) -> list[Line]:
    client = app.club.client
    address = Line("address", "Clubhouse address", client.address or "", example="golf.example.org")
    return [address, Line("name", "Name", client.name or "")]


def _whose_record(app: App) -> str:
    owner = app.club.client.last_account
    return f" The record here is {owner}’s, and another account would keep it too." if owner else ""


def _welcome(app: App, _: object) -> None:
    app.tell(f"Welcome, {app.club.client.name}.")


def _show_code(app: App, code: str) -> None:
    app.push(RecoveryCode(app, code))


def _report_leaving(app: App, title: str, caveat: str) -> None:
    if caveat:
        routes.notice(app, title, f"{caveat} {_KEPT}")
    else:
        app.tell(f"{title}. {_KEPT}")
