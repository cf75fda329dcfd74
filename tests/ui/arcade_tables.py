"""Brings Arcade's table to the moment before a move of interest."""

from dataclasses import replace

from benchmarks.arcade_bots import played_out
from benchmarks.arcade_stage import staged
from game.engine.cards import DRAW

FULL_BAG = ("old-faithful", "twins", "rangefinder", "zigzag", "chequers")


def finished(game):
    return replace(game, hole=played_out(game.hole))


def moment_when(wanted, *stage, **options):
    """A staged game at the first hole state on the bot's line that is `wanted`."""
    for first in range(1, 60):
        game = staged(*stage, **options, first=first)
        hole = game.hole
        for move in (*played_out(hole).moves, None):
            if wanted(hole):
                return replace(game, hole=hole)
            hole = hole.play(move) if move else hole
    raise AssertionError("no such moment")


def lost_with_a_joker():
    """A boss's hole on which the whole deck was drawn before any card was played."""
    for first in range(1, 60):
        game = staged(3, (FULL_BAG[0], "caddie"), "double-toll", first=first)
        hole = game.hole
        while not hole.position.is_over:
            hole = hole.play(DRAW if hole.allows(DRAW) else hole.legal_moves()[0])
        if not hole.survives:
            return replace(game, hole=hole)
    raise AssertionError("no such hole")


def open_before(player, wanted, *stage, **options):
    """Opens the table a move before that state, and returns the move."""
    game = moment_when(lambda hole: hole.moves and wanted(hole), *stage, **options)
    *earlier, move = game.hole.moves
    player.open_game(replace(game, hole=replace(game.hole, moves=tuple(earlier))))
    player.settle()
    return move
