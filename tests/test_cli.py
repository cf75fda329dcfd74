"""The command line, from the source and from the built executable alike."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game import __version__, cli
from game.engine.rules import Rules
from game.formats.upgrades import FORMAT
from game.launch import Launch

PROJECT = Path(__file__).parents[1]
SOURCE = [sys.executable, PROJECT / "main.py"]
KNOWN_DEALS = {
    block.partition("\n")[0]: block.partition("\n")[2].strip()
    for block in (PROJECT / "tests" / "data" / "deals.txt").read_text().split("# deal ")[1:]
}


@pytest.fixture
def run(tmp_path):
    def call(*command, given=""):
        # With no such video driver, a call that opens a window by mistake fails at once.
        environment = os.environ | {"SDL_VIDEODRIVER": "none", "PYTHONUTF8": "1"}
        options = {"cwd": tmp_path, "env": environment, "encoding": "utf-8", "timeout": 120}
        return subprocess.run(command, input=given, capture_output=True, **options)

    return call


@pytest.fixture(params=["source", "executable"])
def program(request):
    return SOURCE if request.param == "source" else [request.getfixturevalue("console_program")]


@pytest.fixture
def golf(program, run):
    return lambda *arguments, **options: run(*program, "--data-dir", "save", *arguments, **options)


def result(done):
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def refusal(done):
    assert (done.returncode, done.stdout) == (2, "")
    [line] = done.stderr.splitlines()
    assert line.startswith("golf-solitaire: ")
    return line


def test_version(golf):
    assert result(golf("--version")) == f"golf-solitaire {__version__}\n"


def test_help_names_every_flag_and_subcommand(golf):
    words = set(result(golf("--help")).split())
    assert words >= {"--deal", "--round", "--daily", "--rules", "--data-dir", "--version"}
    assert words >= {"deal", "solve", "export", "import", "serve"}


@pytest.mark.parametrize("number", KNOWN_DEALS)
def test_deal_prints_the_layout_that_solvers_read(number, capsys):
    assert cli.main(["deal", number]) == 0
    assert capsys.readouterr() == (KNOWN_DEALS[number] + "\n", "")


def test_deal_and_solve_print_only_their_result_and_save_nothing(golf, tmp_path):
    assert result(golf("deal", " #1 ")) == KNOWN_DEALS["1"] + "\n"
    lines = result(golf("solve", "1-2", "--rules", "No corner", "--json")).splitlines()
    assert [(line["deal"], line["rules"]) for line in map(json.loads, lines)] == [
        (1, "no-wrap"),
        (2, "no-wrap"),
    ]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("arguments", [["solve", "1-30"], ["export", "-"]], ids=" ".join)
def test_a_reader_that_has_gone_ends_the_command_quietly(program, arguments, tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    command = [*program, "--data-dir", tmp_path, *arguments]
    with os.fdopen(writing, "wb") as pipe:
        done = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE, timeout=120)
    assert (done.returncode, done.stderr) == (1, b"")
    assert not (tmp_path / "error.log").exists()


def test_an_import_comes_back_in_the_export(golf):
    backup = (PROJECT / "tests" / "storage" / "format1" / "export.json").read_text()
    assert result(golf("import", "-", given=backup)).startswith("Imported 7 new holes.")
    exported = json.loads(result(golf("export", "-")))
    assert exported["format"] == FORMAT
    assert [hole["id"] for hole in exported["holes"]] == [
        hole["id"] for hole in json.loads(backup)["holes"]
    ]


@pytest.mark.parametrize(
    ("arguments", "asked"),
    [
        ([], {}),
        (["--deal", "617"], {"deal": 617}),
        (["--deal", "2,147,483,647"], {"deal": 2147483647}),
        (["--round", "5", "--rules", "KINGS-STOP"], {"round": 5, "rules": Rules.KINGS_STOP}),
        (["--round", "ms617", "--clearable"], {"round": 617, "clearable": True}),
        (["--arcade", "617"], {"arcade": 617}),
        (["--tour", "9"], {"tour": 9}),
        (["--daily"], {"daily": True}),
        (["--daily", "--rules", "wrap"], {"daily": True, "rules": Rules.WRAP}),
    ],
)
def test_the_flags_reach_the_window(arguments, asked, monkeypatch, tmp_path):
    launches = []
    monkeypatch.setattr("game.ui.start.play", launches.append)
    monkeypatch.setattr("gc.disable", lambda: None)  # only the window's loop turns it on again
    cli.main([*arguments, "--data-dir", str(tmp_path)])
    assert launches == [Launch(tmp_path, **asked)]


@pytest.mark.parametrize(
    ("arguments", "clue"),
    [
        (["--deal", "0"], "from 1 to 2147483647"),
        (["--deal", "2147483648"], "from 1 to 2147483647"),
        (["--deal", "9" * 5000], "from 1 to 2147483647"),
        (["--round", "seven"], "from 1 to 2147483647"),
        (["--deal"], "--deal"),
        (["--deal", "1", "--round", "1"], "not allowed with"),
        (["--daily", "--rules", "relaxed"], "always played under wrap"),
        (["--arcade", "1", "--rules", "relaxed"], "always played under wrap"),
        (["--tour", "1", "--rules", "relaxed"], "always played under wrap"),
        (["--tour", "10"], "a course is a whole number from 1 to 9"),
        (["--tour", "1", "deal", "1"], "--tour opens a table"),
        (["--challenge", "10QV8ZA9GZY50YTY"], "damaged or incomplete"),
        (["--challenge", "1" * 100_000], "damaged or incomplete"),
        (["--challenge", ""], "damaged or incomplete"),
        (["--challenge", "10R169899T19VZ23PCRG8OA560N", "deal", "1"], "--challenge opens a table"),
        (["--challenge", "10R169899T19VZ23PCRG8OA560N", "--rules", "wrap"], "its own rules"),
        (["--deal", "1", "--clearable"], "goes with --round"),
        (["--rules", "strict"], "wrap, no-wrap, kings-stop, relaxed"),
        (["--data-dir", " "], "empty"),
        (["--fullscreen"], "--fullscreen"),
        (["play"], "play"),
        (["--daily", "deal", "1"], "not with a command"),
        (["deal"], "N"),
        (["deal", "-1"], "from 1 to 2147483647"),
        (["deal", "1", "2"], "2"),
        (["solve", "9-3"], "backwards"),
        (["solve", "1-"], "from 1 to 2147483647"),
        (["export"], "FILE"),
        (["import", "absent.json"], "absent.json"),
        (["serve", "--port", "65536"], "from 0 to 65535"),
        (["serve", "--workers", "0"], "from 1 to 64"),
    ],
    ids=lambda value: " ".join(value)[:30] if isinstance(value, list) else "",
)
def test_a_wrong_argument_gets_one_plain_line_and_status_2(
    arguments, clue, capsys, monkeypatch, tmp_path
):
    monkeypatch.setattr("game.ui.start.play", lambda launch: pytest.fail("a window opened"))
    capsys.readouterr()  # pygame greets whichever test imports it first
    with pytest.raises(SystemExit) as ended:
        cli.main(["--data-dir", str(tmp_path), *arguments])
    done = subprocess.CompletedProcess(arguments, ended.value.code, *capsys.readouterr())
    assert clue in refusal(done)


def test_a_data_folder_that_is_a_file_is_refused_and_kept(golf, tmp_path):
    (tmp_path / "save").write_text("my notes")
    refusal(golf("export", "-"))
    assert (tmp_path / "save").read_text() == "my notes"


def test_the_data_folder_may_be_named_after_the_subcommand(golf, tmp_path):
    result(golf("export", "-", "--data-dir", "other"))
    assert [each.name for each in tmp_path.iterdir()] == ["other"]


def test_the_executable_says_that_it_has_no_server(console_program, run):
    assert "server extra" in refusal(run(console_program, "serve", "--data-dir", "save"))


@pytest.mark.parametrize(
    "arguments",
    [["--help"], ["deal", "1"], ["solve", "1"], ["export", "-"], ["import", "-"]],
    ids=" ".join,
)
def test_subcommands_do_not_load_pygame(run, arguments):
    command = [sys.executable, "-X", "importtime", PROJECT / "main.py", "--data-dir", "save"]
    done = run(*command, *arguments, given='{"format": 1, "holes": []}')
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0
    assert "game.cli" in loaded
    assert "pygame" not in loaded
