from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.cards import DRAW, PACK, MalformedMoveError, parse_move
from game.engine.deals import LAST_DEAL, daily_deal, deal, parse_deal_number
from tests.engine.strategies import DATA, data_rows, deal_numbers, seeded

LAYOUTS = dict(
    block.strip().split("\n", 1) for block in (DATA / "deals.txt").read_text().split("# deal ")[1:]
)


@pytest.mark.parametrize("number", LAYOUTS)
def test_deals_equal_pysol(number):
    assert str(deal(int(number))) == LAYOUTS[number]


@seeded
@given(deal_numbers)
def test_a_deal_lays_out_the_whole_pack(number):
    columns, starter, deck, *_ = deal(number)
    assert [len(column) for column in columns] == [5] * 7
    assert len(deck) == 16
    assert len({*sum(columns, ()), starter, *deck}) == 52


@pytest.mark.parametrize("number", [0, -1, LAST_DEAL + 1])
def test_there_are_no_other_deals(number):
    with pytest.raises(ValueError, match="1 to 2147483647"):
        deal(number)


@pytest.mark.parametrize("row", data_rows("daily.csv"), ids=lambda row: row["date"])
def test_daily_numbers(row):
    assert daily_deal(date.fromisoformat(row["date"])) == int(row["deal"])


@seeded
@given(
    deal_numbers,
    st.sampled_from(["", ",", ".", " ", "_", "'", "\u202f"]),
    st.sampled_from(["{}", "#{}", "# {}", "  {}\r\n", "\ufeff{}", "ms{}", "{}."]),
)
def test_numbers_are_read_as_people_write_them(number, separator, frame):
    assert parse_deal_number(frame.format(f"{number:,}".replace(",", separator))) == number


@pytest.mark.parametrize(
    "text",
    ["", " ", "0", "-5", "2147483648", "1.5", "12,34", "1e3", "six", "²", "1 2", "9" * 5000],
    ids=lambda text: text[:12],
)
def test_other_text_is_refused_with_the_range(text):
    with pytest.raises(ValueError, match="1 to 2147483647"):
        parse_deal_number(text)


def test_every_move_is_read_back_in_any_case():
    for move in (*PACK, DRAW):
        assert parse_move(str(move)) == parse_move(f" {str(move).swapcase()}\n") == move


@pytest.mark.parametrize("text", ["", "T", "1H", "HT", "TX", "TH TH", "drawn"])
def test_a_malformed_move_is_refused(text):
    with pytest.raises(MalformedMoveError):
        parse_move(text)
