import json
from functools import cache
from random import Random
from statistics import fmean

import pytest

from game.ai import styles, trials
from game.ai.pro import advise, best_run
from game.ai.rivals import Rival, entrants, play_hole
from game.ai.skill import Skill
from game.ai.solver import solve
from game.ai.view import View
from game.engine import column_search
from game.engine.boards import parse_board
from game.engine.cards import DRAW, PACK
from game.engine.hole import Hole
from game.engine.marks import Marks
from game.work import finish
from tests.ai.test_pro import above_the_best, assert_sound, losses_in
from tests.ai.test_solver import proven_score
from tests.engine.strategies import (
    DATA,
    MARKED,
    brute_best_score,
    cards,
    hole,
    legal_moves,
    random_line,
    small_hole,
)

ROWS = [json.loads(line) for line in (DATA / "hazard-holes.jsonl").read_text().splitlines()]
STARTS = [Hole.on(parse_board(row["board"])).start for row in ROWS]
each_hazard = pytest.mark.parametrize("marked", MARKED)


def test_best_scores_equal_those_of_a_separate_solver():
    assert [proven_score(start) for start in STARTS] == [row["best"] for row in ROWS]


@each_hazard
@pytest.mark.parametrize("layered", [False, True])
def test_the_solver_equals_brute_force_all_through_small_holes(marked, layered, monkeypatch):
    if layered:  # as the largest boards are
        monkeypatch.setattr(column_search, "_MOST_IN_ONE_LAYER", 1)
        monkeypatch.setattr(column_search, "_MOST_TAILS", 1)
    chance = Random(marked)
    for _ in range(20):
        position = small_hole(chance, marked, 10, chance.randint(0, 4))
        for move in random_line(position, chance):
            assert proven_score(position) == brute_best_score(position)
            position = position.play(move)


def test_a_hole_with_very_many_runs_takes_few_steps():
    ordered = [f"{card}:rough" for card in PACK[:18]]
    start = hole("5S", "|".join(f"{ordered[at + 9]} {ordered[at]}" for at in range(9)), "KH 5H")
    assert sum(1 for _ in solve(start)) < 3000
    runs = trials.LongestRuns(start.rules, start.columns, start.live_marks)
    assert runs.score([2], running=False) < 18
    assert len(runs._known) < 10_000


def fair_values(position):
    """Each move's mean score with perfect play that cannot see the deck, by brute force."""

    def after(position, move):
        if move is not DRAW:
            return value(View.of(position.play(move)))
        deck = position.deck
        turns = [position._replace(deck=deck[at:] + deck[:at]) for at in range(len(deck))]
        return fmean(value(View.of(turn.play(DRAW))) for turn in turns)

    @cache
    def value(view):
        now = view.imagined()
        return now.score if now.is_over else min(after(now, move) for move in legal_moves(now))

    return {move: after(position, move) for move in legal_moves(position)}


def decisions(marked, count, size=9, draws=4):
    """Positions with a choice of cards, each with the exact loss of every move."""
    chance, judged = Random(marked), []
    while len(judged) < count:
        start = small_hole(chance, marked, size, draws)
        position = start.after(random_line(start, chance)[: chance.randint(0, 2)])
        if len(position.playable()) > 1:
            judged.append((position, above_the_best(fair_values(position))))
    return judged


@each_hazard
def test_the_pro_agrees_with_brute_force(marked):
    assert_sound(decisions(marked, 25), 1 / 4)


def test_the_pro_plays_a_shorter_run_to_empty_the_water():
    position = hole("5H", "7C 6S | 4C:water")
    assert losses_in(position) == {cards("4C")[0]: 0, cards("6S")[0]: 1}


def test_a_run_that_the_pro_leaves_open_has_its_run_up(monkeypatch):
    monkeypatch.setattr("game.ai.plans.MOST_PLANS", 1)
    position = hole("5H", "8D 7C:hill 6S | 3D 4C")
    assert losses_in(position) == {cards("6S")[0]: 0, cards("4C")[0]: 1}


def test_the_longest_runs_are_scored_by_what_is_left():
    start = hole("5H", "KD:water 6S | 9C:rough | QD:hill")
    runs = trials.LongestRuns(start.rules, start.columns, start.live_marks)
    assert (runs.score([5, 11], running=False), runs.score([11, 5], running=True)) == (5, 4)


def test_the_pro_ends_the_hole_though_mowing_gains_nothing():
    position = hole("5H", "7C:rough | 6S")
    assert finish(best_run(View.of(position))) == cards("6S 7C")


def test_the_order_in_which_marks_were_made_does_not_reach_a_search():
    for start in STARTS[:8]:
        turned = start._replace(marks=Marks(reversed(start.marks.items())))
        assert list(turned.live_marks) == list(start.live_marks)


def test_holes_that_differ_only_in_marks_do_not_share_the_pros_memory():
    dry, wet = (hole("5H", f"KD 6S | 9C{mark} 4C", deck="TD QH") for mark in ("", ":water"))
    trials._known_scores.cache_clear()
    alone = finish(advise(View.of(wet)))
    trials._known_scores.cache_clear()
    assert finish(advise(View.of(dry))) != alone == finish(advise(View.of(wet)))


@pytest.mark.parametrize("division", [1, 2, 3])
def test_every_rival_plays_whole_legal_holes(division):
    for rival in entrants(division):
        for start in STARTS[:6]:
            assert start.after(finish(play_hole(rival, division, start))).is_over


@pytest.mark.parametrize("mark", ["water", "up", "rough"])
def test_every_style_takes_the_hazard_when_all_else_is_equal(mark):
    for columns in (f"KD 6S:{mark} | KC 6C", f"KC 6C | KD 6S:{mark}"):
        start = hole("5H", columns, deck="9D 5D")
        for name in "ABCDEF":  # each has its own luck
            rival = Rival(name, None, (Skill(judgement=100 * (mark == "rough")),))
            assert finish(play_hole(rival, 1, start))[:1] == cards("6S")


def test_a_style_counts_only_the_draws_that_can_start_a_run():
    def idle(columns):
        start = hole("2H", columns, deck="6D 8D")
        return styles.idle_draws(styles.Lie(start, styles.tally([6, 8])))

    marks = ["", ":up", ":hill", ":sand", ":under=QC"]
    assert [idle(f"7S{mark} | QC:rake") for mark in marks] == [0, 100, 200, 200, 200]


def test_a_rival_opens_in_its_own_style_on_a_hole_of_any_size():
    def lines(**form):
        rival = Rival("Archie", styles.tall_columns, (Skill(judgement=100, **form),))
        return [finish(play_hole(rival, 1, start))[:6] for start in STARTS[:8]]

    assert lines(orders=4, opening=6) == lines() != lines(orders=4)
