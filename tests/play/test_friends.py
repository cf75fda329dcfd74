"""Friends' results in the save: which count, the tally, removal, export and import."""

import json
from datetime import timedelta

import pytest

from game.career.friends import Cards, Tally
from game.career.played import PlayedHoles
from game.career.tournaments import TOURNAMENTS, RivalScores, Tournament
from game.engine.rules import Rules
from game.formats.friends import FRIEND_RESULTS
from game.modes.challenge import Challenge, Refusal
from game.modes.game import Request
from game.play.challenges import Challenges
from game.play.exports import export_to
from game.play.friends import Friends
from game.play.imports import import_from
from game.play.players import Players
from game.play.profile import Profile
from game.storage.errors import TransferError
from game.work import finish
from tests.career.holes import NOON, Clock
from tests.challenges import (
    arcade,
    daily,
    daily_cards,
    message,
    nine_holes,
    play_of,
    play_through,
    receive,
)

TODAY = NOON.date()


@pytest.fixture
def open_session(tmp_path):
    profiles = []

    def opened(name):
        players = Players(tmp_path / name)
        profiles.append(Profile(players, players.latest(), Clock()))
        return profiles[-1].session

    yield opened
    for profile in profiles:
        profile.close()


@pytest.fixture
def session(open_session):
    return open_session("own")


def today(session):
    friends = Friends(session.store).on(daily_cards(TODAY))
    return {each.name: each.total for each in friends}


def everyone(session):
    return {each.latest.name: each for each in finish(Friends(session.store).everyone())}


def exported(session):
    file = session.store.folder / "export.json"
    finish(export_to(session.store, file, force=True))
    return json.loads(file.read_text())


def take_in(session, data):
    file = session.store.folder / "import.json"
    file.write_text(json.dumps(data))
    finish(import_from(session.store, file))


def remove(session, name):
    finish(Friends(session.store).remove(everyone(session)[name], session.now()))


def saved_text(session):
    return " ".join(each.body for page in session.store.stored_pages() for each in page.records)


def score(challenge):
    return sum(challenge.play.scores)


def test_a_whole_chat_is_read_once_however_often_it_is_quoted_or_pasted(session):
    ann, bob = daily(TODAY, "Ann"), daily(TODAY, "Bob", 10)
    chat = f"Score: −16\n{message(ann, bob)}\n> {message(ann).lower()}\n{message(bob)[:-3]} oops"
    assert str(receive(session, chat)) == "Added 2 results. 1 code could not be read."
    assert today(session) == {"Ann": score(ann), "Bob": score(bob)}
    assert str(receive(session, ann, bob)) == "Nothing new to add."
    assert len(session.store.records(FRIEND_RESULTS)) == 2


def test_a_refused_paste_changes_nothing(session):
    forged = play_of(Cards("round", 1, Rules.KINGS_STOP, True), range(1, 10), lambda deal: ())
    assert receive(session, "hello").refusal is Refusal.NONE_FOUND
    assert receive(session, message(daily(TODAY))[:-1]).refusal is Refusal.DAMAGED
    assert receive(session, Challenge(forged, "Ann", 0)).refusal is Refusal.OTHER_CARDS
    assert not session.store.has_records()


def test_a_friends_first_real_attempt_counts(session):
    practice, first, second = (
        daily(TODAY, practice=True),
        daily(TODAY, cards=9),
        daily(TODAY, "ANN"),
    )
    receive(session, practice)
    receive(session, first, second)
    assert today(session) == {"Ann": score(first)}
    assert str(receive(session, second)) == "Only a friend’s first result on the same cards counts."


def test_two_devices_agree_on_which_result_counts(open_session):
    one, other = open_session("one"), open_session("other")
    other.clock.now += timedelta(hours=1)
    receive(one, daily(TODAY, cards=9))
    receive(other, daily(TODAY))
    take_in(one, exported(other))
    take_in(other, exported(one))
    assert today(one) == today(other) == {"Ann": score(daily(TODAY, cards=9))}


