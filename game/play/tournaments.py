"""Has the rivals play their holes, and stores a tournament once everyone has finished."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple

from game.career.records import HoleRecord
from game.career.rounds import Scorecard, scorecards_of
from game.career.tournaments import (
    TOURNAMENTS,
    Division,
    Ladder,
    RivalScores,
    Tournament,
    gather_ladder,
)
from game.engine.position import Position
from game.engine.round import HOLES
from game.engine.rules import Rules
from game.modes.game import Game
from game.storage.store import Store
from game.work import BATCH, Work, finish

_SCORES_NOTE = "rivals"  # so that a round resumes without the rivals playing it all again
_HOLES_KEPT = 3 * HOLES
_CHECKED_NOTE = "results-settled"  # every result agrees with the holes up to this cursor
# These search a record's stored text, which is far quicker than reading it.
_LAST_HOLE = f'"hole":{HOLES},'
_HELP = re.compile(r'"(hints|undos)":[1-9]|"(outlook|known|unaided)":true|"repeat":false')
_NUMBER = re.compile(r'"number":(\d{1,10})')


class Contest(NamedTuple):
    """All that decides who the rivals are and what they score."""

    number: int
    rules: Rules
    division: Division
    deals: tuple[int, ...]

    @classmethod
    def of_game(cls, game: Game) -> "Contest | None":
        if game.tournament_division is None:
            return None
        return cls(game.number, game.hole.rules, Division(game.tournament_division), game.deals)

    @classmethod
    def of_scorecard(cls, scorecard: Scorecard) -> "Contest | None":
        if scorecard.division is None:
            return None
        deals = tuple(hole.deal for hole in scorecard.holes)
        return cls(scorecard.number, scorecard.rules, Division(scorecard.division), deals)

    def key(self, deal: int) -> str:
        return f"{self.number} {self.rules} {self.division:d} {deal}"


class Tournaments:
    def __init__(
        self, store: Store, now: Callable[[], datetime] = lambda: datetime.now(UTC)
    ) -> None:
        self._store, self._now = store, now
        self._scores: dict[str, dict[str, int]] = json.loads(store.note(_SCORES_NOTE) or "{}")
        self._playing: dict[str, Work[None]] = {}

    def ladder(self, rules: Rules) -> Work[Ladder]:
        tournaments = yield from self._store.load_records(TOURNAMENTS)
        stamp = self._store.stamp(TOURNAMENTS)
        climb = yield from gather_ladder(tournaments, rules)
        summary = json.dumps([*stamp, climb.reached])
        if len(tournaments) > BATCH and self._store.note(f"reached/{rules}") != summary:
            self._store.set_note(f"reached/{rules}", summary)
        return replace(climb, current=self._chosen(rules, climb.reached))

    def next_division(self, rules: Rules) -> Division:
        """Where a new round is played."""
        return self._chosen(rules, self._reached(rules))

    def choose_division(self, rules: Rules, division: int) -> None:
        """It stands until the player chooses again, or reaches a new division."""
        reached = self._reached(rules)
        self._store.set_note(f"division/{rules}", json.dumps([min(division, reached), reached]))

    def _chosen(self, rules: Rules, reached: Division) -> Division:
        chosen, reached_then = json.loads(self._store.note(f"division/{rules}") or "[0, 0]")
        return Division(chosen) if reached_then == reached else reached

    def _reached(self, rules: Rules) -> Division:
        """A long record is not read again unless it has changed."""
        *stamp, reached = json.loads(self._store.note(f"reached/{rules}") or "[0]")
        if tuple(stamp) == self._store.stamp(TOURNAMENTS):
            return Division(reached)
        return finish(self.ladder(rules)).reached

    def result(self, scorecard: Scorecard) -> Tournament | None:
        return (
            self._store.record(scorecard.holes[-1].id, TOURNAMENTS) if scorecard.complete else None
        )

    def known(self, contest: Contest, holes: int) -> tuple[RivalScores, ...] | None:
        """The rivals' scores on the first `holes` holes, if they have played them all."""
        names = _names(contest)
        played = [self._scores.get(contest.key(deal), {}) for deal in contest.deals[:holes]]
        if not all(name in hole for hole in played for name in names):
            return None
        return tuple(RivalScores(name, tuple(hole[name] for hole in played)) for name in names)

    def play(self, contest: Contest, holes: int) -> Work[tuple[RivalScores, ...]]:
        """`known`, waiting for it. If this is cancelled, the next call carries on from there."""
        while (rivals := self.known(contest, holes)) is None:
            hole = next(hole for hole in range(holes) if self.known(contest, hole + 1) is None)
            deal = contest.deals[hole]
            key = contest.key(deal)
            if key not in self._playing:
                self._playing[key] = self._play_hole(contest, deal)
            while key in self._playing:
                next(self._playing[key], None)
                yield
        return rivals

    def store_results(self) -> Work[Tournament | None]:
        """Store the result of every finished round that lacks one, and return the last of them."""
        store, latest = self._store, None
        cursor = start = min(int(store.note(_CHECKED_NOTE) or 0), store.last_cursor())
        numbers: set[int] = set()  # of rounds whose holes may now contradict their result
        for page in store.stored_pages(cursor):
            for stored in page.records:
                due = _LAST_HOLE in stored.body and not store.stored(TOURNAMENTS.key, stored.id)
                if due and (scorecard := self._scorecard_ending_in(stored.record())):
                    latest = (yield from self.store_result(scorecard)) or latest
                if _HELP.search(stored.body):
                    numbers.update(map(int, _NUMBER.findall(stored.body)))
            cursor = page.cursor
            yield
        for number in numbers:
            yield from self._take_help_from_holes(number)
        if cursor - start > BATCH:
            store.set_note(_CHECKED_NOTE, str(cursor))
        return latest

    def store_result(self, scorecard: Scorecard) -> Work[Tournament | None]:
        """The result of a finished round, or None if it was not a tournament."""
        contest, last = Contest.of_scorecard(scorecard), scorecard.holes[-1]
        if contest is None or self.result(scorecard):
            return self.result(scorecard)
        rivals = yield from self.play(contest, HOLES)
        # Meanwhile another job may have stored the result, or the record may have been erased.
        if self.result(scorecard) is None and self._store.record(last.id):
            result = Tournament(
                id=last.id,
                number=scorecard.number,
                rules=scorecard.rules,
                division=contest.division,
                scores=tuple(hole.score for hole in scorecard.holes),
                rivals=rivals,
                finished=last.signed,
                unaided=scorecard.unaided,
                repeat=scorecard.known,
                stored=self._now(),
            )
            self._store.merge([result])
        return self.result(scorecard)

    def _take_help_from_holes(self, number: int) -> Work[None]:
        """A merge can bring a hole help, or make it known, after its round's result was stored."""
        store = self._store
        for result in store.records_of_deals(TOURNAMENTS, [number]):
            card = holes_up_to(result.id, store.record)
            unaided = result.unaided and all(hole.unaided for hole in card)
            repeat = result.repeat or any(hole.known for hole in card)
            if (unaided, repeat) != (result.unaided, result.repeat):
                store.merge([replace(result, unaided=unaided, repeat=repeat)])
            yield
        yield

    def _scorecard_ending_in(self, last: object) -> Scorecard | None:
        if not (isinstance(last, HoleRecord) and last.round and last.round.division):
            return None
        holes = holes_up_to(last.id, self._store.record)
        return next((each for each in scorecards_of(holes) if each.complete), None)

    def _play_hole(self, contest: Contest, deal: int) -> Work[None]:
        from game.ai.rivals import line_up, play_hole

        start = Position.start(deal, contest.rules)
        scores = dict(self._scores.get(contest.key(deal), {}))  # by an earlier release's line-up
        for rival in line_up(contest.division, contest.number):
            if rival.name not in scores:
                moves = yield from play_hole(rival, contest.division, start)
                scores[rival.name] = start.after(moves).score
        self._scores[contest.key(deal)] = scores
        del self._playing[contest.key(deal)]
        latest = dict(list(self._scores.items())[-_HOLES_KEPT:])
        self._store.set_note(_SCORES_NOTE, json.dumps(latest))


def holes_up_to(last: str, hole_with: Callable[[str], HoleRecord | None]) -> list[HoleRecord]:
    """A round's holes from the last backwards, for as long as they are found."""
    holes: list[HoleRecord] = []
    id: str | None = last
    while id and len(holes) < HOLES and (hole := hole_with(id)):
        holes.append(hole)
        id = hole.previous
    return holes


def _names(contest: Contest) -> list[str]:
    from game.ai.rivals import line_up

    return [rival.name for rival in line_up(contest.division, contest.number)]
