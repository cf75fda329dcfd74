"""The one rule for known cards: a game with a deal that its player has met elsewhere wins nothing.

A deal is met once a move is made in it, help is taken with it, or it is signed. A table that was
only looked at shows no more than it will before the next game's first move. Reviews, puzzles and
practice all start from a signed hole, so they add nothing.
"""

from collections.abc import Iterable

from game.codec.record import Finished
from game.engine.deals import LAST_DEAL
from game.engine.round import HOLES
from game.formats.dropped import DROPPED_LINES
from game.formats.kinds import SIGNED_HOLES
from game.modes.game import Game
from game.modes.registry import MODES
from game.storage.store import Store
from game.work import Work


def is_known(store: Store, game: Game) -> bool:
    """Whether a deal that the game has yet to sign has been met outside it."""
    ahead = set(game.deals[game.hole_number - 1 :])
    # The same play of this hole, signed on another device, is this hole and not an earlier one.
    holes = store.records_of_deals(SIGNED_HOLES, ahead, limit=2)
    if any(hole.id != game.record(game.began).id for hole in holes):
        return True
    numbers = {(deal - back - 1) % LAST_DEAL + 1 for deal in ahead for back in range(HOLES)}
    kinds = [mode.kind for mode in MODES.values() if mode.kind]
    elsewhere: list[Game | Finished] = [
        *(other for other in store.games() if other.id != game.id),
        *(record for kind in kinds for record in store.records_of_deals(kind, numbers)),
        *store.records(DROPPED_LINES),
    ]
    return any(ahead.intersection(each.deals_met) for each in elsewhere) or any(
        _noted(store, deal) - {game.id} for deal in ahead
    )


def note_games(store: Store, games: Iterable[object]) -> None:
    """For games that may leave no record: help with no move, or a copy that an import leaves."""
    for game in games:
        if isinstance(game, Game):
            _note(store, game.deals_met, game.id)


def note_records(store: Store) -> Work[None]:
    """Before the record is erased, which does not make its player forget the cards."""
    for page in store.stored_pages():
        with store.transaction():
            for stored in page.records:
                if record := stored.record():
                    _note(store, record.deals_met, "erased")
        yield


def _noted(store: Store, deal: int) -> set[str]:
    """The ids of the games that met the deal, so that none is held against itself."""
    return set((store.note(f"met/{deal}") or "").splitlines())


def _note(store: Store, deals: Iterable[int], id: str) -> None:
    for deal in deals:
        if id not in (ids := _noted(store, deal)):
            store.set_note(f"met/{deal}", "\n".join(sorted(ids | {id})))
