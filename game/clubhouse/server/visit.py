"""What every request needs: the database, the clock, and who is asking."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from game.clubhouse.server import rates
from game.clubhouse.server.database import ClubDatabase


@dataclass(frozen=True)
class Visit:
    database: ClubDatabase
    now: datetime
    origin: str
    token: str

    def limit_address(self, rate: rates.Rate) -> None:
        with self.database.write() as db:
            rates.spend(db, rate, self.origin, self.now)
            rates.sweep(db, self.now)


async def _visit(
    request: Request,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> Visit:
    club = request.app.state
    origin = rates.origin(request.client.host if request.client else "")
    return Visit(club.database, club.clock(), origin, bearer.credentials if bearer else "")


Visitor = Annotated[Visit, Depends(_visit)]
# For operations that are open to all, though a token changes what they do.
TOKEN_OPTIONAL: dict[str, object] = {"security": [{}]}
