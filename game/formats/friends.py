"""A friend's result as a kind of record. It is checked by reading its code again."""

from dataclasses import replace

from game.career.friends import FriendResult, merge_friend_result
from game.codec.record import Kind
from game.codec.shapes import Json, invalid, mismatch
from game.language import trn
from game.work import finish


def _knows(data: Json) -> bool:
    from game.modes.challenge import VERSION  # not at launch
    from game.modes.challenge_parts import PARTS

    mode, version = str(data.get("mode", "")).strip().lower(), str(data.get("code", ""))[:1]
    return not (mode and mode not in PARTS) and not (version.isdigit() and version > str(VERSION))


def _check(result: FriendResult) -> None:
    from game.modes.challenge import ChallengeError, read_challenge

    try:
        challenge = finish(read_challenge(result.code))
    except ChallengeError:
        raise invalid("code") from None
    # Which letters may be in a name depends on the computer's version of Unicode.
    read = replace(challenge.result(result.code, result.received), name=result.name)
    for field in FriendResult.__dataclass_fields__:
        if getattr(read, field) != getattr(result, field):
            raise mismatch(field, "code")


FRIEND_RESULTS = Kind(
    key="friend_results",
    record=FriendResult,
    merge=merge_friend_result,
    order=lambda result: (result.received, result.id),
    knows=_knows,
    check=_check,
    in_export=lambda n: trn("It has {n} result of a friend.", "It has {n} results of friends.", n),
)
