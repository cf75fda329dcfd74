"""Each mode's own part of a challenge code: which cards they are, and every choice made on them."""

from collections.abc import Sequence
from datetime import date
from typing import Protocol

from game.career.friends import Cards, Play, number_of_day
from game.codec.choices import Reader, Writer
from game.engine.cards import DRAW, PACK, Move
from game.engine.deals import DAILY_RULES, LAST_DEAL, daily_deal, deal, next_deal
from game.engine.position import Position
from game.engine.round import HOLES
from game.engine.rules import Rules
from game.modes.daily import Daily
from game.modes.round import Round
from game.work import Work

# The weights and orders here are part of the code's format.
SELDOM = {False: 15, True: 1}
_PASSED_OVER = {False: 2, True: 1}
_CARD_WEIGHT = 8  # to a draw's 1
_RULES = (Rules.WRAP, Rules.NO_WRAP, Rules.KINGS_STOP, Rules.RELAXED)
_DAYS = date.max.toordinal()


class Part(Protocol):
    def write(self, writer: Writer, play: Play) -> None: ...

    def read(self, reader: Reader) -> Work[Play]:
        """Any choices make a legal game. Its scores come from playing them."""

    def dealt(self, play: Play) -> str:
        """The cards themselves, for the digest that tells if another release dealt others."""


class _Golf:
    def dealt(self, play: Play) -> str:
        return "\n".join(str(deal(number)) for number in play.deals)

    def _write_holes(self, writer: Writer, play: Play) -> None:
        for number, line in zip(play.deals, play.lines, strict=True):
            write_line(writer, Position.start(number, play.cards.rules), line)

    def _read_holes(self, reader: Reader, cards: Cards, deals: Sequence[int]) -> Work[Play]:
        lines, scores = [], []
        for number in deals:
            line, end = read_line(reader, Position.start(number, cards.rules))
            lines.append(line)
            scores.append(end.score)
            yield
        return Play(cards, tuple(deals), tuple(lines), tuple(scores))


class _DailyPart(_Golf):
    def write(self, writer: Writer, play: Play) -> None:
        writer.number(play.cards.day.toordinal() - 1, _DAYS)
        self._write_holes(writer, play)

    def read(self, reader: Reader) -> Work[Play]:
        day = date.fromordinal(1 + reader.number(_DAYS))
        cards = Cards(Daily.mode, number_of_day(day), DAILY_RULES)
        return self._read_holes(reader, cards, [daily_deal(day)])


class _RoundPart(_Golf):
    """It says which deals a clearable round passed over, so that reading it needs no solver."""

    def write(self, writer: Writer, play: Play) -> None:
        _, number, rules, clearable_only = play.cards[:4]
        writer.number(number - 1, LAST_DEAL)
        writer.number(_RULES.index(rules), len(_RULES))
        writer.number(clearable_only, 2)
        for played in play.deals if clearable_only else ():
            while number != played:
                writer.choice(True, _PASSED_OVER)
                number = next_deal(number)
            writer.choice(False, _PASSED_OVER)
            number = next_deal(number)
        self._write_holes(writer, play)

    def read(self, reader: Reader) -> Work[Play]:
        number, rules = 1 + reader.number(LAST_DEAL), _RULES[reader.number(len(_RULES))]
        cards = Cards(Round.mode, number, rules, bool(reader.number(2)))
        deals: list[int] = []
        while len(deals) < HOLES:
            if not (cards.clearable_only and reader.choice(_PASSED_OVER)):
                deals.append(number)
            number = next_deal(number)
        return self._read_holes(reader, cards, deals)


# A code names its mode by its place here.
PARTS: dict[str, Part] = {Daily.mode: _DailyPart(), Round.mode: _RoundPart()}


def write_line(writer: Writer, position: Position, line: Sequence[Move]) -> None:
    """A hole that was played out needs no length."""
    given_up = not position.after(line).is_over
    writer.choice(given_up, SELDOM)
    if given_up:
        writer.number(len(line), len(PACK))
    for move in line:
        writer.choice(move, _options(position))
        position = position.play(move)


def read_line(reader: Reader, position: Position) -> tuple[tuple[Move, ...], Position]:
    most = reader.number(len(PACK)) if reader.choice(SELDOM) else len(PACK)
    line: list[Move] = []
    while len(line) < most and (options := _options(position)):
        line.append(reader.choice(options))
        position = position.play(line[-1])
    return tuple(line), position


def _options(position: Position) -> dict[Move, int]:
    options: dict[Move, int] = dict.fromkeys(sorted(position.playable()), _CARD_WEIGHT)
    if position.deck and not position.is_clear:
        options[DRAW] = 1
    return options
