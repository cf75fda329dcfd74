"""``advise``: every legal move with what it costs, as the pro sees it."""

import json
from collections.abc import Sequence

from game.ai.pro import MISTAKE, advise
from game.ai.view import View
from game.commands.boards import heading, read_board
from game.engine.cards import Move
from game.engine.deals import deal
from game.engine.position import Position
from game.engine.rules import Rules
from game.work import finish


def run(number: int | None, file: str, rules: Rules, after: Sequence[Move], as_json: bool) -> None:
    """With no deal `number`, the board is read from `file`. Raises IllegalMoveError."""
    laid = read_board(file, rules) if number is None else deal(number)
    position = Position.dealt(laid, rules).after(after)
    ratings = finish(advise(View.of(position)))
    if as_json:
        moves = [{"move": str(rating.move), "loss": rating.loss} for rating in ratings]
        print(json.dumps({"deal": number, "rules": rules, "moves": moves}))
    elif not ratings:
        print(f"{heading(number)} ({rules}): the hole is over, with a score of {position.score}")
    else:
        print(f"{heading(number)} ({rules}): average cost of each move on {position.top}")
        for rating in ratings:
            mistake = "  mistake" if rating.loss >= MISTAKE else ""
            print(f"  {rating.move!s:<4} {rating.loss:5.2f}{mistake}")
