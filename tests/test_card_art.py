"""The committed drawings are current, and keep the layout and colours that the game relies on."""

import io
from itertools import combinations
from xml.etree import ElementTree

import pygame
import pytest

from game.career.collection import Milestone
from game.engine import clubs
from game.resources import ASSETS
from tools.deck import backs
from tools.deck.__main__ import drawings
from tools.deck.hazards import hazards
from tools.deck.players import PLAYERS
from tools.deck.prizes import prizes
from tools.deck.svg import document, paper

FACES = [f"cards/{rank}{suit}.svg" for rank in "A23456789TJQK" for suit in "CDHS"]
BACKS = [f"backs/{name}.svg" for name in backs.BACKS]
SIGNS = [f"suits/{suit}.svg" for suit in "CDHS"]
PRIZES = [f"prizes/{name}.svg" for name in prizes()]
CLUBS = [f"clubs/{name}.svg" for name in clubs.CLUBS]
MILESTONES = [f"prizes/milestone-{each.value}.svg" for each in Milestone]
HAZARDS = [f"hazards/{name}.svg" for name in hazards()]
PORTRAITS = [f"faces/{index}.svg" for index in range(len(PLAYERS))]
DRAWINGS = [
    *FACES,
    *HAZARDS,
    *BACKS,
    *SIGNS,
    *PRIZES,
    *CLUBS,
    *PORTRAITS,
    "cards/joker.svg",
    "icon/icon.svg",
]
DRAWABLE = {"svg", "g", "path", "circle", "ellipse", "defs", "linearGradient", "stop"}
IGNORED_ATTRIBUTES = {"clip-path", "mask", "filter"}
MAGENTA = "#ff00ff"


def read(name):
    return (ASSETS / name).read_text(encoding="utf-8")


def draw(text, size=(250, 350)):
    coloured = text.replace("currentColor", MAGENTA)
    return pygame.image.load_sized_svg(io.BytesIO(coloured.encode()), size)


def pixels(surface, area):
    return pygame.image.tobytes(surface.subsurface(area), "RGBA")


def suit_coloured(surface):
    return pygame.mask.from_threshold(surface, MAGENTA, (8, 8, 8, 255))


def test_the_files_are_what_the_generator_writes():
    stored = {
        file.relative_to(ASSETS).as_posix(): read(file)
        for folder in ("cards", "backs", "suits", "prizes", "clubs", "faces", "icon", "hazards")
        for file in (ASSETS / folder).glob("*.svg")
    }
    assert sorted(stored) == sorted(DRAWINGS)
    assert stored == drawings()


@pytest.mark.parametrize("name", DRAWINGS)
def test_only_what_pygame_can_draw(name):
    for node in ElementTree.fromstring(read(name)).iter():
        assert node.tag.rpartition("}")[2] in DRAWABLE
        assert not IGNORED_ATTRIBUTES & set(node.attrib)


def test_every_card_differs_below_the_strip():
    pictures = {pixels(draw(read(name)), (0, 102, 250, 248)) for name in FACES + BACKS}
    assert len(pictures) == 60


@pytest.mark.parametrize("name", FACES)
def test_the_strip_holds_only_the_suit_and_nothing_spills_over_the_edge(name):
    card, blank = draw(read(name)), draw(document(250, 350, paper()))
    around_the_sign = [(0, 0, 166, 102), (0, 0, 250, 19), (0, 85, 250, 17)]
    margins = [(0, 0, 13, 350), (237, 0, 13, 350), (0, 337, 250, 13)]
    for area in around_the_sign + margins:
        assert pixels(card, area) == pixels(blank, area), area
    assert card.get_at((200, 52)) == pygame.Color(MAGENTA)


@pytest.mark.parametrize("name", BACKS)
def test_a_back_stays_inside_its_border(name):
    card, blank = draw(read(name)), draw(document(250, 350, paper()))
    for area in [(0, 0, 250, 11), (0, 339, 250, 11), (0, 0, 11, 350), (239, 0, 11, 350)]:
        assert pixels(card, area) == pixels(blank, area), area


@pytest.mark.parametrize("suit", "CDHS")
@pytest.mark.parametrize("count", range(2, 11))
def test_a_number_card_has_that_many_separate_pips(count, suit):
    card = draw(read(f"cards/{'T' if count == 10 else count}{suit}.svg"))
    pips = suit_coloured(card.subsurface((0, 102, 250, 248))).connected_components(minimum=20)
    assert len(pips) == count


@pytest.mark.parametrize("name", FACES + BACKS)
def test_paper_and_edge_can_be_swapped_without_touching_the_picture(name):
    text = read(name)
    assert (text.count("#fffaf0"), text.count("#d9cfb8")) == (1, 1)
    card = draw(text.replace("#fffaf0", "#ffffff").replace("#d9cfb8", "#000000"))
    assert card.get_at((6, 175)) == pygame.Color("white")
    assert card.get_at((0, 175))[:3] == (0, 0, 0)
    assert card.get_at((2, 2)).a == 0


@pytest.mark.parametrize("name", SIGNS)
def test_a_suit_sign_takes_the_colour_it_is_given(name):
    assert suit_coloured(draw(read(name), (100, 100))).count() > 3000


@pytest.mark.parametrize("name", [name for name in PRIZES if "player" not in name])
def test_a_prize_is_not_cut_off_by_its_edges(name):
    prize = draw(read(name), (400, 480))
    assert prize.get_rect().inflate(-2, -2).contains(prize.get_bounding_rect())


def test_no_club_is_cut_off_by_its_edges():
    for name in CLUBS:
        club = draw(read(name), (256, 256))
        assert club.get_rect().inflate(-2, -2).contains(club.get_bounding_rect()), name


@pytest.mark.parametrize("names", [CLUBS, MILESTONES], ids=["clubs", "trophies"])
def test_each_club_and_arcade_trophy_is_its_own_picture_even_when_small(names):
    small = {name: draw(read(name), (40, 40)) for name in names}
    for one, other in combinations(names, 2):
        alike = pygame.mask.from_threshold(small[one], "black", (40, 40, 40, 255), small[other])
        assert small[one].width * small[one].height - alike.count() > 100, (one, other)


def test_a_clubs_silhouette_tells_its_family():
    def silhouette(club):
        return pygame.mask.from_surface(draw(read(f"clubs/{club.id}.svg"), (40, 40)))

    shapes = {club: silhouette(club) for club in clubs.CLUBS.values()}
    for (one, a), (other, b) in combinations(shapes.items(), 2):
        apart = a.count() + b.count() - 2 * a.overlap_area(b, (0, 0))
        assert (apart < 20) == (one.family is other.family), (one.id, other.id, apart)


def test_the_window_icon_is_the_current_drawing():
    area = (0, 0, 256, 256)
    stored = pixels(pygame.image.load(ASSETS / "icon/icon.png"), area)
    drawn = pixels(draw(read("icon/icon.svg"), (256, 256)), area)
    # Edge pixels may differ a little between builds of the rasteriser.
    assert sum(abs(a - b) > 16 for a, b in zip(stored, drawn, strict=True)) < 100
