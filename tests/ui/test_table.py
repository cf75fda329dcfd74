from itertools import pairwise
from random import Random

import pygame
import pytest

from game.ai.solver import solve
from game.engine.cards import DRAW, PACK, RANKS, parse_move
from game.engine.hint import hint
from game.engine.position import Position
from game.engine.rules import Rules
from game.settings import Speed
from game.ui.scenes.options.help_text import variant_text
from game.ui.table.narration import what_fits
from game.ui.table.tips import HAZARD_TIPS, MATCH_TIPS, TIPS
from game.work import finish

# Deal 617 opens with a 9 on the pile over these bottom cards: 8S 7H 4D JS 4C QS 9C.
EIGHT, SEVEN, FOUR = map(parse_move, ("8S", "7H", "4D"))


def best_line(deal, rules=Rules.WRAP):
    return finish(solve(Position.start(deal, rules))).moves


def random_play(player, seed):
    random, lines = Random(seed), []
    for _ in range(1000):
        position = player.position
        roll = random.random()
        if roll < 0.4 and not position.is_over:
            point = (random.uniform(20, 780), random.uniform(60, 530))
            if roll < 0.2:
                point = player.place_of(random.choice([*position.playable(), DRAW]))
            player.click_at(point, after=random.choice((0, 0.25)))
        else:
            keys = [*"1234567ZZY", "Space", "Left", "Right", "Up", "Down"]
            player.press(random.choice(keys if position.is_over else [*keys, "Enter"]))
        after = player.position
        assert sorted([*sum(after.columns, ()), *after.pile, *after.deck]) == sorted(PACK)
        lines.append(player.hole.moves)
    return lines


@pytest.mark.parametrize("rules", [Rules.WRAP, Rules.RELAXED])
def test_random_input_while_cards_fly_makes_the_same_moves_at_every_speed(launch, rules):
    games = []
    for speed in Speed:
        player = launch(speed, deal=11, rules=rules, settings={"speed": speed})
        games.append(random_play(player, seed=7))
        player.settle()
        tableau, position = player.scene.play.tableau, player.position
        shown, places = dict(tableau.sprites.visible()), tableau.layout.poses(position)
        assert all(places[card] == pose for card, pose in shown.items())
        assert {*sum(position.columns, ()), position.top} <= set(shown)
    assert all(game == games[0] for game in games)
    assert max(map(len, games[0])) > 20


def test_a_double_click_is_one_move_but_quick_clicks_on_different_piles_all_count(launch):
    player = launch(deal=617)
    player.click_at(player.place_of(EIGHT))
    player.click_at(player.place_of(SEVEN), after=0)
    deck = player.place_of(DRAW)
    player.click_at(deck, after=0)
    player.click_at(deck, after=0.15)
    assert player.hole.moves == (EIGHT, SEVEN, DRAW)
    player.click_at(deck, after=0.25)
    player.press("Space", "Space")
    assert player.hole.moves.count(DRAW) == 4


def test_a_double_click_does_not_play_the_card_that_it_uncovers(launch):
    line = best_line(2)
    start = Position.start(2, Rules.WRAP)
    index = next(
        index
        for index, (one, two) in enumerate(pairwise(line))
        if DRAW not in (one, two) and start.column_of(one) == start.column_of(two)
    )
    player = launch(deal=2)
    player.play(line[:index])
    point = player.place_of(line[index])
    player.click_at(point)
    player.click_at(point, after=0.1)
    assert player.hole.moves == line[: index + 1]


def test_a_double_click_on_a_button_does_not_reach_the_next_screen(launch):
    player = launch()
    point = player.centre_of("round")
    player.click_at(point)
    player.click_at(point, after=0.1)
    assert (player.hole.moves, player.app.toast) == ((), None)


def drag(player, start, end):
    player.seconds += 1
    player.mouse(pygame.MOUSEBUTTONDOWN, start)
    player.mouse(pygame.MOUSEMOTION, end)
    player.mouse(pygame.MOUSEBUTTONUP, end)
    player.settle()


