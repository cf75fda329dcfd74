"""Positions for property tests, and slow, obvious searches to check the quick ones against."""

import csv
from contextlib import suppress
from functools import cache
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st

from game.engine.boards import BoardError, check_layout, parse_board
from game.engine.cards import DRAW, PACK, parse_move
from game.engine.deals import COLUMN_HEIGHT, COLUMNS, LAST_DEAL, Deal
from game.engine.hint import run_opener
from game.engine.marks import Hazard, Mark, Marks
from game.engine.position import Position
from game.engine.rules import Rules
from game.work import finish

seeded = settings(derandomize=True, deadline=None, database=None)
deal_numbers = st.integers(1, LAST_DEAL)
rule_sets = st.sampled_from(Rules)


def cards(text):
    return tuple(parse_move(word) for word in text.split())


def table(rules, top, columns, deck=""):
    """``table(rules, "5H", "2C 4D | 6S", deck="KH")``; the other columns are empty."""
    laid = [cards(column) for column in columns.split("|")]
    return Position(rules, (*laid, *[()] * (COLUMNS - len(laid))), cards(top), cards(deck))


def hole(top, columns, deck=""):
    """Like `table`, but read as a hole's board, so cards may have marks."""
    text = "\n".join(["Hole:", f"Talon: {deck}", f"Foundations: {top}", *columns.split("|")])
    return Position.dealt(parse_board(text), Rules.WRAP)


MARKED = {
    "water": [Hazard.WATER] * 3,
    "rough": [Hazard.ROUGH] * 3,
    "wind": [Hazard.UP, Hazard.DOWN] * 2,
    "hills": [Hazard.HILL] * 3,
    "sand": [Hazard.RAKE, Hazard.SAND, Hazard.SAND, Hazard.SAND],
    "peaks": [],
    "all": list(Hazard),
}


def small_hole(chance, marked, size, draws):
    """A hole with the marks `MARKED[marked]`, from a few neighbouring ranks so that runs branch."""
    lowest, spread = chance.randrange(13), chance.choice([5, 6, 8])
    pack = [card for card in PACK if (card.rank - lowest) % 13 < spread]
    while True:
        top, *rest = chance.sample(pack, 1 + size + draws)
        laid, count = rest[:size], chance.randint(3, 5)
        columns = tuple(tuple(laid[first::count]) for first in range(count))
        hazards = dict(zip(chance.sample(laid, size), MARKED[marked], strict=False))
        marks = Marks({card: Mark(hazard) for card, hazard in hazards.items()})
        for card in chance.sample(laid, 3) if marked in ("peaks", "all") else ():
            beside = (laid.index(card) % count + chance.choice([-1, 1])) % count
            marks[card] = Mark(hazards.get(card), chance.choice(columns[beside]))
        dealt = Deal(columns, top, tuple(rest[size:]), marks, marked)
        with suppress(BoardError):
            check_layout(dealt)
            return Position.dealt(dealt, Rules.WRAP)


def legal_moves(position):
    return [*position.playable(), *([DRAW] if position.allows(DRAW) else [])]


def random_line(position, chance, draw_share=0.15):
    """Moves to the end of the hole."""
    moves = []
    while not position.is_over:
        fitting = position.playable()
        draws = not fitting or (position.deck and chance.random() < draw_share)
        moves.append(DRAW if draws else chance.choice(fitting))
        position = position.play(moves[-1])
    return tuple(moves)


@st.composite
def played_holes(draw, rules=rule_sets):
    """A deal, a rule set and a legal line that may stop anywhere."""
    number, chosen = draw(deal_numbers), draw(rules)
    line = random_line(Position.start(number, chosen), draw(st.randoms(use_true_random=True)))
    return number, chosen, line[: len(line) - draw(st.integers(0, len(line)))]


def positions(rules=rule_sets):
    return played_holes(rules).map(lambda hole: Position.start(*hole[:2]).after(hole[2]))


@st.composite
def small_positions(draw, rules, most_cards, most_draws=4):
    """Few cards, often from a few neighbouring ranks, so that runs branch."""
    chance = draw(st.randoms(use_true_random=True))
    lowest, spread = chance.randrange(13), chance.choice([5, 6, 8, 13])
    pack = [card for card in PACK if (card.rank - lowest) % 13 < spread]
    chance.shuffle(pack)
    top, *deck = (pack.pop() for _ in range(1 + chance.randint(0, most_draws)))
    columns = [[] for _ in range(COLUMNS)]
    for card in pack[: chance.randint(1, most_cards)]:
        chance.choice([cards for cards in columns if len(cards) < COLUMN_HEIGHT]).append(card)
    return Position(rules, tuple(map(tuple, columns)), (top,), tuple(deck))


def _essence(position):
    return position._replace(pile=(position.top._replace(suit="S"),))


def longest_run(position):
    """The cards that following the hint would play before the next draw."""
    run = []
    while card := finish(run_opener(position)):
        run.append(card)
        position = position.play(card)
    return tuple(run)


def brute_longest_run(position):
    @cache
    def longest(position):
        best = ()
        for column in sorted(range(len(position.columns)), key=lambda c: -len(position.columns[c])):
            for card in position.playable_in(column):
                best = max(best, (card, *longest(_essence(position.play(card)))), key=len)
        return best

    return longest(position)


def brute_best_score(position):
    @cache
    def best(position):
        if position.is_over:
            return position.score
        return min(best(_essence(position.play(move))) for move in legal_moves(position))

    return best(position)


DATA = Path(__file__).parents[1] / "data"


def data_rows(name):
    return list(csv.DictReader((DATA / name).read_text().splitlines()))
