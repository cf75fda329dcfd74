"""The shot, the results, and the course that they happen on."""

from itertools import pairwise

import pygame
import pytest

from game.ai.solver import solve
from game.career.courses import designs
from game.engine.cards import DRAW
from game.engine.hint import hint
from game.engine.position import Position
from game.engine.rules import Rules
from game.settings import Speed
from game.ui.drawing.backdrops import TITLE_VIEW, framing, paint_view
from game.ui.drawing.wildlife import HABITATS
from game.ui.shell.courses import hole_view
from game.ui.table.shot import CUP_X, TEE_X
from game.work import finish
from tests.ui.legibility import faults

INSTANT = {"speed": Speed.INSTANT}


def best_line(player):
    return finish(solve(player.position)).moves


def hear(player):
    sounds = []
    player.app.audio.play = lambda name, _: sounds.append(name)
    return sounds


def wait(player, seconds):
    """Says whether the window changed."""
    return sum(player.frame(0.1) for _ in range(round(seconds * 10))) > 0


def pixels(player, rect):
    return pygame.image.tobytes(player.surface.subsurface(rect), "RGB")


@pytest.mark.parametrize(
    ("deal", "heading", "tune"),
    [(8, "Hole over", "over-par"), (3, "Par", "level-par"), (1, "Good score!", "under-par")],
)
def test_a_result_has_its_own_words_and_tune_and_leaves_every_card_in_view(
    launch, deal, heading, tune
):
    player = launch(deal=deal, settings=INSTANT)
    sounds = hear(player)
    player.play_out()
    player.settle()
    assert sounds[-1] == tune
    assert heading in [label.text for label in player.app.renderer.canvas.labels]
    canvas, tableau = player.app.renderer.canvas, player.scene.play.tableau
    cards = [*sum(player.position.columns, ()), player.position.top]
    areas = [canvas.area(tableau.poses[card].rect) for card in cards]
    shown = [pixels(player, area) for area in areas]
    player.scene.play.result.draw = lambda *_: None
    player.post(pygame.WINDOWEXPOSED)
    assert player.frame()
    assert shown == [pixels(player, area) for area in areas]


def test_the_result_and_the_leaderboard_keep_clear_of_the_fullest_table(launch):
    layout = launch(deal=1).scene.play.tableau.layout
    position = Position.start(1, Rules.WRAP).after([DRAW] * 16)
    cards = [pose.rect for pose in layout.poses(position).values()]
    assert layout.result.collidelist(cards) == layout.standings.collidelist(cards) == -1


def test_a_clear_drops_the_ball_then_flips_the_spare_cards_then_shows_the_figures(launch):
    player = launch(deal=2)
    sounds = hear(player)
    player.play(best_line(player))
    del sounds[:]
    appeared = {}
    for frame in range(90):
        player.frame(0.05)
        for words in ("Albatross!", "−1", "−2", "−7", "Best possible!", "7 cards to spare"):
            if words in player.text:
                appeared.setdefault(words, frame)
    assert list(appeared) == ["Albatross!", "−1", "−2", "−7", "Best possible!", "7 cards to spare"]
    assert len(set(appeared.values())) == 6
    spares = [f"spare-{step:02}" for step in range(1, 8)]
    assert sounds == ["cup", "birdie", "applause", *spares, "best-possible"]
    assert player.scene.play.heads_up.shot.ball[0] == pytest.approx(CUP_X)


def test_a_clear_short_of_the_best_is_not_called_the_best(launch):
    player = launch(deal=2, settings=INSTANT)
    player.press("Space", "Space", "Space")
    player.play(best_line(player))
    player.settle()
    assert -7 < player.position.score <= 0
    assert "Eagle!" in player.text
    assert "Best possible" not in player.text


def test_a_counted_daily_deal_says_nothing_of_its_best_score_until_it_is_signed(launch):
    player = launch(settings=INSTANT)
    player.click("daily")
    player.press("Enter")
    player.play(best_line(player))
    player.settle()
    assert player.scene.play.game.counted
    assert "Albatross!" in player.text
    assert "Best possible" not in player.text
    sounds = hear(player)
    player.press("Enter")
    player.settle()
    assert "Best possible!" in player.text
    assert sounds.count("best-possible") == 1


def test_undo_ends_a_celebration_at_once_and_counts_as_help(launch):
    player = launch(deal=2)
    player.play(best_line(player))
    wait(player, 1.5)
    sounds = hear(player)
    player.press("Z")
    player.settle()
    assert sounds == ["undo"]
    assert "Birdie" not in player.text
    assert not player.hole.unaided


def test_the_ball_hangs_while_a_run_lasts_and_no_card_hides_it(launch):
    player = launch(deal=2, settings=INSTANT)
    shot, layout = player.scene.play.heads_up.shot, player.scene.play.tableau.layout
    teed, lies = shot.ball, []
    assert teed[0] == TEE_X
    for move in best_line(player):
        player.play([move])
        position, (x, y) = player.position, shot.ball
        in_the_air = y < teed[1] - 1
        assert in_the_air == bool(player.hole.run and position.playable())
        cards = [pose.rect for pose in layout.poses(position).values()]
        assert pygame.FRect(x - 7, y - 7, 14, 14).collidelist(cards) == -1
        lies += [x] if move is not DRAW else []
    assert all(later > earlier for earlier, later in pairwise(lies))
    player.press("R")
    assert shot.ball == teed


