"""Keeping an account and this device's save in step."""

import os
from typing import NamedTuple

from game.career.merge import ConflictError
from game.career.records import HoleRecord
from game.clubhouse.api import Api, GameChange, Held, Incoming, Outgoing
from game.clubhouse.errors import ClubhouseError
from game.clubhouse.handover import Handover
from game.clubhouse.notes import recall, remember
from game.clubhouse.wire import GAMES_PAGE, HOLES_PAGE, MAX_GAMES, Reason
from game.settings import DEVICE_SETTINGS, Stamped
from game.storage.session import Session
from game.storage.store import Page
from game.work import Work

_SLICE = 10  # holes merged between pauses
_MOST_OFFERS = MAX_GAMES // GAMES_PAGE
_CLASH = "A hole in your account has the same id as another one here, so it was not copied."


class _Progress(NamedTuple):
    syncs: int = 0  # the server's count for this token
    received: int = 0  # the server's cursor
    sent: int = 0  # the store's cursor


class Sync:
    def __init__(self, session: Session, link: str) -> None:
        self.games = Handover(session, link)
        self.merged = 0  # goes up when holes or settings arrive
        self.unsent = 0  # holes, as far as they have been counted
        self._session = session
        self._store = session.store
        self._link = link
        # New for each run, so a save put back from a backup is sent its own lost holes.
        self._sender = os.urandom(8).hex()
        self._progress = _Progress(*recall(self._store, "sync", link) or ())
        self._counted_to = self._progress.sent
        self._held: dict[str, Held] = {}
        self._caught_up = False  # every hole and game of the last answer's account is known

    def shared_settings(self) -> dict[str, Stamped]:
        settings = self._store.stamped_settings()
        return {name: settings[name] for name in settings.keys() - DEVICE_SETTINGS}

    def count_unsent(self) -> bool:
        """Count some more of the holes that wait. True while the count is not finished."""
        records, self._counted_to = self._store.records_after(self._counted_to, HOLES_PAGE)
        self.unsent += len(records)
        return len(records) == HOLES_PAGE

    def start_again(self) -> None:
        with self._store.transaction():
            self._advance(_Progress())
            self.games.start_again()
        self._counted_to = self.unsent = 0
        self._held, self._caught_up, self._sender = {}, False, os.urandom(8).hex()

    def run(self, api: Api) -> Work[str]:
        """Send and receive until nothing is left. Returns the account's name."""
        name, offers = "", 0
        try:
            while True:
                games = (yield from self.games.reconcile(self._held)) if self._caught_up else []
                holes = self._store.records_after(self._progress.sent, HOLES_PAGE)
                # A game must not reach the account ahead of the holes that it has signed.
                if len(holes.records) == HOLES_PAGE or self._store.trouble or offers > _MOST_OFFERS:
                    games = []
                if name and self._caught_up and not (holes.records or games):
                    self._counted_to, self.unsent = holes.cursor, 0  # some may have been erased
                    return name
                offers += bool(games)
                pull = len(holes.records) < HOLES_PAGE  # or what arrives would be sent back
                name = yield from self._exchange(api, holes, games, pull)
        except ClubhouseError as error:
            if error.reason in (Reason.FULL, Reason.INVALID):
                while not self._caught_up:  # nothing can be sent, but the rest can still arrive
                    yield from self._exchange(api, Page([], self._progress.sent), [], True)
            raise

    def _exchange(self, api: Api, holes: Page, games: list[GameChange], pull: bool) -> Work[str]:
        self._caught_up = False
        self.games.offer(games)
        syncs, received, _ = self._progress
        settings = self.shared_settings()
        answer = yield from api.sync(
            Outgoing(
                self._sender, syncs, received, pull, holes.records, settings, games, self._held
            )
        )
        self._advance(_Progress(answer.syncs, received, holes.cursor))
        self.unsent = max(self.unsent - len(holes.records), 0)
        if self._counted_to <= holes.cursor:
            self._counted_to, self.unsent = holes.cursor, 0
        yield from self._apply(answer)
        return answer.name

    def _apply(self, answer: Incoming) -> Work[None]:
        if self._store.merge_settings(answer.settings):
            self._session.reload_settings()
            self.merged += 1
        for start in range(0, len(answer.holes), _SLICE):
            yield
            self._merge(answer.holes[start : start + _SLICE])
        if answer.cursor != self._progress.received:
            self._advance(self._progress._replace(received=answer.cursor))
        self._held, self._caught_up = answer.games, not answer.more

    def _merge(self, records: list[HoleRecord]) -> None:
        store, sent = self._store, self._progress.sent
        nothing_waits = not store.records_after(sent, 1).records
        with store.transaction():
            for record in records:
                self._merge_one(record)
            if nothing_waits:  # so everything past the cursor has just come from the account
                self._counted_to = store.records_after(sent, HOLES_PAGE).cursor
                self._advance(self._progress._replace(sent=self._counted_to))
        self.merged += 1

    def _merge_one(self, record: HoleRecord) -> None:
        try:
            self._store.merge([record])
        except ConflictError:
            if _CLASH not in self._store.notices:
                self._store.notices.append(_CLASH)

    def _advance(self, progress: _Progress) -> None:
        self._progress = progress
        remember(self._store, "sync", progress, self._link)
