"""A game in progress: the hole on the table, and the card it will be signed onto."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from enum import StrEnum
from hashlib import sha256

from game.career.records import HoleRecord, RoundPlace
from game.engine.hole import Hole


class Mode(StrEnum):
    SINGLE = "single"
    ROUND = "round"
    TOUR = "tour"
    DAILY = "daily"


@dataclass(frozen=True)
class Game:
    id: str
    mode: Mode
    number: int  # the deal or round number that shares this game
    deals: tuple[int, ...]
    hole: Hole
    began: datetime  # when the hole on the table was dealt, in UTC
    updated: datetime
    card: tuple[HoleRecord, ...] = ()
    clearable_only: bool = False
    course: str | None = None
    daily: date | None = None
    counted: bool = False

    @property
    def slot(self) -> str:
        """One game waits in each slot. Nothing can displace a counted Daily Deal."""
        return f"daily-{self.daily}" if self.counted else self.mode.value

    @property
    def is_round(self) -> bool:
        return self.mode in (Mode.ROUND, Mode.TOUR)

    @property
    def hole_number(self) -> int:
        return len(self.card) + 1

    @property
    def touched(self) -> bool:
        return bool(self.card) or self.hole.touched

    @property
    def allows_outlook(self) -> bool:
        return not self.counted and self.mode is not Mode.TOUR

    def record(self, now: datetime) -> HoleRecord:
        """The hole on the table as it would be signed; picked up unless it is over."""
        hole = self.hole
        previous = self.card[-1].id if self.card else None
        place = RoundPlace(
            self.number, self.hole_number, previous, self.clearable_only, self.course
        )
        # The same play signed on two devices gets one id, so it is recorded once.
        play = " ".join(map(str, (self.id, previous, *hole.moves)))
        return HoleRecord(
            id=sha256(play.encode()).hexdigest()[:32],
            deal=hole.deal,
            rules=hole.rules,
            moves=hole.moves,
            score=hole.position.score,
            began=self.began,
            signed=now,
            undos=hole.undos,
            hints=hole.hints,
            outlook=hole.outlook,
            picked_up=not hole.position.is_over,
            round=place if self.is_round else None,
            daily=self.daily,
            counted=self.counted,
        )

    def following(self, record: HoleRecord) -> "Game | None":
        """The game at its next hole once `record` is on the card, or None after the last."""
        card = (*self.card, record)
        if len(card) == len(self.deals):
            return None
        hole = Hole(self.deals[len(card)], self.hole.rules)
        return replace(self, card=card, hole=hole, began=record.signed, updated=record.signed)
