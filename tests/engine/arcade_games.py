"""Six Arcade games scored by a separate referee, as the keys pressed on each hole."""

import json
from pathlib import Path

from game.engine.arcade import ARCADE_RULES, ArcadeHole
from game.engine.cards import DRAW, JOKER

_LINES = (Path(__file__).parents[1] / "data" / "arcade.jsonl").read_text().splitlines()
GAMES = [json.loads(line) for line in _LINES]


def move_of(key, position):
    return {"d": DRAW, "j": JOKER}.get(key) or position.columns[int(key) - 1][-1]


def holes_of(game):
    holes, hole = [], ArcadeHole(game["number"], ARCADE_RULES)
    for keys in game["keys"]:
        for key in keys:
            hole = hole.play(move_of(key, hole.position))
        holes.append(hole)
        hole = hole.following()
    return holes
