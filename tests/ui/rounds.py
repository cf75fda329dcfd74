"""Getting through a round without drawing every move."""

from dataclasses import replace
from functools import cache

import pygame

from benchmarks.history import casual_hole
from game.ai.solver import solve
from game.engine.position import Position
from game.work import finish
from tests.challenges import message
from tests.matches import play_holes, start_match


@cache
def _line(deal, rules, well):
    if well:
        return finish(solve(Position.start(deal, rules))).moves
    return casual_hole(deal, rules).moves


def _played(game, well):
    return replace(
        game, hole=replace(game.hole, moves=_line(game.hole.deal, game.hole.rules, well))
    )


def skip_to_hole(player, hole, well=True):
    """Sign the holes before it: with the best score possible, or as a casual player would."""
    game = player.scene.play.game
    while game.hole_number < hole:
        _, game = player.session.sign(_played(game, well))
    player.app.routes.change_table(game)
    player.frame()


def play_unseen(player):
    """Put the table at the end of its best line."""
    game = _played(player.scene.play.game, well=True)
    player.app.routes.change_table(player.session.update(game, game.hole))
    player.frame()


def paste(player, *what):
    """Some text, or a message with those challenges."""
    pygame.scrap.put_text(what[0] if isinstance(what[0], str) else message(*what))
    player.press("Ctrl+V")
    player.until(lambda: player.scene_name != "Waiting")
    player.frame()


def end_match(player, well=True, **which):
    """Play a whole match unseen, and show its ending."""
    game = start_match(player.session, **which)
    player.app.routes.resume(game.slot)
    play_holes(player.session, player.scene.play.game, well=well)
    player.app.routes.end_of_match(player.app.history.match(game.id))
    player.settle()


def in_clubhouse(player, *clicks):
    """Straight over the screen in front, so that one Esc comes back to it."""
    player.app.routes.clubhouse()
    player.frame()
    player.click(*clicks)
