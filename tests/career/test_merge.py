from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.career.merge import ConflictError, merge_records
from game.career.records import UNDATED
from game.formats.settings import merge_setting
from game.settings import Stamped
from tests.career.holes import NOON, daily, minute, played
from tests.engine.strategies import seeded

DAY = date(2027, 3, 1)
ATTEMPTS = [daily(DAY, name, began) for name, began in zip("abcd", (5, 1, 1, 9), strict=True)]


@st.composite
def copies(draw):
    """A hole as some device might hold it."""
    record = draw(st.sampled_from([*ATTEMPTS, daily(date(2027, 3, 2)), played(1), played(2)]))
    return replace(
        record,
        signed=minute(draw(st.integers(0, 2))) if not record.daily else record.signed,
        hints=draw(st.integers(0, 2)),
        outlook=draw(st.booleans()),
    )


histories = st.lists(copies(), max_size=6)


@seeded
@given(histories, histories, histories)
def test_order_grouping_and_repeats_make_no_difference(a, b, c):
    merged = merge_records(a, b, c)
    assert merge_records(c, b, a) == merged
    assert merge_records(merge_records(c, a), merge_records(b)) == merged
    assert merge_records(merged, a, merged) == merged
    assert {record.id for record in merged} == {record.id for record in a + b + c}
    counted = [record.daily for record in merged if record.counted]
    assert sorted(counted) == sorted({record.daily for record in merged if record.daily})


def test_the_attempt_begun_first_counts_even_if_it_was_signed_last():
    slow = replace(daily(DAY, "slow", began=1), signed=minute(600))
    quick = daily(DAY, "quick", began=2)
    assert merge_records([slow], [quick]) == [replace(quick, counted=False), slow]


def test_counted_never_comes_back():
    practice = daily(DAY, counted=False)
    assert merge_records([daily(DAY)], [practice], [daily(DAY)]) == [practice]


def test_a_copy_without_details_takes_nothing_away():
    whole = replace(daily(DAY), hints=2)
    bare = replace(whole, began=UNDATED, signed=UNDATED, hints=0, daily=None, counted=False)
    assert merge_records([bare], [whole]) == merge_records([whole], [bare]) == [whole]


def test_an_attempt_without_times_does_not_displace_one_with_them():
    bare = replace(daily(DAY, "bare"), began=UNDATED, signed=UNDATED)
    assert [hole for hole in merge_records([bare, daily(DAY)]) if hole.counted] == [daily(DAY)]


def test_one_id_for_two_plays_is_a_conflict():
    with pytest.raises(ConflictError, match="“same”"):
        merge_records([played(1, id="same")], [played(2, id="same")])


def test_the_later_setting_wins_and_a_tie_goes_one_way():
    assert merge_setting(Stamped(1, minute(1)), Stamped(2, NOON)).value == 1
    one, other = Stamped(True, NOON), Stamped(False, NOON)
    assert merge_setting(one, other) == merge_setting(other, one)
