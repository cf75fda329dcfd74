import re
from random import Random

import pytest
from hypothesis import given, settings

from game.caddie.reasons import hindsight_reason
from game.caddie.review import Oversight, review
from game.caddie.solver import best_score, solve
from game.engine.cards import DRAW
from game.engine.position import IllegalMoveError, Position
from game.engine.rules import Rules
from game.words import card_name
from game.work import finish
from tests.engine.strategies import cards, longest_run, played_holes, random_line, seeded, table

every_rule_set = pytest.mark.parametrize("rules", Rules)


@settings(seeded, max_examples=25)
@given(played_holes())
def test_outlooks_equal_solving_every_position(played):
    number, rules, moves = played
    start = Position.start(number, rules)
    expected = [finish(best_score(start.after(moves[:kept]))) for kept in range(len(moves) + 1)]
    assert list(finish(review(*played)).outlooks) == expected


@settings(seeded, max_examples=50)
@given(played_holes())
def test_every_stroke_is_accounted_for_and_every_line_replays(played):
    found = finish(review(*played))
    lost = sum(costly.cost for costly in found.costly) + found.stopping_cost
    assert found.best + lost == found.score
    for costly in found.costly:
        end = found.positions[costly.index].after(costly.line)
        assert (end.is_over, end.score) == (True, found.outlooks[costly.index])
        assert costly.cost > 0
        assert costly.better != costly.move == played[2][costly.index]


@every_rule_set
def test_the_best_line_costs_nothing(rules):
    score, moves = finish(solve(Position.start(4, rules)))
    found = finish(review(4, rules, moves))
    assert set(found.outlooks) == {score}
    assert (found.costly, found.stopping_cost) == ((), 0)


def test_picking_up_is_charged_to_stopping_and_not_to_a_move():
    moves = finish(solve(Position.start(1, Rules.WRAP))).moves[:10]
    found = finish(review(1, Rules.WRAP, moves))
    assert (found.best, found.costly) == (-3, ())
    assert found.stopping_cost == 35 - (10 - moves.count(DRAW)) + 3


def test_an_illegal_line_is_refused():
    with pytest.raises(IllegalMoveError):
        finish(review(1, Rules.WRAP, cards("4H")))


@every_rule_set
@pytest.mark.parametrize("number", [1, 2])
def test_visible_misses_are_the_moves_that_shortened_the_run(rules, number):
    moves = random_line(Position.start(number, rules), Random(number))
    found = finish(review(number, rules, moves))
    expected = []
    for index, move in enumerate(moves):
        before, after = map(longest_run, found.positions[index : index + 2])
        if move is DRAW and before:
            expected.append((index, Oversight.DREW_WHILE_A_CARD_FITTED, before[0]))
        elif move is not DRAW and len(before) > 1 + len(after):
            expected.append((index, Oversight.MISSED_A_LONGER_RUN, before[0]))
    assert expected
    assert [(miss.index, miss.kind, miss.better) for miss in found.visible] == expected
    assert all(card_name(miss.better) in miss.reason for miss in found.visible)


@every_rule_set
def test_following_the_hint_misses_nothing_visible(rules):
    position, moves = Position.start(5, rules), []
    while not position.is_over:
        step = longest_run(position) or [DRAW]
        position, moves = position.after(step), [*moves, *step]
    assert finish(review(5, rules, moves)).visible == ()


@pytest.mark.parametrize(
    ("columns", "deck", "move", "reason"),
    [
        ("6C | 2D 3D 4D", "", "6C", "The 4 of diamonds in column 2 led to a run of 3."),
        (
            "6C",
            "9S",
            "draw",
            "The 6 of clubs in column 1 fitted, and playing it kept the chance to clear the"
            " columns.",
        ),
        (
            "6C",
            "9S 7S",
            "draw",
            "The 6 of clubs in column 1 fitted, and playing it could have cleared the columns"
            " 2 draws sooner.",
        ),
        (
            "6C | QD",
            "9S",
            "draw",
            "The 6 of clubs in column 1 fitted, and playing it could have left 1 card fewer at"
            " the end.",
        ),
        (
            "6C | 4D",
            "7S",
            "6C",
            "Playing the 4 of diamonds in column 2 would have saved the 6 of clubs for a 7"
            " after the next draw.",
        ),
        (
            "6C | 5D 7D",
            "JS 8S",
            "6C",
            "Drawing would have saved the 6 of clubs for a run of 3 cards on an 8 after 2 draws.",
        ),
        (
            "6C | TD 4D",
            "JS",
            "6C",
            "The 4 of diamonds in column 2 uncovered the 10 of diamonds, which was needed soon.",
        ),
    ],
)
def test_reasons(columns, deck, move, reason):
    before, (played,) = table(Rules.WRAP, "5H", columns, deck), cards(move)
    best, left = finish(solve(before)), finish(solve(before.play(played)))
    assert best.score < left.score
    assert finish(hindsight_reason(before, played, best, left)) == reason


@settings(seeded, max_examples=50)
@given(played_holes())
def test_reasons_are_true_of_the_better_line(played):
    found = finish(review(*played))
    for costly in found.costly:
        before, reason = found.positions[costly.index], costly.reason
        runs = [run.split() for run in " ".join(map(str, costly.line)).split("draw")]
        if costly.better is DRAW:
            assert reason.startswith("Drawing")
        else:
            column = before.column_of(costly.better) + 1
            assert f"{card_name(costly.better)} in column {column}" in reason
        if led := re.search(r"led to a run of (\d+)", reason):
            assert len(runs[0]) == int(led[1])
        if saved := re.search(r"saved the (.+) for (?:a run of (\d+))?.+, (\d+) draw", reason):
            run = runs[int(saved[3])]
            assert saved[1] == card_name(costly.move)
            assert str(costly.move) in run
            assert len(run) == int(saved[2] or 1)
        if gain := re.search(r"(\d+) (cards? fewer|draws? sooner)", reason):
            assert int(gain[1]) == costly.cost
