from dataclasses import replace

import pytest

from game.career.arcade import TABLE_PLACES, ArcadeRecord, high_scores
from game.career.matches import Medal
from game.career.rounds import Scorecard
from game.career.tournaments import Division
from game.engine.cards import DRAW
from game.play.awards import Awards, Past, awards, prizes
from game.settings import PRIZE_BACKS
from game.work import finish
from tests.career.holes import minute
from tests.career.test_fixed_rounds import FIRST, card
from tests.career.tournaments import finished


def won(result, **history):
    return finish(awards(result, Past(**history)))


def arcade(points, at, known=False):
    return ArcadeRecord(str(at), at, points, minute(at), minute(at), known, moves=((DRAW,),))


def test_only_the_first_win_of_a_cup_opens_the_next_and_brings_a_back():
    first, second = finished(1, won=True), finished(2, won=True, unaided=False)
    assert won(first, tournaments=[first]) == Awards(
        cup=Division.CLUB, crown=True, opens=Division.REGIONAL, back=PRIZE_BACKS[0]
    )
    assert won(second, tournaments=[first, second]) == Awards(cup=Division.CLUB)


def test_a_known_round_wins_nothing():
    assert won(finished(2, won=True, repeat=True), tournaments=[finished(1)]) == Awards()


def test_help_costs_a_fixed_round_its_crown():
    bronze = card(FIRST, 45)
    assert won(bronze, holes=bronze.holes) == Awards(medal=Medal.BRONZE, crown=True)
    helped = Scorecard((replace(bronze.holes[0], hints=1), *bronze.holes[1:]))
    assert prizes(helped) == Awards(medal=Medal.BRONZE)


def test_a_medal_takes_every_deal_of_the_course():
    holes = card(FIRST, 45).holes
    for other in (holes[:8], (replace(holes[0], deal=1), *holes[1:]), ()):
        assert won(Scorecard(other)) == Awards()


@pytest.mark.parametrize(
    ("points", "known", "place"),
    [(1001, False, 1), (1000, False, 2), (101, False, 10), (100, False, None), (1001, True, None)],
)
def test_an_arcade_games_place_is_its_row_in_the_table(points, known, place):
    game = arcade(points, 99, known)
    games = [*(arcade(100 * n, n) for n in range(1, TABLE_PLACES + 1)), game]
    table = high_scores({"Ann": games})[0]
    assert won(game, high_scores=table).high_score == place
    rows = {each.record.id: row for row, each in enumerate(table, 1)}
    assert rows.get(game.id) == place
