"""Which music and air the window asks for, and when."""

import pygame
import pytest

from game.settings import Speed
from game.ui.drawing.wildlife import LIFE


def mood(player):
    asked = []
    player.app.audio.follow = asked.append
    player.loop.follow_listener()
    return asked[0]


@pytest.mark.parametrize(("start", "piece"), [({"deal": 1}, "play"), ({"arcade": 1}, "arcade")])
def test_a_table_has_its_music_which_help_keeps_and_the_menu_ends(launch, start, piece):
    player = launch(**start)
    assert mood(player).piece == piece
    player.app.routes.how_to_play()
    assert mood(player).piece == piece
    while len(player.app.scenes) > 1:
        player.app.pop()
    assert mood(player).piece == "menu"


@pytest.mark.parametrize("hub", ["daily", "tour"])
def test_the_theme_returns_on_the_screens_that_games_come_back_to(launch, hub):
    player = launch(deal=1)
    getattr(player.app.routes, hub)()
    assert mood(player).piece == "menu"


def test_from_hole_to_hole_the_air_changes_and_the_music_does_not(launch):
    player = launch(round=2, settings={"speed": Speed.INSTANT})
    player.settle()
    first = mood(player)
    player.play_out()
    player.settle()
    player.press("Enter")
    player.settle()
    assert (first.place, mood(player)) == ("1", first._replace(place="2"))


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.INSTANT])
def test_it_rests_with_the_course_or_without_the_focus_until_the_next_input(launch, speed):
    player = launch(deal=1, settings={"speed": speed})
    player.frame(LIFE - 4)
    assert mood(player).awake
    player.frame(1.5)
    assert not mood(player).awake
    player.press("Space")
    assert mood(player).awake
    for event, awake in ((pygame.WINDOWFOCUSLOST, False), (pygame.WINDOWFOCUSGAINED, True)):
        player.post(event)
        player.frame()
        assert mood(player).awake is awake


def test_a_sound_device_that_comes_or_goes_is_not_input(launch):
    player = launch(deal=1)
    player.frame(LIFE)
    for event in (pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED):
        player.post(event)
        player.frame()
        assert not mood(player).awake


def test_it_ducks_for_as_long_as_a_line_takes_to_say(launch):
    player = launch()
    player.app.say("Nobody is listening.")
    assert not mood(player).ducked
    player.app.speech.say = lambda text: None
    player.app.change_settings(speech=True)
    player.app.say("The seven of hearts is on the pile. " * 3)
    player.frame(6)
    assert mood(player).ducked
    player.app.say("Undone.")
    player.frame(2)
    assert not mood(player).ducked


def test_the_music_has_its_own_volume_within_the_games(launch):
    player = launch(settings={"volume": 100, "music_volume": 100})
    assert mood(player).loudness == 1
    player.app.routes.settings()
    player.click("sound")
    player.app.scene.focus = "music_volume"
    player.press("Left", "Left")
    assert (player.app.settings.music_volume, player.app.settings.volume) == (80, 100)
    loud = mood(player).loudness
    player.app.change_settings(volume=50)
    assert 0 < mood(player).loudness < loud < 1
    player.press("M")
    assert mood(player).loudness == 0
