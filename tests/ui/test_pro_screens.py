from datetime import timedelta

import pytest

from game.ai.pro import advise
from game.ai.review import NoteKind, costliest_habit
from game.ai.solver import solve
from game.engine.cards import DRAW
from game.engine.deals import daily_deal
from game.engine.hint import hint
from game.engine.position import Position
from game.engine.rules import Rules
from game.play.exports import erase_record
from game.settings import Speed
from game.ui.table import verdicts
from game.words import card_name, rank_name
from game.work import finish
from tests.ui.legibility import faults
from tools.driver import NOON


@pytest.fixture
def real_pro(monkeypatch):
    monkeypatch.setattr("game.ai.review.advise", lambda view: advise(view, orders=2))


def play_out(player, draws_first=0):
    """By the longest run, with no frames between the moves."""
    for _ in range(draws_first):
        player.scene.play.attempt(DRAW)
    while move := hint(player.position):
        player.scene.play.attempt(move)


def review_of(launch, deal, **options):
    player = launch(f"save-{deal}", deal=deal, settings={"speed": Speed.INSTANT}, **options)
    play_out(player, draws_first=5)
    player.press("A")
    player.settle()
    return player


def first_of(run):
    return run[0] if run else DRAW


def test_asking_the_pro_marks_its_move_and_counts_one_hint(launch, real_pro):
    player = launch(deal=2)
    player.settle()
    assert player.hole.unaided
    assert "The pro:" not in player.text
    player.press("A", "A")
    player.settle()
    player.press("A")
    marked = player.scene.play.hinted
    assert f"The pro: {card_name(marked)}" in player.text
    assert (player.hole.hints, faults(player)) == (1, [])
    player.press("Enter")
    assert player.hole.moves == (marked,)
    assert "The pro:" not in player.text


def test_advice_that_comes_after_the_next_move_is_neither_shown_nor_counted(launch):
    player = launch(deal=2)
    player.scene.play.advice.ask()
    player.scene.play.attempt(DRAW)
    player.settle()
    assert (player.scene.play.hinted, player.hole.hints) == (None, 0)


def test_one_key_signs_a_rounds_hole_and_reviews_it_and_leaving_deals_the_next(launch):
    player = launch(round=1)
    play_out(player)
    player.press("A")
    assert (player.scene_name, len(player.store.records())) == ("ReviewScene", 1)
    player.press("Esc")
    assert (player.hole.deal, player.hole.unaided) == (2, True)


def test_a_review_opens_on_the_worst_mistake_and_asks_for_a_better_move(launch, real_pro):
    player = review_of(launch, 8)
    (record,) = player.store.records()
    worst = player.app.reviews.saved(record).mistakes[0]
    assert player.scene.play.hole.moves == record.moves[: worst.index]
    assert "Find a better move" in player.text
    assert "The pro’s run" not in player.text
    player.click_at(player.place_of(first_of(worst.better)))
    assert "That’s it!" in player.text
    assert "The pro’s run" in player.text
    assert verdicts.because(worst.reason, worst.better) in player.scene.summary()
    assert player.store.records() == [record]


def test_repeating_the_mistake_shows_the_better_move(launch):
    player = review_of(launch, 2)
    note = player.scene.note
    player.click_at(player.place_of(first_of(note.worse)))
    assert f"Better: {verdicts.move_name(note.better)}." in player.scene.summary()


@pytest.mark.parametrize("rules", [Rules.KINGS_STOP, Rules.RELAXED])
def test_next_note_goes_through_every_note_to_the_end_and_all_are_legible(launch, rules):
    player = review_of(launch, 3, rules=rules)
    notes, seen = player.app.reviews.saved(player.store.records()[0]).notes, set()
    while player.scene_name == "ReviewScene":
        assert faults(player) == []
        seen.add(player.scene.note)
        player.press("N")
    assert seen == {*notes, None}
    assert player.scene_name == "HoleResultScene"


def test_a_sound_move_is_praised_or_called_unlucky_but_never_blamed(launch):
    player = launch(deal=2)
    while not player.position.is_over:
        advice = finish(player.app.reviews.advice(player.position))
        player.scene.play.attempt(first_of(advice.run))
    player.press("A")
    player.settle()
    assert {note.kind for note in player.app.reviews.saved(player.store.records()[0]).notes} == {
        NoteKind.FIND
    }
    shown = ""
    while player.scene_name == "ReviewScene":
        shown += player.text
        player.press("N")
    assert all(words in shown for words in ("Well found!", "Bad luck", "No mistakes"))
    assert "Find a better move" not in shown


def test_the_best_line_plays_itself_to_the_best_score(launch):
    player = review_of(launch, 2)
    player.press("Home", "B")
    player.settle()
    assert player.scene.play.hole.moves == finish(solve(Position.start(2, Rules.WRAP))).moves
    assert "Best possible: −7" in player.text


def test_practice_from_a_review_changes_no_record(launch):
    player = review_of(launch, 2)
    records = player.store.records()
    player.press("Home", "Right", "Right", "P")
    assert player.hole.moves == records[0].moves[:2]
    play_out(player)
    player.press("Enter")
    assert player.scene_name == "ReviewScene"
    assert (player.store.records(), player.store.games()) == (records, [])


def test_reviewing_a_deal_that_is_waiting_in_another_game_makes_that_game_known(launch):
    player = launch(round=2)
    player.press("Space", "Esc")
    player.app.routes.play_single(2)
    play_out(player)
    player.press("A", "Esc", "Esc")
    player.now += timedelta(days=30)
    heard = []
    player.app.speech.say = heard.append
    player.app.change_settings(speech=True)
    player.app.routes.play_round(2)
    player.frame()
    assert (player.hole.moves, player.scene.play.game.known) == ((DRAW,), True)
    assert all("You have met one" in words for words in (player.text, heard[-1]))


