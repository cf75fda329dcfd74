import subprocess
import sys

import pytest

from game.storage.errors import AlreadyRunningError
from game.storage.exports import erase_record
from game.storage.imports import import_from
from game.storage.players import MAX_PLAYERS, SIGN_IN_FILE, PlayerError, Players
from game.storage.removal import remove_player
from game.storage.store import Store
from game.work import finish
from tests.commands.test_transfer import golf
from tests.storage.helpers import PROJECT, contents, furnish


@pytest.fixture
def players(tmp_path):
    """Ann, whose save was there first and is full, and Bo Lin."""
    players = Players(tmp_path / "data")
    with Store(players.root) as store:
        furnish(store)
    players.rename(players.latest(), "Ann")
    players.add("Bo Lin")
    return players


def names(players):
    return [each.name for each in players.all()]


def test_someone_who_plays_alone_has_the_data_folder_and_no_new_file(tmp_path):
    players = Players(tmp_path)
    players.choose(players.latest())
    assert [each.folder for each in players.all()] == [tmp_path]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("typed", ["bo lin", " BO  LIN\n", "Bo\u00a0Lin", "\uff22o Lin"])
def test_a_name_is_found_and_is_taken_however_it_is_typed(players, typed):
    assert players.find(typed).name == "Bo Lin"
    with pytest.raises(PlayerError, match="already called Bo Lin"):
        players.add(typed)


@pytest.mark.parametrize("name", ["", "  ", "x" * 25, "a\0b", "\udcb0"])
def test_an_unusable_name_adds_nobody(players, name):
    with pytest.raises(PlayerError, match="1 to 24"):
        players.add(name)
    assert names(players) == ["Ann", "Bo Lin"]


@pytest.mark.parametrize("name", ["../Ann", "CON", "{n} %s", "Зоя"])
def test_a_name_stays_text(players, name):
    assert players.add(name).folder == players.root / "players" / "3"
    assert players.find(name).name == name
    assert finish(remove_player(players, players.find(name))).parent == players.backups


def test_there_is_a_limit_to_the_players(players):
    for number in range(MAX_PLAYERS - 2):
        players.add(f"Guest {number}")
    with pytest.raises(PlayerError, match="12 players"):
        players.add("One more")


def test_removing_the_first_player_leaves_a_whole_backup_and_the_others(players, tmp_path):
    ann = players.find("Ann")
    (ann.folder / SIGN_IN_FILE).write_text("{}")
    with Store(ann.folder) as store:
        before = contents(store)
    backup = finish(remove_player(players, ann))
    assert names(players) == ["Bo Lin"]
    assert players.latest() == players.find("Bo Lin")
    assert not (ann.folder / SIGN_IN_FILE).exists()
    with Store(players.add("Ann").folder) as store:
        assert not store.has_records()
        finish(import_from(store, backup))
        assert contents(store) == before


def test_a_removed_players_backups_lie_together_under_their_name(players):
    bo = players.find("Bo Lin")
    with Store(bo.folder) as store:
        furnish(store)
        erased = finish(erase_record(store)).read_bytes()
    finish(remove_player(players, bo))
    assert (players.backups / "erased-record-Bo-Lin-1.json").read_bytes() == erased
    assert (players.backups / "removed-player-Bo-Lin-1.json").exists()


def test_a_player_whose_game_is_running_is_not_removed(players):
    with Store(players.find("Bo Lin").folder), pytest.raises(AlreadyRunningError):
        finish(remove_player(players, players.find("Bo Lin")))
    assert names(players) == ["Ann", "Bo Lin"]


def test_a_command_takes_the_named_players_record(players):
    where = ("--data-dir", players.root)
    exported = golf("export", "-", "--player", "ann", *where).stdout
    imported = golf("--player", "bo lin", "import", "-", *where, given=exported)
    assert imported.stdout.startswith(b"Imported 64 new holes.")
    with Store(players.find("Bo Lin").folder) as store:
        assert len(store.records()) == 64


@pytest.mark.parametrize("args", [["export", "-"], ["import", "-"], ["--player", "Cy"]])
def test_a_command_never_guesses_the_player(players, args):
    result = golf(*args, "--data-dir", players.root)
    assert (result.returncode, result.stdout) == (2, b"")
    assert result.stderr.strip().endswith(b"--player takes one of: Ann, Bo Lin.")


def test_the_command_line_finds_a_player_without_loading_the_code_of_the_save():
    """It is loaded while a thread reaches the desktop, and not at all for `deal` or `solve`."""
    check = "import sys, game.cli; sys.exit('msgspec' in sys.modules or 'hashlib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=PROJECT).returncode == 0
