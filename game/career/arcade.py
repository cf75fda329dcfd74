"""Finished Arcade games, and the tables of the best."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, NamedTuple, Self, TypeVar

from msgspec import Meta

from game.career.matches import Board, read_board
from game.career.merge import ConflictError
from game.career.records import UNDATED, fill_in_times, is_real
from game.codec.fields import Count, DealNumber, Line, Name, Time
from game.codec.record import Finished, Kind, Record
from game.codec.replay import check_score, replaying
from game.codec.shapes import Json, invalid, mismatch
from game.engine.arcade import ArcadeHole, Pick, replay
from game.engine.bosses import BOSS_HOLES, BOSSES, Boss
from game.engine.cards import JOKER
from game.engine.clubs import BAG_SIZE, CLUBS, Club
from game.engine.deals import DECK_CARDS, LAST_DEAL, Deal, deal
from game.engine.round import HOLES, round_deals
from game.engine.tees import NO_TEES, TEES
from game.language import trn

TABLE_PLACES = 10

Lines = tuple[Line, ...]  # each hole's moves
Points = Annotated[int, Meta(ge=0, le=10**13)]
TeesNumber = Annotated[int, Meta(ge=1, le=len(TEES))]
Ids = Annotated[tuple[Name, ...], Meta(max_length=HOLES - 1)]
Boards = Annotated[tuple[Board, ...], Meta(max_length=HOLES)]
P = TypeVar("P", Club, Boss)


class Log(NamedTuple):
    """What a game was dealt and what was picked, as it is stored. With the moves, it replays."""

    number: int
    tees: int | None = None  # without them, it has numbered deals and none of the rest
    boards: tuple[str, ...] | None = None
    bosses: tuple[str, ...] | None = None
    clubs: tuple[str, ...] | None = None  # as they were taken
    dropped: tuple[str, ...] | None = None  # one for each club taken with a full bag

    @classmethod
    def of(cls, stored: object) -> "Log":
        return cls(*(getattr(stored, field) for field in cls._fields))

    @property
    def picks(self) -> list[Pick]:
        """Raises FormatError."""
        taken, dropped = _named(CLUBS, self.clubs, "clubs"), _named(CLUBS, self.dropped, "dropped")
        if len(dropped) != max(0, len(taken) - BAG_SIZE):
            raise mismatch("dropped", "clubs")
        return list(map(Pick, taken, [*[None] * BAG_SIZE, *dropped]))

    @property
    def boss_by_hole(self) -> dict[int, Boss]:
        """Raises FormatError."""
        bosses = _named(BOSSES, self.bosses, "bosses")
        if len(bosses) != (len(BOSS_HOLES) if self.tees else 0):
            raise mismatch("bosses", "tees")
        return dict(zip(BOSS_HOLES, bosses, strict=False))

    @property
    def deals(self) -> tuple[int, ...]:
        """By which each hole's cards are known. Numbers past the last deal stand for boards."""
        if not self.tees:
            return round_deals(self.number)
        return tuple(self.number + hole * LAST_DEAL for hole in range(1, HOLES + 1))

    def holes(self, lines: Lines) -> list[ArcadeHole]:
        """Raises FormatError."""
        if self.tees:
            tees, boards = TEES[self.tees], list(map(read_board, self.boards or ()))
        else:
            tees, boards = NO_TEES, [self.numbered_board(index) for index in range(len(lines))]
        if len(boards) != len(lines):
            raise mismatch("boards", "moves")
        with replaying():
            return replay(tees, boards, self.boss_by_hole, self.picks, lines)

    def numbered_board(self, index: int) -> Deal:
        """For a game without tees: each deck is a card shorter than the last."""
        board = deal(round_deals(self.number)[index])
        return board._replace(deck=board.deck[: DECK_CARDS - index])


@dataclass(frozen=True, slots=True)
class Feats(Record):
    """What replay finds, kept so that trophies need none."""

    holes: Count = 0  # survived
    lives: int = 0
    clears: Count = 0
    jokers: Count = 0  # played
    longest_run: Count = 0
    best_card: Points = 0

    @classmethod
    def of(cls, holes: Sequence[ArcadeHole]) -> Self:
        moments = [moment for hole in holes for moment in hole.moments]
        return cls(
            holes=sum(hole.survives for hole in holes),
            lives=holes[-1].lives_after,
            clears=sum(hole.position.is_clear for hole in holes),
            jokers=sum(hole.moves.count(JOKER) for hole in holes),
            longest_run=max(moment.run.length for moment in moments),
            best_card=max(moment.score.points if moment.score else 0 for moment in moments),
        )


