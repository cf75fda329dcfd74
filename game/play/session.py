"""The one place that changes a game. Each action is checked, applied and saved, then returns."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from random import randint
from typing import Any, NamedTuple

from game.career.records import HoleRecord
from game.career.streaks import Streak, daily_streak
from game.codec.record import Finished
from game.engine.arcade import Pick
from game.engine.cards import Move
from game.engine.deals import LAST_DEAL
from game.engine.hole import Hole
from game.engine.rules import Rules
from game.formats.dropped import dropped_line
from game.modes.arcade import Arcade
from game.modes.game import Counts, Game, Help, Request
from game.modes.practice import Practice
from game.modes.registry import MODES
from game.play.known import is_known, note_games
from game.play.merging import continues
from game.play.tournaments import Tournaments
from game.storage.store import Store
from game.work import Work, ready

Clock = Callable[[], datetime]


class HelpRefusedError(Exception):
    """The game's mode does not allow that kind of help."""


class OvertakenError(Exception):
    """The save has the game further on, or over, so nothing was changed."""


class GameStart(NamedTuple):
    dealing: Work[Game]  # its result goes to `Session.begin`
    gives_up: Game | None  # a game with moves in it, so the player must agree first
    slow: bool = False  # the solver picks the deals


def local_now() -> datetime:
    return datetime.now().astimezone()


