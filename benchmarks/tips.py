"""How often each strategy tip picks the better move: ``python -m benchmarks.tips [ROWS]``.

Each tip is held against the pro's losses, and with `--exact` against the rows' exact values.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations
from pathlib import Path
from statistics import fmean

from benchmarks.pro import SAMPLE
from game.ai.pro import advise
from game.ai.view import View
from game.engine.cards import ACE, DRAW, KING, Card, Move, parse_move
from game.engine.hint import run_opener
from game.engine.position import Position
from game.engine.rules import Rules, fitting_ranks
from game.work import finish


def longest_from(position: Position, card: Card | None) -> list[Card]:
    run = []
    while card:
        run.append(card)
        position = position.play(card)
        card = finish(run_opener(position))
    return run


def preferences(position: Position) -> Iterator[tuple[str, Move, Move]]:
    """Each tip that applies, with the move that it prefers and the other."""
    runs = {card: longest_from(position, card) for card in position.playable()}
    height = {card: len(column) for column in position.columns for card in column}

    def takers(run: list[Card]) -> int:
        fitting = [fitting_ranks(position.rules, top.rank) for top in position.deck]
        return min(sum(card.rank in ranks for ranks in fitting) for card in run)

    def ends(run: list[Card]) -> int:
        return sum(card.rank in (ACE, KING) for card in run)

    for (one, run), (other, rival) in permutations(runs.items(), 2):
        if (longer := len(run) - len(rival)) > 0:
            yield f"the run longer by {'1' if longer == 1 else '2 or more'}", one, other
        if not longer and height[one] > height[other]:
            yield "of equal runs, the taller column", one, other
        if not longer and takers(run) < takers(rival):
            yield "of equal runs, the card that fits on fewest in the deck", one, other
        if not longer and position.rules is not Rules.WRAP and ends(run) > ends(rival):
            yield "of equal runs, without the corner, Aces and Kings", one, other
    if runs and position.deck:
        run = max(runs.values(), key=len)
        yield f"a run of {'1' if len(run) == 1 else '2 or more'} before a draw", run[0], DRAW


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", type=Path, nargs="?", default=SAMPLE)
    parser.add_argument("--exact", action="store_true")
    args = parser.parse_args()
    gains = defaultdict(list)
    for row in map(json.loads, args.rows.read_text("utf-8").splitlines()):
        start = Position.start(row["deal"], Rules(row["rules"]))
        position = start.after(map(parse_move, row["after"].split()))
        if args.exact:
            values = {parse_move(move): value for move, value in row["values"].items()}
        else:
            values = {each.move: each.loss for each in finish(advise(View.of(position)))}
        for tip, preferred, other in preferences(position):
            gains[tip].append(values[other] - values[preferred])
    for tip, own in sorted(gains.items()):
        better, worse = fmean(gain >= 0.1 for gain in own), fmean(gain <= -0.1 for gain in own)
        print(f"{tip}: {len(own)} times, better {better:.0%}, worse {worse:.0%}, {fmean(own):+.2f}")


if __name__ == "__main__":
    main()
