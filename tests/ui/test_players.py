from game.language import tr
from game.play.exports import erase_record
from game.settings import Speed
from game.storage.store import Store
from game.work import finish
from tests.career.holes import played


def add_bo(player):
    player.click("settings", "record", "players", "add")
    player.fill("Bo", "Ann")


def ids(player):
    return [control.id for control in player.scene.controls()]


def test_each_player_has_their_own_games_attempt_and_settings(launch):
    player = launch(daily=True, settings={"speed": Speed.FAST, "volume": 30})
    player.press("Space", "Esc")
    assert "players" not in ids(player)
    add_bo(player)
    assert (player.scene_name, player.app.player.name) == ("MenuScene", "Bo")
    assert "continue" not in ids(player)
    assert not player.store.daily_attempted(player.session.today())
    assert (player.app.settings.speed, player.app.settings.volume) == (Speed.NORMAL, 30)

    player = launch()
    assert player.app.player.name == "Bo"
    player.click("players", "player-1", "continue")
    assert (player.app.player.name, len(player.hole.moves)) == ("Ann", 1)
    assert player.app.settings.speed is Speed.FAST


def test_a_player_who_is_playing_in_another_window_is_left_alone(launch):
    player = launch()
    add_bo(player)
    with Store(player.app.players.find("Ann").folder):
        player.click("players", "player-1")
    assert "already running" in player.text
    assert player.app.player.name == "Bo"


def test_a_removed_players_backup_is_offered_by_import(launch):
    player = launch(deal=1)
    player.play_out()
    player.press("Enter", "Esc")
    add_bo(player)
    player.click("players", "remove", "player-1", "remove")
    player.until_shown("Removed")
    player.click("ok", "back")
    player.click("settings", "record", "import")
    player.until_shown("removed-player-Ann-1")
    player.press("Enter")
    player.until_shown("is the record of Ann")
    player.press("Enter")
    player.until_shown("Imported 1 new hole")
    assert ([each.name for each in player.app.players.all()], player.store.records()) == (
        ["Bo", "Ann"],
        [],
    )


def test_only_a_choice_is_stored_and_sound_belongs_to_the_device(launch):
    player = launch()
    add_bo(player)
    player.app.change_settings(language="ru", volume=20)
    player.click("players", "player-1")
    assert (player.app.settings.language, player.app.settings.volume) == ("", 20)
    assert "language" not in player.store.stamped_settings()
    player.app.change_settings(volume=90)
    player.click("players", "player-2")
    assert (player.app.settings.language, player.app.settings.volume) == ("ru", 90)
    assert launch().app.settings.volume == 90


def test_another_players_export_goes_to_their_record(launch):
    player = launch()
    player.store.merge([played(1)])
    add_bo(player)
    player.click("players", "player-1", "settings", "record", "export", "send")
    player.until_shown("Your record is saved")
    finish(erase_record(player.store))
    player.click("ok", "done", "players", "player-2", "settings", "record", "import")
    player.until_shown("golf-solitaire-Ann-2027-03-14.json")
    player.press("Enter")
    player.until_shown("Add to Ann")
    player.press("Enter")
    player.until_shown("Imported 1 new hole")
    assert (player.store.records(), len(player.app.players.all())) == ([], 2)
    player.click("ok", "done", "players", "player-1")
    assert player.store.records() == [played(1)]


def test_the_backup_from_a_players_own_erase_is_imported_without_a_question(launch):
    player = launch()
    add_bo(player)
    player.store.merge([played(1)])
    finish(erase_record(player.store))
    player.click("settings", "record", "import")
    player.until_shown("erased-record-1")
    player.press("Enter")
    player.until_shown("Imported 1 new hole")


def test_a_repair_is_told_in_the_language_of_the_player_whose_save_it_was(launch):
    player = launch()
    add_bo(player)
    player.app.change_settings(language="de")
    bos = player.store.folder
    player.click("players", "player-1")
    (bos / "save.sqlite3").unlink()
    player.click("players", "player-2")
    player.settle()
    assert tr("Your save was missing.") in player.text and "Your" not in player.text
