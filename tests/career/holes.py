"""Recorded holes and games for tests."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache

from benchmarks.history import casual_hole
from game.career.records import HoleRecord, RoundPlace
from game.engine.deals import daily_deal
from game.engine.hole import Hole
from game.engine.round import round_deals
from game.engine.rules import Rules
from game.modes.game import Request
from game.modes.round import Round
from game.modes.single import Single
from game.work import finish

NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)
finished = cache(casual_hole)


class Clock:
    """Stands still until it is set."""

    def __init__(self, now=NOON):
        self.now = now

    def __call__(self):
        return self.now


def minute(number):
    return NOON + timedelta(minutes=number)


def played(deal, rules=Rules.WRAP, **changes):
    """A single hole that replays."""
    began = minute(deal % 1000)
    game = Single(f"game {deal}", deal, (deal,), finished(deal, rules), began, began)
    return replace(game.record(began + timedelta(seconds=50)), **changes)


def daily(day, name="first", began=0, counted=True):
    """An attempt begun that many minutes into the day."""
    start = datetime(day.year, day.month, day.day, tzinfo=UTC) + timedelta(minutes=began)
    times = {"began": start, "signed": start + timedelta(minutes=2)}
    details = {"daily": day, "counted": counted, "mode": "daily"}
    return played(daily_deal(day), id=f"{day} {name}", **details, **times)


def round_game(number=1, signed=4):
    """A round with that many holes on its card, and moves to undo and to redo."""
    game = Round("round", number, round_deals(number), Hole(number, Rules.WRAP), NOON, NOON)
    for index in range(signed):
        game = replace(game, hole=finished(game.hole.deal, Rules.WRAP))
        game = game.following(game.record(minute(index + 1)))
    return replace(game, hole=finished(game.hole.deal, Rules.WRAP).undo().undo().with_hint())


def scored(score, at=0, rules=Rules.WRAP, moves=(), **details):
    """A hole with any score, for sums that need no replay."""
    return HoleRecord(f"hole {at}", at + 1, rules, moves, score, minute(at), minute(at), **details)


def scored_round(scores, at=0, number=1, course=None, clearable_only=False, **details):
    holes = []
    for index, score in enumerate(scores):
        previous = holes[-1].id if holes else None
        place = RoundPlace(number, index + 1, previous, clearable_only, course)
        mode = "tour" if course else "round"
        holes.append(scored(score, at + index, round=place, mode=mode, **details))
    return holes


def daily_attempt(session, day):
    return finish(session.plan(Request("daily", day=day)).dealing)
