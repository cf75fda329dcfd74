from dataclasses import replace

import pytest

from game.career.stakes import last_hole_line, medal_line, standing_line
from game.career.tour import Medal
from game.career.tournaments import (
    Division,
    RivalScores,
    divisions_won,
    ladder,
    merge_tournament,
    standings,
)
from game.engine.rules import Rules
from game.ui.shell.courses import courses
from tests.career.holes import minute
from tests.career.tournaments import finished, rivals_with


def test_equal_totals_share_a_place_and_the_player_heads_the_tie():
    rivals = [RivalScores("A", (3, 0)), RivalScores("B", (1, 9)), RivalScores("C", (4, 0))]
    rows = standings([3], rivals)
    assert [(row.name, row.place) for row in rows] == [("B", 1), (None, 2), ("A", 2), ("C", 4)]


def test_a_win_moves_up_for_its_own_rules_and_nobody_moves_down():
    played = [finished(1, won=True), finished(2, Division.REGIONAL), finished(3, Division.REGIONAL)]
    climb = ladder(played, Rules.WRAP)
    assert climb.reached is climb.current is climb.goal is Division.REGIONAL
    assert ladder(played, Rules.NO_WRAP).reached is Division.CLUB


def test_a_lower_division_stays_chosen_until_another_is():
    climb = ladder([finished(1, won=True), finished(2, won=True)], Rules.WRAP)
    assert (climb.reached, climb.current) == (Division.REGIONAL, Division.CLUB)


def test_the_top_division_has_nothing_above_it():
    climb = ladder([finished(each, each, won=True) for each in Division], Rules.WRAP)
    assert (climb.reached, climb.goal) == (Division.WORLD, None)


def test_a_replayed_number_wins_nothing():
    played = [finished(1), finished(1, won=True, repeat=True)]
    assert played[1].place == 1
    assert ladder(played, Rules.WRAP).reached is Division.CLUB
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
        (22, "8th · A win needs −2 · Leave 1 or fewer for 4th"),
        (37, "8th · A win is out of reach"),
        (-16, "1st · Any score wins"),
    ],
)
def test_the_last_hole_says_what_wins(so_far, line):
    assert last_hole_line([so_far] + [0] * 7, rivals_with(20)) == line


@pytest.mark.parametrize(
    ("scores", "held", "line"),
    [
        ([], None, "Bronze needs 45 over 9 holes"),
        ([], Medal.BRONZE, "Silver needs 10 over 9 holes"),
        ([4], None, "Silver needs 6 over 8 holes"),
        ([-2] * 6 + [0], None, "Gold needs −6 over 2 holes"),
        ([5] * 8, None, "Bronze needs 5 on the last hole"),
        ([1] * 9, None, "Silver medal"),
        ([6] * 9, None, "No medal this time"),
    ],
)
def test_the_tour_says_what_the_next_medal_needs(scores, held, line):
    assert medal_line(courses()["pine-hollow"], scores, held) == line
