import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.cards import DRAW
from game.engine.hole import Hole, run_lengths
from game.engine.position import IllegalMoveError, Position
from game.engine.rules import Rules
from tests.engine.strategies import (
    cards,
    deal_numbers,
    legal_moves,
    played_holes,
    rule_sets,
    seeded,
)

ACTIONS = st.sampled_from(["play"] * 5 + ["undo", "undo", "redo", "redo", "restart"])


@seeded
@given(deal_numbers, rule_sets, st.lists(st.tuples(ACTIONS, st.integers(0, 8)), min_size=20))
def test_a_hole_behaves_like_a_cursor_in_a_list_of_positions(number, rules, actions):
    hole = Hole(number, rules)
    history, cursor, undos = [Position.start(number, rules)], 0, 0
    for action, pick in actions:
        if action == "play" and (legal := legal_moves(history[cursor])):
            move = legal[pick % len(legal)]
            hole, after = hole.play(move), history[cursor].play(move)
            cursor += 1
            if history[cursor : cursor + 1] != [after]:
                history[cursor:] = [after]
        elif action == "redo":
            hole, cursor = hole.redo(), min(cursor + 1, len(history) - 1)
        elif action == "undo":
            hole, cursor, undos = hole.undo(), max(cursor - 1, 0), undos + (cursor > 0)
        elif action == "restart":
            hole, cursor, undos = hole.restart(), 0, undos + (cursor > 0)
        assert hole.position == history[cursor]
        assert hole.position.after(hole.undone) == history[-1]
        assert (hole.undos, hole.unaided) == (undos, undos == 0)


@seeded
@given(played_holes())
def test_every_move_can_be_undone_and_redone(played):
    hole = whole = Hole(*played)
    for _ in whole.moves:
        hole = hole.undo()
    assert hole.position == Position.start(whole.deal, whole.rules)
    assert hole.touched == bool(whole.moves)
    for _ in whole.moves:
        hole = hole.redo()
    assert (hole.moves, hole.position) == (whole.moves, whole.position)


@seeded
@given(played_holes())
def test_help_is_remembered_and_never_changes_the_score(played):
    hole = Hole(*played)
    assert hole.unaided
    for helped in (hole.with_hint(), hole.with_outlook()):
        assert not helped.unaided
        assert not helped.restart().unaided
        assert helped.position.score == hole.position.score


def test_restarting_twice_gives_the_same_cards():
    hole = Hole(1, Rules.WRAP).play(DRAW).restart().play(DRAW).restart()
    assert hole.position == Position.start(1, Rules.WRAP)


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMoveError, match="4H"):
        Hole(1, Rules.WRAP).play(*cards("4H"))


def test_runs_are_counted_between_draws():
    assert run_lengths(cards("draw 7S 6C draw draw AC")) == [0, 2, 0, 1]
    hole = Hole(1, Rules.WRAP, cards("draw 7S"))
    assert (hole.run, hole.play(DRAW).run) == (1, 0)
