"""Each club and boss on a small hole, and then every pair of them in random play."""

from dataclasses import replace
from itertools import combinations, cycle
from random import Random

import pytest

from game.career import arcade_course
from game.career.power_words import club_name, hardship, sentence
from game.engine.arcade import ArcadeHole, Held, Pick
from game.engine.boards import parse_board
from game.engine.bosses import BOSSES
from game.engine.cards import DRAW, JOKER, parse_move
from game.engine.clubs import BAG_SIZE, CLUBS
from game.engine.position import IllegalMoveError, Obstacle
from game.engine.referee import clear_points
from game.engine.tees import TEES
from tests.engine.arcade_games import holding
from tests.engine.strategies import cards

LONG_DECK = "KC KD KH KS QC QD QH QS"


def table(power, top, columns, deck="", **tally):
    text = "\n".join(["Hole:", f"Talon: {deck}", f"Foundations: {top}", *columns.split("|")])
    hole = ArcadeHole.first(TEES[1], parse_board(text))
    hole = replace(hole, before=hole.before._replace(**tally))
    bag = [Held(CLUBS[id]) for id in power.split() if id in CLUBS]
    return holding(hole, *bag, boss=BOSSES.get(power.split()[-1]))


def after(hole, line):
    for move in cards(line):
        hole = hole.play(move)
    return hole


# A star marks each move at which the power fires.
FIRINGS = [
    ("zigzag", "5C", "6C|7C|6D|5D|6H", "", "6C 7C 6D* 5D 6H*"),
    ("ladder", "KC", "AC|2C|AD", "", "AC* 2C* AD"),
    ("slide", "AC", "KC|QC|KD|9S", "", "KC* QC* KD joker 9S"),
    ("matched-set", "5C", "6C|7D|8D", "", "6C* 7D 8D*"),
    ("chequers", "5C", "6S|7D|8C|2H", "", "6S 7D* 8C* joker 2H"),
    ("royal-wood", "9C", "TC|JC|QC|KC|AC", "", "TC JC* QC* KC* AC"),
    ("digger", "5C", "9C 7C 6C|8C", "", "6C 7C* 8C 9C"),
    ("digger", "5C", "3C 6C|8C", "2C", "6C draw 3C"),
    ("sweeper", "5C", "7C 6C|8C:rough|9C", "", "6C 7C* 8C 9C* 8C*"),
    ("old-faithful", "5C", "6C|7C", "", "6C 7C*"),
    ("twins", "5C", "5D|6C", "", "5D* 6C"),
    ("chipper", "QC", "AC|QD|JC", "", "AC* QD* JC"),
    ("wild-ace", "7C", "AC|2C", "", "AC* 2C"),
    ("red-carpet", "QC", "KC|5C|6C", "", "KC 5C* 6C"),
    ("follow-through", "5C", "6C|7C|8C|3D|9S", "2C JC", "6C 7C 8C draw* 3D"),
    ("follow-through", "5C", "6C|7C|3D", "2C", "6C 7C draw 3D"),
    ("momentum", "5C", "6C|3D|JD", "2C 8H TH", "6C draw 3D* draw draw JD*"),
    ("long-iron", "AC", "2C|3C|4C|5C|6C|7C", "", "2C 3C 4C 5C 6C* 7C*"),
    ("snowball", "AC", "2C|3C|4C|5C|6C|JC|QC", "TC", "2C 3C 4C 5C 6C* draw JC* QC"),
    ("rangefinder", "5C", "6H|7C|3H", "2H", "6H* 7C draw 3H"),
    ("boomerang", "5C", "6C|7C|8C|9C", "", "6C 7C 8C* 9C"),
    ("early-bird", "5C", "6C|AC", LONG_DECK, "6C* draw AC"),
    ("closer", "5C", "6C|AC", "KC KD KH KS QC QD", "6C draw AC*"),
    ("backswing", "5C", "3C|4C|JC", "9C 2C TC", "draw draw 3C* 4C draw JC"),
    ("jester", "5C", "6C|2C|3C", "", "6C joker 2C* 3C*"),
    ("hoarder", "5C", "6C|2C", "", "6C* joker 2C"),
    ("quick-hands", "AC", "2C|3C|4C|5C|6C", "", "2C 3C 4C 5C* 6C"),
    ("encore", "5C", "6C|2C|3C|JC", "TC", "6C joker 2C* 3C* draw JC"),
    ("retriever", "5C", "6C:water|7C", "", "6C* 7C"),
    ("mower", "5C", "6C:rough|7C", "", "6C* 7C 6C*"),
    ("weathervane", "7C", "6C:up|7D:down|8C", "", "6C* 7D* 8C"),
    ("sand-wedge", "5C", "6C:sand|7C:rake|8C:sand", "", "6C* 7C 8C*"),
    ("climber", "5C", "6C:hill|7C", "", "6C* 7C"),
    ("daredevil", "5C", "6C:rake|7C|8C:water", "", "6C* 7C 8C*"),
    ("souvenir", "5C", "6C:water|7C|8C:hill", "", "6C* 7C 8C*"),
    ("gambler", "5C", "6C|7C", "", "6C* 7C*"),
    ("purist", "5C", "6C|7C", "", "6C* 7C"),
    ("shortcut", "5C", "6C|7C", "", "6C* 7C*"),
    ("last-stand", "5C", "6C|7C", "", "6C 7C"),
    ("heartbreaker", "5C", "6H|7D", "", "6H* 7D"),
    ("low-ceiling", "AC", "2C|3C|4C|5C|6C|7C|8C", "", "2C 3C 4C 5C 6C 7C 8C*"),
    ("slow-start", "AC", "2C|3C|4C|5C", "", "2C* 3C* 4C* 5C"),
    ("black-only", "5C", "6H|7S|8D", "", "6H* 7S 8D*"),
]


