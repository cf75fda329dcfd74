"""What a player types or pastes to play a friend's game.

A copied result with no challenge in it ends with the flags that open its game. They are the same
in every language, so nothing translated is ever read back.
"""

import re
from typing import NamedTuple
from unicodedata import normalize

from game.engine.deals import parse_deal_number
from game.engine.rules import RULES_SPELLINGS, Rules, parse_rules
from game.engine.tees import TEES
from game.modes.registry import MODES

_MODES = {mode.flag: name for name, mode in MODES.items() if mode.flag}
_MODE = f"(?P<mode>{'|'.join(_MODES)})"
_RULES = f"(?P<rules>{'|'.join(RULES_SPELLINGS).replace('-', '[- ]')})"
_DASHES = "[-–—]{1,2}"  # some chat programs join two hyphens into a dash
_FORMS = (
    rf".*(?<!\S){_DASHES}{_MODE}[ =](?P<number>\d+)"
    rf"(?: {_DASHES}tees[ =](?P<tees>\d+))?"
    rf"(?: {_DASHES}rules[ =]{_RULES})?(?P<clearable> {_DASHES}clearable)?.*",
    # As the table's heading reads in English: "Round 617 · No corner", "No corner · deal 617".
    rf"{_RULES}\W+{_MODE}(?P<number>.*)",
    rf"{_MODE}?(?P<number>.*?)(?:\W+{_RULES})?",
)
_QUOTE_MARKS = re.compile(r"^[>\s]+", re.MULTILINE)
_LONGEST = 2000  # characters: several times any copied result


class GameCode(NamedTuple):
    """None stands for what the text does not say."""

    number: int
    mode: str | None = None
    rules: Rules | None = None
    clearable_only: bool | None = None
    tees: int | None = None


def code_line(
    mode: str, number: int, rules: Rules | None = None, clearable_only: bool = False
) -> str:
    """Such as ``--round 617 --rules no-wrap``. Empty for a mode that has no number."""
    if not (flag := MODES[mode].flag):
        return ""
    code = f"--{flag} {number}"
    if rules:
        code += f" --rules {rules}"
    return f"{code} --clearable" if clearable_only else code


def read_code(text: str) -> GameCode:
    """A number, a heading or a whole copied result, quoted or not. Raises ValueError."""
    text = _QUOTE_MARKS.sub("", normalize("NFKC", text[-_LONGEST:]).replace("\ufeff", ""))
    text = " ".join(text.casefold().split())
    found = next(filter(None, (re.fullmatch(form, text) for form in _FORMS))).groupdict()
    tees = int(found["tees"]) if found.get("tees") else None
    if tees is not None and tees not in TEES:
        raise ValueError(f"there are no tees {tees}")
    return GameCode(
        parse_deal_number(found["number"]),
        _MODES.get(found["mode"]),
        parse_rules(found["rules"]) if found["rules"] else None,
        bool(found["clearable"]) if "clearable" in found else None,
        tees,
    )
