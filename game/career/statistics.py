"""A player's record under one rule set, worked out from the recorded holes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from game.career.records import HoleRecord, Mode
from game.career.rounds import RoundCard, chaining
from game.career.streaks import Streak, clear_streak, par_streak
from game.engine.deals import COLUMN_CARDS
from game.engine.hole import run_lengths
from game.engine.round import PAR
from game.engine.rules import Rules
from game.work import Work, finish, gather

HANDICAP_ROUNDS = 20
HANDICAP_BEST = 8
HANDICAP_MIN_ROUNDS = 3
HANDICAP_FORMULA = (
    f"Your handicap is how far over par you score on a good day, so lower is better. Take your "
    f"last {HANDICAP_ROUNDS} finished rounds, average the best {HANDICAP_BEST} and subtract par "
    f"({PAR}). With fewer rounds, the best two in every five count, rounded up. It appears after "
    f"{HANDICAP_MIN_ROUNDS} rounds, and each rule set has its own."
)

TREND_WINDOW = 18
TREND_POINTS = 100
_MOST_UNSOLVED = 1000
_SLICE = 500  # holes between pauses

BestScores = Mapping[tuple[int, Rules], int]


class OverBest(NamedTuple):
    strokes: int
    holes: int  # those whose deal's best possible score is known

    @property
    def mean(self) -> float | None:
        return self.strokes / self.holes if self.holes else None


class TrendPoint(NamedTuple):
    hole: int  # how many holes had been played
    mean: float  # over the holes that led up to it


@dataclass(frozen=True)
class Statistics:
    """A figure that needs a hole or a round is None until there is one."""

    holes: int
    cleared: int
    clear_rate: float | None  # 0 to 1
    mean_score: float | None
    best_score: int | None
    longest_run: int
    over_best: OverBest
    rounds: int  # finished ones
    best_round: int | None
    rounds_at_par: int
    perfect_rounds: int
    handicap: float | None
    clear_streak: Streak
    par_streak: Streak
    distribution: dict[int, int]  # holes by score, from the lowest to the highest with no gaps
    trend: list[TrendPoint]


def statistics(
    records: Sequence[HoleRecord],
    rules: Rules,
    best_scores: BestScores,
    *,
    unaided_only: bool = False,
) -> Statistics:
    return finish(counting(records, rules, best_scores, unaided_only=unaided_only))


def counting(
    records: Sequence[HoleRecord],
    rules: Rules,
    best_scores: BestScores,
    *,
    unaided_only: bool = False,
) -> Work[Statistics]:
    """`records` come oldest first. A round is unaided only if all of its holes are."""
    holes = yield from gather(record for record in records if record.rules is rules)
    cards = [card for card in (yield from chaining(holes)) if card.complete]
    if unaided_only:
        holes = yield from gather(hole for hole in holes if hole.unaided)
        cards = yield from gather(card for card in cards if card.unaided)
    scores = yield from gather(hole.score for hole in holes)
    clears = yield from gather(hole.cleared for hole in holes)
    pars = yield from gather(card.at_par for card in cards)
    clears_in_a_row = clear_streak(holes)
    yield
    pars_in_a_row = par_streak(cards)
    yield
    return Statistics(
        holes=len(holes),
        cleared=sum(clears),
        clear_rate=sum(clears) / len(holes) if holes else None,
        mean_score=sum(scores) / len(scores) if scores else None,
        best_score=min(scores, default=None),
        longest_run=(yield from _longest_run(holes)),
        over_best=(yield from over_best(holes, best_scores)),
        rounds=len(cards),
        best_round=best_round(cards),
        rounds_at_par=sum(pars),
        perfect_rounds=sum((yield from gather(card.perfect for card in cards))),
        handicap=handicap(cards[-HANDICAP_ROUNDS:]),
        clear_streak=clears_in_a_row,
        par_streak=pars_in_a_row,
        distribution=distribution(scores),
        trend=trend(scores),
    )


def best_round(cards: Sequence[RoundCard]) -> int | None:
    """Tour rounds are left out: their deals are chosen, and can be learnt."""
    totals = (card.total for card in cards if card.complete and card.mode is Mode.ROUND)
    return min(totals, default=None)


def handicap(cards: Sequence[RoundCard]) -> float | None:
    """See HANDICAP_FORMULA. Negative is better than par."""
    recent = [card.total for card in cards if card.complete][-HANDICAP_ROUNDS:]
    if len(recent) < HANDICAP_MIN_ROUNDS:
        return None
    best = sorted(recent)[: ceil(len(recent) * HANDICAP_BEST / HANDICAP_ROUNDS)]
    return sum(best) / len(best) - PAR


def over_best(holes: Sequence[HoleRecord], best_scores: BestScores) -> Work[OverBest]:
    bests = yield from gather(best_scores.get((hole.deal, hole.rules)) for hole in holes)
    pairs = zip(holes, bests, strict=True)
    gaps = yield from gather(hole.score - best for hole, best in pairs if best is not None)
    return OverBest(sum(gaps), len(gaps))


def unsolved(records: Sequence[HoleRecord], best_scores: BestScores) -> list[tuple[int, Rules]]:
    return finish(finding_unsolved(records, best_scores))


def finding_unsolved(
    records: Sequence[HoleRecord], best_scores: BestScores
) -> Work[list[tuple[int, Rules]]]:
    """The latest deals played whose best possible score is not known yet, the latest first."""
    found: dict[tuple[int, Rules], None] = {}
    for index, record in enumerate(reversed(records)):
        if (deal := (record.deal, record.rules)) not in best_scores:
            found[deal] = None
        if len(found) == _MOST_UNSOLVED:
            break
        if index % _SLICE == 0:
            yield
    return list(found)


def distribution(scores: Sequence[int]) -> dict[int, int]:
    counts = Counter(scores)
    return {score: counts[score] for score in range(min(counts), max(counts) + 1)} if counts else {}


def trend(scores: Sequence[int]) -> list[TrendPoint]:
    """A moving mean at up to TREND_POINTS even steps, ending at the latest hole.

    In a long history the window widens to the step, so that every hole is in some point.
    """
    step = max(1, ceil(len(scores) / TREND_POINTS))
    window = max(TREND_WINDOW, step)
    sums = [0, *accumulate(scores)]
    return [
        TrendPoint(end, (sums[end] - sums[max(0, end - window)]) / min(end, window))
        for end in reversed(range(len(scores), 0, -step))
    ]


def _longest_run(holes: Sequence[HoleRecord]) -> Work[int]:
    longest = 0
    for index, hole in enumerate(holes):
        if COLUMN_CARDS - max(hole.score, 0) > longest:  # else too few cards were played
            longest = max(longest, *run_lengths(hole.moves))
        if index % _SLICE == 0:
            yield
    return longest
