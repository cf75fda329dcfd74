import json
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pygame
import pytest

from game.engine.rules import Rules
from game.formats.identity import Account, FileOwner, Identity
from game.play import places
from game.play.exports import export_to
from game.play.identity import open_save, rename
from game.play.players import Players
from game.work import finish
from tests.career.holes import played
from tests.storage.helpers import as_json, contents
from tests.ui.legibility import faults
from tools.driver import NOON


def ask(player, what):
    while len(player.app.scenes) > 1:
        player.app.pop()
    player.click("settings", "record", what)
    player.settle()


def say_mine(player):
    player.settle()
    player.click("mine")
    player.settle()


def write_export(path, deal, changed=0, encoding="utf-8"):
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps({"format": 1, "holes": [as_json(played(deal))]}), encoding)
    os.utime(path, (changed, changed))


def test_an_export_dropped_on_another_window_brings_the_record(launch):
    player = launch()
    player.store.merge([played(1)])
    ask(player, "export")
    player.press("Enter")
    player.settle()
    (file,) = Path.home().rglob("golf-solitaire-2027-03-14.json")
    player = launch("other", deal=5)
    player.post(pygame.DROPFILE, file=str(file))
    say_mine(player)
    assert "Imported 1 new hole" in player.text
    assert player.store.records() == [played(1)]
    player.press("Enter", "Space")
    assert (player.hole.deal, len(player.hole.moves)) == (5, 1)


@pytest.fixture
def friends_file(tmp_path):
    players = Players(tmp_path / "friend")
    with open_save(players, players.latest()) as store:
        rename(players, store, "Bob")
        store.merge([played(2), played(3)])
        store.save_settings({"language": "de", "rules": Rules.RELAXED, "volume": 5}, NOON)
        finish(export_to(store, tmp_path / "golf.json"))
    return str(tmp_path / "golf.json")


def drop(player, file):
    player.post(pygame.DROPFILE, file=file)
    player.settle()


def test_a_friends_export_is_described_and_by_default_becomes_a_new_player(launch, friends_file):
    player = launch()
    player.store.merge([played(1)])
    before = contents(player.store)
    drop(player, friends_file)
    assert "golf.json is the record of Bob. It has 2 holes." in player.text
    player.press("Enter")
    player.settle()
    assert "Imported 2 new holes. To play as Bob" in player.text  # and nothing of settings
    player.press("Enter")
    assert contents(player.store) == before
    player.click("players", "player-2")
    assert (player.app.player.name, player.store.records()) == ("Bob", [played(2), played(3)])
    assert (player.app.settings.rules, player.app.settings.volume) == (Rules.RELAXED, 70)
    drop(player, friends_file)
    assert player.scene_name == "Dialog"  # no question: it is known to be Bob's own


def test_a_name_does_not_make_a_file_the_players_own(launch, friends_file):
    player = launch()
    player.app.player = rename(player.app.players, player.store, "Bob")
    drop(player, friends_file)
    player.press("Enter")
    player.settle()
    assert [each.name for each in player.app.players.all()] == ["Bob", "Bob 2"]
    assert player.store.records() == []


def test_merging_a_file_that_may_be_anothers_first_writes_a_backup(launch, friends_file):
    player = launch()
    player.store.merge([played(1)])
    drop(player, friends_file)
    say_mine(player)
    backup = json.loads((player.store.folder / "before-import-1.json").read_text())
    assert ([hole["deal"] for hole in backup["holes"]], len(player.store.records())) == ([1], 3)


@pytest.mark.parametrize(
    ("owner", "name"),
    [
        ({"name": " \n\x00 Zoë\t" + "x" * 60}, "Zoë " + "x" * 20),
        ({"name": "\u200d"}, "Player 2"),
        ({"id": 7}, "Player 2"),
        (["Ann"], "Player 2"),
    ],
)
def test_whatever_a_file_says_of_its_player_gives_a_usable_name(launch, tmp_path, owner, name):
    file = tmp_path / "odd.json"
    file.write_text(json.dumps({"format": 3, "player": owner, "holes": [as_json(played(1))]}))
    player = launch()
    drop(player, str(file))
    player.press("Enter")
    player.until_shown("Imported 1 new hole")
    assert player.app.players.all()[1].name == name


def test_import_offers_the_exports_in_downloads_and_documents_newest_first(launch):
    downloads, documents = places.user_downloads_path(), places.user_documents_path()
    for deal in range(1, 5):
        write_export(documents / f"old {deal}.json", deal, deal)
    write_export(downloads / "From Mum (1).JSON", 9, 100, "utf-16")
    (downloads / "package.json").write_text('{"format": "esm"}')
    (downloads / "folder.json").mkdir()
    player = launch()
    ask(player, "import")
    assert player.text.index("From Mum") < player.text.index("old 4") < player.text.index("old 2")
    assert "package" not in player.text and "folder.json" not in player.text
    player.press("Enter")
    say_mine(player)
    player.press("Enter")
    assert (player.store.records(), player.scene_name) == ([played(9)], "SettingsScene")
    ask(player, "import")
    player.click("next-page", "file-1")  # the backup from before that import is the newest
    say_mine(player)
    assert played(1) in player.store.records()


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a name be any bytes")
def test_a_file_with_a_latin_1_name_is_offered_refused_or_imported(launch):
    documents = places.user_documents_path()
    write_export(documents / os.fsdecode(b"golf-solitaire-caf\xe9.json"), 1, 1)
    (documents / os.fsdecode(b"cass\xe9.json")).write_text('{"format": 1, "holes": [')
    player = launch()
    ask(player, "import")
    player.click("file-0")
    player.settle()
    assert "cass?.json" in player.text and "not valid JSON" in player.text
    player.click("ok", "file-1")
    say_mine(player)
    assert player.store.records() == [played(1)]


