import importlib
import pkgutil

import pygame
import pytest

import game.ui
from game.engine.cards import PACK
from game.settings import Speed
from game.ui.drawing.card_art import CARD_WIDTH
from game.ui.drawing.compositor import Compositor
from game.ui.shell.scene import Scene
from game.ui.table.layout import ROW_STEP
from tests.ui.drawing_watch import work_while_drawing
from tests.ui.legibility import check_keyboard_reach, contrast, faults
from tests.ui.reach import gamepad_faults, touch_faults
from tests.ui.tour_of_screens import visit_screens

INSTANT = {"speed": Speed.INSTANT}
# These last only as long as a job, need a full disk, or need a clubhouse: other tests see them.
UNVISITED = {
    "Waiting",
    "_Sending",
    "WhichPlayerScene",
    "BoardScene",
    "ConflictDialog",
    "RecoveryCodeDialog",
}


def redrawn(player):
    player.post(pygame.WINDOWEXPOSED)
    player.frame(0)
    return player.app.renderer.canvas.layers


def every_screen():
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        importlib.import_module(module.name)
    kinds = [Scene]
    for kind in kinds:
        kinds += kind.__subclasses__()
    return {kind.__name__ for kind in kinds if kind.__module__.startswith("game.")}


@pytest.mark.parametrize(
    ("size", "settings"),
    [
        ((640, 480), {"high_contrast": True, "deck_right": True, "outlook": True}),
        ((1366, 768), {"mark_fits": True}),
    ],
)
def test_nothing_is_clipped_overlapped_or_faint(launch, size, settings):
    player = launch(size=size, settings=settings | INSTANT)
    found = {name: faults(player) for name in visit_screens(player)}
    assert {name: each for name, each in found.items() if each} == {}


def test_every_screen_is_legible_at_rest_and_works_by_keys_and_by_gamepad(
    launch, plug_in, monkeypatch
):
    player = launch(settings=INSTANT)
    pad, work = plug_in(player), work_while_drawing(monkeypatch)
    found, seen = {}, set()
    for name in visit_screens(player):
        seen |= {kind.__name__ for kind in type(player.scene).__mro__}
        check_keyboard_reach(player, name)
        found[name] = faults(player) + gamepad_faults(player, pad) + faults(player)
        if redrawn(player) != redrawn(player):
            found[name].append("pictures are made anew for every frame")
    assert {name: each for name, each in found.items() if each} == {}
    assert work == set()
    assert every_screen() - seen <= UNVISITED


def test_every_screen_works_by_touch_alone_and_is_legible_then(launch):
    player = launch(settings=INSTANT)

    def tap(*ids):
        for control_id in ids:
            player.tap(control_id)
            if player.scene_name == "Keypad":  # the tour types its text
                player.tap("back")

    player.click = tap
    found = {name: touch_faults(player) + faults(player) for name in visit_screens(player)}
    assert {name: each for name, each in found.items() if each} == {}


def test_repainting_only_the_changes_gives_the_same_picture_as_painting_it_all(launch):
    player = launch(round=617)
    player.settle()
    for key in ("4", "Space", "Z", "G", "Esc", "H", "S", "Esc", "7", "Space", "R"):
        player.press(key)
        if key in ("S", "Esc"):
            player.settle()  # a wipe leaves old pixels on purpose until it is over
        for _ in range(4):
            player.frame()
            whole = player.surface.copy()
            whole.fill("magenta")
            Compositor().paint(whole, player.app.renderer.canvas.layers)
            same = pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(player.surface, "RGB")
            assert same, key


@pytest.mark.parametrize("look", [{}, {"four_colour": True}, {"high_contrast": True}])
def test_every_rank_is_large_uncovered_and_dark_in_the_smallest_window(launch, look):
    cards = launch(settings=look).app.renderer.cards
    for card in PACK:
        picture = cards.get(card)
        margin = (picture.width - round(CARD_WIDTH)) // 2
        corner = picture.subsurface(margin + 3, margin + 3, 48, ROW_STEP - 3)
        paper = picture.get_at((margin + 55, margin + 6))
        inked = [
            y
            for y in range(corner.height)
            if any(contrast(corner.get_at((x, y)), paper) >= 4.5 for x in range(2, corner.width))
        ]
        assert len(inked) >= 16, card
        assert max(inked) < corner.height - 1, card


def test_the_smallest_and_a_4k_window_show_the_same_words(launch):
    small = launch(deal=1, settings={"tips_seen": ("draw",)})
    small.settle()
    words = small.text
    large = launch(deal=1, size=(2880, 2160))
    large.settle()
    assert large.text == words
    assert faults(large) == []


def test_sparing_the_layers_behind_a_panel_changes_no_pixel(launch):
    player = launch(arcade=617, size=(1280, 800))
    player.press("1", "U")
    player.click("give-up")
    for _ in range(12):
        player.app.renderer.backdrops.wait()  # one that came late would begin another wipe
        player.frame(0.1)
    for _ in range(20):  # the points count up, the game climbs the table, and sparks fly
        player.frame(0.1)
        whole = player.surface.copy()
        for picture, x, y, opacity in player.app.renderer.canvas.layers:
            Compositor()._blit(whole, picture, x, y, opacity)
        assert pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(player.surface, "RGB")
