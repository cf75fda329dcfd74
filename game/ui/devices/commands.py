"""Everything that a key or a gamepad's button can ask for, by name.

Key caps, the help's key pages and spoken prompts are all drawn from this table. A key may stand
for several commands: a screen is offered each in the table's order, and takes those that it has.
"""

import sys
from collections.abc import Callable
from enum import Enum, unique

from game.language import later, tr

# The table names a gamepad's buttons as an Xbox controller does.
_PLAYSTATION = {"A": "Cross", "B": "Circle", "X": "Square", "Y": "Triangle", "Start": "Options"}
_PLAYSTATION |= {"LB": "L1", "RB": "R1", "LT": "L2", "RT": "R2", "Select": "Share"}
_NINTENDO = {"LB": "L", "RB": "R", "LT": "ZL", "RT": "ZR", "Start": "+", "Select": "−"}
MAC_FULL_SCREEN = "Ctrl+Cmd+F"
# On a Mac, F11 shows the desktop.
_MAC_KEYS = {"F11": MAC_FULL_SCREEN, "Ctrl+Q": "Cmd+Q"}
_WORDS = {
    # Translators: a key, as it is marked on a keyboard in your language. Keep it very short.
    "Space": later("Space"),
    # Translators: a key, as it is marked on a keyboard in your language. Keep it very short.
    "Enter": later("Enter"),
    # Translators: a key, as it is marked on a keyboard in your language. Keep it very short.
    "Esc": later("Esc"),
    # Translators: a key, as it is marked on a keyboard in your language. Keep it very short.
    "Tab": later("Tab"),
    # Translators: a key, as it is marked on a keyboard in your language.
    "Ctrl": later("Ctrl"),
    # Translators: a key, as it is marked on a keyboard in your language.
    "Shift": later("Shift"),
    # Translators: a key, as it is marked on a keyboard in your language.
    "Alt": later("Alt"),
    # Translators: the Page Up key. Keep it very short.
    "PgUp": later("PgUp"),
    # Translators: the Page Down key. Keep it very short.
    "PgDn": later("PgDn"),
    # Translators: a button of a PlayStation controller, as in "Press Cross".
    "Cross": later("Cross"),
    # Translators: a button of a PlayStation controller.
    "Circle": later("Circle"),
    # Translators: a button of a PlayStation controller.
    "Square": later("Square"),
    # Translators: a button of a PlayStation controller.
    "Triangle": later("Triangle"),
}


class Pad(Enum):
    """A family of gamepads, with its own names for the buttons."""

    XBOX, PLAYSTATION, NINTENDO = range(3)

    def name_of(self, button: str) -> str:
        names = {Pad.PLAYSTATION: _PLAYSTATION, Pad.NINTENDO: _NINTENDO}.get(self, {})
        return names.get(button, button)


_pad: Pad | None = None
_touch = False


def pad_in_use() -> Pad | None:
    """The gamepad that was used last, or None if something else was."""
    return _pad


def touch_in_use() -> bool:
    return _touch


def use_pad(pad: Pad | None, touch: bool = False) -> None:
    global _pad, _touch
    _pad, _touch = pad, touch


