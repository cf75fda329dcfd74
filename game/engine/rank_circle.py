"""The most cards that a set of runs can take under Relaxed, where only ranks matter.

The ranks form a circle, and a run is a walk on it. Instead of trying walks, count how often each
link of the circle is crossed up and down. Such counts can be walked exactly when:

- no rank is entered more often than it has cards;
- no rank is left more often than it is entered, plus the runs that start on it;
- every connected stretch of crossed links holds the start of a run.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from game.engine.cards import PACK, RANKS
from game.engine.rules import Rules, fitting_ranks
from game.work import Work

# Crossings up, crossings down, and whether the stretch below the link holds a start.
_Link = tuple[int, int, bool]
_UNCROSSED: _Link = (0, 0, False)
_LANE = len(PACK)  # bits enough for any number of cards played


def _above(rank: int) -> int:
    return fitting_ranks(Rules.RELAXED, rank)[1]


class RankCircle:
    """Runs that begin on the ranks `starts` and share cards of the given `ranks`."""

    def __init__(self, ranks: Iterable[int], starts: Sequence[int]) -> None:
        self._cards = Counter(ranks)
        self._starts = starts
        # The link where the circle is cut open must be guessed, so cut where guesses are fewest.
        cut = min(RANKS, key=lambda rank: self._cards[rank] + self._cards[_above(rank)])
        self._order = [_above(cut)]
        while self._order[-1] != cut:
            self._order.append(_above(self._order[-1]))
        self._guesses = [_UNCROSSED] + [
            (up, down, started)
            for up in range(self._cards[_above(cut)] + 1)
            for down in range(self._cards[cut] + 1)
            for started in (False, True)
            if up or down
        ]
        # Bit `guess * _LANE + n` of a layer's entry: that guess gets here with n cards played.
        self._layers = [{link: 1 << guess * _LANE for guess, link in enumerate(self._guesses)}]

    def most_cards(self) -> Work[int]:
        for rank in self._order[len(self._layers) - 1 :]:
            supply = self._supply(rank)
            layer: defaultdict[_Link, int] = defaultdict(int)
            for below, totals in self._layers[-1].items():
                for played, links in _links_above(below, *supply):
                    more = totals << played
                    for link in links:
                        layer[link] |= more
            self._layers.append(layer)
            yield
        return self._best()[0]

    def runs(self) -> Work[list[list[int]]]:
        """For each start, the ranks to play on it so that the most cards go."""
        yield from self.most_cards()
        exits: defaultdict[int, list[int]] = defaultdict(list)
        for rank, (up, down, _) in self._chosen_links():
            exits[rank] += [_above(rank)] * up
            exits[_above(rank)] += [rank] * down

        def walk(rank: int) -> list[int]:
            ranks = [rank]
            while exits[ranks[-1]]:
                ranks.append(exits[ranks[-1]].pop())
            return ranks

        walks = [walk(start) for start in self._starts]
        # Every crossing still unused lies on a loop, which is spliced in where a walk touches it.
        for ranks in walks:
            index = 0
            while index < len(ranks):
                ranks[index : index + 1] = walk(ranks[index])
                index += 1
        return [ranks[1:] for ranks in walks]

    def _supply(self, rank: int) -> tuple[int, int, int]:
        return self._cards[rank], self._starts.count(rank), self._cards[_above(rank)]

    def _best(self) -> tuple[int, int]:
        """The most cards played by a guess that closes the circle, and that guess."""
        closed = self._layers[-1]
        return max(
            (((closed.get(link, 0) >> guess * _LANE) % (1 << _LANE)).bit_length() - 1, guess)
            for guess, link in enumerate(self._guesses)
        )

    def _chosen_links(self) -> Iterator[tuple[int, _Link]]:
        """Each rank with the link above it, traced back from the best total."""
        total, guess = self._best()
        link = self._guesses[guess]
        for rank, layer in zip(self._order[::-1], self._layers[-2::-1], strict=True):
            yield rank, link
            supply = self._supply(rank)
            link, total = next(
                (below, total - played)
                for below, totals in layer.items()
                for played, links in _links_above(below, *supply)
                if link in links and played <= total
                if totals >> (guess * _LANE + total - played) & 1
            )


@cache
def _links_above(
    below: _Link, cards: int, starts: int, cards_above: int
) -> tuple[tuple[int, tuple[_Link, ...]], ...]:
    """For each number of a rank's cards that may be played, the links above it that allow that."""
    entered, left, started = below
    started = started or starts > 0
    may_close = started or below == _UNCROSSED
    return tuple(
        (
            entered + down,
            _links(min(cards_above, entered + down + starts - left), down, started, may_close),
        )
        for down in range(cards - entered + 1)
    )


@cache
def _links(most_up: int, down: int, started: bool, may_close: bool) -> tuple[_Link, ...]:
    return tuple(
        (up, down, started) if up or down else _UNCROSSED
        for up in range(most_up + 1)
        if up or down or may_close
    )
