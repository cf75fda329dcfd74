import json
from dataclasses import replace
from datetime import timedelta

import pytest

from game.career.arcade import ARCADE_GAMES, high_scores
from game.career.fixed_rounds import fixed_rounds
from game.career.matches import Medal
from game.career.merge import merge_hole
from game.career.rounds import scorecards_of
from game.career.statistics import best_round
from game.career.tour import tour_progress
from game.career.tournaments import TOURNAMENTS, divisions_won
from game.engine.cards import DRAW
from game.engine.deals import LAST_DEAL, daily_deal
from game.engine.rules import Rules
from game.formats.dropped import dropped_line
from game.modes.game import Request
from game.play.exports import erase_record
from game.play.known import is_known
from game.play.session import Session
from game.storage.store import Store
from game.work import finish
from tests.career.holes import NOON, Clock, finished, played
from tests.engine.arcade_games import without_tees
from tests.matches import FIRST, fixed_round
from tests.storage.helpers import history
from tests.storage.test_arcade import SHORT, copy, play, trophies
from tests.ui.rounds import _played

TODAY = daily_deal(NOON.date())


@pytest.fixture
def session(store):
    return Session(store, Clock())


def start(session, mode, number=None, rules=Rules.WRAP, **details):
    return session.begin(finish(session.plan(Request(mode, rules, number, **details)).dealing))


def play_best(session, game, holes=9):
    for _ in range(holes):
        game = session.sign(session.update(game, _played(game, well=True).hole))[1]
    finish(session.tournaments.store_results())
    return game


def signed(session, deal):
    session.sign(session.update(start(session, "single", deal), finished(deal, Rules.WRAP)))


def waiting(session, deal):
    return session.play(start(session, "single", deal, Rules.RELAXED), DRAW)


def undone(session, deal):
    session.undo(waiting(session, deal))


def given_up(session, deal):
    waiting(session, deal)
    start(session, "single", 5)


def advised(session, deal):
    session.hint(start(session, "single", deal))
    start(session, "single", 5)


def looked_ahead(session, deal):
    session.change_settings(outlook=True)
    start(session, "single", deal)
    session.change_settings(outlook=False)
    start(session, "single", 5)


def in_a_round(session, deal):
    game = start(session, "round", deal - 1)
    session.play(session.sign(session.play(game, DRAW))[1], DRAW)


def in_arcade(session, deal):
    session.sign(session.play(without_tees(session, deal), DRAW))


def in_a_dropped_line(session, deal):
    session.store.save_game("single", None, [dropped_line(waiting(session, deal))])


def erased(session, deal):
    in_arcade(session, deal)
    finish(erase_record(session.store))
    assert not session.store.has_records()


def imported(session, deal):
    with Store(session.store.folder / "laptop") as laptop:
        laptop.merge([played(deal)])
        copy(laptop, session.store)


def left_by_an_import(session, deal):
    waiting(session, 5)
    with Store(session.store.folder / "laptop") as laptop:
        waiting(Session(laptop, Clock()), deal)
        copy(laptop, session.store)
    assert session.waiting_in("single").number == 5


WAYS = [
    *(signed, waiting, undone, given_up, advised, looked_ahead, in_a_round, in_arcade),
    *(in_a_dropped_line, erased, imported, left_by_an_import),
]


@pytest.mark.parametrize("meet", WAYS)
def test_every_way_of_meeting_a_deal_marks_every_game_that_has_it_for_good(tmp_path, meet):
    with Store(tmp_path) as store:
        meet(Session(store, Clock()), TODAY)
    with Store(tmp_path) as store:
        session = Session(store, Clock())
        daily = start(session, "daily")
        record, _ = session.sign(session.update(daily, finished(TODAY, Rules.WRAP)))
        assert daily.known and record.counted and not record.unaided
    with Store(tmp_path / "again") as store:
        session = Session(store, Clock())
        meet(session, 617)
        session.clock.now += timedelta(days=400)
        games = [finish(session.plan(Request("round", number=n)).dealing) for n in (609, 617, 618)]
        assert [is_known(store, game) for game in games] == [True, True, False]


def test_a_table_that_was_only_looked_at_is_not_met(session):
    start(session, "single", 617)
    session.sign(start(session, "arcade", 617))
    assert not session.store.has_records()
    assert not start(session, "round", 617).known


def test_a_games_own_play_is_never_held_against_it(session, other):
    game = play_best(session, session.hint(start(session, "round", 617)), holes=2)
    game = session.play(session.hint(game), DRAW)
    signed(session, 617)
    copy(session.store, other)
    assert not session.begin(game).known and not Session(other).begin(game).known


def test_the_same_hole_signed_on_two_devices_is_one_meeting(session):
    game = session.update(start(session, "round", 617), finished(617, Rules.WRAP))
    session.store.merge([game.record(NOON)])
    assert not session.sign(game)[1].known


