"""The marks that one hole can beat: the lowest score and the longest run, under each rule set."""

from collections.abc import Sequence
from typing import NamedTuple

from game.career.records import HoleRecord
from game.engine.hole import run_lengths
from game.engine.round import HOLES
from game.engine.rules import Rules
from game.work import BATCH, Work


class Bests(NamedTuple):
    holes: int
    score: int
    run: int


class PersonalBests:
    """Remembers how far it has read, so a long record is gone through once."""

    def __init__(self) -> None:
        self._bests: dict[Rules, Bests] = {}
        self._read = 0
        self._last_id: str | None = None

    def under(self, rules: Rules, records: Sequence[HoleRecord]) -> Work[Bests | None]:
        """None until a round's worth of holes is recorded: before that, beating them is no news."""
        if [each.id for each in records[self._read - 1 : self._read]] != [self._last_id]:
            self._bests, self._read = {}, 0  # an import or an erase has changed the past
        while self._read < len(records):
            self._add(records[self._read])
            if self._read % BATCH == 0:
                yield
        bests = self._bests.get(rules)
        return bests if bests and bests.holes >= HOLES else None

    def _add(self, record: HoleRecord) -> None:
        holes, score, run = self._bests.get(record.rules, Bests(0, record.score, 0))
        run = max(run, *run_lengths(record.moves))
        self._bests[record.rules] = Bests(holes + 1, min(score, record.score), run)
        self._read, self._last_id = self._read + 1, record.id
