"""Days, clears and rounds at par in a row."""

from collections.abc import Collection, Iterable
from datetime import date
from typing import NamedTuple


class Streak(NamedTuple):
    current: int
    best: int


def daily_streak(days: Iterable[date], today: date, waiting: Collection[date] = ()) -> Streak:
    """Days in a row with a counted Daily Deal.

    The streak is alive until today is over, and for as long as the counted attempt that would
    carry it on is `waiting` to be finished.
    """
    played = {day.toordinal() for day in days}
    lengths: dict[int, int] = {}
    for day in sorted(played):
        lengths[day] = lengths.get(day - 1, 0) + 1
    still_open = {day.toordinal() for day in (today, *waiting)}
    last = today.toordinal()
    while last not in played and last in still_open:
        last -= 1
    while last + 1 in played:  # after a flight west, tomorrow's may be done already
        last += 1
    return Streak(lengths.get(last, 0), max(lengths.values(), default=0))


def streak_on(day: date, days: Iterable[date]) -> int:
    """The streak as it stood once that day had been played."""
    return daily_streak((each for each in days if each <= day), day).current


def in_a_row(successes: Iterable[bool]) -> Streak:
    current = best = 0
    for success in successes:
        current = current + 1 if success else 0
        best = max(best, current)
    return Streak(current, best)
