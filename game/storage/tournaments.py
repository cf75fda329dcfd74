"""Has the rivals play their holes, and stores a tournament once everyone has finished."""

import json
from collections.abc import Callable
from datetime import UTC, datetime
from typing import NamedTuple

from game.career.records import HoleRecord
from game.career.rounds import Scorecard, scorecards_of
from game.career.tournaments import Division, Ladder, RivalScores, Tournament, gather_ladder
from game.engine.position import Position
from game.engine.round import HOLES
from game.engine.rules import Rules
from game.formats.tournaments import TOURNAMENTS
from game.modes.game import Game, modes_counting_for
from game.modes.terms import Counts
from game.storage.store import Store
from game.work import Work, finish

_SCORES_NOTE = "rivals"  # so that a round resumes without the rivals playing it all again
_HOLES_KEPT = 3 * HOLES
_SETTLED_NOTE = "tournaments-settled"  # no record up to this cursor awaits a result
_TOURNAMENT_MODES = modes_counting_for(Counts.TOURNAMENT)
_PAGE = 100
_LAST_HOLE = f'"hole":{HOLES},'  # in a stored hole's text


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
        summary = json.dumps([*stamp, climb.current, climb.reached])
        if len(tournaments) > _PAGE and self._store.note(f"ladder/{rules}") != summary:
            self._store.set_note(f"ladder/{rules}", summary)
        return climb

    def next_division(self, rules: Rules, chosen: int | None = None) -> int:
        """Where a new round is played. A long record is not read again unless it has changed."""
        *stamp, current, reached = json.loads(self._store.note(f"ladder/{rules}") or "[0, 0]")
        if tuple(stamp) != self._store.stamp(TOURNAMENTS):
            climb = finish(self.ladder(rules))
            current, reached = climb.current, climb.reached
        return int(min(chosen or current, reached))

    def result(self, scorecard: Scorecard) -> Tournament | None:
        return (
            self._store.record(scorecard.holes[-1].id, TOURNAMENTS) if scorecard.complete else None
        )

    def known(self, contest: Contest, holes: int) -> tuple[RivalScores, ...] | None:
        """The rivals' scores on the first `holes` holes, if they have played them all."""
        played = [self._scores.get(contest.key(deal), {}) for deal in contest.deals[:holes]]
        if not all(played):
            return None
        names = played[0] if played else _names(contest)
        return tuple(RivalScores(name, tuple(hole[name] for hole in played)) for name in names)

    def play(self, contest: Contest, holes: int) -> Work[tuple[RivalScores, ...]]:
        """`known`, waiting for it. If this is cancelled, the next call carries on from there."""
        while (rivals := self.known(contest, holes)) is None:
            deal = next(each for each in contest.deals if contest.key(each) not in self._scores)
            key = contest.key(deal)
            if key not in self._playing:
                self._playing[key] = self._play_hole(contest, deal)
            next(self._playing[key], None)
            yield
        return rivals

    def finished_before(self, number: int) -> Work[bool]:
        """Whether a round of this number has a result, or was finished before tournaments."""
        if any(
            each.number == number for each in (yield from self._store.load_records(TOURNAMENTS))
        ):
            return True
        for index, hole in enumerate((yield from self._store.load_records())):
            place = hole.round if hole.mode in _TOURNAMENT_MODES else None
            if place and (place.number, place.hole, place.division) == (number, HOLES, None):
                return True
            if index % 5000 == 0:
                yield
        return False

    def settle(self) -> Work[Tournament | None]:
        """Store the result of every finished round that lacks one, and return the last of them."""
        store, settled = self._store, None
        cursor = start = min(int(store.note(_SETTLED_NOTE) or 0), store.last_cursor())
        while (page := store.stored_after(cursor, _PAGE)).records:
            for stored in page.records:
                due = _LAST_HOLE in stored.body and not store.stored(TOURNAMENTS.key, stored.id)
                if due and (scorecard := self._scorecard_ending_in(stored.record())):
                    settled = (yield from self.settle_round(scorecard)) or settled
            cursor = page.cursor
            yield
        if cursor - start > _PAGE:
            store.set_note(_SETTLED_NOTE, str(cursor))
        return settled

    def settle_round(self, scorecard: Scorecard) -> Work[Tournament | None]:
        """The result of a finished round, or None if it was not a tournament."""
        contest, last = Contest.of_scorecard(scorecard), scorecard.holes[-1]
        if contest is None or self.result(scorecard):
            return self.result(scorecard)
        rivals = yield from self.play(contest, HOLES)
        repeat = yield from self.finished_before(scorecard.number)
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
                repeat=repeat,
                stored=self._now(),
            )
            self._store.merge([result])
        return self.result(scorecard)

    def _scorecard_ending_in(self, last: object) -> Scorecard | None:
        if not (isinstance(last, HoleRecord) and last.round and last.round.division):
            return None
        holes = [last]
        while len(holes) < HOLES and (place := holes[-1].round) and place.previous:
            if (hole := self._store.record(place.previous)) is None:
                return None
            holes.append(hole)
        return next((each for each in scorecards_of(holes) if each.complete), None)

    def _play_hole(self, contest: Contest, deal: int) -> Work[None]:
        from game.caddie.rivals import line_up, play_hole

        start, scores = Position.start(deal, contest.rules), {}
        for rival in line_up(contest.division, contest.number):
            moves = yield from play_hole(rival, contest.division, start)
            scores[rival.name] = start.after(moves).score
        self._scores[contest.key(deal)] = scores
        del self._playing[contest.key(deal)]
        latest = dict(list(self._scores.items())[-_HOLES_KEPT:])
        self._store.set_note(_SCORES_NOTE, json.dumps(latest))


def _names(contest: Contest) -> list[str]:
    from game.caddie.rivals import line_up

    return [rival.name for rival in line_up(contest.division, contest.number)]
