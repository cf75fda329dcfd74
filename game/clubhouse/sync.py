"""Keeping an account and this device's save equal.

Nothing is taken on trust from an earlier sync. Each one compares checksums of the records that
both sides hold now, moves those that differ, and ends only when the checksums agree.
"""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import chain

from msgspec import Raw

from game.career.merge import ConflictError
from game.clubhouse.api import Api, Held, Incoming
from game.clubhouse.errors import ClubhouseError
from game.clubhouse.game_sync import GameSync
from game.clubhouse.notes import recall, remember
from game.clubhouse.wire import (
    BUCKET_WIDTH,
    BUCKETS,
    CHECKSUM_MODULUS,
    GAMES_PAGE,
    MAX_RECORD,
    RECORDS_PAGE,
    RefusalCode,
)
from game.formats.kinds import Stored
from game.formats.settings import write_settings
from game.language import tr
from game.play.friends import Friends
from game.play.session import Session
from game.settings import DEVICE_SETTINGS, Stamped
from game.work import SLOW_BATCH, Work, batches

_SORTED_AT_ONCE = 2000
_MOST_ROUNDS = 40  # of comparing, while other devices keep changing the account


class Sync:
    def __init__(self, session: Session, link: str, arrived: Callable[[], None]) -> None:
        """`arrived` is called whenever a sync has changed the save."""
        self.games = GameSync(session, link, arrived)
        self._session = session
        self._store = session.store
        self._link = link
        self._arrived = arrived
        self._erased: set[int] = set(recall(self._store, "erased", link) or ())
        self._reported = False
        self._start_run()

    def shared_settings(self) -> dict[str, Stamped]:
        settings = self._store.stamped_settings()
        return {name: settings[name] for name in settings.keys() - DEVICE_SETTINGS}

    def note_erasing(self) -> Work[None]:
        """The records here are about to be erased, and must not be fetched again."""
        self._erased.update((yield from self._store.digests()))
        remember(self._store, "erased", list(self._erased), self._link)

    def run(self, api: Api) -> Work[int]:
        """Send and receive until both sides are equal. Returns the store's cursor at that time."""
        try:
            return (yield from self._converge(api))
        except ClubhouseError as error:
            if error.cause is not RefusalCode.RESTORED:
                raise
            self.games.start_again()
            self._start_run()
            return (yield from self._converge(api))

    def _start_run(self) -> None:
        # Random and never saved, so that two copies of one data folder cannot share a run.
        self._run, self._count = os.urandom(8).hex(), 0
        self._held: dict[str, Held] = {}
        self._stranded: set[int] = set()  # digests that one side has, and the other cannot take

    def _converge(self, api: Api) -> Work[int]:
        moved: set[int] = set()
        for _ in range(_MOST_ROUNDS):
            yield from Friends(self._store).delete_removed()
            cursor = self._store.last_cursor()
            buckets, checksums = yield from self._holdings()
            answer = yield from self._exchange(api, checksums=checksums)
            if answer.differing:
                yield from self._even_out(api, buckets, answer.differing, moved)
                continue
            if self._stranded - self._erased:
                self._report()
            offers = yield from self.games.reconcile(self._held)
            # A game must not reach the account ahead of the holes that it has signed.
            if cursor != self._store.last_cursor():
                continue
            if not offers or self._store.trouble:
                return cursor
            for page in batches(offers, GAMES_PAGE):
                answer = yield from self._exchange(api, games=self.games.offer(page))
            if (yield from self.games.were_taken(offers, self._held)) or answer.refused:
                return cursor
        raise ClubhouseError(RefusalCode.UNAVAILABLE)

    def _holdings(self) -> Work[tuple[list[set[int]], list[int]]]:
        """What the account should hold: the digests in each bucket, and each one's checksum."""
        buckets: list[set[int]] = [set() for _ in range(BUCKETS)]
        for page in batches(
            chain((yield from self._store.digests()), self._erased), _SORTED_AT_ONCE
        ):
            for digest in page:
                buckets[digest // BUCKET_WIDTH].add(digest)
            yield
        for digest in self._stranded:
            buckets[digest // BUCKET_WIDTH] ^= {digest}
        checksums = []
        for bucket in buckets:
            checksums.append(sum(digest % CHECKSUM_MODULUS for digest in bucket))
            if len(bucket) > _SORTED_AT_ONCE // BUCKETS:
                yield
        return buckets, checksums

    def _even_out(
        self, api: Api, buckets: list[set[int]], differing: dict[int, list[int]], moved: set[int]
    ) -> Work[None]:
        """Each record is tried once. If it still differs then, it is left out of the checksums."""
        wanted: list[int] = []
        given: list[int] = []
        for bucket, listed in differing.items():
            ours, theirs = buckets[bucket], {x for x in listed if x // BUCKET_WIDTH == bucket}
            self._stranded ^= (ours ^ theirs) & moved
            wanted += theirs - ours - moved
            given += ours - theirs - moved
            moved |= ours ^ theirs
            yield
        # Receiving comes first, so that a full account still gives what it has.
        for page in batches(wanted, RECORDS_PAGE):
            yield from self._merge((yield from self._exchange(api, fetch=page)).records)
        for page in batches(given, RECORDS_PAGE):
            found = yield from self._store.stored_with(set(page))
            small = (each for each in found if len(each.body.encode()) <= MAX_RECORD)
            if records := [{"kind": each.kind, "record": Raw(each.body)} for each in small]:
                yield from self._exchange(api, records=records)

    def _exchange(self, api: Api, **request: object) -> Work[Incoming]:
        self._count += 1  # never reused, even if the answer is lost
        receipt = {"run": self._run, "count": self._count}
        request |= {"receipt": receipt, "last_receipt": self.games.receipt}
        request["settings"] = write_settings(self.shared_settings())
        answer = yield from api.sync(request, self._held)
        self._held = answer.games
        self.games.keep_receipt(receipt)
        if answer.refused:
            self._report()
        if self._store.merge_settings(answer.settings):
            self._session.reload_settings()
            self._arrived()
        return answer

    def _merge(self, records: Sequence[Stored]) -> Work[None]:
        for page in batches(records, SLOW_BATCH):
            yield
            with self._store.transaction():
                for record in page:
                    with suppress(ConflictError):  # the next comparison finds and reports it
                        self._store.merge_stored([record])
        self._arrived()

    def _report(self) -> None:
        if not self._reported:
            self._reported = True
            self._store.notices.append(
                lambda: tr(
                    "Part of your record could not be copied between this device and your "
                    "account. It is kept where it was."
                )
            )
