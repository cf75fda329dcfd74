import os
import re
import shutil
import subprocess
import sys
import tomllib
from functools import partial
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from uv import find_uv_bin

from game import __version__
from tools.frozen.libraries import pythons_own

PROJECT = Path(__file__).parents[1]
METADATA = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
DECLARED = METADATA["dependencies"] + METADATA["optional-dependencies"]["speech"]
PINS = [
    Requirement(line)
    for line in (PROJECT / "requirements.txt").read_text().splitlines()
    if line and not line.startswith("#")
]
NOTICES = (PROJECT / "THIRD-PARTY-NOTICES.md").read_text("utf-8").lower()
SOURCES = (".po", ".pot")  # translators' files, which the game does not read
LICENCES = {Path("LICENSE"), Path("THIRD-PARTY-NOTICES.md")}
ONE_FRAME = """
import sys, pygame, game.cli
pygame.display.init()
pygame.event.post(pygame.Event(pygame.QUIT))
sys.exit(game.cli.main(["--deal", "1", "--data-dir", "save"]))
"""


def run(*command, cwd, environment=None):
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def files_in(folder):
    return {file.relative_to(folder) for file in folder.rglob("[!.]*") if file.is_file()}


def test_the_pins_are_the_declared_dependencies_and_pyinstaller():
    assert all([each.operator for each in pin.specifier] == ["=="] for pin in PINS)
    versions = {pin.name: next(iter(pin.specifier)).version for pin in PINS}
    for wanted in map(Requirement, DECLARED):
        assert versions.pop(wanted.name) in wanted.specifier
    assert set(versions) == {"cffi", "colorama", "pyinstaller", "pyinstaller-hooks-contrib"}


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as git would commit it."""
    if not shutil.which("git"):
        pytest.skip("needs git")
    folder = tmp_path_factory.mktemp("repository")
    run("git", "init", cwd=folder)
    git = ["git", f"--git-dir={folder / '.git'}", f"--work-tree={PROJECT}"]
    run(*git, "add", "--all", cwd=PROJECT)
    author = ["-c", "user.name=test", "-c", "user.email=test@localhost"]
    run(*git, *author, "commit", "--no-gpg-sign", "--no-verify", "-m", "Test", cwd=PROJECT)
    return folder


@pytest.fixture(params=["wheel", "git"])
def package(request, tmp_path, real_environment):
    if request.param == "git":
        return f"git+{request.getfixturevalue('repository').as_uri()}"
    # This builds the source archive first and the wheel from that, so it tries both.
    build = ["build", "--python", sys.executable, "--out-dir", tmp_path]
    run(find_uv_bin(), *build, cwd=PROJECT, environment=real_environment)
    return next(tmp_path.glob("*.whl"))


def test_an_install_works_outside_the_checkout(package, tmp_path, real_environment):
    venv = tmp_path / "venv"
    programs = venv / ("Scripts" if sys.platform == "win32" else "bin")
    # uv keeps its cache, and its settings for reaching the index, in the real home.
    for order in (["venv", venv, "-p", sys.executable], ["pip", "install", "-p", venv, package]):
        run(find_uv_bin(), *order, cwd=tmp_path, environment=real_environment)

    golf = programs / "golf-solitaire"
    assert run(golf, "--version", cwd=tmp_path) == f"golf-solitaire {__version__}\n"
    assert "best score -3" in run(golf, "solve", "1", cwd=tmp_path)
    [assets] = venv.glob("[Ll]ib/**/site-packages/game/assets")
    assert files_in(assets) == files_in(PROJECT / "assets")
    assert files_in(assets.parent) >= LICENCES
    unseen = os.environ | {"SDL_VIDEODRIVER": "dummy"}
    run(programs / "python", "-I", "-c", ONE_FRAME, cwd=tmp_path, environment=unseen)


@pytest.mark.parametrize(
    "computer",
    [
        "x86_64-apple-darwin",
        "aarch64-apple-darwin",
        "x86_64-pc-windows-msvc",
        "x86_64-manylinux_2_34",
        "aarch64-manylinux_2_34",
    ],
)
def test_playing_and_testing_need_no_compiler(computer, tmp_path_factory, real_environment):
    folder = tmp_path_factory.getbasetemp() / "resolved"  # shared, so that it is resolved once
    folder.mkdir(exist_ok=True)
    project = (PROJECT / "pyproject.toml").read_text("utf-8")
    project = project.replace('dynamic = ["version"]', 'version = "0"')  # which needs no build
    (folder / "pyproject.toml").write_text(project, "utf-8")
    uv = partial(run, find_uv_bin(), cwd=folder, environment=real_environment)
    uv("lock", "--python", sys.executable)
    wanted = ["--group", "test", "--extra", "speech", "--no-install-project", "--no-build"]
    uv("sync", "--dry-run", "--python", sys.executable, "--python-platform", computer, *wanted)


def test_a_python_that_brings_its_own_runtime_libraries_has_them_bundled(tmp_path, monkeypatch):
    (tmp_path / "lib").mkdir()
    for name in ("libstdc++.so.6", "libsqlite3.so.0"):
        (tmp_path / "lib" / name).touch()
    assert pythons_own(tmp_path) == [tmp_path / "lib" / "libstdc++.so.6"]
    monkeypatch.setattr(Path, "exists", lambda _: True)  # as in Arch's /usr/lib
    assert pythons_own(Path("/usr")) == []


def test_a_release_waits_for_the_checks_but_not_for_every_system():
    workflow = (PROJECT / ".github" / "workflows" / "release.yml").read_text()
    [condition] = re.findall(r"\n  release:\n    if: (.*)", workflow)
    assert "!cancelled()" in condition  # without it, GitHub requires every needed job to pass
    assert re.findall(r"needs\.(\w+)\.result == 'success'", condition) == ["check"]


def test_the_single_file_is_at_most_22_mb(executable):
    assert executable.stat().st_size <= 22_000_000


def test_the_build_has_every_asset_and_the_notices(folder_build):
    inside = folder_build.parent / "_internal"
    program_icons = {Path("icon", f"icon.{kind}") for kind in ("icns", "ico", "png")}
    assert files_in(inside / "game" / "assets") == {
        file for file in files_in(PROJECT / "assets") - program_icons if file.suffix not in SOURCES
    }
    assert files_in(inside / "game") >= LICENCES


def test_the_build_leaves_out_no_module_that_the_game_uses():
    lists = re.findall(r'UNUSED_\w+ \+?= "+([^"]+)"', (PROJECT / "build.spec").read_text())
    left_out = "|".join(map(re.escape, " ".join(lists).split()))
    assert "tkinter" in left_out
    used = re.compile(rf"(?:import|from) (?:{left_out})\b|(?=pygame\.)(?:{left_out})\b")
    sources = [file for file in (PROJECT / "game").rglob("*.py") if "server" not in file.parts]
    assert [use for file in sources for use in used.findall(file.read_text("utf-8"))] == []


def test_every_pinned_package_has_a_notice():
    assert [pin.name for pin in PINS if f"`{pin.name}`" not in NOTICES] == []


def test_the_notices_give_the_pinned_versions_of_the_copyleft_packages():
    for pin in PINS:
        if pin.name in ("prismatoid", "pygame-ce", "tqdm"):
            assert f"| {pin.name} | {next(iter(pin.specifier)).version} |" in NOTICES


@pytest.mark.skipif(sys.platform != "linux", reason="reads the names of Linux's libraries")
def test_every_bundled_library_and_package_has_a_notice(folder_build):
    inside = folder_build.parent / "_internal"
    libraries = {re.match(r"lib\w+", file.name)[0] for file in inside.rglob("lib*.so*")}
    packages = {file.parent.name for file in inside.glob("*/__init__.pyc")}
    packages -= {"game", *sys.stdlib_module_names}
    assert "libSDL2" in libraries
    assert "libX11" not in libraries  # the graphics drivers need the system's
    assert "prism" in packages
    names = {name.lower().replace("_", "-") for name in libraries | packages}
    assert {name for name in names if f"`{name}`" not in NOTICES.replace("_", "-")} == set()
