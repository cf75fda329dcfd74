"""``--board``: reading a board from a file."""

import json
import sys
from pathlib import Path

from game.engine.boards import BoardError, parse_board
from game.engine.deals import Deal
from game.engine.marks import HAZARD_RULES
from game.engine.rules import Rules

LARGEST_BOARD = 64 * 1024  # bytes; a real one has under 1,000


def read_board(name: str, rules: Rules) -> Deal:
    """``-`` is standard input. Raises BoardError."""
    try:
        if name != "-":
            with Path(name).open("rb") as file:
                data = file.read(LARGEST_BOARD + 1)
        else:
            data = sys.stdin.buffer.read(LARGEST_BOARD + 1) if sys.stdin else b""
    except OSError as error:
        raise BoardError(f"cannot read {name}: {error.strerror}") from None
    if len(data) > LARGEST_BOARD:
        raise BoardError(f"a board is at most {LARGEST_BOARD // 1024} KB")
    laid = parse_board(data.decode(json.detect_encoding(data), "replace"))
    if laid.name is not None and rules is not HAZARD_RULES:
        raise BoardError(f"a 'Hole:' board is played only under {HAZARD_RULES}, not {rules}")
    return laid


def heading(number: int | None) -> str:
    return "Board" if number is None else f"Deal {number}"
