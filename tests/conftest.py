import random
import shutil
import sys
from pathlib import Path

import pytest

DIST = Path(__file__).parents[1] / "dist"
PROGRAM = "golf-solitaire.exe" if sys.platform == "win32" else "golf-solitaire"


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail the run if a test is skipped")


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("no_skips") and (skipped := reporter.stats.get("skipped")):
        reporter.write_line(f"\n{len(skipped)} skipped, and --no-skips allows none", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(autouse=True)
def same_chances():
    """A game begun without a number gets the same deal in every run."""
    random.seed(1)


@pytest.fixture(scope="session")
def executable(tmp_path_factory):
    """The single file, copied to where a player might keep it."""
    if not (DIST / PROGRAM).is_file():
        pytest.skip("needs the built executable (pyinstaller build.spec)")
    folder = tmp_path_factory.mktemp("executable") / "Мои игры"
    folder.mkdir()
    return Path(shutil.copy(DIST / PROGRAM, folder))


@pytest.fixture(scope="session")
def folder_build():
    program = DIST / "golf-solitaire-folder" / PROGRAM
    if not program.is_file():
        pytest.skip("needs the folder build (pyinstaller build.spec -- --onedir)")
    return program
