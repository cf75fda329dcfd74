from dataclasses import replace

from game.career.records import RoundPlace
from game.career.rounds import scorecards_of
from game.engine.rules import Rules
from tests.career.holes import scored, scored_round


def test_cards_come_oldest_first_whatever_the_order_of_the_holes():
    first = scored_round([5] * 9, number=7, clearable_only=True)
    second = scored_round([1, 2], at=20, course="links", hints=1)
    whole, begun = scorecards_of(reversed([*first, scored(3, at=15), *second]))
    assert (whole.holes, whole.total, whole.number) == (tuple(first), 45, 7)
    assert whole.complete and whole.at_par and whole.unaided and whole.clearable_only
    assert (begun.total, begun.course, begun.rules) == (3, "links", Rules.WRAP)
    assert not (begun.complete or begun.at_par or begun.unaided or whole.perfect)


def test_a_round_carried_on_by_two_devices_is_the_card_that_got_furthest_first():
    here = scored_round([1] * 9)
    there = scored_round([2] * 9, at=20)[4:]
    there[0] = replace(there[0], round=here[4].round)
    assert [card.total for card in scorecards_of(here + there)] == [9]
    assert [card.total for card in scorecards_of(there + here)] == [9]
    assert [card.total for card in scorecards_of(here[:8] + there)] == [14]
    assert [card.total for card in scorecards_of(here[:5] + there[:2])] == [8]


def test_a_card_stops_where_its_chain_breaks():
    holes = scored_round([1] * 9)
    assert [card.total for card in scorecards_of(holes[:3] + holes[4:])] == [3]
    holes[5] = replace(holes[5], rules=Rules.RELAXED)
    assert [card.total for card in scorecards_of(holes)] == [5]


def test_circular_chains_make_no_card():
    links = {1: "hole 2", 2: "hole 1", 3: "hole 3"}
    holes = [scored(1, at, round=RoundPlace(1, at + 1, previous)) for at, previous in links.items()]
    assert scorecards_of(holes) == []
