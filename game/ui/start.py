"""Opens the save and the window, and says so plainly when either cannot be had."""

import sys
from contextlib import closing
from typing import TYPE_CHECKING

import pygame

from game.crash import report_crash
from game.engine.hole import Hole
from game.files import StorageError
from game.language import tr
from game.launch import Launch
from game.play.players import Players
from game.play.profile import Profile
from game.ui.devices.display import Display, start_video
from game.ui.devices.system_locale import use_language
from game.ui.small_windows import UpgradeCancelledError, UpgradeWindow, show_notice

if TYPE_CHECKING:
    from game.ui.shell.app import App


def play(launch: Launch) -> int:
    start_video()
    use_language()
    players = Players(launch.folder)
    try:
        with UpgradeWindow() as window:
            player = players.at(launch.player) if launch.player else players.latest()
            profile = Profile(players, player, claimed=bool(launch.player), upgrading=window.show)
        with closing(profile):
            display = Display(profile.session.settings)
            # These are slow to load, and the window need not wait for them.
            from game.ui.loop import Loop
            from game.ui.router import Router
            from game.ui.shell.app import App

            app = App(profile, display, Router)
            try:
                open_scenes(app, launch)
                Loop(app).run()
            finally:
                display.window.hide()  # closing may wait for a slow device
                app.close()
                display.window.destroy()
    except UpgradeCancelledError:
        pass
    except StorageError as error:
        return _fail(tr("The game cannot start"), str(error))
    except Exception as error:
        return _fail(tr("Sorry, the game has to close"), report_crash(error, launch.folder))
    finally:
        pygame.quit()
    return 0


def open_scenes(app: "App", launch: Launch) -> None:
    app.routes.menu()
    if not app.routes.ask_who_plays(lambda: _open_table(app, launch)):
        _open_table(app, launch)


def _open_table(app: "App", launch: Launch) -> None:
    if launch.rules:
        app.session.use_rules_for_now(launch.rules)
        app.reload()
    if launch.deal:
        app.routes.play_single(launch.deal)
    elif launch.round:
        app.routes.play_round(launch.round, clearable=launch.clearable)
    elif launch.arcade:
        app.routes.play_arcade(launch.arcade, launch.tees)
    elif board := launch.board:
        app.routes.play_from(
            Hole.on(board, app.settings.rules) if board.name is None else Hole.on(board)
        )
    elif launch.daily:
        app.routes.play_daily(app.session.today())
    elif launch.tour:
        app.routes.play_tour(launch.tour)
    elif launch.challenge:
        app.routes.take_challenge(launch.challenge, at_launch=True)


def _fail(title: str, message: str) -> int:
    """Someone who started the game from an icon has no terminal, so a window says it too."""
    print(f"golf-solitaire: {message}", file=sys.stderr, flush=True)
    show_notice(title, message)
    return 1