def test_only_the_holes_that_an_arcade_game_reached_are_met(session):
    session.sign(play(session, SHORT, slice(2)))
    numbers = [SHORT["number"] + hole for hole in range(-1, 4)]
    known = [start(session, "single", number).known for number in numbers]
    assert known == [False, True, True, False, False]


def test_a_game_that_wraps_round_the_last_deal_is_found(session):
    game = without_tees(session, LAST_DEAL)
    line = (DRAW,)
    (record,) = session.play(game, DRAW).given_up(NOON)
    session.store.save_game("arcade", None, [replace(record, moves=(line, line))])
    assert start(session, "single", 1).known


def test_a_round_that_overlaps_a_won_one_wins_nothing(session):
    play_best(session, start(session, "round", 617))
    play_best(session, start(session, "round", 618))
    first, second = session.store.records(TOURNAMENTS)
    assert first.won and first.unaided
    assert second.place == 1 and not (second.won or second.unaided)
    assert divisions_won([first, second]) == {1}
    assert best_round(scorecards_of(session.store.records())[1:], ["round"]) is None


def test_a_round_given_up_on_the_ninth_is_known(session):
    play_best(session, start(session, "round", 617), holes=8)
    start(session, "round", 5)
    assert start(session, "round", 617).known


@pytest.mark.parametrize("deal", [625, 624])
def test_trying_a_waiting_rounds_deal_elsewhere_costs_its_cup(session, other, deal):
    game = play_best(session, start(session, "round", 617), holes=7)
    session.play(game, DRAW)
    waiting(session, deal)
    assert start(session, "round", 617).known
    copy(session.store, other)
    assert other.games() == session.store.games()
    play_best(session, session.waiting_in("round"), holes=2)
    (result,) = session.store.records(TOURNAMENTS)
    assert result.place == 1 and not result.won


def test_a_hole_that_arrives_during_play_is_noticed_at_the_signing(session):
    game = session.play(start(session, "single", 617), DRAW)
    session.store.merge([played(617)])
    assert session.sign(game)[0].known


def test_arcade_after_the_round_of_its_number_wins_nothing(session, other):
    in_a_round(session, SHORT["number"] + 1)
    game = play(session, SHORT, slice(1))
    copy(session.store, other)
    assert other.game_in("arcade") == game and game.known
    play(session, SHORT, slice(1, None), game)
    copy(session.store, other)
    (record,) = other.records(ARCADE_GAMES)
    assert record.points and not high_scores({"Ann": [record]})[0]
    assert trophies(replace(record, known=False)) and not trophies(record)


@pytest.mark.parametrize("mode", ["single", "round", "arcade"])
def test_a_random_game_passes_over_met_deals(session, monkeypatch, mode):
    signed(session, 617)
    session.sign(session.play(start(session, "arcade", 617), DRAW))
    numbers = iter([617, 617, 900])
    monkeypatch.setattr("game.play.session.randint", lambda *_: next(numbers))
    game = start(session, mode)
    assert (game.number, game.known) == (900, False)


def tour(session):
    return tour_progress([], scorecards_of(session.store.records()))


def test_a_second_try_on_the_tour_wins_its_medal_and_no_crown(session):
    course = fixed_rounds()[FIRST]
    signed(session, course.deals[3])
    play_best(session, fixed_round(session))
    first, second, *_ = tour(session)
    assert (first.medal, first.crowned, second.is_open) == (Medal.GOLD, False, True)


def test_a_first_trys_crown_stays_when_the_medal_is_bettered(session):
    course = fixed_rounds()[FIRST]
    game = fixed_round(session)
    while game:
        game = session.sign(session.update(game, finished(game.hole.deal, course.rules)))[1]
    assert tour(session)[0].crowned and tour(session)[0].medal < Medal.GOLD
    session.clock.now += timedelta(hours=1)
    play_best(session, fixed_round(session))
    assert tour(session)[0].crowned and tour(session)[0].medal is Medal.GOLD


def test_a_hole_known_on_either_device_is_known():
    fair, known = played(1), played(1, known=True)
    assert merge_hole(fair, known) == merge_hole(known, fair) == known


def test_a_fair_hole_is_stored_as_it_always_was(store, other):
    store.merge([played(1), played(2, known=True)])
    holes = json.dumps(copy(store, other)["holes"])
    assert holes.count('"known"') == 1 and other.records() == store.records()


def test_the_lookup_does_no_more_work_in_a_long_record(session):
    game, steps = start(session, "round", 617), []
    session.store._database.read(lambda db: db.set_progress_handler(lambda: steps.append(1), 1))
    work = []
    for holes in (history(60), [played(1, id=str(number)) for number in range(1500)]):
        session.store.merge(holes)
        steps.clear()
        assert not is_known(session.store, game)
        work.append(len(steps))
    assert work[1] < 1.2 * work[0]
