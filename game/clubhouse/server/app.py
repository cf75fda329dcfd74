"""The web application. It keeps nothing between requests, so any number may serve one club."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import UTC, datetime

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from sqlalchemy import URL, select
from sqlalchemy.exc import OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from game import __version__
from game.clubhouse.server import accounts, boards, sync
from game.clubhouse.server.database import ClubDatabase
from game.clubhouse.server.errors import RefusalError
from game.clubhouse.server.guard import BodyGuard, refuse
from game.clubhouse.server.models import Health
from game.clubhouse.server.tables import players
from game.clubhouse.server.visit import TOKEN_OPTIONAL, Visitor
from game.clubhouse.wire import Refusal, RefusalCode


def create_app(url: URL, clock: Callable[[], datetime] = lambda: datetime.now(UTC)) -> FastAPI:
    """The database must have been migrated."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        yield
        app.state.database.close()

    app = FastAPI(
        title="Golf Solitaire clubhouse",
        version=__version__,
        docs_url=None,  # both of the documentation pages would load scripts from another host
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lifespan,
        responses={code: {"model": Refusal, "description": "Refused"} for code in ("4XX", 503)},
    )
    app.state.database, app.state.clock = ClubDatabase(url), clock
    app.add_middleware(BodyGuard)
    for kind in (RefusalError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refused)
    for fault in (OperationalError, PoolTimeoutError):
        app.add_exception_handler(fault, _unavailable)
    for router in (boards.router, accounts.router):
        app.include_router(router, prefix="/v1")
    app.include_router(sync.router)

    @app.get("/health", openapi_extra=TOKEN_OPTIONAL)
    def health(visit: Visitor) -> Health:
        """Answers 200 only while the database does."""
        with visit.database.read() as db:
            db.execute(select(players.c.id).limit(1))
        return Health(status="ok")

    return app


async def _refused(_: Request, error: Exception) -> JSONResponse:
    if isinstance(error, RefusalError):
        return refuse(error)
    if isinstance(error, HTTPException):
        reason = RefusalCode.NOT_FOUND if error.status_code == 404 else RefusalCode.INVALID
        body = {"error": reason, "message": f"{error.detail}."}
        return JSONResponse(body, error.status_code, error.headers)
    assert isinstance(error, RequestValidationError)
    # The library's own answer would repeat the input, which may be a password.
    first = error.errors()[0]
    field = ".".join(map(str, first["loc"]))
    own = first["ctx"]["error"] if first["type"] == "value_error" else None
    return refuse(RefusalError(RefusalCode.INVALID, str(own or f"{field}: {first['msg']}.")))


async def _unavailable(_: Request, error: Exception) -> JSONResponse:
    logging.getLogger("uvicorn.error").error("The database failed: %s", error)
    return refuse(RefusalError(RefusalCode.UNAVAILABLE, retry_after=5))
