"""One request on one connection: no redirect, retry or proxy, and a limit on size and time.

Only worker threads import this module, so the game does not load ssl or urllib3 to start.
"""

import socket
import ssl
import time
from contextlib import closing, suppress
from http.client import HTTPException
from threading import Timer
from typing import NamedTuple
from urllib.parse import urlsplit

import truststore
from urllib3 import exceptions
from urllib3.connection import HTTPConnection, HTTPSConnection

from game import __version__
from game.clubhouse.errors import NONSENSE, ClubhouseError
from game.clubhouse.wire import MAX_ANSWER

OFFLINE = "The clubhouse cannot be reached."
SLOW = "The clubhouse is taking too long."
UNTRUSTED = "The clubhouse’s certificate is not trusted."
NO_HTTPS = "The clubhouse does not answer over https."


class Answer(NamedTuple):
    status: int
    body: bytes
    retry_after: str


def exchange(url: str, method: str, body: bytes | None, token: str, seconds: float) -> Answer:
    parts = urlsplit(url)
    host = parts.hostname or ""
    if parts.scheme == "https":
        system = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        connection: HTTPConnection = HTTPSConnection(
            host, parts.port or 443, timeout=seconds, ssl_context=system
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
                connection.request(
                    method, target, body, headers, preload_content=False, decode_content=False
                )
                with closing(connection.getresponse()) as response:
                    content = response.read(MAX_ANSWER + 1)
            finally:
                cutter.cancel()
    except (OSError, ValueError, HTTPException, exceptions.HTTPError) as error:
        raise ClubhouseError(SLOW if time.monotonic() >= deadline else _cause(error)) from None
    if time.monotonic() >= deadline:
        raise ClubhouseError(SLOW)
    if len(content) > MAX_ANSWER:
        raise ClubhouseError(NONSENSE)
    return Answer(response.status, content, response.headers.get("Retry-After", ""))


def _cut(connected: socket.socket) -> None:
    with suppress(OSError):
        # The plain socket's method, because the TLS one is not safe beside a reader.
        socket.socket.shutdown(connected, socket.SHUT_RDWR)


def _cause(error: Exception) -> str:
    if isinstance(error, ssl.SSLCertVerificationError):
        return UNTRUSTED
    if isinstance(error, ssl.SSLError) and not isinstance(error, ssl.SSLEOFError):
        return NO_HTTPS
    if isinstance(error, HTTPException) and not isinstance(error, OSError):
        return NONSENSE
    return OFFLINE
