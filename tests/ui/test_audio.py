"""SDL's disk driver stands in for a speaker, and records what the game plays."""

import array
import os
import threading

import pytest

from game.ui.devices import sdl
from game.ui.devices.audio import _EFFECT_VOICES


class Speaker:
    def __init__(self, file):
        self.file = file

    def is_open(self):
        return bool(sdl.mixer().Mix_QuerySpec(None, None, None))

    def loudest(self, player):
        """Let the sounds end, and close the game: on Windows SDL shares the file with nobody."""
        listen(player, self.is_open)
        heard, playing = threading.Event(), sdl.mixer().Mix_Playing
        player.app.audio._orders.put(heard.set)  # after the sounds that have been ordered
        listen(player, lambda: heard.is_set() and not any(map(playing, _EFFECT_VOICES)))
        player.close()
        return max(map(abs, array.array("h", self.file.read_bytes())), default=0)


@pytest.fixture
def speaker(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "sound.raw"))
    monkeypatch.setattr("game.ui.devices.audio._TOO_LATE", 60)  # for a busy machine
    return Speaker(tmp_path / "sound.raw")


def listen(player, condition):
    player.until(lambda: player.loop.follow_listener() or condition())


def test_the_first_deal_sounds_though_the_device_opens_after_the_first_frame(launch, speaker):
    player = launch(deal=1, settings={"music_volume": 0})
    assert not speaker.file.exists()
    assert speaker.loudest(player) > 500


@pytest.mark.parametrize("settings", [{"muted": True}, {"volume": 0}])
def test_a_silent_game_never_opens_the_device(launch, speaker, settings):
    player = launch(deal=1, settings=settings)
    player.loop.follow_listener()
    player.press("Space")
    player.close()
    assert not speaker.file.exists()


def test_with_no_device_the_game_plays_on(launch, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    player = launch(deal=1)
    player.loop.follow_listener()
    player.press("Space")
    assert len(player.hole.moves) == 1


def test_the_device_is_let_go_while_muted_or_left_alone(launch, speaker):
    player = launch(deal=1)
    listen(player, speaker.is_open)
    player.press("M")
    listen(player, lambda: not speaker.is_open())
    player.press("M")
    listen(player, speaker.is_open)
    player.frame(21)
    listen(player, lambda: not speaker.is_open())
    player.press("Space")
    listen(player, speaker.is_open)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_frames_go_on_while_a_slow_device_opens(launch, speaker):
    os.mkfifo(speaker.file)  # opening it waits for a reader
    player = launch(deal=1)
    player.loop.follow_listener()
    player.until(lambda: sdl.core().SDL_WasInit(0x10))
    player.press("Space")
    player.settle()
    assert (len(player.hole.moves), speaker.is_open()) == (1, False)
    with speaker.file.open("rb") as pipe:
        reader = threading.Thread(target=pipe.read)
        reader.start()
        listen(player, speaker.is_open)
        player.close()
        reader.join()


def test_one_thread_opens_and_closes_the_device(launch, speaker, monkeypatch):
    threads = []
    for name in ("Mix_OpenAudioDevice", "Mix_CloseAudio"):

        def noted(*arguments, real=getattr(sdl.mixer(), name)):  # noqa: B008
            threads.append(threading.current_thread())
            return real(*arguments)

        monkeypatch.setattr(sdl.mixer(), name, noted)
    player = launch(deal=1)
    listen(player, speaker.is_open)
    player.close()
    opener, closer = threads
    assert opener is closer is not threading.main_thread()


def test_a_pile_of_the_loudest_sounds_at_full_volume_is_loud_and_never_clips(launch, speaker):
    player = launch(settings={"volume": 100, "music_volume": 100})
    listen(player, speaker.is_open)
    for name in ("trophy", "trophy", "trophy", "danger", "danger", "cup", "play-01", "play-01"):
        player.app.sound(name)
    assert 10_000 < speaker.loudest(player) < 32_700


def test_the_menu_has_music_which_comes_back_after_mute(launch, speaker):
    player, mixer = launch(), sdl.mixer()

    def audible():
        return speaker.is_open() and mixer.Mix_PlayingMusic() and mixer.Mix_VolumeMusic(-1) > 1

    listen(player, audible)
    player.press("M")
    listen(player, lambda: not speaker.is_open())
    player.press("M")
    listen(player, audible)
    assert speaker.loudest(player) > 0
