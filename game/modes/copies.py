"""Whether one copy of a game holds everything that another does, so the other can go."""

from dataclasses import replace

from game.career.merge import with_help_of
from game.career.records import HoleRecord
from game.engine.hole import Hole
from game.modes.game import Game, goes_on_from


def continues(earlier: Game, later: Game) -> bool:
    """Whether `later` is the same game, with every move of `earlier` in it."""
    played = len(earlier.signed_holes)
    holes: list[Hole | HoleRecord] = [*later.signed_holes, later.hole]
    same_holes = earlier.id == later.id and _signed_ids(later)[:played] == _signed_ids(earlier)
    return same_holes and goes_on_from(earlier.hole, holes[played])


def with_help(kept: Game | None, other: Game | None) -> Game | None:
    """Help taken with a hole on either device was help with that hole."""
    if not (kept and other and kept.id == other.id and _signed_ids(kept) == _signed_ids(other)):
        return kept
    return replace(kept, hole=with_help_of(kept.hole, other.hole))


def _signed_ids(game: Game) -> list[str]:
    return [record.id for record in game.signed_holes]
