"""The languages and the region that the player has chosen in their system."""

import ctypes
import os
import re
import sys
from functools import cache
from typing import NamedTuple

import pygame

from game import language


class SystemLocale(NamedTuple):
    languages: list[str]  # such as "de", the favourite first
    region: str  # such as "AT", or empty


def use_language(chosen: str = "") -> None:
    """The system's, unless the player has chosen one."""
    system = system_locale()
    known = chosen in language.LANGUAGES
    language.use(chosen if known else language.best_language(system.languages), system.region)


@cache
def system_locale() -> SystemLocale:
    if sys.platform in ("win32", "darwin"):
        preferred = pygame.system.get_pref_locales()
        region = _windows_region() or next((each["country"] for each in preferred), None)
        return SystemLocale([each["language"] for each in preferred], region or "")
    # SDL reads only LANG and LANGUAGE here, and in the wrong order.
    names = [*os.environ.get("LANGUAGE", "").split(":"), _category("LC_MESSAGES")]
    languages = [re.split("[-_.@]", name)[0].lower() for name in names]
    return SystemLocale(languages, _region_of(_category("LC_TIME")))


def _category(name: str) -> str:
    # Steam sets LC_ALL to C for the games that it starts, and keeps the player's in HOST_LC_ALL.
    everything = os.environ.get("HOST_LC_ALL", os.environ.get("LC_ALL"))
    return everything or os.environ.get(name) or os.environ.get("LANG", "")


def _region_of(name: str) -> str:
    found = re.search(r"[-_]([A-Z]{2})\b", name)
    return found[1] if found else ""


def _windows_region() -> str:
    """Windows keeps the regional format apart from the language."""
    name = ctypes.create_unicode_buffer(85)
    if sys.platform == "win32":
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, len(name))
    return _region_of(name.value)
