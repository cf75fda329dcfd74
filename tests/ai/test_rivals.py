from functools import cache
from itertools import pairwise
from statistics import fmean

import pytest

from game.ai import styles
from game.ai.rivals import ROSTER, Rival, entrants, line_up, play_hole
from game.ai.skill import Skill
from game.ai.styles import Lie
from game.engine.cards import DRAW
from game.engine.position import Position
from game.engine.rules import Rules
from game.work import finish

DIVISIONS = (1, 2, 3, 4)


def hurried(name):
    """The same rival, who in the top division uses the pro's method later and more briefly."""
    *lower, top = ROSTER[name].forms
    return ROSTER[name]._replace(forms=(*lower, top and top._replace(orders=4, opening=22)))


def quick(division):
    forms = {rival.name: rival.forms[division - 1] for rival in entrants(division)}
    return [hurried(name) for name, form in forms.items() if form.opening or not form.orders]


@cache
def line(name, division, deal, rules=Rules.WRAP):
    return finish(play_hole(hurried(name), division, Position.start(deal, rules)))


def score(name, division, deal, rules=Rules.WRAP):
    return Position.start(deal, rules).after(line(name, division, deal, rules)).score


def test_seven_of_the_twelve_play_and_everyone_gets_a_turn():
    fields = [line_up(division, number) for division in DIVISIONS for number in range(1, 30)]
    assert {len({rival.name for rival in field}) for field in fields} == {7}
    assert len({rival.name for field in fields for rival in field}) == len(ROSTER) == 12
    assert all(ROSTER["Magnus"] in line_up(4, number) for number in range(1, 30))


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("division", DIVISIONS)
def test_a_rival_plays_a_whole_legal_hole(rules, division):
    for rival in quick(division)[:3]:
        assert Position.start(617, rules).after(line(rival.name, division, 617, rules)).is_over


@pytest.mark.parametrize("division", DIVISIONS)
@pytest.mark.parametrize("seen", [0, 7])
def test_the_order_of_unseen_cards_never_changes_a_choice(division, seen):
    start = Position.start(617, Rules.WRAP)
    shuffled = start._replace(deck=(*start.deck[:seen], *start.deck[seen:][::-1]))

    def until_an_unseen_card_shows(moves):
        draws = [at for at, move in enumerate(moves) if move is DRAW]
        return moves[: draws[seen] + 1]

    for rival in quick(division):
        other = finish(play_hole(rival, division, shuffled))
        expected = until_an_unseen_card_shows(line(rival.name, division, 617))
        assert until_an_unseen_card_shows(other) == expected


def test_each_division_plays_better_than_the_one_below():
    means = [
        fmean(score(name, division, deal) for name in ("Hugo", "Rosa") for deal in range(1, 21))
        for division in DIVISIONS
    ]
    assert all(lower > higher for lower, higher in pairwise(means))


def test_in_the_top_division_a_rival_opens_in_its_own_style_and_finishes_as_the_pro():
    def lines(**form):
        rival = Rival("Archie", styles.tall_columns, (Skill(judgement=100, **form),))
        return [finish(play_hole(rival, 1, Position.start(n, Rules.WRAP))) for n in range(1, 6)]

    own, mixed = lines(), lines(orders=4, opening=15)
    assert [moves[:15] for moves in mixed] == [moves[:15] for moves in own]
    assert mixed != own


def choices(name):
    """Where a rival that looks one card ahead had a choice, with the card that it played."""
    for deal in range(1, 21):
        position = Position.start(deal, Rules.WRAP)
        for move in line(name, 1, deal):
            if move is not DRAW and position.deck and len(position.playable()) > 1:
                yield position, move
            position = position.play(move)


def test_archie_digs_the_tallest_column_and_pip_does_not_care():
    def digs(position, card):
        heights = {c: len(position.columns[position.column_of(c)]) for c in position.playable()}
        return heights[card] == max(heights.values())

    assert all(digs(*choice) for choice in choices("Archie"))
    assert not all(digs(*choice) for choice in choices("Pip"))


@pytest.mark.parametrize("name", [name for name, rival in ROSTER.items() if rival.liking])
def test_a_rivals_liking_decides_between_the_cards_that_fit(name):
    decided = 0
    for position, played in choices(name):
        in_deck = styles.tally([card.rank for card in position.deck])
        liking = ROSTER[name].liking
        costs = {card: liking(Lie(position.play(card), in_deck)) for card in position.playable()}
        assert costs[played] == min(costs.values())
        decided += len(set(costs.values())) > 1
    assert decided >= 20  # at least once a hole


@pytest.mark.parametrize(
    ("division", "scores"),
    [
        (1, {"Pip": 2, "Rocco": 1, "Juno": 4, "Rosa": 4, "Marina": 4, "Bruno": 5, "Hugo": 2}),
        (2, {"Vera": 1, "Archie": 1, "Bruno": 2, "Juno": 1, "Rocco": 4, "Rosa": 3, "Agatha": 4}),
    ],
)
def test_the_same_rivals_score_the_same_on_every_machine(division, scores):
    assert {r.name: score(r.name, division, 617) for r in line_up(division, 617)} == scores


def test_a_rival_who_plays_as_the_pro_cannot_see_the_order_of_the_deck_either():
    rival = Rival("Magnus", None, (Skill(orders=4),))
    start = Position.start(617, Rules.RELAXED)
    shuffled = start._replace(deck=(start.deck[0], *start.deck[:0:-1]))
    one, other = (finish(play_hole(rival, 1, each)) for each in (start, shuffled))
    second_draw = one.index(DRAW, one.index(DRAW) + 1)
    assert one[: second_draw + 1] == other[: second_draw + 1]
    assert start.after(one).is_over
