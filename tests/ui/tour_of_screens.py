"""Visits every screen, in its empty and its fullest state.

Each leg begins on the menu. The clubhouse's screens need a server, so their own tests visit them.
"""

import errno
from dataclasses import replace
from pathlib import Path

from benchmarks.arcade_records import copies, first_game, played_game
from benchmarks.arcade_stage import staged
from game.ai.solver import solve
from game.career.played import PlayedArcade
from game.engine.boards import parse_board
from game.engine.deals import LAST_DEAL
from game.engine.hole import Hole
from game.modes.challenge import Challenge
from game.storage.errors import FolderError
from game.ui.scenes.arcade.game_end import GameEndScene
from game.ui.scenes.record.transfer import Unsaved
from game.ui.scenes.results.world_cup import WorldCupScene
from game.ui.shell.keypad import Keypad
from game.work import finish
from tests import challenges
from tests.career.tournaments import world_cup
from tests.matches import line_of, play_holes, start_match
from tests.ui.arcade_tables import FULL_BAG, finished, lost_with_a_joker, moment_when
from tests.ui.rounds import end_match, paste, play_unseen, skip_to_hole


def visit_screens(player):
    """Yields a name at each stop, with the screen at rest."""
    games = (_round, _review, _daily, _arcade, _arcade_lobby, _hazards, _friends, _tour)
    for leg in (_newcomer, *games, _record, _settings, _help, _players):
        for name in leg(player):
            player.settle()
            yield name
        while len(player.app.scenes) > 1:
            player.app.pop()
        player.settle()


def _look_in(player, control_id, name):
    player.click(control_id)
    yield name
    player.press("Esc")


def _pages(player, name):
    for tab in player.scene.tabs().parts():
        player.click(tab.id)
        yield f"{name}: {tab.id}"


def _newcomer(player):
    yield "menu"
    player.press("Esc")
    yield "menu with an icon named"
    player.click("trophies")
    yield "empty cabinet"
    yield from _look_in(player, "record", "empty record")
    yield from _look_in(player, "history", "empty history")
    player.click("back", "settings", "clubhouse")
    yield "clubhouse"


def _round(player):
    player.click("practice")
    yield "practice menu"
    player.click("number")
    player.press("Enter")
    yield "refused number"
    player.app.push(Keypad(player.app, player.scene.focused()))
    player.press("Down")  # a push by itself draws nothing
    yield "keyboard on the screen"
    player.press("Esc")
    player.type(str(LAST_DEAL - 8))
    player.click("round")
    yield "table"
    yield from _look_in(player, "scorecard", "blank scorecard")
    line = finish(solve(player.position)).moves
    player.play(line[:12])
    player.press("H")
    yield "hint"
    for key, name in (("G", "cards gone"), ("O", "more")):
        player.press(key)
        yield name
        player.press("Esc")
    player.press("Esc")
    player.click("round")
    yield "a round is waiting"
    player.click("continue")
    player.play(line[12:])
    yield "best result"
    player.press("Enter", "Space", "O", "U")
    yield "giving up"
    player.click("give-up")
    yield from _look_in(player, "scorecard", "scorecard in play")
    skip_to_hole(player, 9)
    yield "last hole"
    play_unseen(player)
    yield "last result"
    player.press("Enter")
    yield "podium"
    player.press("S")
    yield "scorecard"
    player.press("D")
    yield "scorecard in detail"
    holes = player.scene.holes
    player.press("V")
    yield "watching a rival"
    player.app.push(WorldCupScene(player.app, world_cup(), holes))
    player.press("Tab")
    yield "the World Cup is won"


def _review(player):
    player.app.routes.play_single(3)
    player.play_out()
    player.press("Enter")
    yield "hole card"
    player.press("D")
    yield "hole card in detail"
    player.press("R")
    yield "review"
    player.press("N")
    yield "review note"
    player.press("Home")
    yield "review of a move"
    player.press("P", "A")
    yield "practice"
    player.press("Esc", "Esc", "Esc")
    player.click("practice", "mistakes")
    yield "puzzle"
    player.press("Space")
    yield "puzzle answered"


def _arcade(player):
    player.app.routes.play_arcade(617)
    yield "arcade table"
    player.press("O")
    yield "arcade: more"
    yield from _look_in(player, "scores", "empty high scores")
    player.open_game(finished(staged(1)))
    yield "arcade result"
    player.click("next")
    yield "arcade: first pick"
    player.open_game(staged(8, FULL_BAG))
    yield "arcade: pick with a full bag"
    player.press("2")
    yield "arcade: drop"
    player.open_game(moment_when(lambda hole: len(hole.fired) > 1, 6, FULL_BAG, "no-digging"))
    yield "arcade: a boss and a full bag"
    yield from _look_in(player, "bag-1", "arcade: the bag")
    lost = lost_with_a_joker()
    player.open_game(replace(lost, hole=replace(lost.hole, moves=lost.hole.moves[:-1])))
    yield "arcade: the last draws"
    player.play(lost.hole.moves[-1:])
    yield "arcade: last chance"
    player.press("Enter")
    yield "arcade: game over"


