import re
from pathlib import Path

import pytest

import game.ui
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.region import REST, Region
from game.ui.widgets.pager import Pager

AREA = Region(10, 20, 100, 60)


def corners(regions):
    return [tuple(each) for each in regions]


def test_the_rest_is_shared_after_sizes_and_gaps():
    assert corners(AREA.columns(20, REST, REST, gap=10)) == [
        (10, 20, 20, 60),
        (40, 20, 30, 60),
        (80, 20, 30, 60),
    ]
    assert corners(AREA.rows(REST, 0, 15)) == [
        (10, 20, 100, 45),
        (10, 65, 100, 0),
        (10, 65, 100, 15),
    ]
    assert AREA.rows(80, REST)[1].h == 0
    assert AREA.stack(0) == []


def test_a_grid_is_in_reading_order_and_leaves_its_region_as_it_was():
    assert [cell.topleft for cell in AREA.grid(2, 2, 10)] == [
        (10, 20),
        (65, 20),
        (10, 55),
        (65, 55),
    ]
    assert tuple(AREA.inset(10, 5).centred(20, 10)) == (50, 45, 20, 10)
    assert tuple(AREA) == (10, 20, 100, 60)


def test_text_stays_in_its_region(launch):
    launch()
    canvas = Canvas((800, 600))
    canvas.write("Par", AREA, theme.BODY, theme.INK, "right")
    picture, x, y, _ = canvas.layers[0]
    assert x + picture.width == AREA.right
    assert y < AREA.centery < y + picture.height
    rest = canvas.flow("One\nTwo", AREA, theme.BODY, theme.INK)
    assert (round(rest.top), round(rest.bottom)) == (57, 80)


def test_a_pager_stays_within_its_list():
    pager = Pager(2, lambda: None, "abcde")
    pager.turn(9)
    assert (pager.shown, pager.place) == ("e", "Page 3 of 3")
    assert [arrow.enabled for arrow in pager.arrows("Back", "On")] == [True, False]
    pager.fill("abc")
    assert pager.shown == "c"
    pager.fill("")
    assert (pager.shown, pager.place) == ("", "Page 1 of 1")


def test_only_the_theme_names_a_type_size():
    """`fonts.fitted` may shrink one to fit."""
    makes_a_size = re.compile(r"\bType\(|_replace\([^)]*\bsize=")
    files = Path(game.ui.__file__).parent.rglob("*.py")
    makers = {file.name for file in files if makes_a_size.search(file.read_text("utf-8"))}
    assert makers == {"theme.py", "fonts.py"}


def test_a_shared_part_cannot_be_changed():
    part = AREA.across(2)[0]
    assert part is Region(AREA).across(2)[0]
    with pytest.raises(TypeError):
        part.x = 0
    with pytest.raises(TypeError):
        part.move_ip(1, 1)
