"""The pro: judges moves by how they turn out over many orders of the unseen deck."""

from random import Random
from typing import NamedTuple

from game.caddie.solver import best_score
from game.caddie.view import View
from game.engine.cards import DRAW, Card, Move
from game.work import Work

FULL_STRENGTH = 64  # deck orders
MISTAKE = 0.5  # strokes


class Rating(NamedTuple):
    move: Move
    loss: float  # strokes worse than the best move, on average


def advise(view: View, orders: int = FULL_STRENGTH, seed: int = 0) -> Work[tuple[Rating, ...]]:
    """Every legal move with its loss, the best first."""
    moves = view.moves()
    if len(moves) < 2:
        return tuple(Rating(move, 0.0) for move in moves)
    position, chance = view.imagined(), Random(seed).random
    totals = dict.fromkeys(moves, 0)
    deck = list(position.deck)
    for index in range(orders):
        if index % max(len(deck), 1) == 0:
            deck.sort(key=lambda _: chance())
        deck = deck[1:] + deck[:1]
        for move in moves:
            totals[move] += yield from best_score(position._replace(deck=tuple(deck)).play(move))
    best = min(totals.values())
    moves.sort(key=totals.__getitem__)
    return tuple(Rating(move, (totals[move] - best) / orders) for move in moves)


def best_run(view: View, orders: int = FULL_STRENGTH, seed: int = 0) -> Work[tuple[Card, ...]]:
    """The cards to play before the next draw. Another `seed` imagines other orders."""
    run: list[Card] = []
    while (ratings := (yield from advise(view, orders, seed))) and ratings[0].move is not DRAW:
        run.append(ratings[0].move)
        view = View.of(view.imagined().play(run[-1]))
    return tuple(run)
