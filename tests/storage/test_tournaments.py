import json
from dataclasses import replace

import pytest

from game.ai import rivals
from game.career.rounds import scorecards_of
from game.career.tournaments import TOURNAMENTS, Division
from game.engine.round import round_deals
from game.engine.rules import Rules
from game.modes.game import Request
from game.play.exports import export_to
from game.play.imports import import_from
from game.play.session import Session
from game.play.tournaments import Contest, Tournaments
from game.storage.errors import TransferError
from game.storage.store import Store
from game.work import finish
from tests.career.holes import finished, minute, round_game
from tests.career.tournaments import finished as result
from tests.storage.helpers import furnish
from tests.storage.test_arcade import copy

CONTEST = Contest(1, Rules.WRAP, Division.CLUB, round_deals(1))


def sign_round(store, name="round", at=20):
    """Nine signed holes and no result, as when the game is closed before the rivals finish."""
    game = replace(round_game(signed=8), id=name, hole=finished(9, Rules.WRAP))
    store.merge([*game.signed_holes, game.record(minute(at))])


def exported(store, path):
    finish(export_to(store, path))
    return json.loads(path.read_text())


def test_an_export_has_the_true_result_of_a_round_whose_rivals_had_not_finished(store, tmp_path):
    sign_round(store)
    (entry,) = exported(store, tmp_path / "golf.json")["tournaments"]
    played = finish(Tournaments(store).play(CONTEST, 9))
    assert entry["rivals"] == [{"name": each.name, "scores": list(each.scores)} for each in played]
    total = scorecards_of(store.records())[0].total
    place = 1 + sum(sum(each.scores) < total for each in played)
    wanted = {"number": 1, "rules": "wrap", "division": 1, "place": place}
    assert wanted.items() <= entry.items()


def test_a_result_stands_when_a_later_release_has_other_rivals(store, other, tmp_path, monkeypatch):
    sign_round(store)
    before = exported(store, tmp_path / "golf.json")["tournaments"]
    monkeypatch.setattr(rivals, "line_up", lambda *_: tuple(rivals.entrants(1))[-7:])
    sign_round(other)
    finish(Tournaments(other).store_results())
    assert other.records(TOURNAMENTS)[0].rivals != store.records(TOURNAMENTS)[0].rivals
    finish(import_from(other, tmp_path / "golf.json"))
    assert exported(other, tmp_path / "other.json")["tournaments"] == before


def test_a_round_from_before_tournaments_keeps_its_card(store):
    game = replace(round_game(signed=8), id="old", hole=finished(9, Rules.WRAP))
    holes = [*game.signed_holes, game.record(minute(10))]
    store.merge(replace(hole, round=replace(hole.round, division=None)) for hole in holes)
    tournaments = Tournaments(store)
    assert not finish(tournaments.store_results())
    assert scorecards_of(store.records())[0].complete


def test_a_round_resumes_without_the_rivals_playing_it_again(tmp_path):
    with Store(tmp_path) as store:
        played = finish(Tournaments(store).play(CONTEST, 3))
    with Store(tmp_path) as store:
        assert Tournaments(store).known(CONTEST, 3) == played
        assert Tournaments(store).known(CONTEST, 4) is None


def test_a_waiting_round_plays_on_when_its_line_up_changes(store, other, monkeypatch):
    before = finish(Tournaments(store).play(CONTEST, 2))
    monkeypatch.setattr(rivals, "line_up", lambda *_: tuple(rivals.entrants(1))[-7:])
    after = finish(Tournaments(store).play(CONTEST, 3))
    assert {each.name for each in before} != {each.name for each in after}
    assert after == finish(Tournaments(other).play(CONTEST, 3))


def test_a_chosen_division_stands_until_another_is_chosen_or_reached(store):
    session = Session(store)

    def dealt(division=None, rules=Rules.WRAP):
        request = Request("round", rules, division=division)
        return finish(session.plan(request).dealing).division

    store.merge([result(1, won=True)])
    assert [dealt(), dealt(1), dealt(), dealt(4), dealt(), dealt(1)] == [2, 1, 1, 2, 2, 1]
    store.merge([result(2, won=True)])
    assert finish(Tournaments(store).ladder(Rules.WRAP)).current == dealt() == 1
    store.merge([result(3, Division.REGIONAL, won=True)])
    assert [dealt(), dealt(rules=Rules.RELAXED)] == [3, 1]


def test_rivals_who_are_interrupted_score_the_same(store, other):
    tournaments = Tournaments(store)
    interrupted = tournaments.play(CONTEST, 1)
    for _ in range(40):
        next(interrupted)
    interrupted.close()
    assert finish(tournaments.play(CONTEST, 1)) == finish(Tournaments(other).play(CONTEST, 1))


