from random import Random

import pytest

from game.engine.cards import DRAW, PACK
from game.engine.hint import hint
from game.engine.marks import Hazard
from game.engine.position import Obstacle
from tests.engine.strategies import (
    MARKED,
    brute_longest_run,
    cards,
    hole,
    longest_run,
    random_line,
    small_hole,
)


def test_a_card_left_in_the_water_costs_three():
    start = hole("5H", "6S:water | 9C:water KD")
    assert (start.cards_left, start.score, start.after(cards("6S")).score) == (3, 7, 4)


def test_rough_is_played_twice_and_costs_one_either_way():
    (six,) = cards("6S")
    start = hole("5H", "6S:rough | 7C")
    mown = start.play(six)
    assert (mown.columns, mown.top, mown.score) == (start.columns, six, 2)
    assert (start.hazard(six), mown.hazard(six), mown.allows(six)) == (Hazard.ROUGH, None, False)
    assert mown.after(cards("7C 6S")).is_clear


@pytest.mark.parametrize(
    ("top", "columns", "before", "card", "obstacle"),
    [
        ("6H", "7S:up | 2C", "", "7S", None),
        ("8H", "7S:up | 2C", "", "7S", Obstacle.WIND),
        ("8H", "7S:down | 2C", "", "7S", None),
        ("6H", "7S:down | 2C", "", "7S", Obstacle.WIND),
        ("KH", "AS:up | 5C", "", "AS", None),
        ("AH", "KS:up | 5C", "", "KS", Obstacle.WIND),
        ("AH", "KS:down | 5C", "", "KS", None),
        ("6H", "7S:hill | 2C", "", "7S", Obstacle.HILL),
        ("5H", "7S:hill | 6C", "6C", "7S", None),
        ("5H", "7S:hill | 6C:rough", "6C", "7S", None),
        ("5H", "7S:hill | 6C", "6C draw", "7S", Obstacle.HILL),
        ("5H", "7S:hill | 6C", "", "7S", Obstacle.RANK),
        ("6H", "7S:sand | 5C:rake", "", "7S", Obstacle.SAND),
        ("6H", "7S:sand | 5C:rake", "5C draw", "7S", None),
        ("6H", "7S:under=5C | 5C", "", "7S", Obstacle.UNDER),
        ("6H", "7S:under=5C | 5C", "5C draw", "7S", None),
        ("6H", "7S:under=5C | 5C:rough", "5C draw", "7S", Obstacle.UNDER),
        ("6H", "7S:water 2D | 5C", "", "7S", Obstacle.COVERED),
    ],
)
def test_what_stops_a_card(top, columns, before, card, obstacle):
    position, (card,) = hole(top, columns, deck="8D").after(cards(before)), cards(card)
    assert position.obstacle(card) is obstacle
    assert position.allows(card) == (card in position.playable()) == (obstacle is None)


def test_the_hole_is_over_when_only_a_hill_fits_the_last_draw():
    assert hole("2H", "7S:hill | JC", deck="8D").play(DRAW).is_over


@pytest.mark.parametrize("marked", MARKED)
@pytest.mark.parametrize("most_ends", [0, 300])
def test_the_moves_offered_are_allowed_and_the_hint_starts_the_longest_run(
    marked, most_ends, monkeypatch
):
    monkeypatch.setattr("game.engine.hint._MOST_ENDS", most_ends)
    chance = Random(marked)
    for _ in range(8):
        start = position = small_hole(chance, marked, 11, 4)
        line = random_line(start, chance)
        for move in line:
            assert sorted(position.playable()) == [card for card in PACK if position.allows(card)]
            longest = brute_longest_run(position)
            assert (longest_run(position), hint(position)) == (longest, (*longest, DRAW)[0])
            position = position.play(move)
        assert position == start.after(line)
