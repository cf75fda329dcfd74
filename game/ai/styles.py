"""How a rival picks a run: by looking some cards ahead and judging the table that it would leave.

Each measure here is a cost in hundredths of a stroke, so lower is better. They are whole numbers,
which makes a choice the same on every machine.
"""

from collections.abc import Callable
from functools import cache, cached_property
from itertools import pairwise
from operator import itemgetter

from game.ai.view import View
from game.engine.cards import ACE, JACK, KING, RANKS, Card
from game.engine.deals import DECK_CARDS
from game.engine.hint import longest_run_length
from game.engine.marks import WATER_COST, Hazard
from game.engine.position import Position
from game.engine.rules import Rules, fitting_ranks
from game.work import Work

STROKE = 100
_BEAM = 8  # how many runs of one length are followed further
# What a mark adds to the cost of a card that is left.
_TROUBLE: dict[Hazard | None, int] = {
    Hazard.WATER: (WATER_COST - 1) * STROKE,
    Hazard.UP: 100,
    Hazard.DOWN: 100,
    Hazard.HILL: 80,
    Hazard.SAND: 100,
}
_TROUBLE_UNDER = 60


@cache
def _ranks_under(rules: Rules) -> dict[int, tuple[int, ...]]:
    """For each rank, the ranks that it can be played on."""
    return {r: tuple(top for top in RANKS if r in fitting_ranks(rules, top)) for r in RANKS}


class Lie:
    """The ranks that a run leaves in the columns, and how many of each rank the deck holds.

    A rough card is there twice, and a card that waits for another is not `showing`.
    """

    def __init__(self, position: Position, in_deck: list[int]) -> None:
        self.marks = marks = position.live_marks
        columns = [*map(marks.plays, position.columns)] if marks else position.columns
        self.columns = [[card.rank for card in column] for column in columns]
        self.ranks = [rank for column in self.columns for rank in column]
        self.free = [column[-1] for column in columns if column]
        if marks:
            self.free = [card for card in self.free if not marks.waits_for(card)]
        self.showing = {card.rank for card in self.free}
        self.under = _ranks_under(position.rules)
        self.in_deck, self.deck_size = in_deck, len(position.deck)

    @cached_property
    def counts(self) -> list[int]:
        return tally(self.ranks)

    @cached_property
    def ways_off(self) -> list[int]:
        """By rank, the cards that it could yet be played on. A deck card counts twice."""
        ways = [0] * (KING + 1)
        for rank, tops in self.under.items():
            for top in tops:
                ways[rank] += self.counts[top] + 2 * self.in_deck[top]
        return ways


Measure = Callable[[Lie], int]


def cards_left(lie: Lie) -> int:
    return STROKE * len(lie.ranks)


def hazards(lie: Lie) -> int:
    marks = lie.marks.values()
    return sum(_TROUBLE.get(hazard, 0) + _TROUBLE_UNDER * bool(under) for hazard, under in marks)


def tall_columns(lie: Lie) -> int:
    return 12 * sum(len(column) ** 2 for column in lie.columns)


def short_columns(lie: Lie) -> int:
    return 60 * sum(map(bool, lie.columns))


def left_columns(lie: Lie) -> int:
    return sum(8 * place * len(column) for place, column in enumerate(reversed(lie.columns)))


def court_cards(lie: Lie) -> int:
    return 60 * sum(rank >= JACK for rank in lie.ranks)


def corner_cards(lie: Lie) -> int:
    return 70 * (lie.counts[ACE] + lie.counts[KING])


def missing_bridges(lie: Lie) -> int:
    """High when a rank has many cards left and few to be played on."""
    counts, ways = lie.counts, lie.ways_off
    return sum(
        166 * counts[rank] ** 2 // (1 + ways[rank]) + 96 * max(0, 2 * counts[rank] - ways[rank])
        for rank in RANKS
    )