class Session:
    def __init__(self, store: Store, clock: Clock = local_now) -> None:
        self.store = store
        self.clock = clock
        self.settings = store.settings()
        self.tournaments = Tournaments(store, self.now)
        self._unsaved_rules: Rules | None = None
        self._dealt_ahead: dict[Request, Game] = {}
        self._last_signed: tuple[datetime, int] | None = None

    def today(self) -> date:
        return self.clock().date()

    def now(self) -> datetime:
        return self.clock().astimezone(UTC)

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.store.save_settings(changes, self.now())
        if "rules" in changes:
            self._unsaved_rules = None

    def use_rules_for_now(self, rules: Rules) -> None:
        """Until the game closes or the player chooses others. They are not saved."""
        self._unsaved_rules = rules
        self.reload_settings()

    def reload_settings(self) -> None:
        """Adopt what an import or a sync has merged into the store."""
        saved = self.store.settings()
        self.settings = replace(saved, rules=self._unsaved_rules or saved.rules)

    def waiting(self) -> list[Game]:
        """The unfinished games, the latest played first."""
        return sorted(self.store.games(), key=lambda game: game.updated, reverse=True)

    def waiting_in(self, slot: str) -> Game | None:
        game = self.store.game_in(slot)
        return game if isinstance(game, Game) else None

    def to_continue(self) -> Game | None:
        """The latest game, passing over lone holes that were only looked at."""
        begun = (g for g in self.waiting() if g.touched or g.counted or g.holes > 1)
        return next(begun, None)

    def daily_streak(self) -> Streak:
        waiting = [game.daily for game in self.waiting() if game.daily and game.counted]
        return daily_streak(self.store.counted_days(), self.today(), waiting)

    # Starting a game

    def plan(self, request: Request) -> GameStart:
        """The waiting game if it is the one asked for, and otherwise a new one."""
        mode = MODES[request.mode]
        waiting = [game for game in self.store.games() if type(game) is mode]
        game = mode.ready(request, waiting, self.store, self.clock())
        displaced = self._displaced_by(game) if game else self.waiting_in(request.mode)
        gives_up = displaced if displaced and displaced.touched else None
        if game:
            return GameStart(ready(game), gives_up)
        if dealt := self._dealt_ahead.pop(request, None):
            return GameStart(ready(replace(dealt, began=self.now())), gives_up)
        return GameStart(self._deal(request), gives_up, slow=mode.is_slow_to_deal(request))

    def deal_ahead(self, request: Request) -> Work[None]:
        """For a game that may be asked for next, so that it opens at once. Nothing is shown."""
        if request not in self._dealt_ahead:
            self._dealt_ahead[request] = yield from self._deal(request)

    def practice(self, hole: Hole) -> Game:
        """A game from that position on, which is never saved."""
        return replace(Practice.new(self.now(), hole.deal, (hole.deal,), hole.rules), hole=hole)

    def begin(self, game: Game) -> Game:
        """Make `game` the latest, giving up any other that waits in its slot."""
        game = game.begun(self.waiting_in(game.slot), self.store)
        game = self._judged(self._further_copy(game) or game)
        return self.update(game, game.hole)

    def judge(self, game: Game) -> Game:
        """Catch up with a sync that made it known, or a new setting. Raises OvertakenError."""
        judged = self._judged(game)
        current = judged is game and (game.hole.outlook or not self.shows_outlook(game))
        return game if current else self.update(judged, game.hole)

    # Playing it

    def play(self, game: Game, move: Move) -> Game:
        """Raises IllegalMoveError."""
        return self.update(game, game.hole.play(move))

    def undo(self, game: Game) -> Game:
        game = self._with_saved_help(game)
        if _helped(game, Help.UNDO).moves and not game.can_undo:
            raise HelpRefusedError("no mulligan is left")
        return self._save(game, game.undone())

    def redo(self, game: Game) -> Game:
        return self.update(game, _helped(game, Help.UNDO).redo())

    def restart(self, game: Game) -> Game:
        return self.update(game, _helped(game, Help.RESTART).restart())

    def hint(self, game: Game) -> Game:
        """Count a hint, or a question to the pro."""
        return self.update(game, _helped(game, Help.HINT).with_hint())

    def shows_outlook(self, game: Game) -> bool:
        """While it does, every change to the game counts the outlook as help."""
        return (
            self.settings.outlook and game.allows(Help.OUTLOOK) and not game.hole.position.is_over
        )

    def update(self, game: Game, hole: Hole) -> Game:
        """Save `game` with `hole` on its table. Raises OvertakenError."""
        return self._save(game, replace(game, hole=hole))

    def add_work(self, game: Game, worked_ahead: Game) -> Game:
        """Keep what a copy of it has found out meanwhile. Raises OvertakenError."""
        return self._save(game, game.with_help_of(worked_ahead))

    def pick(self, game: Arcade, pick: Pick) -> Game:
        """Take a club. Raises IllegalMoveError or OvertakenError."""
        return self._save(game, game.picked(pick))

    def _save(self, game: Game, changed: Game) -> Game:
        changed = replace(self._with_saved_help(changed), updated=self.now())
        if self.shows_outlook(changed):
            changed = replace(changed, hole=changed.hole.with_outlook())
        if game.saved:
            with self.store.transaction():
                if self._further_copy(game) or self._ended_elsewhere(game):
                    raise OvertakenError
                self.store.save_game(game.slot, changed, self.given_up(self._displaced_by(game)))
                if not (changed.hole.touched or changed.hole.unaided):
                    note_games(self.store, [changed])
        return changed

    def sign(self, game: Game) -> tuple[HoleRecord, Game | None]:
        """Record the hole, finished or given up, and deal the next. Raises OvertakenError."""
        game = self._judged(self._with_saved_help(game)).ready_to_sign()
        record = game.record(self._signing_time())
        following = game.following(record)
        if game.saved:
            with self.store.transaction():
                if self._further_copy(game):
                    raise OvertakenError
                other = self._displaced_by(game)
                records = game.records(record, ends=following is None)
                given_up = self.given_up(other if following else None)
                self.store.save_game(game.slot, following or other, [*records, *given_up])
        return record, following

    def given_up(self, game: Game | None) -> Sequence[Finished]:
        """What the record gains when another game takes this one's slot."""
        if game and self.store.already_signed(game):  # on another device, so it has its score
            return [dropped_line(game)] if game.has_unrecorded_moves else []
        return game.given_up(self._signing_time()) if game else []

    def _deal(self, request: Request) -> Work[Game]:
        mode = MODES[request.mode]
        if Counts.TOURNAMENT in mode.counts_for:
            if request.division:
                self.tournaments.choose_division(request.rules, request.division)
            request = replace(request, division=self.tournaments.next_division(request.rules))
        while True:
            game = yield from mode.deal(
                request, request.number or randint(1, LAST_DEAL), self.now()
            )
            if request.number or not is_known(self.store, game):
                return game

    def _judged(self, game: Game) -> Game:
        newly_known = game.saved and not game.known and is_known(self.store, game)
        return replace(game, known=True) if newly_known else game

    def _with_saved_help(self, game: Game) -> Game:
        """An import can add help to the saved copy without adding a move."""
        saved = self.waiting_in(game.slot) if game.saved else None
        return game.with_help_of(saved) if saved else game

    def _further_copy(self, game: Game) -> Game | None:
        """The saved copy, if another program has moved it on, as `import` can."""
        saved = self.waiting_in(game.slot)
        return saved if saved and continues(game, saved) and not continues(saved, game) else None

    def _ended_elsewhere(self, game: Game) -> bool:
        return game.touched and not self.waiting_in(game.slot) and self.store.is_recorded(game)

    def _displaced_by(self, game: Game) -> Game | None:
        """Another game that waits in this one's slot."""
        waiting = self.waiting_in(game.slot)
        return waiting if waiting and waiting.id != game.id else None

    def _signing_time(self) -> datetime:
        """Now, nudged on if the clock has not moved, so that holes keep their order."""
        now = self.now()
        ties = self._last_signed[1] + 1 if self._last_signed and self._last_signed[0] == now else 0
        self._last_signed = now, ties
        return now + timedelta(microseconds=ties)


def _helped(game: Game, help: Help) -> Hole:
    if not game.allows(help):
        raise HelpRefusedError(f"{help.name} is not allowed in this {game.mode} game")
    return game.hole
