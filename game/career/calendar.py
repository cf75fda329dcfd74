"""The Daily Deal's calendar, and the wait for the next deal."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import MAXYEAR, MINYEAR, date, datetime, time, timedelta, timezone
from math import ceil
from typing import NamedTuple

from game.career.records import HoleRecord
from game.language import tr


class Day(NamedTuple):
    date: date
    counted: HoleRecord | None
    practice: HoleRecord | None  # the best of the other attempts

    @property
    def record(self) -> HoleRecord | None:
        """The attempt whose score the calendar shows."""
        return self.counted or self.practice


def month_grid(
    year: int, month: int, records: Iterable[HoleRecord], first_weekday: int = 0
) -> list[list[Day | None]]:
    """The weeks, with None for the days of other months. Monday is weekday 0."""
    from calendar import Calendar  # not at launch

    attempts: defaultdict[date | None, list[HoleRecord]] = defaultdict(list)
    for record in records:
        attempts[record.daily].append(record)

    def day(when: date) -> Day:
        counted = next((record for record in attempts[when] if record.counted), None)
        practice = (record for record in attempts[when] if not record.counted)
        return Day(when, counted, min(practice, key=lambda record: record.score, default=None))

    return [
        [day(date(year, month, number)) if number else None for number in week]
        for week in Calendar(first_weekday).monthdayscalendar(year, month)
    ]


def add_days(day: date, days: int) -> date:
    """It stops at the first or last date that there is, as a wrong clock can be near either."""
    return date.fromordinal(min(max(day.toordinal() + days, 1), date.max.toordinal()))


def add_months(day: date, months: int) -> date:
    """The first of the month that many months on, or back. It stops where `add_days` does."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    if not MINYEAR <= year <= MAXYEAR:
        return date.max if months > 0 else date.min
    return date(year, month + 1, 1)


def until_next_deal(now: datetime) -> timedelta:
    """The time that will really pass before local midnight, across any change of the clocks."""
    if now.date() == date.max:  # there is no date for the midnight that follows
        return datetime.max.replace(tzinfo=now.tzinfo) - now
    zone, here = now.tzinfo, now.astimezone()
    # The system clock gives only its present offset. With no zone, Python asks the system again.
    if isinstance(zone, timezone) and (now.utcoffset(), now.tzname()) == (
        here.utcoffset(),
        here.tzname(),
    ):
        zone = None
    midnight = datetime.combine(now.date() + timedelta(days=1), time(), zone)
    return timedelta(seconds=midnight.timestamp() - now.timestamp())


def countdown(wait: timedelta) -> str:
    """``5 h 07 min`` or ``12 min``, rounded up so that it never says zero."""
    hours, minutes = divmod(ceil(wait / timedelta(minutes=1)), 60)
    if not hours:
        return tr("{minutes} min", minutes=minutes)
    return tr("{hours} h {minutes} min", hours=hours, minutes=f"{minutes:02}")
