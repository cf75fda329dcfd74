import shutil
import subprocess
import sys

import pytest

from game.formats.identity import Identity
from game.play.exports import erase_record, remove_player
from game.play.identity import open_save
from game.play.imports import import_from
from game.play.players import MAX_PLAYERS, SIGN_IN_FILE, PlayerError, Players
from game.storage.device import DEVICE_FILE
from game.storage.errors import AlreadyRunningError
from game.storage.files import BACKUP_NAME, SAVE_NAME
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


@pytest.mark.parametrize("name", ["प्रिया", "李明", "علی\u200cمحمد"])
def test_a_files_name_keeps_all_of_a_names_letters(players, name):
    assert players.add(name).file_name("golf") == f"golf-{name}.json".replace("\u200c", "-")


def test_the_device_takes_the_latest_of_the_settings_that_each_save_once_had(players):
    (players.root / DEVICE_FILE).unlink()
    for player, volume, day in zip(players.all(), (10, 20), (2, 1), strict=True):
        with Store(player.folder) as store:
            store._put("setting/volume", {"value": volume, "at": f"2027-01-0{day}T00:00:00Z"})
    for player in players.all():
        with open_save(players, player) as store:
            assert (store.settings().volume, store._get("setting/volume")) == (10, None)


def test_a_player_keeps_their_id_and_name_through_the_loss_of_their_save(players):
    ann = players.find("Ann")
    with open_save(players, ann) as store:
        before = store.identity()
    for name in (SAVE_NAME, BACKUP_NAME):
        (ann.folder / name).unlink()
    with open_save(players, ann) as store:
        assert store.identity() == before != Identity()


def test_a_command_refuses_a_save_that_has_been_swapped_for_anothers(players):
    ann, bo = players.all()
    for player in (ann, bo):
        open_save(players, player).close()
    for name in (SAVE_NAME, BACKUP_NAME):
        shutil.copy(ann.folder / name, bo.folder)
    result = golf("export", "-", "--player", "Bo Lin", "--data-dir", players.root)
    assert (result.returncode, result.stdout) == (2, b"")
    assert b"is that of Ann" in result.stderr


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
