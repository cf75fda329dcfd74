"""Arcade games for tests. `GAMES` have no tees, and were scored by a separate referee."""

import json
from dataclasses import replace
from pathlib import Path

from game.career.arcade import Log
from game.engine.arcade import ARCADE_RULES
from game.engine.cards import DRAW, JOKER
from game.modes.arcade import Arcade, SavedArcade

_LINES = (Path(__file__).parents[1] / "data" / "arcade.jsonl").read_text().splitlines()
GAMES = [json.loads(line) for line in _LINES]  # with the keys pressed on each hole


def move_of(key, position):
    return {"d": DRAW, "j": JOKER}.get(key) or position.columns[int(key) - 1][-1]


def holes_of(game):
    log = Log(game["number"])
    holes, [hole] = [], log.holes(((),))
    for keys in game["keys"]:
        if holes:
            hole = hole.following(log.numbered_board(len(holes)), None)
        for key in keys:
            hole = hole.play(move_of(key, hole.position))
        holes.append(hole)
    return holes


def without_tees(session, number):
    """A game as a release without tees left it waiting."""
    now = session.now()
    saved = SavedArcade(
        id=f"{number} {now}",
        mode="arcade",
        rules=ARCADE_RULES,
        moves=(),
        began=now,
        updated=now,
        number=number,
    )
    return session.begin(Arcade.from_saved(saved))


def past_any_pick(session, game, choice=0):
    picking = isinstance(game, Arcade) and game.hole.picking
    return session.pick(game, game.legal_picks()[choice]) if picking else game


def holding(hole, *bag, **changes):
    return replace(hole, before=hole.before._replace(bag=bag), **changes)
