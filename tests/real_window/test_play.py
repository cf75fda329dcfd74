import psutil
import pytest

from tests.real_window.desktop import kill, wait_for
from tests.real_window.player import as_exported, hinted_line, keys_for, written
from tests.speech_service import speech_service


def play_holes(player, deals):
    for deal in deals:
        player.press(*keys_for(hinted_line(deal)), "Return")


def test_a_whole_round_by_keys(launch):
    player = launch("--round", "617")
    assert player.title.startswith("Golf Solitaire")
    play_holes(player, range(617, 626))
    assert player.holes_when(9) == [as_exported(deal) for deal in range(617, 626)]
    assert player.quit() == ""
    assert player.export()["games"] == []


def test_a_hole_by_clicks(launch):
    player = launch("--deal", "4")
    player.click_through(hinted_line(4))
    assert player.export()["holes"] == []
    player.click_at((740, 577))  # Next, in the toolbar's corner
    assert player.holes_when(1) == [as_exported(4)]


def test_the_folder_build_plays_a_hole(launch, folder_build):
    player = launch("--deal", "4", program=folder_build)
    play_holes(player, [4])
    assert player.holes_when(1) == [as_exported(4)]
    assert player.quit() == ""


@pytest.mark.parametrize("build", ["executable", "folder_build"])
def test_speech_is_loaded_when_it_is_switched_on(launch, build, request):
    with speech_service() as service, service.running():
        player = launch("--deal", "1", program=request.getfixturevalue(build), **service.variables)
        leader = psutil.Process(player.process.pid)

        def loaded():
            family = [leader, *leader.children(recursive=True)]
            return any("prism" in each.path for one in family for each in one.memory_maps())

        player.catch_up()
        assert not loaded()
        player.press("F2", "ctrl+1")
        wait_for(lambda: service.has_said("Column 1: "), "the first column")
        assert loaded()
        player.quit()


def test_continue_after_a_kill_in_hole_5(launch):
    line = hinted_line(5)
    player = launch("--round", "1")
    play_holes(player, range(1, 5))
    player.press(*keys_for(line[:10]), "z", "z")
    before = player.game_when(lambda game: game["undos"] == 2)
    kill(player.process)

    player = launch()
    assert player.export()["games"] == [before]
    player.press("Return", "z", "y", "y", "y", "h")
    assert player.game_when(lambda game: game["hints"])["moves"] == written(line[:10])
    player.press(*keys_for(line[10:]), "Return")
    assert player.holes_when(5) == [as_exported(deal) for deal in range(1, 6)]


def test_a_second_copy_says_so_and_leaves_the_first_alone(launch):
    first = launch("--deal", "1")
    first.press("space")
    first.game_when(lambda game: game["moves"] == ["draw"])

    second = launch("--deal", "2")
    assert second.title == "Golf Solitaire: The game cannot start"
    second.press("Return")
    message = second.process.communicate(timeout=30)[1]
    assert message == "golf-solitaire: Golf Solitaire is already running.\n"
    assert second.process.returncode == 1

    first.xdotool("windowactivate", "--sync", first.window)
    first.press("space")
    assert first.game_when(lambda game: game["moves"] == ["draw", "draw"])["deals"] == [1]
