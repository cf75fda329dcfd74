"""What a result wins. Every screen that shows a prize takes it from `awards`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from game.career.arcade import TABLE_PLACES, ArcadeRecord, HighScore
from game.career.collection import Collection, Milestone
from game.career.courses import CourseDesign
from game.career.fixed_rounds import round_medal
from game.career.matches import MatchResult, Medal
from game.career.records import HoleRecord
from game.career.rounds import Scorecard, gather_scorecards
from game.career.statistics import best_round
from game.career.tour import tour_progress
from game.career.tournaments import Division, Tournament, divisions_won, gather_ladder
from game.engine.round import is_perfect
from game.modes.game import Counts
from game.modes.registry import modes_counting_for
from game.play.history import History
from game.settings import PRIZE_BACKS, Back
from game.work import Work, ready

Result = Tournament | Scorecard | ArcadeRecord | MatchResult


class Past(NamedTuple):
    """What a result is measured against. The result itself may be among them."""

    holes: Sequence[HoleRecord] = ()
    tournaments: Sequence[Tournament] = ()
    collections: tuple[Collection, Collection] | None = None  # without the result, and with it
    high_scores: Sequence[HighScore] = ()  # of everyone on this computer, from the same tees
    matches: Sequence[MatchResult] = ()


@dataclass(frozen=True)
class Awards:
    cup: Division | None = None
    medal: Medal | None = None
    crown: bool = False
    perfect: bool = False
    # The rest depend on the past.
    opens: Division | CourseDesign | None = None
    opens_medal: Medal | None = None  # the host's next strength
    opens_tees: int | None = None
    back: Back | None = None
    best_place: bool = False
    best_round: bool = False
    high_score: int | None = None  # its place in the table
    milestones: frozenset[Milestone] = frozenset()  # reached for the first time


def awards(result: Result, past: Past) -> Work[Awards]:
    """It pauses, since a history may be long."""
    won = prizes(result)
    match result:
        case Tournament():
            return _after_tournament(won, result, past)
        case Scorecard():
            return ready(won)
        case MatchResult():
            return _after_match(won, result, past)
        case ArcadeRecord():
            return ready(_after_arcade(won, result, past))


def load_awards(result: Result, history: History) -> Work[Awards]:
    return (yield from awards(result, (yield from load_past(result, history))))


def load_past(result: Result, history: History) -> Work[Past]:
    """Only the records that bear on that kind of result."""
    match result:
        case Tournament():
            return Past((yield from history.holes()), (yield from history.tournaments()))
        case Scorecard():
            return Past()
        case MatchResult():
            return Past((yield from history.tour_holes()), matches=(yield from history.matches()))
        case ArcadeRecord():
            table = (yield from history.high_scores())[result.tees or 0]
            before = yield from history.collection(without=result.id)
            return Past(collections=(before, (yield from history.collection())), high_scores=table)


def prizes(result: Result) -> Awards:
    """The part of `awards` that needs no history, so a screen has it at once."""
    match result:
        case Tournament():
            cup, perfect = result.division if result.won else None, is_perfect(sum(result.scores))
            return Awards(cup=cup, crown=result.won and result.unaided, perfect=perfect)
        case Scorecard(holes=[_, *_]):
            medal = round_medal(result)
            return Awards(medal=medal, crown=bool(medal) and result.unaided, perfect=result.perfect)
        case MatchResult(won=True):
            return Awards(medal=result.medal, crown=result.unaided)
    return Awards()


def high_score_place(points: int, known: bool, others: Sequence[HighScore]) -> int | None:
    """Also for a game in play, so it may be past the table's end. A tie does not beat a score."""
    return None if known else 1 + sum(each.record.points >= points for each in others)


def _after_tournament(won: Awards, result: Tournament, past: Past) -> Work[Awards]:
    earlier = [each for each in past.tournaments if each.id != result.id]
    before = yield from gather_ladder(earlier, result.rules)
    rounds = yield from gather_scorecards(
        hole for hole in past.holes if hole.rules is result.rules and hole.id != result.id
    )
    if result.repeat:
        return won
    place = before.shelves[result.division].best_place
    total = best_round(rounds, modes_counting_for(Counts.BEST_ROUND))
    first_win = won.cup and won.cup not in divisions_won(earlier)
    return replace(
        won,
        opens=won.cup.above if won.cup and won.cup >= before.reached else None,
        back=PRIZE_BACKS[result.division - 1] if first_win else None,
        best_place=not won.cup and place is not None and result.place < place,
        best_round=total is not None and sum(result.scores) < total,
    )


def _after_match(won: Awards, result: MatchResult, past: Past) -> Work[Awards]:
    rounds = yield from gather_scorecards(past.holes)
    others = [each for each in past.matches if each.id != result.id]
    tours = tour_progress(others, rounds), tour_progress([*others, result], rounds)
    for before, after in zip(*tours, strict=True):
        if after.is_open and not before.is_open and after.course.id != result.course:
            won = replace(won, opens=after.course)
        if after.next_medal > before.next_medal:
            won = replace(won, opens_medal=after.next_medal)
    return won


def _after_arcade(won: Awards, result: ArcadeRecord, past: Past) -> Awards:
    above = list(takewhile(lambda each: each.record.id != result.id, past.high_scores))
    if not (place := high_score_place(result.points, bool(result.known), above)):
        return won
    won = replace(won, high_score=place if result.points and place <= TABLE_PLACES else None)
    if past.collections:
        before, after = past.collections
        opened = after.open_tees if after.open_tees > before.open_tees else None
        won = replace(won, milestones=after.won - before.won, opens_tees=opened)
    return won
