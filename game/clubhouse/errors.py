"""What can go wrong between the game and a clubhouse, and how it is put to the player."""

from enum import Enum
from math import ceil

from game.clubhouse.wire import RefusalCode
from game.language import N_, tr, trn


class Fault(Enum):
    """What the game itself finds wrong, where the clubhouse gave no `RefusalCode`."""

    OFFLINE = N_("The clubhouse cannot be reached.")
    SLOW = N_("The clubhouse is taking too long.")
    UNTRUSTED = N_("The clubhouse’s certificate is not trusted.")
    NO_HTTPS = N_("The clubhouse does not answer over https.")
    NONSENSE = N_("The answer did not come from a clubhouse.")
    MOVED = N_("The clubhouse has moved. Ask for its new address.")
    BROKEN = N_("The clubhouse is out of order.")
    OLD_CLUBHOUSE = N_("The clubhouse is out of date. Ask its host to update it.")
    WRONG_PASSWORD = N_("The password is wrong.")
    WRONG_CODE = N_("The name or the recovery code is wrong.")
    NOT_JOINED = N_("Join a clubhouse first.")
    UNREADABLE_SIGN_IN = N_("The saved sign-in cannot be used. Sign in or join again.")
    NEWER_SIGN_IN = N_("A newer Golf Solitaire joined the clubhouse. Update the game.")


_SENTENCES: dict[RefusalCode, str] = {
    RefusalCode.SIGNED_OUT: N_("The clubhouse does not know this device. Sign in or join again."),
    RefusalCode.WRONG_SECRET: N_("The name or the password is wrong."),
    RefusalCode.NAME_TAKEN: N_("That name, or one that looks like it, is taken."),
    RefusalCode.BOARD_EARLY: N_("That day has not begun anywhere. Check this computer’s clock."),
    RefusalCode.BOARD_CLOSED: N_("That day’s board has closed."),
    RefusalCode.FULL: N_("The account is full."),
    RefusalCode.TOO_SLOW: Fault.SLOW.value,
    RefusalCode.UNAVAILABLE: N_("The clubhouse is busy. Try again soon."),
}


class ClubhouseError(Exception):
    """It holds a code, and is worded in the player's language each time that it is shown."""

    def __init__(self, cause: RefusalCode | Fault, retry_after: int = 0) -> None:
        self.cause = cause
        self.retry_after = retry_after

    def __str__(self) -> str:
        if isinstance(self.cause, Fault):
            return tr(self.cause.value)
        if self.cause is RefusalCode.TOO_FAST:
            return trn(
                "Too many tries. Try again in {n} minute.",
                "Too many tries. Try again in {n} minutes.",
                max(ceil(self.retry_after / 60), 1),
            )
        return tr(_SENTENCES.get(self.cause, N_("The clubhouse refused the request.")))
