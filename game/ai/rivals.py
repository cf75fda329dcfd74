"""The twelve computer rivals: who they are, who plays in which division, and how they play."""

from random import Random
from typing import NamedTuple

from game.ai import styles
from game.ai.skill import Skill
from game.ai.styles import Lie, Measure
from game.ai.view import View
from game.engine.cards import DRAW, Card, Move
from game.engine.position import Position
from game.engine.round import RIVALS
from game.engine.rules import Rules
from game.work import Work


class Rival(NamedTuple):
    name: str  # stored with results, so it is never translated or changed
    liking: Measure | None
    forms: tuple[Skill | None, ...]  # for divisions 1 to 4, or None where it does not play


_LOOSE, _STEADY = Skill(1, oversight=0.025), Skill(4, oversight=0.005)
_SHARP = Skill(oversight=0.07, judgement=15)
_LOWER = (_LOOSE, _STEADY, _SHARP)


def _expert(seed: int, orders: int = 48, opening: int = 6) -> Skill:
    """The pro's method costs most on full columns, so the rival's own style plays those."""
    return Skill(judgement=100, orders=orders, seed=seed, opening=opening)


ROSTER = {
    rival.name: rival
    for rival in (
        Rival("Pip", None, (Skill(1, 0.02), Skill(1), None, None)),
        Rival("Juno", styles.idle_draws, (*_LOWER, _expert(2, orders=32, opening=15))),
        Rival("Rocco", styles.short_columns, (*_LOWER, _expert(4))),
        Rival("Archie", styles.tall_columns, (*_LOWER, _expert(5))),
        Rival("Agatha", styles.spent_bridges, (*_LOWER, _expert(6))),
        Rival("Marina", styles.broken_chains, (*_LOWER, _expert(7))),
        Rival("Rosa", styles.corner_cards, (*_LOWER, _expert(8))),
        Rival("Vera", None, (None, Skill(), Skill(oversight=0.02, judgement=5), None)),
        Rival(
            "Otto",
            None,
            (None, None, Skill(oversight=0.05, judgement=100), Skill(orders=64, seed=1)),
        ),
        Rival("Hugo", styles.left_columns, (*_LOWER, _expert(9))),
        Rival("Bruno", styles.court_cards, (*_LOWER, None)),
        Rival("Magnus", None, (None, None, None, Skill(orders=96, seed=3))),
    )
}
# Those who never miss a round of a division, which keeps its rounds about equally hard.
_REGULARS = {1: {"Pip"}, 2: {"Vera"}, 3: {"Otto"}, 4: {"Magnus", "Otto", "Juno"}}


def entrants(division: int) -> list[Rival]:
    return [rival for rival in ROSTER.values() if rival.forms[division - 1]]


def line_up(division: int, number: int) -> tuple[Rival, ...]:
    """The seven who play round `number`."""
    # Python promises the same sequence in every version for `random()` and nothing else.
    chance = Random(f"{division:d} {number}").random
    drawn = sorted(entrants(division), key=lambda r: (r.name not in _REGULARS[division], chance()))
    return tuple(drawn[:RIVALS])


def play_hole(rival: Rival, division: int, start: Position) -> Work[tuple[Move, ...]]:
    """The rival's moves to the end of the hole. Each run is chosen from a `View` alone."""
    form = rival.forms[division - 1]
    assert form is not None
    # Luck follows from the cards on the table, so it cannot carry news of the deck.
    luck = Random(f"{rival.name} {' '.join(str(column[-1]) for column in start.columns)}")
    position = start
    moves: list[Move] = []
    while not position.is_over:
        cleared = start.cards_left - position.cards_left
        run = yield from _next_run(rival, form, View.of(position), cleared, luck)
        position = position.after(run)
        moves += run
        if len(run) < form.sight and position.allows(DRAW):
            position = position.play(DRAW)
            moves.append(DRAW)
        yield
    return tuple(moves)


def _next_run(
    rival: Rival, form: Skill, view: View, cleared: int, luck: Random
) -> Work[tuple[Card, ...]]:
    if form.orders and cleared >= form.opening:
        from game.ai.pro import best_run

        return (yield from best_run(view, form.orders, form.seed))
    if view.unseen and luck.random() < form.oversight:
        return ()
    if view.rules is Rules.RELAXED:
        return (yield from styles.relaxed_plan(view, form.sight, rival.liking, luck.random))

    def cost(lie: Lie) -> int:
        judged = form.judgement and form.judgement * styles.judgement(lie)
        sense = (judged + (100 - form.judgement) * styles.cards_left(lie)) // 100
        return sense + styles.hazards(lie) + (rival.liking(lie) if rival.liking else 0)

    return (yield from styles.plan(view, form.sight, cost, luck.random))
