"""Spoken play through the player's screen reader, with the optional `speech` extra."""

from importlib.util import find_spec
from queue import SimpleQueue
from threading import Thread

NOT_INSTALLED = (
    "Spoken play needs the “speech” extra. From the source: uv run --extra speech main.py"
)
NO_READER = "No screen reader or speech service answered."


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
        self._lines.put(text.replace("−", "minus ").replace(" · ", ", "))

    def close(self) -> None:
        if self._speaker:
            self._lines.put(None)
            self._speaker.join(timeout=1)

    def _speak(self, lines: SimpleQueue[str | None]) -> None:
        if not speech_installed():
            self.trouble = NOT_INSTALLED
            return
        import prism

        try:
            context = prism.Context()
            reader = context.create_best()
            while (line := lines.get()) is not None:
                reader.output(line, interrupt=True)
        except (prism.PrismError, ValueError):
            self.trouble = NO_READER
