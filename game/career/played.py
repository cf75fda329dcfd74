"""A finished game in the one form that a challenge holds, and the player's own games in it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from game.career.arcade import ArcadeRecord, Log
from game.career.friends import Cards, number_of_day
from game.career.records import HoleRecord
from game.engine.arcade import ARCADE_RULES, ArcadeHole, Pick
from game.engine.cards import Move
from game.engine.deals import deal


class Play(NamedTuple):
    """A whole game, hole by hole."""

    cards: Cards
    boards: tuple[str, ...]
    lines: tuple[tuple[Move, ...], ...]
    scores: tuple[int, ...]  # in Arcade, the points that each hole added
    deals: tuple[int, ...] = ()  # if they are numbered
    picks: tuple[Pick, ...] = ()
    bag: tuple[str, ...] = ()  # the clubs' ids, at the end


def golf_play(cards: Cards, holes: Iterable[tuple[int, tuple[Move, ...], int]]) -> Play:
    """From each hole's deal, moves and score."""
    deals, lines, scores = zip(*holes, strict=True)
    return Play(cards, tuple(str(deal(number)) for number in deals), lines, scores, deals)


def arcade_play(cards: Cards, holes: Sequence[ArcadeHole], picks: Iterable[Pick]) -> Play:
    points = [0, *(hole.final_points for hole in holes)]
    return Play(
        cards,
        boards=tuple(str(hole.board) for hole in holes),
        lines=tuple(hole.moves for hole in holes),
        scores=tuple(after - before for before, after in pairwise(points)),
        picks=tuple(picks),
        bag=tuple(club.id for club in holes[-1].clubs),
    )


@dataclass(frozen=True)
class PlayedHoles:
    """A round or a Daily Deal."""

    holes: tuple[HoleRecord, ...]

    @property
    def cards(self) -> Cards:
        hole = self.holes[-1]
        if hole.round:
            return Cards(hole.mode, hole.round.number, hole.rules, hole.round.clearable_only)
        return Cards(hole.mode, number_of_day(hole.daily) if hole.daily else hole.deal, hole.rules)

    @property
    def play(self) -> Play:
        return golf_play(self.cards, ((hole.deal, hole.moves, hole.score) for hole in self.holes))

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(hole.score for hole in self.holes)

    @property
    def total(self) -> int:
        return sum(self.scores)

    @property
    def aided(self) -> bool:
        return not all(hole.unaided for hole in self.holes)

    @property
    def practice(self) -> bool:
        first = self.holes[0]
        return not first.counted if first.daily else any(hole.known for hole in self.holes)


@dataclass(frozen=True)
class PlayedArcade:
    record: ArcadeRecord
    holes: tuple[()] = ()  # none can be watched
    aided: bool = False

    @property
    def cards(self) -> Cards:
        return Cards("arcade", self.record.number, ARCADE_RULES, tees=self.record.tees)

    @cached_property
    def play(self) -> Play:
        return arcade_play(self.cards, self.record.holes(), Log.of(self.record).picks)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.play.scores

    @property
    def total(self) -> int:
        return self.record.points

    @property
    def practice(self) -> bool:
        return bool(self.record.known)


Played = PlayedHoles | PlayedArcade
