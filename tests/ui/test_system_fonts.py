"""Names in scripts that the game's own fonts lack."""

import shutil
from pathlib import Path

import pygame
import pytest
from pygame.font import Font

from game.settings import Speed
from game.ui import small_windows
from game.ui.drawing import fonts, scripts, system_fonts
from game.ui.drawing.theme import Face
from game.ui.shell.form import Form, Line
from game.work import finish
from tests.ui.tour_of_screens import visit_screens

INSTANT = {"speed": Speed.INSTANT}
NOTO = Path("/usr/share/fonts/truetype/noto")
ARABIC, HINDI = (NOTO / f"NotoSans{script}-Regular.ttf" for script in ("Arabic", "Devanagari"))
CHINESE = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")
needs_noto = pytest.mark.skipif(
    not (ARABIC.exists() and CHINESE.exists()), reason="needs fonts-noto-core and fonts-noto-cjk"
)


@pytest.fixture(autouse=True)
def nothing_found_yet(monkeypatch):
    pygame.font.init()
    monkeypatch.setattr(fonts, "system", system_fonts.SystemFonts())
    fonts._pieces.cache_clear()
    yield
    for measured in (fonts._pieces, fonts.text_width, fonts.shortened, fonts.wrapped, fonts.fitted):
        measured.cache_clear()


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """The only folder of fonts on the computer."""
    (folder := tmp_path / "fonts").mkdir()
    monkeypatch.setattr(system_fonts, "font_folders", lambda: [folder, tmp_path / "gone"])
    return folder


def ink(picture):
    inked = picture.subsurface(picture.get_bounding_rect())
    return inked.size, pygame.image.tobytes(inked, "RGBA")[3::4]


def drawn(text):
    fonts.can_draw(text)
    finish(fonts.find_fonts())
    return fonts.rendered(text, Face.SANS, 40, "black")


def shown(player, text):
    return ink(
        next(each.layer[0] for each in player.app.renderer.canvas.labels if each.text == text)
    )


def ask_for_name(player):
    sent, lines = [], [Line("name", "Name", is_name=True)]
    player.app.push(Form(player.app, "Title", "", lines, "Send", lambda _, got: sent.extend(got)))
    player.press("Tab", "Shift+Tab")
    return sent


@needs_noto
@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("李明", "王芳"),
        ("さくら", "ひなた"),
        ("민준", "서연"),
        ("محمد", "أحمد"),
        ("שרה", "דוד"),
        ("प्रिया", "श्रेया"),
        ("สมชาย", "มาลัย"),
    ],
)
def test_names_that_were_the_same_boxes_differ_on_the_screen(launch, one, other):
    player = launch(settings=INSTANT)
    player.app.routes.notice("Title", f"{one}\n{other}")
    player.press("Tab")
    player.settle()
    assert shown(player, one) != shown(player, other)
    assert all(sum(shown(player, name)[1]) for name in (one, other))


@needs_noto
def test_a_name_is_a_gap_until_its_font_is_found_and_the_frame_does_not_look(launch, monkeypatch):
    player = launch(settings=INSTANT)
    player.settle()
    player.app.routes.notice("Title", "李明")
    with monkeypatch.context() as patch:
        patch.setattr(player.app.jobs, "run", lambda *_, **__: False)
        player.press("Tab")
    assert (shown(player, "李明")[1], fonts.system.wanted) == (b"", {"李明"})


@needs_noto
def test_the_window_that_says_why_the_game_cannot_start_draws_a_folders_name(launch, monkeypatch):
    launch()
    pictures = []

    def paint(_, surface, layers):
        pictures.append([ink(picture) for picture, *_ in layers])
        pygame.event.post(pygame.event.Event(pygame.QUIT))

    monkeypatch.setattr(small_windows.Compositor, "paint", paint)
    for name in ("李明", "王芳"):
        small_windows.show_notice("Title", f"/home/{name}")
    assert pictures[0] != pictures[-1]


def test_the_games_own_words_need_no_search(launch):
    player = launch(settings=INSTANT | {"language": "ru"})
    for _ in zip(range(8), visit_screens(player), strict=False):
        assert (fonts.system.searches, fonts.system.wanted) == (0, set())


@needs_noto
def test_arabic_letters_join_and_go_from_right_to_left(installed):
    shutil.copy(ARABIC, installed)
    # Unicode's presentation forms are the joined shapes. Here they are from left to right.
    joined = Font(ARABIC, 40).render("\ufeaa\ufee4\ufea4\ufee3", True, "black")
    assert ink(drawn("محمد")) == ink(joined)


@needs_noto
def test_a_hindi_vowel_goes_before_its_consonant(installed):
    shutil.copy(HINDI, installed)
    consonant, syllable = drawn("क"), drawn("कि")
    body = pygame.Rect(4, consonant.height // 2 - 5, consonant.width - 8, 15)
    at_the_end = body.move(syllable.width - consonant.width, 0)
    assert ink(syllable.subsurface(at_the_end)) == ink(consonant.subsurface(body))


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("Now: محمد علي.", ["Now: ", "علي", " ", "محمد", "."]),
        ("שרה · דוד", ["שרה", " · ", "דוד"]),
        ("Li 李さん", ["Li ", "李", "さん"]),
        ("Ze\u0301l", ["Z", "e\u0301", "l"]),
        ("می\u200cر", ["می\u200cر"]),
    ],
)
def test_a_line_is_split_by_script_and_put_in_order(text, order):
    runs = scripts.split(text, lambda letter: letter.isascii() or letter == "·")
    assert [run.text for run in runs] == order


@needs_noto
def test_a_name_within_a_sentence_stands_on_its_baseline(installed):
    shutil.copy(ARABIC, installed)
    line = drawn("H محمد")
    capital = line.subsurface(0, 0, fonts.pixel_width("H", Face.SANS, 40), line.height)
    assert capital.get_bounding_rect(128).bottom == fonts.ascent("H محمد", Face.SANS, 40)
    assert line.width == fonts.pixel_width("H محمد", Face.SANS, 40)


@needs_noto
def test_a_name_is_refused_until_a_font_has_its_letters(launch, installed):
    shutil.copy(HINDI, installed)
    (installed / "empty.ttf").touch()
    (installed / "damaged.ttf").write_bytes(ARABIC.read_bytes()[:3000])
    player = launch(settings=INSTANT)
    sent = ask_for_name(player)
    player.fill("محمد")
    player.until_shown("No font on this computer has the letters")
    player.settle()
    assert (sent, player.scene.focused().text) == ([], "محمد")
    shutil.copy(ARABIC, installed)
    player.press("Enter")
    player.until(lambda: sent)
    assert sent == ["محمد"]


def test_a_name_in_the_games_own_letters_needs_no_other_font(launch, installed):
    player = launch(settings=INSTANT)
    sent = ask_for_name(player)
    player.fill("Zoë Ωμέγα Ёж")
    assert sent == ["Zoë Ωμέγα Ёж"]


@needs_noto
def test_a_font_that_is_uninstalled_during_play_leaves_boxes(installed):
    file = Path(shutil.copy(ARABIC, installed))
    drawn("محمد")
    file.unlink()
    boxes = fonts.font(Face.SANS, 33).render("محمد", True, "black")
    assert ink(fonts.rendered("محمد", Face.SANS, 33, "black")) == ink(boxes)


def test_the_arrows_move_the_caret_their_own_way_in_a_name_from_right_to_left(launch, installed):
    player = launch(settings=INSTANT)
    ask_for_name(player)
    player.type("שה")
    player.press("Right")
    player.type("ר")
    assert player.scene.focused().text == "שרה"