def test_import_and_export_work_with_documents_denied(launch, monkeypatch):
    documents, downloads = places.user_documents_path(), places.user_downloads_path()
    write_export(documents / "hidden.json", 1)
    write_export(downloads / "seen.json", 2)
    scandir = os.scandir

    def denying(path):  # root is never denied, so the refusal is put in the system's place
        if Path(path) == documents:
            raise PermissionError(13, "Permission denied")
        return scandir(path)

    monkeypatch.setattr(os, "scandir", denying)
    player = launch()
    ask(player, "import")
    assert "seen.json" in player.text and "hidden" not in player.text
    player.press("Esc")
    ask(player, "export")
    player.press("Enter")
    player.settle()
    assert list(downloads.glob("golf-solitaire*.json"))


def test_a_typed_name_that_is_wrong_is_refused_with_the_cause_and_the_form_stays(launch):
    (Path.home() / "notes.txt").write_text('{"format": 9, "holes": []}')
    write_export(Path.home() / "good.txt", 1)
    player = launch()
    ask(player, "import")
    assert "There is no export" in player.text
    player.click("other")
    player.fill('"~/notes.txt" ')
    player.settle()
    assert "newer" in player.text and player.scene_name == "FileForm"
    player.fill("~/good.txt")
    say_mine(player)
    player.press("Enter")
    assert (player.store.records(), player.scene_name) == ([played(1)], "SettingsScene")


def test_erasing_asks_first_and_leaves_a_backup_that_import_offers(launch):
    player = launch()
    player.store.merge([played(1)])
    ask(player, "erase")
    player.press("Enter")
    assert player.store.records() == [played(1)]
    ask(player, "erase")
    player.click("erase")
    player.settle()
    player.press("Enter")
    assert player.store.records() == []
    ask(player, "import")
    player.press("Enter")
    player.settle()
    assert player.store.records() == [played(1)]


@pytest.fixture
def unsaved(launch):
    """A player with a move that the disk has refused, and the means to free the disk."""
    player = launch(round=1)
    with closing(sqlite3.connect(player.store.folder / "save.sqlite3")) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        player.press("Space")
        for _ in range(2):
            player.post(pygame.QUIT)
            player.frame()
        assert player.app.running and "your latest moves are lost" in player.text
        yield player, intruder.rollback


def test_quitting_with_unsaved_moves_offers_to_export_them_elsewhere(unsaved, launch):
    player, _ = unsaved
    for _ in range(2):
        player.press("Enter")
        player.settle()
    assert player.app.running and "Import it once" in player.text
    player.press("Enter")
    assert not player.app.running
    player = launch("other")
    ask(player, "import")
    player.press("Enter")
    say_mine(player)
    assert [len(game.hole.moves) for game in player.store.games()] == [1]


def test_a_player_may_quit_anyway(unsaved):
    player, _ = unsaved
    player.click("quit")
    assert not player.app.running


def test_quitting_asks_no_more_once_the_disk_works(unsaved):
    player, free_the_disk = unsaved
    player.press("Esc")
    assert player.scene_name == "TableScene"
    free_the_disk()
    player.press("Ctrl+Q")
    assert not (player.app.running or player.store.trouble)


@pytest.mark.parametrize(
    ("owner", "account", "same"),
    [
        (FileOwner("p", "Ann", "a"), "a", True),
        (FileOwner("laptop", "Annie", "a"), "a", True),
        (FileOwner("p", "Ann"), "a", True),
        (FileOwner("p", "Ann", "a"), "", True),
        (FileOwner("p"), "", True),
        (FileOwner("p", "Ann", "b"), "a", False),
        (FileOwner("p", "Bob", "b"), "", False),
        (FileOwner("p", "Bob"), "a", False),
        (FileOwner("q", "Ann"), "", False),
    ],
)
def test_which_files_are_known_to_be_anns(owner, account, same):
    assert owner.is_same(Identity("p", "Ann", Account("club", "Ann", account))) is same


def export_of(tmp_path, *deals, **owner):
    file, holes = tmp_path / "dropped.json", [as_json(played(deal)) for deal in deals]
    file.write_text(json.dumps({"format": 3, "player": owner, "holes": holes}))
    return str(file)


def accept(player, file):
    drop(player, file)
    assert player.scene_name == "WhoseFile" and not faults(player)
    player.press("Enter")
    player.settle()
    player.press("Enter")


def test_a_copied_folder_that_another_took_over_is_asked_about_and_gets_an_id(launch, tmp_path):
    player = launch()
    own = player.store.identity().id
    accept(player, export_of(tmp_path, 2, id=own, name="Bob", account="bobs"))
    assert player.store.records() == []
    player.click("players", "player-2")
    assert (player.store.records(), player.store.identity().id == own) == ([played(2)], False)


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "pt_BR", "ru"])
def test_a_nameless_file_dropped_twice_makes_one_player(launch, tmp_path, language):
    player = launch(settings={"language": language})
    for _ in range(2):
        accept(player, export_of(tmp_path, 2, 3))
    _, added = player.app.players.all()
    assert (added.folder / "before-import-1.json").exists() and not player.store.records()


def test_an_old_backup_is_by_default_the_open_players(launch, tmp_path):
    player = launch()
    player.store.merge([played(2), played(3)])
    accept(player, export_of(tmp_path, 1, 2))
    assert (len(player.store.records()), len(player.app.players.all())) == (3, 1)
    accept(player, export_of(tmp_path, 1, 4))  # it shares only an older result
    assert (len(player.store.records()), len(player.app.players.all())) == (3, 2)
