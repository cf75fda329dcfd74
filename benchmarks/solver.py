"""CPU time and memory of the solver: ``python -m benchmarks.solver [HOLES]``.

A line of HOLES is JSON: a `board` and its `best` score. With no file, a sample of holes is solved,
and then classic deals beside a plain search.
"""

import argparse
import json
import time
import tracemalloc
from collections.abc import Iterable
from pathlib import Path
from random import Random
from statistics import fmean, quantiles

from game.ai.solver import solve
from game.engine.boards import parse_board
from game.engine.cards import PACK
from game.engine.hint import run_opener
from game.engine.hole import Hole
from game.engine.position import Position
from game.engine.rules import Rules, fitting_ranks
from game.work import Work, finish

HOLES = Path(__file__).parents[1] / "tests" / "data" / "hazard-holes.jsonl"


def plain_best_score(position: Position) -> int:
    """The obvious search, over sets of column heights. It finds no line."""
    columns = position.columns
    reached = {tuple(map(len, columns))}
    for draws, start in enumerate((position.top, *position.deck)):
        waiting = [(heights, start.rank) for heights in reached]
        seen = set(waiting)
        while waiting:
            heights, top = waiting.pop()
            wanted = fitting_ranks(position.rules, top)
            for index, height in enumerate(heights):
                if height and (rank := columns[index][height - 1].rank) in wanted:
                    lower = (*heights[:index], height - 1, *heights[index + 1 :])
                    if (lower, rank) not in seen:
                        seen.add((lower, rank))
                        waiting.append((lower, rank))
                        reached.add(lower)
        if (0,) * len(columns) in reached:
            return draws - len(position.deck)
    return min(map(sum, reached))


def slice_times(work: Work[object]) -> list[float]:
    """The CPU milliseconds between one pause of a job and the next."""
    times = []
    last = time.process_time()
    for _ in work:
        now = time.process_time()
        times.append(1000 * (now - last))
        last = now
    return [*times, 1000 * (time.process_time() - last)]


def report(name: str, timed: list[list[float]]) -> None:
    totals = [sum(times) for times in timed]
    slices = [each for times in timed for each in times]
    usual = quantiles(slices, n=1000, method="inclusive")[-1]
    print(
        f"  {name:<18} mean {fmean(totals):6.1f} ms, worst {max(totals):6.1f} ms;"
        f" slices: 99.9% within {usual:.2f} ms, worst {max(slices):.2f} ms"
    )


def report_memory(starts: Iterable[Position]) -> None:
    tracemalloc.start()
    for start in starts:
        finish(solve(start))
    print(f"  {'solve':<18} peak {tracemalloc.get_traced_memory()[1] / 1e6:.1f} MB allocated")
    tracemalloc.stop()


def report_speedup(starts: Iterable[Position]) -> None:
    plain, quick = [], []
    for start in starts:
        began = time.process_time()
        expected = plain_best_score(start)
        between = time.process_time()
        solution = finish(solve(start))
        quick.append(time.process_time() - between)
        plain.append(between - began)
        if solution.score != expected:
            raise SystemExit(f"the searches disagree on {start}")
    print(
        f"  {'plain search':<18} mean {1000 * fmean(plain):6.1f} ms,"
        f" {sum(plain) / sum(quick):.0f} times the solver on the same {len(plain)} deals"
    )


def read_holes(file: Path) -> list[tuple[Position, int]]:
    rows = map(json.loads, file.read_text("utf-8").splitlines())
    return [(Hole.on(parse_board(row["board"])).start, row["best"]) for row in rows]


def largest_hole(seed: int) -> Position:
    """Nine columns of four plays. An odd seed lays them nearly in order, for the most runs."""
    chance = Random(seed)
    rough = chance.choice([0, 0, 1, 2])  # cards in each column
    count, disorder = 9 * (4 - rough), chance.choice([2, 6]) if seed % 2 else 1000
    pack = sorted(PACK, key=lambda card: card.rank + disorder * chance.random())
    top, laid, deck = pack[0], pack[count:0:-1], chance.sample(pack[count + 1 :], 15)
    marks = [":rough"] * 9 * rough + chance.choices(["", ":water", ":hill", ":up"], k=seed % 10)
    words = [f"{card}{mark}" for card, mark in zip(laid, marks + [""] * count, strict=False)]
    lines = ["Hole:", f"Talon: {' '.join(map(str, deck))}", f"Foundations: {top}"]
    lines += [" ".join(words[first::9]) for first in range(9)]
    return Hole.on(parse_board("\n".join(lines))).start


def report_holes(file: Path, largest: int) -> None:
    holes = read_holes(file)
    for line, (start, best) in enumerate(holes, 1):
        score, moves = finish(solve(start))
        end = start.after(moves)
        if not (end.is_over and end.score == score == best):
            raise SystemExit(f"line {line}: found {score}, its moves score {end.score}, not {best}")
    print(f"{len(holes)} holes: every score agrees, and every line replays")
    report("solve", [slice_times(solve(start)) for start, _ in holes])
    print(f"{largest} of the largest holes")
    starts = [largest_hole(seed) for seed in range(largest)]
    report("solve", [slice_times(solve(start)) for start in starts])
    report_memory(starts)
    report("hint", [slice_times(run_opener(start)) for start in starts])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("holes", type=Path, nargs="?")
    parser.add_argument("--largest", type=int, default=40, help="holes of the largest size")
    parser.add_argument("--deals", type=int, default=500, help="deals to solve")
    parser.add_argument("--sample", type=int, default=50, help="deals for the other jobs")
    parser.add_argument("--plain", type=int, default=10, help="deals for the plain search")
    args = parser.parse_args()
    report_holes(args.holes or HOLES, args.largest)
    for rules in () if args.holes else Rules:
        print(rules)
        numbers = range(1, args.deals + 1)
        report("solve", [slice_times(solve(Position.start(number, rules))) for number in numbers])
        sample = [Position.start(number, rules) for number in range(1, args.sample + 1)]
        report_memory(sample)
        if rules is not Rules.RELAXED:
            report_speedup(Position.start(number, rules) for number in range(1, args.plain + 1))
        report("hint", [slice_times(run_opener(start)) for start in sample])


if __name__ == "__main__":
    main()