def test_a_review_costs_a_later_round_with_that_deal_its_trophy(launch):
    player = review_of(launch, 2)
    player.app.routes.play_round(1)
    player.press("Space")
    assert "Known deal, no trophy" in player.text


def test_a_daily_deal_that_was_reviewed_by_its_number_is_not_unaided(launch):
    player = review_of(launch, daily_deal(NOON.date()))
    player.app.routes.play_daily(NOON.date())
    assert (player.scene.play.game.counted, player.scene.play.game.known) == (True, True)


def test_advice_is_remembered_when_its_deal_is_dealt_again(launch):
    player = launch(deal=2)
    player.press("A")
    player.settle()
    player.app.routes.play_single(3)  # with no move made, the hole leaves no record
    player.now += timedelta(days=30)
    player.app.routes.play_single(2)
    assert (player.hole.deal, player.scene.play.game.known) == (2, True)


def test_the_pros_run_stays_numbered_while_it_is_followed(launch, real_pro):
    def numbers():
        player.settle()
        canvas, tableau = player.app.renderer.canvas, player.scene.play.tableau
        places = [(label.text, canvas.to_stage(label.layer[1:3])) for label in canvas.labels]
        return {
            str(tableau.layout.move_at(player.position, place)): text
            for text, place in places
            if tableau.layout.move_at(player.position, place) not in (None, DRAW)
        }

    player = launch(deal=617, settings={"speed": Speed.INSTANT})
    player.press("A")
    assert numbers().items() >= {"8S": "1", "7H": "2", "8D": "3"}.items()
    player.press("1")
    assert numbers().items() >= {"7H": "2", "8D": "3"}.items()
    player.press("7")
    assert (numbers(), player.hole.hints) == ({}, 1)


@pytest.mark.parametrize("size", [(640, 480), (1280, 800)])
def test_a_question_shows_and_says_what_is_in_the_deck(launch, size):
    player = review_of(launch, 8, size=size)
    ranks = ", ".join(rank_name(card.rank) for card in sorted(player.position.deck))
    assert f"In the deck: {ranks}." in player.scene.summary()
    assert ("A 2 3 4 5 6 7 8 9 10 J Q K" in player.text, faults(player)) == (True, [])


def test_a_spoken_review_names_each_move_and_ends_with_its_figures(launch):
    player = review_of(launch, 2)
    (record,) = player.store.records()
    found = player.app.reviews.saved(record)
    index = next(
        i for i, move in enumerate(record.moves) if move is not DRAW and not found.note_at(i)
    )
    player.press("Home", *["PgDn"] * index)
    assert f"Your move: {card_name(record.moves[index])}." in player.scene.summary()
    player.press("End")
    assert verdicts.room_to_improve(found.given_away) in player.scene.summary()
    assert "Best possible: −7." in player.scene.summary()


def test_the_record_shows_saved_verdicts_without_asking_the_pro_again(launch, monkeypatch):
    player = review_of(launch, 2)
    room = player.app.reviews.saved(player.store.records()[0]).given_away
    monkeypatch.setattr("game.ai.review.advise", None)
    player = launch("save-2")
    player.click("trophies", "record")
    player.settle()
    assert f"Room to improve, per hole {room:.1f}" in player.text


def test_the_record_reviews_holes_that_have_no_readable_verdict(launch):
    player = review_of(launch, 2)
    (record,) = player.store.records()
    before = player.app.reviews.saved(record)
    player.store.cache_review(record.id, '{"from": "a later release"}')
    player = launch("save-2")
    player.click("trophies", "record")
    player.settle()
    assert player.app.reviews.saved(record) == before


def test_erasing_the_record_erases_its_reviews(launch):
    player = review_of(launch, 2)
    (record,) = player.store.records()
    assert player.store.review(record.id)
    finish(erase_record(player.store))
    assert player.store.review(record.id) is None


def test_mistakes_come_back_as_puzzles_and_nothing_is_recorded(launch):
    player = review_of(launch, 8)
    records = player.store.records()
    mistakes, asked = player.app.reviews.saved(records[0]).mistakes, []
    player.press("Esc", "Esc")
    player.app.routes.practise_mistakes()
    player.settle()
    while player.scene_name == "MistakesScene":
        asked.append(note := player.scene.note)
        player.settle()
        assert "Your move" not in player.text + player.scene.summary()
        assert "Your run" not in player.text
        player.click_at(player.place_of(first_of(note.better if len(asked) > 1 else note.worse)))
        player.press("Enter")
    assert len(set(asked)) == min(8, len(mistakes))
    assert set(asked) <= set(mistakes)
    assert f"a better move in {len(asked) - 1} of {len(asked)} puzzles" in player.text
    assert (player.store.records(), player.store.games()) == (records, [])


@pytest.mark.parametrize("number", [1, 2])
def test_no_puzzle_comes_from_a_deal_that_is_still_to_be_played(launch, number):
    player = review_of(launch, 2)
    player.app.routes.play_round(number)
    player.press("Space", "Esc")
    player.app.routes.practise_mistakes()
    player.settle()
    assert "No mistakes to practise" in player.text


def test_a_rounds_card_gives_one_lesson_and_in_detail_the_room_to_improve(launch):
    player = launch(round=8)
    for _ in range(2):
        play_out(player)
        player.frame(1)
        player.press("Enter")
    player.press("S", "D")
    player.settle()
    reviews = [player.app.reviews.saved(record) for record in player.store.records()]
    first, second = (found.given_away for found in reviews)
    assert f"Room to improve {first:.1f} {second:.1f} {first + second:.1f}" in player.text
    assert verdicts.lesson(costliest_habit(reviews)) in player.scene.summary()
    assert costliest_habit(reviews)
