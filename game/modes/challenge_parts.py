"""Each mode's own part of a challenge code: which cards they are, and every choice made on them."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import Protocol, TypeVar

from game.career import arcade_course
from game.career.friends import Cards, number_of_day
from game.career.played import Play, arcade_play, golf_play
from game.codec.choices import Reader, Writer
from game.engine.arcade import ARCADE_RULES, ArcadeHole, Pick
from game.engine.cards import JOKER, Card, Move
from game.engine.deals import DAILY_RULES, LAST_DEAL, daily_deal, next_deal
from game.engine.position import Position
from game.engine.round import HOLES, round_deals
from game.engine.rules import Rules
from game.modes.arcade import Arcade
from game.modes.daily import Daily
from game.modes.round import Round
from game.work import Work

# The weights, orders and limits here are part of the code's format.
SELDOM = {False: 15, True: 1}
_PASSED_OVER = {False: 2, True: 1}
_CARD = {1: 256, 2: 180, 3: 148}  # by how many of its rank can be played
_ONE_OF_MANY, _OTHER, _GIVING_UP = 128, 64, 1
_ONWARD, _TURNING_BACK = 2, 3  # a card's weight is multiplied by one of these
_RULES = (Rules.WRAP, Rules.NO_WRAP, Rules.KINGS_STOP, Rules.RELAXED)
_TEES = 5
_DAYS = date.max.toordinal()
_LONGEST_SEARCH = 500  # deals, to find nine that can be cleared

Table = TypeVar("Table", Position, ArcadeHole)


class Part(Protocol):
    def write(self, writer: Writer, play: Play) -> None:
        """Raises ValueError if this release would not deal that game."""

    def read(self, reader: Reader) -> Work[Play]:
        """Any choices make a legal game. Its scores come from playing them."""


class _DailyPart:
    def write(self, writer: Writer, play: Play) -> None:
        writer.number(play.cards.day.toordinal() - 1, _DAYS)
        _write_holes(writer, play)

    def read(self, reader: Reader) -> Work[Play]:
        day = date.fromordinal(1 + reader.number(_DAYS))
        cards = Cards(Daily.mode, number_of_day(day), DAILY_RULES)
        return _read_holes(reader, cards, [daily_deal(day)])


class _RoundPart:
    """It says which deals a clearable round passed over, so that reading it needs no solver."""

    def write(self, writer: Writer, play: Play) -> None:
        cards = play.cards
        steps = [(each - cards.number) % LAST_DEAL for each in play.deals]
        found = len(steps) == HOLES and steps == sorted(set(steps)) and steps[-1] < _LONGEST_SEARCH
        if not (found if cards.clearable_only else play.deals == round_deals(cards.number)):
            raise ValueError("those are not a round's nine deals")
        writer.number(cards.number - 1, LAST_DEAL)
        writer.number(_RULES.index(cards.rules), len(_RULES))
        writer.number(cards.clearable_only, 2)
        for step in range(steps[-1] + 1) if cards.clearable_only else ():
            writer.choice(step not in steps, _PASSED_OVER)
        _write_holes(writer, play)

    def read(self, reader: Reader) -> Work[Play]:
        number, rules = 1 + reader.number(LAST_DEAL), _RULES[reader.number(len(_RULES))]
        cards = Cards(Round.mode, number, rules, bool(reader.number(2)))
        deals: list[int] = []
        while len(deals) < HOLES:
            if not (cards.clearable_only and reader.choice(_PASSED_OVER)):
                deals.append(number)
            number = next_deal(number)
        return _read_holes(reader, cards, deals)


class _ArcadePart:
    """A game can be given up during a hole, after it, or with the next clubs on offer."""

    def write(self, writer: Writer, play: Play) -> None:
        number, tees, picks = play.cards.number, play.cards.tees or 0, iter(play.picks)
        writer.number(number - 1, LAST_DEAL)
        writer.number(tees - 1, _TEES)
        hole = arcade_course.first_hole(number, tees)
        for board, line in zip(play.boards, play.lines, strict=True):
            if hole.picking:
                writer.choice(pick := next(picks, None), _picks(number, hole))
                hole = arcade_course.after_pick(number, hole, pick) if pick else hole
            if str(hole.board) != board:
                raise ValueError("the game was dealt other cards")
            hole = _write_line(writer, hole, line)
            if hole.goes_on:
                writer.choice(hole.number == len(play.lines), SELDOM)
            if hole.number < len(play.lines):
                hole = _next_hole(number, hole)

    def read(self, reader: Reader) -> Work[Play]:
        number, tees = 1 + reader.number(LAST_DEAL), 1 + reader.number(_TEES)
        hole, holes, picks = arcade_course.first_hole(number, tees), [], []
        while True:
            yield
            if hole.picking and (pick := reader.choice(_picks(number, hole))):
                hole = arcade_course.after_pick(number, hole, pick)
                picks.append(pick)
            holes.append(hole := _read_line(reader, hole)[0])
            if not hole.goes_on or reader.choice(SELDOM):
                cards = Cards(Arcade.mode, number, ARCADE_RULES, tees=tees)
                return arcade_play(cards, holes, picks)
            yield
            hole = _next_hole(number, hole)


# A code names its mode by its place here.
PARTS: dict[str, Part] = {
    Daily.mode: _DailyPart(),
    Round.mode: _RoundPart(),
    Arcade.mode: _ArcadePart(),
}


def _write_holes(writer: Writer, play: Play) -> None:
    for number, line in zip(play.deals, play.lines, strict=True):
        _write_line(writer, Position.start(number, play.cards.rules), line)


def _read_holes(reader: Reader, cards: Cards, deals: Sequence[int]) -> Work[Play]:
    holes = []
    for number in deals:
        end, line = _read_line(reader, Position.start(number, cards.rules))
        holes.append((number, line, end.score))
        yield
    return golf_play(cards, holes)


def _write_line(writer: Writer, table: Table, line: Sequence[Move]) -> Table:
    for made, move in enumerate(line):
        writer.choice(move, _moves(table, line[:made]))
        table = table.play(move)
    writer.choice(None, _moves(table, line))
    return table


def _read_line(reader: Reader, table: Table) -> tuple[Table, tuple[Move, ...]]:
    line: list[Move] = []
    while move := reader.choice(_moves(table, line)):
        line.append(move)
        table = table.play(move)
    return table, tuple(line)


def _moves(table: Position | ArcadeHole, line: Sequence[Move]) -> dict[Move | None, int]:
    """What may follow `line`. None ends it. It takes no room when nothing else can be done."""
    legal = table.legal_moves()
    alike = Counter(map(_rank, legal))
    # Good play often turns back to the rank before, as in 6, 7, 6.
    before = _rank(line[-2]) if len(line) > 1 and _rank(line[-1]) else None
    moves: dict[Move | None, int] = dict.fromkeys(sorted(legal, key=str), _OTHER)
    for move in legal:
        if rank := _rank(move):
            way = _TURNING_BACK if rank == before else _ONWARD
            moves[move] = way * _CARD.get(alike[rank], _ONE_OF_MANY)
    moves[None] = _OTHER if legal == [JOKER] else _GIVING_UP
    return moves


def _rank(move: Move) -> int | None:
    return move.rank if isinstance(move, Card) and move != JOKER else None


def _picks(number: int, hole: ArcadeHole) -> dict[Pick | None, int]:
    return {**dict.fromkeys(arcade_course.legal_picks(number, hole), _OTHER), None: _GIVING_UP}


def _next_hole(number: int, hole: ArcadeHole) -> ArcadeHole:
    return arcade_course.next_hole(number, hole, arcade_course.bosses(number).get(hole.number + 1))
