import re
from collections import Counter
from itertools import permutations
from random import Random

import pytest

from game.ai.pro import MISTAKE, advise
from game.ai.reasons import Why, reason
from game.ai.review import SOUND, NoteKind, Reviewer, costliest_habit, replay
from game.ai.solver import best_score
from game.ai.view import View
from game.engine.cards import DRAW
from game.engine.hint import hint, longest_run_length
from game.engine.marks import Hazard
from game.engine.position import Position
from game.engine.rules import Rules
from game.ui.table.verdicts import because, lesson
from game.words import card_name
from game.work import finish
from tests.engine.strategies import MARKED, cards, hole, longest_run, random_line, small_hole, table


@pytest.fixture(autouse=True)
def quick_pro(monkeypatch):
    monkeypatch.setattr("game.ai.review.advise", lambda view: advise(view, orders=2))


def careless_hole(deal, rules):
    start = Position.start(deal, rules)
    return start, random_line(start, Random(deal), draw_share=0.05)


def pros_line(reviewer, position):
    moves = []
    while not position.is_over:
        run = finish(reviewer.advice(View.of(position))).run
        moves.append(run[0] if run else DRAW)
        position = position.play(moves[-1])
    return moves


def assert_true(found, position, better, worse):
    """Check a reason's claim on the cards themselves."""
    good, bad = position.after(better), position.after(worse)
    card = found.card

    fits, marks = position.fits, position.marks

    def left(after, *hazards):
        return sum(after.hazard(c) in hazards for column in after.columns for c in column)

    def takes_more(*hazards):
        is_ours = marks[card].hazard in hazards and bad.holds(card) and not good.holds(card)
        return is_ours and left(good, *hazards) < left(bad, *hazards)

    def can_follow(after, top):
        return finish(longest_run_length(after._replace(pile=(top,), running=False)))

    def column(card):
        return position.columns[position.column_of(card)]

    takers = card and sum(fits(card, top) for top in position.deck)
    match found.why:
        case Why.LONGER_RUN:
            allowed = 1 + len(longest_run(position.play(worse[0])))
            assert found.number == len(better) > allowed == found.against
        case Why.FITS:
            assert (worse, card, found.number) == ((), better[0], len(better))
        case Why.LAST_CHANCE:
            assert (good.column_of(card), takers) == (None, 0)
            assert bad.column_of(card) is not None
        case Why.FEW_CHANCES:
            assert (good.column_of(card), found.number) == (None, takers)
            assert bad.column_of(card) is not None
            assert takers in (1, 2)
        case Why.BRIDGE:
            assert card in worse
            assert None not in (good.column_of(card), good.column_of(found.other))
            assert bad.column_of(found.other) is not None
            assert fits(found.other, card)
        case Why.UNCOVERS:
            index = position.column_of(card)
            assert good.columns[index][-1] == card
            assert card in bad.columns[index][:-1] or bad.cover_of(card) or bad.hazard(card)
            assert found.number == takers > 0
        case Why.NEXT_RUN:
            assert card in position.deck
            assert found.number == can_follow(good, card) > can_follow(bad, card) == found.against
        case Why.DIGS:
            assert card in column(better[0])
            assert good.column_of(card) is not None
            assert found.number == takers <= 1
        case Why.TALLER_COLUMN:
            assert found.number == len(column(better[0])) > len(column(worse[0])) == found.against
        case Why.WATER:
            assert takes_more(Hazard.WATER)
        case Why.WIND:
            assert takes_more(Hazard.UP, Hazard.DOWN)
        case Why.HILL:
            assert takes_more(Hazard.HILL)
        case Why.RAKE:
            assert takes_more(Hazard.RAKE)
            assert found.number == left(bad, Hazard.SAND) > 0
        case Why.ROUGH:
            assert position.hazard(card) is Hazard.ROUGH  # a mown card looks like any other
            assert better.count(card) > worse.count(card)
        case Why.PEAK:
            assert bad.cover_of(card)
            assert not good.cover_of(card)
        case Why.TO_WATER | Why.TO_RAKE:
            assert found.why == f"to {good.hazard(card)}"
            index = good.column_of(card)
            assert len(good.columns[index]) < len(bad.columns[index])


def assert_worded(found):
    words = because(found, ())
    assert words.startswith("On average") == (found.why is Why.ON_AVERAGE)
    named = [card for card in (found.card, found.other) if card and card_name(card) in words]
    assert named == found.cards_named
    if found.why in (Why.LONGER_RUN, Why.NEXT_RUN):
        assert re.findall(r"\d+", words)[-2:] == [str(found.number), str(found.against)]


def test_every_reason_is_true_of_its_position():
    seen = Counter()
    chance = Random(1)
    starts = [small_hole(chance, marked, 12, 5) for marked in [*MARKED] * 6 + ["wind"] * 12]
    played = [careless_hole(deal, list(Rules)[deal % 4]) for deal in range(1, 11)]
    for start, moves in played + [(start, random_line(start, chance)) for start in starts]:
        for position in replay(start, moves)[::2]:
            if position.rules is Rules.RELAXED and position.cards_left > 12:
                continue
            runs = [(card, *longest_run(position.play(card))) for card in position.playable()]
            for better, worse in permutations([(), *runs], 2):
                found = finish(reason(View.of(position), better, worse))
                assert_true(found, position, better, worse)
                assert_worded(found)
                seen[found.why] += 1
    assert seen.keys() == set(Why)
    assert all(map(lesson, Why))


