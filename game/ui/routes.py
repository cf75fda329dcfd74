"""The ways from one screen to another, so that no screen imports another.

A destination is named, and imported when it is first opened.
"""

from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from game.career.records import HoleRecord, Mode
from game.career.rounds import Scorecard
from game.career.tournaments import RivalScores
from game.engine.cards import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.language import tr
from game.modes.game import Game
from game.modes.terms import Request
from game.ui.shell.app import App
from game.ui.shell.courses import course_of, courses
from game.ui.shell.dialog import Dialog, Waiting

if TYPE_CHECKING:
    from game.clubhouse.handover import Conflict

_OWN_TABLES = {Mode.ARCADE: "arcade.table:ArcadeScene"}


def _load(destination: str) -> Any:
    return resolve_name(f"game.ui.scenes.{destination}")


# Playing


def start(app: App, request: Request) -> None:
    """Open the game asked for, asking first if another would be given up."""
    if not ask_who_plays(app):
        _load("play.starting:start")(app, request)


def play_single(app: App, number: int | None = None, rules: Rules | None = None) -> None:
    """A numbered deal is played as it is, whether or not it can be cleared."""
    clearable = number is None and app.settings.clearable_only
    start(app, Request(Mode.SINGLE, rules or app.settings.rules, number, clearable))


def play_round(
    app: App,
    number: int | None = None,
    rules: Rules | None = None,
    clearable: bool | None = None,
    division: int | None = None,
) -> None:
    """With no division, it is played where the player's last round leaves them."""
    clearable = app.settings.clearable_only if clearable is None else clearable
    rules = rules or app.settings.rules
    start(app, Request(Mode.ROUND, rules, number, clearable, division=division))


def play_arcade(app: App, number: int | None = None) -> None:
    start(app, Request(Mode.ARCADE, number=number))


def play_course(app: App, course_id: str) -> None:
    start(app, Request(Mode.TOUR, course=courses()[course_id]))


def play_daily(app: App, day: date) -> None:
    start(app, Request(Mode.DAILY, day=day))


def play(app: App, game: Game) -> None:
    """Open a game's table, over the nearest screen that is a place to come back to."""
    if ask_who_plays(app):
        return
    found = app.club.conflict_in(game.slot)
    if found and found.here == game:
        conflict(app, found, lambda: resume(app, game.slot))
    else:
        app.push_over_hub(_table(app, app.session.begin(game)))


def resume(app: App, slot: str) -> None:
    """The game as it is now: a sync or an import may have moved it on."""
    if game := app.session.waiting_in(slot):
        play(app, game)
    else:
        app.reload()
        app.tell(tr("That game is over."))


def change_table(app: App, game: Game) -> None:
    """Put another hole in the place of the one on the table."""
    app.replace(_table(app, game))


def play_from(app: App, deal: int, rules: Rules, moves: Sequence[Move]) -> None:
    app.push(_table(app, app.session.practice(deal, rules, moves)))


def _table(app: App, game: Game) -> Any:
    return _load(_OWN_TABLES.get(game.mode, "play.table:TableScene"))(app, game)


def cards_gone(app: App, position: Position) -> None:
    app.push(_load("play.gone:GoneScene")(app, position))


# Results


def show_result(app: App, holes: tuple[HoleRecord, ...], fresh: bool = False) -> None:
    """A round's scorecard, or a lone hole's result. A fresh one takes its table's place."""
    show = app.replace if fresh else app.push
    if holes[0].round and holes[0].round.hole == 1:
        show(_load("results.scorecard:ScorecardScene")(app, holes, fresh=fresh))
    else:
        show(_load("results.hole_result:HoleResultScene")(app, holes[0], fresh))


def end_of_round(app: App, holes: tuple[HoleRecord, ...]) -> None:
    """In the table's place: the podium or the medal if there is one, and else the scorecard."""
    scorecard = Scorecard(holes)
    course = course_of(scorecard.course)
    if scorecard.division:
        app.replace(_load("results.podium:PodiumScene")(app, holes))
    elif course and course.medal(scorecard.total):
        app.replace(_load("results.medal:MedalScene")(app, holes))
    else:
        show_result(app, holes, fresh=True)