@pytest.mark.parametrize(("power", "top", "columns", "deck", "line"), FIRINGS)
def test_a_power_fires_when_its_sentence_says(power, top, columns, deck, line):
    hole, seen = table(power, top, columns, deck), []
    for word in line.replace("*", "").split():
        hole = hole.play(parse_move(word))
        seen.append(word + "*" * len(hole.fired))
    assert " ".join(seen) == line


@pytest.mark.parametrize(
    ("boss", "top", "columns", "line", "barred"),
    [
        ("no-digging", "5C", "7C 6C|7D", "6C", "7C"),
        ("no-followers", "5C", "6C|6D", "", "6C"),
        ("no-corner", "KC", "AC|QC", "", "AC"),
        ("court-order", "TC", "JC|9C", "", "JC"),
        ("no-turning", "5C", "6C|5D|7C", "6C", "5D"),
    ],
)
def test_a_boss_bars_one_card_that_fits(boss, top, columns, line, barred):
    hole, card = after(table(boss, top, columns), line), parse_move(barred)
    assert hole.position.obstacle(card) is Obstacle.BARRED and not hole.allows(card)
    assert len(hole.position.playable()) == 1


@pytest.mark.parametrize("power", ["purist", "no-jokers"])
def test_jokers_that_are_barred_are_kept(power):
    hole = table(power, "5C", "9C|TC")
    assert hole.tally.jokers == 1 and hole.legal_moves() == []


def test_worth_and_multiplier_add_and_then_doubling_and_factors_multiply():
    royal, purist, ladder = (CLUBS[id] for id in ("royal-wood", "purist", "ladder"))
    hole = after(table("sweeper ladder purist royal-wood", "TC", "JC|9S QD"), "JC")
    first = 2 * (1 + purist.multiplier)
    assert hole.scored == (10 + royal.worth, first, ladder.factor)
    assert [each.power.id for each in hole.fired] == ["sweeper", "ladder", "purist", "royal-wood"]
    assert after(hole, "QD").scored.multiplier == first + 1


def test_a_limited_club_is_spent_only_when_nothing_else_lets_the_card_fit():
    chipper = CLUBS["chipper"]
    hole = after(table("chipper wild-ace", "3C", "AC|3D|5D|7D|8D"), "AC")
    assert hole.uses_left(chipper) == 2
    hole = after(hole, "3D 5D")
    assert hole.uses_left(chipper) == 0 and hole.position.is_over


def test_a_club_that_lets_a_card_fit_does_not_lift_it_over_a_hill_or_out_of_sand():
    hole = table("twins", "5C", "5D:hill|5H:sand|9C:rake|5S:up")
    assert hole.position.playable() == [parse_move("5S")]


def test_the_boomerang_brings_back_the_card_that_was_drawn():
    hole = after(table("boomerang", "KC", "6C|7C|8C|4C", "5C"), "draw 6C 7C 8C")
    assert hole.position.deck == cards("5C") and after(hole, "draw 4C").position.is_clear


@pytest.mark.parametrize(
    ("power", "toll"),
    [("zigzag", 4), ("gambler", 8), ("heartbreaker", 6), ("gambler double-toll", 12)],
)
def test_bargains_and_a_boss_add_to_the_toll(power, toll):
    assert table(power, "2C", "9H|9S:water").toll == toll


def test_lives_come_from_a_clear_unless_the_tees_forbid_it_and_from_the_retriever():
    hole = after(table("retriever", "5C", "6C:water|7C", "2C 3C", lives=4), "6C 7C")
    assert (hole.lives_after, replace(hole, tees=TEES[4]).lives_after) == (7, 5)


def test_the_last_stand_begins_at_fifteen_lives():
    fired = [after(table("last-stand", "5C", "6C|9C", lives=n), "6C").fired for n in (15, 16)]
    assert list(map(len, fired)) == [1, 0]


