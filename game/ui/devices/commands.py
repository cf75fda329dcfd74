"""Everything that a key or a gamepad's button can ask for, by name.

Key caps, the help's key pages and spoken prompts are all drawn from this table. A key may stand
for several commands: a screen is offered each in the table's order, and takes those that it has.
"""

import sys
from collections.abc import Callable
from enum import Enum, unique

from game.language import N_, tr

# The table names a gamepad's buttons as an Xbox controller does.
_PLAYSTATION = {"A": "Cross", "B": "Circle", "X": "Square", "Y": "Triangle", "Start": "Options"}
_PLAYSTATION |= {"LB": "L1", "RB": "R1", "LT": "L2", "RT": "R2", "Select": "Share"}
_NINTENDO = {"LB": "L", "RB": "R", "LT": "ZL", "RT": "ZR", "Start": "+", "Select": "−"}
MAC_FULL_SCREEN = "Ctrl+Cmd+F"
# On a Mac, F11 shows the desktop.
_MAC_KEYS = {"F11": MAC_FULL_SCREEN, "Ctrl+Q": "Cmd+Q", "Ctrl+V": "Cmd+V"}
_WORDS = {
    # Translators: a key, as it is marked on a keyboard in your language. Keep it very short.
    "Space": N_("Space"),
    # Translators: a key, as it is marked on a keyboard in your language. Keep it very short.
    "Enter": N_("Enter"),
    # Translators: a key, as it is marked on a keyboard in your language. Keep it very short.
    "Esc": N_("Esc"),
    # Translators: a key, as it is marked on a keyboard in your language. Keep it very short.
    "Tab": N_("Tab"),
    # Translators: a key, as it is marked on a keyboard in your language.
    "Ctrl": N_("Ctrl"),
    # Translators: a key, as it is marked on a keyboard in your language.
    "Shift": N_("Shift"),
    # Translators: a key, as it is marked on a keyboard in your language.
    "Alt": N_("Alt"),
    # Translators: the Page Up key. Keep it very short.
    "PgUp": N_("PgUp"),
    # Translators: the Page Down key. Keep it very short.
    "PgDn": N_("PgDn"),
    # Translators: a button of a PlayStation controller, as in "Press Cross".
    "Cross": N_("Cross"),
    # Translators: a button of a PlayStation controller.
    "Circle": N_("Circle"),
    # Translators: a button of a PlayStation controller.
    "Square": N_("Square"),
    # Translators: a button of a PlayStation controller.
    "Triangle": N_("Triangle"),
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
    PLAY_8 = "8", "", ""
    PLAY_9 = "9", "", ""
    DRAW = "Space", "X", N_("Draw from the deck")
    UNDO = "Z Ctrl+Z", "LB", N_("Undo")
    REDO = "Y Ctrl+Shift+Z Ctrl+Y", "LT", N_("Redo")
    HINT = "H", "RB", N_("Hint")
    JOKER = "J", "Y", N_("Play a joker")
    BAG = "B", "RB", N_("Your bag")
    ASK_PRO = "A", "Y", N_("Ask the pro")
    RESTART = "R", "", N_("Restart the hole")
    CARDS_GONE = "G", "RT", N_("Cards gone")
    SCORECARD = "S", "", N_("Scorecard")
    MORE = "O", "Start", N_("More")
    GIVE_UP = "U", "", N_("Give up the hole")
    SETTINGS = "T", "", N_("Settings")

    # Spoken play
    SAY_PILE = "P", "L3", N_("Say the pile and the deck")
    SAY_CARDS = "C", "", N_("Say the bottom cards")
    SAY_1 = "Ctrl+1", "", ""
    SAY_2 = "Ctrl+2", "", ""
    SAY_3 = "Ctrl+3", "", ""
    SAY_4 = "Ctrl+4", "", ""
    SAY_5 = "Ctrl+5", "", ""
    SAY_6 = "Ctrl+6", "", ""
    SAY_7 = "Ctrl+7", "", ""
    SAY_8 = "Ctrl+8", "", ""
    SAY_9 = "Ctrl+9", "", ""
    SAY_OUTLOOK = "L", "", N_("Say the live outlook")
    SAY_SCREEN = "W", "R3", N_("Say where you are")

    # Buttons of other screens, which carry their own words
    REVIEW = "R", "Y", N_("Review")
    WATCH_RIVAL = "V", "", N_("Watch a rival")
    DETAILS = "D", "X", N_("Details")
    NEXT_NOTE = "N", "Y", N_("Next note")
    BEST_LINE = "B", "X", N_("Best line")
    PLAY_FROM_HERE = "P", "", N_("Play from here")
    BOARD = "B", "", N_("Daily board")
    COPY = "C Ctrl+C", "", N_("Copy")
    PASTE = "Ctrl+V Shift+Insert", "", N_("Paste a challenge")
    SAVE_PICTURE = "P", "", N_("Save picture")
    HISTORY = "H", "Y", N_("History")
    SYNC = "S", "Y", N_("Sync now")

    # The keyboard on the screen
    RUB_OUT = "Backspace", "X", ""
    TYPE_SPACE = "Ctrl+Space", "Y", ""
    CAPITALS = "Shift+Space", "LB", ""
    FINISH_TYPING = "Ctrl+Enter", "Start", ""

    # Any screen
    CONFIRM = "Enter", "A", N_("Play the marked card, or go on")
    PRESS = "Space", "", N_("Press the marked button")
    BACK = "Esc", "B", N_("Back")
    LEFT = "Left", "Left", ""
    RIGHT = "Right", "Right", ""
    UP = "Up", "Up", ""
    DOWN = "Down", "Down", ""
    NEXT_CONTROL = "Tab", "Select", N_("Next button")
    PREVIOUS_CONTROL = "Shift+Tab", "", N_("Previous button")
    PREVIOUS_PAGE = "PgUp", "LB", N_("Previous page")
    NEXT_PAGE = "PgDn", "RB", N_("Next page")
    FIRST = "Home", "LT", N_("Go to the start")
    LAST = "End", "RT", N_("Go to the end")
    HELP = "F1", "", N_("How to play")
    SPEECH = "F2", "", N_("Spoken play")
    FULL_SCREEN = f"F11 Alt+Enter {MAC_FULL_SCREEN}", "", N_("Full screen")
    MUTE = "M", "", N_("Mute")
    QUIT = "Ctrl+Q", "", N_("Quit")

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
_ON_SCREEN = {Command.JOKER: N_("Joker"), Command.ASK_PRO: N_("Ask the pro")}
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
