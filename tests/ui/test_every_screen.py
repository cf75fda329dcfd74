import pygame
import pytest

from game.engine.cards import PACK
from game.settings import Speed
from game.ui.drawing.card_art import CARD_WIDTH
from game.ui.drawing.compositor import Compositor
from game.ui.table.layout import ROW_STEP
from tests.ui.drawing_watch import work_while_drawing
from tests.ui.legibility import check_keyboard_reach, contrast, faults
from tests.ui.tour_of_screens import visit_screens


@pytest.mark.parametrize(
    ("size", "settings"),
    [
        ((800, 600), {}),
        ((800, 600), {"high_contrast": True, "deck_right": True, "outlook": True}),
        ((1366, 768), {"mark_fits": True}),
    ],
)
def test_nothing_is_clipped_overlapped_or_faint(launch, size, settings):
    player = launch(size=size, settings=settings)
    found = {name: faults(player) for name in visit_screens(player)}
    assert {name: each for name, each in found.items() if each} == {}


def test_tab_reaches_every_control_and_no_screen_works_while_drawing(launch, monkeypatch):
    player = launch(settings={"speed": Speed.INSTANT})
    work = work_while_drawing(monkeypatch)
    for name in visit_screens(player):
        check_keyboard_reach(player, name)
    assert work == set()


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
            Compositor().paint(whole, player.app.screen.canvas.layers)
            same = pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(player.surface, "RGB")
            assert same, key


@pytest.mark.parametrize("look", [{}, {"four_colour": True}, {"high_contrast": True}])
def test_every_rank_is_large_uncovered_and_dark_in_the_smallest_window(launch, look):
    cards = launch(settings=look).app.screen.cards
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
