"""What a later release has stored is kept through the save, an export and a merge."""

import json
from dataclasses import replace
from itertools import permutations

import pytest

from game.formats.games import write_game
from game.formats.kinds import merge_stored, read_record
from game.settings import Settings
from game.storage.store import Store
from tests.career.holes import NOON, daily, played, round_game
from tests.storage.helpers import as_json
from tests.storage.test_transfer import DAY, document, export, load, load_bytes

AT = NOON.isoformat()


def later_file():
    game = write_game(round_game(signed=1)) | {"weather": {"wind": [3, None]}}
    game["card"][0]["round"]["tee"] = "red"
    fourball = {
        "id": "m",
        "mode": "fourball",
        "signed": "2001-01-01T00:00:00+00:00",
        "against": "Zoë",
    }
    return {
        "holes": [fourball, game["card"][0] | {"caddie": 1.5, "note": None}],
        "leagues": [{"id": "z", "table": [1, 2]}, {"id": "a"}],
        "games": [{"id": "g", "mode": "fourball", "slot": "fourball-2", "up": 3}, game],
        "settings": {"speed": {"value": "warp", "at": AT}, "wind": {"value": [1], "at": AT}},
        "made_by": "9.0",
        "tags": ["a", {"id": "b"}],
        "mixed": [{"id": "b"}, 7],
    }


def test_it_is_exported_again_and_takes_no_part_in_play(store, other):
    later = later_file()
    load_bytes(store, document(**later))
    store.close()
    with Store(store.folder) as store:
        load(other, export(store))
    again = json.loads(export(other).read_text("ascii"))
    assert {name: again[name] for name in later} == later
    assert other.records() == list(round_game(signed=1).signed_holes)
    assert [game.id for game in other.games()] == [round_game().id]
    assert other.settings() == Settings()


def test_it_stays_when_the_game_is_played_on_and_the_hole_is_signed_again(store):
    load_bytes(store, document(**later_file()))
    [game] = store.games()
    store.save_game(
        game.slot, replace(game, hole=game.hole.redo()), [replace(*game.signed_holes, hints=2)]
    )
    again = json.loads(export(store).read_text())
    assert again["games"][1]["weather"] == {"wind": [3, None]}
    assert [again["holes"][1][name] for name in ("hints", "caddie")] == [2, 1.5]
    assert again["holes"][1]["round"]["tee"] == "red"


def test_it_stays_on_an_attempt_that_becomes_practice(store):
    late = daily(DAY, "late", began=9)
    load_bytes(store, document(as_json(late) | {"caddie": 1}))
    store.merge([daily(DAY, "early")])
    assert store.stored("holes", late.id).json().items() >= {"caddie": 1, "counted": False}.items()


def test_copies_merge_to_the_same_text_in_any_order():
    hole = as_json(played(1))
    copies = [
        read_record("holes", hole | more) for more in ({"a": 1}, {"a": 2, "hints": 1}, {"b": 0})
    ]
    [merged] = {merge_stored(merge_stored(a, b), c) for a, b, c in permutations(copies)}
    assert merged.json() == hole | {"a": 2, "b": 0, "hints": 1}


@pytest.mark.parametrize("name", ["four_colour", "muted", "wind"])
def test_it_stays_in_a_setting_whichever_copy_comes_first(store, other, name):
    plain = {"value": True, "at": AT}
    copies = [plain, plain | {"by": {"device": "deck"}}]
    for each, order in ((store, copies), (other, copies[::-1])):
        for copy in order:
            load_bytes(each, document(settings={name: copy}))
    assert json.loads(export(other).read_text())["settings"] == {name: copies[1]}
    if name != "muted":  # a device's own setting is imported only once
        assert json.loads(export(store).read_text())["settings"] == {name: copies[1]}
