from game.engine.rules import Rules
from game.ui.shell.courses import courses
from tests.ui.legibility import faults
from tests.ui.test_table import best_line


def review_of(launch, deal, **options):
    player = launch(f"save-{deal}", deal=deal, **options)
    player.press("Space")
    player.play_out()
    player.press("Enter", "R")
    player.settle()
    return player


def test_the_outlook_follows_the_position_and_counts_as_help(launch):
    player = launch(deal=2, settings={"outlook": True})
    player.settle()
    assert "Can still be cleared" in player.text
    player.press(*["Space"] * 15)
    player.settle()
    assert "Best still possible: " in player.text
    assert not player.hole.unaided


def test_no_outlook_for_an_old_deal_reaches_a_new_one(launch):
    player = launch(deal=2, rules=Rules.NO_WRAP, settings={"outlook": True})
    player.press("Esc")
    player.click("practice", "number")
    player.type("1")
    player.press("Enter")
    for _ in range(200):
        assert "Can still be cleared" not in player.text
        player.frame()
    assert "Best still possible: 6" in player.text


def test_no_outlook_on_the_tour_or_in_a_counted_daily(launch):
    player = launch(daily=True, settings={"outlook": True})
    assert (player.scene.play.outlook, player.hole.unaided) == (None, True)
    player.press("Esc")
    player.click("tour")
    player.press("Enter")
    assert (player.scene.play.outlook, player.hole.unaided) == (None, True)


def test_the_card_shows_a_best_score_only_for_signed_holes(launch):
    player = launch(round=1)  # deals 1 and 2 allow -3 and -7
    player.play_out()
    player.press("Enter", "S")
    player.settle()
    assert "Best possible −3 −3 " in player.text


def test_every_note_of_a_review_is_legible(launch):
    for deal, rules in enumerate(Rules, 3):
        player = review_of(launch, deal, rules=rules)
        headings = set()
        for _ in range(8):
            player.press("N")
            player.settle()
            assert faults(player) == []
            headings |= {text for text in ("In hindsight", "Visible at") if text in player.text}
        assert headings


def test_the_best_line_plays_itself_to_the_best_score(launch):
    player = review_of(launch, 2)
    player.press("B")
    player.settle()
    assert f"after {len(best_line(2))} of {len(best_line(2))} moves" in player.text
    assert "It scores −7" in player.text


def test_practice_from_a_review_changes_no_record(launch):
    player = review_of(launch, 2)
    records = player.store.records()
    player.press("Right", "Right", "P")
    assert player.hole.moves == records[0].moves[:2]
    player.play_out()
    player.press("Enter")
    assert player.scene_name == "ReviewScene"
    assert (player.store.records(), player.store.games()) == (records, [])


def test_a_medal_opens_the_next_course(launch):
    first, second, *_ = courses().values()
    player = launch()
    player.click("tour", second.id, second.id)
    assert player.scene_name == "TourScene"
    player.click(first.id, "play")
    for deal in first.deals:
        player.play(best_line(deal, first.rules))
        player.press("Enter")
    player.settle()
    assert "Gold medal" in player.text
    player.press("Enter")
    player.settle()
    player.press("Enter")
    assert (player.hole.deal, player.hole.rules) == (second.deals[0], second.rules)