def test_a_card_dragged_to_the_pile_is_played_and_one_dropped_elsewhere_goes_home(launch):
    player = launch(deal=617)
    tableau = player.scene.play.tableau
    drag(
        player, player.place_of(EIGHT), (player.scene.play.tableau.layout.column_pose(5, 0).x, 120)
    )
    assert player.hole.moves == ()
    assert dict(tableau.sprites.visible())[EIGHT] == tableau.poses[EIGHT]
    drag(player, player.place_of(EIGHT), tableau.layout.pile.center)
    assert player.hole.moves == (EIGHT,)


def test_a_key_pressed_during_a_drag_does_not_play_twice(launch):
    player = launch(deal=617)
    point = player.place_of(EIGHT)
    player.mouse(pygame.MOUSEBUTTONDOWN, point)
    player.press("1")
    player.mouse(pygame.MOUSEBUTTONUP, point)
    player.frame()
    assert (player.hole.moves, player.app.toast) == ((EIGHT,), None)


def by_arrows(player, move):
    play = player.scene.play
    for _ in range(8):
        if play.cursor.move(player.position) == move:
            break
        player.press("Right")
    player.press("Enter")


@pytest.mark.parametrize(
    "make", [by_arrows, lambda p, m: p.click_at(p.place_of(m)), lambda p, m: p.play([m])]
)
def test_mouse_numbers_and_arrows_leave_the_same_record(launch, make):
    player = launch(deal=2)
    for move in best_line(2):
        make(player, move)
    player.frame(2)  # after a last move by Enter, Enter signs only once the keys have paused
    player.press("Enter")
    (record,) = player.store.records()
    assert (record.moves, record.score, record.unaided) == (best_line(2), -7, True)


def test_under_relaxed_a_number_plays_the_lowest_fit_and_arrows_reach_covered_cards(launch):
    player = launch(deal=617, rules=Rules.RELAXED)  # column 1 is 7D AH AS 8D 8S
    player.press("1")
    assert player.hole.moves == (EIGHT,)
    player.press("Up", "Up", "Up", "Up", "Up", "Enter")
    assert str(player.hole.moves[-1]) == "7D"


@pytest.mark.parametrize(
    ("undo", "redo"), [("Z", "Y"), ("Ctrl+Z", "Ctrl+Shift+Z"), ("Cmd+Z", "Cmd+Shift+Z")]
)
def test_undo_and_redo_keys(launch, undo, redo):
    player = launch(deal=617)
    player.press("1", undo)
    assert player.hole.moves == ()
    player.press(redo)
    assert player.hole.moves == (EIGHT,)


@pytest.mark.parametrize(
    ("legend", "place", "moves"),
    [
        ("é", pygame.KSCAN_2, 2),  # AZERTY's 2
        ("z", pygame.KSCAN_W, 0),  # AZERTY's Z
        ("я", pygame.KSCAN_Z, 0),  # Cyrillic
        ("\0", pygame.KSCAN_KP_2, 2),
    ],
)
def test_other_keyboard_layouts(launch, legend, place, moves):
    player = launch(deal=617)
    player.press("1")
    player.post(pygame.KEYDOWN, key=ord(legend), scancode=place, mod=pygame.KMOD_NUM)
    player.frame()
    assert len(player.hole.moves) == moves


def test_a_card_that_does_not_fit_shakes_and_the_game_says_what_would(launch):
    player = launch(deal=617)
    player.settle()
    player.press("3")
    tableau = player.scene.play.tableau
    assert dict(tableau.sprites.visible())[FOUR] != tableau.poses[FOUR]
    assert "That card does not fit. Play 8 or 10." in player.text
    assert player.hole.moves == ()


