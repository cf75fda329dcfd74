"""Each archive of a release, unpacked and started as a player would, on any system."""

import os
import shutil
import subprocess
import sys
import tarfile

import psutil
import pytest

from game.ui.devices.limiter import RATE
from tests.real_window.desktop import wait_for
from tools.make_downloads import DOWNLOADS, SYSTEM

PROGRAMS = {
    "linux": ["golf-solitaire"],
    "macos": ["Golf Solitaire.app/Contents/MacOS/golf-solitaire"],
    "windows": ["golf-solitaire.exe", "golf-solitaire-console.exe"],
}[SYSTEM]


@pytest.fixture(
    scope="module", params=sorted(DOWNLOADS.glob("*")) or [None], ids=lambda p: p and p.name
)
def unpacked(dist, request, tmp_path_factory):
    assert request.param, "there are no archives: python -m tools.make_downloads"
    folder = tmp_path_factory.mktemp("download") / "100% $игры"
    options = {"filter": "tar"} if SYSTEM != "windows" and hasattr(tarfile, "tar_filter") else {}
    shutil.unpack_archive(request.param, folder, **options)
    return folder / "golf-solitaire"


def test_the_notices_lie_beside_the_program(unpacked):
    assert "MIT" in (unpacked / "LICENSE").read_text("utf-8")
    assert "pygame-ce" in (unpacked / "THIRD-PARTY-NOTICES.md").read_text("utf-8")


def test_a_subcommand_prints(unpacked):
    assert b"best score -3" in subprocess.check_output([unpacked / PROGRAMS[-1], "solve", "1"])


@pytest.mark.parametrize("program", PROGRAMS)
def test_the_window_opens_and_deals(unpacked, program, tmp_path, request):
    """The game refuses a display that shows nothing, and makes no sound before its first frame."""
    linux = sys.platform == "linux"
    environment = request.getfixturevalue("desktop").environment if linux else dict(os.environ)
    environment.pop("SDL_VIDEODRIVER", None)
    sound, log = tmp_path / "sound.raw", tmp_path / "save" / "error.log"
    environment |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(sound)}
    command = [unpacked / program, "--deal", "1", "--data-dir", tmp_path / "save"]

    def dealt():
        assert game.poll() is None
        assert not log.exists(), log.read_text()
        # On Windows, SDL lets nobody read the file while it has it.
        return sound.exists() and sound.stat().st_size > 2 * RATE

    with psutil.Popen(command, env=environment) as game:
        try:
            wait_for(dealt, "a second of sound")
        finally:
            for process in game.children() or [game] * (game.poll() is None):
                process.kill()
    assert any(sound.read_bytes())


if sys.platform == "linux":

    def test_the_menu_entry_is_valid_and_names_this_copy(unpacked, home):
        if not shutil.which("desktop-file-validate"):
            pytest.skip("needs desktop-file-utils")
        subprocess.run([unpacked / "add-to-menu.sh"], check=True)
        share = home / ".local" / "share"
        entry = share / "applications" / "golf-solitaire.desktop"
        assert subprocess.check_output(["desktop-file-validate", entry]) == b""
        assert entry.read_text("utf-8").endswith(
            '/100%% \\\\$игры/golf-solitaire/golf-solitaire"\n'
        )
        assert (share / "icons/hicolor/scalable/apps/golf-solitaire.svg").is_file()
