"""The course views, the title poster and the logo, as the game's renderer draws them."""

from functools import cache
from itertools import combinations
from xml.etree import ElementTree

import pygame
import pytest

from game.resources import ASSETS
from tests.ui.legibility import luminance
from tools.scenery.__main__ import pictures
from tools.scenery.canvas import CREAM

HOLES = [f"views/{number}.svg" for number in range(1, 10)]
VIEWS = [*HOLES, "views/title.svg"]
FILES = [*VIEWS, "views/map.svg", "logo.svg"]
DRAWABLE = {"svg", "defs", "g", "path", "linearGradient", "radialGradient", "stop"}


@cache
def drawn(name, size=(400, 250)):
    return pygame.image.load_sized_svg(ASSETS / name, size)


def test_the_files_are_what_the_generator_writes():
    written = pictures()
    assert sorted(written) == sorted(FILES)
    stale = [name for name in FILES if (ASSETS / name).read_text("utf-8") != written[name]]
    assert not stale, "run: python -m tools.scenery"


@pytest.mark.parametrize("name", FILES)
def test_a_file_is_small_and_uses_only_what_the_renderer_draws(name):
    elements = list(ElementTree.parse(ASSETS / name).iter())
    assert {element.tag.rpartition("}")[2] for element in elements} <= DRAWABLE
    assert not {"clip-path", "mask", "filter"} & {key for e in elements for key in e.attrib}
    most = 240_000 if name == "views/map.svg" else 80_000  # the map shows all nine places
    assert (ASSETS / name).stat().st_size < most


@pytest.mark.parametrize("size", [(1280, 800), (1096, 685)])
@pytest.mark.parametrize("name", VIEWS)
def test_a_view_is_opaque_with_no_seam_between_its_layers(name, size):
    view = pygame.image.load_sized_svg(ASSETS / name, size)
    assert view.get_size() == size
    assert min(pygame.image.tobytes(view, "RGBA")[3::4]) == 255


def test_no_two_views_look_alike():
    for one, other in combinations(VIEWS, 2):
        a, b = (pygame.image.tobytes(drawn(name, (80, 50)), "RGB") for name in (one, other))
        difference = sum(abs(x - y) for x, y in zip(a, b, strict=True)) / len(a)
        assert difference > 12, (one, other)


@pytest.mark.parametrize("name", HOLES)
def test_cream_words_can_be_read_on_the_putting_green(name):
    view = drawn(name)
    around_the_pile = [(x, y) for x in range(400, 1200, 8) for y in range(690, 860, 8)]
    brightest = max(luminance(view.get_at((x // 4, y // 4))) for x, y in around_the_pile)
    assert (luminance(CREAM) + 0.05) / (brightest + 0.05) >= 4.5


def test_the_logo_is_whole_on_a_transparent_ground():
    logo = drawn("logo.svg", (1200, 520))
    ink = logo.get_bounding_rect()
    assert logo.get_rect().inflate(-2, -2).contains(ink)
    assert ink.width > 1000
