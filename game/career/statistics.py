"""A player's record under one rule set, worked out from the recorded holes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from game.career.records import HoleRecord, Mode
from game.career.rounds import RoundCard, round_cards
from game.career.streaks import Streak, clear_streak, par_streak
from game.engine.deals import COLUMN_CARDS
from game.engine.hole import run_lengths
from game.engine.round import PAR
from game.engine.rules import Rules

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
    """`records` come oldest first. A round is unaided only if all of its holes are."""
    holes = [record for record in records if record.rules is rules]
    cards = [card for card in round_cards(holes) if card.complete]
    if unaided_only:
        holes = [hole for hole in holes if hole.unaided]
        cards = [card for card in cards if card.unaided]
    scores = [hole.score for hole in holes]
    cleared = sum(hole.cleared for hole in holes)
    return Statistics(
        holes=len(holes),
        cleared=cleared,
        clear_rate=cleared / len(holes) if holes else None,
        mean_score=sum(scores) / len(scores) if scores else None,
        best_score=min(scores, default=None),
        longest_run=_longest_run(holes),
        over_best=over_best(holes, best_scores),
        rounds=len(cards),
        best_round=best_round(cards),
        rounds_at_par=sum(card.at_par for card in cards),
        perfect_rounds=sum(card.perfect for card in cards),
        handicap=handicap(cards),
        clear_streak=clear_streak(holes),
        par_streak=par_streak(cards),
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


def over_best(holes: Sequence[HoleRecord], best_scores: BestScores) -> OverBest:
    gaps = [
        hole.score - best
        for hole in holes
        if (best := best_scores.get((hole.deal, hole.rules))) is not None
    ]
    return OverBest(sum(gaps), len(gaps))


def unsolved(records: Sequence[HoleRecord], best_scores: BestScores) -> list[tuple[int, Rules]]:
    """The deals played whose best possible score is not known yet, the latest first."""
    played = dict.fromkeys((record.deal, record.rules) for record in reversed(records))
    return [deal for deal in played if deal not in best_scores]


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


def _longest_run(holes: Sequence[HoleRecord]) -> int:
    longest = 0
    for hole in holes:
        if COLUMN_CARDS - max(hole.score, 0) > longest:  # else too few cards were played
            longest = max(longest, *run_lengths(hole.moves))
    return longest