def test_the_caddie_brings_a_joker_unless_the_hand_is_full_or_it_is_borrowed():
    held = [table("caddie", "5C", "6C|7C", jokers=n).tally.jokers for n in (0, 3)]
    assert held == [1, 3]
    assert table("caddie zigzag borrowed-club", "5C", "6C|7C", jokers=0).tally.jokers == 0


def test_a_club_keeps_its_growth_from_hole_to_hole_and_no_move_comes_before_the_pick():
    hole = after(table("old-faithful", "5C", "6C|7C"), "6C 7C")
    hole = hole.following(hole.board, None)
    assert hole.legal_moves() == [] and not hole.survives
    with pytest.raises(IllegalMoveError):
        after(hole, "6C")
    hole = hole.picked(Pick(CLUBS["caddie"]))
    assert after(hole, "6C").scored.worth == 10 + CLUBS["old-faithful"].worth


def test_a_pick_drops_a_club_exactly_when_the_bag_is_full():
    clubs = list(CLUBS.values())
    full = holding(table("zigzag", "5C", "6C|7C"), *map(Held, clubs[:BAG_SIZE]), picking=True)
    assert full.picked(Pick(clubs[5], clubs[1])).clubs == (clubs[0], *clubs[2:6])
    one = holding(full, Held(clubs[0]))
    wrong = [(full, Pick(clubs[5])), (full, Pick(clubs[5], clubs[6])), (one, Pick(clubs[0]))]
    for hole, pick in [*wrong, (one, Pick(clubs[5], clubs[0]))]:
        with pytest.raises(IllegalMoveError):
            hole.picked(pick)


def test_every_power_has_one_sentence_of_its_own_and_every_later_tees_a_hardship():
    sentences = [sentence(each) for each in (*CLUBS.values(), *BOSSES.values())]
    assert len(set(sentences)) == len(sentences) and len(CLUBS) >= 30 and len(BOSSES) >= 9
    assert not [each for each in sentences if " 0" in each or "×1." in each or ". " in each]
    assert len(set(map(club_name, CLUBS.values()))) == len(CLUBS)
    assert len({hardship(tees) for tees in TEES}) == len(TEES)


def meetings():
    """Bags in which every pair of clubs meets, each with a boss, until every club has met each."""
    chance, clubs = Random(22), list(CLUBS.values())
    apart = set(map(frozenset, combinations(clubs, 2)))
    apart |= {frozenset((club, boss)) for club in clubs for boss in BOSSES.values()}
    for boss in cycle(BOSSES.values()):
        if not apart:
            return
        bag = []
        while len(bag) < BAG_SIZE:
            others = chance.sample(
                [club for club in clubs if club not in bag], len(clubs) - len(bag)
            )
            lonely = {power for pair in apart for power in pair} if not bag else ()
            bag.append(
                max(
                    others,
                    key=lambda c: (sum({c, x} in apart for x in (*bag, boss)), c in lonely),
                )
            )
        apart -= set(map(frozenset, combinations((*bag, boss), 2)))
        yield bag, boss


def test_with_any_bag_and_boss_a_hole_ends_adds_up_and_replays():
    chance = Random(1)
    for number, (bag, boss) in enumerate(meetings(), 1):
        hole = holding(arcade_course.first_hole(number, 1), *map(Held, bag), boss=boss)
        hole = arcade_course.dealt(number, replace(hole, number=chance.randint(4, 9)))
        everything = {*hole.start.deck, *hole.start.pile, *sum(hole.start.columns, ())}
        while legal := hole.legal_moves():
            position, before = hole.position, hole.tally.points
            assert position.playable() == [x for x in legal if x not in (DRAW, JOKER)]
            assert position.is_over == (legal == [JOKER])
            hole = hole.play(legal[0] if chance.random() < 0.9 else chance.choice(legal))
            won = hole.scored.points if hole.scored else 0
            assert hole.tally.points - before == won + clear_points(hole.position)
            assert 0 <= hole.tally.jokers <= 3 and len(hole.moves) <= 100
        position = hole.position
        assert position.is_over and hole.tally.points < 10**10
        assert {*position.deck, *position.pile, *sum(position.columns, ())} - {JOKER} == everything
        assert replace(hole).tally == hole.tally


@pytest.mark.parametrize("power", ["spare-balls", "shortcut", "short-deck"])
def test_a_deck_changes_by_as_much_as_is_promised_even_from_the_fifth_tees(power):
    bag, boss = [Held(CLUBS[power])] if power in CLUBS else [], BOSSES.get(power)
    for number in range(1, 40):
        plain = replace(arcade_course.first_hole(number, 5), number=number % 9 + 1)
        usual, changed = (
            len(arcade_course.dealt(number, hole).start.deck)
            for hole in (plain, holding(plain, *bag, boss=boss))
        )
        assert changed - usual == (CLUBS | BOSSES)[power].deck
