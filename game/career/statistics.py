"""A player's record under one rule set, worked out from the recorded holes."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.career.records import HoleRecord
from game.career.rounds import Scorecard, gather_scorecards
from game.career.streaks import Streak, in_a_row
from game.engine.deals import COLUMN_CARDS
from game.engine.hole import run_lengths
from game.engine.round import HOLES
from game.engine.rules import Rules
from game.work import Work, batches, gather

FORM_HOLES = 18
TREND_HOLES = 360


class RecentForm(NamedTuple):
    """The strokes that a player gives away on a hole."""

    now: float  # over the latest `holes`
    holes: int
    before: float | None  # over the holes before those, if there are enough to compare
    trend: list[float]  # a moving mean that ends at `now`


@dataclass(frozen=True)
class Statistics:
    """A figure that needs a hole or a round is None until there is one."""

    holes: int
    cleared: int
    clear_rate: float | None  # 0 to 1
    mean_score: float | None
    best_score: int | None
    longest_run: int
    rounds: int  # finished ones
    best_round: int | None
    rounds_at_par: int
    perfect_rounds: int
    clear_streak: Streak
    par_streak: Streak  # an unfinished round neither adds to it nor ends it
    distribution: dict[int, int]  # holes by score, from the lowest to the highest with no gaps
    recent: list[HoleRecord]  # those that `form` is measured on, oldest first


def gather_statistics(
    records: Sequence[HoleRecord],
    rules: Rules,
    best_round_modes: Collection[str],
    *,
    unaided_only: bool = False,
) -> Work[Statistics]:
    """`records` come oldest first. A round is unaided only if all of its holes are."""
    holes = yield from gather(record for record in records if record.rules is rules)
    scorecards = [each for each in (yield from gather_scorecards(holes)) if each.complete]
    if unaided_only:
        holes = yield from gather(hole for hole in holes if hole.unaided)
        scorecards = yield from gather(each for each in scorecards if each.unaided)
    scores = yield from gather(hole.score for hole in holes)
    clears = yield from gather(hole.cleared for hole in holes)
    pars = yield from gather(each.at_par for each in scorecards)
    clear_streak = in_a_row(clears)
    yield
    lowest_round = best_round(scorecards, best_round_modes)
    yield
    return Statistics(
        holes=len(holes),
        cleared=sum(clears),
        clear_rate=sum(clears) / len(holes) if holes else None,
        mean_score=sum(scores) / len(scores) if scores else None,
        best_score=min(scores, default=None),
        longest_run=(yield from _longest_run(holes)),
        rounds=len(scorecards),
        best_round=lowest_round,
        rounds_at_par=sum(pars),
        perfect_rounds=sum((yield from gather(each.perfect for each in scorecards))),
        clear_streak=clear_streak,
        par_streak=in_a_row(pars),
        distribution=distribution(scores),
        recent=[hole for hole in holes[-TREND_HOLES:] if not hole.picked_up],
    )


def best_round(scorecards: Sequence[Scorecard], modes: Collection[str]) -> int | None:
    whole = (each for each in scorecards if each.complete and each.mode in modes)
    return min((each.total for each in whole if not each.known), default=None)


def distribution(scores: Sequence[int]) -> dict[int, int]:
    counts = Counter(scores)
    return {score: counts[score] for score in range(min(counts), max(counts) + 1)} if counts else {}


def form(given_away: Sequence[float]) -> RecentForm | None:
    """From each hole's strokes given away, oldest first."""
    if not given_away:
        return None
    # Means over only a hole or two would be the chart's wildest points.
    first = min(HOLES, len(given_away) // 2 + 1)
    windows = [
        given_away[max(0, end - FORM_HOLES) : end] for end in range(first, len(given_away) + 1)
    ]
    trend = [sum(window) / len(window) for window in windows]
    earlier = given_away[-2 * FORM_HOLES : -FORM_HOLES]
    before = sum(earlier) / len(earlier) if len(earlier) >= HOLES else None
    return RecentForm(trend[-1], len(windows[-1]), before, trend)


def _longest_run(holes: Sequence[HoleRecord]) -> Work[int]:
    longest = 0
    for batch in batches(holes):
        for hole in batch:
            if COLUMN_CARDS - max(hole.score, 0) > longest:  # else too few cards were played
                longest = max(longest, *run_lengths(hole.moves))
        yield
    return longest