def test_a_round_is_found_after_a_long_record_has_been_passed_over(store):
    furnish(store, 300)
    finish(Tournaments(store).store_results())
    before = len(store.records(TOURNAMENTS))
    sign_round(store, "N_")
    assert finish(Tournaments(store).store_results())
    assert len(store.records(TOURNAMENTS)) == before + 1


@pytest.mark.parametrize(
    ("field", "value"),
    [("division", 5), ("rivals", []), ("scores", [1] * 8), ("scores", [36] * 9), ("place", 9)],
)
def test_an_impossible_result_is_refused_by_name(store, other, tmp_path, field, value):
    sign_round(store)
    path = tmp_path / "golf.json"
    data = exported(store, path)
    data["tournaments"][0][field] = value
    path.write_text(json.dumps(data))
    with pytest.raises(TransferError, match=field):
        finish(import_from(other, path))
    assert not other.has_records()


def swap_scores(data):
    """The total and the place stay as they were."""
    scores = data["tournaments"][0]["scores"]
    scores[0], scores[1] = scores[0] + 1, scores[1] - 1


def undivided(data):
    for hole in data["holes"]:
        hole["round"]["division"] = None


def known_but_no_repeat(data):
    data["holes"][8]["known"] = True
    data["tournaments"][0]["unaided"] = False


@pytest.mark.parametrize(
    ("edit", "field"),
    [
        (swap_scores, "scores"),
        (lambda data: data["holes"][2].update(hints=1), "unaided"),
        (lambda data: data["holes"][8].update(known=True), "unaided"),
        (lambda data: data["tournaments"][0].update(unaided=False), "unaided"),
        (lambda data: data["tournaments"][0].update(division=4), "division"),
        (lambda data: data["holes"][3]["round"].update(division=2), "division"),
        (lambda data: (undivided(data), data["tournaments"][0].update(division=2)), "division"),
        (lambda data: data["tournaments"][0].update(rules="relaxed"), "rules"),
        (lambda data: data["tournaments"][0].update(number=2), "number"),
        (known_but_no_repeat, "repeat"),
    ],
)
def test_a_result_that_contradicts_its_holes_is_refused(store, other, edit, field):
    sign_round(store)
    with pytest.raises(TransferError, match=f"“tournaments”: “{field}” does not agree with “hol"):
        copy(store, other, edit)
    assert not other.has_records()


def test_a_format_2_result_whose_hole_gained_help_imports_and_loses_its_crown(store, other):
    sign_round(store)
    copy(store, other, lambda data: (data["holes"][2].update(hints=1), data.update(format=2)))
    finish(Tournaments(other).store_results())
    assert [each.unaided for each in other.records(TOURNAMENTS)] == [False]


def test_a_result_is_checked_against_holes_that_are_only_in_the_save(store, other):
    sign_round(store)
    sign_round(other)
    with pytest.raises(TransferError, match="scores"):
        copy(store, other, lambda data: (swap_scores(data), data.update(holes=[])))


@pytest.mark.parametrize("result_first", [True, False])
def test_help_that_a_merge_brings_reaches_the_result(store, other, tmp_path, result_first):
    sign_round(store)
    finish(Tournaments(store).store_results())
    arrivals = [[replace(store.records()[2], hints=1)], store.records(TOURNAMENTS)]
    other.merge(store.records()[:8])
    for records in arrivals[::-1] if result_first else arrivals:
        other.merge([store.records()[8], *records] if records is arrivals[1] else records)
        furnish(other, 300)
        finish(Tournaments(other).store_results())
    copy(store, other)
    with Store(tmp_path / "third") as third:
        copy(other, third)
        assert not third.record(store.records()[8].id, TOURNAMENTS).unaided


def test_a_long_record_gives_its_division_unread_until_it_changes(tmp_path, monkeypatch):
    with Store(tmp_path) as store:
        store.merge([result(number, won=number == 150) for number in range(1, 151)])
        assert Tournaments(store).next_division(Rules.WRAP) == 2
        with monkeypatch.context() as patch:
            patch.delattr(Store, "load_records")
            assert Tournaments(store).next_division(Rules.WRAP) == 2
        store.merge([result(151, Division.REGIONAL, won=True)])
        assert Tournaments(store).next_division(Rules.WRAP) == 3


def test_a_format_2_repeat_whose_holes_have_no_division_imports(store, other):
    def as_format_2(data):
        undivided(data)
        data["format"], data["tournaments"][0]["repeat"] = 2, True

    sign_round(store)
    copy(store, other, as_format_2)
    assert [each.repeat for each in other.records(TOURNAMENTS)] == [True]


def test_a_result_whose_hole_a_merge_made_known_still_exports_and_imports(store, other):
    sign_round(store)
    finish(Tournaments(store).store_results())
    store.merge([replace(store.records()[2], known=True)])
    copy(store, other)
    assert [each.repeat for each in other.records(TOURNAMENTS)] == [True]
