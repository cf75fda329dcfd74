"""How the server says no to a request."""

from game.clubhouse.errors import ClubhouseError
from game.clubhouse.wire import RefusalCode

STATUS = {
    RefusalCode.SIGNED_OUT: 401,
    RefusalCode.WRONG_SECRET: 403,
    RefusalCode.NO_ACCOUNT: 403,
    RefusalCode.NOT_FOUND: 404,
    RefusalCode.TOO_SLOW: 408,
    RefusalCode.NAME_TAKEN: 409,
    RefusalCode.BOARD_EARLY: 409,
    RefusalCode.BOARD_CLOSED: 409,
    RefusalCode.RESTORED: 409,
    RefusalCode.FULL: 409,
    RefusalCode.TOO_LARGE: 413,
    RefusalCode.INVALID: 422,
    RefusalCode.TOO_FAST: 429,
    RefusalCode.UNAVAILABLE: 503,
}


class RefusalError(Exception):
    """Without a `message`, it says what the game would say for that reason."""

    def __init__(self, reason: RefusalCode, message: str = "", retry_after: int = 0) -> None:
        super().__init__(message or str(ClubhouseError(reason, retry_after)))
        self.reason = reason
        self.retry_after = retry_after
