"""A hole's moves as the pro judges them, and apart from that, what the deck did to them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate, takewhile, zip_longest
from typing import NamedTuple, TypeVar, cast

from game.ai.pro import MISTAKE, Rating, advise, best_run
from game.ai.reasons import Reason, Run, Why, reason
from game.ai.solver import best_score
from game.ai.view import View
from game.engine.cards import DRAW, Move
from game.engine.hint import run_opener
from game.engine.position import Position
from game.work import Work

SOUND = 0.2  # strokes; a move that loses less is as good as the pro's, as far as it can tell
BAD_LUCK = 2  # strokes that the deck's order must take from a sound move to be worth a word

_ORDERS_TO_FINISH_A_RUN = 32
_REMEMBERED = 512  # positions; a round has about 250 with a choice

K = TypeVar("K")
V = TypeVar("V")


class NoteKind(StrEnum):
    MISTAKE = "mistake"
    FIND = "find"  # a sound move, where the longest run was a mistake


@dataclass(frozen=True)
class Note:
    index: int  # into the hole's moves, from 0
    kind: NoteKind
    losses: tuple[tuple[Move, float], ...]  # of every legal move
    better: Run  # the pro's, or for a find the player's
    worse: Run  # the player's, or for a find the longest
    reason: Reason


@dataclass(frozen=True)
class Review:
    losses: tuple[float, ...]  # for each move; these never depend on the deck's order
    notes: tuple[Note, ...]
    outlooks: tuple[int, ...]  # the best score still possible, before each move and at the end

    @property
    def given_away(self) -> float:
        return sum(self.losses)

    @property
    def mistakes(self) -> list[Note]:
        """The worst first."""
        notes = [note for note in self.notes if note.kind is NoteKind.MISTAKE]
        return sorted(notes, key=lambda note: -self.losses[note.index])

    def note_at(self, index: int) -> Note | None:
        return next((note for note in self.notes if note.index == index), None)

    def bad_luck(self) -> dict[int, int]:
        """The sound moves that the deck's order made costly, with that cost."""
        costs = {i: self.outlooks[i + 1] - self.outlooks[i] for i in range(len(self.losses))}
        return {i: cost for i, cost in costs.items() if cost >= BAD_LUCK and self.losses[i] < SOUND}


class Advice(NamedTuple):
    """What the pro would do now."""

    run: Run
    choices: int
    reason: Reason | None = None  # if another move is really worse
    worse: Run = ()  # that move's run


