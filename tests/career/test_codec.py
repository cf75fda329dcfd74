import json
from dataclasses import asdict, replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.career import codec
from game.career.codec import FormatError
from game.career.records import Mode
from game.engine.cards import DRAW
from game.engine.daily import daily_deal
from game.engine.hole import Hole
from game.engine.rules import Rules
from game.modes.game import Game
from game.settings import Settings, Stamped
from tests.career.holes import NOON, daily, played, round_game
from tests.engine.strategies import played_holes, seeded

DAY = date(2027, 3, 1)
FIVE_FIELDS = ("id", "deal", "rules", "moves", "score")
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


def as_sent(data):
    return json.loads(json.dumps(data))


def daily_game():
    deal = daily_deal(DAY)
    hole = Hole(deal, Rules.WRAP).play(DRAW)
    return Game("d", Mode.DAILY, deal, (deal,), hole, NOON, NOON, daily=DAY, counted=True)


@seeded
@given(played_holes())
def test_any_hole_and_game_come_back_the_same(line):
    game = Game("g", Mode.SINGLE, line[0], (line[0],), Hole(*line).undo(), NOON, NOON)
    assert codec.game_from_json(as_sent(codec.game_to_json(game))) == game
    record = game.record(NOON)
    assert codec.record_from_json(as_sent(codec.record_to_json(record))) == record


@pytest.mark.parametrize("game", [round_game(), daily_game()])
def test_rounds_and_dailies_come_back_the_same(game):
    assert codec.game_from_json(as_sent(codec.game_to_json(game))) == game
    record = game.record(NOON)
    assert codec.record_from_json(as_sent(codec.record_to_json(record))) == record


def test_an_unsigned_daily_hides_its_deal_number():
    assert str(daily_deal(DAY)) not in json.dumps(codec.game_to_json(daily_game()))


def test_the_five_required_fields_are_enough():
    whole = played(7)
    data = {key: codec.record_to_json(whole)[key] for key in FIVE_FIELDS}
    record = codec.record_from_json(data)
    assert whole.dated and not record.dated
    assert replace(record, began=whole.began, signed=whole.signed) == whole


def test_case_spaces_and_other_zones_read_the_same():
    record = played(7, Rules.NO_WRAP, began=NOON)
    data = codec.record_to_json(record)
    data |= {"rules": " No-Wrap", "deal": 7.0, "began": "2027-03-01T13:00+01:00", "daily": None}
    data["moves"] = [f" {move.swapcase()}" for move in data["moves"]]
    assert codec.record_from_json(data) == record


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"score": -16}, "not -16"),
        ({"score": True}, '"score" must be a whole number'),
        ({"score": None}, '"score" is missing'),
        ({"deal": 0}, '"deal" must be a whole number from 1 to 2147483647'),
        ({"deal": float("nan")}, '"deal"'),
        ({"moves": ["draw"] * 17}, r"move 17 \(draw\) cannot be played"),
        ({"moves": ["draw"] * 52}, "more than 51"),
        ({"moves": ["1X"]}, "'1X' is not a card"),
        ({"moves": [5]}, "each must be a card"),
        ({"rules": "poker"}, "not a rule set"),
        ({"rules": "relaxed", "moves": [], "score": 35, "picked_up": None}, "played under wrap"),
        ({"picked_up": True}, "the hole is over"),
        ({"daily": "2027-03-02"}, "not the Daily Deal of 2027-03-02"),
        ({"daily": "01/03/2027"}, "a date such as"),
        ({"daily": None}, "only a Daily Deal"),
        ({"counted": "yes"}, "true or false"),
        ({"began": "2027-03-01T12:00"}, "with its zone"),
        ({"signed": "9999-12-31T23:59-12:00"}, '"signed"'),
        ({"signed": "0001-01-01T00:00+12:00"}, '"signed"'),
        ({"id": "\ud800"}, "printable"),
        ({"id": "x" * 129}, "1 to 128"),
        ({"undos": -1}, '"undos"'),
        ({"round": {"number": 1, "hole": 2}}, '"previous"'),
        ({"round": {"number": 1, "hole": 1}}, "cannot be part of a round"),
    ],
)
def test_a_wrong_hole_is_refused_with_the_cause(change, cause):
    with pytest.raises(FormatError, match=cause):
        codec.record_from_json(codec.record_to_json(daily(DAY)) | change)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"undone": ["draw"] * 17}, "do not replay"),
        ({"number": 2}, "belongs to another round"),
        ({"deals": [1, 2]}, "has 9 deals"),
        ({"mode": "single"}, "single game"),
        ({"mode": "daily"}, '"daily" is needed'),
        ({"mode": "tour"}, '"course" is needed'),
        ({"card": [{}]}, "its card"),
    ],
)
def test_a_wrong_game_is_refused_with_the_cause(change, cause):
    with pytest.raises(FormatError, match=cause):
        codec.game_from_json(codec.game_to_json(round_game()) | change)


@seeded
@given(json_values)
def test_any_value_in_any_field_is_refused_or_read_into_something_sound(value):
    game = round_game(signed=1)
    for write, read, thing in (
        (codec.record_to_json, codec.record_from_json, game.card[0]),
        (codec.game_to_json, codec.game_from_json, game),
    ):
        for field in write(thing):
            try:
                accepted = read(write(thing) | {field: value})
            except FormatError:
                continue
            assert read(as_sent(write(accepted))) == accepted


def test_every_setting_comes_back_the_same_and_unknown_ones_are_passed_over():
    values = asdict(Settings(rules=Rules.RELAXED, tips_seen=("draw",), muted=True))
    settings = {name: Stamped(value, NOON) for name, value in values.items()}
    data = as_sent(codec.settings_to_json(settings)) | {"weather": 3}
    assert codec.settings_from_json(data) == settings


@pytest.mark.parametrize(
    ("name", "value"),
    [("volume", 101), ("muted", 1), ("window", [5]), ("speed", "warp"), ("tips_seen", [1])],
)
def test_a_wrong_setting_is_refused_by_name(name, value):
    with pytest.raises(FormatError, match=name):
        codec.setting_from_json(name, value)
