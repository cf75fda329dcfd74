"""Scorecards, rebuilt from the chains that a round's holes form."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from game.career.records import HoleRecord, Mode, RoundPlace, playing_order
from game.engine.round import HOLES, is_perfect, makes_par
from game.engine.rules import Rules
from game.work import Work, finish, gather

_SLICE = 500  # holes between pauses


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
    return finish(chaining(records))


def chaining(records: Iterable[HoleRecord]) -> Work[list[RoundCard]]:
    """`round_cards`, with pauses."""
    by_hole: dict[int, list[tuple[str | None, HoleRecord]]] = defaultdict(list)
    for index, record in enumerate(records):
        if place := record.round:
            by_hole[place.hole].append((place.previous, record))
        if index % _SLICE == 0:
            yield
    chains: dict[str | None, tuple[HoleRecord, ...]] = {}
    continued = set()
    for number in range(1, HOLES + 1):
        for index, (previous, record) in enumerate(by_hole.pop(number, ())):
            before = chains.get(previous, ())
            if len(before) + 1 == number and (not before or _same_round(before[0], record)):
                chains[record.id] = (*before, record)
                continued.add(previous)
            if index % _SLICE == 0:
                yield
    cards = yield from gather(
        RoundCard(holes) for last, holes in chains.items() if last not in continued
    )
    cards.sort(key=lambda card: playing_order(card.holes[-1]))
    yield
    return cards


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
