from dataclasses import replace
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from game.career.rounds import scorecards_of
from game.career.streaks import daily_streak
from game.engine.cards import DRAW
from game.engine.deals import daily_deal
from game.engine.hole import Hole
from game.engine.round import round_deals
from game.engine.rules import Rules
from game.modes.game import Request
from game.modes.round import Round
from game.modes.single import Single
from game.play.exports import erase_record
from game.play.session import OvertakenError, Session
from game.storage.store import Store
from game.work import finish
from tests.career.holes import Clock, daily_attempt, finished, round_game

DAY = date(2027, 3, 1)
CLEARED = next(deal for deal in range(1, 200) if finished(deal, Rules.WRAP).position.is_clear)


@pytest.fixture
def session(tmp_path):
    session = Session(Store(tmp_path), Clock())
    yield session
    session.store.close()


def relaunch(session):
    session.store.close()
    session.store = Store(session.store.folder)
    session.reload_settings()


def single(session, deal=1):
    return session.begin(Single.new(session.now(), deal, (deal,), Rules.WRAP))


def nine(session):
    return session.begin(Round.new(session.now(), 1, round_deals(1), Rules.WRAP))


def play_out(session, game):
    return session.sign(session.update(game, finished(game.hole.deal, game.hole.rules)))


def play_daily(session):
    return play_out(session, session.begin(daily_attempt(session, session.today())))[0]


def test_clear_undo_clear_again_and_sign_is_one_result(session):
    game = session.update(single(session, CLEARED), finished(CLEARED, Rules.WRAP))
    game = session.update(game, game.hole.undo())
    game = session.update(game, game.hole.redo())
    assert session.store.records() == []
    session.sign(game)
    session.sign(game)
    [record] = session.store.records()
    assert record.cleared and record.undos == 1
    assert session.waiting() == []


def test_a_clear_after_a_hint_is_a_clear(session):
    hole = finished(CLEARED, Rules.WRAP)
    record, _ = session.sign(session.update(single(session, CLEARED), hole.with_hint()))
    assert record.cleared and not record.unaided and record.score == hole.position.score


def test_hole_five_comes_back_with_its_undo_history_and_card(session):
    game = session.begin(round_game(signed=4))
    relaunch(session)
    [resumed] = session.waiting()
    assert resumed == game and resumed.hole_number == 5 and resumed.hole.undone
    for _ in range(2):
        resumed = session.update(resumed, resumed.hole.restart())
        assert resumed.hole.position == replace(game.hole, moves=()).position


def test_a_round_is_one_card_and_holes_keep_their_order_on_a_stopped_clock(session):
    game = nine(session)
    while game:
        _, game = play_out(session, game)
    for deal in range(10, 20):
        play_out(session, single(session, deal))
    assert [record.deal for record in session.store.records()] == list(range(1, 20))
    assert [card.complete for card in scorecards_of(session.store.records())] == [True]


def test_a_single_hole_leaves_a_round_waiting_and_the_latest_comes_first(session):
    waiting = nine(session)
    session.clock.now += timedelta(minutes=1)
    assert [single(session), waiting] == session.waiting()


def test_only_a_touched_hole_is_recorded_when_displaced(session):
    single(session)
    game = single(session, 2)
    assert session.store.records() == []
    session.update(game, game.hole.play(DRAW))
    single(session, 3)
    results = [(hole.deal, hole.score, hole.picked_up) for hole in session.store.records()]
    assert results == [(2, 35, True)]


def test_ending_a_game_leaves_another_that_has_taken_its_slot(session):
    stale, arrived = single(session), single(session, 2)
    session.sign(replace(stale, hole=finished(1, Rules.WRAP)))
    assert session.waiting() == [arrived]


def test_a_round_under_way_when_the_record_is_erased_ends_as_a_whole_card(session):
    _, game = play_out(session, nine(session))
    finish(erase_record(session.store))
    while game:
        _, game = play_out(session, game)
    assert [card.complete for card in scorecards_of(session.store.records())] == [True]


def test_settings_are_kept_and_do_not_touch_a_game_under_way(session):
    single(session)
    session.change_settings(rules=Rules.RELAXED, window=(900, 700))
    relaunch(session)
    assert (session.settings.rules, session.settings.window) == (Rules.RELAXED, (900, 700))
    assert session.waiting()[0].hole.rules is Rules.WRAP


