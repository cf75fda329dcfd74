"""Friends' stored results, and the player's own on the same cards. They count for nothing else."""

from collections.abc import Collection, Iterable
from datetime import date, datetime
from typing import NamedTuple

from game.career.arcade import ARCADE_GAMES
from game.career.calendar import add_days
from game.career.friends import (
    REMOVED_FRIENDS,
    Cards,
    FriendResult,
    RemovedFriend,
    Tally,
    number_of_day,
    those_that_count,
)
from game.career.played import Played, PlayedArcade, PlayedHoles
from game.career.records import playing_order
from game.career.tournaments import Tournament
from game.engine.round import HOLES
from game.formats.friends import FRIEND_RESULTS
from game.formats.kinds import SIGNED_HOLES
from game.modes.registry import MODES
from game.play.tournaments import holes_up_to
from game.storage.store import Store
from game.work import SLOW_BATCH, Work, batches, finish


class Friend(NamedTuple):
    latest: FriendResult  # which has their name and face as they are now
    tally: Tally
    to_play: FriendResult | None  # the latest challenge that the player has yet to finish


class Friends:
    def __init__(self, store: Store) -> None:
        self._store = store

    def on(self, cards: Cards) -> list[FriendResult]:
        """Each friend's result on those cards, the best first."""
        return [each for each in self._numbered([cards.number]) if each.cards == cards]

    def on_days(self, first: date, days: int) -> dict[date, list[FriendResult]]:
        """The Daily Deals that friends have played, each with the best first."""
        numbers = [number_of_day(add_days(first, day)) for day in range(days)]
        found: dict[date, list[FriendResult]] = {}
        for each in self._numbered(numbers):
            if MODES[each.mode].has_date:
                found.setdefault(each.cards.day, []).append(each)
        return found

    def in_tournament(self, result: Tournament) -> list[FriendResult]:
        last = self._numbered([result.number]) and self._store.record(result.id)
        return self.on(PlayedHoles((last,)).cards) if last else []

    def own(self, result: FriendResult) -> Played | None:
        """The player's game that stands against `result`, once it is finished."""
        return None if self.is_at_stake(result.cards) else next(iter(self.attempts(result)), None)

    def attempts(self, result: FriendResult) -> list[Played]:
        """The player's finished games on its cards. The one that counts comes first."""
        cards = result.cards
        if MODES[cards.mode].has_date:
            holes = self._store.daily_records(cards.day, cards.day)
            holes.sort(key=lambda hole: (not hole.counted, hole.score))
            return [PlayedHoles((hole,)) for hole in holes]
        if cards.tees:
            games = self._store.records_of_deals(ARCADE_GAMES, [cards.number])
            games.sort(key=lambda game: (bool(game.known), game.signed, game.id))
            return [PlayedArcade(game) for game in games if game.tees == cards.tees]
        ends = self._store.records_of_deals(SIGNED_HOLES, (result.deals or ())[-1:])
        rounds = (
            PlayedHoles(tuple(reversed(holes_up_to(last.id, self._store.record))))
            for last in sorted(ends, key=playing_order)
        )
        return [each for each in rounds if len(each.holes) == HOLES and each.cards == cards]

    def is_at_stake(self, cards: Cards) -> bool:
        """While a day's counted attempt waits, no friend's line of it may be seen."""
        return any(game.counted and game.cards == cards for game in self._store.games())

    def everyone(self) -> Work[list[Friend]]:
        """The friend last heard from comes first."""
        friends: dict[str, Friend] = {}
        results = yield from self.load()
        owns: dict[Cards, Played | None] = {}
        counting = yield from those_that_count(results)
        for batch in batches(results, SLOW_BATCH):
            for each in batch:
                if each.cards not in owns:
                    owns[each.cards] = self.own(each)
                own = owns[each.cards]
                _, tally, to_play = friends.pop(each.friend, Friend(each, Tally(), None))
                daily = MODES[each.mode].has_date and each is counting[each.friend, each.cards]
                if own and daily and not (own.practice or each.practice):
                    tally = tally.after(own.total, each.total)
                friends[each.friend] = Friend(each, tally, to_play if own else each)
            yield
        return list(reversed(friends.values()))

    def remove(self, friend: Friend, now: datetime) -> Work[None]:
        """They are off every screen at once. The work that is returned deletes their results."""
        # Another device's clock may be ahead of this one.
        removed = max(now, friend.latest.received)
        self._store.merge([RemovedFriend(RemovedFriend.id_of(friend.latest.friend), removed)])
        return self.delete_removed()

    def delete_removed(self) -> Work[None]:
        """Also after an import or a sync, which may bring a removal, or more results for one."""
        if removals := self._removals():
            for batch in batches((yield from self._store.load_records(FRIEND_RESULTS)), SLOW_BATCH):
                gone = ((each, _went(each, removals)) for each in batch if not each.is_deleted)
                self._store.merge(each.deleted(when) for each, when in gone if when)
                yield

    def removal(self, result: FriendResult) -> datetime | None:
        """When that friend was last removed."""
        return self._removals().get(RemovedFriend.id_of(result.friend))

    def shown(self, results: Iterable[FriendResult]) -> list[FriendResult]:
        """Without those that went when their friend was removed."""
        removals = self._removals()
        return [each for each in results if not (each.is_deleted or _went(each, removals))]

    def load(self) -> Work[list[FriendResult]]:
        """Every result that is shown, oldest first, whether or not it counts."""
        results = []
        for batch in batches((yield from self._store.load_records(FRIEND_RESULTS))):
            results += self.shown(batch)
            yield
        return results

    def _numbered(self, numbers: Collection[int]) -> list[FriendResult]:
        found = self._store.records_of_deals(FRIEND_RESULTS, numbers)
        counting = finish(those_that_count(self.shown(found))).values() if found else []
        return sorted(counting, key=lambda each: (each.cards.rank_of(each.total), each.friend))

    def _removals(self) -> dict[str, datetime]:
        return {each.id: each.removed for each in self._store.records(REMOVED_FRIENDS)}


def _went(result: FriendResult, removals: dict[str, datetime]) -> datetime | None:
    """When it was removed with its friend, if it was."""
    removed = removals.get(RemovedFriend.id_of(result.friend)) if removals else None
    return removed if removed and result.received <= removed else None
