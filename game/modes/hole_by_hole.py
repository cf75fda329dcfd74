"""The base of a mode whose holes are recorded one by one, and how such a game is stored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Annotated, Any, Self

from msgspec import Meta

from game.career.records import DivisionNumber, HoleRecord, RoundPlace
from game.codec.fields import Day, DealNumber, Text
from game.codec.record import Finished
from game.codec.shapes import inside, mismatch, missing
from game.engine.hole import Hole
from game.engine.round import HOLES
from game.modes.game import Game
from game.modes.saved import Save, SavedGame


@dataclass(kw_only=True)
class SavedHoles(SavedGame):
    number: DealNumber | None = None
    deals: Annotated[tuple[DealNumber, ...], Meta(max_length=HOLES)] | None = None
    card: Annotated[tuple[HoleRecord, ...], Meta(max_length=HOLES - 1)] | None = None
    clearable_only: bool | None = None
    course: Text | None = None
    division: DivisionNumber | None = None
    daily: Day | None = None
    counted: bool | None = None

    def checked(self, shape: Any) -> Self:
        with inside("“card”"):
            card = tuple(map(HoleRecord.checked, self.card or (), shape.card or ()))
        return replace(self, card=card)


class HoleByHoleGame(Game):
    form = SavedHoles

    def records(self, signed: HoleRecord, ends: bool) -> Sequence[Finished]:
        # Earlier holes go too: they may have been erased, or signed on another device.
        return [*self.signed_holes, signed]

    def given_up(self, now: datetime) -> Sequence[Finished]:
        return self.records(self.record(now), ends=True) if self.hole.touched else []

    def endings(self, save: Save) -> Sequence[Any]:
        hole, previous = self.hole, self.signed_holes[-1].id if self.signed_holes else None
        return [
            record
            for record in save.holes_begun(self.began)
            if (record.deal, record.rules, record.daily) == (hole.deal, hole.rules, self.daily)
            and record.previous == previous
        ]

    # Storing

    def to_saved(self) -> SavedGame:
        return self.saved_with(
            number=self.number,
            deals=self.deals,
            card=self.signed_holes,
            clearable_only=self.clearable_only,
            course=self.course,
            division=self.division,
        )

    @classmethod
    def from_saved(cls, saved: SavedHoles) -> Self:
        deals, card = saved.deals or (), saved.card or ()
        if cls.has_date != bool(saved.daily):
            raise mismatch("daily", "mode")
        if saved.number is None:
            raise missing("number")
        if len(deals) != cls.holes:
            raise mismatch("deals", "mode")
        if len(card) >= len(deals):
            raise mismatch("card", "deals")
        if cls.has_course != bool(saved.course):
            raise mismatch("course", "mode")
        if any(record.mode != cls.mode for record in card):
            raise mismatch("card", "mode")
        line = saved.moves, saved.undone, saved.undos, saved.hints, saved.outlook
        return cls(
            id=saved.id,
            number=saved.number,
            deals=deals,
            hole=Hole(deals[len(card)], saved.rules, *line),
            began=saved.began,
            updated=saved.updated,
            signed_holes=card,
            clearable_only=bool(saved.clearable_only),
            course=saved.course,
            daily=saved.daily,
            counted=bool(saved.counted),
            division=saved.division,
            known=saved.known,
        )

    def check(self) -> None:
        super().check()
        hole, previous = self.hole, None
        if self.counted and not self.daily:
            raise missing("daily")
        for index, record in enumerate(self.signed_holes):
            # The division is left out: a round keeps the holes that it had before it was given one.
            division = record.round.division if record.round else None
            place = RoundPlace(
                self.number, index + 1, previous, self.clearable_only, self.course, division
            )
            expected = place if self.is_round else None, self.deals[index], hole.rules
            if (record.round, record.deal, record.rules) != expected:
                raise mismatch("card", "number")
            previous = record.id

    @classmethod
    def check_hole(cls, record: HoleRecord) -> None:
        """Whether this mode can have signed a hole from outside. Raises FormatError."""
        place = record.round
        if cls.has_date != bool(record.daily):
            raise mismatch("mode", "daily")
        if cls.is_round != bool(place) or cls.has_course != bool(place and place.course):
            raise mismatch("mode", "round")
