import os
import random
import shutil
import sys
from pathlib import Path

import pytest

from game import language

DIST = Path(__file__).parents[1] / "dist"
PROGRAM = "golf-solitaire.exe" if sys.platform == "win32" else "golf-solitaire"
# Windows ignores HOME, and asks the system for each folder unless platformdirs is told otherwise.
WINDOWS_FOLDERS = {
    "WIN_PD_OVERRIDE_APPDATA": "AppData/Roaming",
    "WIN_PD_OVERRIDE_LOCAL_APPDATA": "AppData/Local",
    "WIN_PD_OVERRIDE_PERSONAL": "Documents",
    "WIN_PD_OVERRIDE_DOWNLOADS": "Downloads",
    "WIN_PD_OVERRIDE_MYPICTURES": "Pictures",
    "WIN_PD_OVERRIDE_DESKTOPDIRECTORY": "Desktop",
}
PERSONAL_VARIABLES = ("XDG_", "WAYLAND_", "DBUS_SESSION", "LANGUAGE", "LC_", "HOST_LC_")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail the run if a test is skipped")
    parser.addoption("--built", action="store_true", help="also test the executables in dist/")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """The whole suite gets a worker for each core, up to four. Named tests start sooner without."""
    named = config.args_source is pytest.Config.ArgsSource.ARGS
    return 0 if named else min(os.cpu_count() or 1, 4)


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("no_skips") and (skipped := reporter.stats.get("skipped")):
        reporter.write_line(f"\n{len(skipped)} skipped, and --no-skips allows none", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def move_home(monkeypatch, folder):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    for name, inside in WINDOWS_FOLDERS.items():
        monkeypatch.setenv(name, str(folder / inside))


@pytest.fixture(scope="session", autouse=True)
def real_environment(tmp_path_factory):
    """Hides the user's folders, desktop and language, and gives the environment as it was."""
    real = dict(os.environ)
    with pytest.MonkeyPatch.context() as patch:
        for name in real:
            if name.startswith(PERSONAL_VARIABLES):
                patch.delenv(name)
        # Many tests start Python, and each would otherwise compile all that it imports.
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        patch.setenv("LANG", "C.UTF-8")
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        move_home(patch, tmp_path_factory.mktemp("home"))
        yield real


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a home of its own, which is not made until something is put there."""
    move_home(monkeypatch, tmp_path / "home")
    monkeypatch.setattr("game.play.places._drives", list)  # an export could go to a real one
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def english():
    language.use(language.ENGLISH)


@pytest.fixture(autouse=True)
def same_chances():
    """A game begun without a number gets the same deal in every run."""
    random.seed(1)


@pytest.fixture(scope="session")
def dist(request):
    """What lies there may be older than the source, so it is tested only when asked."""
    if not request.config.getoption("built"):
        pytest.skip("needs the executables and --built (docs/building.md)")
    return DIST


@pytest.fixture(scope="session")
def executable(dist, tmp_path_factory):
    """The single file, copied to where a player might keep it."""
    folder = tmp_path_factory.mktemp("executable") / "Мои игры"
    folder.mkdir()
    return Path(shutil.copy(dist / PROGRAM, folder))


@pytest.fixture(scope="session")
def folder_build(dist):
    return dist / "golf-solitaire-folder" / PROGRAM


@pytest.fixture(scope="session")
def console_program(dist, executable):
    """What a terminal should run: on Windows, the console executable."""
    return dist / "golf-solitaire-console.exe" if sys.platform == "win32" else executable
