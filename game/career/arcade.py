"""Finished Arcade games, and the table of the best."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from game.engine.arcade import ArcadeHole, replay
from game.engine.cards import Move

TABLE_PLACES = 10


@dataclass(frozen=True, slots=True)
class ArcadeRecord:
    """A game that was lost, won or given up."""

    id: str
    number: int
    moves: tuple[tuple[Move, ...], ...]  # each hole's
    points: int
    began: datetime  # in UTC, like `signed`
    signed: datetime

    def holes(self) -> list[ArcadeHole]:
        return replay(self.number, self.moves)


class HighScore(NamedTuple):
    player: str
    record: ArcadeRecord


def first_tries(records: Iterable[ArcadeRecord]) -> list[ArcadeRecord]:
    """One player's first game of each number. In any later one they know the deck."""
    first: dict[int, ArcadeRecord] = {}
    for record in sorted(records, key=lambda each: (each.began, each.signed, each.id)):
        first.setdefault(record.number, record)
    return list(first.values())


def high_scores(records: Mapping[str, Iterable[ArcadeRecord]]) -> list[HighScore]:
    """The best first tries, from each player's games by name. Of equal scores the earlier leads."""
    entries = {
        record.id: HighScore(player, record)
        for player, games in records.items()
        for record in first_tries(games)
        if record.points
    }
    ranked = sorted(entries.values(), key=lambda each: (-each.record.points, each.record.signed))
    return ranked[:TABLE_PLACES]
