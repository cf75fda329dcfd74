"""Plays the built executable from outside: X events go in, and `export` says what came of them."""

import json
import re
import subprocess
import time

from game.engine.cards import DRAW
from game.engine.hint import hint
from game.engine.position import Position
from game.engine.rules import Rules
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import STAGE_HEIGHT
from game.ui.table.layout import Layout
from game.ui.table.mouse import DOUBLE_CLICK
from tests.real_window.desktop import PATIENCE, wait_for


def hinted_line(deal):
    """Each position and move of a hole played by the hint."""
    position, line = Position.start(deal, Rules.WRAP), []
    while move := hint(position):
        line.append((position, move))
        position = position.play(move)
    return line


def key_for(position, move):
    return "space" if move is DRAW else str(position.column_of(move) + 1)


def keys_for(line):
    return [key_for(*step) for step in line]


def written(line):
    return [str(move) for _, move in line]


def as_exported(deal):
    line = hinted_line(deal)
    position, move = line[-1]
    score = position.play(move).score
    return {"deal": deal, "rules": "wrap", "moves": written(line), "score": score}


class Player:
    def __init__(self, desktop, process, command, environment):
        self.desktop, self.process = desktop, process
        self._command, self._environment = command, environment
        self.window = None

    def xdotool(self, *words, check=True):
        return self.desktop.run("xdotool", *words, check=check)

    def windows(self):
        found = self.xdotool("search", "--onlyvisible", "--class", "golf-solitaire", check=False)
        return set(found.split())

    def find_window(self, others):
        def focused():
            assert self.process.poll() is None, self.process.stderr.read()
            return (self.windows() - others) & {self.xdotool("getwindowfocus", check=False)}

        (self.window,) = wait_for(focused, "a window with the focus")
        wait_for(self.desktop.shows_picture, "the first frame")

    @property
    def title(self):
        return self.xdotool("getwindowname", self.window)

    @property
    def size(self):
        width, height = self.xdotool("getwindowgeometry", self.window).split()[-1].split("x")
        return int(width), int(height)

    @property
    def outline(self):
        """The left, top, right and bottom of the window with its frame."""
        account = self.desktop.run("xwininfo", "-id", self.window)
        x, y, width, height = map(
            int, re.findall(r"(?:Absolute.*|Width|Height): +(-?\d+)", account)
        )
        frame = self.desktop.run("xprop", "-id", self.window, "_NET_FRAME_EXTENTS")
        left, right, top, bottom = map(int, re.findall(r"\d+", frame))
        return x - left, y - top, x + width + right, y + height + bottom

    @property
    def state(self):
        return self.desktop.run("xprop", "-id", self.window, "_NET_WM_STATE")

    def have_desktop(self, change):
        """Such as ``add,fullscreen``. Returns once the window has another size."""
        before = self.size
        self.desktop.run("wmctrl", "-i", "-r", self.window, "-b", change)
        wait_for(lambda: self.size != before, "a change of size")

    def resize(self, size):
        self.xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, *size)
        wait_for(lambda: self.size == size, f"a window of {size}")

    def press(self, *keys):
        """By X's names for keys. A number above 9 is a key's place on the keyboard."""
        self.xdotool("key", *keys)

    def switch_full_screen(self):
        before = self.size
        self.press("F11")
        wait_for(lambda: self.size != before, "a change of size")

    def catch_up(self):
        """Wait until every key so far has had its frame. F11 shows that on any screen."""
        self.switch_full_screen()
        self.switch_full_screen()

    def click_at(self, stage_point):
        x, y = Canvas(self.size).to_window(stage_point)
        self.xdotool("mousemove", "--window", self.window, x, y, "click", 1)

    def click_through(self, line, start=0, stop=None):
        """Click on each card's rank, or on the deck, and see that it made just that move."""
        layout = Layout(False, spare=max(0, Canvas(self.size).bounds.h - STAGE_HEIGHT))
        for made, (position, move) in list(enumerate(line, 1))[start:stop]:
            rect = (layout.deck if move is DRAW else layout.poses(position)[move]).rect
            self.click_at((rect.x + 20, rect.y + 18))
            game = self.game_when(lambda game, made=made: len(game["moves"]) >= made)
            assert game["moves"] == written(line[:made])
            time.sleep(DOUBLE_CLICK)

    def export(self):
        command = [*self._command, "export", "-"]
        return json.loads(subprocess.check_output(command, env=self._environment, timeout=PATIENCE))

    def game_when(self, condition):
        """The game in progress, once it meets the condition."""
        return wait_for(lambda: next(filter(condition, self.export()["games"]), None), "the game")

    def holes_when(self, count):
        wait_for(lambda: len(self.export()["holes"]) >= count, f"{count} recorded holes")
        fields = ("deal", "rules", "moves", "score")
        return [{field: hole[field] for field in fields} for hole in self.export()["holes"]]

    def quit(self):
        """Close the window as the desktop does, and return what the game wrote to stderr."""
        self.xdotool("keydown", "alt", "key", "F4", "keyup", "alt")
        errors = self.process.communicate(timeout=PATIENCE)[1]
        assert self.process.returncode == 0, errors
        return errors
