"""Match play: its rules, and a finished match as it is recorded."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import lru_cache
from typing import Annotated, Any, NamedTuple, Self

from msgspec import Meta

from game.career.merge import ConflictError
from game.career.records import UNDATED, BoardRecord, RoundPlace, fill_in_times, id_of_play, is_real
from game.codec.fields import Count, FieldType, Line, Mark, Name, Time
from game.codec.record import Finished, Kind, Record
from game.codec.replay import check_score, replay
from game.codec.shapes import FormatError, inside, invalid, mismatch
from game.engine.boards import BoardError, parse_board
from game.engine.cards import Move
from game.engine.deals import Deal
from game.engine.hole import Hole
from game.engine.marks import HAZARD_RULES
from game.engine.position import Position
from game.engine.round import HOLES
from game.language import tr, trn

MULLIGANS = 3


class Medal(IntEnum):
    """A better medal is greater, and every medal is true. Each is also a strength of the host."""

    BRONZE = 1
    SILVER = 2
    GOLD = 3


def _read_medal(text: str, field: str) -> Medal:
    if (name := text.strip().upper()) not in Medal.__members__:
        raise invalid(field)
    return Medal[name]


MedalName = Annotated[Medal, FieldType(str, _read_medal, lambda medal: medal.name.lower())]
Mulligans = Annotated[int, Meta(ge=0, le=MULLIGANS)]
Board = Annotated[str, Meta(max_length=2000)]


@dataclass(frozen=True, slots=True)
class HoleScores(Record):
    score: int
    host_score: int

    @property
    def lead(self) -> int:
        """1 if the player won the hole, -1 if the host did, and 0 if it was halved."""
        return (self.score < self.host_score) - (self.score > self.host_score)


class Standing(NamedTuple):
    """A match after some holes, from the player's side."""

    up: int = 0  # holes won, less holes lost
    to_play: int = HOLES
    strokes_ahead: int = 0  # the host's total, less the player's

    @classmethod
    def of(cls, holes: Sequence[HoleScores]) -> Self:
        ahead = sum(hole.host_score - hole.score for hole in holes)
        return cls(sum(hole.lead for hole in holes), HOLES - len(holes), ahead)

    @property
    def is_over(self) -> bool:
        return abs(self.up) > self.to_play or not self.to_play

    @property
    def won(self) -> bool:
        """Level after nine, the lower total wins, and then the player."""
        return self.is_over and (self.up, self.strokes_ahead) >= (0, 0)


@dataclass(frozen=True, slots=True)
class MatchHole(HoleScores):
    board: Board
    moves: Line
    host_moves: Line
    undos: Count = 0

    @property
    def start(self) -> Position:
        return Hole.on(read_board(self.board)).start


@dataclass(frozen=True, slots=True)
class MatchResult(Finished):
    """A finished match without its cards, which is many times quicker to load."""

    course: Name
    medal: MedalName  # the one played for
    won: bool
    holes: tuple[HoleScores, ...]
    mulligans: Mulligans = 0  # spent
    hints: Count = 0
    given_up: Mark = False  # its last hole was then on the table, and does not count
    began: Time = UNDATED  # in UTC, like `signed`
    signed: Time = UNDATED

    fill_in = staticmethod(fill_in_times)

    @property
    def played(self) -> tuple[HoleScores, ...]:
        return self.holes[: len(self.holes) - self.given_up]

    @property
    def standing(self) -> Standing:
        return Standing.of(self.played)

    @property
    def dated(self) -> bool:
        return is_real(self.signed)

    @property
    def unaided(self) -> bool:
        return not (self.mulligans or self.hints)


@dataclass(frozen=True, slots=True)
class MatchRecord(MatchResult):
    """It has the id of its `Game`."""

    holes: Annotated[tuple[MatchHole, ...], Meta(min_length=1, max_length=HOLES)]

    @property
    def played(self) -> tuple[MatchHole, ...]:
        return self.holes[: len(self.holes) - self.given_up]

    @property
    def lines(self) -> tuple[tuple[Move, ...], ...]:
        return tuple(hole.moves for hole in self.holes)

    def reviewable(self) -> list[BoardRecord]:
        return [reviewable(self.id, self.course, *each) for each in enumerate(self.played, 1)]

    def checked(self, shape: Any) -> Self:
        check_holes(self.holes, unfinished=self.given_up)
        if not (self.standing.is_over or self.given_up):
            raise FormatError(tr("The match is not over after its last hole."))
        if self.won != self.standing.won:
            raise mismatch("won", "holes")
        return self


@lru_cache(maxsize=2 * HOLES)  # a waiting match is read back after every move
def read_board(text: str) -> Deal:
    """Raises FormatError."""
    try:
        return parse_board(text)
    except BoardError as error:
        raise FormatError(f"{invalid('board')} ({error})") from None


def reviewable(match_id: str, course: str, number: int, hole: MatchHole) -> BoardRecord:
    """Hole `number` of a match. The same play has the same id on every device."""
    board = read_board(hole.board)
    return BoardRecord(
        id=id_of_play(" ".join(map(str, (match_id, number, *hole.moves)))),
        deal=0,
        rules=HAZARD_RULES,
        moves=hole.moves,
        score=hole.score,
        undos=hole.undos,
        picked_up=not replay(hole.start, hole.moves).is_over,
        round=RoundPlace(0, number, course=course),
        board=board,
    )


def check_holes(holes: Sequence[MatchHole], unfinished: bool) -> None:
    """Replay a match's holes, of which the last may be `unfinished`. Raises FormatError."""
    for number, hole in enumerate(holes, 1):
        if Standing.of(holes[: number - 1]).is_over:
            raise FormatError(tr("The match was over before hole {hole}.", hole=number))
        with inside(tr("Hole {hole}", hole=number)):
            start = hole.start
            check_score(replay(start, hole.moves).score, hole.score)
            with inside("“host_moves”"):
                end = replay(start, hole.host_moves)
                check_score(end.score, hole.host_score)
            if not (end.is_over or (unfinished and number == len(holes) and not hole.host_moves)):
                raise mismatch("host_moves", "board")


def merge_match(one: MatchRecord, other: MatchRecord) -> MatchRecord:
    """One match that two devices ended: the first ending, with all the help that either took."""
    if (one.course, one.medal) != (other.course, other.medal):
        raise ConflictError(one.id)
    first = min(one, other, key=lambda each: (each.signed, each.began, each.won, str(each.holes)))
    mulligans, hints = max(one.mulligans, other.mulligans), max(one.hints, other.hints)
    return replace(first, mulligans=mulligans, hints=hints)


MATCHES = Kind(
    key="matches",
    record=MatchRecord,
    merge=merge_match,
    order=lambda match: (match.signed, match.id),
    in_export=lambda n: trn("It has {n} match.", "It has {n} matches.", n),
)
MATCH_RESULTS = MATCHES.summarised_by(MatchResult)
