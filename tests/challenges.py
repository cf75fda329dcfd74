"""Games that a friend might send, and their codes."""

from dataclasses import replace
from functools import cache
from random import Random

from game.career import arcade_course
from game.career.friends import Cards, number_of_day
from game.career.played import arcade_play, golf_play
from game.engine.cards import DRAW
from game.engine.deals import DAILY_RULES, daily_deal
from game.engine.hole import Hole
from game.engine.round import round_deals
from game.engine.rules import Rules
from game.modes.challenge import Challenge
from game.modes.game import Request
from game.play.challenges import Challenges
from game.work import finish
from tests.career.holes import finished


@cache
def line(deal, rules=Rules.WRAP, cards=52):
    """A casual player's line, or a worse one that draws once that many cards have gone."""
    if cards == 52:
        return finished(deal, rules).moves
    position, moves = Hole(deal, rules).start, []
    while not position.is_over:
        fitting = position.playable()
        wanted = 35 - position.cards_left < cards or not position.deck
        moves.append(fitting[0] if fitting and wanted else DRAW)
        position = position.play(moves[-1])
    return tuple(moves)


def play_of(cards, deals, line_of):
    holes = [Hole(deal, cards.rules, line_of(deal)) for deal in deals]
    return golf_play(cards, [(hole.deal, hole.moves, hole.position.score) for hole in holes])


def daily_cards(day):
    return Cards("daily", number_of_day(day), DAILY_RULES)


def daily(day, name="Ann", cards=52, face=3, **manner):
    play = play_of(daily_cards(day), [daily_deal(day)], lambda deal: line(deal, cards=cards))
    return Challenge(play, name, face, **manner)


def nine_holes(number=617, name="Ann", cards=52, face=3, rules=Rules.WRAP, **manner):
    which = Cards("round", number, rules)
    play = play_of(which, round_deals(number), lambda deal: line(deal, rules, cards))
    return Challenge(play, name, face, **manner)


def arcade(number=617, name="Ann", tees=1, seed=0, face=3, stop=0.0, picks_taken=8):
    """Mostly the first card that fits. `stop` is the chance of giving up at each step."""
    chance, holes, picks = Random(seed), [], []
    hole = arcade_course.first_hole(number, tees)
    while True:
        if hole.picking and len(picks) < picks_taken:
            picks.append(chance.choice(arcade_course.legal_picks(number, hole)))
            hole = arcade_course.after_pick(number, hole, picks[-1])
        hole = _played_on(hole, chance, stop)
        holes.append(hole)
        if not hole.goes_on or chance.random() < 10 * stop:
            break
        boss = arcade_course.bosses(number).get(hole.number + 1)
        hole = arcade_course.next_hole(number, hole, boss)
    cards = Cards("arcade", number, Rules.WRAP, tees=tees)
    return Challenge(arcade_play(cards, holes, picks), name, face)


def _played_on(hole, chance, stop):
    while (legal := hole.legal_moves()) and chance.random() >= stop:
        hole = hole.play(legal[0] if chance.random() < 0.97 else chance.choice(legal))
    return hole


def message(*challenges):
    return "\n".join(f"Beat this!\n--challenge {each.code()}" for each in challenges)


def receive(session, *challenges, name=""):
    text = challenges[0] if isinstance(challenges[0], str) else message(*challenges)
    return finish(Challenges(session, name).receive(text))


def play_through(session, mode, cards=52, **which):
    """Sign a whole game in that session. Returns its holes."""
    game, holes = session.begin(finish(session.plan(Request(mode, **which)).dealing)), []
    while game:
        hole = replace(game.hole, moves=line(game.hole.deal, game.hole.rules, cards))
        record, game = session.sign(session.update(game, hole))
        holes.append(record)
    return tuple(holes)
