from tests.engine.arcade_games import GAMES, holes_of
from tests.real_window.desktop import kill, wait_for

GAME = min(GAMES, key=lambda game: game["points"])


def press(player, keys):
    player.press(*({"d": "space", ";": "Return"}.get(key, key) for key in keys))


def test_an_arcade_game_is_played_to_its_end_through_a_kill(launch):
    first, second, *rest = GAME["keys"]
    number, moves = str(GAME["number"]), [list(map(str, hole.moves)) for hole in holes_of(GAME)]
    player = launch("--arcade", number)
    press(player, f"{first};{second[:12]}")
    before = player.game_when(lambda game: game["moves"] == moves[1][:12])
    kill(player.process)

    player = launch("--arcade", number)
    assert player.export()["games"][0]["earlier"] == before["earlier"] == moves[:1]
    press(player, "z" + ";".join([second[12:], *rest, ""]))
    (ended,) = wait_for(lambda: player.export()["arcade"], "the finished game")
    assert (ended["points"], ended["moves"]) == (GAME["points"], moves)
    assert player.quit() == ""
    assert player.export()["holes"] == player.export()["games"] == []
