"""Scorecards, rebuilt from the chains that a round's holes form."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from datetime import datetime

from game.career.records import HoleRecord, RoundPlace, playing_order
from game.engine.round import HOLES, is_perfect, makes_par
from game.engine.rules import Rules
from game.work import QUICK_BATCH, Work, batches, finish


@dataclass(frozen=True, slots=True)
class Scorecard:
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
    def known(self) -> bool:
        return any(hole.known for hole in self.holes)

    @property
    def rules(self) -> Rules:
        return self.holes[0].rules

    @property
    def mode(self) -> str:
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
        return place.division if place and not place.course else None

    @property
    def _place(self) -> RoundPlace:
        place = self.holes[0].round
        assert place is not None
        return place


def scorecards_of(records: Iterable[HoleRecord]) -> list[Scorecard]:
    """Every round, finished or not, oldest first by its last hole.

    A hole whose chain does not lead back to hole 1 is left out. Each link must step up by one
    hole, so a chain cannot loop. A round that went on separately on two devices has the one
    scorecard that got furthest, or got there first.
    """
    return finish(gather_scorecards(records))


def gather_scorecards(records: Iterable[HoleRecord]) -> Work[list[Scorecard]]:
    """`scorecards_of`, with pauses."""
    # No object is made for each hole: so many would set off a long garbage collection.
    by_hole: dict[int, list[HoleRecord]] = defaultdict(list)
    for batch in batches(records, QUICK_BATCH):
        for record in batch:
            if place := record.round:
                by_hole[place.hole].append(record)
        yield
    linked: dict[str | None, HoleRecord] = {}  # the holes that lead back to hole 1
    last_holes: dict[str | None, HoleRecord] = {}
    for number in range(1, HOLES + 1):
        for batch in batches(by_hole.pop(number, ()), QUICK_BATCH):
            for record in batch:
                before = linked.get(record.previous)
                if _follows(record, before) if before else number == 1:
                    linked[record.id] = last_holes[record.id] = record
                    last_holes.pop(record.previous, None)
            yield

    def ending_in(last: HoleRecord) -> Scorecard:
        holes = [last]
        while (place := holes[-1].round) and place.hole > 1:
            holes.append(linked[place.previous])
        return Scorecard(tuple(holes[::-1]))

    rounds: dict[Hashable, Scorecard] = {}
    for cards in batches(map(ending_in, last_holes.values())):
        for card in cards:
            key = round_key(card.holes[0])
            rounds[key] = min(rounds[key], card, key=_precedence) if key in rounds else card
        yield
    scorecards = list(rounds.values())
    scorecards.sort(key=lambda each: playing_order(each.holes[-1]))
    yield
    return scorecards


def round_key(first: HoleRecord) -> Hashable:
    """What every copy of a round shares, even if its first hole was played two ways."""
    return (first.began, first.deal, first.rules) if first.dated else first.id


def _precedence(card: Scorecard) -> tuple[object, ...]:
    return -len(card.holes), playing_order(card.holes[-1])


def _follows(record: HoleRecord, before: HoleRecord) -> bool:
    """Whether `record` can be the hole after `before` in the same round."""
    first, second = before.round, record.round
    return (
        first is not None
        and second is not None
        and first.hole + 1 == second.hole
        and before.rules is record.rules
        and first.number == second.number
        and first.course == second.course
        and first.clearable_only == second.clearable_only
    )
