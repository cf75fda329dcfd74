from dataclasses import replace
from itertools import product

import pytest

from game.career.courses import designs
from game.career.matches import HoleScores, MatchResult, Medal, Standing
from game.career.stakes import standing_words
from game.career.tour import tour_progress

COURSES = list(designs().values())
SCORES = {"W": HoleScores(1, 2), "L": HoleScores(2, 1), "H": HoleScores(1, 1)}
SCORES |= {"w": HoleScores(-3, 9), "l": HoleScores(9, -3)}


def holes(letters):
    return tuple(SCORES[letter] for letter in letters)


def result(course, medal, won=True, **help):
    return MatchResult("id", COURSES[course].id, medal, won, holes("WL"[not won] * 5), **help)


@pytest.mark.parametrize(
    ("letters", "over", "won", "words"),
    [
        ("", False, False, "Level with 9 to play"),
        ("WWHHWL", False, False, "2 up with 3 to play"),
        ("LLLLH", False, False, "4 down with 4 to play"),
        ("LLLLHH", True, False, "Lost by 4 holes"),
        ("WWWWW", True, True, "Won by 5 holes"),
        ("lllWWWWHH", True, True, "Won by 1 hole"),
        ("wLHHHHHHH", True, True, "Won on total score"),
        ("WlHHHHHHH", True, False, "Lost on total score"),
        ("WLHHHHHHH", True, True, "Won: a tie goes to you"),
    ],
)
def test_the_state_of_a_match(letters, over, won, words):
    standing = Standing.of(holes(letters))
    assert (standing.is_over, standing.won, standing_words(standing)) == (over, won, words)


def test_a_match_ends_early_exactly_when_the_rest_could_not_level_it():
    for played in range(9):
        for letters in product("WLH", repeat=played):
            worst, best = (Standing.of(holes([*letters, *x * (9 - played)])).up for x in "LW")
            assert Standing.of(holes(letters)).is_over == (worst > 0 or best < 0)


def test_any_medal_opens_the_next_course_and_the_next_strength():
    def opened(*matches):
        return [x.next_medal for x in tour_progress(matches) if x.is_open]

    assert opened() == opened(result(0, Medal.BRONZE, won=False)) == [Medal.BRONZE]
    assert opened(result(0, Medal.BRONZE)) == [Medal.SILVER, Medal.BRONZE]
    assert opened(result(0, Medal.GOLD), result(0, Medal.BRONZE)) == [Medal.GOLD, Medal.BRONZE]


@pytest.mark.parametrize("help", [{"mulligans": 1}, {"hints": 1}])
def test_the_crown_is_on_the_best_medal_if_that_was_won_unaided(help):
    bronze, silver = result(0, Medal.BRONZE), result(0, Medal.SILVER)
    lost = result(0, Medal.GOLD, won=False)
    first = tour_progress([bronze, replace(silver, **help), lost])[0]
    assert (first.medal, first.crowned, first.wins, first.losses) == (Medal.SILVER, False, 2, 1)
    assert tour_progress([silver, replace(silver, **help)])[0].crowned
