"""A friend's result as a kind of record. It is checked by reading its code again."""

from dataclasses import replace
from unicodedata import ucd_3_2_0

from game.career.friends import FriendResult, friend_name, merge_friend_result
from game.codec.fields import read_name
from game.codec.record import Kind
from game.codec.shapes import Json, invalid, mismatch
from game.language import trn
from game.modes.registry import MODES
from game.work import finish


def _knows(data: Json) -> bool:
    from game.modes.challenge import VERSION  # not at launch
    from game.modes.challenge_parts import PARTS

    mode, code = data.get("mode"), data.get("code")
    if isinstance(mode, str) and read_name(mode, "mode") not in PARTS:
        return False
    return not (isinstance(code, str) and str(VERSION) < code[:1] <= "9")


def _check(result: FriendResult) -> None:
    from game.modes.challenge import ChallengeError, Refusal, read_challenge

    if result == result.deleted(result.received):
        return
    try:
        challenge = finish(read_challenge(result.code))
    except ChallengeError as error:
        if error.refusal is Refusal.OTHER_CARDS and result.tees and MODES[result.mode].kind:
            return  # Arcade's courses may be retuned, and an old result must not spoil an import
        raise invalid("code") from None
    read = challenge.result(result.code, result.received)
    if _old_letters(read.name) == _old_letters(result.name):
        read = replace(read, name=result.name)
    for field in FriendResult.__dataclass_fields__:
        if getattr(read, field) != getattr(result, field):
            raise mismatch(field, "code")


def _old_letters(name: str) -> str:
    """Whether a newer one may be in a name depends on the computer's version of Unicode."""
    return friend_name("".join(each for each in name if ucd_3_2_0.category(each) != "Cn"))


FRIEND_RESULTS = Kind(
    key="friend_results",
    record=FriendResult,
    merge=merge_friend_result,
    order=lambda result: (result.received, result.id),
    knows=_knows,
    check=_check,
    in_export=lambda n: trn("It has {n} result of a friend.", "It has {n} results of friends.", n),
)
