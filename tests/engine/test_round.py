from hypothesis import given
from hypothesis import strategies as st

from game.engine.deals import LAST_DEAL
from game.engine.round import is_perfect, makes_par, round_deals, to_par
from tests.engine.strategies import seeded


@seeded
@given(st.integers(1, LAST_DEAL - 8))
def test_a_round_plays_nine_deals_in_a_row(number):
    assert round_deals(number) == tuple(range(number, number + 9))


def test_deal_1_follows_the_last_deal():
    assert round_deals(LAST_DEAL - 1) == (LAST_DEAL - 1, LAST_DEAL, 1, 2, 3, 4, 5, 6, 7)


def test_par_is_five_a_hole():
    assert [to_par(scores) for scores in ([], [7], [3, -2], [5] * 9)] == [0, 2, -9, 0]


def test_45_makes_par_and_0_is_perfect():
    assert [makes_par(total) for total in (44, 45, 46)] == [True, True, False]
    assert [is_perfect(total) for total in (-1, 0, 1)] == [True, True, False]
