"""The field: simulated golfers who play a deal the same way every time."""

from collections.abc import Sequence
from typing import NamedTuple

from game.caddie.golfers import Golfer, Table
from game.engine.position import Position
from game.engine.rules import Rules
from game.work import Work

GOLFERS = 100


class Standing(NamedTuple):
    place: int  # 1 is best; equal scores share a place
    beaten: int
    tied: int
    players: int  # the field and the player


def golfer(index: int, deal: int) -> Golfer:
    """Golfer 0 is the most careless on every deal, and golfer 99 the most careful."""
    return Golfer(care=index / (GOLFERS - 1), seed=deal * GOLFERS + index)


def field_scores(deal: int, rules: Rules) -> Work[tuple[int, ...]]:
    start = Position.start(deal, rules)
    table = Table(rules, start.columns)
    scores = []
    for index in range(GOLFERS):
        score, _ = yield from golfer(index, deal).play(table, start)
        scores.append(score)
    return tuple(scores)


def standing(score: int, scores: Sequence[int]) -> Standing:
    ahead, tied = sum(other < score for other in scores), scores.count(score)
    return Standing(ahead + 1, len(scores) - ahead - tied, tied, len(scores) + 1)
