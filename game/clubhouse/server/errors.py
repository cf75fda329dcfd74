"""How the server says no: to a request, and to its operator."""

from game.clubhouse.errors import ClubhouseError
from game.clubhouse.wire import Reason

STATUS = {
    Reason.SIGNED_OUT: 401,
    Reason.WRONG_SECRET: 403,
    Reason.NO_ACCOUNT: 403,
    Reason.NOT_FOUND: 404,
    Reason.TOO_SLOW: 408,
    Reason.NAME_TAKEN: 409,
    Reason.BOARD_EARLY: 409,
    Reason.BOARD_CLOSED: 409,
    Reason.RESTORED: 409,
    Reason.FULL: 409,
    Reason.TOO_LARGE: 413,
    Reason.INVALID: 422,
    Reason.TOO_FAST: 429,
    Reason.UNAVAILABLE: 503,
}


class RefusalError(Exception):
    """Without a `message`, it says what the game would say for that reason."""

    def __init__(self, reason: Reason, message: str = "", retry_after: int = 0) -> None:
        super().__init__(message or str(ClubhouseError(reason, retry_after)))
        self.reason = reason
        self.retry_after = retry_after


class SetupError(Exception):
    """The server cannot start. The message is one plain line."""
