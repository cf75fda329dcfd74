"""Moments as the days on which they fell for the player."""

from datetime import datetime

from game.career.arcade import ArcadeResult
from game.career.matches import MatchResult
from game.career.records import HoleRecord
from game.language import short_date, tr


def local_day(moment: datetime, now: datetime) -> str:
    """In the time zone of `now`."""
    return short_date(moment.astimezone(now.tzinfo).date())


def signed_on(record: HoleRecord | MatchResult | ArcadeResult, now: datetime) -> str:
    """An imported result need not have a date."""
    return local_day(record.signed, now) if record.dated else tr("No date")
