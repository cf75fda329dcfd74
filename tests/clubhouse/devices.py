"""A player's device: a real save, session and client, with clocks that the test moves."""

import time
from datetime import UTC, datetime, timedelta

from game.clubhouse.client import Admitted, Clubhouse
from game.clubhouse.errors import ClubhouseError
from game.engine.cards import DRAW
from game.engine.deals import DAILY_RULES, daily_deal
from game.engine.hole import Hole
from game.engine.rules import Rules
from game.modes.game import Request
from game.play.exports import erase_record
from game.play.identity import open_save, player_with
from game.play.players import Players
from game.play.session import Session
from game.play.tournaments import Tournaments
from game.work import finish
from tests.career.holes import daily_attempt
from tests.engine.arcade_games import past_any_pick
from tests.matches import FIRST

MONDAY = datetime(2027, 3, 1, 12, tzinfo=UTC)
DAY = MONDAY.date()
PASSWORD = "a long password"
NEW = object()  # the answer "New player"


class Clock:
    """Each reading is a little later than the last."""

    def __init__(self, now=MONDAY):
        self.now = now

    def __call__(self):
        self.now += timedelta(microseconds=1)
        return self.now

    def advance(self, **span):
        self.now += timedelta(**span)


def played(hole, cards=52, moves=52):
    """Play the first card that fits until `cards` have gone, and otherwise draw."""
    for _ in range(moves):
        if hole.position.is_over:
            break
        fitting = hole.position.playable()
        wanted = 35 - hole.position.cards_left < cards or not hole.position.deck
        hole = hole.play(fitting[0] if fitting and wanted else DRAW)
    return hole


def result(cards=52, day=DAY, **extra):
    """The body of a post. The fewer `cards`, the worse its score."""
    hole = played(Hole(daily_deal(day), DAILY_RULES), cards)
    return {"moves": list(map(str, hole.moves)), "score": hole.position.score, **extra}


def said(cause):
    return str(ClubhouseError(cause))


class Device:
    def __init__(self, folder, clock, seconds=20):
        self.folder, self.clock, self._seconds = folder, clock, seconds
        self.players = Players(folder)
        self.timer = 0.0
        self.arrivals = self.questions = 0
        self._open()

    def _open(self, claimed=False):
        self.store = open_save(self.players, self.players.at(self.folder), claimed=claimed)
        self.session = Session(self.store, self.clock)
        self.club = Clubhouse(
            self.session, self.players, self._arrived, seconds=self._seconds, timer=self._read_timer
        )

    def _arrived(self):
        self.arrivals += 1

    def _read_timer(self):
        """Like a real timer, it never gives one reading twice."""
        self.timer += 1e-9
        return self.timer

    def restart(self):
        """As after a crash: the client is given no chance to finish."""
        self.store.close()
        self._open()

    def until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, self.club.status
            self.club.poll()
            time.sleep(0.0003)

    def wait(self, seconds):
        """Leave the game running, and let whatever it starts finish."""
        for _ in range(round(seconds * 2)):
            self.timer += 0.5
            self.club.poll()
            self.until(lambda: not self.club.busy)

    def error(self, action):
        self.until(lambda: not action.running)
        return action.error

    def do(self, action, answer=None):
        """After signing in, open that person's record as the window does.

        If the window would ask which player they are, `answer` is that player, or `NEW`. It is the
        open one by default.
        """
        assert self.error(action) is None, action.error
        if not isinstance(action.result, Admitted):
            return action.result
        person = action.result.person
        if not (player := player_with(self.players, self.store, person.as_account())):
            self.questions += 1
            player = answer or self.player
        if player is NEW:
            player = self.players.add(self.players.free_name(person.name))
        if player.folder != self.folder:
            self.switch_to(player)
        self.club.adopt(person)
        return action.result.recovery_code

    @property
    def player(self):
        return self.players.at(self.folder)

    def switch_to(self, player):
        self.folder = player.folder
        self.store.close()
        self._open(claimed=True)

    def sync(self):
        self.do(self.club.sync_now())

    def board(self, day=DAY, unaided=False):
        self.until(lambda: not self.club.board(day, unaided).loading)
        view = self.club.board(day, unaided)
        assert view.error is None
        return view.board

    def begin(self, mode="single", number=1):
        plan = self.session.plan(Request(mode, Rules.WRAP, number, course=FIRST))
        return self.session.begin(finish(plan.dealing))

    def begin_daily(self):
        return self.session.begin(daily_attempt(self.session, self.session.today()))

    def store_tournaments(self):
        finish(Tournaments(self.store, self.session.now).store_results())

    def erase(self):
        finish(self.club.prepare_to_erase())
        finish(erase_record(self.store))

    def move(self, slot, moves=1, cards=52):
        game = past_any_pick(self.session, self.session.waiting_in(slot), -moves % 3)
        return self.session.update(game, played(game.hole, cards, moves))

    def finish(self, slot, cards=52):
        return self.session.sign(self.move(slot, 52, cards))[0]

    def play_daily(self, cards=52):
        return self.finish(self.begin_daily().slot, cards)

    def play_hole(self, number=1):
        return self.finish(self.begin(number=number).slot)


def sync(*devices):
    for device in devices:
        device.sync()
