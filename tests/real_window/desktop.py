"""A private X server with a window manager, and programs running on it."""

import mmap
import os
import signal
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

TOOLS = ("Xvfb", "openbox", "xdotool")
WIDTH, HEIGHT = 1920, 1200
PANEL = 48  # openbox.xml keeps this much free along the bottom
PATIENCE = 60
_PICTURE_COLOURS = 16  # an undrawn window and its frame have fewer in one row
_MANAGER_SETTINGS = ("--config-file", str(Path(__file__).with_name("openbox.xml")))
T = TypeVar("T")


def wait_for(condition: Callable[[], T], what: str, pause: float = 0.02) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(pause)
    return result


def kill(process: subprocess.Popen[str], gently: bool = False) -> None:
    """Signal the whole group: the single file runs as two processes."""
    if process.returncode is None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM if gently else signal.SIGKILL)
        process.wait()


@contextmanager
def running(command: Sequence[str | Path], **options: Any) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, text=True, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            kill(process)


class Desktop:
    def __init__(
        self, environment: dict[str, str], framebuffer: mmap.mmap, size: tuple[int, int]
    ) -> None:
        self.size = size
        self.environment = environment
        self._framebuffer = framebuffer

    def run(self, *command: object, check: bool = True) -> str:
        words = list(map(str, command))
        done = subprocess.run(
            words, env=self.environment, capture_output=True, text=True, timeout=PATIENCE
        )
        if check and done.returncode:
            raise RuntimeError(f"{' '.join(words)}: {done.stderr}")
        return done.stdout.strip()

    def shows_picture(self) -> bool:
        """Whether anything is drawn across the middle of the screen, where windows open."""
        row_bytes = self.size[0] * 4
        start = len(self._framebuffer) - self.size[1] // 2 * row_bytes
        row = memoryview(self._framebuffer[start : start + row_bytes]).cast("I")
        return len(set(row)) >= _PICTURE_COLOURS


@contextmanager
def open_desktop(folder: Path, size: tuple[int, int] = (WIDTH, HEIGHT)) -> Iterator[Desktop]:
    """Programs on it have `folder` as their home, and nothing of the real user's session."""
    screen = ["-screen", "0", f"{size[0]}x{size[1]}x24", "-fbdir", str(folder), "-nocursor"]
    xvfb = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen]
    quiet = subprocess.DEVNULL
    with ExitStack() as stack:
        server = stack.enter_context(running(xvfb, stdout=subprocess.PIPE, stderr=quiet))
        stack.callback(kill, server, gently=True)  # so that it clears its socket away
        assert server.stdout
        if not (number := server.stdout.readline().strip()):
            raise RuntimeError("Xvfb did not start")
        environment = {
            "DISPLAY": f":{number}",
            "HOME": str(folder),
            "TMPDIR": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "LANG": "C.UTF-8",
            "PATH": os.environ["PATH"],
        }
        file = stack.enter_context((folder / "Xvfb_screen0").open("rb"))
        framebuffer = stack.enter_context(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        ready = folder / "window-manager-ready"
        manager = ["openbox", "--sm-disable", *_MANAGER_SETTINGS, "--startup", f"touch '{ready}'"]
        stack.enter_context(running(manager, env=environment, stdout=quiet, stderr=quiet))
        wait_for(ready.exists, "the window manager")
        yield Desktop(environment, framebuffer, size)
