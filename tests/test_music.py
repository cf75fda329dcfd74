"""The committed music and air, as the game's mixer decodes them, and how they are faded."""

import cmath
import math
from array import array
from ctypes import c_double
from itertools import pairwise
from random import Random

import pygame
import pytest

from game.settings import Settings
from game.ui.devices import background, sdl
from game.ui.devices.audio import loudness_of
from game.ui.devices.background import AIR, CALLS, MUSIC, PEAK, Background
from game.ui.devices.limiter import RATE, Limiter, peaks_to_come
from game.ui.drawing.wildlife import HABITATS
from tools.make_sounds import FOLDER, PIECES
from tools.sounds.instruments import hertz, rms
from tools.sounds.score import Piece, Section, harp, perform

FULL_SCALE = 32768
TENTH = RATE // 10
PIECE_FILES = [MUSIC / f"{name}.ogg" for name in PIECES]
BEDS = [AIR / f"{place}.ogg" for place in HABITATS]
CALL_FILES = [AIR / f"{place}-{call + 1}.ogg" for place in HABITATS for call in range(CALLS)]


@pytest.fixture(scope="module")
def decoded():
    pygame.mixer.quit()
    pygame.mixer.init(RATE, channels=1, allowedchanges=0)
    files = [*PIECE_FILES, *BEDS, *CALL_FILES, FOLDER / "play-01.ogg", FOLDER / "play-16.ogg"]
    yield {file: array("h", pygame.Sound(file).get_raw()) for file in files}
    pygame.mixer.quit()


def decibels(sound):
    return 20 * math.log10(rms(sound) / FULL_SCALE)


def loudest_tenth(sound):
    tenths = (sound[at : at + TENTH] for at in range(0, len(sound) - TENTH, TENTH))
    return decibels(max(tenths, key=rms))


def test_every_place_has_its_air_and_the_files_are_small():
    files = [*MUSIC.iterdir(), *AIR.iterdir()]
    assert set(files) == {*PIECE_FILES, *BEDS, *CALL_FILES}
    assert sum(file.stat().st_size for file in files) < 2_200_000


def test_a_piece_lasts_whole_bars_and_over_a_minute(decoded):
    for name, (piece, _) in PIECES.items():
        assert len(decoded[MUSIC / f"{name}.ogg"]) == round(piece.seconds * RATE) > 60 * RATE


def test_as_first_set_the_music_is_softer_than_a_card_and_the_air_softer_still(decoded):
    card = min(loudest_tenth(decoded[FOLDER / f"play-{step}.ogg"]) for step in ("01", "16"))
    usual = Settings()
    gain = 20 * math.log10(loudness_of(usual, usual.music_volume) / loudness_of(usual))
    for file in PIECE_FILES:
        assert card - 16 < decibels(decoded[file]) + gain < card - 9, file
        assert loudest_tenth(decoded[file]) + gain < card - 3, file
    for file in BEDS:
        assert card - 30 < decibels(decoded[file]) + gain < card - 22, file
    for file in CALL_FILES:
        assert card - 30 < loudest_tenth(decoded[file]) + gain < card - 15, file


def test_together_they_leave_the_effects_the_room_that_is_promised(decoded):
    def peak(files):
        return max(max(max(decoded[file]), -min(decoded[file])) for file in files) / FULL_SCALE

    assert PEAK - 0.1 < peak(PIECE_FILES) + peak(BEDS) + peak(CALL_FILES) <= PEAK
    card, limiter = peaks_to_come(decoded[FOLDER / "play-01.ogg"]), Limiter()
    one, _, three = (limiter.admit(card, 1, 0, PEAK) for _ in range(3))
    assert one == 1
    assert 0.9 < three * 3 * card[0] / FULL_SCALE + PEAK < 1


