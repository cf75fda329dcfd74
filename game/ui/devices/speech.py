"""Spoken play through the player's screen reader. Nothing is loaded until the first word.

Speech runs other makers' native code, which can crash or hang, so it has a process of its own.
Only Narrator and VoiceOver are called from this one, because they need its window.
"""

import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread, Timer
from time import monotonic
from typing import TYPE_CHECKING

import pygame

from game.language import N_, tr, trc
from game.ui.devices.speaker import NO, YES, Speaker, Voice

if TYPE_CHECKING:
    from subprocess import Popen

NO_READER = N_("No screen reader or speech service answered.")
_ARGUMENTS = ["--speaker"] if getattr(sys, "frozen", False) else ["-m", Speaker.__module__]
_HAS_WINDOW_READER = sys.platform in ("win32", "darwin")
_HUNG = 30  # seconds without an answer
_RETRIES = 20  # of the last line, a second apart, while a screen reader restarts


def speech_installed() -> bool:
    return find_spec("prism") is not None


class Speech:
    """A screen reader can be slow to answer, so one thread does all the talking to it."""

    def __init__(self) -> None:
        self.trouble: str | None = None
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        self._thread = Thread(target=self._speak, name="speech", daemon=True)
        self._process = _SpeakerProcess()
        self._own: Speaker | None = None

    def say(self, text: str) -> None:
        """Speak `text`, cutting off whatever is being said."""
        minus = trc("spoken before a negative number", "minus")
        text = text.replace("−", f"{minus} ").replace(" · ", ", ").replace("\0", " ")
        if words := text.encode(errors="replace").decode().split():
            self._lines.put(" ".join(words))
            if self._thread.ident is None:
                self._thread.start()

    def close(self) -> None:
        self._lines.put(None)
        self._process.end()
        deadline = monotonic() + 1
        while self._thread.is_alive() and monotonic() < deadline:
            pygame.event.pump()  # Narrator's and VoiceOver's backends wait for the window's thread
            self._thread.join(0.01)

    def _speak(self) -> None:
        answered, retries = False, 0
        while True:
            try:
                line = self._lines.get(timeout=1 if retries else None)
                retries = _RETRIES
            except Empty:
                retries -= 1
            if line is None:
                break
            if not self._lines.empty():  # the next would cut it off
                continue
            if not speech_installed():
                command = ".uv/bin/uv run --extra speech main.py"
                self.trouble = tr(
                    "Spoken play is not installed. To add it: {command}", command=command
                )
                retries = 0
            elif self._offer(line):
                answered, retries = True, 0
            elif not answered:  # someone who has been listening could not see this message
                self.trouble, retries = tr(NO_READER), 0
        self._process.release()
        if self._own:
            self._own.close()

    def _offer(self, line: str) -> bool:
        return (
            self._process.say(Voice.READER, line)
            or (_HAS_WINDOW_READER and self._say_from_window(line))
            or self._process.say(Voice.ENGINE, line)
        )

    def _say_from_window(self, line: str) -> bool:
        try:
            self._own = self._own or Speaker()
        except (ImportError, RuntimeError):  # prism needs a newer system
            return False
        return self._own.say(Voice.WINDOW_READER, line)


class _SpeakerProcess:
    """`speaker.main`, started again after any failure. It leaves when its input closes."""

    def __init__(self) -> None:
        self._child: Popen[bytes] | None = None
        self._ended = False

    def say(self, voice: Voice, text: str) -> bool:
        answer = b""
        with suppress(OSError):
            if not self._ended:
                answer = self._ask(f"{voice} {text}\n".encode())
        if answer not in (YES, NO):
            self.release()
        return answer == YES

    def end(self) -> None:
        """From any thread. It ends a wait for an answer."""
        self._ended = True
        if child := self._child:
            child.kill()

    def release(self) -> None:
        child, self._child = self._child, None
        if child:
            with suppress(OSError), child:  # which closes the pipes, and waits
                child.kill()

    def _ask(self, request: bytes) -> bytes:
        from subprocess import DEVNULL, PIPE, Popen

        child = self._child = self._child or Popen(
            [sys.executable, *_ARGUMENTS],
            cwd=Path(__file__).parents[3],  # where `game` is
            stdin=PIPE,
            stdout=PIPE,
            stderr=DEVNULL,
        )
        assert child.stdin and child.stdout
        watchdog = Timer(_HUNG, child.kill)
        watchdog.start()
        try:
            child.stdin.write(request)
            child.stdin.flush()
            return child.stdout.read(1)
        finally:
            watchdog.cancel()
