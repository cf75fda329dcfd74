"""Posting to a daily board, and reading one."""

from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Query

from game.clubhouse.server import boards, players, rates
from game.clubhouse.server.errors import RefusalError
from game.clubhouse.server.models import Day, PostedHole
from game.clubhouse.server.visit import TOKEN_OPTIONAL, Visitor
from game.clubhouse.wire import MAX_LEADERS, BoardEntry, DailyBoard

router = APIRouter(tags=["boards"])


@router.get("/daily/{day}", openapi_extra=TOKEN_OPTIONAL)
def read_board(
    day: Day,
    visit: Visitor,
    unaided: bool = False,
    leaders: Annotated[int, Query(ge=0, le=MAX_LEADERS)] = 20,
) -> DailyBoard:
    """Anyone may read a board. With a token, `you` is that player's entry."""
    with visit.database.read() as db:
        player = players.signed_in(players.by_token(db, visit.token)).id if visit.token else None
        return boards.read(db, day, unaided, leaders, player)


@router.post("/daily/{day}")
def post_result(day: Day, body: PostedHole, visit: Visitor) -> BoardEntry:
    """The moves are replayed for the score. The answer is the entry that stands."""
    # One transaction, because waiting for the disk is much of a result's cost.
    with visit.database.write() as db:
        player = players.signed_in(players.lock_by_token(db, visit.token))
        rates.spend(db, rates.POSTS, player.id, visit.now)
        try:
            score = boards.verified_score(day, body.moves, body.picked_up, body.deal, body.score)
            attempt = boards.Attempt(score, body.unaided, *map(_micros, (body.began, body.signed)))
            boards.enter(db, player.id, day, attempt, visit.now)
        except RefusalError:
            db.commit()  # a refused result counts against the limit too
            raise
        entry = boards.read(db, day, False, 0, player.id).you
    assert entry is not None
    return entry


def _micros(time: datetime | None) -> int | None:
    return round(time.timestamp() * 1e6) if time else None
