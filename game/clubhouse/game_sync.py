"""Games in progress, passed between devices.

Each slot is compared three ways: the game here, the account's, and the one they last agreed on.
The side that changed wins. If both did, the player chooses, unless nothing would be lost.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from hashlib import sha256
from typing import NamedTuple

from game.clubhouse.api import Held
from game.clubhouse.notes import recall, remember
from game.codec.record import Finished
from game.codec.shapes import Json, to_text
from game.formats.dropped import dropped_line
from game.formats.games import UnknownGame, write_game
from game.modes.game import Game
from game.play.merging import AnyGame, merge_games, with_help
from game.play.session import Session
from game.work import SLOW_BATCH, Work, batches


class Keep(Enum):
    HERE = "here"
    THERE = "there"


@dataclass(frozen=True)
class Conflict:
    """A side is None if the hole was signed or given up on that device."""

    slot: str
    here: Game | None
    there: Game | None

    @property
    def counting(self) -> Keep | None:
        """Of two separate attempts at a Daily Deal, the one that counts whichever is kept."""
        here, there = self.here, self.there
        if here and there and here.counted and here.began != there.began:
            return Keep.HERE if here.began < there.began else Keep.THERE
        return None

    @property
    def two_games(self) -> bool:
        """Or else one game, played two ways."""
        return bool(self.here and self.there and self.here.id != self.there.id)


class Offer(NamedTuple):
    slot: str
    replaces: str | None  # the account's version
    game: Json | None
    mark: str


class GameSync:
    def __init__(self, session: Session, link: str, arrived: Callable[[], None]) -> None:
        self.conflicts: dict[str, Conflict] = {}
        # Of the last answered sync. What was agreed holds only while the clubhouse has it too.
        self.receipt: Json | None = recall(session.store, "receipt", link)
        self._session = session
        self._store = session.store
        self._link = link
        self._arrived = arrived
        agreed, offered = recall(self._store, "agreed", link) or ({}, {})
        self._agreed: dict[str, str] = agreed
        self._offered: dict[str, str] = offered  # the answer may have been lost
        self._adopted = False

    def keep_receipt(self, receipt: Json | None) -> None:
        self.receipt = receipt
        remember(self._store, "receipt", receipt, self._link)

    def start_again(self) -> None:
        self.conflicts, self._agreed, self._offered = {}, {}, {}
        self._save()
        self.keep_receipt(None)

    def reconcile(self, held: Mapping[str, Held]) -> Work[list[Offer]]:
        """Adopt what has changed in the account, and return what to change there."""
        self._demote_other_attempts()
        waiting = {game.slot for game in self._store.all_games()}
        slots = sorted(waiting.union(held, self._agreed, self._offered, self.conflicts))
        offers = []
        for batch in batches(slots, SLOW_BATCH):
            with self._store.transaction():
                offers += [self._reconcile_slot(slot, held.get(slot)) for slot in batch]
                if self._adopted:
                    self._save()
            if self._adopted:
                self._adopted = False
                self._arrived()
            yield
        self._save()
        return list(filter(None, offers))

    def offer(self, offers: Sequence[Offer]) -> list[Json]:
        """Note that they are about to be sent, and return them as the clubhouse takes them."""
        self._offered |= {offer.slot: offer.mark for offer in offers}
        self._save()
        return [
            {"slot": each.slot, "replaces": each.replaces, "game": each.game} for each in offers
        ]

    def were_taken(self, offers: Sequence[Offer], held: Mapping[str, Held]) -> Work[bool]:
        """False if another device changed one of those slots first."""
        for offer in offers:
            if _mark(held[offer.slot].game if offer.slot in held else None) != offer.mark:
                return False
            self._agree(offer.slot, offer.mark)
            yield
        self._save()
        return True

    def drop_stale_conflicts(self) -> None:
        self.conflicts = {slot: each for slot, each in self.conflicts.items() if self._stands(each)}

    def resolve(self, conflict: Conflict, keep: Keep) -> bool:
        if self.conflicts.get(conflict.slot) != conflict or not self._stands(conflict):
            return False
        kept, dropped = conflict.here, conflict.there
        if keep is Keep.THERE:
            kept, dropped = dropped, kept
        records: Sequence[Finished] = ()
        if dropped and conflict.two_games:
            counts = conflict.counting not in (None, keep)
            records = self._session.given_up(replace(dropped, counted=counts))
        elif dropped and dropped.has_unrecorded_moves:
            records = [dropped_line(dropped)]
        with self._store.transaction():
            self._store.save_game(conflict.slot, with_help(kept, dropped), records)
            self._agree(conflict.slot, _mark(conflict.there))
            self._save()
        return True

    def _stands(self, conflict: Conflict) -> bool:
        return _mark(self._store.game_in(conflict.slot)) == _mark(conflict.here)

    def _reconcile_slot(self, slot: str, held: Held | None) -> Offer | None:
        version, there = held or (None, None)
        if held and not there:  # it cannot be read here, so it must not be replaced from here
            return None
        here = self._store.game_in(slot)
        ours, theirs = _mark(here), _mark(there)
        kept = here
        if theirs not in (ours, self._offered.get(slot)):
            outcome = self._choose(slot, here, there, ours, theirs)
            if isinstance(outcome, Conflict):
                self.conflicts[slot] = outcome
                return None
            kept = outcome
        if kept != here:
            self._store.save_game(slot, kept)
            self._adopted, ours = True, _mark(kept)
        self._agree(slot, theirs)
        if ours == theirs:
            return None
        return Offer(slot, version, write_game(kept) if kept else None, ours)

    def _choose(
        self, slot: str, here: AnyGame | None, there: AnyGame | None, ours: str, theirs: str
    ) -> AnyGame | Conflict | None:
        """Which of two different games the slot should hold."""
        # With nothing agreed yet, the one game on offer may have been finished on the other side.
        only = None if slot in self._agreed or (here and there) else here or there
        if not (isinstance(only, Game) and self._store.already_signed(only)):
            if theirs == self._agreed.get(slot, ""):
                return here
            if ours == self._agreed.get(slot, ""):
                return there
        kept, clash = merge_games(self._store, there, here)
        # An unknown game here is only ever a copy, as this release cannot play it.
        if clash and not (isinstance(here, UnknownGame) or isinstance(there, UnknownGame)):
            return Conflict(slot, here, there)
        return kept

    def _demote_other_attempts(self) -> None:
        """An attempt is only practice once another, signed elsewhere, has arrived."""
        signed = self._store.counted_days()
        for game in self._store.games():
            if not (game.counted and game.daily and game.daily in signed):
                continue
            attempts = self._store.daily_records(game.daily, game.daily)
            if not any(x.counted and x.dated and x.began != game.began for x in attempts):
                continue
            practice = replace(game, counted=False)
            if game.touched and self._store.game_in(practice.slot):
                continue  # it keeps its slot, and the merge rule demotes it when it is signed
            with self._store.transaction():
                self._store.save_game(game.slot, None)
                if game.touched:
                    self._store.save_game(practice.slot, practice)
            self._arrived()

    def _agree(self, slot: str, mark: str) -> None:
        """From now on, the game here is the successor of the account's game with that mark."""
        self.conflicts.pop(slot, None)
        self._offered.pop(slot, None)
        self._agreed[slot] = mark
        if not (mark or self._store.game_in(slot)):
            del self._agreed[slot]

    def _save(self) -> None:
        remember(self._store, "agreed", [self._agreed, self._offered], self._link)


def _mark(game: AnyGame | None) -> str:
    """Merely opening a game does not move it on."""
    if game is None:
        return ""
    return sha256(to_text(write_game(game) | {"updated": None}).encode()).hexdigest()[:16]
