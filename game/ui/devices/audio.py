"""Sound effects. Without a sound device the game is silent.

A device can take a second to open, and Windows wants one thread to open and close it, so a
single thread does everything. It calls SDL_mixer directly, because `pygame.mixer.init` would keep
Python's lock, and so stop the frames, for that second.
"""

from array import array
from collections import deque
from collections.abc import Callable
from ctypes import Structure, c_int, c_uint32, c_void_p, string_at
from functools import partial
from queue import SimpleQueue
from threading import Thread
from time import perf_counter

from game.resources import ASSETS
from game.settings import Settings
from game.ui.devices import sdl
from game.ui.devices.limiter import BLOCK, RATE, Limiter, peaks_to_come

PLAY_NOTES = 16
_VOICES = 24
_TOO_LATE = 3  # seconds after which a sound that waited for the device is dropped
_FADE_MILLISECONDS = 80
# SDL's own constants
_INIT_AUDIO, _SIGNED_16_BITS, _FULL_VOLUME, _ANY_VOICE = 0x10, 0x8010, 128, -1


class Audio:
    def __init__(self) -> None:
        self._device = _Device()
        self._orders: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._thread = Thread(target=self._run_orders, name="audio", daemon=True)
        self._held = False
        self._early: deque[tuple[str, float]] = deque(maxlen=_VOICES)  # sounds ahead of `hold`

    def hold(self, wanted: bool) -> None:
        """Open the device or let it go: an open one is fed silence, and can keep Windows awake."""
        if wanted != self._held:
            self._held = wanted
            if self._thread.ident is None:
                self._thread.start()
            self._orders.put(self._device.open if wanted else self._device.close)
            for sound in self._early:
                self._order(*sound)
        self._early.clear()

    def play(self, name: str, settings: Settings) -> None:
        if not settings.volume or settings.muted:
            return
        loudness = (settings.volume / 100) ** 1.5  # nearer to how loudness is heard
        if self._held:
            self._order(name, loudness)
        else:
            self._early.append((name, loudness))

    def stop(self) -> None:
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
        for order in iter(self._orders.get, None):
            order()


class _Device:
    """Used only on the audio thread."""

    def __init__(self) -> None:
        self._open = False
        self._sounds: dict[str, tuple[c_void_p, list[int]]] = {}
        self._headroom = Limiter()

    def open(self) -> None:
        if sdl.core().SDL_InitSubSystem(_INIT_AUDIO):
            return
        self._open = not sdl.mixer().Mix_OpenAudioDevice(RATE, _SIGNED_16_BITS, 1, BLOCK, None, 0)
        if self._open:
            sdl.mixer().Mix_AllocateChannels(_VOICES)
        else:
            sdl.core().SDL_QuitSubSystem(_INIT_AUDIO)

    def play(self, name: str, loudness: float, deadline: float) -> None:
        if not self._open or perf_counter() > deadline:
            return
        if name not in self._sounds:
            self._sounds[name] = _load(name)
        chunk, peaks = self._sounds[name]
        volume = self._headroom.admit(peaks, loudness, perf_counter())
        sdl.mixer().Mix_Volume(_ANY_VOICE, max(1, int(volume * _FULL_VOLUME)))
        sdl.mixer().Mix_PlayChannelTimed(_ANY_VOICE, chunk, 0, -1)

    def fade_out(self) -> None:
        if self._open:
            sdl.mixer().Mix_FadeOutChannel(_ANY_VOICE, _FADE_MILLISECONDS)

    def close(self) -> None:
        if self._open:
            self._open = False
            while self._sounds:
                sdl.mixer().Mix_FreeChunk(self._sounds.popitem()[1][0])
            sdl.mixer().Mix_CloseAudio()
            sdl.core().SDL_QuitSubSystem(_INIT_AUDIO)


class _Chunk(Structure):
    """The start of SDL_mixer's `Mix_Chunk`."""

    _fields_ = (("allocated", c_int), ("samples", c_void_p), ("length", c_uint32))


def _load(name: str) -> tuple[c_void_p, list[int]]:
    path = str(ASSETS / "sounds" / f"{name}.ogg").encode(errors="surrogateescape")
    address = sdl.mixer().Mix_LoadWAV_RW(c_void_p(sdl.core().SDL_RWFromFile(path, b"rb")), True)
    chunk = _Chunk.from_address(address)
    return c_void_p(address), peaks_to_come(array("h", string_at(chunk.samples, chunk.length)))
