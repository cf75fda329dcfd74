"""Waiting for the disk on a thread, so that no frame has to."""

from pathlib import Path
from threading import Lock, Thread

from game.storage.files import wait_for_disk
from game.work import STEP_SECONDS, Work


class DiskSync:
    """Makes what SQLite has appended to a log safe from a power cut."""

    def __init__(self, log: Path) -> None:
        self.error: OSError | None = None  # of the latest wait
        self._log = log
        self._lock = Lock()
        self._wanted = False
        self._thread: Thread | None = None

    def start(self) -> None:
        """Everything committed so far will reach the disk. Returns at once."""
        with self._lock:
            self._wanted = True
            if not self._thread:
                self._thread = Thread(target=self._run)
                self._thread.start()

    def waiting(self) -> Work[None]:
        while thread := self._thread:
            yield
            thread.join(STEP_SECONDS)

    def _run(self) -> None:
        while self._take_request():
            try:
                # SQLite locks the save and its index, never the log, so closing this is harmless.
                with self._log.open("rb+") as file:
                    wait_for_disk(file)
                self.error = None
            except FileNotFoundError:
                self.error = None  # SQLite has waited for the disk itself before removing it
            except OSError as error:
                self.error = error

    def _take_request(self) -> bool:
        with self._lock:
            wanted, self._wanted = self._wanted, False
            if not wanted:
                self._thread = None
            return wanted
