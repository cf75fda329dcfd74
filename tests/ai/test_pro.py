import json
from functools import cache
from random import Random

import pytest

from game.ai import trials
from game.ai.pro import MISTAKE, advise, best_run
from game.ai.view import View
from game.engine.cards import DRAW, PACK
from game.engine.hint import hint
from game.engine.position import Position
from game.engine.rules import Rules, fitting_ranks
from game.work import finish
from tests.engine.strategies import DATA, cards, legal_moves, random_line, table

every_rule_set = pytest.mark.parametrize("rules", Rules)


def losses_in(position, **strength):
    return {rating.move: rating.loss for rating in finish(advise(View.of(position), **strength))}


def late_position(rules, seed, cards_left):
    position = Position.start(seed, rules)
    for move in random_line(position, Random(seed)):
        if position.cards_left <= cards_left and position.deck and position.playable():
            break
        position = position.play(move)
    return position


def assert_sound(judged, most_given_away):
    """`judged` pairs positions with each move's exact loss."""
    given_away = by_longest_run = 0
    for position, true in judged:
        losses = losses_in(position)
        assert losses.keys() == true.keys()
        assert list(losses.values()) == sorted(losses.values())
        given_away += true[next(iter(losses))]
        by_longest_run += true[hint(position)]
        for move, loss in losses.items():
            assert true[move] >= 0.1 if loss >= MISTAKE else true[move] < 1.2
    assert given_away < by_longest_run * most_given_away


def above_the_best(values):
    return {move: value - min(values.values()) for move, value in values.items()}


def test_it_agrees_with_exact_values():
    judged = []
    for row in map(json.loads, (DATA / "fair-values.jsonl").read_text().splitlines()):
        position = Position.start(row["deal"], Rules(row["rules"])).after(cards(row["after"]))
        if position.cards_left <= 19:  # the fuller ones are left to the benchmark
            values = {cards(move)[0]: value for move, value in row["values"].items()}
            judged.append((position, above_the_best(values)))
    assert len(judged) > 70
    assert_sound(judged, 1 / 10)


def relaxed_values(position):
    """Perfect play that cannot see the deck, by brute force over ranks."""

    def without(ranks, rank):
        return ranks[: ranks.index(rank)] + ranks[ranks.index(rank) + 1 :]

    @cache
    def drawing(left, deck):
        return sum(value(left, top, without(deck, top)) for top in deck) / len(deck)

    @cache
    def value(left, top, deck):
        if not left:
            return -len(deck)
        fitting = [rank for rank in fitting_ranks(Rules.RELAXED, top) if rank in left]
        plays = [value(without(left, rank), rank, deck) for rank in fitting]
        return min([*plays, drawing(left, deck) if deck else len(left)])

    left = tuple(sorted(card.rank for column in position.columns for card in column))
    deck = tuple(sorted(card.rank for card in position.deck))
    plays = {c: value(without(left, c.rank), c.rank, deck) for c in position.playable()}
    return {**plays, DRAW: drawing(left, deck)}


def test_under_relaxed_it_agrees_with_brute_force():
    chance, judged = Random(2), []
    while len(judged) < 30:
        top, *pack = chance.sample(PACK, 15)
        columns = tuple(tuple(pack[5 + column :: 7]) for column in range(7))
        position = Position(Rules.RELAXED, columns, (top,), tuple(pack[:5]))
        if position.playable():
            judged.append((position, above_the_best(relaxed_values(position))))
    assert_sound(judged, 1 / 10)


@every_rule_set
def test_the_decks_order_changes_nothing(rules):
    position = late_position(rules, 2, 26)
    turned = position._replace(deck=position.deck[::-1])
    assert len(position.deck) > 2
    assert View.of(position) == View.of(turned)
    assert View.of(position).imagined() == View.of(turned).imagined()


@every_rule_set
def test_an_answer_does_not_depend_on_what_was_asked_before(rules):
    position = late_position(rules, 2, 18)
    trials._known_scores.cache_clear()
    alone = losses_in(position)
    trials._known_scores.cache_clear()
    losses_in(position, orders=7)
    losses_in(position.play(position.playable()[0]))
    assert losses_in(position) == alone


def test_the_answer_is_the_same_on_every_machine():
    position = Position.start(1, Rules.WRAP).after(cards("draw 7S draw 3S 4H 5C 4D 3C 2S"))
    assert {str(move): loss for move, loss in losses_in(position, orders=32).items()} == {
        "AS": 0.0,
        "AC": 0.0,
        "draw": 3.18,
    }


def test_with_no_deck_left_the_losses_are_exact():
    position = table(Rules.WRAP, "5H", "8D 7C 6S | 4C")
    assert losses_in(position) == {cards("6S")[0]: 0, cards("4C")[0]: 2}


def test_a_finished_hole_has_no_moves():
    assert losses_in(table(Rules.WRAP, "5H", "", deck="2S")) == {}
    assert losses_in(table(Rules.WRAP, "5H", "9C")) == {}


@every_rule_set
def test_the_weakest_pro_plays_a_whole_hole_and_rates_every_move(rules):
    position = Position.start(3, rules)
    while not position.is_over:
        ratings = finish(advise(View.of(position), orders=1))
        assert sorted(map(str, legal_moves(position))) == sorted(str(r.move) for r in ratings)
        for rating in ratings:
            assert position.after(rating.run).cards_left == position.cards_left - len(rating.run)
            assert rating.run[:1] == (() if rating.move is DRAW else (rating.move,))
        position = position.after(finish(best_run(View.of(position), orders=1)))
        position = position if position.is_over else position.play(DRAW)


def test_imagined_orders_put_every_card_first_equally_often():
    ranks = (1, 3, 5, 7, 9, 11)
    orders = trials.imagined_orders(ranks, 24, seed=0)
    assert all(sorted(order) == list(ranks) for order in orders)
    assert sorted(order[0] for order in orders) == sorted(ranks * 4)
    assert orders[:10] == trials.imagined_orders(ranks, 10, seed=0)
