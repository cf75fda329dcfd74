"""The player's choices, with their defaults."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple

from game.engine.rules import Rules

MIN_WINDOW = (640, 480)
FACES = 16


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


class Back(StrEnum):
    ARGYLE = "argyle"
    SUNSET = "sunset"
    FAIRWAY = "fairway"
    CLUBS = "clubs"
    TARTAN = "tartan"
    LIGHTHOUSE = "lighthouse"
    SUMMIT = "summit"
    CHAMPION = "champion"


# Each is unlocked by a win in a division, the lowest first.
PRIZE_BACKS = (Back.TARTAN, Back.LIGHTHOUSE, Back.SUMMIT, Back.CHAMPION)


@dataclass(frozen=True)
class Settings:
    rules: Rules = Rules.WRAP
    clearable_only: bool = False
    outlook: bool = False
    speed: Speed = Speed.NORMAL
    four_colour: bool = False
    high_contrast: bool = False
    back: Back = Back.ARGYLE
    face: int = 0  # which of the FACES is the player's
    mark_fits: bool = False
    deck_right: bool = False
    language: str = ""  # empty follows the system
    tips_seen: tuple[str, ...] = ()
    volume: int = 70  # per cent
    music_volume: int = 70  # per cent, within `volume`
    muted: bool = False
    speech: bool = False
    window: tuple[int, int] = (1280, 800)
    maximised: bool = False
    full_screen: bool = False


# These describe one machine, so they never travel to another.
DEVICE_SETTINGS = frozenset(
    {"volume", "music_volume", "muted", "speech", "window", "maximised", "full_screen"}
)
# These describe one screen, so not even an import restores them.
WINDOW_SETTINGS = frozenset({"window", "maximised", "full_screen"})


class Stamped(NamedTuple):
    """A setting's value and when it was chosen: in a merge the latest choice wins."""

    value: Any
    at: datetime
    # Fields from a later release, which are saved again unread: where each was, and its JSON.
    unknown: tuple[tuple[tuple[str | int, ...], str], ...] = ()
