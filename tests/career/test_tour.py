from dataclasses import replace
from datetime import UTC, datetime

import pytest

from game.ai.solver import solve
from game.career.records import HoleRecord, RoundPlace
from game.career.rounds import scorecards_of
from game.career.tour import Medal, parse_courses, tour_progress
from game.engine.position import Position
from game.engine.rules import Rules
from game.resources import ASSETS
from game.work import finish

COURSES = parse_courses((ASSETS / "tour.json").read_text(encoding="utf-8"))
FIRST, SECOND, THIRD = COURSES[:3]
NOON = datetime(2027, 1, 1, 12, tzinfo=UTC)
every_course = pytest.mark.parametrize("course", COURSES, ids=lambda course: course.id)


def card(course, total):
    records = []
    for hole, deal in enumerate(course.deals, 1):
        place = RoundPlace(1, hole, records[-1].id if records else None, course=course.id)
        score = (total + hole - 1) // len(course.deals)
        records.append(
            HoleRecord(
                f"hole-{hole}",
                deal,
                course.rules,
                (),
                score,
                NOON,
                NOON,
                round=place,
                mode="tour",
            )
        )
    (made,) = scorecards_of(records)
    return made


def open_courses(cards):
    return [each.course for each in tour_progress(COURSES, cards) if each.is_open]


def test_nine_different_courses_use_every_rule_set():
    for trait in ("id", "name", "view"):
        assert len({getattr(course, trait) for course in COURSES}) == 9
    assert len({deal for course in COURSES for deal in course.deals}) == 81
    assert {course.rules for course in COURSES} == set(Rules)


@every_course
def test_a_course_has_nine_holes_a_look_and_a_ladder(course):
    assert len(course.deals) == 9
    assert course.view in range(1, 10)
    bronze, silver, gold = course.targets.values()
    assert 45 == bronze > silver > gold
    totals = (46, 45, silver + 1, silver, gold + 1, gold)
    assert [course.medal(total) for total in totals] == [
        None,
        *[Medal.BRONZE] * 2,
        *[Medal.SILVER] * 2,
        Medal.GOLD,
    ]


@every_course
def test_gold_can_be_won_with_strokes_to_spare(course):
    starts = [Position.start(deal, course.rules) for deal in course.deals]
    total = sum(start.after(finish(solve(start)).moves).score for start in starts)
    assert course.medal(total + 9) is Medal.GOLD


def test_bronze_opens_the_next_course():
    assert open_courses([]) == [FIRST]
    assert open_courses([card(FIRST, 46)]) == [FIRST]
    assert open_courses([card(FIRST, 45)]) == [FIRST, SECOND]
    assert open_courses([card(FIRST, 45), card(SECOND, 0)]) == [FIRST, SECOND, THIRD]


def test_a_course_already_played_is_open():
    assert open_courses([card(THIRD, 60)]) == [FIRST, THIRD]


def test_the_best_card_sets_the_medal():
    silver = FIRST.targets[Medal.SILVER]
    cards = [card(FIRST, total) for total in (50, silver, 45)]
    first, second, *_ = tour_progress(COURSES, cards)
    assert (first.best, first.medal) == (cards[1], Medal.SILVER)
    assert (second.best, second.medal) == (None, None)


@pytest.mark.parametrize(
    "change",
    [
        {"deals": SECOND.deals},
        {"deals": FIRST.deals[::-1]},
        {"deals": FIRST.deals[:8]},
        {"rules": Rules.RELAXED},
        {"id": None},
    ],
)
def test_only_a_whole_round_of_the_course_itself_counts(change):
    progress = tour_progress(COURSES, [card(replace(FIRST, **change), 0)])
    assert [each.best for each in progress] == [None] * 9


def test_a_tour_of_another_format_is_refused():
    with pytest.raises(ValueError, match="format 2"):
        parse_courses('{"format": 2, "courses": []}')
