"""The question and the wait that can come before a new game's table."""

from functools import partial

from game.language import tr
from game.modes.terms import Request
from game.ui import routes
from game.ui.shell.app import App
from game.ui.shell.dialog import Answer, Dialog, Waiting
from game.ui.widgets.controls import Look
from game.work import finish


def start(app: App, request: Request) -> None:
    plan = app.session.plan(request)

    def deal() -> None:
        if plan.slow:
            title = tr("Finding deals that can be cleared")
            app.push(Waiting(app, title, plan.dealing, partial(routes.play, app)))
        else:
            routes.play(app, finish(plan.dealing))

    if waiting := plan.gives_up:
        resume = partial(routes.resume, app, waiting.slot)
        answers = [
            Answer("give-up", tr("Give it up"), deal, Look.DANGER),
            Answer("continue", tr("Continue it"), resume, Look.MAIN),
        ]
        app.push(Dialog(app, *waiting.terms.warning(waiting), answers))
    else:
        deal()