def test_the_counted_attempt_survives_quitting_and_cannot_be_swapped(session):
    spare = daily_attempt(session, DAY)
    game = session.begin(daily_attempt(session, DAY))
    game = session.update(game, game.hole.play(DRAW))
    relaunch(session)
    assert game.counted and daily_attempt(session, DAY) == session.begin(spare) == game
    session.sign(game)
    assert not daily_attempt(session, DAY).counted
    assert not session.begin(spare).counted


def test_erasing_the_record_gives_no_second_attempt(session):
    play_daily(session)
    finish(erase_record(session.store))
    relaunch(session)
    assert not play_daily(session).counted


def test_a_past_date_is_practice_and_leaves_todays_attempt_waiting(session):
    today = session.begin(daily_attempt(session, DAY))
    record, _ = play_out(session, session.begin(daily_attempt(session, DAY - timedelta(3))))
    assert not record.counted and session.waiting() == [today]


def test_begun_before_midnight_and_finished_after_belongs_to_the_first_date(session):
    session.clock.now = datetime(2027, 3, 1, 23, 59, tzinfo=ZoneInfo("America/New_York"))
    game = session.begin(daily_attempt(session, session.today()))
    session.clock.now += timedelta(minutes=2)
    record, _ = play_out(session, game)
    assert (record.daily, record.counted) == (DAY, True)
    offered = daily_attempt(session, session.today())
    assert offered.counted and offered.hole.deal == daily_deal(date(2027, 3, 2))


def test_meeting_a_date_again_in_another_zone_gives_no_second_attempt(session):
    session.clock.now = datetime(2027, 3, 1, 9, tzinfo=ZoneInfo("Australia/Sydney"))
    assert play_daily(session).counted
    session.clock.now += timedelta(days=1)
    assert play_daily(session).counted
    session.clock.now = session.clock.now.astimezone(ZoneInfo("America/Los_Angeles"))
    assert session.today() == DAY
    assert not play_daily(session).counted
    assert daily_streak(session.store.counted_days(), DAY) == (2, 2)


def test_missing_a_day_keeps_the_best_streak_and_the_totals(session):
    for gap in (1, 1, 2, 0):
        play_daily(session)
        session.clock.now += timedelta(days=gap)
    assert daily_streak(session.store.counted_days(), session.today()) == (1, 3)
    assert len(session.store.records()) == 4


@pytest.mark.parametrize("then", ["left waiting", "signed", "signed and erased", "displaced"])
def test_a_date_that_was_practised_stays_practice_when_it_becomes_today(session, then):
    session.clock.now += timedelta(days=1)
    game = session.begin(daily_attempt(session, DAY))
    if "signed" in then:
        play_out(session, game)
    if "erased" in then:
        finish(erase_record(session.store))
    if then == "displaced":
        session.begin(daily_attempt(session, DAY - timedelta(5)))
    session.clock.now -= timedelta(days=1)
    assert not daily_attempt(session, DAY).counted


def test_a_further_copy_in_the_save_is_never_saved_over(session):
    stale = nine(session)
    _, further = play_out(session, stale)
    for change in (session.hint, session.sign, lambda game: session.play(game, DRAW)):
        with pytest.raises(OvertakenError):
            change(stale)
    assert session.waiting() == [further]
    assert session.begin(stale).signed_holes == further.signed_holes


def test_the_outlook_is_help_wherever_it_is_shown_and_nowhere_else(session):
    hole = session.begin(Single.new(session.now(), 1, (1,), Rules.WRAP))
    session.change_settings(outlook=True)
    assert not session.sign(session.play(hole, DRAW))[0].unaided
    daily = session.begin(daily_attempt(session, DAY))
    assert session.sign(session.play(daily, DRAW))[0].unaided


def test_practice_leaves_no_trace(session):
    game = session.undo(session.play(session.practice(Hole(1, Rules.WRAP, (DRAW,))), DRAW))
    session.sign(game)
    assert game.hole.moves == (DRAW,)
    assert session.waiting() == session.store.records() == []


@pytest.mark.parametrize(("number", "rules"), [(2, Rules.WRAP), (1, Rules.NO_WRAP)])
def test_only_the_same_number_and_rules_resume_a_waiting_hole(session, number, rules):
    waiting = session.play(single(session, 1), DRAW)
    same = session.plan(Request("single", Rules.WRAP, 1))
    assert (finish(same.dealing), same.gives_up) == (waiting, None)
    other = session.plan(Request("single", rules, number))
    assert (finish(other.dealing).hole, other.gives_up) == (Hole(number, rules), waiting)
