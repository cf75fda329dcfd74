"""What a player has finished and won, as the screens ask for it. Nothing here writes."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from game.career.arcade import (
    ARCADE_GAMES,
    ARCADE_RESULTS,
    ArcadeRecord,
    ArcadeResult,
    HighScore,
    high_scores,
)
from game.career.calendar import countdown, until_next_deal
from game.career.collection import Collection, gather_collection
from game.career.matches import MATCH_RESULTS, MATCHES, MatchRecord, MatchResult
from game.career.records import HoleRecord, playing_order
from game.career.rounds import gather_scorecards
from game.career.streaks import streak_on
from game.career.tour import CourseProgress, tour_progress
from game.career.tournaments import TOURNAMENTS, Division, Ladder, Tournament, divisions_won
from game.files import StorageError
from game.language import tr
from game.play.players import Players
from game.play.session import Session
from game.settings import PRIZE_BACKS, Back
from game.storage.store import Store
from game.work import Work


class Trophies(NamedTuple):
    ladder: Ladder  # under the rules in use
    divisions_won: set[Division]  # under any
    tour: list[CourseProgress]


class History:
    def __init__(self, session: Session, players: Players) -> None:
        self._session, self._players = session, players
        self._store = store = session.store
        # The store's own answers, where they need nothing added.
        self.holes = store.load_records
        self.tour_holes = store.load_tour_records
        self.hole = store.record
        self.has_records = store.has_records
        self.daily_records = store.daily_records
        self.daily_attempted = store.daily_attempted
        self.already_signed = store.already_signed

    def tournaments(self) -> Work[list[Tournament]]:
        return self._store.load_records(TOURNAMENTS)

    def arcade_games(self) -> Work[list[ArcadeResult]]:
        """Oldest first, without their cards."""
        return self._store.load_records(ARCADE_RESULTS)

    def has_played_arcade(self) -> bool:
        return bool(self._store.stamp(ARCADE_GAMES)[0])

    def matches(self) -> Work[list[MatchResult]]:
        """Oldest first, without their cards."""
        return self._store.load_records(MATCH_RESULTS)

    def match(self, id: str) -> MatchRecord | None:
        return self._store.record(id, MATCHES)

    def recent_holes(self, count: int) -> Work[list[HoleRecord]]:
        """Oldest first, with those of matches, of which each has its match's time."""
        holes = (yield from self.holes())[-count:]
        for game in self._session.waiting():
            if game.hole.board:
                holes += [replace(hole, signed=game.updated) for hole in game.signed_holes]
        found = 0
        for result in reversed((yield from self.matches())):
            if found < count and (match := self.match(result.id)):
                holes += [replace(hole, signed=match.signed) for hole in match.reviewable()]
                found += len(match.played)
                yield
        return sorted(holes, key=playing_order)[-count:]

    def streak_on(self, day: date) -> int:
        return streak_on(day, self._store.counted_days())

    def next_deal_note(self) -> str:
        if not self.daily_attempted(self._session.today()):
            return tr("Today’s deal is ready")
        return tr("Next deal in {time}", time=countdown(until_next_deal(self._session.clock())))

    def trophies(self) -> Work[Trophies]:
        ladder = yield from self._session.tournaments.ladder(self._session.settings.rules)
        won = divisions_won((yield from self.tournaments()))
        return Trophies(ladder, won, (yield from self.tour()))

    def tour(self) -> Work[list[CourseProgress]]:
        scorecards = yield from gather_scorecards((yield from self.tour_holes()))
        return tour_progress((yield from self.matches()), scorecards)

    def locked_backs(self) -> set[Back]:
        """Each is won with a cup. An erased record leaves the one in use."""
        won = {PRIZE_BACKS[cup - 1] for cup in divisions_won(self._store.records(TOURNAMENTS))}
        return set(PRIZE_BACKS) - won - {self._session.settings.back}

    def arcade_game(self, id: str) -> ArcadeRecord | None:
        return self._store.record(id, ARCADE_GAMES)

    def collection(self, without: str = "") -> Work[Collection]:
        """`without` is the id of a game to leave out."""
        games = [each for each in (yield from self.arcade_games()) if each.id != without]
        return (yield from gather_collection(games, self.arcade_game))

    def high_scores(self) -> Work[dict[int, list[HighScore]]]:
        """Of everyone on this computer, by tees."""
        me, games = self._players.at(self._store.folder), {}
        for player in self._players.all():
            if player.number != me.number:
                # Whatever is wrong with someone's save, they are told when they next play.
                with suppress(StorageError), Store.reading(player.folder) as store:
                    games[player.name] = yield from store.load_records(ARCADE_RESULTS)
                yield
        games[me.name] = yield from self.arcade_games()
        return high_scores(games)
