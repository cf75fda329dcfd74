"""``solve``: the best score and a line that reaches it, printed as each deal is solved."""

import json
import sys
from collections.abc import Sequence
from itertools import chain

from tqdm import tqdm

from game.ai.solver import Solution, solve
from game.commands.boards import heading, read_board
from game.engine.position import Position
from game.engine.rules import Rules
from game.work import finish

LONG_RANGE = 100  # fewer deals take about a second


def run(deals: Sequence[range], rules: Rules, as_json: bool) -> None:
    total = sum(map(len, deals))
    quiet = total < LONG_RANGE or not sys.stderr.isatty()
    describe = _json_line if as_json else _text_line
    with tqdm(chain(*deals), total=total, unit="deal", leave=False, disable=quiet) as progress:
        for number in progress:
            solution = finish(solve(Position.start(number, rules)))
            with progress.external_write_mode():
                print(describe(number, rules, solution), flush=True)


def run_board(file: str, rules: Rules, as_json: bool) -> None:
    describe = _json_line if as_json else _text_line
    print(describe(None, rules, finish(solve(Position.dealt(read_board(file), rules)))))


def _json_line(number: int | None, rules: Rules, solution: Solution) -> str:
    moves = [str(move) for move in solution.moves]
    return json.dumps({"deal": number, "rules": rules, "score": solution.score, "moves": moves})


def _text_line(number: int | None, rules: Rules, solution: Solution) -> str:
    moves = " ".join(map(str, solution.moves))
    return f"{heading(number)} ({rules}): best score {solution.score}\n  {moves}"
