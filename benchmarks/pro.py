"""How good and how quick the pro is: ``python -m benchmarks.pro [ROWS] [--deals FIRST COUNT]``.

A row is a line of JSON: `deal`, `rules`, the moves so far (`after`), and each legal move's exact
expected score (`values`).
"""

import argparse
import json
import time
from pathlib import Path
from statistics import fmean
from typing import Any

from benchmarks.solver import HOLES, largest_hole, read_holes, report, slice_times
from game.ai.pro import FULL_STRENGTH, MISTAKE, advise, best_run
from game.ai.review import Reviewer
from game.ai.view import View
from game.engine.cards import DRAW, Move, parse_move
from game.engine.hint import hint
from game.engine.position import Position
from game.engine.rules import Rules
from game.work import Work, finish

SAMPLE = Path(__file__).parents[1] / "tests" / "data" / "fair-values.jsonl"


def report_judgement(rows: list[dict[str, Any]]) -> None:
    pro_gives = longest_gives = 0.0
    losses: list[tuple[float, float]] = []  # as the pro has it, and in truth
    times = []

    def judge(position: Position, true: dict[str, float]) -> Work[None]:
        nonlocal pro_gives, longest_gives
        ratings = yield from advise(View.of(position))
        pro_gives += true[str(ratings[0].move)]
        longest_gives += true[str(hint(position))]
        losses.extend((rating.loss, true[str(rating.move)]) for rating in ratings)

    for row in rows:
        start = Position.start(row["deal"], Rules(row["rules"]))
        least = min(row["values"].values())
        true = {move: value - least for move, value in row["values"].items()}
        times.append(slice_times(judge(start.after(map(parse_move, row["after"].split())), true)))
    called = [true >= 0.2 for loss, true in losses if loss >= MISTAKE]
    large = [loss >= MISTAKE for loss, true in losses if true >= 1]
    print(f"{len(rows)} decisions")
    print(f"  total loss: the pro {pro_gives:.2f}, the longest run {longest_gives:.2f}")
    print(f"  mistakes called that truly lose 0.2 or more: {sum(called)} of {len(called)}")
    print(f"  true losses of 1 or more called mistakes: {sum(large)} of {len(large)}")
    report("a decision", times)


def pro_score(position: Position, orders: int = FULL_STRENGTH) -> int:
    while not (position := position.after(finish(best_run(View.of(position), orders)))).is_over:
        position = position.play(DRAW)
    return position.score


def longest_run_line(position: Position) -> list[Move]:
    moves = []
    while move := hint(position):
        moves.append(move)
        position = position.play(move)
    return moves


def report_reviews(holes: int) -> None:
    """Whole holes played by the longest run, with nothing judged beforehand."""
    starts = [Position.start(n, list(Rules)[n % len(Rules)]) for n in range(1, holes + 1)]
    reviews = (Reviewer().review(start, longest_run_line(start)) for start in starts)
    report("a review", [slice_times(review) for review in reviews])


def report_play(deals: range, rules: Rules) -> None:
    scores = []
    for number in deals:
        start = Position.start(number, rules)
        scores.append((pro_score(start), start.after(longest_run_line(start)).score))
        print(f"deal {number}: pro {scores[-1][0]}, longest run {scores[-1][1]}", flush=True)
    for name, own in zip(("the pro", "the longest run"), zip(*scores, strict=True), strict=True):
        print(f"{name}: mean {fmean(own):.2f}, clears {fmean(s <= 0 for s in own):.1%}")


def report_holes(file: Path, orders: int) -> None:
    starts = [start for start, best in read_holes(file) if best <= 0]
    began = time.process_time()
    scores = [pro_score(start, orders) for start in starts]
    each = 1000 * (time.process_time() - began) / len(starts)
    longest = [start.after(longest_run_line(start)).score for start in starts]
    print(f"{len(starts)} holes that can be cleared; the pro takes {each:.0f} ms a hole")
    for name, own in (("the pro", scores), ("the longest run", longest)):
        print(f"  {name}: mean {fmean(own):.2f}, clears {fmean(s <= 0 for s in own):.1%}")
    print("the first move of 12 of the largest holes")
    report("a decision", [slice_times(advise(View.of(largest_hole(n)), orders)) for n in range(12)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", type=Path, nargs="?", default=SAMPLE)
    parser.add_argument("--deals", type=int, nargs=2, metavar=("FIRST", "COUNT"), help="play these")
    parser.add_argument("--rules", type=Rules, default=Rules.WRAP)
    parser.add_argument("--reviews", type=int, default=20, metavar="N", help="holes to review")
    parser.add_argument("--holes", type=Path, nargs="?", const=HOLES, help="play these boards")
    parser.add_argument("--orders", type=int, default=FULL_STRENGTH, help="with --holes")
    args = parser.parse_args()
    if args.holes:
        report_holes(args.holes, args.orders)
    elif args.deals:
        report_play(range(args.deals[0], sum(args.deals)), args.rules)
    else:
        report_judgement([json.loads(line) for line in args.rows.read_text("utf-8").splitlines()])
        if args.reviews:
            report_reviews(args.reviews)


if __name__ == "__main__":
    main()
