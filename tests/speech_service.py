"""A private Speech Dispatcher, away from any speech service or screen reader that is running."""

import re
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.real_window.desktop import wait_for


class SpeechService:
    def __init__(self, folder):
        self._folder = folder
        # For the game: the only place where it may look.
        self.variables = {
            "SPEECHD_ADDRESS": f"unix_socket:{folder}/socket",
            "SPEECHD_CMD": shutil.which("false"),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/no-bus",
        }

    @contextmanager
    def running(self):
        folder = self._folder
        (folder / ".libao").write_text("default_driver=null\n")
        (folder / "speechd.conf").write_text(
            'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" ""\n'
        )
        for left_over in ("socket", "pid"):
            (folder / left_over).unlink(missing_ok=True)
        command = ["speech-dispatcher", "-s", "-l", "5", "-L", folder, "-C", folder, "-t", "0"]
        command += ["-c", "unix_socket", "-S", folder / "socket", "-P", folder / "pid"]
        home = {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder), "PATH": "/usr/bin:/bin"}
        with subprocess.Popen(command, env=home, stderr=subprocess.DEVNULL) as service:
            try:
                wait_for((folder / "socket").exists, "Speech Dispatcher")
                yield service
            finally:
                service.terminate()

    def has_said(self, words):
        log = (self._folder / "speech-dispatcher.log").read_text(errors="replace")
        return re.search(f"Command sent to output module.*{words}", log)


@contextmanager
def speech_service():
    if not shutil.which("speech-dispatcher"):
        pytest.skip("needs Speech Dispatcher")
    with tempfile.TemporaryDirectory() as name:  # pytest's own is too long a path for a socket
        yield SpeechService(Path(name))
