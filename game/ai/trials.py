"""A plan tried against imagined orders of the deck. Every plan meets the same orders."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations
from math import inf
from random import Random

from game.ai.plans import Columns, Plan
from game.ai.relaxed_search import RelaxedSearch
from game.ai.solver import search_of
from game.engine.column_search import ColumnSearch
from game.engine.deals import is_classic
from game.engine.marks import Marks
from game.engine.rules import Rules
from game.engine.steps import Steps
from game.work import Work

PARTS = 8
_SMALL_DECK = 4  # up to this many cards, every order is tried
_SOLVE_EFFORT = 100_000  # the cost of any solve, however small
_MOST_RUNS = 2000  # a hole can be laid out to have billions from one card

Order = tuple[int, ...]  # the deck's ranks


def imagined_orders(ranks: Order, wanted: int, seed: int) -> list[Order]:
    """Up to `wanted` orders of the sorted `ranks`. Asking for more only adds to the list.

    Each shuffle is turned, so that every card comes first equally often, and each turn is followed
    by its reverse, so that every card comes before every other in half of the orders.
    """
    if len(ranks) <= _SMALL_DECK and len(every := sorted(set(permutations(ranks)))) <= wanted:
        return every
    # Python promises the same sequence in every version for `random()` and nothing else.
    chance = Random(seed).random
    orders: list[Order] = []
    while len(orders) < wanted:
        shuffled = tuple(sorted(ranks, key=lambda _: chance()))
        for turn in sorted(range(len(ranks)), key=lambda turn: f"{turn:04b}"[::-1]):
            order = shuffled[turn:] + shuffled[:turn]
            orders += [order, order[::-1]]
    return orders[:wanted]


class Trial:
    """What a plan scores under each of the first so many orders, in `PARTS` of a stroke.

    The solver foresees the deck, so it finds more use for a card held back than a player can.
    Taking the longest run every time finds too little. One part in `PARTS` is scored that way.
    """

    def __init__(self, rules: Rules, plan: Plan, orders: list[Order]) -> None:
        self.plan = plan
        self.scores: list[int] = []
        self._rules, self._orders = rules, orders
        self._known = _known_scores(rules, plan.columns, plan.marks, plan.top)
        # Kept from one batch of orders to the next, with all that they have worked out.
        self._solvers: tuple[ColumnSearch | RelaxedSearch, LongestRuns] | None = None

    def extend(self, count: int) -> Work[int]:
        """Try the orders up to `count`. Returns their effort, remembered or not."""
        orders = self._orders[len(self.scores) : count]
        if new := [order for order in orders if order not in self._known]:
            yield from self._solve(new)
        self.scores += [self._known[order][0] for order in orders]
        return sum(self._known[order][1] for order in orders)

    def _solve(self, orders: list[Order]) -> Work[None]:
        rules, (columns, marks, top, _, _) = self._rules, self.plan
        self._solvers = self._solvers or (
            search_of(rules, columns, marks),
            LongestRuns(rules, columns, marks),
        )
        search, longest = self._solvers
        for order in orders:
            starts, running = (order, False) if top is None else ((top, *order), True)
            best = (yield from search.best_score(starts, running)) if columns else -len(order)
            # Relaxed has too many runs to list, and nothing is buried there.
            plain = best if rules is Rules.RELAXED else longest.score(starts, running)
            self._known[order] = best * (PARTS - 1) + plain, search.effort + _SOLVE_EFFORT
            yield


class LongestRuns:
    """The score of always taking the longest run, under any rule set but Relaxed."""

    def __init__(self, rules: Rules, columns: Columns, marks: Marks) -> None:
        self._steps = Steps(rules, columns, marks)
        self._most_runs = inf if is_classic(columns, marks) else _MOST_RUNS
        self._known: dict[tuple[int, int], tuple[int, int, int]] = {}

    def score(self, starts: Sequence[int], running: bool) -> int:
        """The arguments are those of `ColumnSearch.best_score`."""
        steps, cards = self._steps, self._steps.all
        for used, start in enumerate(starts):
            if not cards:
                return used - len(starts)
            cards = self._run(cards, steps.start(start, running and not used))[1]
        return steps.cost(cards)

    def _run(self, cards: int, top: int) -> tuple[int, int, int]:
        """The worth of the best run on `top`, the cards that it leaves, and the runs compared.

        The runs are counted whether remembered or not, so no answer depends on an earlier one.
        """
        if (found := self._known.get((cards, top))) is None:
            best, rest, runs = 0, cards, 1
            for card, bit, needs, own in self._steps.on[top]:
                if cards & needs == bit and runs < self._most_runs:
                    worth, left, more = self._run(cards ^ bit, card.rank)
                    worth, runs = worth + own, runs + more
                    if worth > best or (worth == best and left > rest):
                        best, rest = worth, left
            self._known[cards, top] = found = best, rest, runs
        return found


@lru_cache(maxsize=64)
def _known_scores(
    rules: Rules, columns: Columns, marks: Marks, top: int | None
) -> dict[Order, tuple[int, int]]:
    """Scores and efforts by order. The decisions of one run weigh the same plans."""
    return {}
