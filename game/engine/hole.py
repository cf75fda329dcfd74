"""A hole is a deal, a rule set and a line of moves; undo only moves a cursor along the line."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from game.engine.cards import DRAW, JOKER, Move
from game.engine.deals import Deal, deal
from game.engine.marks import HAZARD_RULES
from game.engine.position import Position
from game.engine.rules import Rules


@dataclass(frozen=True)
class Hole:
    deal: int  # its number, or 0 if the hole has a `board`
    rules: Rules
    moves: tuple[Move, ...] = ()
    undone: tuple[Move, ...] = ()  # the next move to redo comes first
    undos: int = 0
    hints: int = 0
    outlook: bool = False  # whether the live outlook was ever shown
    board: Deal | None = None

    @classmethod
    def on(cls, board: Deal, rules: Rules = HAZARD_RULES) -> Self:
        return cls(0, rules, board=board)

    @property
    def start(self) -> Position:
        return Position.dealt(self.board or deal(self.deal), self.rules)

    @cached_property
    def position(self) -> Position:
        return self.start.after(self.moves)

    @property
    def has_par(self) -> bool:
        """A designed hole may be of any size, so par and personal bests say nothing about it."""
        return self.board is None or self.board.name is None

    @property
    def touched(self) -> bool:
        return bool(self.moves or self.undone)

    @property
    def unaided(self) -> bool:
        return not (self.undos or self.hints or self.outlook)

    @property
    def run(self) -> int:
        """How many cards have been played since the last draw."""
        return run_lengths(self.moves)[-1]

    def allows(self, move: Move) -> bool:
        return self.position.allows(move)

    def play(self, move: Move) -> "Hole":
        """Raises IllegalMoveError. Repeating the undone move keeps the rest of the redo line."""
        self.position.play(move)
        undone = self.undone[1:] if self.undone[:1] == (move,) else ()
        return replace(self, moves=(*self.moves, move), undone=undone)

    def undo(self) -> "Hole":
        return self._rewound(len(self.moves) - 1)

    def redo(self) -> "Hole":
        return self.play(self.undone[0]) if self.undone else self

    def restart(self) -> "Hole":
        """Back to the first move. The player has seen deck cards, so it counts as an undo."""
        return self._rewound(0)

    def with_hint(self) -> "Hole":
        return replace(self, hints=self.hints + 1)

    def with_outlook(self) -> "Hole":
        return replace(self, outlook=True)

    def _rewound(self, kept: int) -> "Hole":
        if not self.moves:
            return self
        undone = self.moves[kept:] + self.undone
        return replace(self, moves=self.moves[:kept], undone=undone, undos=self.undos + 1)


def run_lengths(moves: Iterable[Move]) -> list[int]:
    """The number of cards played on the starter, then on each card drawn."""
    runs = [0]
    for move in moves:
        if move is DRAW:
            runs.append(0)
        elif move != JOKER:
            runs[-1] += 1
    return runs