@unique
class Command(Enum):
    """Its keys (the first is on its cap), its gamepad button, and its line in the help."""

    # The table
    PLAY_1 = "1", "", ""
    PLAY_2 = "2", "", ""
    PLAY_3 = "3", "", ""
    PLAY_4 = "4", "", ""
    PLAY_5 = "5", "", ""
    PLAY_6 = "6", "", ""
    PLAY_7 = "7", "", ""
    DRAW = "Space", "X", later("Draw from the deck")
    UNDO = "Z Ctrl+Z", "LB", later("Undo")
    REDO = "Y Ctrl+Shift+Z Ctrl+Y", "LT", later("Redo")
    HINT = "H", "RB", later("Hint")
    JOKER = "J", "Y", later("Play a joker")
    ASK_PRO = "A", "Y", later("Ask the pro")
    RESTART = "R", "", later("Restart the hole")
    CARDS_GONE = "G", "RT", later("Cards gone")
    SCORECARD = "S", "", later("Scorecard")
    MORE = "O", "Start", later("More")
    GIVE_UP = "U", "", later("Give up the hole")
    SETTINGS = "T", "", later("Settings")

    # Spoken play
    SAY_PILE = "P", "L3", later("Say the pile and the deck")
    SAY_CARDS = "C", "", later("Say the bottom cards")
    SAY_1 = "Ctrl+1", "", ""
    SAY_2 = "Ctrl+2", "", ""
    SAY_3 = "Ctrl+3", "", ""
    SAY_4 = "Ctrl+4", "", ""
    SAY_5 = "Ctrl+5", "", ""
    SAY_6 = "Ctrl+6", "", ""
    SAY_7 = "Ctrl+7", "", ""
    SAY_OUTLOOK = "L", "", later("Say the live outlook")
    SAY_SCREEN = "W", "R3", later("Say where you are")

    # Buttons of other screens, which carry their own words
    REVIEW = "R", "Y", later("Review")
    WATCH_RIVAL = "V", "", later("Watch a rival")
    NEXT_NOTE = "N", "Y", later("Next note")
    BEST_LINE = "B", "X", later("Best line")
    PLAY_FROM_HERE = "P", "", later("Play from here")
    BEST_ROUND = "B", "Y", later("Best round")
    BOARD = "B", "", later("Daily board")
    COPY = "C Ctrl+C", "", later("Copy")
    SAVE_PICTURE = "P", "", later("Save picture")
    HISTORY = "H", "Y", later("History")
    SYNC = "S", "Y", later("Sync now")

    # The keyboard on the screen
    RUB_OUT = "Backspace", "X", ""
    TYPE_SPACE = "Ctrl+Space", "Y", ""
    CAPITALS = "Shift+Space", "LB", ""
    FINISH_TYPING = "Ctrl+Enter", "Start", ""

    # Any screen
    CONFIRM = "Enter", "A", later("Play the marked card, or go on")
    PRESS = "Space", "", later("Press the marked button")
    BACK = "Esc", "B", later("Back")
    LEFT = "Left", "Left", ""
    RIGHT = "Right", "Right", ""
    UP = "Up", "Up", ""
    DOWN = "Down", "Down", ""
    NEXT_CONTROL = "Tab", "Select", later("Next button")
    PREVIOUS_CONTROL = "Shift+Tab", "", later("Previous button")
    PREVIOUS_PAGE = "PgUp", "LB", later("Previous page")
    NEXT_PAGE = "PgDn", "RB", later("Next page")
    FIRST = "Home", "LT", later("Go to the start")
    LAST = "End", "RT", later("Go to the end")
    HELP = "F1", "", later("How to play")
    SPEECH = "F2", "", later("Spoken play")
    FULL_SCREEN = f"F11 Alt+Enter {MAC_FULL_SCREEN}", "", later("Full screen")
    MUTE = "M", "", later("Mute")
    QUIT = "Ctrl+Q", "", later("Quit")

    def __init__(self, keys: str, button: str, description: str) -> None:
        self.keys = keys.split()
        self.button = button
        self._description = description

    @property
    def description(self) -> str:
        return tr(self._description)

    @property
    def key(self) -> str:
        """The usual one on this system."""
        first = self.keys[0]
        return _MAC_KEYS.get(first, first) if sys.platform == "darwin" else first

    @property
    def mark(self) -> str:
        """The key, or the button while a gamepad is in use. Empty if the gamepad has none."""
        return _pad.name_of(self.button) if _pad else self.key

    @property
    def cap(self) -> str:
        """What to press, for a sentence: "Press {key} to draw"."""
        if _touch and self in _ON_SCREEN:
            return tr("“{button}”", button=tr(_ON_SCREEN[self]))
        return in_words(self.mark or self.key)


# The buttons that sentences name to a player who has no keys.
_ON_SCREEN = {Command.JOKER: later("Joker"), Command.ASK_PRO: later("Ask the pro")}
Actions = dict[Command, Callable[[], object]]  # what a screen does for each
ARROWS = {Command.LEFT: (-1, 0), Command.RIGHT: (1, 0), Command.UP: (0, -1), Command.DOWN: (0, 1)}
PLAY_COLUMN = [command for command in Command if command.name.removeprefix("PLAY_").isdigit()]
SAY_COLUMN = [command for command in Command if command.name.removeprefix("SAY_").isdigit()]


def in_words(name: str) -> str:
    """A key, a chord or a button, in the player's language."""
    return "+".join(tr(_WORDS[part]) if part in _WORDS else part for part in name.split("+"))


def on_button(button: str) -> list[Command]:
    return [command for command in Command if command.button == button]


def on_key(chord: str) -> list[Command]:
    return [command for command in Command if chord in command.keys]
