from datetime import date, timedelta

import pytest

from game.career.statistics import gather_statistics
from game.career.streaks import daily_streak, streak_on
from game.engine.rules import Rules
from game.work import finish
from tests.career.holes import scored, scored_round

TODAY = date(2028, 3, 1)  # the day after a leap day


def days(offsets):
    return [TODAY + timedelta(offset) for offset in offsets]


@pytest.mark.parametrize(
    ("played", "waiting", "streak"),
    [
        ([], [], (0, 0)),
        ([-2, -1, 0, 0], [], (3, 3)),
        ([-2, -1], [], (2, 2)),  # today is not over
        ([-4, -3, -2], [], (0, 3)),  # a missed day leaves the best
        ([-4, -3, -2, 0], [], (1, 3)),
        ([-3, -2], [-1], (2, 2)),  # yesterday's attempt is still on the table
        ([-1, 0, 1], [], (3, 3)),  # after a flight west
    ],
)
def test_daily_streak(played, waiting, streak):
    assert daily_streak(days(played), TODAY, days(waiting)) == streak


def statistics(holes):
    return finish(gather_statistics(list(holes), Rules.WRAP, ()))


def test_a_clear_with_an_empty_deck_keeps_the_streak():
    assert statistics(map(scored, [-1, 0, -3, 1, 0, -2])).clear_streak == (2, 3)


def test_only_finished_rounds_make_or_break_the_par_streak():
    rounds = [[5] * 9, [0] * 9, [6] * 9, [5] * 9, [30, 30]]
    holes = [hole for at, scores in enumerate(rounds) for hole in scored_round(scores, at * 9)]
    assert statistics(holes).par_streak == (1, 2)


def test_a_past_day_has_the_streak_that_it_had_then():
    days = [date(2027, 3, day) for day in (1, 2, 3, 4, 9)]
    assert [streak_on(day, days) for day in days] == [1, 2, 3, 4, 1]