@pytest.mark.parametrize("name", ["", "Ann"])
def test_the_players_own_code_is_no_friend(session, open_session, name):
    own = PlayedHoles(play_through(session, "daily"))
    text = f"--challenge {Challenges(session, name).code(own)}"
    assert str(receive(session, text, name=name)) == "That is your own result. Send it to a friend!"
    assert today(session) == {}
    other = open_session("other")
    play_through(other, "daily")  # the very same moves
    assert receive(other, text).added
    assert receive(session, daily(TODAY, "Ann", 9), name=name).added  # a namesake


def test_the_tally_has_only_days_on_which_both_attempts_counted(session):
    for cards, practice in ((5, False), (5, False), (52, False), (20, False), (5, True)):
        session.clock.now += timedelta(days=1)
        receive(session, daily(session.today(), cards=cards, practice=practice))
        play_through(session, "daily", 20)
    receive(session, daily(TODAY, cards=5), nine_holes())
    play_through(session, "daily", day=TODAY)
    ann = everyone(session)["Ann"]
    assert (ann.tally, ann.to_play.mode) == (Tally(won=2, lost=1, tied=1), "round")


def test_a_waiting_counted_attempt_keeps_the_comparison_shut(session, open_session):
    (result,) = receive(session, daily(TODAY)).added
    session.begin(finish(session.plan(Request("daily")).dealing))
    other = open_session("other")
    other.clock.now += timedelta(days=1)
    play_through(other, "daily", day=TODAY)
    take_in(session, exported(other))
    friends = Friends(session.store)
    assert friends.attempts(result)
    assert friends.own(result) is None


def test_friends_count_for_nothing_and_make_no_deal_known(session):
    receive(session, nine_holes(), daily(TODAY), arcade())
    assert session.store.records() == session.store.games() == []
    assert not session.store.daily_attempted(TODAY)
    for request in (Request("round", number=617), Request("daily"), Request("arcade", number=617)):
        assert not session.begin(finish(session.plan(request).dealing)).known


def test_a_challenge_resumes_only_the_game_with_its_cards(session):
    request = Request("arcade", number=617, tees=1)
    game = session.begin(finish(session.plan(request).dealing))
    for tees in (1, 2):
        plan = session.plan(type(game).request_for(arcade(tees=tees).play.cards))
        found = finish(plan.dealing)
        assert (found.id == game.id, found.cards.tees) == (tees == 1, tees)


def test_a_tournament_is_exported_with_the_friends_who_played_its_cards(session, open_session):
    last = play_through(session, "round", number=617)[-1]
    scores = nine_holes().play.scores
    rivals = tuple(RivalScores(str(name), (9,) * 9) for name in range(7))
    result = Tournament(last.id, 617, Rules.WRAP, 1, scores, rivals, last.signed, unaided=True)
    session.store.merge([result])
    ann = nine_holes(cards=12)
    receive(session, ann, nine_holes(name="Bob", rules=Rules.RELAXED), nine_holes(618, "Cy"))
    data, other = exported(session), open_session("other")
    assert data["tournaments"][0]["friends"] == [{"name": "Ann", "scores": list(ann.play.scores)}]
    take_in(other, data)
    assert other.store.records(TOURNAMENTS) == [result]
    for field in ("tournaments", "friend_results"):
        assert exported(other)[field] == data[field]
    remove(other, "Ann")
    assert "Ann" not in json.dumps(exported(other))


def test_an_export_does_not_tell_a_daily_deals_number(session):
    challenge = daily(TODAY)
    receive(session, challenge)
    assert str(challenge.play.deals[0]) not in json.dumps(exported(session))


@pytest.mark.parametrize(
    "change",
    [
        *({"scores": [-9]}, {"number": 20270302}, {"face": 99}, {"tees": 1}),
        *({"code": "10"}, {"code": ""}, {"name": "Bob"}),
    ],
)
def test_an_imported_result_must_agree_with_its_code(session, open_session, change):
    receive(session, daily(TODAY))
    data = exported(session)
    data["friend_results"][0] |= change
    with pytest.raises(TransferError, match=next(iter(change))):
        take_in(open_session("other"), data)


