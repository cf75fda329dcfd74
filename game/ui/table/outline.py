"""A hole's outline: where each card of its columns lies, worked out from what covers what.

Two cards overlap only if one has to be played before the other, and the one in front is at least
a row lower. So the top of every card shows, and a card that looks free is free.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, pairwise

Slot = tuple[int, int]  # a column, and a depth from its top
Link = tuple[Slot, Slot]  # a card, and one that covers it
_Gap = tuple[Slot, Slot, int]  # the second's place is at least the first's plus this

_LAST_HALF, _LAST_ROW = 22, 8  # any further, and the cards would be too small to read
_ROOMY_HALF, _ROOMY_ROW = 16, 4  # a tidier outline may grow this far


@dataclass(frozen=True, eq=False)
class Outline:
    halves: dict[Slot, int]  # from the left, in half columns
    rows: dict[Slot, int]
    drawn: tuple[Link, ...]  # the links that show as one card lying on another
    width: float  # in columns, between the middles of the outermost cards
    last_row: int
    leap: int  # the most rows from a card to one that lies on it


class _Axis:
    """The least places, up to `limit`, that keep every gap asked for."""

    def __init__(self, slots: Iterable[Slot], limit: int) -> None:
        self.places = dict.fromkeys(slots, 0)
        self.limit = limit
        self._gaps: dict[Slot, list[tuple[Slot, int]]] = defaultdict(list)

    def keep(self, gaps: Sequence[_Gap]) -> bool:
        """All of them, or none if there is no room."""
        for first, second, gap in gaps:
            self._gaps[first].append((second, gap))
        places, moved = dict(self.places), {first for first, _, _ in gaps}
        while moved:
            moved.remove(slot := min(moved))
            for other, gap in self._gaps[slot]:
                if places[other] < places[slot] + gap:
                    places[other] = places[slot] + gap
                    moved.add(other)
            if places[slot] > self.limit:
                for first, _, _ in gaps:
                    self._gaps[first].pop()
                return False
        self.places = places
        return True

    def tidy(self, pairs: Iterable[Link], gap: int, roomy: int) -> None:
        """Hold each pair exactly `gap` apart, where there is room."""
        self.limit = max(roomy, *self.places.values())
        for pair in pairs:
            self.keep(_between(pair, gap, gap))


def _between(pair: Link, least: int, most: int) -> list[_Gap]:
    return [(pair[0], pair[1], least), (pair[1], pair[0], -most)]


@lru_cache(maxsize=32)
def outline(heights: tuple[int, ...], links: tuple[Link, ...] = ()) -> Outline:
    """Links that no arrangement has room for, such as two that cross, are not drawn."""
    if whole := _arranged(heights, links):
        return whole
    best = outline(heights)
    for link in links:
        best = _arranged(heights, (*best.drawn, link)) or best
    return best


def _arranged(heights: tuple[int, ...], links: tuple[Link, ...]) -> Outline | None:
    columns = [[(column, depth) for depth in range(n)] for column, n in enumerate(heights)]
    slots = [slot for column in columns for slot in column]
    stacked = [pair for column in columns for pair in pairwise(column)]
    covers = [*links, *stacked]
    down, across = _Axis(slots, _LAST_ROW), _Axis(slots, _LAST_HALF)
    if not down.keep([gap for pair in covers for gap in _between(pair, 1, 2)]):
        return None
    above: dict[Slot, set[Slot]] = defaultdict(set)
    for card, cover in sorted(covers, key=lambda pair: -down.places[pair[0]]):
        above[card] |= {cover, *above[cover]}
    gaps = [(a, b, 2) for a, b in combinations(slots, 2) if not (a in above[b] or b in above[a])]
    gaps += [gap for pair in stacked for gap in _between(pair, -1, 1)]
    gaps += [gap for link in links for gap in _between((min(link), max(link)), 1, 1)]
    if not across.keep(gaps):
        return None
    down.tidy(covers, 1, _ROOMY_ROW)
    between_two = {card for card, _ in links}
    across.tidy([pair for pair in stacked if pair[0] not in between_two], 0, _ROOMY_HALF)
    halves, rows = across.places, down.places
    leap = max((rows[cover] - rows[card] for card, cover in covers), default=1)
    return Outline(halves, rows, links, max(halves.values()) / 2, max(rows.values()), leap)
