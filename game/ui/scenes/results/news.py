"""The bests and unlocks that a round has just brought."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.career.rounds import Scorecard, gather_scorecards
from game.career.statistics import best_round
from game.career.tour import courses, tour_progress
from game.career.tournaments import Division, Tournament, divisions_won, gather_ladder
from game.language import tr
from game.modes.game import modes_counting_for
from game.modes.terms import Counts
from game.settings import PRIZE_BACKS, Settings
from game.storage.store import Store
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.card_art import draw_small_card
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.prizes import draw_crown
from game.ui.drawing.theme import Point
from game.ui.shell.honours import cup_name, draw_cup
from game.work import Work


class News(NamedTuple):
    text: str
    draw_icon: Callable[[Canvas, Point], None]
    sound: str = "unlock"


def tournament_news(
    result: Tournament, tournaments: Sequence[Tournament], settings: Settings
) -> Work[list[News]]:
    earlier = [each for each in tournaments if each.id != result.id]
    before = yield from gather_ladder(earlier, result.rules)
    if not result.won:
        best = before.shelves[result.division].best_place
        better = best and result.place < best and not result.repeat
        return [News(tr("Your best place in this cup"), _star, "best")] if better else []
    news = [_crowned()] if result.unaided else []
    if result.division >= before.reached and (above := result.division.above):
        news.append(News(tr("Now open: {name}", name=cup_name(above)), partial(_cup, above)))
    if result.division not in divisions_won(earlier):
        showing = replace(settings, back=PRIZE_BACKS[result.division - 1])
        news.append(News(tr("A new card back, in Settings"), partial(_back, showing)))
    return news


def round_news(scorecard: Scorecard, store: Store) -> Work[list[News]]:
    records = yield from store.load_records()
    last = scorecard.holes[-1]
    others = yield from gather_scorecards(
        r for r in records if r.rules is scorecard.rules and r.id != last.id
    )
    best = best_round(others, modes_counting_for(Counts.BEST_ROUND))
    if best is not None and scorecard.total < best and not scorecard.known:
        return [News(tr("Your best round yet"), _star, "best")]
    return [_perfect()] if scorecard.perfect else []


def tour_news(scorecard: Scorecard, store: Store) -> Work[list[News]]:
    records = yield from store.load_tour_records()
    earlier = yield from gather_scorecards(
        each for each in records if each.id != scorecard.holes[-1].id
    )
    tour = tour_progress(list(courses().values()), earlier)
    index = list(courses()).index(scorecard.course or "")
    medal, held = tour[index].course.medal(scorecard.total), tour[index].medal
    news = [_crowned()] if scorecard.unaided and (medal or 0) >= (held or 0) else []
    if index + 1 < len(tour) and not tour[index + 1].is_open:
        news.append(News(tr("Now open: {name}", name=tour[index + 1].course.name), _flag))
    if (best := tour[index].best) and scorecard.total < best.total:
        news.append(News(tr("Your best on this course"), _star, "best"))
    return [*news, _perfect()] if scorecard.perfect else news


def _crowned() -> News:
    return News(tr("A crown, for playing unaided"), _crown, "best")


def _perfect() -> News:
    return News(tr("A perfect round: 0 or less"), _star, "perfect")


def _star(canvas: Canvas, centre: Point) -> None:
    draw_icon(canvas, Icon.STAR, centre, 20, theme.BRONZE)


def _flag(canvas: Canvas, centre: Point) -> None:
    draw_icon(canvas, Icon.FLAG, centre, 20, theme.RED)


def _crown(canvas: Canvas, centre: Point) -> None:
    draw_crown(canvas, FRect(centre[0] - 15, centre[1] - 10, 30, 20))


def _cup(division: Division, canvas: Canvas, centre: Point) -> None:
    draw_cup(canvas, division, FRect(centre[0] - 12.5, centre[1] - 15, 25, 30), True, False)


def _back(settings: Settings, canvas: Canvas, centre: Point) -> None:
    draw_small_card(canvas, None, centre, 21, settings)
