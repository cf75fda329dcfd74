"""A match against a course's host, hole by hole, for a medal.

The seed decides the cards and the host's play, so two devices agree on them. Both are stored once
they are known, so a course can be retuned under a waiting match.
"""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Annotated, Self

from msgspec import Meta

from game.ai.hosts import host_line
from game.career import voices
from game.career.courses import CourseDesign
from game.career.matches import (
    MATCHES,
    MULLIGANS,
    Board,
    MatchHole,
    MatchRecord,
    Medal,
    MedalName,
    Mulligans,
    Standing,
    check_holes,
    read_board,
    reviewable,
)
from game.career.records import UNDATED, HoleRecord
from game.career.stakes import standing_words
from game.career.tour import course_of
from game.codec.fields import DealNumber, Line, Name
from game.codec.record import Record
from game.codec.replay import replay
from game.codec.shapes import inside, invalid, mismatch
from game.engine.cards import DRAW
from game.engine.hole import Hole
from game.engine.marks import HAZARD_RULES
from game.engine.round import HOLES
from game.language import N_, tr
from game.modes.game import Game, Help, Request
from game.modes.saved import Save, SavedGame
from game.modes.whole import WholeGame
from game.words import hole_words
from game.work import Work, finish


@dataclass(frozen=True)
class DealtHole(Record):
    board: Board
    host_moves: Line | None = None  # until the host has played


@dataclass(frozen=True, order=True)
class Remark(Record):
    """What the host remarked on at the end of a hole, before that end was undone."""

    hole: Annotated[int, Meta(ge=1, le=HOLES)]
    cue: Name


@dataclass(kw_only=True)
class SavedMatch(SavedGame):
    course: Name
    medal: MedalName
    seed: DealNumber
    board: Board
    host_moves: Line | None = None
    holes: Annotated[tuple[MatchHole, ...], Meta(max_length=HOLES - 1)] = ()
    next: DealtHole | None = None
    mulligans: Mulligans = 0
    remarks: Annotated[tuple[Remark, ...], Meta(max_length=HOLES * len(voices.Cue))] | None = None


