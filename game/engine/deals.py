"""Numbered deals, and each date's. The shuffle is Microsoft FreeCell's and must never change."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from game.engine.cards import PACK, Card
from game.engine.marks import NO_MARKS, Mark, Marks
from game.engine.rules import Rules

LAST_DEAL = 2**31 - 1
COLUMNS = 7
COLUMN_HEIGHT = 5
COLUMN_CARDS = COLUMNS * COLUMN_HEIGHT
DECK_CARDS = len(PACK) - COLUMN_CARDS - 1
DAILY_RULES = Rules.WRAP

_OUT_OF_RANGE = f"a deal number is a whole number from 1 to {LAST_DEAL}"
_NUMBER = re.compile(r"(?i)(?:[#\uff03]|ms)?\s*(\d{1,20}|\d{1,3}(?:[,.'’_\s]\d{3}){1,3})\.?")


class Deal(NamedTuple):
    columns: tuple[tuple[Card, ...], ...]
    starter: Card
    deck: tuple[Card, ...]
    marks: Marks = NO_MARKS
    name: str | None = None  # a designed hole has one, and may then have any shape

    def __str__(self) -> str:
        """The board. Without a name, it is the layout that other Golf solvers read."""
        named = [] if self.name is None else [["Hole:", self.name]]
        columns = [[f"{card}{self.marks[card]}" for card in cards] for cards in self.columns]
        deck, pile = ["Talon:", *map(str, self.deck)], ["Foundations:", str(self.starter)]
        return "\n".join(" ".join(words) for words in (*named, deck, pile, *columns))


def deal(number: int) -> Deal:
    if not 1 <= number <= LAST_DEAL:
        raise ValueError(_OUT_OF_RANGE)
    seed, pack = number, list(PACK)
    for left in range(len(PACK), 1, -1):
        seed = (seed * 214013 + 2531011) & 0x7FFFFFFF
        index, last = (seed >> 16) % left, left - 1
        pack[index], pack[last] = pack[last], pack[index]
    taken = tuple(reversed(pack))
    columns = tuple([taken[first:COLUMN_CARDS:COLUMNS] for first in range(COLUMNS)])
    return Deal(columns, taken[COLUMN_CARDS], taken[COLUMN_CARDS + 1 :])


def shuffled(design: Deal, chance: Callable[[], float]) -> Deal:
    """The same shape and hazards with other cards. The design's own only stand for places."""
    new = dict(zip(PACK, sorted(PACK, key=lambda _: chance()), strict=True))
    marks = {
        new[card]: Mark(hazard, under and new[under])
        for card, (hazard, under) in design.marks.items()
    }
    return Deal(
        tuple(tuple(new[card] for card in cards) for cards in design.columns),
        new[design.starter],
        tuple(new[card] for card in design.deck),
        Marks(marks),
        design.name,
    )


def is_classic(columns: Sequence[Sequence[Card]], marks: Marks) -> bool:
    """Whether a numbered deal could leave these. A search's results for those must never change."""
    tallest = max(map(len, columns), default=0)
    return not marks and len(columns) <= COLUMNS and tallest <= COLUMN_HEIGHT


def daily_deal(day: date) -> int:
    from hashlib import sha256  # OpenSSL is slow to load, and the menu seldom needs it

    digest = sha256(f"golf-daily:{day.isoformat()}".encode()).digest()
    return 1 + int.from_bytes(digest[:8], "big") % LAST_DEAL


def next_deal(number: int) -> int:
    return number % LAST_DEAL + 1


def parse_deal_number(text: str) -> int:
    """Read a deal number as people type or paste it: ``617``, ``#617``, ``1,000,000``.

    ``ms617`` is how PySolFC writes the same shuffle.
    """
    match = _NUMBER.fullmatch(text.strip("\ufeff").strip())
    number = int(re.sub(r"\D", "", match[1])) if match else 0
    if not 1 <= number <= LAST_DEAL:
        raise ValueError(_OUT_OF_RANGE)
    return number
