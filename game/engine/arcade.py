"""Arcade's rules: runs that multiply, jokers, strokes in hand and a deck that shrinks.

A game is its number and each hole's moves. Points, jokers and strokes are derived by replay.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from game.engine.cards import DRAW, JOKER, Move
from game.engine.deals import DECK_CARDS, next_deal
from game.engine.hole import Hole
from game.engine.position import IllegalMoveError, Position
from game.engine.round import HOLES
from game.engine.rules import Rules

ARCADE_RULES = Rules.WRAP
FIRST_STROKES = 20
FIRST_JOKERS = 1
MOST_JOKERS = 3
JOKER_RUN = 7  # every seventh card of a run earns a joker
CARD_POINTS = 10  # times the card's place in its run
CLEAR_POINTS = 500
SPARE_CARD_POINTS = 100
STROKE_POINTS = 100  # for each one in hand after the last hole


class Tally(NamedTuple):
    """What a game carries from hole to hole."""

    points: int = 0
    strokes: int = FIRST_STROKES
    jokers: int = FIRST_JOKERS


class _Moment(NamedTuple):
    position: Position
    tally: Tally
    run: int = 0

    def allows(self, move: Move) -> bool:
        position = self.position
        if move != JOKER:
            return position.allows(move)
        return self.tally.jokers > 0 and position.top != JOKER and not position.is_clear

    def play(self, move: Move) -> "_Moment":
        position, (points, strokes, jokers), run = self
        if move == JOKER:
            if not self.allows(move):
                raise IllegalMoveError(f"move {len(position.pile)} ({move}) cannot be played now")
            position = position._replace(pile=(*position.pile, JOKER))
            return _Moment(position, Tally(points, strokes, jokers - 1), run)
        position = position.play(move)
        if move is DRAW:
            return _Moment(position, self.tally)
        run += 1
        points += card_points(run) + clear_points(position)
        jokers = min(MOST_JOKERS, jokers + (run % JOKER_RUN == 0))
        return _Moment(position, Tally(points, strokes, jokers), run)


@dataclass(frozen=True)
class ArcadeHole(Hole):
    number: int = 1  # 1 to 9
    before: Tally = Tally()  # noqa: RUF009 (a tuple)

    def _moments(self) -> list[_Moment]:
        start = Position.start(self.deal, self.rules)
        start = start._replace(deck=start.deck[: deck_size(self.number)])
        return list(accumulate(self.moves, _Moment.play, initial=_Moment(start, self.before)))

    @cached_property
    def _now(self) -> _Moment:
        return self._moments()[-1]

    @cached_property
    def position(self) -> Position:
        return self._now.position

    @property
    def tally(self) -> Tally:
        """As it stands. The hole's score has not come off the strokes yet."""
        return self._now.tally

    @property
    def run(self) -> int:
        return self._now.run

    @property
    def most_jokers(self) -> int:
        """The most that were held at any moment of the hole."""
        return max(moment.tally.jokers for moment in self._moments())

    @property
    def strokes_after(self) -> int:
        """The strokes in hand if the hole ended here. Below zero, the game would be over."""
        return self.before.strokes - self.position.score

    @property
    def survives(self) -> bool:
        return self.position.is_over and self.strokes_after >= 0

    @property
    def wins(self) -> bool:
        return self.survives and self.number == HOLES

    @property
    def final_points(self) -> int:
        """The game's points if it ends with this hole."""
        return self.tally.points + (STROKE_POINTS * self.strokes_after if self.wins else 0)

    def allows(self, move: Move) -> bool:
        return self._now.allows(move)

    def play(self, move: Move) -> "ArcadeHole":
        hole = replace(self, moves=(*self.moves, move))
        vars(hole)["_now"] = self._now.play(move)  # which spares a replay of the whole line
        return hole

    def following(self) -> "ArcadeHole | None":
        """The next hole, or None if the game cannot go on from here."""
        if self.wins or not self.survives:
            return None
        before = self.tally._replace(strokes=self.strokes_after)
        return ArcadeHole(next_deal(self.deal), self.rules, number=self.number + 1, before=before)


def deck_size(hole_number: int) -> int:
    return DECK_CARDS + 1 - hole_number


def card_points(place_in_run: int) -> int:
    return CARD_POINTS * place_in_run


def clear_points(position: Position) -> int:
    return CLEAR_POINTS + SPARE_CARD_POINTS * len(position.deck) if position.is_clear else 0


def replay(number: int, lines: Sequence[Sequence[Move]]) -> list[ArcadeHole]:
    """Each hole of game `number` after its line of moves. Raises IllegalMoveError."""
    holes: list[ArcadeHole] = []
    upcoming: ArcadeHole | None = ArcadeHole(number, ARCADE_RULES)
    for line in lines:
        if upcoming is None:
            raise IllegalMoveError(f"the game cannot go on after hole {len(holes)}")
        holes.append(replace(upcoming, moves=tuple(line)))
        upcoming = holes[-1].following()
    if not holes:
        raise IllegalMoveError("a game has at least one hole")
    return holes