@pytest.mark.parametrize(("recorded", "announced"), [(8, False), (9, True)])
def test_a_personal_best_is_announced_once_nine_holes_are_recorded(launch, recorded, announced):
    player = launch(round=617, settings=INSTANT)
    game = player.scene.play.game
    for _ in range(recorded):
        _, game = player.session.sign(player.session.play(game, DRAW))
    player = launch(deal=2, settings=INSTANT)
    sounds = hear(player)
    player.press("Space", "Z")
    player.settle()
    player.play(best_line(player))
    player.settle()
    assert ("Your best hole yet!" in player.text) == announced
    assert ("best" in sounds) == announced  # for the longest run, as it happened


def test_the_table_and_its_result_are_legible_in_the_smallest_window(launch):
    player = launch(round=2, size=(640, 480), settings=INSTANT)
    line = best_line(player)
    for moves in (line[:8], line[8:]):
        player.play(moves)
        player.settle()
        assert faults(player) == []


def test_the_hint_rings_only_the_part_of_a_covered_card_that_shows(launch):
    player = launch(deal=617, rules=Rules.RELAXED, settings=INSTANT)
    while any(hint(player.position) == cards[-1] for cards in player.position.columns if cards):
        player.play([hint(player.position)])
    player.app.using_keys = False
    player.post(pygame.WINDOWEXPOSED)
    player.settle()
    tableau = player.scene.play.tableau
    card = tableau.poses[hint(player.position)].rect
    further_down = pygame.Rect(card.x - 10, card.y + tableau.layout.row_step + 4, card.w + 20, 90)
    before = pixels(player, card), pixels(player, further_down)
    player.press("H")
    assert pixels(player, card) != before[0]
    assert pixels(player, further_down) == before[1]


def test_when_nothing_fits_the_prompt_says_to_draw(launch):
    player = launch(deal=617)
    assert "Play 8 or 10." in player.text
    while player.position.playable():
        player.play(player.position.playable()[:1])
    assert "Nothing fits. Draw a card." in player.text


def test_restart_and_cards_gone_are_under_more_and_keep_their_keys(launch):
    player = launch(deal=617)
    assert not {"restart", "gone"} & {control.id for control in player.scene.controls()}
    for restart in (lambda: player.press("R"), lambda: player.click("more", "restart")):
        player.press("Space")
        restart()
        assert player.hole.moves == ()
    player.press("G")
    assert player.scene_name == "GoneScene"


@pytest.mark.parametrize(("size", "listed"), [((800, 600), False), ((1280, 800), True)])
def test_a_wide_window_lists_the_deck_by_rank(launch, size, listed):
    player = launch(deal=617, size=size)
    assert ("Deck A 2 3 4 5 6 7 8 9 10 J Q K" in player.text) == listed


def test_a_tall_window_has_its_bars_at_its_edges_and_the_whole_golfer(launch):
    player = launch(deal=617, size=(800, 1050))
    player.settle()
    canvas = player.app.renderer.canvas
    assert player.surface.get_at((400, 0)) == player.surface.get_at((400, 48)) == (18, 53, 43)
    assert canvas.to_window(player.centre_of("back"))[1] > 1010
    player.click_at(player.place_of(move := hint(player.position)))
    player.settle()
    assert (player.hole.moves, faults(player)) == ((move,), [])
    zoom, (left, _) = framing(TITLE_VIEW, (800, 1050))
    assert left / zoom < 1140 < 1500 < (left + 800) / zoom


def test_each_course_has_its_own_place_and_a_different_light_on_each_hole():
    places = {id: {hole_view(hole, id).name for hole in range(1, 10)} for id in designs()}
    assert sorted(name for names in places.values() for name in names) == list("123456789")
    assert (places["daisy-meadow"], places["lazy-lake"]) == ({"2"}, {"3"})
    for course in ("lazy-lake", "the-last-light"):
        views = [paint_view(hole_view(hole, course), (32, 20)) for hole in range(1, 10)]
        assert len({pygame.transform.average_color(view) for view in views}) == 9


def test_every_hole_has_wildlife():
    assert set(HABITATS) == {hole_view(hole).name for hole in range(1, 10)}


def test_the_course_lives_after_input_and_rests_within_twenty_seconds(launch):
    player = launch(deal=4)
    player.settle()
    for _ in range(2):
        player.press("Right")
        player.settle()
        assert wait(player, 1)
        player.frame(18)
        assert not wait(player, 1)
        assert player.app.renderer.ambient_clock.next_beat(player.seconds) is None


def test_the_course_rests_at_once_without_the_focus(launch):
    player = launch(deal=4)
    player.settle()
    player.post(pygame.WINDOWFOCUSLOST)
    player.mouse(pygame.MOUSEMOTION, (5, 300))
    player.frame()
    assert not wait(player, 1)
    player.post(pygame.WINDOWFOCUSGAINED)
    player.frame()
    assert wait(player, 1)


def test_instant_speed_stills_the_course(launch):
    player = launch(deal=4, settings=INSTANT)
    player.press("Right")
    player.settle()
    assert not wait(player, 1)
