"""The merge rule of import and sync. Merging twice, or in another order, changes nothing."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime
from typing import TypeVar

from game.career.records import HoleRecord, playing_order
from game.engine.hole import Hole
from game.language import tr

H = TypeVar("H", Hole, HoleRecord)


class ConflictError(ValueError):
    """Two different plays claim one id."""

    def __init__(self, id: str) -> None:
        super().__init__(tr("Two different results have the id “{id}”.", id=id))


def with_help_of(kept: H, other: H) -> H:
    """Help taken with either copy of a hole was help with that hole."""
    return replace(
        kept,
        undos=max(kept.undos, other.undos),
        hints=max(kept.hints, other.hints),
        outlook=kept.outlook or other.outlook,
    )


def merge_hole(one: HoleRecord, other: HoleRecord) -> HoleRecord:
    """One hole from two copies: the first signed, with all the help that either took."""
    if one == other:
        return one
    if (one.deal, one.rules, one.moves) != (other.deal, other.rules, other.moves):
        raise ConflictError(one.id)
    kept = min(one, other, key=_copy_order)
    counted = all(copy.counted for copy in (one, other) if copy.daily == kept.daily)
    helped = with_help_of(kept, other if kept is one else one)
    return replace(helped, counted=counted, known=one.known or other.known)


def merge_records(*histories: Iterable[HoleRecord]) -> list[HoleRecord]:
    """The union, oldest first. Of a date's counted attempts, only the first begun stays counted."""
    holes: dict[str, HoleRecord] = {}
    for history in histories:
        for record in history:
            holes[record.id] = merge_hole(holes.get(record.id, record), record)
    taken: set[date | None] = set()
    for record in sorted((hole for hole in holes.values() if hole.counted), key=_attempt_order):
        if record.daily in taken:
            holes[record.id] = replace(record, counted=False)
        taken.add(record.daily)
    return sorted(holes.values(), key=playing_order)


def _attempt_order(record: HoleRecord) -> tuple[bool, datetime, datetime, str]:
    """A sort key that puts first the attempt that counts."""
    return not record.dated, record.began, record.signed, record.id


def _copy_order(record: HoleRecord) -> tuple[object, ...]:
    # A copy that says more beats one cut down to the required fields.
    place = record.round
    missing = (not record.daily, not place, not (place and place.division), not record.dated)
    return missing, record.signed, record.began, str(record.daily), repr(place)
