"""Refuses a body that is too large, too deep or too slow before anything else reads it."""

import asyncio

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from game.career.fields import FormatError
from game.clubhouse.server.errors import STATUS, RefusalError
from game.clubhouse.wire import MAX_BODY, MAX_SYNC_BODY, Reason, decode

BODY_SECONDS = 30.0


def refuse(refusal: RefusalError) -> JSONResponse:
    headers = {"Retry-After": str(refusal.retry_after)} if refusal.retry_after else {}
    if refusal.reason is Reason.SIGNED_OUT:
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
    limit = MAX_SYNC_BODY if scope["path"] == "/v1/sync" else MAX_BODY
    too_large = RefusalError(Reason.TOO_LARGE, f"The request is over {limit:,} bytes.")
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
            decode(bytes(body))
    except TimeoutError:
        raise RefusalError(Reason.TOO_SLOW, "The request took too long to arrive.") from None
    except FormatError as error:
        raise RefusalError(Reason.INVALID, f"The request was refused: {error}.") from None
    return bytes(body)