def spent_bridges(lie: Lie) -> int:
    return 2 * missing_bridges(lie) // 5


def idle_draws(lie: Lie) -> int:
    """The chance that nothing will fit on the next card drawn."""
    marks = lie.marks
    useful = {top for card in lie.free if card not in marks for top in lie.under[card.rank]}
    for card, (hazard, _) in marks.items():
        if card in lie.free and hazard is not Hazard.HILL:
            useful.update(marks.tops(card))
    idle = lie.deck_size - sum(lie.in_deck[top] for top in useful)
    return 200 * idle // max(1, lie.deck_size)


def broken_chains(lie: Lie) -> int:
    """Low when cards that fit each other are showing together, or lie one upon the other."""
    under = lie.under
    side_by_side = sum(not lie.showing.isdisjoint(under[rank]) for rank in lie.showing)
    stacked = sum(top in under[rank] for column in lie.columns for rank, top in pairwise(column))
    return -20 * side_by_side - 50 * stacked


def judgement(lie: Lie) -> int:
    """Everything weighed together. The weights are fitted to simulated holes under `wrap`."""
    early = STROKE * lie.deck_size // DECK_CARDS  # 100 before the first draw
    cost = (STROKE - 5 * early // 2) * len(lie.ranks) + missing_bridges(lie)
    blocking, ways = 365 + 9 * early // 4, lie.ways_off
    for column in filter(None, lie.columns):
        cost += 70 + (29 - early // 25) * len(column) ** 2
        cost += sum(blocking * covered // (1 + ways[rank]) for covered, rank in enumerate(column))
    return cost + idle_draws(lie) + 7 * broken_chains(lie) // 2


def plan(
    view: View, sight: int, cost: Measure, chance: Callable[[], float]
) -> Work[tuple[Card, ...]]:
    """The run of at most `sight` cards that costs least. `chance` settles ties."""
    start = view.imagined()
    in_deck = tally([card.rank for card in view.unseen])

    def judged(position: Position) -> tuple[float, float]:
        if position.is_clear:
            return -float("inf"), 0
        # With no draw to come, nothing is gained by holding a card back.
        return cost(Lie(position, in_deck)) if view.unseen else position.cost, chance()

    runs = [(judged(start), start)]
    best = runs[0]
    for _ in range(sight):
        longer: dict[object, tuple[tuple[float, float], Position]] = {}
        for _, position in runs:
            for card in position.playable():
                after = position.play(card)
                run, same = (
                    (judged(after), after),
                    (card.rank, after.mown, *map(len, after.columns)),
                )
                longer[same] = min(longer.get(same, run), run, key=itemgetter(0))
            yield
        runs = sorted(longer.values(), key=itemgetter(0))[:_BEAM]
        if not runs:
            break
        best = min(best, runs[0], key=itemgetter(0))
    return best[1].pile[1:]


def relaxed_plan(
    view: View, sight: int, liking: Measure | None, chance: Callable[[], float]
) -> Work[tuple[Card, ...]]:
    """Under Relaxed there are too many runs to judge, so each card just keeps the run going."""
    position = view.imagined()
    in_deck = tally([card.rank for card in view.unseen])
    horizon = sight * sight - 1  # with no card buried, a good rival sees much further
    while options := {card: position.play(card) for card in position.playable()}:
        reach = {}
        for rank, after in {card.rank: after for card, after in options.items()}.items():
            reach[rank] = horizon and min((yield from longest_run_length(after)), horizon)
        worth = {
            card: (-reach[card.rank], liking(Lie(after, in_deck)) if liking else 0, chance())
            for card, after in options.items()
        }
        position = options[min(worth, key=worth.__getitem__)]
        if not horizon:  # a card at a time, so that each can be overlooked
            break
        yield
    return position.pile[1:]


def tally(ranks: list[int]) -> list[int]:
    counts = [0] * (KING + 1)
    for rank in ranks:
        counts[rank] += 1
    return counts
