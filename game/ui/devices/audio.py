"""Sound: the effects, and orders for the music. Without a sound device the game is silent.

A device can take a second to open, and Windows wants one thread to open and close it, so a
single thread does everything. It calls SDL_mixer directly, because `pygame.mixer.init` would keep
Python's lock, and so stop the frames, for that second.
"""

from array import array
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from ctypes import POINTER, Structure, c_int, c_uint32, c_void_p, cast, string_at
from functools import cached_property, partial
from queue import Empty, SimpleQueue
from threading import Thread
from time import perf_counter
from typing import TYPE_CHECKING, NamedTuple

from game.resources import ASSETS
from game.settings import Settings
from game.ui.devices import sdl
from game.ui.devices.limiter import BLOCK, RATE, Limiter, peaks_to_come

if TYPE_CHECKING:
    from game.ui.devices.background import Background

PLAY_NOTES = 16
_EFFECT_VOICES = range(3, 27)  # the first three play the air
_TOO_LATE = 3  # seconds after which a sound that waited for the device is dropped
_FADE_MILLISECONDS = 80
# SDL's own constants
_INIT_AUDIO, _SIGNED_16_BITS, _ANY_VOICE = 0x10, 0x8010, -1
_EFFECTS = 1  # the group of their voices


class Mood(NamedTuple):
    """What should be heard behind the effects."""

    piece: str
    place: str  # the name of a view; one that is not a place has no air
    loudness: float
    awake: bool
    ducked: bool


def loudness_of(settings: Settings, per_cent: int = 100) -> float:
    """The power brings it nearer to how loudness is heard."""
    return 0 if settings.muted else float((settings.volume * per_cent / 100**2) ** 1.5)


class Audio:
    def __init__(self) -> None:
        self._device = _Device()
        self._orders: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._thread = Thread(target=self._run_orders, name="audio", daemon=True)
        self._held = False
        self._mood: Mood | None = None
        self._early: deque[tuple[str, float]] = deque(maxlen=len(_EFFECT_VOICES))  # before `hold`

    def hold(self, wanted: bool) -> None:
        """Open the device or let it go: an open one is fed silence, and can keep Windows awake."""
        if wanted != self._held:
            self._held, self._mood = wanted, None
            if self._thread.ident is None:
                self._thread.start()
            self._orders.put(self._device.open if wanted else self._device.close)
            for sound in self._early:
                self._order(*sound)
        self._early.clear()

    def play(self, name: str, settings: Settings) -> None:
        if not (loudness := loudness_of(settings)):
            return
        if self._held:
            self._order(name, loudness)
        else:
            self._early.append((name, loudness))

    def follow(self, mood: Mood) -> None:
        if self._held and mood != self._mood:
            self._mood = mood
            self._orders.put(partial(self._device.follow, mood))

    def stop(self) -> None:
        """Fade out the effects."""
        if self._held:
            self._orders.put(self._device.fade_out)

    def close(self) -> None:
        self.hold(False)
        if self._thread.is_alive():
            self._orders.put(None)
            self._thread.join()

    def _order(self, name: str, loudness: float) -> None:
        self._orders.put(partial(self._device.play, name, loudness, perf_counter() + _TOO_LATE))

    def _run_orders(self) -> None:
        while True:
            with suppress(Empty):
                if (order := self._orders.get(timeout=self._device.step())) is None:
                    return
                order()


class _Device:
    """Used only on the audio thread."""

    def __init__(self) -> None:
        self._open = False
        self._sounds: dict[str, tuple[c_void_p, list[int]]] = {}
        self._headroom = Limiter()

    @cached_property
    def _background(self) -> "Background":
        from game.ui.devices.background import Background  # the first frame does not need it

        return Background()

    def open(self) -> None:
        if sdl.core().SDL_InitSubSystem(_INIT_AUDIO):
            return
        self._open = not sdl.mixer().Mix_OpenAudioDevice(RATE, _SIGNED_16_BITS, 1, BLOCK, None, 0)
        if self._open:
            sdl.mixer().Mix_AllocateChannels(_EFFECT_VOICES.stop)
            sdl.mixer().Mix_ReserveChannels(_EFFECT_VOICES.start)
            sdl.mixer().Mix_GroupChannels(_EFFECT_VOICES[0], _EFFECT_VOICES[-1], _EFFECTS)
        else:
            sdl.core().SDL_QuitSubSystem(_INIT_AUDIO)

    def play(self, name: str, loudness: float, deadline: float) -> None:
        if not self._open or perf_counter() > deadline:
            return
        if name not in self._sounds:
            self._sounds[name] = _load(name)
        chunk, peaks = self._sounds[name]
        volume = self._headroom.admit(peaks, loudness, perf_counter(), self._background.peak)
        for voice in _EFFECT_VOICES:
            sdl.set_voice_volume(voice, volume)
        sdl.mixer().Mix_PlayChannelTimed(_ANY_VOICE, chunk, 0, -1)

    def follow(self, mood: Mood) -> None:
        if self._open:
            self._background.follow(*mood)

    def step(self) -> float | None:
        """The seconds until it is next needed, or None if only an order can change anything."""
        return self._background.step() if self._open else None

    def fade_out(self) -> None:
        if self._open:
            sdl.mixer().Mix_FadeOutGroup(_EFFECTS, _FADE_MILLISECONDS)

    def close(self) -> None:
        if self._open:
            self._open = False
            self._background.cut()
            while self._sounds:
                sdl.mixer().Mix_FreeChunk(self._sounds.popitem()[1][0])
            sdl.mixer().Mix_CloseAudio()
            sdl.core().SDL_QuitSubSystem(_INIT_AUDIO)


class _Chunk(Structure):
    """The start of SDL_mixer's `Mix_Chunk`."""

    _fields_ = (("allocated", c_int), ("samples", c_void_p), ("length", c_uint32))


def _load(name: str) -> tuple[c_void_p, list[int]]:
    address = sdl.load_sound(ASSETS / "sounds" / f"{name}.ogg")
    chunk = cast(address, POINTER(_Chunk)).contents
    return address, peaks_to_come(array("h", string_at(chunk.samples, chunk.length)))
