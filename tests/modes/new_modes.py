"""Modes that the game does not have, each written as a file in `game/modes/` would be."""

from dataclasses import dataclass, replace

from game.codec.fields import Count, DealNumber, Line, Score, Time
from game.codec.record import Finished, Kind
from game.codec.replay import check_score, replay
from game.engine.hole import Hole
from game.engine.position import Position
from game.engine.rules import Rules
from game.modes.game import Help
from game.modes.hole_by_hole import HoleByHoleGame
from game.modes.saved import SavedGame
from game.modes.whole import WholeGame


class Strict(HoleByHoleGame):
    """One recorded hole, with no help."""

    mode = "strict"
    label = "Strict hole"
    help = Help.NONE


class Sprint(HoleByHoleGame):
    """A short round."""

    mode = "sprint"
    label = "Sprint"
    holes = 3


@dataclass(frozen=True)
class WagerRecord(Finished):
    number: DealNumber
    lines: tuple[Line, ...]
    score: Score
    stake: Count
    signed: Time

    @property
    def deals_met(self):
        return (self.number,)

    def checked(self, shape):
        end = replay(Position.start(self.number, Rules.WRAP), self.lines[0])
        check_score(end.score, self.score)
        return self


@dataclass(kw_only=True)
class SavedWager(SavedGame):
    number: DealNumber
    stake: Count


def _order(record):
    return record.signed, record.id


@dataclass(frozen=True)
class Wager(WholeGame):
    """It has state of its own, and is recorded whole."""

    mode = "wager"
    label = "Wager"
    help = Help.NONE
    form = SavedWager
    kind = Kind("wagers", WagerRecord, lambda *copies: min(copies, key=_order), _order)

    stake: int = 0

    @classmethod
    def deal(cls, request, number, now):
        game = yield from super().deal(replace(request, rules=Rules.WRAP), number, now)
        return replace(game, stake=number % 10)

    def result(self, now):
        score = self.hole.position.score
        return WagerRecord(self.id, self.number, self.lines, score, self.stake, now)

    def to_saved(self):
        return self.saved_with(number=self.number, stake=self.stake)

    @classmethod
    def from_saved(cls, saved):
        hole = Hole(saved.number, saved.rules, saved.moves)
        details = {"known": saved.known, "stake": saved.stake}
        return cls(
            saved.id, saved.number, (hole.deal,), hole, saved.began, saved.updated, **details
        )
