"""The player's language and region. Words are looked up at the moment that they are shown.

Only the window chooses a language, so the command line and the server stay in English.
"""

import json
from collections.abc import Iterable
from datetime import date
from functools import cache
from gettext import NullTranslations, translation
from typing import Any

from game.resources import LOCALES

DOMAIN = "game"
ENGLISH = "en"
JOINERS = "\u200c\u200d"  # unseen, but part of the spelling of Persian and Indian names
# Each in its own words, for a player who cannot read the language in use.
LANGUAGES = {
    ENGLISH: "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pt_BR": "Português (Brasil)",
    "ru": "Русский",
}

_catalogue = NullTranslations()
_language, _region = ENGLISH, ""


def use(language: str, region: str = "") -> None:
    """`language` is a key of LANGUAGES, and `region` a country's code, such as ``AT``."""
    global _catalogue, _language, _region
    if language != _language:
        english = language == ENGLISH
        _catalogue = NullTranslations() if english else translation(DOMAIN, LOCALES, [language])
    _language, _region = language, region


def best_language(preferred: Iterable[str]) -> str:
    """The first of the system's languages (``de``, ``pt``) that the game speaks."""
    spoken = {code.partition("_")[0]: code for code in LANGUAGES}
    return next((spoken[each] for each in preferred if each in spoken), ENGLISH)


def tr(message: str, /, **values: object) -> str:
    """A whole sentence or label: ``tr("Hole {hole} is waiting", hole=4)``."""
    # An empty message would find the catalogue's header.
    return message and _catalogue.gettext(message).format(**values)


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """A sentence whose form depends on `n`: ``trn("{n} card left", "{n} cards left", 3)``."""
    return _catalogue.ngettext(one, many, abs(n)).format(n=grouped(n), **values)


def trc(context: str, message: str, /, **values: object) -> str:
    """For English with two meanings: ``trc("take a card", "Draw")``."""
    return _catalogue.pgettext(context, message).format(**values)


def N_(message: str) -> str:  # noqa: N802 (gettext's usual name for it)
    """Marks a constant for the catalogues. Pass it to `tr` when it is shown."""
    return message


def grouped(number: int) -> str:
    """A count or a total, with its thousands marked. Not for a deal number."""
    text = f"{number:,}" if abs(number) < 1000 else f"{number:,}".replace(",", _custom("thousands"))
    return text.replace("-", "−")


def decimal(number: float, places: int = 1) -> str:
    """A fraction, such as ``2.5`` or ``2,5``."""
    return f"{number:z.{places}f}".replace(".", _custom("point")).replace("-", "−")


def first_weekday() -> int:
    """The day that starts the week, as `date.weekday` counts: Monday is 0."""
    first_days: dict[str, int] = _load("weeks")
    return first_days.get(_region, 0)


def weekday_name(weekday: int) -> str:
    """Short, for the head of a calendar's column."""
    name: str = _custom("short_weekdays")[weekday]
    return name


def long_date(day: date) -> str:
    return _written("long_date", day)


def short_date(day: date) -> str:
    return _written("short_date", day)


def month_and_year(day: date) -> str:
    text = _written("month_and_year", day)
    return text[0].upper() + text[1:]


def _written(pattern: str, day: date) -> str:
    text: str = _custom(pattern).format(
        day=day.day,
        year=day.year,
        month_number=day.month,
        weekday=_custom("weekdays")[day.weekday()],
        month=_custom("months")[day.month - 1],
        short_month=_custom("short_months")[day.month - 1],
        month_alone=_custom("months_alone")[day.month - 1],
    )
    return text


def _custom(name: str) -> Any:
    """How the region writes something in this language, or else how the language usually does."""
    customs = _load(f"{_language}/customs")
    return customs.get(_region, {}).get(name, customs[""][name])


@cache
def _load(name: str) -> dict[str, Any]:
    data: dict[str, Any] = json.loads((LOCALES / f"{name}.json").read_bytes())
    return data


def can_be_in_name(letter: str) -> bool:
    return letter.isprintable() or letter in JOINERS
