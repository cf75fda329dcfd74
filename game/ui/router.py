"""What each route opens. A scene is imported when it is first opened, to keep launch quick."""

from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from game.career.friends import FriendResult
from game.career.matches import MatchHole, MatchRecord, Medal
from game.career.played import Played
from game.career.records import HoleRecord
from game.career.rounds import Scorecard
from game.career.tournaments import Golfer
from game.engine.hole import Hole
from game.language import tr
from game.modes.arcade import Arcade
from game.modes.daily import Daily
from game.modes.game import Game, Request
from game.modes.match import Match
from game.modes.round import Round
from game.modes.single import Single
from game.modes.tour import Tour
from game.ui.devices.sdl import pasted_text
from game.ui.shell.app import App
from game.ui.shell.dialog import Answer, Dialog, Waiting
from game.ui.shell.routes import Holes, Onward, Then
from game.ui.shell.scene import Scene
from game.ui.widgets.controls import Look
from game.work import Work, finish, ready

if TYPE_CHECKING:
    from game.clubhouse.game_sync import Conflict


class Router:
    """The `Routes` that `App` hands to every scene."""

    def __init__(self, app: App) -> None:
        self.app = app

    # Playing

    def start(self, request: Request) -> None:
        """Open the game asked for, asking first if another would be given up."""
        if self.ask_who_plays():
            return
        plan = self.app.session.plan(request)

        def deal() -> None:
            if plan.slow:
                title = tr("Finding deals that can be cleared")
                self.app.push(Waiting(self.app, title, plan.dealing, self._play))
            else:
                self._play(finish(plan.dealing))

        if waiting := plan.gives_up:
            resume = partial(self.resume, waiting.slot)
            answers = [
                Answer("give-up", tr("Give it up"), deal, Look.DANGER),
                Answer("continue", tr("Continue it"), resume, Look.MAIN),
            ]
            self.app.push(Dialog(self.app, *waiting.warning(), answers))
        else:
            deal()

    def play_single(self, number: int | None = None) -> None:
        """A numbered deal is played as it is, whether or not it can be cleared."""
        clearable = number is None and self.app.settings.clearable_only
        self.start(Request(Single.mode, self.app.settings.rules, number, clearable))

    def play_round(
        self, number: int | None = None, clearable: bool = False, division: int | None = None
    ) -> None:
        """With no division, it is played where the player's last round leaves them."""
        rules, clearable = self.app.settings.rules, clearable or self.app.settings.clearable_only
        self.start(Request(Round.mode, rules, number, clearable, division=division))

    def play_arcade(self, number: int | None = None, tees: int | None = None) -> None:
        self.start(Request(Arcade.mode, number=number, tees=tees))

    def play_match(self, course: str, medal: Medal) -> None:
        """On a course and at a strength that are open. One that waits for both is resumed."""
        self.start(Request(Match.mode, course=course, medal=medal))

    def prepare_match(self, course: str, medal: Medal) -> Work[None]:
        """A job for a screen that offers the match, so that `play_match` has nothing to deal."""
        return self.app.session.deal_ahead(Request(Match.mode, course=course, medal=medal))

    def play_tour(self, number: int) -> None:
        """The match that waits on that course, or else the next one there. It is for launch."""
        tour = finish(self.app.history.tour())
        here, waiting = tour[number - 1], self.app.session.waiting_in(Match.mode)
        if waiting and waiting.course == here.course.id:
            self.resume(waiting.slot)
        elif here.is_open:
            finish(self.prepare_match(here.course.id, here.next_medal))
            self.play_match(here.course.id, here.next_medal)
        else:
            self.tour()
            title = tr("{course} is not open yet", course=here.course.name)
            before = tour[number - 2].course.name
            self.notice(title, tr("A medal at {course} opens it.", course=before))

    def play_daily(self, day: date) -> None:
        self.start(Request(Daily.mode, day=day))

    def _play(self, game: Game) -> None:
        """Open a game's table, over the nearest screen that is a place to come back to."""
        if self.ask_who_plays():
            return
        found = self.app.club.conflict_in(game.slot)
        if found and found.here == game:
            self.conflict(found, lambda: self.resume(game.slot))
        else:
            self.app.push_over_hub(self._table(self.app.session.begin(game)))

    def resume(self, slot: str) -> None:
        """The game as it is now: a sync or an import may have moved it on."""
        if game := self.app.session.waiting_in(slot):
            self._play(game)
        else:
            self.app.reload()
            self.app.tell(tr("That game is over."))

    def change_table(self, game: Game) -> None:
        """Put another hole in the place of the one on the table."""
        self.app.replace(self._table(game))

    def play_from(self, hole: Hole) -> None:
        self.app.push(self._table(self.app.session.practice(hole)))

    def _table(self, game: Game) -> Scene:
        return _TABLES.get(game.mode, _golf_table)(self.app, game)

    def play_on(self, mode: str) -> None:
        """From a result to its mode's own screen, or else to another game of that mode."""
        if lobby := _LOBBIES.get(mode):
            lobby(self)
        else:
            settings = self.app.settings
            self.start(Request(mode, settings.rules, clearable_only=settings.clearable_only))

    # Results

    def show_result(self, holes: Holes, fresh: bool = False) -> None:
        """A round's scorecard, or a lone hole's result. A fresh one takes its table's place."""
        show = self.app.replace if fresh else self.app.push
        if holes[0].round and holes[0].round.hole == 1:
            from game.ui.scenes.results.scorecard import ScorecardScene

            show(ScorecardScene(self.app, holes, fresh=fresh))
        else:
            from game.ui.scenes.results.hole_result import HoleResultScene

            show(HoleResultScene(self.app, holes[0], fresh))

    def end_of_round(self, holes: Holes) -> None:
        """In the table's place: a tournament's podium, or else the scorecard."""
        if Scorecard(holes).division:
            from game.ui.scenes.results.podium import PodiumScene

            self.app.replace(PodiumScene(self.app, holes))
        else:
            self.show_result(holes, fresh=True)

    def after_round(self, scorecard: Scorecard) -> None:
        if scorecard.division and not self.app.session.tournaments.result(scorecard):
            # A win moves the next round up a division, so it waits for the result.
            settling = self.app.session.tournaments.store_result(scorecard)
            title = tr("Your rivals are still playing…")
            self.app.push(
                Waiting(self.app, title, settling, lambda _: self.play_on(scorecard.mode))
            )
        else:
            self.play_on(scorecard.mode)

    def watch(
        self, record: HoleRecord, division: int, scores: dict[str, int], first: Golfer | None = None
    ) -> None:
        """The rivals who have these `scores` on a signed hole, and the friends who played it."""
        from game.ui.scenes.results.watch import WatchScene, friends_scores, line_played

        everyone = friends_scores(self.app, record)
        everyone.update(scores.items())
        if first in everyone or (everyone and not first):
            line_of = partial(line_played, record, division)
            self.app.push(WatchScene(self.app, record, everyone, line_of, first))

    def watch_host(
        self, record: HoleRecord, host: str, hole: MatchHole, onward: Onward | None = None
    ) -> None:
        from game.ui.scenes.results.watch import WatchScene

        show = self.app.replace if onward else self.app.push
        scores: dict[Golfer, int] = {host: hole.host_score}
        show(WatchScene(self.app, record, scores, lambda _: ready(hole.host_moves), host, onward))

    def end_of_match(self, match: MatchRecord) -> None:
        """In the table's place."""
        from game.ui.scenes.results.match_end import MatchEndScene

        self.app.replace(MatchEndScene(self.app, match))

    def finale(self) -> None:
        from game.ui.scenes.tour.finale import FinaleScene

        self.app.push_over_hub(FinaleScene(self.app))

    def show_match(self, match: MatchRecord | Match) -> None:
        """The card of a finished or a waiting match."""
        from game.ui.scenes.results.match_card import MatchCardScene

        self.app.push(MatchCardScene(self.app, match))

    def scorecard_so_far(self, game: Game) -> None:
        from game.ui.scenes.results.scorecard import ScorecardScene

        self.app.push(ScorecardScene(self.app, game.signed_holes, playing=game))

    def review(self, record: HoleRecord, onward: Onward | None = None) -> None:
        """With `onward`, a button's label and action, the review takes its table's place."""
        from game.ui.scenes.results.review import ReviewScene

        show = self.app.replace if onward else self.app.push
        show(ReviewScene(self.app, record, onward))

    def practise_mistakes(self) -> None:
        from game.ui.scenes.results.mistakes import practise

        practise(self.app)

    def high_scores(self) -> None:
        """From an Arcade table, whose game is left as it is."""
        from game.ui.scenes.arcade.lobby import ArcadeLobby

        self.app.push(ArcadeLobby(self.app, over_table=True))

    def show_arcade_game(self, id: str) -> None:
        from game.ui.scenes.arcade.game_end import GameEndScene

        self.app.push(GameEndScene(self.app, id, fresh=False))

    # Friends

    def paste(self) -> None:
        self.take_challenge(pasted_text())

    def take_challenge(self, text: str, at_launch: bool = False) -> None:
        """Any text that may hold friends' results."""
        from game.ui.scenes.friends.receiving import receive

        if not self.ask_who_plays(partial(self.take_challenge, text)):
            receive(self.app, text, at_launch)

    def compare(self, result: FriendResult, own: Played | None = None) -> None:
        """Everyone on the cards of `result`."""
        from game.ui.scenes.friends.comparison import ComparisonScene

        show = self.app.replace if isinstance(self.app.scene, ComparisonScene) else self.app.push
        show(ComparisonScene(self.app, result, own))

    def friends(self) -> None:
        from game.ui.scenes.friends.everyone import FriendsScene

        # It has one place in the stack, however often it is come back to.
        while any(isinstance(scene, FriendsScene) for scene in self.app.scenes[:-1]):
            self.app.pop()
        if not isinstance(self.app.scene, FriendsScene):
            self.app.push(FriendsScene(self.app))

    # Other screens

    def menu(self) -> None:
        from game.ui.scenes.menu import MenuScene

        self.app.push(MenuScene(self.app))

    def how_to_play(self) -> None:
        from game.ui.scenes.options.help import HelpScene

        if not isinstance(self.app.scene, HelpScene):
            self.app.push(HelpScene(self.app))

    def settings(self) -> None:
        from game.ui.scenes.options.settings import SettingsScene

        self.app.push(SettingsScene(self.app))

    def cabinet(self) -> None:
        from game.ui.scenes.record.cabinet import CabinetScene

        self.app.push(CabinetScene(self.app))

    def practice(self) -> None:
        from game.ui.scenes.play.practice import PracticeScene

        self.app.push(PracticeScene(self.app))

    def by_number(self) -> None:
        from game.ui.scenes.play.number import NumberScene

        self.app.push(NumberScene(self.app))

    def daily(self) -> None:
        from game.ui.scenes.play.daily import DailyScene

        self.app.push_over_menu(DailyScene(self.app))

    def tour(self) -> None:
        from game.ui.scenes.tour.map import TourScene

        self.app.push_over_menu(TourScene(self.app))

    def arcade(self) -> None:
        """A first game or a waiting one opens at once. Any other begins with a choice of tees."""
        waiting = self.app.session.waiting_in(Arcade.mode)
        if (waiting and waiting.touched) or not self.app.history.has_played_arcade():
            self.play_arcade()
        else:
            from game.ui.scenes.arcade.lobby import ArcadeLobby

            self.app.push_over_menu(ArcadeLobby(self.app))

    def collection(self, trophies: bool = False) -> None:
        from game.ui.scenes.arcade.collection import CollectionScene

        self.app.push(CollectionScene(self.app, trophies))

    def players(self, then: Then = lambda: None) -> None:
        from game.ui.scenes.record.players import PlayersScene

        self.app.push(PlayersScene(self.app, then))

    def name_and_face(self, copy_again: Then | None = None) -> None:
        from game.ui.scenes.record.name_and_face import NameAndFace

        self.app.push(NameAndFace(self.app, copy_again))

    def ask_who_plays(self, then: Then = lambda: None) -> bool:
        """Only if the open record is unclaimed, as after a sign-out. `then` follows the answer."""
        if unclaimed := self.app.profile.unclaimed:
            self.players(then)
        return unclaimed

    def export(self) -> None:
        from game.ui.scenes.record.transfer import ask_to_export

        ask_to_export(self.app)

    def erase(self) -> None:
        from game.ui.scenes.record.transfer import ask_to_erase

        ask_to_erase(self.app)

    def ask_before_quitting(self) -> None:
        from game.ui.scenes.record.transfer import ask_before_quitting

        ask_before_quitting(self.app)

    def import_file(self, path: Path | None = None) -> None:
        """With no path, the player chooses the file."""
        from game.ui.scenes.record.importing import ExportsFound, run_import

        if path:
            run_import(self.app, path)
        else:
            self.app.push(ExportsFound(self.app))

    def clubhouse(self, account: bool = False) -> None:
        """Today's board once joined, unless `account` is set; until then, the ways to join."""
        from game.ui.scenes.clubhouse.entrance import show

        show(self.app, account)

    def board(self, day: date) -> None:
        from game.ui.scenes.clubhouse.board import BoardScene

        self.app.push(BoardScene(self.app, day))

    def conflict(self, found: "Conflict", then: Then | None = None) -> None:
        from game.ui.scenes.clubhouse.conflict import ConflictDialog

        self.app.push(ConflictDialog(self.app, found, then))

    def notice(self, title: str, text: str) -> None:
        self.app.push(Dialog(self.app, title, text))


def _golf_table(app: App, game: Game) -> Scene:
    from game.ui.scenes.play.table import TableScene

    return TableScene(app, game)


def _match_table(app: App, game: Game) -> Scene:
    from game.ui.scenes.play.match import MatchTable

    return MatchTable(app, game)


def _arcade_table(app: App, game: Game) -> Scene:
    from game.ui.scenes.arcade.pick import PickScene
    from game.ui.scenes.arcade.table import ArcadeTable

    arcade = cast(Arcade, game)
    return PickScene(app, arcade) if arcade.hole.picking else ArcadeTable(app, arcade)


# The modes with a table of their own, and those whose games are chosen on a screen of their own.
_TABLES = {Arcade.mode: _arcade_table, Match.mode: _match_table}
_LOBBIES = {Daily.mode: Router.daily, Tour.mode: Router.tour, Match.mode: Router.tour}
