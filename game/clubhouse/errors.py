"""What can go wrong between the game and a clubhouse, and how it is put to the player."""

from enum import StrEnum
from math import ceil

from game.clubhouse.wire import RefusalCode
from game.language import N_, tr, trn


class Fault(StrEnum):
    """What the game itself finds wrong, where the clubhouse gave no `RefusalCode`."""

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


_SENTENCES: dict[RefusalCode | Fault, str] = {
    RefusalCode.SIGNED_OUT: N_("The clubhouse does not know this device. Sign in or join again."),
    RefusalCode.WRONG_SECRET: N_("The name or the password is wrong."),
    RefusalCode.NAME_TAKEN: N_("That name, or one that looks like it, is taken."),
    RefusalCode.BOARD_EARLY: N_("That day has not begun anywhere. Check this computer’s clock."),
    RefusalCode.BOARD_CLOSED: N_("That day’s board has closed."),
    RefusalCode.FULL: N_("The account is full."),
    RefusalCode.TOO_SLOW: N_("The clubhouse is taking too long."),
    RefusalCode.UNAVAILABLE: N_("The clubhouse is busy. Try again soon."),
    Fault.OFFLINE: N_("The clubhouse cannot be reached."),
    Fault.SLOW: N_("The clubhouse is taking too long."),
    Fault.UNTRUSTED: N_("The clubhouse’s certificate is not trusted."),
    Fault.NO_HTTPS: N_("The clubhouse does not answer over https."),
    Fault.NONSENSE: N_("The answer did not come from a clubhouse."),
    Fault.MOVED: N_("The clubhouse has moved. Ask for its new address."),
    Fault.BROKEN: N_("The clubhouse is out of order."),
    Fault.OLD_CLUBHOUSE: N_("The clubhouse is out of date. Ask its host to update it."),
    Fault.WRONG_PASSWORD: N_("The password is wrong."),
    Fault.WRONG_CODE: N_("The name or the recovery code is wrong."),
    Fault.NOT_JOINED: N_("Join a clubhouse first."),
    Fault.UNREADABLE_SIGN_IN: N_("The saved sign-in cannot be used. Sign in or join again."),
    Fault.NEWER_SIGN_IN: N_("A newer Golf Solitaire joined the clubhouse. Update the game."),
}


class ClubhouseError(Exception):
    """It holds a code, and is worded in the player's language each time that it is shown."""

    def __init__(self, cause: RefusalCode | Fault, retry_after: int = 0) -> None:
        self.cause = cause
        self.retry_after = retry_after

    def __str__(self) -> str:
        if self.cause is RefusalCode.TOO_FAST:
            return trn(
                "Too many tries. Try again in {n} minute.",
                "Too many tries. Try again in {n} minutes.",
                max(ceil(self.retry_after / 60), 1),
            )
        if self.cause in _SENTENCES:
            return tr(_SENTENCES[self.cause])
        return tr("The clubhouse refused the request.")
