"""What the command line asks of the window, and why that or the server may fail to start."""

from pathlib import Path
from typing import NamedTuple

from game.engine.deals import Deal
from game.engine.rules import Rules


class Launch(NamedTuple):
    folder: Path
    deal: int | None = None
    round: int | None = None
    arcade: int | None = None
    daily: bool = False
    rules: Rules | None = None
    clearable: bool = False
    player: Path | None = None  # their folder; without one, whoever was last chosen
    board: Deal | None = None
    tour: int | None = None  # a course's number
    tees: int | None = None
    challenge: str | None = None  # a message with a sound code in it


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


class SetupError(Exception):
    """The server cannot start. The message is one plain line."""
