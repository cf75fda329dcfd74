"""Playing matches through a session, and the rounds on fixed deals that came before them."""

from dataclasses import replace

from game.ai.solver import solve
from game.career.fixed_rounds import fixed_rounds
from game.career.matches import Medal
from game.engine.cards import DRAW
from game.modes.game import Request
from game.modes.tour import Tour
from game.work import finish

FIRST, SECOND = "daisy-meadow", "lazy-lake"


def start_match(session, seed=1, course=FIRST, medal=Medal.BRONZE):
    request = Request("match", number=seed, course=course, medal=medal)
    return session.begin(finish(session.plan(request).dealing))


def line_of(hole, well):
    """The best line, or the worst: only draws, and then whatever must be played."""
    if well:
        return hole.moves + finish(solve(hole.position)).moves
    while not hole.position.is_over:
        hole = hole.play(DRAW if hole.position.deck else hole.position.playable()[0])
    return hole.moves


def play_holes(session, game, holes=9, well=True):
    """Returns the match as it then waits, or None once it is over."""
    for _ in range(holes):
        if game:
            hole = replace(game.hole, moves=line_of(game.hole, well), undone=())
            game = session.sign(session.update(game, hole))[1]
    return game


def fixed_round(session, course=FIRST):
    """As an earlier release began one."""
    rules, deals, _ = fixed_rounds()[course]
    return session.begin(Tour.new(session.now(), deals[0], deals, rules, course=course))