def test_a_loop_joins_without_a_click_or_a_hole(decoded):
    for file in PIECE_FILES + BEDS:
        sound = decoded[file]
        before, after = sound[-TENTH // 4 :], sound[: TENTH // 4]
        steps = [abs(b - a) for side in (before, after) for a, b in pairwise(side)]
        assert abs(after[0] - before[-1]) < max(steps), file
        assert decibels(after) > decibels(before) - 6, file  # what was ringing rings on
        assert decibels(before + after) > decibels(sound[::7]) - 25, file


def test_no_call_starts_or_ends_with_a_click(decoded):
    for file in CALL_FILES:
        assert max(map(abs, decoded[file][:1] + decoded[file][-20:])) / FULL_SCALE < 0.001, file


@pytest.mark.parametrize("file", PIECE_FILES, ids=list(PIECES))
def test_a_piece_is_in_the_key_of_a_run(decoded, file):
    sound, power = decoded[file], [0.0] * 12
    for note in range(24):
        turns = [cmath.exp(-1j * math.tau * hertz(note) * at / RATE) for at in range(0, 6000, 5)]
        for start in range(0, len(sound) - 6000, 3 * RATE):
            window = sound[start : start + 6000 : 5]
            power[note % 12] += abs(sum(map(complex.__mul__, turns, window))) ** 2
    assert sum(power[note] for note in (0, 2, 4, 5, 7, 9, 11)) > 0.95 * sum(power)


def test_a_bar_of_the_wrong_length_is_refused():
    piece = Piece(90, 3, (Section("C: C5 . E5", harp, ()),))
    with pytest.raises(ValueError, match="does not fill a bar"):
        list(perform(piece, Random(1)))


class Listener:
    """Runs the background on the real mixer, by a clock of its own."""

    def __init__(self):
        self.now, self.background = 0.0, Background()
        self.mood = {"piece": "play", "place": "1", "loudness": 1, "awake": True, "ducked": False}

    def after(self, seconds, **changes):
        """The volumes of the music and of the two beds, each from 0 to 128."""
        self.mood |= changes
        self.background.follow(**self.mood)
        self.wait = self.background.step()
        for _ in range(round(seconds / 0.02)):
            self.now += 0.02
            self.wait = self.background.step()
        mixer = sdl.mixer()
        beds = [mixer.Mix_Playing(voice) and mixer.Mix_Volume(voice, -1) for voice in (0, 1)]
        return mixer.Mix_PlayingMusic() and mixer.Mix_VolumeMusic(-1), *beds


@pytest.fixture
def listener(decoded, monkeypatch):
    listener = Listener()
    monkeypatch.setattr(background, "perf_counter", lambda: listener.now)
    yield listener
    listener.background.cut()


def test_it_starts_softly(listener):
    rise = [listener.after(0.25)[0] for _ in range(9)]
    assert rise == sorted(rise)
    assert (rise[1] < 8, rise[-1]) == (True, 128)


def test_it_ducks_at_once_and_recovers(listener):
    listener.after(3)
    assert listener.after(0.12, ducked=True) == (32, 32, 0)
    assert listener.after(1.1, ducked=False) == (128, 128, 0)


def test_a_new_place_fades_across_the_old_and_the_music_plays_on(listener):
    listener.after(3)
    music, old, new = listener.after(0.7, place="2")
    assert (music, 40 < old < 90, 40 < new < 90) == (128, True, True)
    assert listener.after(1) == (128, 0, 128)
    assert listener.after(2, place="title") == (128, 0, 0)


def test_hurrying_through_screens_never_jumps_and_ends_on_the_last(listener):
    chance, last = Random(3), listener.after(3)
    for _ in range(300):
        changes = {"piece": chance.choice(list(PIECES)), "place": chance.choice("123")}
        now = listener.after(0.02, **changes if chance.random() < 0.05 else {})
        assert max(abs(a - b) for a, b in zip(now, last, strict=True)) <= 6
        last = now
    assert sorted(listener.after(4, piece="arcade", place="9")) == [0, 128, 128]
    assert listener.background._stream.name == "arcade"


@pytest.mark.parametrize("silence", [{"awake": False}, {"loudness": 0}])
def test_in_silence_nothing_is_decoded_and_nothing_wakes_the_thread(listener, silence):
    listener.after(20)
    assert listener.wait > 0
    listener.after(2.6, **silence)
    mixer = sdl.mixer()
    assert (listener.wait, mixer.Mix_PlayingMusic(), mixer.Mix_Playing(-1)) == (None, 0, 0)
    assert listener.after(3, awake=True, loudness=1) == (128, 128, 0)


def test_a_piece_goes_on_from_where_it_was_left(listener):
    listener.after(3)
    sdl.mixer().Mix_SetMusicPosition(c_double(40))
    listener.after(3, piece="menu")
    assert sdl.mixer().Mix_GetMusicPosition(None) < 30
    listener.after(3, piece="play")
    assert sdl.mixer().Mix_GetMusicPosition(None) >= 40


def test_a_place_has_calls_and_none_comes_twice_running(listener, monkeypatch):
    files, load = [], sdl.load_sound
    monkeypatch.setattr(sdl, "load_sound", lambda file: files.append(file.stem) or load(file))
    listener.after(120, place="4")
    bed, *calls = files
    assert (bed, 7 <= len(calls) <= 20, set(calls) <= {"4-1", "4-2", "4-3"}) == ("4", True, True)
    assert all(map(str.__ne__, calls, calls[1:]))
