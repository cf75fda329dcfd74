"""Spoken play through the player's screen reader. Nothing is loaded until the first word."""

import sys
from importlib.util import find_spec
from queue import SimpleQueue
from threading import Thread

from game.language import later, tr, trc
from game.resources import ASSETS

NO_READER = later("No screen reader or speech service answered.")
# The single file for Linux keeps the large libraries zipped, so that other launches skip them.
_ZIPPED = ASSETS.parents[1] / "speech.zip"


def speech_installed() -> bool:
    return find_spec("prism") is not None


class Speech:
    """A screen reader can be slow to answer, so one thread does all the talking to it."""

    def __init__(self) -> None:
        self.trouble: str | None = None
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        self._speaker: Thread | None = None

    def say(self, text: str) -> None:
        """Speak `text`, cutting off whatever is being said."""
        if self._speaker is None or not self._speaker.is_alive():
            self._lines = SimpleQueue()
            self._speaker = Thread(target=self._speak, args=(self._lines,), daemon=True)
            self._speaker.start()
        minus = trc("spoken before a negative number", "minus")
        self._lines.put(text.replace("−", f"{minus} ").replace(" · ", ", "))

    def close(self) -> None:
        if self._speaker:
            self._lines.put(None)
            self._speaker.join(timeout=1)

    def _speak(self, lines: SimpleQueue[str | None]) -> None:
        if not speech_installed():
            command = ".uv/bin/uv run --extra speech main.py"
            self.trouble = tr("Spoken play is not installed. To add it: {command}", command=command)
            return
        if getattr(sys, "frozen", False) and _ZIPPED.exists():
            from zipfile import ZipFile

            with ZipFile(_ZIPPED) as archive:
                archive.extractall(_ZIPPED.parent)
            _ZIPPED.unlink()
        try:
            import prism
        except ImportError:  # its libraries need a newer system
            self.trouble = tr(NO_READER)
            return
        try:
            context = prism.Context()
            reader = context.create_best()
            while (line := lines.get()) is not None:
                reader.output(line, interrupt=True)
        except (prism.PrismError, ValueError):
            self.trouble = tr(NO_READER)
