"""The question and the wait that can come before a new game's table."""

from functools import partial

from game.career.records import Mode
from game.language import tr
from game.modes.game import Game
from game.modes.terms import Request
from game.ui import routes
from game.ui.shell.app import App
from game.ui.shell.dialog import Answer, Dialog, Waiting
from game.ui.widgets.controls import Look
from game.words import signed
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
        app.push(Dialog(app, *_question(waiting), answers))
    else:
        deal()


def _question(waiting: Game) -> tuple[str, str]:
    if waiting.mode is Mode.ARCADE:
        return tr("An Arcade game is waiting"), tr(
            "If you give it up, it ends with its points now."
        )
    if not waiting.is_round:
        text = tr("If you give it up, it is recorded with the score it has now.")
        return tr("A hole is waiting"), text
    sentences = [tr("You are on hole {hole}.", hole=waiting.hole_number)]
    if waiting.hole.touched:
        score = signed(waiting.hole.position.score)
        sentences.append(tr("If you give up, this hole is recorded as {score}.", score=score))
    if waiting.hole.touched and waiting.hole_number == waiting.terms.holes:
        sentences.append(tr("That finishes the round."))
    else:
        sentences.append(tr("A round that is given up keeps its holes, but cannot be finished."))
    return tr("A round is waiting"), " ".join(sentences)