def after_round(app: App, scorecard: Scorecard) -> None:
    if scorecard.mode is Mode.TOUR:
        tour(app)
    elif scorecard.division and not app.session.tournaments.result(scorecard):
        # A win moves the next round up a division, so it waits for the result.
        settling = app.session.tournaments.settle_round(scorecard)
        app.push(
            Waiting(app, tr("Your rivals are still playing…"), settling, lambda _: play_round(app))
        )
    else:
        play_round(app)


def watch(
    app: App, record: HoleRecord, division: int, rivals: Sequence[RivalScores], first: int
) -> None:
    app.push(_load("results.watch:WatchScene")(app, record, division, rivals, first))


def scorecard_so_far(app: App, game: Game) -> None:
    app.push(_load("results.scorecard:ScorecardScene")(app, game.signed_holes, playing=game))


def review(app: App, record: HoleRecord) -> None:
    app.push(_load("results.review:ReviewScene")(app, record))


def review_then(app: App, record: HoleRecord, label: str, go_on: Callable[[], None]) -> None:
    """Review a hole in the place of its table. `go_on` puts what follows in the review's place."""
    app.replace(_load("results.review:ReviewScene")(app, record, (label, go_on)))


def practise_mistakes(app: App) -> None:
    _load("results.mistakes:practise")(app)


def arcade_ending(app: App, game_id: str) -> None:
    """In the place of the table that the game ended on."""
    app.replace(_load("arcade.scores:ArcadeEndingScene")(app, game_id))


def high_scores(app: App) -> None:
    app.push(_load("arcade.scores:HighScoresScene")(app))


# Other screens


def menu(app: App) -> None:
    app.push(_load("menu:MenuScene")(app))


def how_to_play(app: App) -> None:
    help_scene = _load("options.help:HelpScene")
    if not isinstance(app.scene, help_scene):
        app.push(help_scene(app))


def about(app: App) -> None:
    app.push(_load("options.about:AboutScene")(app))


def settings(app: App) -> None:
    app.push(_load("options.settings:SettingsScene")(app))


def practice_menu(app: App) -> None:
    app.push(_load("play.practice:PracticeScene")(app))


def cabinet(app: App) -> None:
    app.push(_load("record.cabinet:CabinetScene")(app))


def by_number(app: App) -> None:
    app.push(_load("play.number:NumberScene")(app))


def daily(app: App) -> None:
    app.push_over_menu(_load("play.daily:DailyScene")(app))


def tour(app: App) -> None:
    app.push_over_menu(_load("play.tour:TourScene")(app))


def record(app: App) -> None:
    app.push(_load("record.overview:RecordScene")(app))


def players(app: App) -> None:
    app.push(_load("record.players:PlayersScene")(app))


def ask_who_plays(app: App, then: Callable[[], None] = lambda: None) -> bool:
    """Only if the open record is unclaimed, as after a sign-out. `then` follows the answer."""
    unclaimed = app.session.store.identity().unclaimed
    if unclaimed:
        app.push(_load("record.players:PlayersScene")(app, then))
    return unclaimed


def history(app: App) -> None:
    app.push(_load("record.history:HistoryScene")(app))


def export(app: App) -> None:
    _load("record.transfer:ask_to_export")(app)


def import_(app: App) -> None:
    _load("record.importing:ask_to_import")(app)


def erase(app: App) -> None:
    _load("record.transfer:ask_to_erase")(app)


def ask_before_quitting(app: App) -> None:
    _load("record.transfer:ask_before_quitting")(app)


def import_file(app: App, path: Path) -> None:
    _load("record.importing:run_import")(app, path)


def clubhouse(app: App, account: bool = False) -> None:
    """Today's board once joined, unless `account` is set; until then, the ways to join."""
    _load("clubhouse.entrance:show")(app, account)


def board(app: App, day: date) -> None:
    app.push(_load("clubhouse.board:BoardScene")(app, day))


def conflict(app: App, found: "Conflict", then: Callable[[], None] | None = None) -> None:
    app.push(_load("clubhouse.conflict:ConflictDialog")(app, found, then))


def notice(app: App, title: str, text: str) -> None:
    app.push(Dialog(app, title, text))
