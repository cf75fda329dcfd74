"""The challenge code: any game goes there and back, and nothing else is taken for one."""

from datetime import date
from itertools import product
from random import Random
from string import ascii_uppercase, digits
from textwrap import wrap

import pytest

from game.ai.solver import clearable_deals, solve
from game.career import arcade_course
from game.career.friends import Cards
from game.codec.choices import Reader
from game.codec.code_word import Word, words_in
from game.engine import deals
from game.engine.cards import DRAW
from game.engine.deals import LAST_DEAL, daily_deal
from game.engine.position import Position
from game.engine.round import round_deals
from game.engine.rules import Rules
from game.engine.tees import TEES
from game.modes.challenge import Challenge, ChallengeError, Refusal, read_challenge
from game.modes.challenge_parts import PARTS
from game.settings import FACES
from game.work import finish
from tests.challenges import arcade, daily, daily_cards, nine_holes, play_of

DAY = date(2027, 3, 14)
NAMES = "Ann", "Zoë O’Brien", "Жанна", "明美", "می\u200cنو", "👩\u200d🚀", "{name} %s", "W" * 24


def read(code):
    return finish(read_challenge(code))


def refusal(code):
    with pytest.raises(ChallengeError) as raised:
        read(code)
    return raised.value.refusal


def codes_in(text):
    return [found.word and str(found.word) for found in words_in(text) if found]


def any_line(chance, deal, rules):
    """Any legal moves, given up now and then."""
    position, line, stop = Position.start(deal, rules), [], chance.choice((0, 0, 0.05, 1))
    while not position.is_over and chance.random() >= stop:
        line.append(chance.choice([*position.playable() * 4, *[DRAW] * bool(position.deck)]))
        position = position.play(line[-1])
    return tuple(line)


def anyone(chance, play):
    marks = chance.random() < 0.5, chance.random() < 0.5
    return Challenge(play, chance.choice(NAMES), chance.randrange(FACES), *marks)


@pytest.mark.parametrize(("rules", "clearable"), list(product(Rules, (False, True))))
def test_any_round_comes_back_from_its_code(rules, clearable):
    chance = Random(f"{rules} {clearable}")
    for number in (1, LAST_DEAL - 3, *(chance.randint(1, LAST_DEAL) for _ in range(4))):
        nine = round_deals(number)
        if clearable:
            steps = sorted(chance.sample(range(40), 9))
            nine = [(number + step - 1) % LAST_DEAL + 1 for step in steps]
        cards = Cards("round", number, rules, clearable)
        sent = anyone(chance, play_of(cards, nine, lambda deal: any_line(chance, deal, rules)))
        assert read(sent.code()) == sent


def test_any_daily_deal_comes_back_from_its_code():
    chance = Random(1)
    for day in (date.min, date.max, *(date.fromordinal(740_000 + 97 * n) for n in range(40))):
        cards, deal = daily_cards(day), daily_deal(day)
        sent = anyone(chance, play_of(cards, [deal], lambda n: any_line(chance, n, Rules.WRAP)))
        assert read(sent.code()) == sent


@pytest.mark.parametrize("spare_lives", [0, 200])
def test_any_arcade_game_comes_back_from_its_code(spare_lives, monkeypatch):
    for number, tees in TEES.items():
        monkeypatch.setitem(TEES, number, tees._replace(lives=tees.lives + spare_lives))
    games = [
        arcade(7 * seed + 1, tees=1 + seed % 5, seed=seed, stop=0.02 * (seed % 3 == 1))
        for seed in range(15)
    ]
    games.append(arcade(picks_taken=2))
    for sent in games:
        assert read(sent.code()) == sent
    plays = [each.play for each in games]
    if spare_lives:
        assert any(pick.dropped for play in plays for pick in play.picks)
        assert any(len(play.picks) < len(play.lines) - 1 for play in plays)  # given up at an offer


@pytest.mark.parametrize("rules", Rules)
def test_a_code_is_short_enough_for_any_chat(rules):
    def best(deal, rules):
        return finish(solve(Position.start(deal, rules))).moves

    number = LAST_DEAL - 99
    nine = finish(clearable_deals(number, rules, 9))
    play = play_of(Cards("round", number, rules, True), nine, lambda deal: best(deal, rules))
    # Relaxed offers the most choices, and the solver's are the least likely ones.
    for name in ("Annie", "Жанна"):
        assert len(Challenge(play, name, 15).code()) <= 130
        assert len(nine_holes(number, name, rules=rules).code()) <= 130
    day = date(2027, 3, 1 + list(Rules).index(rules))
    play = play_of(daily_cards(day), [daily_deal(day)], lambda deal: best(deal, Rules.WRAP))
    assert len(Challenge(play, "Жанна", 15).code()) <= 40


RELEASED = {
    "daily": "10R169899T19VZ23PCRG8OA560N",
    "round": "11Q1F1460F3JLY8QNJ6D2C3GWKDRDWDJGPJ4X5GDXVBVF6K3BX3MNSPNLXCDCH",
}


def test_released_codes_go_on_meaning_the_same():
    day, nine = read(RELEASED["daily"]), read(RELEASED["round"])
    assert (day.name, day.face, day.play.cards.day, day.play.scores) == ("Ann", 3, DAY, (3,))
    assert nine.play.cards == Cards("round", 617, Rules.NO_WRAP)
    assert (nine.name, nine.play.scores) == ("Жанна", (3, 6, 11, 8, 3, 6, 9, 8, 9))


