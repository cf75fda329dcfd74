"""How often each kind of player wins each division, and what the rivals cost to play.

Every player plays each deal once. Rounds are then nine deals drawn at random from those scores.
"""

import argparse
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time

from game.ai.pro import FULL_STRENGTH
from game.ai.rivals import Rival, entrants, line_up, play_hole
from game.ai.skill import Skill
from game.career.tournaments import Division
from game.engine.cards import DRAW, Move
from game.engine.hint import hint
from game.engine.position import Position
from game.engine.round import HOLES
from game.engine.rules import Rules
from game.work import finish

FIRST_DEAL = 5_000_001
ROUNDS = 5000
Player = Callable[[Position], int]


def any_card(position: Position) -> int:
    luck = Random(str(position.columns))
    return _play_out(position, lambda now: luck.choice(fits) if (fits := now.playable()) else DRAW)


def longest_run(position: Position) -> int:
    return _play_out(position, lambda now: hint(now) or DRAW)


def the_pro(position: Position) -> int:
    return _as_rival(Rival("pro", None, (Skill(orders=FULL_STRENGTH),)), Division.CLUB, position)


def _play_out(position: Position, choose: Callable[[Position], Move]) -> int:
    while not position.is_over:
        position = position.play(choose(position))
    return position.score


def _as_rival(rival: Rival, division: Division, position: Position) -> int:
    return position.after(finish(play_hole(rival, division, position))).score


class Scores:
    """Each player's score and CPU seconds on each deal, kept in a file between runs."""

    def __init__(self, rules: Rules, file: Path | None) -> None:
        self._rules, self._file = rules, file
        self._known: dict[str, list[tuple[int, float]]] = {}
        if file and file.exists():
            self._known = json.loads(file.read_text())

    def of(self, name: str, player: Player, deals: int) -> list[tuple[int, float]]:
        played = self._known.setdefault(f"{self._rules} {name}", [])
        for number in range(FIRST_DEAL + len(played), FIRST_DEAL + deals):
            began = process_time()
            score = player(Position.start(number, self._rules))
            played.append((score, round(process_time() - began, 4)))
        if self._file:
            self._file.write_text(json.dumps(self._known))
        return played[:deals]


def report(division: Division, scores: Scores, players: dict[str, Player], deals: int) -> None:
    rivals = {
        rival.name: scores.of(
            f"{rival.name} {rival.forms[division - 1]}", partial(_as_rival, rival, division), deals
        )
        for rival in entrants(division)
    }
    own = {name: scores.of(name, player, deals) for name, player in players.items()}
    luck, wins = Random(1), dict.fromkeys([*own, *rivals], 0)
    for number in range(1, ROUNDS + 1):
        holes = luck.sample(range(deals), HOLES)
        field = [rival.name for rival in line_up(division, number)]
        best = min(sum(rivals[name][hole][0] for hole in holes) for name in field)
        for name, played in own.items():
            wins[name] += sum(played[hole][0] for hole in holes) <= best
    costs = [
        sum(rivals[rival.name][hole][1] for rival in line_up(division, hole))
        for hole in range(deals)
    ]
    print(f"{division.name.title()}: CPU a hole {fmean(costs):.2f} s, at most {max(costs):.2f} s")
    for name, played in own.items():
        print(f"  {name} averages {_mean(played)} and wins {wins[name] / ROUNDS:.1%}")
    print("  " + ", ".join(f"{name} {_mean(played)}" for name, played in rivals.items()))


def _mean(played: list[tuple[int, float]]) -> str:
    return f"{fmean(score for score, _ in played):.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", type=Rules, choices=Rules, default=Rules.WRAP)
    parser.add_argument("--deals", type=int, default=30)
    parser.add_argument("--divisions", type=int, nargs="+", default=list(Division))
    parser.add_argument("--pro", action="store_true", help="also enter the pro, which is slow")
    parser.add_argument("--cache", type=Path, help="keep scores here; delete it if play changes")
    options = parser.parse_args()
    players: dict[str, Player] = {"any card": any_card, "longest run": longest_run}
    if options.pro:
        players["the pro"] = the_pro
    scores = Scores(options.rules, options.cache)
    for division in map(Division, options.divisions):
        report(division, scores, players, options.deals)


if __name__ == "__main__":
    main()
