"""Says a line through prism, in the game's process or in one of its own (see speech.py)."""

import ctypes
import os
import sys
from contextlib import closing
from enum import StrEnum
from typing import TYPE_CHECKING

from game.resources import ASSETS

if TYPE_CHECKING:
    from prism import Backend, BackendId

YES, NO = b"y", b"n"
# The single file for Linux keeps the large libraries zipped, so that other launches skip them.
_ZIPPED = ASSETS.parents[1] / "speech.zip"
_NO_CRASH_DIALOG = 2


class Voice(StrEnum):
    """The kinds of prism's backends."""

    READER = "reader"
    WINDOW_READER = "window"  # Narrator and VoiceOver, which speak only for a window's own process
    ENGINE = "engine"


# By name, because prism also has backends that do not speak, such as the clipboard.
_BACKENDS = {
    Voice.READER: """BOY_PC_READER JAWS NVDA ORCA PC_TALKER SENSE_READER SYSTEM_ACCESS WINDOW_EYES
        ZDSR ZOOM_TEXT""",
    Voice.WINDOW_READER: "UIA VOICE_OVER",
    Voice.ENGINE: "AV_SPEECH ONE_CORE SAPI SPEECH_DISPATCHER SPIEL",
}


class Speaker:
    """One thread must make, use and close it."""

    def __init__(self) -> None:
        import prism

        self._context = context = prism.Context()
        self._refusals = prism.PrismError, ValueError
        self._best_first = [context.id_of(index) for index in range(context.backends_count)]
        self._open: dict[BackendId, Backend] = {}

    def say(self, voice: Voice, text: str) -> bool:
        """Whether a backend took it. They are tried afresh, as screen readers come and go."""
        for each in self._best_first:
            if each.name in _BACKENDS[voice].split():
                # A backend does not reconnect, so one that has worked is worth opening again.
                attempts = 2 if each in self._open else 1
                if any(self._output(each, voice, text) for _ in range(attempts)):
                    return True
        return False

    def close(self) -> None:
        self._open.clear()  # first, because on Windows the context takes COM with it
        del self._context

    def _output(self, name: "BackendId", voice: Voice, text: str) -> bool:
        try:
            if name not in self._open:
                self._open[name] = self._context.create(name)
            backend = self._open[name]
            # These take a line even when nothing is listening.
            if voice is Voice.WINDOW_READER and not backend.features.is_supported_at_runtime:
                return False
            backend.output(text, interrupt=True)
        except self._refusals:
            self._open.pop(name, None)
            return False
        return True


def main() -> None:
    """Answer each line of standard input, which is a `Voice` and its text, with YES or NO."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetErrorMode(_NO_CRASH_DIALOG)
    # Libraries print, and the programs that they start would hold the pipe open.
    answers = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    if getattr(sys, "frozen", False) and _ZIPPED.exists():
        from zipfile import ZipFile

        with ZipFile(_ZIPPED) as archive:
            archive.extractall(_ZIPPED.parent)
        _ZIPPED.unlink()
    with closing(Speaker()) as speaker:
        for line in sys.stdin.buffer:
            voice, _, text = line.decode().rstrip().partition(" ")
            os.write(answers, YES if speaker.say(Voice(voice), text) else NO)


if __name__ == "__main__":
    main()
