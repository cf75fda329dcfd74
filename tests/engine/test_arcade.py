"""Arcade's rules without clubs. `test_clubs.py` adds those."""

from dataclasses import replace
from itertools import groupby, pairwise
from random import Random

import pytest

from game.career import arcade_course
from game.career.arcade import Log
from game.codec.shapes import FormatError
from game.engine.arcade import ARCADE_RULES, ArcadeHole
from game.engine.cards import DRAW, JOKER, PACK
from game.engine.deals import LAST_DEAL, deal
from game.engine.hint import hint
from game.engine.hole import Hole
from game.engine.position import IllegalMoveError
from game.engine.tees import TEES
from tests.engine.arcade_games import GAMES, holes_of


def random_game(seed):
    """Good enough to earn jokers and last some holes, and careless enough to try everything."""
    chance = Random(seed)
    log = Log(chance.randint(1, LAST_DEAL))
    [hole] = log.holes(((),))
    hole = replace(hole, before=hole.before._replace(lives=seed * 5))
    while True:
        yield hole
        if legal := hole.legal_moves():
            careless = chance.random() < 0.1
            hole = hole.play(chance.choice(legal) if careless else hint(hole.position) or JOKER)
        elif hole.goes_on:
            hole = hole.following(log.numbered_board(hole.number), None)
        else:
            return


@pytest.fixture(scope="module", params=range(1, 13))
def steps(request):
    return list(random_game(request.param))


def played_out(hole):
    while move := hint(hole.position):
        hole = hole.play(move)
    return hole


@pytest.mark.parametrize("game", GAMES, ids=lambda game: f"{game['number']}-{game['points']}")
def test_the_reference_games_score_exactly_and_end_where_they_did(game):
    holes = holes_of(game)
    assert holes[-1].final_points == game["points"]
    assert holes[-1].position.is_over and not holes[-1].goes_on
    assert Log(game["number"]).holes([hole.moves for hole in holes]) == holes
    for index, hole in enumerate(holes):
        assert hole.start.deck == deal(game["number"] + index).deck[: 16 - index]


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
            lives = before.tally.lives - before.position.score
            assert after.tally == before.tally._replace(lives=lives)
            assert lives >= 0 and after.run == 0
        elif after.moves[-1] in PACK:
            earned = after.run % 7 == 0 and before.tally.jokers < 3
            assert (after.run, after.tally.jokers) == (before.run + 1, before.tally.jokers + earned)


@pytest.mark.parametrize(("spare", "bonus"), [(-1, 0), (0, 0), (3, 300)])
def test_no_lives_is_still_alive_and_the_ninth_hole_pays_for_each(spare, bonus):
    hole = played_out(replace(ArcadeHole.first(TEES[1], deal(1)), number=9))
    hole = replace(hole, before=hole.before._replace(lives=hole.position.score + spare))
    assert (hole.wins, hole.final_points) == (spare >= 0, hole.tally.points + bonus)
    assert not hole.goes_on


def test_a_game_cannot_go_on_from_an_unfinished_hole_or_after_its_end():
    lines = [hole.moves for hole in holes_of(GAMES[0])]
    for wrong in ([lines[0][:5], ()], [*lines, ()], []):
        with pytest.raises(FormatError):
            Log(GAMES[0]["number"]).holes(wrong)


def test_each_tees_adds_one_hardship_to_the_last():
    for easier, harder in pairwise(TEES.values()):
        changed = [(a, b) for a, b in zip(easier[1:], harder[1:], strict=True) if a != b]
        assert len(changed) == 1 and changed[0][1] < changed[0][0]


def test_a_number_deals_the_same_columns_from_all_tees_and_another_number_does_not():
    boards = [arcade_course.first_hole(617, tees).board for tees in TEES]
    assert len({board.columns for board in boards}) == 1
    assert boards[0].deck[: TEES[2].deck] == boards[1].deck
    assert arcade_course.first_hole(618, 1).board.columns != boards[0].columns


def test_a_golf_hole_has_no_joker():
    with pytest.raises(IllegalMoveError):
        Hole(1, ARCADE_RULES).play(JOKER)
