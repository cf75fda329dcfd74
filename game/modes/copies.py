"""Whether one copy of a game holds everything that another does, so the other can go."""

from collections.abc import Sequence
from dataclasses import replace

from game.career.merge import with_help_of
from game.career.records import HoleRecord
from game.engine.hole import Hole
from game.modes.game import Game


def continues(earlier: Game, later: Game) -> bool:
    """Whether `later` is the same game, with every move of `earlier` in it."""
    played = len(earlier.card)
    holes: list[Hole | HoleRecord] = [*later.card, later.hole]
    same_card = earlier.id == later.id and _ids(later.card[:played]) == _ids(earlier.card)
    return same_card and goes_on_from(earlier.hole, holes[played])


def with_help(kept: Game | None, other: Game | None) -> Game | None:
    """Help taken with a hole on either device was help with that hole."""
    if not (kept and other and kept.id == other.id and _ids(kept.card) == _ids(other.card)):
        return kept
    return replace(kept, hole=with_help_of(kept.hole, other.hole))


def _ids(card: Sequence[HoleRecord]) -> list[str]:
    return [record.id for record in card]


def goes_on_from(earlier: Hole, later: Hole | HoleRecord) -> bool:
    """An undo is a move too: a shorter line reached by one is not merely behind."""
    return (
        (earlier.deal, earlier.rules) == (later.deal, later.rules)
        and earlier.moves == later.moves[: len(earlier.moves)]
        and (earlier.undos <= later.undos or earlier.moves == later.moves)
    )
