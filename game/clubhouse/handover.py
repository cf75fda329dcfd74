"""Games in progress, passed between devices.

Each slot is compared three ways: the game here, the account's, and the one they last agreed on.
The side that changed wins. If both did, the player chooses, unless nothing would be lost.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from hashlib import sha256

from game.career.codec import game_to_json
from game.career.records import HoleRecord, Mode
from game.clubhouse.api import GameChange, Held
from game.clubhouse.notes import recall, remember
from game.clubhouse.wire import GAMES_PAGE, encode
from game.modes.copies import continues, with_help
from game.modes.game import Game
from game.storage.session import Session
from game.work import Work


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


class Handover:
    def __init__(self, session: Session, link: str) -> None:
        self.conflicts: dict[str, Conflict] = {}
        self.adopted = 0  # how many times a slot here has been changed
        self._session = session
        self._store = session.store
        self._link = link
        agreed, offered = recall(self._store, "games", link) or ({}, {})
        self._agreed: dict[str, str] = agreed
        self._offered: dict[str, str] = offered  # sent, but the answer may have been lost

    def start_again(self) -> None:
        self.conflicts, self._agreed, self._offered = {}, {}, {}
        self._save()

    def reconcile(self, held: Mapping[str, Held]) -> Work[list[GameChange]]:
        """Adopt what has changed in the account, and return what to change there."""
        self._demote_later_attempts()
        changes = []
        slots = {game.slot for game in self._store.games()}
        for slot in sorted(slots.union(held, self._agreed, self._offered, self.conflicts)):
            version, there = held.get(slot, (None, None))
            self._settle(slot, there)
            here = self._session.waiting_in(slot)
            ours_is_next = _mark(here) != _mark(there) == self._agreed.get(slot, "")
            if ours_is_next and slot not in self.conflicts:
                changes.append(GameChange(slot, version, here))
            yield
        return changes[:GAMES_PAGE]

    def offer(self, changes: Sequence[GameChange]) -> None:
        if changes:
            self._offered |= {change.slot: _mark(change.game) for change in changes}
            self._save()

    def drop_stale_conflicts(self) -> None:
        self.conflicts = {slot: each for slot, each in self.conflicts.items() if self._stands(each)}

    def resolve(self, conflict: Conflict, keep: Keep) -> bool:
        if self.conflicts.get(conflict.slot) != conflict or not self._stands(conflict):
            return False
        kept, dropped = conflict.here, conflict.there
        if keep is Keep.THERE:
            kept, dropped = dropped, kept
        picked_up = []
        if dropped and dropped.hole.touched:
            counts = conflict.counting not in (None, keep)
            picked_up.append(replace(dropped.record(self._session.now()), counted=counts))
        self._agree(conflict.slot, with_help(kept, dropped), conflict.there, picked_up)
        return True

    def _stands(self, conflict: Conflict) -> bool:
        return _mark(self._session.waiting_in(conflict.slot)) == _mark(conflict.here)

    def _settle(self, slot: str, there: Game | None) -> None:
        here = self._session.waiting_in(slot)
        ours, theirs, agreed = _mark(here), _mark(there), self._agreed.get(slot, "")
        if theirs in (ours, self._offered.get(slot)):
            if not ours or ours != agreed or slot in self._offered or slot in self.conflicts:
                self._agree(slot, here, there)
            return
        # With nothing agreed yet, the one game on offer may have been finished on the other side.
        only = None if slot in self._agreed or (here and there) else here or there
        suspect = only is not None and self._store.already_signed(only)
        if theirs == agreed and not suspect:
            self.conflicts.pop(slot, None)
            return
        if ours == agreed and not suspect:
            self._agree(slot, there, there)
            return
        theirs_recorded = there and self._store.is_recorded(there)
        if here and self._store.is_recorded(here):
            self._agree(slot, None if theirs_recorded else there, there)
        elif theirs_recorded:
            self._agree(slot, here, there)
        elif self._loses_nothing(here, there):
            self._agree(slot, with_help(there, here), there)
        elif self._loses_nothing(there, here):
            self._agree(slot, with_help(here, there), there)
        else:
            self.conflicts[slot] = Conflict(slot, here, there)

    def _loses_nothing(self, dropped: Game | None, kept: Game | None) -> bool:
        if kept is None:
            return False
        if dropped and dropped.id == kept.id:
            return continues(dropped, kept)
        if (dropped and dropped.touched) or self._store.already_signed(kept):
            return False
        return not dropped or kept.touched or kept.updated >= dropped.updated

    def _demote_later_attempts(self) -> None:
        """An attempt is only practice once an earlier one has arrived from another device."""
        for game in self._store.games():
            if not (game.counted and game.daily):
                continue
            attempts = self._store.daily_records(game.daily, game.daily)
            if not any(
                each.counted and each.dated and each.began < game.began for each in attempts
            ):
                continue
            practice = Mode.DAILY.value
            if game.touched and self._session.waiting_in(practice):
                continue  # it keeps its slot, and the merge rule demotes it when it is signed
            with self._store.transaction():
                self._store.save_game(game.slot, None)
                if game.touched:
                    self._store.save_game(practice, replace(game, counted=False))
            self.adopted += 1

    def _agree(
        self, slot: str, kept: Game | None, there: Game | None, records: Sequence[HoleRecord] = ()
    ) -> None:
        """Put `kept` in the slot, as the successor of the account's game."""
        self.conflicts.pop(slot, None)
        self._offered.pop(slot, None)
        self._agreed[slot] = _mark(there)
        if kept is there is None:
            del self._agreed[slot]
        with self._store.transaction():
            if records or kept != self._session.waiting_in(slot):
                self._store.save_game(slot, kept, records)
                self.adopted += 1
            self._save()

    def _save(self) -> None:
        remember(self._store, "games", [self._agreed, self._offered], self._link)


def _mark(game: Game | None) -> str:
    """Merely opening a game does not move it on."""
    if game is None:
        return ""
    return sha256(encode(game_to_json(game) | {"updated": None}).encode()).hexdigest()[:16]
