"""The one rule for two games that wait in the same slot, after an import, a sync or a repair.

Only a clash is left to the caller: an import keeps the player's own game, a sync asks the player,
and a repair keeps the later game and records the other's moves.
"""

from typing import NamedTuple

from game.career.records import HoleRecord
from game.engine.hole import Hole
from game.formats.dropped import dropped_line
from game.formats.games import UnknownGame
from game.modes.game import Game, goes_on_from
from game.storage.store import Store

AnyGame = Game | UnknownGame


class Merged(NamedTuple):
    kept: AnyGame | None  # with the help taken in either copy
    clash: bool = False  # neither can go without a loss, and `kept` is the first


def merge_games(
    store: Store, first: AnyGame | None, second: AnyGame | None, *, displace: bool = True
) -> Merged:
    """None is an empty slot. With `displace`, a game without a move gives way to another game."""
    if isinstance(first, UnknownGame) or isinstance(second, UnknownGame):
        return Merged(first or second, clash=bool(first and second and first != second))
    for game in filter(None, (first, second)):
        store.merge(game.helped_endings(store))
    live = [game for game in (first, second) if game and not store.is_recorded(game)]
    if len(live) < bool(first) + bool(second):  # the record has every move of the other
        return Merged(live[0] if live else None)

    def replaces(kept: Game, other: Game | None) -> bool:
        if other and other.id == kept.id:
            return continues(other, kept)
        if other and (other.touched or not displace):
            return False
        later = not other or kept.touched or kept.updated >= other.updated
        return later and not store.already_signed(kept)

    for kept, other in ((first, second), (second, first)):
        if kept and replaces(kept, other):
            return Merged(with_help(kept, other))
    return Merged(with_help(first, second), clash=bool(live))


def merge_repaired_games(store: Store) -> None:
    """A repair that unites two copies of the save sets each slot's earlier game aside."""
    for slot, spare in store.spare_games().items():
        earlier = spare if isinstance(spare, Game) and spare.touched else None
        kept, clash = merge_games(store, store.game_in(slot), earlier)
        games = [game for game in (kept, earlier if clash else None) if game]
        unsigned = (x for x in games if not (isinstance(x, Game) and store.already_signed(x)))
        waits = next(unsigned, None)
        lost = [x for x in games if x is not waits and isinstance(x, Game) and x.touched]
        with store.transaction():
            store.forget_spare(slot)
            store.save_game(slot, waits, map(dropped_line, lost))


def continues(earlier: Game, later: Game) -> bool:
    """Whether `later` is the same game, with every move of `earlier` in it."""
    played = len(earlier.signed_holes)
    holes: list[Hole | HoleRecord] = [*later.signed_holes, later.hole]
    same_holes = earlier.id == later.id and later.signed_ids[:played] == earlier.signed_ids
    same_choices = later.choices[: len(earlier.choices)] == earlier.choices
    return same_holes and same_choices and goes_on_from(earlier.hole, holes[played])


def with_help(kept: Game | None, other: Game | None) -> Game | None:
    return kept.with_help_of(other) if kept and other else kept
