import json
import subprocess
import sys

import pytest

from game.play.exports import export_to
from game.storage.store import Store
from game.work import finish
from tests.storage.helpers import PROJECT, contents, furnish


def golf(*args, given=b""):
    command = [sys.executable, PROJECT / "main.py", *args]
    return subprocess.run(command, input=given, capture_output=True)


def test_a_pipe_moves_a_history_between_two_running_games(tmp_path):
    with Store(tmp_path / "old") as old, Store(tmp_path / "new") as new:
        furnish(old)
        exported = golf("export", "-", "--data-dir", old.folder)
        assert (exported.returncode, exported.stderr) == (0, b"")
        imported = golf("import", "-", "--data-dir", new.folder, given=exported.stdout)
        assert imported.stdout.startswith(b"Imported 64 new holes.")
        assert contents(new) == contents(old)


def test_a_new_players_export_is_a_file_that_imports(tmp_path):
    file = tmp_path / "golf.json"
    assert golf("export", file, "--data-dir", tmp_path).returncode == 0
    assert json.loads(file.read_text())["holes"] == []
    assert golf("import", file, "--data-dir", tmp_path).stdout.strip() == b"Imported 0 new holes."


def test_a_repair_is_reported_apart_from_the_export(tmp_path):
    with Store(tmp_path) as store:
        furnish(store)
    (tmp_path / "save.sqlite3").write_text("ruined")
    done = golf("export", "-", "--data-dir", tmp_path)
    assert len(json.loads(done.stdout)["holes"]) == 64
    assert b"restored from the backup" in done.stderr


@pytest.mark.parametrize(
    ("command", "file", "cause"),
    [
        ("import", "{}/absent.json", "no such file"),
        ("import", "{}", "Cannot import"),
        ("import", "-", "standard input. It is empty"),
        ("import", "", "name is empty"),
        ("export", "{}/absent/golf.json", "no such file"),
        ("export", "{}", "Cannot export"),
    ],
)
def test_a_wrong_file_gets_one_plain_line_and_status_2(tmp_path, command, file, cause):
    done = golf(command, file.format(tmp_path), "--data-dir", tmp_path)
    assert (done.returncode, done.stdout) == (2, b"")
    [line] = done.stderr.decode().splitlines()
    assert cause in line


def test_export_typed_for_import_on_a_new_computer_leaves_the_backup(tmp_path):
    file = tmp_path / "golf.json"
    with Store(tmp_path / "old") as store:
        furnish(store, 0)
        finish(export_to(store, file))
    before = file.read_bytes()
    done = golf("export", file, "--data-dir", tmp_path / "new")
    assert (done.returncode, file.read_bytes()) == (2, before)
    assert b"holds things that this save does not. --force" in done.stderr
    assert golf("export", file, "--force", "--data-dir", tmp_path / "new").returncode == 0
    assert json.loads(file.read_text())["holes"] == []
