"""Writes how each language and region sets out dates and numbers, from Babel's copy of CLDR."""

import json
from pathlib import Path
from typing import Any

from babel import Locale, localedata
from babel.dates import tokenize_pattern
from babel.numbers import get_decimal_symbol, get_group_symbol

from game.language import LANGUAGES
from game.resources import LOCALES

_USUAL = {"en": "en_GB"}  # CLDR's plain English is American, and the game's is British
_FIELDS = {
    "d": "{day}",
    "dd": "{day:02}",
    "M": "{month_number}",
    "MM": "{month_number:02}",
    "MMM": "{short_month}",
    "MMMM": "{month}",
    "LLLL": "{month_alone}",
    "EEEE": "{weekday}",
    "y": "{year}",
}


def pattern(cldr: object) -> str:
    tokens = tokenize_pattern(str(cldr))
    return "".join(
        part if isinstance(part, str) else _FIELDS[part[0] * part[1]] for _, part in tokens
    )


def customs(locale: Locale) -> dict[str, Any]:
    def in_order(names: Any) -> list[str]:
        return [names[number] for number in sorted(names)]

    skeletons = locale.datetime_skeletons
    found = {
        "thousands": get_group_symbol(locale),
        "point": get_decimal_symbol(locale),
        "long_date": pattern(locale.date_formats["full"]),
        "short_date": pattern(skeletons["yMMMd"]),
        "month_and_year": pattern(skeletons["yMMMM"]),
        "weekdays": in_order(locale.days["format"]["wide"]),
        "short_weekdays": in_order(locale.days["stand-alone"]["abbreviated"]),
        "months": in_order(locale.months["format"]["wide"]),
        "short_months": in_order(locale.months["format"]["abbreviated"]),
        "months_alone": in_order(locale.months["stand-alone"]["wide"]),
    }
    # The game's fonts have no narrow no-break space.
    plain: dict[str, Any] = json.loads(json.dumps(found).replace("\\u202f", "\\u00a0"))
    return plain


def language_customs(language: str) -> dict[str, dict[str, Any]]:
    """The usual ones under "", and under each country's code those that differ there."""
    usual = customs(Locale.parse(_USUAL.get(language, language)))
    table = {"": usual}
    for name in sorted(localedata.locale_identifiers()):
        spoken, _, country = name.partition("_")
        if spoken == language.partition("_")[0] and len(country) == 2:
            there = customs(Locale.parse(name))
            if differences := {key: there[key] for key in usual if there[key] != usual[key]}:
                table[country] = differences
    return table


def first_days() -> dict[str, int]:
    """The countries whose week does not start on Monday."""
    names = sorted(localedata.locale_identifiers())
    locales = [Locale.parse(name) for name in names if len(name.rpartition("_")[2]) == 2]
    days = {each.territory: each.first_week_day for each in locales if each.territory}
    return {country: day for country, day in sorted(days.items()) if day}


def write(path: Path, table: dict[str, Any]) -> None:
    lines = (f'"{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in table.items())
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    write(LOCALES / "weeks.json", first_days())
    for code in LANGUAGES:
        write(LOCALES / code / "customs.json", language_customs(code))
