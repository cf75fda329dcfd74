from datetime import date

from game.career.rounds import round_cards
from game.career.share import daily_text, round_text
from game.engine.rules import Rules
from tests.career.holes import scored, scored_round
from tests.engine.strategies import cards

DAY = date(2027, 3, 1)


def test_the_daily_text_names_no_card_and_no_deal():
    record = scored(-2, moves=cards("draw 2C 3C draw draw 9H"), daily=DAY, counted=True)
    assert daily_text(record).splitlines() == [
        "Golf Solitaire Daily Deal 2027-03-01",
        "Score: −2, cleared, unaided",
        "Runs: 2 1",
    ]


def test_practice_is_not_passed_off_as_the_counted_attempt():
    text = daily_text(scored(35, daily=DAY, picked_up=True, undos=1))
    assert text.endswith("Score: 35, picked up, practice\nRuns: none")


def test_a_card_says_how_to_play_the_same_nine():
    holes = scored_round([-1] + [5] * 8, number=617, clearable_only=True, rules=Rules.NO_WRAP)
    assert round_text(round_cards(holes)[0]).splitlines() == [
        "Golf Solitaire round 617",
        "Rules: No corner, clearable deals only",
        "Holes: −1 5 5 5 5 5 5 5 5",
        "Total: 39 (6 under par, unaided)",
    ]


def test_an_unfinished_tour_card_says_so():
    card = round_cards(scored_round([4, 6], course="links", hints=1))[0]
    lines = round_text(card, "Old Links").splitlines()
    assert lines[0] == "Golf Solitaire tour, Old Links"
    assert lines[-1] == "Total: 10 after 2 holes (level par)"
