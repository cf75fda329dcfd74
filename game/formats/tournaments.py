"""A finished tournament as it is stored."""

from typing import Annotated

from msgspec import Meta

from game.career.records import UNDATED
from game.career.tournaments import Division, RivalScores, Tournament, merge_tournament
from game.engine.deals import COLUMN_CARDS, DECK_CARDS
from game.engine.round import HOLES, RIVALS
from game.formats import shapes
from game.formats.kind import Kind
from game.formats.shapes import DealNumber, Id, Shape

Score = Annotated[int, Meta(ge=-DECK_CARDS, le=COLUMN_CARDS)]
NineScores = Annotated[list[Score], Meta(min_length=HOLES, max_length=HOLES)]


class RivalShape(Shape):
    name: str
    scores: NineScores


class TournamentShape(Shape, omit_defaults=False):
    id: Id
    number: DealNumber
    rules: str
    division: Annotated[int, Meta(ge=1, le=len(Division))]
    scores: NineScores
    rivals: Annotated[list[RivalShape], Meta(max_length=RIVALS)]
    place: int | None = None
    finished: str | None = None
    unaided: bool = False
    repeat: bool = False
    stored: str | None = None


def pack_tournament(tournament: Tournament) -> TournamentShape:
    return TournamentShape(
        id=tournament.id,
        number=tournament.number,
        rules=tournament.rules.value,
        division=tournament.division.value,
        scores=list(tournament.scores),
        rivals=[RivalShape(name=r.name, scores=list(r.scores)) for r in tournament.rivals],
        place=tournament.place,
        finished=shapes.write_time(tournament.finished),
        unaided=tournament.unaided,
        repeat=tournament.repeat,
        stored=shapes.write_time(tournament.stored),
    )


def unpack_tournament(shape: TournamentShape) -> Tournament:
    rivals = tuple(
        RivalScores(shapes.read_text(rival.name, "name"), tuple(rival.scores))
        for rival in shape.rivals
    )
    if len({rival.name for rival in rivals}) != RIVALS:
        raise shapes.invalid("rivals")
    finished = UNDATED if shape.finished is None else shapes.read_time(shape.finished, "finished")
    return Tournament(
        id=shapes.read_text(shape.id, "id"),
        number=shape.number,
        rules=shapes.read_rules(shape.rules),
        division=Division(shape.division),
        scores=tuple(shape.scores),
        rivals=rivals,
        finished=finished,
        unaided=shape.unaided,
        repeat=shape.repeat,
        stored=finished if shape.stored is None else shapes.read_time(shape.stored, "stored"),
    )


def check_tournament(shape: TournamentShape) -> Tournament:
    """The rivals are not played again: another release's rivals may have played differently."""
    tournament = unpack_tournament(shape)
    if shape.place not in (None, tournament.place):
        raise shapes.mismatch("place", "scores")
    return tournament


TOURNAMENTS = Kind(
    key="tournaments",
    record=Tournament,
    shape=TournamentShape,
    pack=pack_tournament,
    unpack=unpack_tournament,
    check=check_tournament,
    merge=merge_tournament,
    order=lambda tournament: (tournament.finished, tournament.id),
)