def test_the_result_waits_for_enter_and_is_recorded_once(launch):
    player = launch(round=2)
    player.press("H")
    player.play(best_line(2))
    player.press("Space", *"1234567")
    player.settle()
    assert "Cleared with 7 cards to spare." in player.text
    assert player.store.records() == []
    player.press("Z")
    player.play(best_line(2)[-1:])
    player.press("Enter", "Z")
    (record,) = player.store.records()
    assert (record.score, record.hints, record.undos) == (-7, 1, 1)
    assert (player.hole.deal, player.hole.moves) == (3, ())


def test_the_hint_marks_the_deck_when_nothing_fits_and_counts_once(launch):
    player = launch(deal=617)
    while (move := hint(player.position)) is not DRAW:
        player.play([move])
    player.press("H", "H")
    assert (player.scene.play.hinted, player.hole.hints) == (DRAW, 1)


def test_resizing_during_an_animation_keeps_clicks_on_their_cards(launch):
    player = launch(deal=617)
    for step in range(100):
        player.app.renderer.display.window.size = (800 + step * 3, 600 + step % 7 * 20)
        player.post(pygame.WINDOWSIZECHANGED)
        player.frame(0.002)
    player.click_at(player.place_of(EIGHT))
    player.settle()
    assert player.hole.moves == (EIGHT,)
    assert player.store.settings().window == (1097, 620)


def test_clicks_are_scaled_on_a_hidpi_screen(launch, monkeypatch):
    player = launch(deal=617)
    display = player.app.renderer.display
    dense = pygame.Surface((1600, 1200))
    monkeypatch.setattr(type(display), "surface", dense)
    player.settle()
    assert player.app.renderer.canvas.scale == 2
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        player.post(kind, pos=player.place_of(EIGHT), button=pygame.BUTTON_LEFT)
    player.frame()
    assert player.hole.moves == (EIGHT,)


def test_input_changes_the_very_next_frame_and_then_nothing_moves(launch):
    player = launch(deal=617)
    player.settle()
    player.frame(20)
    assert not player.frame()
    player.post(pygame.KEYDOWN, key=pygame.K_1, scancode=pygame.KSCAN_1, mod=0)
    assert player.frame(0)
    assert player.store.games()[0].hole.moves == (EIGHT,)
    player.settle()
    player.frame(20)
    assert not player.frame(5)


def test_instant_speed_has_no_shake_flight_or_confetti(launch):
    player = launch(deal=2, settings={"speed": Speed.INSTANT})
    player.settle()
    player.press("1")
    assert player.app.toast
    for move in best_line(2):
        assert not player.app.timeline.moving
        player.play([move])
        assert not player.app.timeline.moving
        assert not player.frame()


def test_each_tip_shows_once(launch):
    player = launch(round=617)
    shown = [player.scene.play.tip]
    while move := hint(player.position):
        player.play([move])
        shown.append(player.scene.play.tip)
    assert sorted(tip.name for tip in shown if tip) == sorted(
        tip.name for tip in TIPS if tip not in HAZARD_TIPS + MATCH_TIPS
    )
    assert launch(deal=1).scene.play.tip is None


@pytest.mark.parametrize("rules", Rules)
def test_the_prompt_and_the_help_name_just_the_ranks_that_fit(rules):
    names = ["Ace", *map(str, range(2, 11)), "Jack", "Queen", "King"]
    cards = {card.rank: card for card in PACK}
    for top in RANKS:
        table = [Position(rules, ((cards[rank],),), (cards[top],), ()) for rank in RANKS]
        fitting = {name for name, each in zip(names, table, strict=True) if each.playable()}
        every_rank = tuple(each.columns[0] for each in table)
        prompt = what_fits(table[0]._replace(columns=every_rank)).rstrip(".")
        assert (set(prompt.split()) & set(names) if "Play" in prompt else set()) == fitting
        if top in (1, 13):
            said = variant_text(rules).split(f" {names[top - 1]}: ")[1].split(".")[0]
            assert set(said.split(", ")) & set(names) == fitting
