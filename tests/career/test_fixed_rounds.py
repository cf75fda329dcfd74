"""The rounds of earlier releases' Tour keep what they won."""

from datetime import UTC, datetime

import pytest

from game.career.fixed_rounds import fixed_rounds, round_medal
from game.career.matches import Medal
from game.career.records import HoleRecord, RoundPlace
from game.career.rounds import scorecards_of
from game.career.tour import tour_progress
from game.engine.rules import Rules

FIRST, SECOND, THIRD, *_ = FIXED = fixed_rounds()
NOON = datetime(2027, 1, 1, 12, tzinfo=UTC)


def card(id, total, **changes):
    course, records = FIXED[id]._replace(**changes), []
    for hole, deal in enumerate(course.deals, 1):
        place = RoundPlace(1, hole, records[-1].id if records else None, course=id)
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
    return [each.course.id for each in tour_progress([], cards) if each.is_open]


def test_each_medal_has_its_released_target():
    medals = [round_medal(card(THIRD, total)) for total in (46, 45, 11, 10, -17, -18)]
    assert medals == [None, *[Medal.BRONZE] * 2, *[Medal.SILVER] * 2, Medal.GOLD]


def test_bronze_opens_the_next_course():
    assert open_courses([card(FIRST, 46)]) == [FIRST]
    assert open_courses([card(FIRST, 45)]) == [FIRST, SECOND]
    assert open_courses([card(id, 45) for id in list(FIXED)[:8]]) == list(FIXED)


def test_a_course_already_played_is_open():
    assert open_courses([card(THIRD, 60)]) == [FIRST, THIRD]


def test_the_best_card_sets_the_medal_but_the_host_is_still_to_be_beaten():
    first, second, *_ = tour_progress([], [card(FIRST, total) for total in (50, 2, 45)])
    assert (first.medal, first.crowned, first.next_medal) == (Medal.SILVER, True, Medal.BRONZE)
    assert second.medal is None


@pytest.mark.parametrize(
    "change",
    [
        {"deals": FIXED[SECOND].deals},
        {"deals": FIXED[FIRST].deals[::-1]},
        {"deals": FIXED[FIRST].deals[:8]},
        {"rules": Rules.RELAXED},
    ],
)
def test_only_a_whole_round_of_the_course_itself_counts(change):
    assert open_courses([card(FIRST, 0, **change)]) == [FIRST]
