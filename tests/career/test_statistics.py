from game.career.statistics import form, gather_statistics
from game.engine.rules import Rules
from game.modes.game import Counts
from game.modes.registry import modes_counting_for
from game.work import finish
from tests.career.holes import scored, scored_round
from tests.engine.strategies import cards

BEST = modes_counting_for(Counts.BEST_ROUND)
HISTORY = [
    *scored_round([0, 0, 0, 0, 0, 0, 0, 0, -2], hints=1),
    *scored_round([5] * 9, at=10),
    *scored_round([6] * 9, at=20),
    *scored_round([-1], at=30),
    scored(31, at=40, moves=cards("2C draw 3C 4C 5C"), picked_up=True),
    scored(-16, at=41, rules=Rules.RELAXED),
]


def test_a_new_player_has_no_figures():
    record = finish(gather_statistics([], Rules.WRAP, BEST))
    assert (record.holes, record.rounds, record.distribution, record.recent) == (0, 0, {}, [])
    assert record.clear_rate is record.mean_score is record.best_round is None


def test_the_record_of_one_rule_set():
    record = finish(gather_statistics(HISTORY, Rules.WRAP, BEST))
    assert (record.holes, record.clear_rate, record.mean_score) == (29, 10 / 29, 127 / 29)
    assert (record.best_score, record.longest_run) == (-2, 3)
    assert (record.rounds, record.best_round) == (3, -2)
    assert (record.rounds_at_par, record.perfect_rounds) == (2, 1)
    assert (record.clear_streak, record.par_streak) == ((0, 9), (0, 2))
    assert list(record.distribution) == list(range(-2, 32))
    assert [record.distribution[score] for score in (0, 1, 5)] == [8, 0, 9]
    assert record.recent == HISTORY[:28]


def test_unaided_only_leaves_out_helped_holes_and_their_rounds():
    record = finish(gather_statistics(HISTORY, Rules.WRAP, BEST, unaided_only=True))
    assert (record.holes, record.best_score, record.rounds, record.best_round) == (20, -1, 2, 45)


def test_form_compares_the_last_18_holes_with_those_before():
    assert form([]) is None
    assert form([4, 2, 0]) == (2, 3, None, [3, 2])
    assert form([5] * 8 + [1] * 18)[:3] == (1, 18, None)
    found = form([9] * 10 + [4] * 18 + [1] * 18)
    assert (found.now, found.before, found.trend[0], found.trend[-1]) == (1, 4, 9, 1)


def test_a_tour_round_is_not_the_best_round():
    holes = scored_round([5] * 9) + scored_round([0] * 9, at=9, course="daisy-meadow")
    record = finish(gather_statistics(holes, Rules.WRAP, BEST))
    assert (record.rounds, record.best_round) == (2, 45)
