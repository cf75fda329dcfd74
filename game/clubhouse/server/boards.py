"""Posting to a daily board and reading one. Tallies are kept in step with the entries."""

from collections import Counter
from datetime import UTC, date, datetime, time, timedelta
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Query
from sqlalchemy import Connection, bindparam, delete, select, text, update

from game.clubhouse.server import players, rates, tables
from game.clubhouse.server.errors import RefusalError
from game.clubhouse.server.models import Day, PostedHole
from game.clubhouse.server.tables import entries, tallies
from game.clubhouse.server.visit import TOKEN_OPTIONAL, Visitor
from game.clubhouse.wire import MAX_LEADERS, BoardEntry, DailyBoard, RefusalCode, ScoreCount
from game.engine.cards import parse_move
from game.engine.deals import DAILY_RULES, daily_deal
from game.engine.position import Position

router = APIRouter(tags=["boards"])

# A date begins at UTC+14 and ends at UTC−12; its board then stays open for one more hour.
_OPENS = timedelta(hours=-14)
_CLOSES = timedelta(hours=24 + 12 + 1)
_LATEST = 10

_ENTER = text("""
    INSERT INTO entries (player, day, score, unaided, began, signed)
    VALUES (:player, :day, :score, :unaided, :began, :signed)
    ON CONFLICT (player, day) DO NOTHING
""")
_TALLY = text("""
    INSERT INTO tallies (day, unaided, score, players) VALUES (:day, :unaided, :score, :change)
    ON CONFLICT (day, unaided, score) DO UPDATE SET players = tallies.players + excluded.players
""")
_NAMED = (
    select(tables.players.c.name, entries.c.score, entries.c.unaided)
    .join_from(entries, tables.players)
    .where(entries.c.day == bindparam("day"))
)
_OWN = _NAMED.where(entries.c.player == bindparam("player"))
_TALLIES = select(tallies.c.score, tallies.c.unaided, tallies.c.players).where(
    tallies.c.day == bindparam("day"), tallies.c.players > 0
)


class Attempt(NamedTuple):
    score: int
    unaided: bool
    began: int | None
    signed: int | None


@router.get("/daily/{day}", openapi_extra=TOKEN_OPTIONAL)
def read_board(
    day: Day,
    visit: Visitor,
    unaided: bool = False,
    leaders: Annotated[int, Query(ge=0, le=MAX_LEADERS)] = 20,
) -> DailyBoard:
    """Anyone may read a board. With a token, `you` is that player's entry."""
    with visit.database.read() as db:
        player = players.signed_in(db, visit.token).id if visit.token else None
        return _read(db, day, unaided, leaders, player)


@router.post("/daily/{day}")
def post_result(day: Day, body: PostedHole, visit: Visitor) -> BoardEntry:
    """The moves are replayed for the score. The answer is the entry that stands."""
    # One transaction, because waiting for the disk is much of a result's cost.
    with visit.database.write() as db:
        player = players.signed_in(db, visit.token, locked=True)
        rates.spend(db, rates.POSTS, player.id, visit.now)
        try:
            _enter(db, player.id, day, _replayed(day, body), visit.now)
        except RefusalError:
            db.commit()  # a refused result counts against the limit too
            raise
        entry = _read(db, day, False, 0, player.id).you
    assert entry is not None
    return entry


def _replayed(day: date, sent: PostedHole) -> Attempt:
    """The score comes from playing the moves on that date's deal, whatever the sender claims."""
    try:
        number = daily_deal(day)
        if sent.deal not in (None, number):
            raise ValueError(f"deal {sent.deal} is not the Daily Deal of {day}")
        position = Position.start(number, DAILY_RULES).after(map(parse_move, sent.moves))
        if position.is_over == sent.picked_up:
            raise ValueError(f"the hole is {'over' if sent.picked_up else 'not over'}")
        if sent.score not in (None, position.score):
            raise ValueError(f"its moves score {position.score}, not {sent.score}")
    except ValueError as error:
        raise RefusalError(RefusalCode.INVALID, f"The result was refused: {error}.") from None
    micros = (round(at.timestamp() * 1e6) if at else None for at in (sent.began, sent.signed))
    return Attempt(position.score, sent.unaided, *micros)


