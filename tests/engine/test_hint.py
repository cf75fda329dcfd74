import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.cards import DRAW
from game.engine.hint import hint, longest_run_length
from game.engine.position import Position
from game.engine.rules import Rules
from game.work import finish
from tests.engine.strategies import (
    brute_longest_run,
    cards,
    longest_run,
    positions,
    seeded,
    small_positions,
    table,
)

COLUMN_RULES = [Rules.WRAP, Rules.NO_WRAP, Rules.KINGS_STOP]


@seeded
@given(positions(st.sampled_from(COLUMN_RULES)))
def test_longest_run_of_a_played_hole_equals_brute_force(position):
    assert longest_run(position) == brute_longest_run(position)


@pytest.mark.parametrize("rules", Rules)
@seeded
@given(st.data())
def test_longest_run_of_a_branching_position_equals_brute_force(rules, data):
    position = data.draw(small_positions(rules, 13 if rules is Rules.RELAXED else 24))
    expected = brute_longest_run(position)
    assert longest_run(position) == expected
    assert finish(longest_run_length(position)) == len(expected)


@pytest.mark.parametrize("number", range(1, 21))
def test_following_relaxed_hints_takes_the_promised_run(number):
    position = Position.start(number, Rules.RELAXED)
    run = longest_run(position)
    assert len(run) == finish(longest_run_length(position))
    assert not position.after(run).playable()


def test_a_relaxed_run_can_go_round_the_circle_twice():
    twice = "2C 3C 4C 5C 6C|7C 8C 9C TC JC|QC KC AC 2D 3D|4D 5D 6D 7D 8D|9D TD JD QD KD|AD"
    assert len(longest_run(table(Rules.RELAXED, "AH", twice))) == 26


def test_relaxed_cards_cut_off_from_the_pile_are_not_counted():
    position = table(Rules.RELAXED, "2H", "3C | 8C 9C 8D 9D")
    assert finish(longest_run_length(position)) == 1


@pytest.mark.parametrize(
    ("rules", "columns", "marked"),
    [
        (Rules.WRAP, "KC QC 6C | 3D 4D", "4D"),  # the longer run
        (Rules.WRAP, "6C | KC 4D", "4D"),  # the taller column
        (Rules.WRAP, "KC 6C | KD 4D", "6C"),  # the left column
        (Rules.RELAXED, "6C | 4D KC", "4D"),
        (Rules.RELAXED, "6C 4D KC", "4D"),  # the lowest card
        (Rules.RELAXED, "6C 6D KC", "6D"),
    ],
)
def test_ties(rules, columns, marked):
    assert (hint(table(rules, "5H", columns)),) == cards(marked)


@pytest.mark.parametrize("rules", Rules)
def test_the_deck_is_marked_when_nothing_fits(rules):
    assert hint(table(rules, "5H", "9C | KD", deck="2S")) is DRAW


@pytest.mark.parametrize("rules", Rules)
def test_a_finished_hole_has_no_hint(rules):
    assert hint(table(rules, "5H", "9C")) is None
    assert hint(table(rules, "5H", "", deck="2S")) is None


@seeded
@given(positions(), st.data())
def test_the_hint_is_legal_and_ignores_the_order_of_the_deck(position, data):
    shuffled = position._replace(deck=tuple(data.draw(st.permutations(position.deck))))
    assert hint(shuffled) == hint(position)
    assert position.is_over or position.allows(hint(position))