@dataclass(frozen=True, slots=True)
class ArcadeResult(Finished):
    """A finished game without its cards, which is many times quicker to load."""

    number: DealNumber
    points: Points
    began: Time = UNDATED  # in UTC, like `signed`
    signed: Time = UNDATED
    known: bool | None = None  # it had cards met before; None if its release did not judge that
    tees: TeesNumber | None = None  # a game without them has none of the rest
    bosses: Ids | None = None
    clubs: Ids | None = None
    dropped: Ids | None = None
    feats: Feats | None = None

    fill_in = staticmethod(fill_in_times)

    @property
    def dated(self) -> bool:
        return is_real(self.signed)

    @property
    def won(self) -> bool:
        return self.feats is not None and self.feats.holes == HOLES

    @property
    def bag(self) -> list[Club]:
        """At its end, the oldest first."""
        held = list(self.clubs or ())
        for id in self.dropped or ():
            held.remove(id)
        return [CLUBS[id] for id in held]


@dataclass(frozen=True, slots=True, kw_only=True)
class ArcadeRecord(ArcadeResult):
    """A game that was lost, won or given up. It has the id of its `Game`."""

    moves: Annotated[Lines, Meta(min_length=1, max_length=HOLES)]
    boards: Boards | None = None

    def checked(self, shape: Any) -> Self:
        holes = self.holes()
        check_score(holes[-1].final_points, self.points)
        return replace(self, feats=Feats.of(holes) if self.tees else None)

    def holes(self) -> list[ArcadeHole]:
        return Log.of(self).holes(self.moves)

    @property
    def lines(self) -> Lines:
        return self.moves

    @property
    def deals_met(self) -> tuple[int, ...]:
        return Log.of(self).deals[: len(self.moves) - (not self.moves[-1])]


class HighScore(NamedTuple):
    player: str
    record: ArcadeResult


R = TypeVar("R", bound=ArcadeResult)


def merge_arcade(one: ArcadeRecord, other: ArcadeRecord) -> ArcadeRecord:
    """One game that two devices ended: a fair ending, then more points, then the earlier."""
    if (one.number, one.tees) != (other.number, other.tees):
        raise ConflictError(one.id)

    def rank(each: ArcadeRecord) -> tuple[object, ...]:
        ties = each.signed, each.began, str(each.moves), each.known is None, str(Log.of(each))
        return bool(each.known), -each.points, *ties

    return min(one, other, key=rank)


def prize_games(records: Iterable[R]) -> list[R]:
    """Those of one player's games that can win something."""
    games, numbers = [], set()
    for record in sorted(records, key=lambda each: (each.began, each.signed, each.id)):
        # A game that was stored with no verdict keeps the one that its release showed.
        if not (record.number in numbers if record.known is None else record.known):
            games.append(record)
        numbers.add(record.number)
    return games


def high_scores(records: Mapping[str, Iterable[ArcadeResult]]) -> dict[int, list[HighScore]]:
    """The best of each player's games by name, for each tees and for 0, which is none.

    Of equal scores the earlier leads.
    """
    entries = {
        record.id: HighScore(player, record)
        for player, games in records.items()
        for record in prize_games(games)
        if record.points
    }
    ranked = sorted(entries.values(), key=lambda each: (-each.record.points, each.record.signed))
    return {
        tees: [each for each in ranked if (each.record.tees or 0) == tees][:TABLE_PLACES]
        for tees in (NO_TEES.number, *TEES)
    }


def _named(known: Mapping[str, P], ids: Sequence[str] | None, field: str) -> list[P]:
    if not known.keys() >= set(ids or ()):
        raise invalid(field)
    return [known[id] for id in ids or ()]


def _has_only_known_powers(data: Json) -> bool:
    """A later release may add clubs and bosses."""
    return all(
        id.strip().lower() in known
        for field, known in (("clubs", CLUBS), ("bosses", BOSSES))
        if isinstance(ids := data.get(field), list)
        for id in ids
        if isinstance(id, str)
    )


ARCADE_GAMES = Kind(
    key="arcade",
    record=ArcadeRecord,
    merge=merge_arcade,
    order=lambda game: (game.signed, game.id),
    knows=_has_only_known_powers,
    in_export=lambda n: trn("It has {n} Arcade game.", "It has {n} Arcade games.", n),
)
ARCADE_RESULTS = ARCADE_GAMES.summarised_by(ArcadeResult)
