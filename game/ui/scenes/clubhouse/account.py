"""The forms for joining a clubhouse and looking after an account."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar, cast

from game.clubhouse.client import Admitted
from game.clubhouse.names import MIN_PASSWORD
from game.jobs import Job
from game.language import tr, trc
from game.ui.scenes.clubhouse.arrival import RecoveryCodeDialog, arrive
from game.ui.shell.app import App
from game.ui.shell.form import Form, Line
from game.ui.widgets.controls import Look

T = TypeVar("T")


def ask_to_join(app: App) -> None:
    text = tr("Everyone at this clubhouse will see your name and your Daily Deal scores.")
    _ask_to_enter(app, tr("Join a clubhouse"), text, [], tr("Join"), app.club.client.join)


def ask_to_create(app: App) -> None:
    text, create = tr("It is free, and needs no e-mail."), app.club.client.create_account
    lines = [_new_password(tr("Password"))]
    _ask_to_enter(app, tr("Create an account"), text, lines, tr("Create"), create)


def ask_to_sign_in(app: App) -> None:
    text = tr("Each person on this computer keeps their own record.")
    _ask_to_enter(app, tr("Sign in"), text, [_password()], tr("Sign in"), app.club.client.sign_in)


def ask_to_recover(app: App) -> None:
    text = tr("Use the recovery code that came with the account.")
    lines = [Line("code", tr("Recovery code")), _new_password(tr("New password"))]
    _ask_to_enter(app, tr("Lost password"), text, lines, tr("Change"), app.club.client.recover)


def ask_to_change_password(app: App) -> None:
    def done(_: None) -> None:
        app.tell(tr("Your password is changed."))

    text = tr("Your other devices will be signed out.")
    lines = [_password(), _new_password(tr("New password"))]
    change = app.club.client.change_password
    _ask(app, tr("Change password"), text, lines, tr("Change"), change, done)


def ask_for_new_code(app: App) -> None:
    def done(code: str) -> None:
        app.push(RecoveryCodeDialog(app, code))

    text, renew = tr("Your last code will stop working."), app.club.client.renew_code
    _ask(app, tr("New recovery code"), text, [_password()], tr("Create"), renew, done)


def ask_to_delete(app: App) -> None:
    def done(_: None) -> None:
        _report(app, tr("The account is deleted."))

    text = _and_kept(tr("The clubhouse forgets your name, record and board entries for good."))
    delete = app.club.client.delete_account
    _ask(app, tr("Delete account"), text, [_password()], tr("Delete"), delete, done, Look.DANGER)


def ask_to_sign_out(app: App) -> None:
    def done(told: bool) -> None:
        untold = tr("Your latest play may not have reached the clubhouse.")
        _report(app, tr("You are signed out."), "" if told else untold)

    text = _and_kept(tr("You can sign in again whenever you like."))
    _ask(app, tr("Sign out"), text, [], tr("Sign out"), app.club.client.sign_out, done)


def ask_to_leave(app: App) -> None:
    def done(told: bool) -> None:
        untold = tr("The clubhouse did not answer. It may still show your name and scores.")
        _report(app, tr("You have left the clubhouse."), "" if told else untold)

    client = app.club.client
    if client.joined and not client.has_account:
        text = tr("Your name and scores are removed from its boards.")
    else:
        text = tr("This device forgets the clubhouse.")
    verb = trc("a clubhouse", "Leave")
    _ask(
        app, tr("Leave this clubhouse"), _and_kept(text), [], verb, client.leave, done, Look.DANGER
    )


def _ask(
    app: App,
    title: str,
    text: str,
    lines: Sequence[Line],
    verb: str,
    act: Callable[..., Job[T]],
    then: Callable[[T], None],
    look: Look = Look.MAIN,
) -> None:
    """The player may close the form and play on; the outcome is reported all the same."""

    def send(form: Form, texts: list[str]) -> None:
        form.busy, action = True, act(*texts)
        app.club.when_done(action, form, lambda: finish(form, action))

    def finish(form: Form, action: Job[T]) -> None:
        if action.error is None:
            if app.scene is form:
                app.pop()
            then(cast(T, action.result))
        elif app.scene is form:
            form.refuse(action.error)
        else:
            app.routes.notice(title, action.error)

    app.push(Form(app, title, text, lines, verb, send, look))


def _ask_to_enter(
    app: App, title: str, text: str, lines: list[Line], verb: str, act: Callable[..., Job[Admitted]]
) -> None:
    """The form begins with the clubhouse's address and the player's name, then has `lines`."""
    client = app.club.client
    known = client.owner.address if client.owner else None
    address = Line("address", tr("Clubhouse address"), known or "", example="golf.example.org")
    name = Line("name", tr("Name"), client.name or "")
    _ask(app, title, text, [address, name, *lines], verb, act, partial(arrive, app))


def _password() -> Line:
    return Line("password", tr("Password"), secret=True)


def _new_password(label: str) -> Line:
    example = tr("At least {least} characters", least=MIN_PASSWORD)
    return Line("new-password", label, secret=True, example=example)


def _and_kept(sentence: str) -> str:
    return " ".join([sentence, tr("This device keeps its record.")])


def _report(app: App, outcome: str, caveat: str = "") -> None:
    """Also asks who plays now, since someone who leaves may be handing the computer over."""
    app.routes.ask_who_plays()
    if caveat:
        app.routes.notice(tr("Clubhouse"), _and_kept(f"{outcome} {caveat}"))
    else:
        app.tell(_and_kept(outcome))
