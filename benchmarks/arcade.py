"""Arcade's balance: how often each bot survives, what it scores, and what its best bags hold.

The bot that picks for its bag learns from games with random picks, on numbers of their own.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from statistics import median, quantiles
from typing import NamedTuple

from benchmarks.arcade_bots import BagPicker, Picker, Sample, play_game, random_picker
from game.career.arcade import Feats
from game.engine.arcade import ArcadeHole
from game.engine.clubs import CLUBS
from game.engine.round import HOLES
from game.engine.tees import TEES

_LESSON_TEES, _BAGS = 4, 5


class Outcome(NamedTuple):
    points: int
    bag: list[str]
    feats: Feats

    @classmethod
    def of(cls, holes: list[ArcadeHole]) -> "Outcome":
        return cls(holes[-1].final_points, [club.id for club in holes[-1].clubs], Feats.of(holes))


def taught(count: int) -> BagPicker:
    """Each number is played with several bags."""
    games = (
        play_game(1 + n // _BAGS, _LESSON_TEES, random_picker(n), lives=5 + n // _BAGS % 30)
        for n in range(count)
    )
    return BagPicker.taught_by([Sample.of(hole) for holes in games for hole in holes])


def outcomes(numbers: range, tees: int, picker: Picker | None) -> list[Outcome]:
    return [Outcome.of(play_game(n, tees, picker or random_picker(n))) for n in numbers]


def report(name: str, games: Sequence[Outcome], in_detail: bool) -> None:
    survived = sum(each.feats.holes == HOLES for each in games) / len(games)
    middle = median(each.points for each in games)
    best = sorted(games, key=lambda each: -each.points)[: len(games) // 10]
    held = Counter(id for each in best for id in each.bag)
    [(commonest, count)] = held.most_common(1)
    print(f"  {name:12} survive {survived:5.1%}, with a median of {middle:9,.0f} points")
    print(f"    the best tenth of bags: {commonest} in {count / len(best):.0%}", end=", ")
    print(f"and none has {', '.join(sorted(CLUBS.keys() - held.keys())) or '(no club is missing)'}")
    if in_detail:
        print("   ", ", ".join(f"{id} {n / len(best):.0%}" for id, n in held.most_common()))
        print("    holes survived:", sorted(Counter(each.feats.holes for each in games).items()))
        figures = {"points": [each.points for each in games]}
        for feat in ("longest_run", "best_card", "clears"):
            figures[feat] = [getattr(each.feats, feat) for each in games]
        for feat, values in figures.items():
            cuts = quantiles(values, n=100)
            print(f"    {feat}: 1 game in 10 has {cuts[89]:,.0f}, and 1 in 100 {cuts[98]:,.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tees", type=int, nargs="*", help="all, if none is given")
    parser.add_argument("--games", type=int, default=1000, help="for each figure")
    parser.add_argument("--lessons", type=int, default=2500, help="games to learn from")
    parser.add_argument("--first", type=int, default=7_000_001, help="the first game's number")
    parser.add_argument("--clubs", action="store_true", help="also report on each club")
    options = parser.parse_args()
    picker = taught(options.lessons)
    for id in sorted(CLUBS.keys() & picker.lives.keys()) if options.clubs else ():
        print(f"{id:15} lives lost on a hole: {picker.lives[id]:+.1f}")
    numbers = range(options.first, options.first + options.games)
    for tees in options.tees or TEES:
        print(f"Tees {tees}")
        report("random picks", outcomes(numbers, tees, None), options.clubs)
        report("good picks", outcomes(numbers, tees, picker.pick), options.clubs)


if __name__ == "__main__":
    main()
