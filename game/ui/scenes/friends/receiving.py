"""Taking in pasted text, and going where it leads."""

from contextlib import suppress
from functools import partial
from math import inf

from game.career.friends import FriendResult
from game.language import tr
from game.modes.challenge import Refusal
from game.modes.codes import read_code
from game.modes.game import Request
from game.modes.registry import MODES
from game.play.challenges import Challenges, Receipt
from game.ui.shell.app import App
from game.ui.shell.dialog import Answer, Dialog, Waiting
from game.ui.widgets.controls import Look

_AT_ONCE = 0.008  # seconds. Most pastes are read in less, and need no sign of a wait.


def receive(app: App, text: str, at_launch: bool) -> None:
    """`at_launch` there are no frames to keep up yet, and the first should be the table."""
    work = Challenges(app.session, app.player.given_name).receive(text)
    then, until = partial(_arrive, app, text), inf if at_launch else app.jobs.clock() + _AT_ONCE
    try:
        while app.jobs.clock() < until:
            next(work)
    except StopIteration as done:
        then(done.value)
    else:
        app.push(Waiting(app, tr("Reading the results"), work, then))


def take_up(app: App, result: FriendResult) -> None:
    """Play a friend's cards, or compare if they have been played or cannot be yet."""
    if app.friends.own(result) or not can_play(app, result):
        app.routes.compare(result)
    else:
        play(app, result)


def can_play(app: App, result: FriendResult) -> bool:
    """A friend further east may have tomorrow's deal, which a look would spoil."""
    return not MODES[result.mode].has_date or result.cards.day <= app.session.today()


def play(app: App, result: FriendResult) -> None:
    app.routes.start(MODES[result.mode].request_for(result.cards))


def _arrive(app: App, text: str, receipt: Receipt) -> None:
    if refusal := receipt.refusal:
        if not (refusal is Refusal.NONE_FOUND and _open_by_number(app, text)):
            _refuse(app, refusal)
        return
    app.reload()
    result = receipt.leads_to
    if result is None:
        app.routes.friends()
    elif result not in receipt.own:
        take_up(app, result)
    elif (own := app.friends.own(result)) and own.holes:
        app.routes.show_result(own.holes)
    app.tell(str(receipt))


def _open_by_number(app: App, text: str) -> bool:
    """An unfinished round's result names only its cards."""
    with suppress(ValueError):
        number, mode, rules, clearable, tees = read_code(text)
        if mode:
            rules = rules or app.settings.rules
            app.routes.start(Request(mode, rules, number, bool(clearable), tees=tees))
            return True
    return False


def _refuse(app: App, refusal: Refusal) -> None:
    app.sound("refuse")
    if refusal is Refusal.NONE_FOUND:
        answers = [Answer("friends", tr("Friends"), app.routes.friends, Look.MAIN)]
        app.push(Dialog(app, tr("No challenge found"), tr(refusal.value), answers))
    else:
        text = f"{tr(refusal.value)} {tr('Nothing was changed.')}"
        app.routes.notice(tr("This challenge cannot be played"), text)
