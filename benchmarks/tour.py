"""How often each kind of player beats each course's host, and what dealing and hosts cost.

Everyone plays the same deals of each hole. A match is then one of those deals for each hole, drawn
at random.
"""

import argparse
import json
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time
from typing import NamedTuple

from benchmarks.divisions import any_card, longest_run
from game.ai.dealer import deal_hole
from game.ai.hosts import Host, host_line
from game.ai.skill import Skill
from game.career.courses import CourseDesign, designs
from game.career.matches import HoleScores, Medal, Standing
from game.engine.deals import Deal
from game.engine.marks import HAZARD_RULES
from game.engine.position import Position
from game.work import finish

MATCHES = 4000
PRO = Host("Magnus", (Skill(orders=24, seed=1),))  # no host imagines the same orders
PLAYERS: dict[str, Callable[[Deal], int]] = {
    "any card": lambda laid: any_card(Position.dealt(laid, HAZARD_RULES)),
    "longest run": lambda laid: longest_run(Position.dealt(laid, HAZARD_RULES)),
    "the pro": lambda laid: host_score(PRO, 1, laid),
}


class Played(NamedTuple):
    score: int
    seconds: float  # of CPU


Table = list[list[Played]]  # by hole, then by deal


def host_score(host: Host, medal: int, laid: Deal) -> int:
    return Position.dealt(laid, HAZARD_RULES).after(finish(host_line(host, medal, laid))).score


@cache
def dealt(design: Deal, seed: int) -> tuple[Deal, float]:
    """With the CPU seconds that it took."""
    began = process_time()
    return finish(deal_hole(design, seed)), process_time() - began


class Scores:
    """What each player scored on each deal, kept in a file between runs."""

    def __init__(self, seeds: range, file: Path | None) -> None:
        self.seeds, self._file = seeds, file
        self._known: dict[str, dict[str, tuple[int, float]]] = {}
        if file and file.exists():
            self._known = json.loads(file.read_text())

    def of_player(self, name: str, holes: Sequence[Deal], deals: int | None = None) -> Table:
        return [self._of(name, PLAYERS[name], design, deals) for design in holes]

    def of_host(
        self, host: Host, medal: int, holes: Sequence[Deal], deals: int | None = None
    ) -> Table:
        name, player = f"{host.name} {host.skills[medal - 1]}", partial(host_score, host, medal)
        return [self._of(name, player, design, deals) for design in holes]

    def save(self) -> None:
        if self._file:
            self._file.write_text(json.dumps(self._known))

    def _of(
        self, name: str, player: Callable[[Deal], int], design: Deal, deals: int | None
    ) -> list[Played]:
        known = self._known.setdefault(f"{name} {design}", {})
        for seed in self.seeds[:deals]:
            if str(seed) not in known:
                laid, began = dealt(design, seed)[0], process_time()
                known[str(seed)] = player(laid), round(process_time() - began, 3)
        return [Played(*known[str(seed)]) for seed in self.seeds[:deals]]


def matches(own: Table, hosts: Table) -> list[Standing]:
    """How each match ends, on the deals that both have played."""
    choices = [
        [HoleScores(ours.score, theirs.score) for ours, theirs in zip(*hole, strict=False)]
        for hole in zip(own, hosts, strict=True)
    ]
    luck, ends = Random(1), []
    for _ in range(MATCHES):
        holes: list[HoleScores] = []
        while not (standing := Standing.of(holes)).is_over:
            holes.append(luck.choice(choices[len(holes)]))
        ends.append(standing)
    return ends


def wins(own: Table, hosts: Table) -> float:
    return fmean(end.won for end in matches(own, hosts))


def clears(table: Table) -> float:
    return fmean(played.score <= 0 for hole in table for played in hole)


def report(course: CourseDesign, scores: Scores, slow_deals: int, by_hole: bool) -> None:
    deals: dict[object, int] = {"the pro": slow_deals, Medal.GOLD: slow_deals}
    own = {name: scores.of_player(name, course.holes, deals.get(name)) for name in PLAYERS}
    hosts = [scores.of_host(course.host, m, course.holes, deals.get(m)) for m in Medal]
    scores.save()
    print(f"{course.english_name}, against {course.host.name} for bronze, silver and gold")
    for name, table in own.items():
        won = " ".join(f"{wins(table, host):4.0%}" for host in hosts)
        print(f"  {name:12} wins {won}, and clears {clears(table):.0%}")
    gold = [played.seconds for hole in hosts[-1] for played in hole]
    dealing = [dealt(design, seed)[1] for design in course.holes for seed in scores.seeds]
    for name, seconds in (("a gold host", gold), ("dealing", dealing)):
        print(f"  {name:12} takes {fmean(seconds):.3f} s of CPU a hole, at most {max(seconds):.2f}")
    for index, design in enumerate(course.holes if by_hole else ()):
        cleared = ", ".join(f"{name} {clears([table[index]]):.0%}" for name, table in own.items())
        print(f"    {design.name} is cleared by {cleared}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("courses", type=int, nargs="*", help="from 1; all, if none is given")
    parser.add_argument("--deals", type=int, default=200, help="of each hole")
    parser.add_argument("--slow-deals", type=int, default=30, help="of those, for the pro and gold")
    parser.add_argument("--first", type=int, default=1_000_001, help="the first deal's seed")
    parser.add_argument("--holes", action="store_true", help="also report on each hole")
    parser.add_argument("--cache", type=Path, help="keep scores here; delete it if play changes")
    options = parser.parse_args()
    scores = Scores(range(options.first, options.first + options.deals), options.cache)
    for number, course in enumerate(designs().values(), 1):
        if number in options.courses or not options.courses:
            report(course, scores, options.slow_deals, options.holes)


if __name__ == "__main__":
    main()
