import json
from dataclasses import asdict, replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.codec.shapes import FormatError
from game.engine.cards import DRAW
from game.engine.deals import daily_deal
from game.engine.hole import Hole
from game.engine.rules import Rules
from game.formats.games import read_game, write_game
from game.formats.kinds import read_record
from game.formats.settings import read_setting, read_settings, write_settings
from game.modes.daily import Daily
from game.modes.single import Single
from game.settings import Settings, Stamped
from tests.career.holes import NOON, daily, played, round_game
from tests.engine.strategies import played_holes, seeded
from tests.storage.helpers import as_json

DAY = date(2027, 3, 1)
FIVE_FIELDS = ("id", "deal", "rules", "moves", "score")
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


def read_hole(data):
    return read_record("holes", data).record()


def as_sent(data):
    return json.loads(json.dumps(data))


def daily_game():
    deal = daily_deal(DAY)
    hole = Hole(deal, Rules.WRAP).play(DRAW)
    return Daily("d", deal, (deal,), hole, NOON, NOON, daily=DAY, counted=True)


@seeded
@given(played_holes())
def test_any_hole_and_game_come_back_the_same(line):
    game = Single("g", line[0], (line[0],), Hole(*line).undo(), NOON, NOON)
    assert read_game(as_sent(write_game(game))) == game
    record = game.record(NOON)
    assert read_hole(as_sent(as_json(record))) == record


@pytest.mark.parametrize("game", [round_game(), daily_game()])
def test_rounds_and_dailies_come_back_the_same(game):
    assert read_game(as_sent(write_game(game))) == game
    record = game.record(NOON)
    assert read_hole(as_sent(as_json(record))) == record


def test_an_unsigned_daily_hides_its_deal_number():
    assert str(daily_deal(DAY)) not in json.dumps(write_game(daily_game()))


def test_the_five_required_fields_are_enough():
    whole = played(7)
    data = {key: as_json(whole)[key] for key in FIVE_FIELDS}
    record = read_hole(data)
    assert whole.dated and not record.dated
    assert replace(record, began=whole.began, signed=whole.signed) == whole


def test_case_spaces_and_other_zones_read_the_same():
    record = played(7, Rules.NO_WRAP, began=NOON)
    data = as_json(record)
    data |= {"rules": " No-Wrap", "deal": 7.0, "began": "2027-03-01T13:00+01:00", "daily": None}
    data["moves"] = [f" {move.swapcase()}" for move in data["moves"]]
    assert read_hole(data) == record


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"score": -16}, "not -16"),
        ({"score": True}, "“score” must be a whole number"),
        ({"score": None}, "“score” is missing"),
        ({"deal": 0}, "“deal” must be a whole number from 1 to 2147483647"),
        ({"deal": float("nan")}, "“deal”"),
        ({"moves": ["draw"] * 17}, r"Move 17 \(draw\) cannot be played"),
        ({"moves": ["draw"] * 52}, "“moves” is too long. The limit is 51"),
        ({"moves": ["1X"]}, "“moves” must look like this"),
        ({"moves": [5]}, "“moves” has a value that is not allowed"),
        ({"rules": "poker"}, "wrap, no-wrap"),
        ({"rules": "relaxed", "moves": [], "score": 35, "picked_up": None}, "“rules” does not"),
        ({"picked_up": True}, "“picked_up” does not agree with “moves”"),
        ({"daily": "2027-03-02"}, "“deal” does not agree with “daily”"),
        ({"daily": "01/03/2027"}, "“daily” must look like this: 2027-01-31"),
        ({"daily": None}, "“daily” is missing"),
        ({"mode": "round"}, "“mode” does not agree"),
        ({"counted": "yes"}, "true or false"),
        ({"began": "2027-03-01T12:00"}, "09:30:00Z"),
        ({"signed": "9999-12-31T23:59-12:00"}, "“signed”"),
        ({"signed": "0001-01-01T00:00+12:00"}, "“signed”"),
        ({"id": "\ud800"}, "printable"),
        ({"id": "x" * 129}, "at most 128"),
        ({"undos": -1}, "“undos” must be a whole number"),
        ({"round": {"number": 1, "hole": 10}}, "“round”: “hole” must be a whole number"),
        ({"round": {"number": 1, "hole": 2}}, "“previous”"),
        ({"round": {"number": 1, "hole": 1}}, "“daily” does not agree with “round”"),
    ],
)
def test_a_wrong_hole_is_refused_with_the_cause(change, cause):
    with pytest.raises(FormatError, match=cause):
        read_hole(as_json(daily(DAY)) | change)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"undone": ["draw"] * 17}, "cannot be played"),
        ({"number": 2}, "“card” does not agree"),
        ({"deals": [1, 2]}, "“deals” does not agree"),
        ({"mode": "single"}, "“deals” does not agree"),
        ({"mode": "daily"}, "“daily” does not agree"),
        ({"mode": "tour"}, "“course” does not agree"),
        ({"card": [{}]}, "“card”: “id” is missing"),
    ],
)
def test_a_wrong_game_is_refused_with_the_cause(change, cause):
    with pytest.raises(FormatError, match=cause):
        read_game(write_game(round_game()) | change)


@seeded
@given(json_values)
def test_any_value_in_any_field_is_refused_or_read_into_something_sound(value):
    game = round_game(signed=1)
    for write, read, thing in (
        (as_json, read_hole, game.signed_holes[0]),
        (write_game, read_game, game),
    ):
        for field in write(thing):
            try:
                accepted = read(write(thing) | {field: value})
            except FormatError:
                continue
            assert accepted is None or read(as_sent(write(accepted))) == accepted


def test_every_setting_comes_back_the_same():
    values = asdict(Settings(rules=Rules.RELAXED, tips_seen=("draw",), muted=True))
    settings = {name: Stamped(value, NOON) for name, value in values.items()}
    data = as_sent(write_settings(settings))
    assert read_settings(data) == settings


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("volume", 101),
        ("music_volume", -1),
        ("muted", 1),
        ("window", [5]),
        ("speed", 3),
        ("tips_seen", [1]),
    ],
)
def test_a_wrong_setting_is_refused_by_name(name, value):
    with pytest.raises(FormatError, match=name):
        read_setting(name, {"value": value, "at": NOON.isoformat()})
