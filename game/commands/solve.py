"""``solve``: the best score and a line that reaches it, printed as each deal is solved."""

import json
import sys
from collections.abc import Sequence
from itertools import chain

from tqdm import tqdm

from game.ai.solver import solve
from game.commands.boards import heading, read_board
from game.engine.position import Position
from game.engine.rules import Rules
from game.work import finish

LONG_RANGE = 100  # fewer deals take about a second


def run(deals: Sequence[range], rules: Rules, as_json: bool) -> None:
    total = sum(map(len, deals))
    quiet = total < LONG_RANGE or not sys.stderr.isatty()
    with tqdm(chain(*deals), total=total, unit="deal", leave=False, disable=quiet) as progress:
        for number in progress:
            answer = _answer(number, Position.start(number, rules), as_json)
            with progress.external_write_mode():
                print(answer, flush=True)


def run_board(file: str, rules: Rules, as_json: bool) -> None:
    print(_answer(None, Position.dealt(read_board(file, rules), rules), as_json))


def _answer(number: int | None, start: Position, as_json: bool) -> str:
    score, line = finish(solve(start))
    moves = [str(move) for move in line]
    if as_json:
        return json.dumps({"deal": number, "rules": start.rules, "score": score, "moves": moves})
    return f"{heading(number)} ({start.rules}): best score {score}\n  {' '.join(moves)}"
