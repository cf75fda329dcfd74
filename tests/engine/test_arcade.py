from dataclasses import replace
from itertools import groupby, pairwise
from random import Random

import pytest

from game.engine.arcade import ARCADE_RULES, ArcadeHole, Tally, replay
from game.engine.cards import DRAW, JOKER, PACK
from game.engine.deals import LAST_DEAL, deal
from game.engine.hint import hint
from game.engine.hole import Hole
from game.engine.position import IllegalMoveError
from tests.engine.arcade_games import GAMES, holes_of


def random_game(seed):
    """Good enough to earn jokers and last some holes, and careless enough to try everything."""
    chance = Random(seed)
    hole = ArcadeHole(chance.randint(1, LAST_DEAL), ARCADE_RULES, before=Tally(strokes=seed * 5))
    while hole:
        yield hole
        legal = [move for move in (*hole.position.playable(), DRAW, JOKER) if hole.allows(move)]
        if not legal:
            hole = hole.following()
        elif chance.random() < 0.1:
            hole = hole.play(chance.choice(legal))
        else:
            hole = hole.play(hint(hole.position) or JOKER)


@pytest.fixture(scope="module", params=range(1, 13))
def steps(request):
    return list(random_game(request.param))


@pytest.mark.parametrize("game", GAMES, ids=lambda game: f"{game['number']}-{game['points']}")
def test_the_reference_games_score_exactly_and_end_where_they_did(game):
    holes = holes_of(game)
    assert holes[-1].final_points == game["points"]
    assert holes[-1].position.is_over and holes[-1].following() is None
    assert replay(game["number"], [hole.moves for hole in holes]) == holes


def test_each_hole_has_one_deck_card_fewer_from_the_end(steps):
    for hole in steps:
        if not hole.moves:
            assert hole.position.deck == deal(hole.deal).deck[: 17 - hole.number]


def test_a_holes_points_are_its_triangular_runs_and_its_clear(steps):
    for hole in steps:
        cards = [move for move in hole.moves if move != JOKER]
        runs = [len(list(run)) for drawn, run in groupby(cards, lambda m: m is DRAW) if not drawn]
        bonus = 500 + 100 * len(hole.position.deck) if hole.position.is_clear else 0
        assert hole.tally.points - hole.before.points == sum(5 * n * (n + 1) for n in runs) + bonus


def test_a_joker_costs_one_joker_changes_nothing_else_and_takes_any_bottom_card(steps):
    for hole in steps:
        position = hole.position
        usable = hole.tally.jokers > 0 and position.top != JOKER and not position.is_clear
        assert 0 <= hole.tally.jokers <= 3 and hole.allows(JOKER) == usable
        if usable:
            wild = hole.play(JOKER)
            assert wild.tally == hole.tally._replace(jokers=hole.tally.jokers - 1)
            assert (wild.run, wild.position.deck) == (hole.run, position.deck)
            assert wild.position.playable() == [cards[-1] for cards in position.columns if cards]
        else:
            with pytest.raises(IllegalMoveError):
                hole.play(JOKER)


def test_every_seventh_card_earns_a_joker_and_a_new_hole_carries_them_and_takes_the_score(steps):
    for before, after in pairwise(steps):
        if not after.moves:
            strokes = before.tally.strokes - before.position.score
            assert after.tally == before.tally._replace(strokes=strokes)
            assert strokes >= 0 and after.run == 0
        elif after.moves[-1] in PACK:
            earned = after.run % 7 == 0 and before.tally.jokers < 3
            assert (after.run, after.tally.jokers) == (before.run + 1, before.tally.jokers + earned)


@pytest.mark.parametrize(("spare", "bonus"), [(-1, 0), (0, 0), (3, 300)])
def test_no_strokes_in_hand_is_still_alive_and_the_ninth_hole_pays_for_each(spare, bonus):
    hole = ArcadeHole(1, ARCADE_RULES, number=9)
    while move := hint(hole.position):
        hole = hole.play(move)
    hole = replace(hole, before=Tally(strokes=hole.position.score + spare))
    assert (hole.wins, hole.final_points) == (spare >= 0, hole.tally.points + bonus)
    assert hole.following() is None


def test_a_game_cannot_go_on_from_an_unfinished_hole_or_after_its_end():
    lines = [hole.moves for hole in holes_of(GAMES[0])]
    for wrong in ([lines[0][:5], ()], [*lines, ()], []):
        with pytest.raises(IllegalMoveError):
            replay(GAMES[0]["number"], wrong)


def test_a_golf_hole_has_no_joker():
    with pytest.raises(IllegalMoveError):
        Hole(1, ARCADE_RULES).play(JOKER)
