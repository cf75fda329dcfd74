from game.engine.rules import Rules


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
    player.settle()
    assert (player.scene.play.outlook, player.hole.unaided) == (None, True)


def test_the_card_shows_a_best_score_only_for_signed_holes(launch):
    player = launch(round=1)  # deals 1 and 2 allow -3 and -7
    player.play_out()
    player.press("Enter", "S", "D")
    player.settle()
    assert "Best possible −3 −3 " in player.text
