from dataclasses import replace

import pytest

from game.career.arcade import ArcadeResult, Feats, high_scores
from game.career.collection import GOALS, RETIRED, Milestone, gather_collection
from game.engine.bosses import BOSSES
from game.engine.clubs import CLUBS
from game.work import finish
from tests.career.holes import minute

IDS, RULES = list(CLUBS), list(BOSSES)
MIXED = ("zigzag", "twins", "caddie", "mower", "gambler")
PLAIN = Feats(holes=9, lives=3, jokers=2)


def game(at, tees=1, clubs=MIXED, bosses=RULES[:3], points=100, dropped=(), **feats):
    when, feats = minute(at), replace(PLAIN, **feats)
    return ArcadeResult(str(at), at, points, when, when, False, tees, bosses, clubs, dropped, feats)


def collection(*games):
    return finish(gather_collection(games, lambda id: None))


def test_each_tees_is_opened_by_surviving_the_one_before_on_fresh_cards():
    assert collection().open_tees == collection(game(1, holes=8)).open_tees == 1
    assert collection(replace(game(1), known=True)).open_tees == 1
    assert collection(game(1), game(2, tees=3)).open_tees == 2
    assert collection(*(game(n, tees=n) for n in range(1, 6))).open_tees == 5


def test_a_club_is_won_with_only_if_it_is_in_the_bag_at_the_end():
    won = game(1, tees=2, clubs=(*MIXED, "ladder"), dropped=("twins",))
    farthest = collection(won, game(2, clubs=("ladder",)), game(3, 5, ("slide",), holes=4)).farthest
    assert [farthest.get(CLUBS[id]) for id in ("ladder", "twins", "slide", "digger")] == [
        2,
        0,
        0,
        None,
    ]


@pytest.mark.parametrize(
    ("milestone", "field"),
    [
        (Milestone.LONG_RUN, "longest_run"),
        (Milestone.BIG_CARD, "best_card"),
        (Milestone.BIG_SCORE, "points"),
        (Milestone.MANY_CLEARS, "clears"),
    ],
)
def test_a_figure_wins_its_trophy_even_in_a_lost_game(milestone, field):
    near, there = (collection(game(1, holes=8, **{field: GOALS[milestone] - n})) for n in (1, 0))
    assert (near.won, there.won) == (set(), {milestone})
    assert near.best[milestone] == GOALS[milestone] - 1


@pytest.mark.parametrize(
    ("milestone", "details"),
    [
        (Milestone.NO_LIVES_LEFT, {"lives": 0}),
        (Milestone.NO_JOKERS, {"jokers": 0}),
        (Milestone.ONE_FAMILY, {"clubs": IDS[: GOALS[Milestone.ONE_FAMILY]]}),
    ],
)
def test_the_other_feats_take_a_win(milestone, details):
    assert collection(game(1, **details)).won == {Milestone.FIRST_TEES, milestone}
    assert collection(game(1, holes=8, **details)).won == set()


def test_every_boss_and_every_club_add_up_over_games():
    games = [game(n + 1, clubs=IDS[n::8], bosses=RULES[n % 4 :: 4]) for n in range(8)]
    assert collection(*games).won >= {Milestone.EVERY_BOSS, Milestone.EVERY_CLUB}
    assert Milestone.EVERY_CLUB not in collection(*games[1:]).won
    assert collection(game(1, holes=5)).best[Milestone.EVERY_BOSS] == 1
    assert len(collection().shown) == 12 and not RETIRED & set(collection(*games).shown)


def test_high_scores_are_kept_by_tees():
    old = ArcadeResult("old", 9, 5000)
    tables = high_scores({"Ann": [game(1, points=10), game(2, tees=2, points=20), old]})
    points = {tees: [each.record.points for each in table] for tees, table in tables.items()}
    assert points == {0: [5000], 1: [10], 2: [20], 3: [], 4: [], 5: []}
