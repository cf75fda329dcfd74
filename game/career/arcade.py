"""Finished Arcade games, and the table of the best."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated, Any, NamedTuple, Self

from msgspec import Meta

from game.career.merge import ConflictError
from game.career.records import UNDATED, fill_in_times
from game.codec.fields import Count, DealNumber, Line, Time
from game.codec.record import Finished
from game.codec.replay import check_score, replaying
from game.engine.arcade import MOST_JOKERS, ArcadeHole, replay
from game.engine.hole import run_lengths
from game.engine.round import HOLES, round_deals
from game.work import Work

TABLE_PLACES = 10
LONG_RUN = 15
BIG_SCORE = 10_000

Lines = tuple[Line, ...]  # each hole's moves


class Milestone(IntEnum):
    FULL_HAND = 0  # the most jokers held at once
    LONG_RUN = 1
    BIG_SCORE = 2
    ALL_NINE = 3


@dataclass(frozen=True, slots=True)
class ArcadeRecord(Finished):
    """A game that was lost, won or given up. It has the id of its `Game`."""

    number: DealNumber
    moves: Annotated[Lines, Meta(min_length=1, max_length=HOLES)]
    points: Count
    began: Time = UNDATED  # in UTC, like `signed`
    signed: Time = UNDATED
    known: bool | None = None  # it had a deal met before; None if its release did not judge that

    fill_in = staticmethod(fill_in_times)

    def checked(self, shape: Any) -> Self:
        with replaying():
            check_score(self.holes()[-1].final_points, self.points)
        return self

    def holes(self) -> list[ArcadeHole]:
        return replay(self.number, self.moves)

    @property
    def lines(self) -> Lines:
        return self.moves

    @property
    def deals_met(self) -> tuple[int, ...]:
        return round_deals(self.number)[: len(self.moves) - (not self.moves[-1])]

    @property
    def longest_run(self) -> int:
        return max(run for line in self.moves for run in run_lengths(line))

    def milestones(self) -> set[Milestone]:
        holes = self.holes()
        reached = {
            Milestone.FULL_HAND: any(hole.most_jokers == MOST_JOKERS for hole in holes),
            Milestone.LONG_RUN: self.longest_run >= LONG_RUN,
            Milestone.BIG_SCORE: self.points >= BIG_SCORE,
            Milestone.ALL_NINE: holes[-1].wins,
        }
        return {milestone for milestone, is_reached in reached.items() if is_reached}


class HighScore(NamedTuple):
    player: str
    record: ArcadeRecord


def merge_arcade(one: ArcadeRecord, other: ArcadeRecord) -> ArcadeRecord:
    """One game that two devices ended: a fair ending, then more points, then the earlier."""
    if one.number != other.number:
        raise ConflictError(one.id)

    def rank(each: ArcadeRecord) -> tuple[object, ...]:
        ties = each.signed, each.began, str(each.moves), each.known is None
        return bool(each.known), -each.points, *ties

    return min(one, other, key=rank)


def milestones_won(records: Iterable[ArcadeRecord]) -> Work[set[Milestone]]:
    """By one player's games."""
    won: set[Milestone] = set()
    for record in prize_games(records):
        # A replay takes milliseconds, so it is spared where the record cannot add anything.
        in_reach = {Milestone.FULL_HAND}
        if record.longest_run >= LONG_RUN:
            in_reach.add(Milestone.LONG_RUN)
        if record.points >= BIG_SCORE:
            in_reach.add(Milestone.BIG_SCORE)
        if len(record.moves) == HOLES:
            in_reach.add(Milestone.ALL_NINE)
        if not in_reach <= won:
            won |= record.milestones()
        yield
    return won


def prize_games(records: Iterable[ArcadeRecord]) -> list[ArcadeRecord]:
    """Those of one player's games that can win something."""
    games, numbers = [], set()
    for record in sorted(records, key=lambda each: (each.began, each.signed, each.id)):
        # A game that was stored with no verdict keeps the one that its release showed.
        if not (record.number in numbers if record.known is None else record.known):
            games.append(record)
        numbers.add(record.number)
    return games


def high_scores(records: Mapping[str, Iterable[ArcadeRecord]]) -> list[HighScore]:
    """The best of each player's games by name. Of equal scores the earlier leads."""
    entries = {
        record.id: HighScore(player, record)
        for player, games in records.items()
        for record in prize_games(games)
        if record.points
    }
    ranked = sorted(entries.values(), key=lambda each: (-each.record.points, each.record.signed))
    return ranked[:TABLE_PLACES]
