import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.ai.solver import best_score, clearable_deals, solve
from game.engine.deals import LAST_DEAL
from game.engine.position import Position
from game.engine.rules import Rules
from game.work import finish
from tests.engine.strategies import (
    brute_best_score,
    data_rows,
    legal_moves,
    positions,
    seeded,
    small_positions,
    table,
)

KNOWN = data_rows("best-scores.csv")
every_rule_set = pytest.mark.parametrize("rules", Rules)


def proven_score(position):
    """The solver's score, once its line has been played out in the engine."""
    score, moves = finish(solve(position))
    end = position.after(moves)
    assert end.is_over
    assert end.score == score == finish(best_score(position))
    return score


@every_rule_set
def test_best_scores_equal_those_of_a_separate_solver(rules):
    found = [proven_score(Position.start(int(row["deal"]), rules)) for row in KNOWN]
    assert found == [int(row[rules]) for row in KNOWN]


@every_rule_set
@settings(seeded, max_examples=300)
@given(st.data())
def test_small_positions_equal_brute_force(rules, data):
    position = data.draw(small_positions(rules, 9 if rules is Rules.RELAXED else 14))
    assert proven_score(position) == brute_best_score(position)


@every_rule_set
@seeded
@given(st.data())
def test_late_positions_of_real_holes_equal_brute_force(rules, data):
    position = data.draw(positions(st.just(rules)))
    most = 14 if rules is Rules.RELAXED else 24
    while not position.is_over and position.cards_left + len(position.deck) > most:
        position = position.play(data.draw(st.sampled_from(legal_moves(position))))
    assert proven_score(position) == brute_best_score(position)


@seeded
@given(positions())
def test_a_position_is_worth_as_much_as_its_best_move(position):
    assume(not position.is_over)
    after = [finish(best_score(position.play(move))) for move in legal_moves(position)]
    assert proven_score(position) == min(after)


@every_rule_set
def test_a_finished_hole_keeps_its_score(rules):
    assert finish(solve(table(rules, "5H", "", deck="2S 9D"))) == (-2, ())
    assert finish(solve(table(rules, "5H", ""))) == (0, ())
    assert finish(solve(table(rules, "5H", "9C | JD"))) == (2, ())


def test_relaxed_cards_that_only_fit_each_other_cannot_be_cleared():
    assert proven_score(table(Rules.RELAXED, "2H", "3C | 8C 9C 8D 9D", deck="KS")) == 4


def test_jobs_can_be_advanced_in_turn():
    jobs = [solve(Position.start(int(row["deal"]), Rules.WRAP)) for row in KNOWN[:2]]
    for _ in range(20):
        for job in jobs:
            next(job)
    assert [finish(job).score for job in jobs] == [int(row["wrap"]) for row in KNOWN[:2]]


@every_rule_set
def test_clearable_deals_are_the_first_that_can_be_cleared(rules):
    clearable = [int(row["deal"]) for row in KNOWN[2:] if int(row[rules]) <= 0]
    assert finish(clearable_deals(3, rules, 9)) == tuple(clearable[:9])


def test_clearable_deals_go_on_from_deal_1_after_the_last():
    assert finish(clearable_deals(LAST_DEAL, Rules.RELAXED, 3)) == (LAST_DEAL, 1, 2)
