"""Choose the tour's deals and targets, and write assets/tour.json: ``python -m tools.make_tour``.

Medals are worked out from the recorded rounds, so a released course must keep its deals and
targets: give a changed course a new id.
"""

import json
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from tqdm import tqdm

from game.caddie.field import GOLFERS, field_scores
from game.caddie.solver import best_score
from game.career.tour import TOUR_FORMAT
from game.engine.position import Position
from game.engine.round import PAR
from game.engine.rules import Rules
from game.resources import ASSETS
from game.work import Work, finish

CANDIDATES = 400  # deals looked at for each course
BLOCK = 1_000_000  # course n takes its candidates from deal n × BLOCK on
ROOM_FOR_SKILL = 4  # strokes by which a hole's best score must beat the field's average
# Each hole's difficulty against its course's: a kind start, a breather and a hard finish.
RHYTHM = (-1.0, -0.5, 0.0, 0.5, 0.0, -1.0, 0.5, 0.5, 1.0)


class Design(NamedTuple):
    name: str
    rules: Rules
    average: float  # what the field should score on a hole
    silver_place: int  # the place in the field whose total wins the medal
    gold_place: int
    view: int  # the place that it is played in


# fmt: off
DESIGNS = (
    Design("Daisy Meadow",
           Rules.WRAP, -2.0, 70, 25, 2),
    Design("Lazy Lake",
           Rules.RELAXED, -1.0, 60, 20, 3),
    Design("Pine Hollow",
           Rules.WRAP, 1.0, 55, 15, 1),
    Design("Gull Point",
           Rules.NO_WRAP, 2.4, 50, 12, 4),
    Design("Copper Woods",
           Rules.KINGS_STOP, 3.4, 40, 10, 7),
    Design("Mirage Dunes",
           Rules.WRAP, 4.3, 35, 7, 6),
    Design("Eagle Ridge",
           Rules.NO_WRAP, 5.2, 25, 5, 5),
    Design("Ember Cliffs",
           Rules.KINGS_STOP, 6.1, 20, 3, 8),
    Design("The Last Light",
           Rules.KINGS_STOP, 7.0, 10, 1, 9),
)
# fmt: on


def field_totals(deals: Iterable[int], rules: Rules) -> Work[tuple[int, ...]]:
    """Each golfer's total for a round."""
    totals = (0,) * GOLFERS
    for deal in deals:
        scores = yield from field_scores(deal, rules)
        totals = tuple(total + score for total, score in zip(totals, scores, strict=True))
    return totals


def field_averages(design: Design, first: int) -> dict[int, float]:
    """The field's average on each candidate that is near the mark and rewards good play."""
    averages = {}
    for deal in range(first, first + CANDIDATES):
        average = fmean(finish(field_scores(deal, design.rules)))
        if abs(average - design.average) <= 2:
            best = finish(best_score(Position.start(deal, design.rules)))
            if best <= average - ROOM_FOR_SKILL:
                averages[deal] = average
    return averages


def choose_deals(design: Design, averages: dict[int, float]) -> list[int]:
    deals: list[int] = []
    for offset in RHYTHM:
        misses = {deal: abs(each - design.average - offset) for deal, each in averages.items()}
        deals.append(min((miss, deal) for deal, miss in misses.items() if deal not in deals)[1])
    return deals


def targets(design: Design, deals: Sequence[int]) -> dict[str, int]:
    """Silver and gold are totals that a simulated golfer made without seeing the deck."""
    totals = sorted(finish(field_totals(deals, design.rules)))
    silver, gold = totals[design.silver_place - 1], totals[design.gold_place - 1]
    if not PAR > silver > gold:
        raise SystemExit(f"{design.name}: {PAR}, {silver} and {gold} do not make a ladder")
    return {"bronze": PAR, "silver": silver, "gold": gold}


def course(number: int, design: Design) -> dict[str, object]:
    deals = choose_deals(design, field_averages(design, number * BLOCK))
    return {
        "id": design.name.lower().replace(" ", "-"),
        "name": design.name,
        "rules": design.rules,
        "deals": deals,
        "targets": targets(design, deals),
        "view": design.view,
    }


def main() -> None:
    designs = tqdm(DESIGNS, unit="course", disable=None)
    courses = [course(number, design) for number, design in enumerate(designs, 1)]
    text = json.dumps({"format": TOUR_FORMAT, "courses": courses}, indent=1)
    (ASSETS / "tour.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
