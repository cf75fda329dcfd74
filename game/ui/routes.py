"""The ways from one screen to another. A scene is imported when it is first opened."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from random import randint

from game.career.records import HoleRecord, Mode
from game.engine.deals import LAST_DEAL
from game.engine.round import HOLES, round_deals
from game.engine.rules import Rules
from game.modes.game import Game
from game.ui.shell.app import App
from game.ui.shell.dialog import Answer, Dialog, Waiting
from game.ui.widgets.controls import Look
from game.words import signed


def play(app: App, game: Game) -> None:
    """Begin or resume a game, over the nearest screen that is a place to come back to."""
    from game.ui.scenes.play.table import TableScene

    conflict = app.club.conflict_in(game.slot)
    if conflict and conflict.here == game:
        from game.ui.scenes.clubhouse.conflict import ConflictDialog

        app.push(ConflictDialog(app, conflict, lambda: resume(app, game.slot)))
    else:
        app.push_over_hub(TableScene(app, app.session.begin(game)))


def resume(app: App, slot: str) -> None:
    """The game as it is now: a sync may have moved it on while a question was up."""
    if game := app.session.waiting_in(slot):
        play(app, game)
    else:
        app.tell("That game is over.")


def play_single(
    app: App, number: int | None = None, rules: Rules | None = None, ask: bool = True
) -> None:
    """A numbered deal is played as it is, whether or not it can be cleared."""
    clearable = number is None and app.settings.clearable_only
    _play_new(app, Mode.SINGLE, number, rules or app.settings.rules, clearable, ask)


def play_round(
    app: App, number: int | None = None, rules: Rules | None = None, clearable: bool | None = None
) -> None:
    clearable = app.settings.clearable_only if clearable is None else clearable
    _play_new(app, Mode.ROUND, number, rules or app.settings.rules, clearable, ask=True)


def play_course(app: App, course_id: str) -> None:
    from game.ui.shell.courses import courses

    course, waiting = courses()[course_id], app.session.waiting_in(Mode.TOUR)
    if waiting and waiting.course == course_id:
        play(app, waiting)
        return
    deals = course.deals
    game = app.session.new_game(Mode.TOUR, deals[0], deals, course.rules, course=course_id)
    _unless_waiting(app, waiting, lambda: play(app, game))


def play_daily(app: App, day: date) -> None:
    game = app.session.daily_game(day)
    waiting = app.session.waiting_in(game.slot)
    _unless_waiting(app, None if waiting == game else waiting, lambda: play(app, game))


def _play_new(
    app: App, mode: Mode, number: int | None, rules: Rules, clearable: bool, ask: bool
) -> None:
    holes = HOLES if mode is Mode.ROUND else 1
    first = number or randint(1, LAST_DEAL)
    filtered = clearable and mode is Mode.ROUND  # a single hole is shared by its own number

    def begin(deals: tuple[int, ...]) -> None:
        shared = first if mode is Mode.ROUND else deals[0]
        play(app, app.session.new_game(mode, shared, deals, rules, clearable_only=filtered))

    def find_deals() -> None:
        if clearable:
            from game.caddie.solver import clearable_deals

            search = clearable_deals(first, rules, holes)
            app.push(Waiting(app, "Finding deals that can be cleared", search, begin))
        else:
            begin(round_deals(first)[:holes])

    waiting = app.session.waiting_in(mode)
    wanted = (number, rules, filtered)
    if waiting and (waiting.number, waiting.hole.rules, waiting.clearable_only) == wanted:
        play(app, waiting)
    elif ask or not (waiting and waiting.touched):
        _unless_waiting(app, waiting, find_deals)
    else:
        find_deals()
        score = signed(waiting.hole.position.score)
        app.tell(f"Deal {waiting.number} was waiting. It is now recorded, with a score of {score}.")


def _unless_waiting(app: App, waiting: Game | None, begin: Callable[[], None]) -> None:
    if waiting is None or not waiting.touched:
        begin()
        return
    if waiting.is_round:
        title = "A round is waiting"
        text = f"You are on hole {waiting.hole_number}. If you give it up, {_fate_of(waiting)}."
    else:
        title = "A hole is waiting"
        text = "If you give it up, it is recorded with the score it has now."
    answers = [
        Answer("give-up", "Give it up", begin, Look.DANGER),
        Answer("continue", "Continue it", lambda: resume(app, waiting.slot), Look.MAIN),
    ]
    app.push(Dialog(app, title, text, answers))


def _fate_of(round_: Game) -> str:
    if not round_.hole.touched:
        return "the holes you have played stay in your record, but the round cannot be finished"
    hole = f"this hole is recorded with the {signed(round_.hole.position.score)} it scores now"
    if round_.hole_number == HOLES:
        return f"{hole}, and that finishes the round"
    return f"{hole}, after those you have played, and the round cannot be finished"


def show_card(app: App, holes: tuple[HoleRecord, ...], fresh: bool = False) -> None:
    """The scorecard of signed holes. A fresh one takes the place of the table it came from."""
    from game.ui.scenes.results.hole_card import HoleCardScene
    from game.ui.scenes.results.scorecard import ScorecardScene

    show = app.replace if fresh else app.push
    if holes[0].round and holes[0].round.hole == 1:
        show(ScorecardScene(app, holes, fresh=fresh))
    else:
        show(HoleCardScene(app, holes[0], fresh))


def how_to_play(app: App) -> None:
    from game.ui.scenes.options.help import HelpScene

    if not isinstance(app.scene, HelpScene):
        app.push(HelpScene(app))


def settings(app: App) -> None:
    from game.ui.scenes.options.settings import SettingsScene

    app.push(SettingsScene(app))


def by_number(app: App) -> None:
    from game.ui.scenes.play.number import NumberScene

    app.push(NumberScene(app))


def daily(app: App) -> None:
    from game.ui.scenes.play.daily import DailyScene

    app.push_over_menu(DailyScene(app))


def tour(app: App) -> None:
    from game.ui.scenes.play.tour import TourScene

    app.push_over_menu(TourScene(app))


def record(app: App) -> None:
    from game.ui.scenes.record.overview import RecordScene

    app.push(RecordScene(app))


def clubhouse(app: App) -> None:
    from game.ui.scenes.clubhouse.entrance import ClubhouseScene

    app.push(ClubhouseScene(app))


def board(app: App, day: date) -> None:
    from game.ui.scenes.clubhouse.board import BoardScene

    app.push(BoardScene(app, day))


def import_file(app: App, path: Path) -> None:
    from game.ui.scenes.record.transfer import run_import

    run_import(app, path)


def notice(app: App, title: str, text: str) -> None:
    app.push(Dialog(app, title, text))
