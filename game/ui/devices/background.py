"""The music and the place's air. Used only on the audio thread, and only while the device is open.

SDL_mixer streams one file at a time, so one piece fades out before the next fades in. The air is
short enough to hold in memory, so one place's fades across another's.
"""

from ctypes import c_double, c_void_p
from pathlib import Path
from random import Random
from time import perf_counter, sleep

from game.resources import ASSETS
from game.ui.devices import sdl

MUSIC, AIR = ASSETS / "music", ASSETS / "air"
CALLS = 3  # of each place
PEAK = 0.42  # of full scale: no piece, bed and call together are louder
_CALL_VOICE = 2  # the beds have the two before it
_BETWEEN_CALLS = (6, 16)  # seconds
_STEP = 0.02  # seconds between changes of volume; about one block of the device
# Seconds for a whole fade.
_PIECE_IN, _PIECE_OUT, _AIR_ACROSS = 1.5, 0.6, 1.5
_RISE, _FALL = 2.0, 2.5
_DUCK, _UNDUCK = 0.1, 1.0
_VOLUME_CHANGE, _CUT = 0.2, 0.08
_DUCKED = 0.25  # of the volume
_FOR_EVER = -1


class _Fader:
    """A level from 0 to 1, which takes `up` seconds to rise all the way and `down` to fall."""

    def __init__(self, up: float, down: float) -> None:
        self.level = self.goal = 0.0
        self._up, self._down = up, down

    def advance(self, seconds: float) -> None:
        if self.level < self.goal:
            self.level = min(self.goal, self.level + seconds / self._up)
        else:
            self.level = max(self.goal, self.level - seconds / self._down)


class _Player(_Fader):
    """Loops one file."""

    name = ""  # empty while it is free

    def start(self, name: str) -> None:
        raise NotImplementedError

    def stop(self) -> None:
        raise NotImplementedError

    def set_volume(self, volume: float) -> None:
        raise NotImplementedError


class _Stream(_Player):
    """Each piece goes on from where it was left, so that its opening does not wear."""

    def __init__(self) -> None:
        super().__init__(_PIECE_IN, _PIECE_OUT)
        self._music = c_void_p()
        self._left_at: dict[str, float] = {}

    def start(self, name: str) -> None:
        self.name, self._music = name, sdl.open_music(MUSIC / f"{name}.ogg")
        position = c_double(self._left_at.get(name, 0))
        sdl.mixer().Mix_FadeInMusicPos(self._music, _FOR_EVER, 0, position)

    def stop(self) -> None:
        self._left_at[self.name] = max(0, sdl.mixer().Mix_GetMusicPosition(self._music))
        sdl.mixer().Mix_FreeMusic(self._music)
        self.name = ""

    def set_volume(self, volume: float) -> None:
        sdl.set_music_volume(volume)


class _Voice:
    """One of the mixer's voices, with the sound that it was last given."""

    def __init__(self, number: int) -> None:
        self.number = number
        self._chunk = c_void_p()

    def play(self, file: Path, repeats: int) -> None:
        self.stop()
        self._chunk = sdl.load_sound(file)
        sdl.mixer().Mix_PlayChannelTimed(self.number, self._chunk, repeats, -1)

    def stop(self) -> None:
        sdl.mixer().Mix_FreeChunk(self._chunk)
        self._chunk = c_void_p()


class _Bed(_Player):
    def __init__(self, voice: int) -> None:
        super().__init__(_AIR_ACROSS, _AIR_ACROSS)
        self._voice = _Voice(voice)

    def start(self, name: str) -> None:
        self.name = name
        self._voice.play(AIR / f"{name}.ogg", _FOR_EVER)

    def stop(self) -> None:
        self.name = ""
        self._voice.stop()

    def set_volume(self, volume: float) -> None:
        sdl.set_voice_volume(self._voice.number, volume)


class Background:
    def __init__(self) -> None:
        self._stream, self._beds, self._call = _Stream(), (_Bed(0), _Bed(1)), _Voice(_CALL_VOICE)
        self._players = (self._stream, *self._beds)
        self._volume = _Fader(_VOLUME_CHANGE, _VOLUME_CHANGE)
        self._presence = _Fader(_RISE, _FALL)
        self._ducking = _Fader(_DUCK, _UNDUCK)
        self._faders = (*self._players, self._volume, self._presence, self._ducking)
        self._piece = self._place = ""
        self._chance = Random()
        self._last_call, self._call_due, self._stepped = 0, 0.0, 0.0

    @property
    def peak(self) -> float:
        """The share of full scale that the effects must leave free."""
        return PEAK * max(self._volume.level, self._volume.goal)

    def follow(self, piece: str, place: str, loudness: float, awake: bool, ducked: bool) -> None:
        now = perf_counter()
        if not self._fading:
            self._stepped = now
        if place != self._place or not self._presence.level:
            self._call_due = now + self._chance.uniform(*_BETWEEN_CALLS) / 2
        self._piece, self._place = piece, place if (AIR / f"{place}.ogg").exists() else ""
        self._volume.goal, self._ducking.goal = loudness, ducked
        self._presence.goal = awake and loudness > 0

    def step(self) -> float | None:
        """Move the fades on. Returns the seconds until it is next needed, or None in silence."""
        now = perf_counter()
        for fader in self._faders:
            fader.advance(now - self._stepped)
        self._stepped = now
        self._set_volumes(1)
        if self._presence.level or self._presence.goal:
            _hand_over((self._stream,), self._piece)
            _hand_over(self._beds, self._place)
            if self._place and now >= self._call_due:
                self._make_call(now)
        else:
            self._stop()
        if self._fading:
            return _STEP
        return self._call_due - now if self._place and self._presence.level else None

    def cut(self) -> None:
        """Fall silent as fast as can be done without a click, for the device to close."""
        steps = round(_CUT / _STEP) if self._presence.level else 0
        for left in reversed(range(steps)):
            self._set_volumes(left / steps)
            sleep(_STEP)
        self._presence.level = self._presence.goal = 0
        self._stop()

    @property
    def _fading(self) -> bool:
        return any(fader.level != fader.goal for fader in self._faders)

    def _set_volumes(self, share: float) -> None:
        # Squared, a fade sounds even. The ducking is quick, and needs no curve.
        volume = share * self._volume.level * self._presence.level**2
        volume *= 1 - (1 - _DUCKED) * self._ducking.level
        for player in self._players:
            player.set_volume(volume * player.level)
        sdl.set_voice_volume(_CALL_VOICE, volume)

    def _make_call(self, now: float) -> None:
        """Never the same one twice running."""
        self._last_call = (self._last_call + self._chance.randrange(1, CALLS)) % CALLS
        self._call.play(AIR / f"{self._place}-{self._last_call + 1}.ogg", 0)
        self._call_due = now + self._chance.uniform(*_BETWEEN_CALLS)

    def _stop(self) -> None:
        self._call.stop()
        for player in self._players:
            player.level = player.goal = 0
            if player.name:
                player.stop()


def _hand_over(players: tuple[_Player, ...], wanted: str) -> None:
    """What is not wanted fades out, and what is wanted starts on the first free player."""
    for player in players:
        if player.name and player.name != wanted and not player.level:
            player.stop()
        if not player.name and wanted and all(other.name != wanted for other in players):
            player.start(wanted)
        player.goal = bool(wanted) and player.name == wanted
