import pygame
import pytest

from game.career.matches import MATCHES
from game.codec.shapes import FormatError
from game.formats.settings import read_setting
from game.play.exports import export_to
from game.play.imports import import_from
from game.settings import FACES, Speed
from game.ui.drawing.canvas import read_art
from game.ui.drawing.shapes import rasterise
from game.work import finish
from tests.ui.legibility import faults
from tests.ui.rounds import end_match, skip_to_hole

INSTANT = {"speed": Speed.INSTANT}


def become(player, name, face):
    player.app.routes.name_and_face()
    player.frame()
    player.press("Ctrl+A", "Backspace")
    player.type(name)
    player.click(f"face-{face}", "send")


def who(player):
    return player.app.player.given_name, player.app.settings.face


def faces_shown(player):
    player.post(pygame.WINDOWEXPOSED)
    canvas, shown = player.app.renderer.canvas, []
    cached = canvas.cached
    canvas.cached = lambda key, make: shown.append(key) or cached(key, make)
    player.frame(0)
    del canvas.cached
    return {key[1] for key in shown if key[0] == "portrait" and isinstance(key[1], int)}


def test_a_name_and_face_picked_on_the_menu_are_kept_and_the_face_travels(launch, tmp_path):
    player = launch()
    player.click("name-and-face")
    player.type(" Ann ")
    player.click("face-9", "send")
    assert (player.scene_name, faces_shown(player)) == ("MenuScene", {9})
    player = launch()
    assert who(player) == ("Ann", 9)
    finish(export_to(player.store, tmp_path / "ann.json"))
    elsewhere = launch("elsewhere")
    finish(import_from(elsewhere.store, tmp_path / "ann.json"))
    assert elsewhere.store.settings().face == 9


@pytest.mark.parametrize(("way_out", "face", "copies"), [("send", 4, 1), ("back", 0, 0)])
def test_a_face_needs_no_name_and_only_saving_it_copies_again(launch, way_out, face, copies):
    player, followed = launch(settings={"face": 0}), []
    player.app.routes.name_and_face(lambda: followed.append(player.scene_name))
    player.frame()
    player.click("face-4", way_out)
    assert (who(player), followed) == (("", face), ["MenuScene"] * copies)


@pytest.mark.parametrize(("name", "why"), [("bo", "already called Bo"), (" ", "1 to 24")])
def test_a_refused_name_changes_nothing_and_keeps_the_form(launch, name, why):
    player = launch()
    become(player, "Ann", 2)
    player.app.players.add("Bo")
    become(player, name, 5)
    assert why in player.text and who(player) == ("Ann", 2)
    player.press("Ctrl+A")
    player.type("Annie")
    player.press("Enter")
    assert who(player) == ("Annie", 5)


def test_the_list_of_players_shows_each_ones_own_face(launch):
    player = launch()
    become(player, "Ann", 7)
    player.click("players", "add")
    player.fill("Bo")
    become(player, "Bo", 12)
    player.click("players")
    assert faces_shown(player) == {7, 12}
    player.click("remove")
    assert faces_shown(player) == {7}


def test_the_longest_name_stands_with_its_face_on_every_result(launch):
    def check(scene):
        player.settle()
        assert (player.scene_name, faces_shown(player), faults(player)) == (scene, {3}, [])
        assert "Wolf" in player.text

    player = launch(settings=INSTANT)
    become(player, "Wolfgang Wolkenwanderer", 3)
    player.click("round")
    skip_to_hole(player, 9)
    player.play_out()
    check("TableScene")
    player.press("Enter")
    check("PodiumScene")
    player.click("scorecard")
    check("ScorecardScene")
    end_match(player)
    player.app.routes.show_match(player.store.records(MATCHES)[0])
    check("MatchCardScene")


def test_no_two_faces_look_alike_at_the_smallest_size():
    def pixels(face):
        return pygame.image.tobytes(rasterise(read_art(f"faces/{face}"), (20, 20)), "RGB")

    faces = list(map(pixels, range(FACES)))
    for index, one in enumerate(faces):
        for other in faces[:index]:
            assert sum(abs(a - b) for a, b in zip(one, other, strict=True)) / len(one) > 25


@pytest.mark.parametrize("value", [-1, FACES, "3", True])
def test_a_file_cannot_give_a_face_that_does_not_exist(value):
    with pytest.raises(FormatError):
        read_setting("face", {"value": value, "at": "2027-03-01T12:00:00+00:00"})
