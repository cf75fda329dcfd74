"""The four rule sets, and the one place that says what fits on what."""

from enum import StrEnum
from functools import cache

from game.engine.cards import ACE, JOKER, KING, RANKS


class Rules(StrEnum):
    WRAP = "wrap"
    NO_WRAP = "no-wrap"
    KINGS_STOP = "kings-stop"
    RELAXED = "relaxed"


# Each one's flag, and its English name where that differs.
RULES_SPELLINGS = {rules.value: rules for rules in Rules} | {
    "around-the-corner": Rules.WRAP,
    "no-corner": Rules.NO_WRAP,
}


@cache
def fitting_ranks(rules: Rules, top: int) -> tuple[int, ...]:
    """The ranks that may be played on a card of rank `top`, the one below it first."""
    if top == JOKER.rank:
        return tuple(RANKS)
    if rules in (Rules.WRAP, Rules.RELAXED):
        return (KING if top == ACE else top - 1, ACE if top == KING else top + 1)
    if rules is Rules.KINGS_STOP and top == KING:
        return ()
    return tuple(rank for rank in (top - 1, top + 1) if rank in RANKS)


def parse_rules(text: str) -> Rules:
    """Read a rule set by its flag or its English name, in any letter case."""
    wanted = "-".join(text.lower().replace("_", " ").split())
    if wanted in RULES_SPELLINGS:
        return RULES_SPELLINGS[wanted]
    raise ValueError(f"{text[:40]!r} is not a rule set: choose {', '.join(Rules)}")
