"""One request on one connection: no redirect, retry or proxy, and a limit on size and time.

Only worker threads import this module, so the game does not load ssl to start.
"""

import socket
import ssl
import time
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from threading import Timer
from typing import NamedTuple
from urllib.parse import urlsplit

import truststore

from game import __version__
from game.clubhouse.errors import ClubhouseError, Fault
from game.clubhouse.wire import MAX_ANSWER


class Response(NamedTuple):
    status: int
    body: bytes
    retry_after: str


def exchange(url: str, method: str, body: bytes | None, token: str, seconds: float) -> Response:
    parts = urlsplit(url)
    host = parts.hostname or ""
    if parts.scheme == "https":
        system = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        connection: HTTPConnection = HTTPSConnection(
            host, parts.port or 443, timeout=seconds, context=system
        )
    else:
        connection = HTTPConnection(host, parts.port or 80, timeout=seconds)
    headers = {"User-Agent": f"golf-solitaire/{__version__}", "Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    target = parts._replace(scheme="", netloc="").geturl()
    deadline = time.monotonic() + seconds
    try:
        with closing(connection):
            connection.connect()
            # A socket's timeout starts again with every byte, so a trickle needs cutting off.
            cutter = Timer(deadline - time.monotonic(), _cut, [connection.sock])
            cutter.daemon = True
            cutter.start()
            try:
                connection.request(method, target, body, headers)
                with closing(connection.getresponse()) as response:
                    content = response.read(MAX_ANSWER + 1)
            finally:
                cutter.cancel()
    except (OSError, ValueError, HTTPException) as error:
        late = time.monotonic() >= deadline
        raise ClubhouseError(Fault.SLOW if late else _cause(error)) from None
    if time.monotonic() >= deadline:
        raise ClubhouseError(Fault.SLOW)
    if len(content) > MAX_ANSWER:
        raise ClubhouseError(Fault.NONSENSE)
    return Response(response.status, content, response.headers.get("Retry-After", ""))


def _cut(connected: socket.socket) -> None:
    with suppress(OSError):
        # The plain socket's method, because the TLS one is not safe beside a reader.
        socket.socket.shutdown(connected, socket.SHUT_RDWR)


def _cause(error: Exception) -> Fault:
    if isinstance(error, ssl.SSLCertVerificationError):
        return Fault.UNTRUSTED
    if isinstance(error, ssl.SSLError) and not isinstance(error, ssl.SSLEOFError):
        return Fault.NO_HTTPS
    if isinstance(error, HTTPException) and not isinstance(error, OSError):
        return Fault.NONSENSE
    return Fault.OFFLINE
