import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.caddie.field import GOLFERS, field_scores, golfer, standing
from game.caddie.golfers import Table
from game.engine.cards import DRAW
from game.engine.position import Position
from game.engine.rules import Rules
from game.work import finish
from tests.engine.strategies import deal_numbers, rule_sets, seeded
from tools.make_tour import field_totals

every_rule_set = pytest.mark.parametrize("rules", Rules)


def play_alone(index, number, start):
    return finish(golfer(index, number).play(Table(start.rules, start.columns), start))


@every_rule_set
@pytest.mark.parametrize("number", [1, 617])
def test_each_score_is_that_of_a_whole_legal_hole_played_alone(rules, number):
    start = Position.start(number, rules)
    scores = finish(field_scores(number, rules))
    assert len(scores) == 100
    for index, score in enumerate(scores):
        end = start.after(play_alone(index, number, start)[1])
        assert (end.is_over, end.score) == (True, score)


@seeded
@given(deal_numbers, rule_sets, st.integers(0, GOLFERS - 1), st.integers(0, 14), st.data())
def test_unseen_cards_never_change_a_choice(number, rules, index, seen, data):
    start = Position.start(number, rules)
    unseen = data.draw(st.permutations(start.deck[seen:]))
    shuffled = start._replace(deck=(*start.deck[:seen], *unseen))

    def until_an_unseen_card_shows(position):
        moves = play_alone(index, number, position)[1]
        draws = [at for at, move in enumerate(moves) if move is DRAW]
        return moves[: draws[seen] + 1] if len(draws) > seen else moves

    assert until_an_unseen_card_shows(shuffled) == until_an_unseen_card_shows(start)


@pytest.mark.parametrize(
    ("rules", "every_tenth", "total"),
    [
        (Rules.WRAP, (9, 2, 6, 5, 1, 2, 1, 1, 1, 2), 236),
        (Rules.NO_WRAP, (12, 3, 6, 5, 7, 2, 7, 3, 2, 2), 487),
        (Rules.KINGS_STOP, (13, 8, 7, 10, 7, 4, 8, 7, 4, 3), 674),
        (Rules.RELAXED, (1, -2, 1, 1, -5, -5, -3, 0, -3, -3), -153),
    ],
)
def test_the_field_plays_the_same_everywhere(rules, every_tenth, total):
    scores = finish(field_scores(617, rules))
    assert (scores[::10], sum(scores)) == (every_tenth, total)


@every_rule_set
def test_more_care_scores_better(rules):
    totals = finish(field_totals(range(1, 28), rules))
    quarters = [sum(totals[first : first + 25]) for first in range(0, GOLFERS, 25)]
    assert quarters[0] > quarters[1] > quarters[2] > quarters[3]


def test_a_golfer_keeps_one_card_for_the_round():
    first, second = (finish(field_scores(number, Rules.WRAP)) for number in (1, 2))
    totals = finish(field_totals([1, 2], Rules.WRAP))
    assert list(totals) == [one + other for one, other in zip(first, second, strict=True)]


@pytest.mark.parametrize(
    ("score", "place", "beaten", "tied"),
    [(-3, 1, 4, 0), (-2, 1, 3, 1), (3, 2, 1, 2), (4, 4, 1, 0), (9, 5, 0, 0)],
)
def test_equal_scores_share_a_place(score, place, beaten, tied):
    assert standing(score, (3, -2, 8, 3)) == (place, beaten, tied, 5)
