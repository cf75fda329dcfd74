"""Scorecards, rebuilt from the chains that a round's holes form."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from game.career.records import HoleRecord, Mode, RoundPlace, playing_order
from game.engine.round import HOLES, is_perfect, makes_par
from game.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class RoundCard:
    holes: tuple[HoleRecord, ...]  # from hole 1 on, never empty

    @property
    def total(self) -> int:
        return sum(hole.score for hole in self.holes)

    @property
    def complete(self) -> bool:
        return len(self.holes) == HOLES

    @property
    def at_par(self) -> bool:
        return self.complete and makes_par(self.total)

    @property
    def perfect(self) -> bool:
        return self.complete and is_perfect(self.total)

    @property
    def unaided(self) -> bool:
        return all(hole.unaided for hole in self.holes)

    @property
    def rules(self) -> Rules:
        return self.holes[0].rules

    @property
    def mode(self) -> Mode:
        return self.holes[0].mode

    @property
    def signed(self) -> datetime:
        return self.holes[-1].signed

    @property
    def number(self) -> int:
        return self._place.number

    @property
    def course(self) -> str | None:
        return self._place.course

    @property
    def clearable_only(self) -> bool:
        return self._place.clearable_only

    @property
    def division(self) -> int | None:
        """None unless it is a tournament. A round begun before there were any becomes one."""
        place = self.holes[-1].round
        return place.division if place and self.mode is Mode.ROUND else None

    @property
    def _place(self) -> RoundPlace:
        place = self.holes[0].round
        assert place is not None
        return place


def round_cards(records: Iterable[HoleRecord]) -> list[RoundCard]:
    """Every round, finished or not, oldest first by its last hole.

    A hole whose chain does not lead back to hole 1 is on no card. Each link must step up by one
    hole, so a chain cannot loop.
    """
    placed = [(record.round, record) for record in records if record.round]
    chains: dict[str | None, tuple[HoleRecord, ...]] = {}
    continued = set()
    for place, record in sorted(placed, key=lambda pair: pair[0].hole):
        before = chains.get(place.previous, ())
        if len(before) + 1 == place.hole and (not before or _same_round(before[0], record)):
            chains[record.id] = (*before, record)
            continued.add(place.previous)
    cards = [RoundCard(holes) for last, holes in chains.items() if last not in continued]
    return sorted(cards, key=lambda card: playing_order(card.holes[-1]))


def _same_round(one: HoleRecord, other: HoleRecord) -> bool:
    first, second = one.round, other.round
    return (
        first is not None
        and second is not None
        and one.rules is other.rules
        and first.number == second.number
        and first.course == second.course
        and first.clearable_only == second.clearable_only
    )
