"""The ``--board`` of ``solve`` and ``advise``."""

import json
import sys
from pathlib import Path

from game.engine.board import BoardError, parse_board
from game.engine.deals import Deal

LARGEST_BOARD = 64 * 1024  # bytes; a real one has under 200


def read_board(name: str) -> Deal:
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
    return parse_board(data.decode(json.detect_encoding(data), "replace"))


def heading(number: int | None) -> str:
    return "Board" if number is None else f"Deal {number}"
