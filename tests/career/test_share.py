from datetime import date

from game.career.rounds import scorecards_of
from game.engine.cards import DRAW, PACK
from game.engine.rules import Rules
from game.modes.codes import GameCode, read_code
from game.play.share import daily_text, round_text
from tests.career.holes import scored, scored_round

DAY = date(2027, 3, 1)


def runs(*lengths):
    return tuple(move for length in lengths for move in (*PACK[:length], DRAW))


def test_the_daily_text_pictures_the_runs_and_names_no_card_or_deal():
    record = scored(-2, moves=runs(2, 0, 12, 6, 0, 0, 3, 1, 11), daily=DAY, counted=True)
    assert daily_text(record, "CODE", streak=5).splitlines() == [
        "Golf Solitaire · Daily Deal · 2027-03-01",
        "⛳ Score: −2 · Par 5 · Longest run: 12",
        "🟦🟦🟥🟥🟥🟥🟥",
        "🟥🟥🟥🟥🟥🟥🟥",
        "🟨🟨🟨🟨🟨🟨🟩",
        "🟩🟩🟦🟥🟥🟥🟥",
        "🟥🟥🟥🟥🟥🟥🟥",
        "Unaided · 🔥 5 days in a row",
        "The score counts the cards left on the table, so lower is better.",
        "Can you beat it? Copy this message, and paste it on the menu of Golf Solitaire.",
        "A code proves that its moves are legal, not who found them or with what help.",
        "--challenge CODE",
    ]


def test_the_daily_text_does_not_tell_which_draws_were_useless():
    one, other = (scored(28, moves=moves, daily=DAY) for moves in (runs(0, 3, 4), runs(3, 0, 0, 4)))
    assert daily_text(one, "") == daily_text(other, "")


def test_practice_is_not_passed_off_as_the_counted_attempt():
    text = daily_text(scored(35, daily=DAY, picked_up=True, undos=1), "", streak=3)
    assert "⬜" * 7 + "\nWith help · Given up · Practice\n" in text


def test_a_card_with_no_challenge_says_how_to_play_the_same_nine():
    holes = scored_round([-1] + [5] * 8, number=617, clearable_only=True, rules=Rules.NO_WRAP)
    text = round_text(scorecards_of(holes)[0], honour="Club Cup · 2nd")
    assert text.splitlines() == [
        "Golf Solitaire · Round 617 · No corner",
        "Club Cup · 2nd",
        "Holes: −1 5 5 5 5 5 5 5 5",
        "Total: 39 · Par 45 · Unaided",
        "The score counts the cards left on the table, so lower is better.",
        "--round 617 --rules no-wrap --clearable",
    ]
    assert read_code(text) == GameCode(617, "round", Rules.NO_WRAP, True)


def test_an_unfinished_tour_card_gives_the_par_of_the_holes_played():
    card = scorecards_of(scored_round([4, 6], course="links", hints=1))[0]
    lines = round_text(card, course_name="Old Links").splitlines()
    assert lines[0] == "Golf Solitaire · Old Links · Around the corner"
    assert lines[-2] == "Total: 10 · Par 10 · With help"
