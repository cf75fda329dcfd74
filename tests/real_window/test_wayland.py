import json
import shutil

import pytest
from PIL import Image, ImageChops

from game.ui.devices import wayland
from game.ui.drawing.canvas import Canvas
from game.ui.table.layout import Layout
from tests.real_window.desktop import wait_for
from tests.real_window.sway import PIXELS, TOOLS, open_sway

SHARP = 2000  # a dealt table has many times as many hard edges


@pytest.fixture
def sway():
    if not all(map(shutil.which, TOOLS)):
        pytest.skip("needs sway (Debian: apt-get install sway xwayland grim)")
    with open_sway(scale=2) as opened:
        yield opened


@pytest.fixture
def game(executable, sway):
    return [shutil.copy(executable, sway.folder), "--data-dir", "save"]


def deal(sway, game, **variables):
    process = sway.start(*game, "--deal", "1", **variables)
    wait_for(sway.window, "the window")

    def white_cards():
        picture = sway.screenshot().convert("L")
        return sum(picture.histogram()[240:]) > picture.width * picture.height / 12

    wait_for(white_cards, "the deal", pause=0.2)
    return process


def hard_edges(picture):
    """Jumps in brightness within a point. A picture stretched to twice its size has none."""
    grey = picture.convert("L").crop((0, 0, picture.width // 2 * 2, picture.height))
    pixels, size = grey.tobytes(), (grey.width // 2, grey.height)
    left, right = (Image.frombytes("L", size, pixels[start::2]) for start in (0, 1))
    return sum(ImageChops.difference(left, right).histogram()[140:])


def test_at_scale_2_the_table_is_sharp_framed_on_the_screen_and_takes_a_click(sway, game):
    process = deal(sway, game)
    window, (left, top, width, height) = sway.window(), sway.inside()
    assert (window["app_id"], window["name"]) == ("golf-solitaire", "Golf Solitaire")
    assert 0 < window["deco_rect"]["height"] * 2 <= top <= PIXELS[1] - height
    assert 0 <= left <= PIXELS[0] - width
    assert hard_edges(sway.screenshot()) > SHARP

    x, y = Canvas((width, height)).to_window(Layout(deck_right=False).deck.rect.center)
    sway.mouse.click(left + x, top + y)

    def moves():
        games = json.loads(sway.run(*game, "export", "-"))["games"]
        return [move for each in games for move in each["moves"]]

    assert wait_for(moves, "the draw") == ["draw"]
    sway.run("swaymsg", "kill")
    assert process.wait(60) == 0


def test_the_desktops_full_screen_is_remembered(sway, game):
    process = deal(sway, game)
    sway.run("swaymsg", "fullscreen")
    wait_for(lambda: sway.inside()[2:] == PIXELS, "full screen")
    sway.run("swaymsg", "kill")
    process.wait(60)
    deal(sway, game)
    assert sway.window()["fullscreen_mode"]


def test_without_opengl_the_game_opens_through_xwayland_which_is_not_sharp(sway, game):
    deal(sway, game, __EGL_VENDOR_LIBRARY_FILENAMES="/absent.json")
    assert sway.window()["shell"] == "xwayland"
    assert hard_edges(sway.screenshot()) < SHARP / 10


def test_without_libdecor_only_a_compositor_that_draws_frames_gives_title_bars(
    sway, monkeypatch, tmp_path
):
    monkeypatch.setenv("LIBDECOR_PLUGIN_DIR", str(tmp_path))
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(sway.folder))
    monkeypatch.setenv("WAYLAND_DISPLAY", sway.environment["WAYLAND_DISPLAY"])
    assert wayland.has_title_bars()
    monkeypatch.setattr(wayland, "_FRAMES", b"something that sway does not offer")
    assert not wayland.has_title_bars()
    (tmp_path / "libdecor-cairo.so").touch()
    assert wayland.has_title_bars()
