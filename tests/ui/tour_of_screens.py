"""Visits every screen, in its empty and its fullest state."""

from game.caddie.solver import solve
from game.engine.deals import LAST_DEAL
from game.ui import routes
from game.work import finish


def visit_screens(player):
    """Yields a name at each stop, with the screen at rest."""
    for name in _stops(player):
        player.settle()
        yield name


def _stops(player):
    yield "menu"
    player.click("record")
    yield "empty record"
    player.press("H")
    yield "empty history"
    player.press("Esc", "Esc")
    player.click("practice")
    yield "practice menu"
    player.click("number")
    player.press("Enter")
    yield "refused number"
    player.type(str(LAST_DEAL - 8))
    player.click("round")
    yield "table"
    player.press("S")
    yield "blank scorecard"
    player.press("Esc")
    yield from _round(player)
    yield from _daily(player)
    yield from _arcade(player)
    player.click("tour")
    yield "tour"
    player.press("Enter", "Space")
    yield "tour table"
    player.press("Esc", "Right")
    yield "locked course"
    player.press("Esc")
    yield "menu with a waiting game"
    yield from _record(player)
    player.click("settings")
    yield from _pages(player, "settings")
    for action in ("export", "import", "erase"):
        player.click(action)
        yield action
        player.press("Esc")
    player.press("F1")
    yield from _pages(player, "help")


def _pages(player, name):
    for tab in player.scene.tabs().parts():
        player.click(tab.id)
        yield f"{name}: {tab.id}"


def _round(player):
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
    player.press("Enter")
    player.play(line[12:])
    yield "best result"
    player.press("Enter", "Space", "O", "U")
    yield "giving up"
    player.click("give-up")
    player.press("S")
    yield "scorecard in play"
    player.press("Esc")
    for _ in range(7):
        player.play_out()
        player.press("Enter")
    yield "scorecard"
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
    player.press("Esc")


def _arcade(player):
    routes.play_arcade(player.app, 617)
    yield "arcade table"
    player.press("O")
    yield "arcade: more"
    player.click("scores")
    yield "empty high scores"
    player.press("Esc")
    player.play_out()
    yield "arcade result"
    player.press("Enter")
    while player.position.deck:
        player.press("Space")
    yield "arcade: the last draws"
    player.play_out()
    yield "arcade: last chance"
    player.press("Enter")
    yield "arcade: game over"
    player.press("Esc")


def _daily(player):
    player.click("daily")
    yield "daily"
    player.press("Enter")
    player.play_out()
    yield "daily result"
    player.press("Enter")
    yield "daily card"
    player.press("Enter")
    yield "calendar"
    player.press("Esc")


def _record(player):
    player.click("record")
    yield "record"
    player.click("history")
    yield "history"
    player.press("Esc", "Esc")