def test_arcade_points_that_cannot_be_replayed_still_have_a_limit(session, monkeypatch):
    receive(session, arcade())
    data = exported(session)
    data["friend_results"][0]["scores"] = [10**400]
    monkeypatch.setattr("game.modes.challenge._digest", lambda play: 0)
    with pytest.raises(TransferError, match="scores"):
        take_in(session, data)


def test_a_removal_at_the_end_of_time_does_not_spoil_a_paste(session):
    receive(session, daily(TODAY))
    data = exported(session)
    data["friend_results"][0]["received"] = "9999-12-31T23:59:59.999999Z"
    take_in(session, data)
    remove(session, "Ann")
    assert receive(session, daily(TODAY)).refusal is None


def test_a_name_may_lack_a_letter_that_an_older_computer_did_not_know(session, open_session):
    receive(session, daily(TODAY, "Ann 🚀"))
    data, other = exported(session), open_session("other")
    data["friend_results"][0]["name"] = "Ann"
    take_in(other, data)
    assert list(everyone(other)) == ["Ann"]


def test_results_of_other_releases_do_not_spoil_an_import(session, open_session, monkeypatch):
    receive(session, daily(TODAY), arcade())
    data, other = exported(session), open_session("other")
    data["friend_results"][0]["code"] = "2LATER"
    monkeypatch.setattr("game.modes.challenge._digest", lambda play: 0)
    take_in(other, data)
    assert exported(other)["friend_results"] == data["friend_results"]


def test_a_removed_friend_stays_removed_until_pasted_alone(session, open_session):
    ann, bob, other = daily(TODAY, "Ann"), daily(TODAY, "Bob"), open_session("other")
    receive(session, ann, bob, daily(TODAY - timedelta(1), "Ann"))
    receive(other, nine_holes(name="ann"))
    old = exported(session)
    session.clock.now += timedelta(minutes=1)
    remove(session, "Ann")
    for data in (old, exported(other)):
        take_in(session, data)
    take_in(other, old)
    take_in(other, exported(session))
    assert list(everyone(session)) == list(everyone(other)) == ["Bob"]
    for each in (session, other):
        assert "Ann" not in saved_text(each) and '"ann"' not in saved_text(each)
        assert (ann.code() in saved_text(each), bob.code() in saved_text(each)) == (False, True)
    assert receive(session, ann, bob).removed
    assert list(everyone(session)) == ["Bob"]
    session.clock.now -= timedelta(days=1)  # a wrong clock does not stand in the way
    receive(session, ann)
    take_in(other, exported(session))
    assert set(today(other)) == {"Ann", "Bob"}
    assert len(finish(Friends(other.store).load())) == 2


def test_a_chat_between_two_does_not_bring_a_removed_friend_back(session):
    own = Challenges(session, "").code(PlayedHoles(play_through(session, "daily")))
    receive(session, daily(TODAY, cards=9))
    remove(session, "Ann")
    assert receive(session, f"--challenge {own}\n{message(daily(TODAY, cards=9))}").removed


def test_an_export_may_replace_one_made_before_a_friend_was_removed(session, tmp_path):
    receive(session, daily(TODAY))
    finish(export_to(session.store, file := tmp_path / "backup.json"))
    remove(session, "Ann")
    finish(export_to(session.store, file))
    assert json.loads(file.read_text())["friend_results"] == []


def test_a_round_with_other_deals_than_its_number_has_no_code(session):
    holes = play_through(session, "round", number=617)
    challenges = Challenges(session, "Ann")
    assert challenges.code(PlayedHoles(holes)) == nine_holes(face=session.settings.face).code()
    assert challenges.code(PlayedHoles(holes[:4])) == ""
    assert challenges.code(PlayedHoles(holes[::-1])) == ""
