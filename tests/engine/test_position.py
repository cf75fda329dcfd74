import pytest
from hypothesis import given

from game.engine.cards import DRAW, PACK
from game.engine.position import IllegalMoveError
from game.engine.rules import Rules
from tests.engine.strategies import cards, legal_moves, positions, seeded, table

every_rule_set = pytest.mark.parametrize("rules", Rules)


@seeded
@given(positions())
def test_no_card_is_lost_or_doubled(position):
    assert sorted(sum(position.columns, position.pile + position.deck)) == sorted(PACK)


@seeded
@given(positions())
def test_a_legal_move_puts_one_card_on_the_pile_and_the_rest_are_refused(position):
    legal = legal_moves(position)
    assert position.is_over == (not legal)
    for move in (*PACK, DRAW):
        if move not in legal:
            with pytest.raises(IllegalMoveError):
                position.play(move)
            continue
        after = position.play(move)
        moved = position.deck[0] if move is DRAW else move
        assert after.pile == (*position.pile, moved)
        places = zip((*position.columns, position.deck), (*after.columns, after.deck), strict=True)
        for old, new in places:
            assert list(new) == [card for card in old if card != moved]


@every_rule_set
def test_the_last_card_with_an_empty_deck_is_a_clear_scoring_nothing(rules):
    end = table(rules, "5H", "6C").after(cards("6C"))
    assert (end.is_clear, end.is_over, end.score) == (True, True, 0)


@every_rule_set
def test_a_clear_scores_minus_the_deck_and_ends_the_hole(rules):
    end = table(rules, "5H", "6C", deck="2S 9D KH").after(cards("6C"))
    assert (end.is_over, end.score) == (True, -3)
    assert not end.allows(DRAW)


@every_rule_set
def test_the_hole_goes_on_while_a_card_fits_or_can_be_drawn(rules):
    assert not table(rules, "5H", "6C | 9D").is_over
    assert not table(rules, "5H", "9D", deck="2S").is_over


@every_rule_set
def test_a_stuck_hole_scores_the_cards_left(rules):
    end = table(rules, "5H", "9D JC | KS")
    assert (end.is_clear, end.is_over, end.score) == (False, True, 3)


@every_rule_set
def test_drawing_is_allowed_when_a_card_fits(rules):
    assert table(rules, "5H", "6C", deck="2S 9D").play(DRAW).pile == cards("5H 2S")


def test_a_run_may_change_direction():
    assert table(Rules.WRAP, "5H", "4S 5D 6C").after(cards("6C 5D 4S")).is_clear


def test_a_relaxed_column_offers_its_lowest_card_first():
    assert table(Rules.RELAXED, "5H", "4S KD 6C 9H").playable_in(0) == list(cards("6C 4S"))
