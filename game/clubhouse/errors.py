"""What can go wrong between the game and a clubhouse."""

from game.clubhouse.wire import Reason


class ClubhouseError(Exception):
    """Its text is for the player. `reason` is set if the clubhouse itself said no."""

    def __init__(self, message: str, reason: Reason | None = None, retry_after: int = 0) -> None:
        super().__init__(message)
        self.reason = reason
        self.retry_after = retry_after


NONSENSE = "The answer did not come from a clubhouse."
