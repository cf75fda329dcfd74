"""The base of a mode that is recorded whole, under the game's id, and never hole by hole."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, ClassVar

from game.career.records import HoleRecord
from game.codec.record import Finished, Kind
from game.modes.game import Counts, Game
from game.modes.saved import Save


class WholeGame(Game):
    """Its record has `lines`: each hole's moves."""

    kind: ClassVar[Kind[Any]]
    counts_for = Counts.NOTHING

    @property
    def has_unrecorded_moves(self) -> bool:
        return self.touched

    def result(self, now: datetime) -> Finished:
        """The record of the game if it ends as it stands."""
        raise NotImplementedError

    def records(self, signed: HoleRecord, ends: bool) -> Sequence[Finished]:
        return self.given_up(signed.signed) if ends else []

    def given_up(self, now: datetime) -> Sequence[Finished]:
        return [self.result(now)] if self.touched else []

    def endings(self, save: Save) -> Sequence[Any]:
        ended = save.record(self.id, self.kind)
        return [ended] if ended else []

    def leads_to(self, ending: Any) -> bool:
        *earlier, last = self.lines
        *played, reached = ending.lines[: self.hole_number]
        return (*played, reached[: len(last)]) == (*earlier, last)