CODE = RELEASED["round"]


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        f"--challenge {CODE.lower()}",
        f"--CHALLENGE={CODE} beat that 123",
        f"“—challenge {CODE}”, she said",
        f"看这个--challenge {CODE}你能赢吗",
        f"[12:01] Ann: here {CODE} lol",
        f"`--challenge {CODE}`\r\nthanks",
        "> > --challenge\r\n> > " + "\r\n> > ".join(wrap(CODE, 17)) + "\r\nnice one 2",
        "--challenge " + "-\n".join(wrap(CODE, 2)) + " and you",
        "\u202b--challenge " + "\u200b".join(wrap(CODE, 10)) + "\u202c שלום",
        "\ufeff--\u200bchallenge " + "\u200b".join(wrap(CODE, 8)),
        "見て" + "\u00ad".join(wrap(CODE, 5)) + "ね",
        "".join(chr(ord(each) + 0xFEE0) for each in f"--challenge:{CODE}"),
        *("x " * 3990 + " " * shift + f"--challenge {CODE}" for shift in (0, 9, 19, 20, 21)),
        *("x " * 3990 + " " * shift + CODE for shift in (10, 19, 20)),
    ],
    ids=lambda text: str(len(text)),
)
def test_a_code_survives_a_chat(text):
    assert codes_in(text) == [CODE]


def test_a_cut_code_does_not_swallow_the_next():
    assert codes_in(f"--challenge {CODE[:-12]}\n--challenge {CODE}") == [None, CODE]


def test_ordinary_text_holds_no_code():
    text = "A challenge! My-challenge 12345678901234567890, see 1f3a9c0de4b7a8f2e6d5c4b3a2918070"
    assert codes_in(text) == codes_in("12345678901234567890") == codes_in("") == []


def test_every_wrong_letter_swap_and_cut_is_refused():
    code = RELEASED["daily"]
    places = range(len(code))
    changed = {
        code[:at] + new + code[at + 1 :] for at in places for new in digits + ascii_uppercase
    }
    swapped = {code[:at] + code[at + 1 : at + 2] + code[at] + code[at + 2 :] for at in places}
    cut = {part for at in places for part in (code[:at], code[at:], code[:at] + code[at + 1 :])}
    long = {code + "A", code * 2, code + "7" * 100_000, "1ZZ" + "A" * 1292}
    assert set(map(refusal, (changed | swapped | cut | long) - {code})) == {Refusal.DAMAGED}


def test_a_later_version_is_not_called_damaged():
    assert refusal(str(Word(2, 12345))) is refusal(str(Word(1, 7))) is Refusal.LATER


def test_a_release_with_other_cards_is_noticed(monkeypatch):
    codes = [daily(DAY).code(), nine_holes().code(), arcade().code()]
    # Other suits leave every choice and score as it was, so only the digest can tell.
    suits = str.maketrans("CS", "SC")
    pack = tuple(card._replace(suit=card.suit.translate(suits)) for card in deals.PACK)
    monkeypatch.setattr(deals, "PACK", pack)
    assert set(map(refusal, codes)) == {Refusal.OTHER_CARDS}


def test_a_release_with_other_clubs_on_offer_is_noticed(monkeypatch):
    sent, offers = arcade(), arcade_course.offers
    code = sent.code()
    monkeypatch.setattr(arcade_course, "offers", lambda number, hole: offers(number + 1, hole))
    assert refusal(code) is Refusal.OTHER_CARDS
    with pytest.raises(ValueError, match="not in list"):
        sent.code()


@pytest.mark.parametrize(
    ("sent", "shown"),
    [
        ("\u202eAnn\x00\x1b\n Lee\u2066", "Ann Lee"),
        ("\ud800\u200d", "#0000"),
        ("A" * 500, "A" * 24),
    ],
    ids=ascii,
)
def test_a_name_is_only_ever_printable_text(sent, shown, monkeypatch):
    with monkeypatch.context() as patch:  # as another program might write it
        patch.setattr("game.modes.challenge.friend_name", lambda name: name[:24])
        code = daily(DAY, sent).code()
    assert read(code).name == shown


@pytest.mark.parametrize("part", PARTS.values(), ids=PARTS)
def test_any_choices_are_a_legal_game(part):
    chance = Random(5)
    for bits in (0, 8, 40, 100, 600, 3000) * 2:
        sent = Challenge(finish(part.read(Reader(chance.getrandbits(bits)))), "Ann", 0)
        assert read(sent.code()) == sent


def test_the_reader_only_ever_refuses_what_is_no_code():
    chance = Random(5)
    # These pass the word's own check, so they reach every mode's part.
    words = [Word(1, chance.getrandbits(bits)) for bits in (0, 8, 100, 600, 3000) * 40]
    assert {refusal(str(word)) for word in words} == {Refusal.LATER, Refusal.OTHER_CARDS}
    pieces = ["--challenge", " ", "\n", ">", "1", "00", "zz", "İ", "ß", "²", "\ud800", "\x00", "ﷺ"]
    pieces += [CODE[:20], CODE[20:], CODE]
    for _ in range(1500):
        text = "".join(chance.choices(pieces, k=chance.randrange(12)))
        assert set(codes_in(text)) <= {None, CODE}
