from dataclasses import replace
from random import Random

import pytest

from game.career.stakes import (
    Target,
    last_hole_goal,
    last_hole_line,
    standing_line,
)
from game.career.tournaments import (
    Division,
    RivalScores,
    divisions_won,
    ladder,
    merge_tournament,
    own_row,
    standings,
)
from game.engine.rules import Rules
from tests.career.holes import minute
from tests.career.tournaments import NAMES, finished, rivals_with


def test_equal_totals_share_a_place_and_the_player_heads_the_tie():
    rivals = [RivalScores("A", (3, 0)), RivalScores("B", (1, 9)), RivalScores("C", (4, 0))]
    rows = standings([3], rivals)
    assert [(row.name, row.place) for row in rows] == [("B", 1), (None, 2), ("A", 2), ("C", 4)]


def test_a_win_moves_up_for_its_own_rules_and_nobody_moves_down():
    played = [finished(1, won=True), finished(2, Division.REGIONAL), finished(3, Division.REGIONAL)]
    climb = ladder(played, Rules.WRAP)
    assert climb.reached is climb.current is climb.goal is Division.REGIONAL
    assert ladder(played, Rules.NO_WRAP).reached is Division.CLUB


@pytest.mark.parametrize(
    "played",
    [
        [finished(1, won=True), finished(2, won=True)],  # on two devices
        [finished(1, Division.REGIONAL), finished(999_999, won=True)],  # with a wrong clock
    ],
)
def test_the_order_of_results_does_not_decide_the_next_division(played):
    for order in (played, played[::-1]):
        assert ladder(order, Rules.WRAP).current is Division.REGIONAL


def test_the_top_division_has_nothing_above_it():
    climb = ladder([finished(each, each, won=True) for each in Division], Rules.WRAP)
    assert (climb.reached, climb.goal) == (Division.WORLD, None)


def test_a_known_round_wins_nothing():
    played = [finished(1), finished(1, won=True, repeat=True)]
    assert played[1].place == 1
    assert ladder(played, Rules.WRAP).reached is Division.CLUB
    assert ladder(played, Rules.WRAP).shelves[Division.CLUB].best_place == played[0].place == 7
    assert not divisions_won(played)


def test_a_round_won_on_two_devices_is_one_win_and_only_an_unaided_one_is_crowned():
    first = finished(1, won=True)
    played = [first, replace(first, id="other"), finished(2, won=True, unaided=False)]
    assert ladder(played, Rules.WRAP).shelves[Division.CLUB] == (3, 2, 1, 1)


def test_the_result_stored_first_stands_in_either_order():
    one = finished(1, won=True)
    other = replace(one, rivals=rivals_with(0), unaided=False, repeat=True, stored=minute(2))
    assert merge_tournament(one, other) == merge_tournament(other, one)
    assert merge_tournament(one, other) == replace(one, unaided=False)


@pytest.mark.parametrize(
    ("score", "line"),
    [(1, "1st, 3 ahead"), (4, "Level in 1st place"), (6, "3rd, 2 behind the leader")],
)
def test_the_standing_in_one_line(score, line):
    rivals = [RivalScores(name, (each,)) for name, each in zip("ABC", (4, 5, 9), strict=True)]
    assert standing_line(standings([score], rivals)) == line


@pytest.mark.parametrize(
    ("so_far", "line"),
    [
        (17, "8th · Leave 3 or fewer to win"),
        (20, "8th · Clear the columns to win"),
        (22, "8th · A win needs −2"),
        (24, "8th · Score −2 or less for 3rd"),
        (30, "8th · Score −4 or less for 7th"),
        (43, "8th · A win is out of reach"),
        (-16, "1st · Any score wins"),
    ],
)
def test_the_last_hole_says_what_wins(so_far, line):
    assert last_hole_line([so_far] + [0] * 7, rivals_with(20)) == line


@pytest.mark.parametrize(
    ("deck", "words"), [(2, "A win needs −2"), (1, "Score −1 or less for 2nd")]
)
def test_a_win_that_needs_spare_cards_goes_with_the_deck(deck, words):
    assert words in last_hole_line([22] + [0] * 7, rivals_with(20), deck)


def test_the_one_goal_is_never_below_your_place_or_beyond_the_deck():
    random, found = Random(1), 0
    for _ in range(300):
        scores, deck = [random.randint(-4, 12) for _ in range(8)], random.randint(0, 16)
        rivals = [RivalScores(n, tuple(random.randint(-4, 12) for _ in range(9))) for n in NAMES]
        if goal := last_hole_goal(scores, rivals, deck):
            found += 1
            assert goal.score >= -deck
            assert goal.place <= own_row(standings(scores, rivals)).place
            assert goal.place == own_row(standings([*scores, goal.score], rivals)).place
    assert found > 200


@pytest.mark.parametrize(
    ("goal", "cards_left", "words"),
    [
        (Target(3), 35, "32 more cards to win"),
        (Target(3), 4, "1 more card to win"),
        (Target(3), 3, "Enough to win!"),
        (Target(1, 4), 3, "4th · 2 more cards"),
        (Target(1, 4), 1, "4th"),
    ],
)
def test_the_marker_counts_down_to_the_win_or_a_place(goal, cards_left, words):
    assert goal.words(cards_left) == words
