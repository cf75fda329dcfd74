from benchmarks.arcade_bots import played_out
from benchmarks.arcade_stage import staged
from game.engine.cards import DRAW, JOKER
from tests.real_window.desktop import kill


def keys_of(hole):
    """Those that play its line."""
    named = {DRAW: "space", JOKER: "j"}
    positions = [moment.position for moment in hole.moments]
    return [
        named.get(move) or str(position.column_of(move) + 1)
        for move, position in zip(hole.moves, positions, strict=False)
    ]


def test_an_arcade_game_goes_through_two_picks_and_a_kill(launch):
    game = staged(3)
    first, second = game.earlier
    number, clubs = str(game.number), [*game.log.clubs, game.offers[2].id]
    player = launch("--arcade", number)
    player.press(*keys_of(first), "Return", "1", *keys_of(second), "Return", "Return", "space")
    player.game_when(lambda saved: len(saved["earlier"]) == 2)
    kill(player.process)

    player = launch("--arcade", number)
    third = played_out(game.picked(game.legal_picks()[2]).hole)
    player.press("3", *keys_of(third))
    saved = player.game_when(lambda saved: saved["moves"] == list(map(str, third.moves)))
    assert saved["clubs"] == clubs
    assert player.quit() == ""