@pytest.mark.parametrize(
    ("columns", "deck", "better", "worse", "why", "card"),
    [
        ("8D 7C 6S | 4C", "KS", "6S 7C 8D", "4C", Why.LONGER_RUN, ""),
        ("QD 6S | JD 4C", "3S", "6S", "4C", Why.LAST_CHANCE, "6S"),
        ("QD 6S | JD 6C", "KS 7H", "6S", "6C", Why.UNCOVERS, "QD"),
        ("7D | QD 6S", "5S KH", "", "6S", Why.BRIDGE, "6S"),
        ("6S | 4C", "7H 3S 3D", "6S", "4C", Why.FEW_CHANCES, "6S"),
        # The 7 fits on the 6, but nothing will ever move the Queen that covers it.
        ("7D QD | 6S", "5S 2H", "", "6S", Why.NEXT_RUN, "5S"),
        # Each move takes a card that the deck cannot, so that is no reason for either.
        ("6S | 4C", "KH", "6S", "4C", Why.ON_AVERAGE, ""),
    ],
)
def test_the_reason_is_the_telling_fact(columns, deck, better, worse, why, card):
    view = View.of(table(Rules.WRAP, "5H", columns, deck))
    found = finish(reason(view, cards(better), cards(worse)))
    assert (found.why, found.card) == (why, next(iter(cards(card)), None))


@pytest.mark.parametrize(
    ("columns", "why", "card"),
    [
        ("6S:water | 4C", Why.WATER, "6S"),
        ("6S:rake | 4C | KD:sand", Why.RAKE, "6S"),
        ("6S:up | 4C", Why.WIND, "6S"),
        ("6S:rough | 4C", Why.ROUGH, "6S"),
        ("KD:under=6S | 6S | 4C", Why.PEAK, "KD"),
        ("KD:water 6S | 4C", Why.TO_WATER, "KD"),
        ("KD:rake 6S | 4C | QD:sand", Why.TO_RAKE, "KD"),
    ],
)
def test_a_hazard_is_the_reason_only_for_the_move_that_meets_it(columns, why, card):
    view = View.of(hole("5H", columns, deck="5S"))
    found = finish(reason(view, cards("6S"), cards("4C")))
    assert (found.why, found.card) == (why, *cards(card))
    assert finish(reason(view, cards("4C"), cards("6S"))).why is not why


def test_a_mown_card_is_not_called_rough():
    position = hole("5H", "6S:rough | 4C", deck="5S 5D").after(cards("6S draw"))
    assert finish(reason(View.of(position), cards("6S"), cards("4C"))).why is not Why.ROUGH


def test_a_hill_is_not_said_to_fit_on_nothing_in_the_deck():
    view = View.of(hole("5H", "7D:hill 6S | 3D 4C", deck="8S 5S 2S"))
    assert finish(reason(view, cards("6S 7D"), cards("4C 3D")))[:2] == (Why.HILL, *cards("7D"))


@pytest.mark.parametrize(
    "start",
    [*(Position.start(5, rules) for rules in Rules), small_hole(Random(3), "all", 13, 6)],
    ids=[*Rules, "hazards"],
)
def test_a_review_notes_every_mistake_and_blames_no_sound_move(start):
    moves = random_line(start, Random(5), draw_share=0.05)
    found, positions = finish(Reviewer().review(start, moves)), replay(start, moves)
    assert list(found.outlooks) == [finish(best_score(position)) for position in positions]
    blamed = [index for index, loss in enumerate(found.losses) if loss >= MISTAKE]
    assert blamed == sorted(note.index for note in found.mistakes) != []
    assert found.losses[found.mistakes[0].index] == max(found.losses)
    for note in found.notes:
        own = note.worse if note.kind is NoteKind.MISTAKE else note.better
        assert moves[note.index : note.index + len(own)] == own
        assert moves[note.index + len(own) :][:1] in ((), (DRAW,))
        assert dict(note.losses)[moves[note.index]] == found.losses[note.index]
        assert_true(note.reason, positions[note.index], note.better, note.worse)
    for index, cost in found.bad_luck().items():
        assert found.losses[index] < SOUND
        assert cost == found.outlooks[index + 1] - found.outlooks[index]


def test_following_the_pro_gives_nothing_away_and_earns_praise():
    reviewer, start = Reviewer(), Position.start(8, Rules.WRAP)
    moves = pros_line(reviewer, start)
    found, positions = finish(reviewer.review(start, moves)), replay(start, moves)
    assert (found.given_away, costliest_habit([found])) == (0, None)
    assert found.bad_luck()
    assert {note.kind for note in found.notes} == {NoteKind.FIND}
    for note in found.notes:
        assert note.worse[0] == hint(positions[note.index])
        assert dict(note.losses)[note.worse[0]] >= MISTAKE


def test_a_find_is_not_praised_if_its_run_was_then_spoilt():
    reviewer, start = Reviewer(), Position.start(8, Rules.WRAP)
    moves = pros_line(reviewer, start)
    finds = finish(reviewer.review(start, moves)).notes
    index = max(finds, key=lambda note: len(note.better)).index
    spoilt = finish(reviewer.review(start, [*moves[: index + 1], DRAW]))
    assert (spoilt.losses[index], spoilt.note_at(index)) == (0, None)
    assert spoilt.note_at(index + 1).kind is NoteKind.MISTAKE


def test_a_hole_judged_while_it_is_played_is_reviewed_without_a_pause():
    (start, moves), reviewer = careless_hole(2, Rules.KINGS_STOP), Reviewer()
    for played in (0, 9, len(moves)):
        finish(reviewer.prepare(start, moves[:played]))
    with pytest.raises(StopIteration) as done:
        next(reviewer.review(start, moves))
    assert done.value.value == finish(Reviewer().review(start, moves))
