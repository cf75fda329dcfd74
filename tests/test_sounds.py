"""The committed sound files are clean, soft and short, and a run rises in pitch."""

import cmath
import math
from array import array
from itertools import pairwise

import pygame
import pytest

from game.ui.devices.limiter import RATE, Limiter, peaks_to_come
from tools.make_sounds import FOLDER, SOUNDS, render
from tools.sounds.instruments import hertz

FULL_SCALE = 32768


@pytest.fixture(scope="module")
def samples():
    """Every file as the game's mixer decodes it."""
    pygame.mixer.quit()
    pygame.mixer.init(RATE, channels=1, allowedchanges=0)
    yield {name: array("h", pygame.Sound(FOLDER / f"{name}.ogg").get_raw()) for name in SOUNDS}
    pygame.mixer.quit()


def strongest_note(sound):
    """In semitones above middle C."""

    def strength(note):
        turn = -1j * math.tau * 261.63 * 2 ** (note / 12) / RATE
        return abs(sum(sound[at] * cmath.exp(turn * at) for at in range(0, 4000, 5)))

    return max(range(-6, 32), key=strength)


def test_the_folder_holds_exactly_the_listed_sounds_and_is_small():
    files = list(FOLDER.iterdir())
    assert {file.name for file in files} == {f"{name}.ogg" for name in SOUNDS}
    assert sum(file.stat().st_size for file in files) < 600_000


def test_every_sound_is_audible_centred_and_far_from_clipping(samples):
    for name, sound in samples.items():
        assert 0.1 < max(map(abs, sound)) / FULL_SCALE < 0.5, name
        assert abs(sum(sound)) / len(sound) / FULL_SCALE < 0.001, name


def test_no_sound_starts_or_ends_with_a_click(samples):
    for name, sound in samples.items():
        assert max(map(abs, sound[:1] + sound[-20:])) / FULL_SCALE < 0.005, name


@pytest.mark.parametrize("run", ["play", "arcade"])
def test_each_card_of_a_run_is_a_step_higher_and_never_shrill(samples, run):
    notes = [strongest_note(samples[f"{run}-{step:02}"]) for step in range(1, 17)]
    assert {higher - lower for lower, higher in pairwise(notes)} <= {1, 2}
    assert hertz(notes[-1]) < 1300


@pytest.mark.parametrize("name", ["play-01", "drive", "under-par", "joker-played"])
def test_a_file_is_what_the_script_makes_but_for_its_compression(samples, name):
    made = render(name)
    assert math.dist(samples[name], made) < 0.2 * math.hypot(*made)


def test_headroom_turns_the_mix_down_only_while_it_could_clip(samples):
    headroom, trophy = Limiter(), peaks_to_come(samples["trophy"])
    volumes = [headroom.admit(trophy, 1, now) for now in (0, 0, 0, 0, 3)]
    assert volumes[:2] + volumes[4:] == [1, 1, 1]
    assert 0.9 < volumes[3] * 4 * trophy[0] / FULL_SCALE < 1