@dataclass(frozen=True, kw_only=True)
class Match(WholeGame):
    """Its `number` is the seed, and its hole's `hints` are those of the whole match."""

    mode = "match"
    label = N_("Match")
    onward = N_("Tour")
    holes = HOLES
    has_course = True
    help = Help.UNDO | Help.HINT
    form = SavedMatch
    kind = MATCHES

    medal: Medal
    dealt: tuple[DealtHole, ...]  # the hole on the table, and the next once it has been dealt
    earlier: tuple[MatchHole, ...] = ()
    mulligans: int = 0  # spent
    remarks: frozenset[Remark] = frozenset()

    @property
    def venue(self) -> CourseDesign:
        course = course_of(self.course)
        assert course
        return course

    @property
    def host(self) -> str:
        return self.venue.host.name

    @property
    def host_score(self) -> int | None:
        """On the hole on the table. None while the host is playing it."""
        line = self.dealt[0].host_moves
        return None if line is None else self.hole.start.after(line).score

    @property
    def finished_hole(self) -> MatchHole | None:
        """The hole on the table, once both have played it out."""
        ready = self.hole.position.is_over and self.host_score is not None
        return self._as_it_stands() if ready else None

    @property
    def standing(self) -> Standing:
        last = self.finished_hole
        return Standing.of((*self.earlier, last) if last else self.earlier)

    @property
    def unaided(self) -> bool:
        return not (self.mulligans or self.hole.hints)

    # Dealing

    @classmethod
    def deal(cls, request: Request, number: int, now: datetime) -> Work[Self]:
        course, medal = course_of(request.course), request.medal or Medal.BRONZE
        assert course
        dealt = (DealtHole((yield from _deal(course, number, 1))),)
        game = cls.new(now, number, (0,), HAZARD_RULES, course=course.id, medal=medal, dealt=dealt)
        return replace(game, deals=(), hole=Hole.on(read_board(dealt[0].board)))

    @classmethod
    def is_slow_to_deal(cls, request: Request) -> bool:
        return True

    def answers(self, request: Request) -> bool:
        return request.course == self.course and request.medal in (None, self.medal)

    @property
    def can_sign(self) -> bool:
        """Whether signing the hole needs no more from `worked_ahead`."""
        return self.host_score is not None and (len(self.dealt) > 1 or self._ends_here)

    def worked_ahead(self) -> Work[Self | None]:
        """With the next thing that it will need: the host's line, a deal, then that one's line."""
        for index, each in enumerate(self.dealt):
            if each.host_moves is None:
                line = yield from host_line(self.venue.host, self.medal, read_board(each.board))
                played = DealtHole(each.board, line)
                return replace(self, dealt=(*self.dealt[:index], played, *self.dealt[index + 1 :]))
        if len(self.dealt) > 1 or self.hole_number == HOLES:
            return None
        board = yield from _deal(self.venue, self.number, self.hole_number + 1)
        return replace(self, dealt=(*self.dealt, DealtHole(board)))

    # Help

    @property
    def undo_is_mulligan(self) -> bool:
        return self.hole.moves[-1:] == (DRAW,)

    @property
    def can_undo(self) -> bool:
        return super().can_undo and not (self.undo_is_mulligan and self.mulligans == MULLIGANS)

    def undone(self) -> Self:
        remarks = self.remarks
        if (last := self.finished_hole) and (
            cue := voices.occasion(self.host, (*self.earlier, last), self._undone_cues)
        ):
            remarks |= {Remark(self.hole_number, cue.value)}
        mulligans = self.mulligans + self.undo_is_mulligan
        return replace(super().undone(), mulligans=mulligans, remarks=remarks)

    def with_help_of(self, other: Game) -> Self:
        """Help belongs to the whole match, whichever hole each copy has reached.

        Going back from a copy that has seen more of the decks is a mulligan too.
        """
        if not (isinstance(other, Match) and other.id == self.id):
            return self
        game, dealt = super().with_help_of(other), self.dealt
        if (other.hole_number, other.dealt[0].board) == (self.hole_number, dealt[0].board):
            dealt = max(dealt, other.dealt, key=lambda x: (len(x), x[-1].host_moves is not None))
        return replace(
            game,
            hole=replace(game.hole, hints=max(self.hole.hints, other.hole.hints)),
            mulligans=max(self.mulligans, other.mulligans, int(other._seen > self._seen)),
            dealt=dealt,
            remarks=self.remarks | other.remarks,
        )

    def helped_endings(self, save: Save) -> list[MatchRecord]:
        helped = {"mulligans": self.mulligans, "hints": self.hole.hints}
        return [replace(ending, **helped) for ending in self.endings(save)]

    @property
    def _seen(self) -> tuple[int, int]:
        return self.hole_number, self.hole.moves.count(DRAW)

    # In words

    def title(self) -> str:
        return tr("Match, hole {hole}", hole=self.hole_number)

    def heading(self) -> tuple[str, str]:
        return tr("Hole {hole}", hole=self.hole_number), hole_words(self.hole)

    def caption(self) -> str:
        return self.venue.name

    def identity(self) -> str:
        return standing_words(Standing.of(self.earlier))

    def reaction(self, holes: tuple[MatchHole, ...]) -> str:
        """The host's, to the last of `holes`."""
        return voices.reaction(self.host, holes, self.id, self._undone_cues)

    @property
    def _undone_cues(self) -> list[tuple[int, str]]:
        return [(remark.hole, remark.cue) for remark in self.remarks]

    def warning(self) -> tuple[str, str]:
        text = tr("If you give it up, {name} wins it.", name=self.host)
        return tr("A match is waiting"), f"{self.venue.name}: {self.identity()}. {text}"

    # Signing

    def record(self, now: datetime) -> HoleRecord:
        record = reviewable(self.id, self.venue.id, self.hole_number, self._as_it_stands())
        return replace(record, signed=now)

    def ready_to_sign(self) -> Self:
        """The window works ahead, so that this has nothing left to do."""
        game = self
        while not game.can_sign:
            game = finish(game.worked_ahead()) or game
        return game

    def following(self, signed: HoleRecord) -> Self | None:
        if self._ends_here:
            return None
        return replace(
            self,
            signed_holes=(*self.signed_holes, replace(signed, signed=UNDATED)),
            earlier=(*self.earlier, self._as_it_stands()),
            dealt=self.dealt[1:],
            hole=replace(Hole.on(read_board(self.dealt[1].board)), hints=self.hole.hints),
            updated=signed.signed,
        )

    def records(self, signed: HoleRecord, ends: bool) -> list[MatchRecord]:
        return [self._ended(signed.signed, given_up=False)] if ends else []

    def result(self, now: datetime) -> MatchRecord:
        """Lost, unless it has been played to its end and only waits to be signed."""
        return self._ended(now, given_up=not self.standing.is_over)

    @property
    def _ends_here(self) -> bool:
        return Standing.of((*self.earlier, self._as_it_stands())).is_over

    def _as_it_stands(self) -> MatchHole:
        hole, dealt = self.hole, self.dealt[0]
        line = dealt.host_moves or ()
        scores = hole.position.score, hole.start.after(line).score
        return MatchHole(*scores, dealt.board, hole.moves, line, hole.undos)

    def _ended(self, now: datetime, given_up: bool) -> MatchRecord:
        holes = (*self.earlier, self._as_it_stands())
        return MatchRecord(
            id=self.id,
            course=self.venue.id,
            medal=self.medal,
            won=not given_up and Standing.of(holes).won,
            holes=holes,
            mulligans=self.mulligans,
            hints=self.hole.hints,
            given_up=given_up,
            began=self.began,
            signed=now,
        )

    # Storing

    def to_saved(self) -> SavedGame:
        current, *ahead = self.dealt
        return self.saved_with(
            course=self.course,
            medal=self.medal,
            seed=self.number,
            board=current.board,
            host_moves=current.host_moves,
            holes=self.earlier,
            next=ahead[0] if ahead else None,
            mulligans=self.mulligans,
            remarks=tuple(sorted(self.remarks)) or None,
        )

    @classmethod
    def from_saved(cls, saved: SavedMatch) -> Self:
        if saved.rules is not HAZARD_RULES:
            raise mismatch("rules", "mode")
        if not course_of(saved.course):
            raise invalid("course")
        line = saved.moves, saved.undone, saved.undos, saved.hints
        return cls(
            id=saved.id,
            number=saved.seed,
            deals=(),
            hole=Hole(0, saved.rules, *line, board=read_board(saved.board)),
            began=saved.began,
            updated=saved.updated,
            signed_holes=tuple(
                reviewable(saved.id, saved.course, number, hole)
                for number, hole in enumerate(saved.holes, 1)
            ),
            course=saved.course,
            medal=saved.medal,
            dealt=(DealtHole(saved.board, saved.host_moves), *filter(None, [saved.next])),
            earlier=saved.holes,
            mulligans=saved.mulligans,
            remarks=frozenset(saved.remarks or ()),
        )

    def check(self) -> None:
        super().check()
        for each in self.dealt:
            start = Hole.on(read_board(each.board)).start
            with inside("“host_moves”"):
                unfinished = (
                    each.host_moves is not None and not replay(start, each.host_moves).is_over
                )
            if unfinished:
                raise mismatch("host_moves", "board")
        check_holes((*self.earlier, self._as_it_stands()), unfinished=True)


def _deal(course: CourseDesign, seed: int, number: int) -> Work[str]:
    from game.ai.dealer import deal_hole  # the solver is slow to load

    return str((yield from deal_hole(course.hole(number), f"{seed} {number}")))