def _enter(db: Connection, player: int, day: date, attempt: Attempt, now: datetime) -> None:
    """Sending an attempt again changes nothing, even after the board closes."""
    entry = {"player": player, "day": day.isoformat(), **attempt._asdict()}
    age = now - datetime.combine(day, time(), UTC)
    if age < _OPENS:
        raise RefusalError(RefusalCode.BOARD_EARLY)
    if age >= _CLOSES:
        if not db.execute(_OWN, entry).first():
            raise RefusalError(RefusalCode.BOARD_CLOSED)
    elif db.execute(_ENTER, entry).rowcount:
        db.execute(_TALLY, entry | {"change": 1})
    else:
        own = entries.c.player == player, entries.c.day == entry["day"]
        standing = Attempt(*db.execute(select(*entries.c[Attempt._fields]).where(*own)).one())
        if (first := _first_attempt(standing, attempt)) != standing:
            db.execute(update(entries).where(*own).values(first._asdict()))
            for each, change in sorted([(standing, -1), (first, 1)]):  # one order, so no deadlock
                db.execute(_TALLY, entry | each._asdict() | {"change": change})


def _first_attempt(standing: Attempt, new: Attempt) -> Attempt:
    """The one begun first, as in the record, though it may have been offline until now.

    But a player could open the deal on one device, finish it on another, and go back to the first
    knowing the cards. So an attempt that was signed after another never betters the entry.
    """
    if standing.began is None or standing.signed is None or new.began is None or new.signed is None:
        return standing
    better = new.score < standing.score or new.unaided > standing.unaided
    later = (new.began, new.signed) > (standing.began, standing.signed)
    if later or (better and new.signed >= standing.signed):
        return standing
    return new._replace(signed=min(new.signed, standing.signed))


def _read(
    db: Connection, day: date, unaided_only: bool, limit: int, player: int | None
) -> DailyBoard:
    which = {"day": day.isoformat(), "player": player}
    counts: Counter[int] = Counter()
    for score, unaided, number in db.execute(_TALLIES, which):
        if unaided or not unaided_only:
            counts[score] += number
    total = counts.total()
    distribution = tuple(ScoreCount(*tally) for tally in sorted(counts.items()))

    def placed(name: str, score: int, unaided: bool) -> BoardEntry:
        better = sum(tally.players for tally in distribution if tally.score < score)
        worse = total - better - counts[score]
        share = 100 * worse // (total - 1) if total > 1 else None
        return BoardEntry(better + 1, name, score, unaided, share)

    leaders: tuple[BoardEntry, ...] = ()
    if limit:
        shown = (
            _NAMED.where(entries.c.unaided == bindparam("yes", True)) if unaided_only else _NAMED
        )
        best = shown.order_by(entries.c.score, entries.c.id).limit(limit)
        leaders = tuple(placed(*row) for row in db.execute(best, which))
    own = db.execute(_OWN, which).first() if player else None
    you = placed(*own) if own and (own.unaided or not unaided_only) else None
    return DailyBoard(total, distribution, leaders, you)


def entered(db: Connection, player: int) -> list[str]:
    """The dates of the player's latest entries: at least all whose boards are open."""
    own = select(entries.c.day).where(entries.c.player == player)
    return list(db.scalars(own.order_by(entries.c.day.desc()).limit(_LATEST)))


def withdraw(db: Connection, player: int) -> None:
    # Tallies are always locked in one order, so two removals cannot deadlock.
    own = select(entries).where(entries.c.player == player).order_by(entries.c.day)
    for row in db.execute(own).all():
        db.execute(delete(entries).where(entries.c.id == row.id))
        db.execute(_TALLY, row._asdict() | {"change": -1})