class Reviewer:
    """Remembers what it has judged, so a review begun during a hole is ready when it ends."""

    def __init__(self) -> None:
        self._ratings: dict[View, tuple[Rating, ...]] = {}
        self._runs: dict[View, Run] = {}
        self._reviews: dict[tuple[Position, tuple[Move, ...]], Review] = {}

    def advice(self, view: View) -> Work[Advice]:
        """The hole must not be over."""
        ratings = yield from self.ratings(view)
        run = yield from self._whole_run(view, ratings[0])
        worse = [rating for rating in ratings if rating.loss >= SOUND]
        if not worse:
            return Advice(run, len(ratings))
        opener = yield from run_opener(view.imagined())
        tempting = next((rating for rating in worse if rating.move == opener), worse[0])
        other = yield from self._whole_run(view, tempting)
        return Advice(run, len(ratings), (yield from reason(view, run, other)), other)

    def ratings(self, view: View) -> Work[tuple[Rating, ...]]:
        return (yield from _remembered(self._ratings, view, advise(view)))

    def prepare(self, start: Position, moves: Sequence[Move]) -> Work[None]:
        """Do the slow part of a review for the moves so far, and weigh the next one."""
        for position, move in zip_longest(replay(start, moves), moves):
            view = View.of(position)
            ratings = yield from self.ratings(view)
            if move and _loss(ratings, move) >= MISTAKE:
                yield from self._whole_run(view, ratings[0])
            yield
        if position.is_over:
            yield from self.review(start, moves)

    def review(self, start: Position, moves: Sequence[Move]) -> Work[Review]:
        hole = (start, tuple(moves))
        return (yield from _remembered(self._reviews, hole, self._review(*hole)))

    def _review(self, start: Position, moves: Sequence[Move]) -> Work[Review]:
        positions = replay(start, moves)
        views = [View.of(position) for position in positions[:-1]]
        losses, notes = [], []
        for view, move in zip(views, moves, strict=True):
            losses.append(_loss((yield from self.ratings(view)), move))
            yield
        for index, view in enumerate(views):
            played = cast(Run, tuple(takewhile(lambda each: each is not DRAW, moves[index:])))
            run_losses = losses[index : index + len(played) + 1]
            if note := (yield from self._note(index, view, played, run_losses)):
                notes.append(note)
            yield
        return Review(tuple(losses), tuple(notes), (yield from _outlooks(positions)))

    def _note(
        self, index: int, view: View, played: Run, run_losses: Sequence[float]
    ) -> Work[Note | None]:
        """`run_losses` are of the cards `played` from here on, and of the draw after them."""
        ratings, loss = (yield from self.ratings(view)), run_losses[0]
        # A find shows the player's whole run as the better one, so none of it may be a mistake.
        is_sound = loss < SOUND and max(run_losses) < MISTAKE
        if loss >= MISTAKE:
            kind, worse = NoteKind.MISTAKE, played
            better = yield from self._whole_run(view, ratings[0])
        elif is_sound and (trap := (yield from _tempting_mistake(view, ratings))):
            kind, better, worse = NoteKind.FIND, played, trap
        else:
            return None
        losses = tuple((rating.move, rating.loss) for rating in ratings)
        return Note(index, kind, losses, better, worse, (yield from reason(view, better, worse)))

    def _whole_run(self, view: View, rating: Rating) -> Work[Run]:
        if not rating.is_open:
            return rating.run
        after = View.of(view.imagined().after(rating.run))
        rest = yield from _remembered(self._runs, after, best_run(after, _ORDERS_TO_FINISH_A_RUN))
        return rating.run + rest


def replay(start: Position, moves: Iterable[Move]) -> list[Position]:
    """The position before each move, and the last."""
    return list(accumulate(moves, Position.play, initial=start))


def costliest_habit(reviews: Iterable[Review]) -> Why | None:
    """The reason behind the mistakes that lost most."""
    lost: defaultdict[Why, float] = defaultdict(float)
    for review in reviews:
        for note in review.mistakes:
            lost[note.reason.why] += review.losses[note.index]
    return max(lost, key=lost.__getitem__, default=None)


def _loss(ratings: Sequence[Rating], move: Move) -> float:
    return next(rating.loss for rating in ratings if rating.move == move)


def _tempting_mistake(view: View, ratings: Sequence[Rating]) -> Work[Run]:
    """The longest run, if starting it is a mistake."""
    position = view.imagined()
    if not any(rating.run and rating.loss >= MISTAKE for rating in ratings):
        return ()
    run: Run = ()
    while card := (yield from run_opener(position)):
        if not run and _loss(ratings, card) < MISTAKE:
            break
        run, position = (*run, card), position.play(card)
    return run


def _outlooks(positions: Sequence[Position]) -> Work[tuple[int, ...]]:
    """The best score never improves, so it is the same between two positions that agree on it."""
    best: dict[int, int] = {}
    spans = [(0, len(positions) - 1)]
    while spans:
        first, last = spans.pop()
        for index in (first, last):
            if index not in best:
                best[index] = yield from best_score(positions[index])
        if last - first > 1 and best[first] != best[last]:
            middle = (first + last) // 2
            spans += [(first, middle), (middle, last)]
    return tuple(accumulate((best.get(i, best[0]) for i in range(len(positions))), max))


def _remembered(known: dict[K, V], key: K, work: Work[V]) -> Work[V]:
    if key not in known:
        value = yield from work
        if len(known) >= _REMEMBERED:
            del known[next(iter(known))]
        known[key] = value
    return known[key]
