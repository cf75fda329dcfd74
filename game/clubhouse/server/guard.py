"""Turns away requests that are too large, too deep or too slow before anything else reads them."""

import asyncio
from typing import Any, cast

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from game.clubhouse.server.errors import STATUS, RefusalError
from game.clubhouse.wire import RefusalCode
from game.codec.shapes import FormatError, parse_json, to_text

HEADER_SECONDS = 10.0
BODY_SECONDS = 20.0
MAX_BODY = 8 * 1024  # bytes in any request but a sync
MAX_SYNC_BODY = 1024 * 1024
# A few backlogs can be accepted before any is closed. Together these stay under 1,024 open files.
MAX_CONNECTIONS = 300
BACKLOG = 128


class GuardedConnection(H11Protocol):
    """Uvicorn would wait for a request's headers for ever, on any number of connections."""

    _deadline: asyncio.TimerHandle

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._deadline = self.loop.call_later(HEADER_SECONDS, self._drop_if_idle)
        others = cast(set[GuardedConnection], self.connections)
        if len(others) > MAX_CONNECTIONS:
            waiting = (each for each in others if each._idle or each.cycle.more_body)
            oldest = min(waiting, key=lambda each: each._deadline.when())
            others.remove(oldest)
            oldest.transport.abort()

    def on_response_complete(self) -> None:
        self._deadline.cancel()
        self._deadline = self.loop.call_later(HEADER_SECONDS, self._drop_if_idle)
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        super().connection_lost(exc)

    @property
    def _idle(self) -> bool:
        return self.cycle is None or self.cycle.response_complete

    def _drop_if_idle(self) -> None:
        if self._idle:
            self.transport.abort()


def refuse(refusal: RefusalError) -> JSONResponse:
    headers = {"Retry-After": str(refusal.retry_after)} if refusal.retry_after else {}
    if refusal.reason is RefusalCode.SIGNED_OUT:
        headers["WWW-Authenticate"] = "Bearer"
    body = {"error": refusal.reason, "message": str(refusal)}
    return JSONResponse(body, STATUS[refusal.reason], headers)


class BodyGuard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        try:
            body = await _checked_body(scope, receive)
        except ClientDisconnect:
            return None
        except RefusalError as refusal:
            return await refuse(refusal)(scope, receive, send)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, receive_again, send)


async def _checked_body(scope: Scope, receive: Receive) -> bytes:
    limit = MAX_SYNC_BODY if scope["path"].endswith("/sync") else MAX_BODY
    too_large = RefusalError(RefusalCode.TOO_LARGE, f"The request is over {limit:,} bytes.")
    if int(Headers(scope=scope).get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in Request(scope, receive).stream():
                body += chunk
                if len(body) > limit:
                    raise too_large
        if body:
            to_text(parse_json(bytes(body)))  # which refuses half of a surrogate pair
    except TimeoutError:
        raise RefusalError(RefusalCode.TOO_SLOW, "The request took too long to arrive.") from None
    except FormatError as error:
        raise RefusalError(RefusalCode.INVALID, f"The request was refused. {error}") from None
    return bytes(body)
