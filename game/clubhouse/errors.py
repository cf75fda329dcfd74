"""What can go wrong between the game and a clubhouse, and how it is put to the player."""

from enum import StrEnum
from math import ceil

from game.clubhouse.wire import Reason
from game.language import later, tr, trn


class Fault(StrEnum):
    """What the game itself finds wrong, where the clubhouse gave no `Reason`."""

    OFFLINE = "offline"
    SLOW = "slow"
    UNTRUSTED = "untrusted"
    NO_HTTPS = "no-https"
    NONSENSE = "nonsense"
    MOVED = "moved"
    BROKEN = "broken"
    OLD_CLUBHOUSE = "old-clubhouse"
    WRONG_PASSWORD = "wrong-password"
    WRONG_CODE = "wrong-code"
    NOT_JOINED = "not-joined"
    UNREADABLE_SIGN_IN = "unreadable-sign-in"
    NEWER_SIGN_IN = "newer-sign-in"


_SENTENCES: dict[Reason | Fault, str] = {
    Reason.SIGNED_OUT: later("The clubhouse does not know this device. Sign in or join again."),
    Reason.WRONG_SECRET: later("The name or the password is wrong."),
    Reason.NAME_TAKEN: later("That name, or one that looks like it, is taken."),
    Reason.BOARD_EARLY: later("That day has not begun anywhere. Check this computer’s clock."),
    Reason.BOARD_CLOSED: later("That day’s board has closed."),
    Reason.FULL: later("The account is full."),
    Reason.TOO_SLOW: later("The clubhouse is taking too long."),
    Reason.UNAVAILABLE: later("The clubhouse is busy. Try again soon."),
    Fault.OFFLINE: later("The clubhouse cannot be reached."),
    Fault.SLOW: later("The clubhouse is taking too long."),
    Fault.UNTRUSTED: later("The clubhouse’s certificate is not trusted."),
    Fault.NO_HTTPS: later("The clubhouse does not answer over https."),
    Fault.NONSENSE: later("The answer did not come from a clubhouse."),
    Fault.MOVED: later("The clubhouse has moved. Ask for its new address."),
    Fault.BROKEN: later("The clubhouse is out of order."),
    Fault.OLD_CLUBHOUSE: later("The clubhouse is out of date. Ask its host to update it."),
    Fault.WRONG_PASSWORD: later("The password is wrong."),
    Fault.WRONG_CODE: later("The name or the recovery code is wrong."),
    Fault.NOT_JOINED: later("Join a clubhouse first."),
    Fault.UNREADABLE_SIGN_IN: later("The saved sign-in cannot be used. Sign in or join again."),
    Fault.NEWER_SIGN_IN: later("A newer Golf Solitaire joined the clubhouse. Update the game."),
}


class ClubhouseError(Exception):
    """It holds a code, and is worded in the player's language each time that it is shown."""

    def __init__(self, cause: Reason | Fault, retry_after: int = 0) -> None:
        self.cause = cause
        self.retry_after = retry_after

    def __str__(self) -> str:
        if self.cause is Reason.TOO_FAST:
            return trn(
                "Too many tries. Try again in {n} minute.",
                "Too many tries. Try again in {n} minutes.",
                max(ceil(self.retry_after / 60), 1),
            )
        if self.cause in _SENTENCES:
            return tr(_SENTENCES[self.cause])
        return tr("The clubhouse refused the request.")
