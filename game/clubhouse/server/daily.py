"""Posting to a daily board, and reading one."""

from typing import Annotated

from fastapi import APIRouter, Query

from game.clubhouse.server import boards, members, rates
from game.clubhouse.server.club import TOKEN_OPTIONAL, Visitor
from game.clubhouse.server.errors import RefusalError
from game.clubhouse.server.models import Day, Result
from game.clubhouse.wire import LEADERS, MAX_LEADERS, Board, Standing

router = APIRouter(tags=["boards"])


@router.get("/daily/{day}", openapi_extra=TOKEN_OPTIONAL)
def read_board(
    day: Day,
    visit: Visitor,
    unaided: bool = False,
    leaders: Annotated[int, Query(ge=0, le=MAX_LEADERS)] = LEADERS,
) -> Board:
    """Anyone may read a board. With a token, `you` is that player's standing."""
    with visit.database.read() as db:
        player = members.signed_in(members.by_token(db, visit.token)).id if visit.token else None
        return boards.read(db, day, unaided, leaders, player)


@router.post("/daily/{day}")
def post_result(day: Day, body: Result, visit: Visitor) -> Standing:
    """The moves are replayed for the score. The answer is the entry that stands: the first."""
    # One transaction, because waiting for the disk is much of a result's cost.
    with visit.database.write() as db:
        player = members.signed_in(members.lock_by_token(db, visit.token))
        rates.spend(db, rates.POSTS, player.id, visit.now)
        try:
            score = boards.verified_score(day, body.moves, body.picked_up, body.deal, body.score)
            boards.enter(db, player.id, day, score, body.unaided, visit.now)
        except RefusalError:
            db.commit()  # a refused result counts against the limit too
            raise
        standing = boards.read(db, day, False, 0, player.id).you
    assert standing is not None
    return standing
