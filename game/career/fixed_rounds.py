"""The fixed deals that earlier releases' Tour was played on. Their rounds keep their medals."""

import json
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from game.career.matches import Medal
from game.career.rounds import Scorecard
from game.engine.rules import Rules
from game.resources import ASSETS


class FixedRound(NamedTuple):
    rules: Rules
    deals: tuple[int, ...]
    targets: dict[Medal, int]  # the highest total that wins each, bronze first


@cache
def fixed_rounds() -> dict[str, FixedRound]:
    """By course."""
    courses = json.loads((ASSETS / "fixed-rounds.json").read_text(encoding="utf-8"))
    return {
        id: FixedRound(Rules(rules), tuple(deals), dict(zip(Medal, targets, strict=True)))
        for id, (rules, deals, targets) in courses.items()
    }


def is_whole_round(scorecard: Scorecard) -> bool:
    """Whether it has every deal of its course, whatever else it claims to be."""
    fixed = fixed_rounds().get(scorecard.course or "")
    played = [(hole.deal, hole.rules) for hole in scorecard.holes]
    return fixed is not None and played == [(deal, fixed.rules) for deal in fixed.deals]


def round_medal(scorecard: Scorecard) -> Medal | None:
    if not is_whole_round(scorecard):
        return None
    targets = fixed_rounds()[scorecard.course or ""].targets
    return max((medal for medal, most in targets.items() if scorecard.total <= most), default=None)


def best_prize(rounds: Iterable[Scorecard]) -> tuple[Medal, bool] | None:
    """The best medal, and its crown: whether the best one won on unknown deals was unaided."""
    won = [(medal, each) for each in rounds if (medal := round_medal(each))]
    fair = [(medal, each.unaided) for medal, each in won if not each.known]
    return (max(medal for medal, _ in won), bool(fair) and max(fair)[1]) if won else None