def _arcade_lobby(player):
    (record,) = copies([first_game(won=True)], 1)
    player.store.merge([replace(record, points=10**10)])
    player.app.push(GameEndScene(player.app, record.id))
    player.press("Tab")
    yield "arcade: a win"
    player.press("Esc")
    player.click("arcade")
    yield "arcade: the tees"
    player.click("collection")
    yield from _pages(player, "collection")


def _daily(player):
    player.click("daily")
    yield "daily"
    player.press("Enter")
    play_unseen(player)
    yield "daily result"
    player.press("Enter")
    yield "daily card"
    player.press("Enter")
    yield "calendar"


def _friends(player):
    today, longest = player.session.today(), "Ж" * 24
    paste(player, "Hello")
    yield "no challenge"
    player.click("friends")
    yield "no friends"
    names = longest, "Pip", "Жанна", "#4821", "Ann", "Bob"
    days = [challenges.daily(today, name, 5 + 6 * n, n) for n, name in enumerate(names)]
    paste(player, challenges.nine_holes(name=longest), challenges.arcade(name="Юля"), *days)
    yield "friends"
    yield from _look_in(player, "remove-0", "removing a friend")
    yield from _look_in(player, "friend-0", "friends on a day")
    player.app.routes.show_result(tuple(player.app.history.daily_records(today, today)))
    yield "daily card with friends"
    player.press("V")
    yield "watching a friend"
    player.press("Esc", "Esc")
    paste(player, challenges.nine_holes(name=longest))
    yield "a friend's round"
    skip_to_hole(player, 9)
    play_unseen(player)
    yield "a friend on the leaderboard"
    player.press("Enter")
    yield "podium with a friend"
    yield from _look_in(player, "compare", "a round compared")
    player.press("S")
    yield "scorecard with a friend"
    (record,) = copies([played_game(4242)], 1)
    paste(player, Challenge(PlayedArcade(record).play, longest, 2))
    if player.scene_name == "Dialog":
        player.click("give-up")
    yield "arcade against a friend"
    player.store.merge([record])
    player.app.push(GameEndScene(player.app, record.id))
    yield "arcade ending with a friend"
    player.click("compare")
    yield "arcade compared"


def _tour(player):
    player.click("tour")
    yield "tour"
    player.press("Right")
    yield "locked course"
    player.press("Left")
    yield from _match(player)
    yield "tour with a medal"


def _match(player):
    game = play_holes(player.session, start_match(player.session), 1, well=False)
    player.app.routes.resume(play_holes(player.session, game, 3).slot)
    yield "match table"
    yield from _look_in(player, "hint", "a hint would cost the crown")
    player.press("Space", "Z")
    yield "mulligan"
    player.press("S")
    yield "match so far"
    player.press("D")
    yield "match in detail"
    player.press("Esc")
    player.play(line_of(player.hole, well=True))
    yield "match hole won"
    player.click("watch")
    yield "host's line"
    player.press("Esc")
    game = player.scene.play.game
    play_holes(player.session, game)
    player.app.routes.end_of_match(player.app.history.match(game.id))
    yield "end of a match"
    yield from _look_in(player, "scorecard", "match card")
    player.press("Enter")
    yield "a course has opened"
    end_match(player, well=False)
    yield "match lost"
    player.press("Enter")
    player.settle()
    yield "host’s greeting"
    end_match(player, course="the-last-light")
    player.press("Enter")
    yield "finale"
    player.press("Enter")


def _record(player):
    yield "menu with a waiting game"
    player.click("trophies")
    yield "cabinet"
    yield from _look_in(player, "history", "history")
    player.click("record")
    yield "record"
    player.click("figures")
    yield "all figures"


def _settings(player):
    player.click("settings")
    yield from _pages(player, "settings")
    for action in ("export", "import", "erase", "about"):
        yield from _look_in(player, action, action)
    player.click("export", "send")
    yield "exported"
    player.click("ok", "import")
    yield "exports found"
    full = FolderError(Path("golf-solitaire"), OSError(errno.ENOSPC, ""))
    player.app.push(Unsaved(player.app, str(full)))
    player.press("Left")
    yield "quitting unsaved"


def _players(player):
    player.click("settings", "record", "players")
    yield "players"
    player.click("add")
    player.fill("", "Ann")
    yield "a refused name"
    player.click("name")
    language = player.app.settings.language
    player.fill("Zoë", "Ann")
    player.app.change_settings(language=language)
    player.app.toast = None
    player.press("Down")
    yield "menu with two players"
    player.click("players")
    yield "two players"
    yield from _look_in(player, "rename", "name and face")
    player.click("remove")
    yield "removing a player"
    player.click("player-1")
    yield "removing a player: the question"
    player.press("Esc", "Esc", "Esc", "Esc")
    file = Path.home() / "golf-solitaire.json"
    file.write_text('{"format": 3, "player": {"name": "Bob"}, "holes": []}')
    player.app.routes.import_file(file)
    yield "a friend's export"


def _hazards(player):
    board = "Hole:\nTalon: 2D\nFoundations: 6C\nKS:water:under=7S 5S:hill\n7S:down\n9S:water"
    player.app.routes.play_from(Hole.on(parse_board(board)))
    player.press("1")
    yield "card on a hill"
    player.press("Space")
    yield "result with water"


def _help(player):
    player.press("F1")
    yield from _pages(player, "help")
