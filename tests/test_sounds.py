"""The committed sound files are clean, soft and short, and a run rises in pitch."""

import cmath
import math
import wave
from array import array
from itertools import pairwise

import pytest

from tools import make_sounds
from tools.make_sounds import FOLDER, RATE, SOUNDS

FULL_SCALE = 32768
every_sound = pytest.mark.parametrize("name", SOUNDS)


def samples(name):
    with wave.open(str(FOLDER / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 44_100)
        return array("h", file.readframes(file.getnframes()))


def clicks(sound):
    """Where the wave bends far more sharply than it does in the millisecond on either side."""
    bends = [abs(a - 2 * b + c) for a, b, c in zip(sound, sound[1:], sound[2:], strict=False)]
    return [
        at
        for at, bend in enumerate(bends)
        if bend > 40
        and bend > 3 * max(bends[max(0, at - 44) : max(0, at - 2)] + bends[at + 3 : at + 44])
    ]


def strongest_note(sound):
    """In semitones above middle C."""

    def strength(note):
        turn = -1j * math.tau * 261.63 * 2 ** (note / 12) / RATE
        return abs(sum(sound[at] * cmath.exp(turn * at) for at in range(0, 8000, 4)))

    return max(range(-12, 48), key=strength)


def test_the_folder_holds_exactly_the_listed_sounds_and_is_small():
    files = list(FOLDER.iterdir())
    assert {file.name for file in files} == {f"{name}.wav" for name in SOUNDS}
    assert sum(file.stat().st_size for file in files) < 1_500_000


@every_sound
def test_audible_and_far_from_clipping(name):
    assert 0.1 < max(map(abs, samples(name))) / FULL_SCALE < 0.5


@every_sound
def test_no_dc_offset(name):
    sound = samples(name)
    assert abs(sum(sound)) / len(sound) / FULL_SCALE < 0.001


@every_sound
def test_starts_and_ends_at_silence(name):
    sound = samples(name)
    assert max(map(abs, sound[:3] + sound[-44:])) <= 4


@every_sound
def test_no_clicks(name):
    assert clicks(samples(name)) == []


@pytest.mark.parametrize("name", ["play-01", "play-16", "perfect"])
def test_the_click_check_finds_a_note_cut_short(name):
    sound = samples(name)
    cut = max(range(4000, 5000), key=sound.__getitem__)
    assert clicks(list(sound[:cut]) + [0] * 100)


def test_each_card_of_a_run_is_a_step_higher_and_never_shrill():
    notes = [strongest_note(samples(f"play-{step:02}")) for step in range(1, 17)]
    assert {higher - lower for lower, higher in pairwise(notes)} <= {1, 2}
    assert make_sounds.hertz(notes[-1]) < 1300


@every_sound
def test_file_is_what_the_script_makes(name):
    # Another system's sine may round a sample the other way.
    pairs = zip(samples(name), make_sounds.render(name), strict=True)
    assert max(abs(stored - made) for stored, made in pairs) <= 1
