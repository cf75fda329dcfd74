import time
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from game.career.calendar import add_days, add_months, countdown, month_grid, until_next_deal
from game.engine.deals import daily_deal
from tests.career.holes import daily

HOUR = timedelta(hours=1)
# Each zone, its rule as the C library takes it, and its two changes of the clocks in 2024.
ZONES = [
    ("America/New_York", "EST5EDT,M3.2.0,M11.1.0", (3, 10), (11, 3)),
    ("Europe/London", "GMT0BST,M3.5.0/1,M10.5.0", (3, 31), (10, 27)),
    ("Australia/Sydney", "AEST-10AEDT,M10.1.0,M4.1.0/3", (10, 6), (4, 7)),
    ("America/Havana", "CST5CDT,M3.2.0/0,M11.1.0/1", (3, 10), (11, 3)),  # at midnight itself
]


@pytest.fixture(params=["zoneinfo", "system"])
def zone_for(request, monkeypatch):
    def zone(name, rule):
        if request.param == "zoneinfo":
            return ZoneInfo(name)
        if not hasattr(time, "tzset"):
            pytest.skip("this system cannot change a process's time zone")
        monkeypatch.setenv("TZ", rule)
        time.tzset()
        return None

    yield zone
    monkeypatch.undo()
    if hasattr(time, "tzset"):
        time.tzset()


@pytest.mark.parametrize(("name", "rule", "forward", "back"), ZONES)
def test_the_deal_changes_once_a_day_and_the_countdown_agrees(zone_for, name, rule, forward, back):
    zone = zone_for(name, rule)
    for (month, day), hours in ((forward, 23), (back, 25)):
        start = datetime(2024, month, day, tzinfo=UTC) - 54 * HOUR
        times = [(start + step * HOUR).astimezone(zone) for step in range(120)]
        deals = [daily_deal(now.date()) for now in times]
        changes = [step for step in range(1, 120) if deals[step] != deals[step - 1]]
        assert sorted(b - a for a, b in pairwise(changes)) == sorted([24, 24, 24, hours])
        for step in range(changes[-1]):
            following = next(change for change in changes if change > step)
            assert until_next_deal(times[step]) == (following - step) * HOUR


def test_a_clock_in_utc_is_not_taken_for_the_local_one(zone_for):
    zone_for(*ZONES[1][:2])
    assert until_next_deal(datetime(2024, 3, 31, tzinfo=UTC)) == 24 * HOUR


def test_the_grid_shows_the_counted_score_or_else_the_best_practice():
    first, second = date(2028, 2, 1), date(2028, 2, 29)
    practice = [
        replace(daily(day, str(score), counted=False), score=score)
        for day in (first, second)
        for score in (4, -9, 2)
    ]
    weeks = month_grid(2028, 2, [*practice, daily(first), daily(date(2027, 2, 2))])
    assert weeks[0][0] is None and weeks[0][1].date == first  # a Tuesday
    days = [day for week in weeks for day in week if day]
    assert len(days) == 29
    assert [day.record for day in days if day.record] == [daily(first), practice[4]]


def test_months_step_across_years():
    assert add_months(date(2027, 1, 31), -1) == date(2026, 12, 1)
    assert add_months(date(2027, 12, 31), 2) == date(2028, 2, 1)


@pytest.mark.parametrize(
    ("seconds", "text"), [(1, "1 min"), (3599, "1 h 00 min"), (18420, "5 h 07 min")]
)
def test_countdown(seconds, text):
    assert countdown(timedelta(seconds=seconds)) == text


@pytest.mark.parametrize("first_weekday", [0, 5, 6])
def test_the_week_starts_on_the_day_asked_for(first_weekday):
    week = month_grid(2027, 3, [], first_weekday)[1]
    assert week[0].date.weekday() == first_weekday


def test_the_calendar_stops_at_the_first_and_last_date():
    assert (add_months(date(9999, 12, 1), 1), add_months(date(1, 1, 9), -1)) == (date.max, date.min)
    assert (add_days(date(9999, 12, 30), 3), add_days(date(1, 1, 2), -3)) == (date.max, date.min)
    assert countdown(until_next_deal(datetime(9999, 12, 31, 22, tzinfo=UTC))) == "2 h 00 min"
