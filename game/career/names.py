"""People's names: how they are tidied, and when two are the same."""

from unicodedata import normalize

from game.language import JOINERS, can_be_in_name

MAX_NAME = 24


def tidied(name: str) -> str:
    return " ".join(normalize("NFC", name).split())


def as_name(text: str) -> str:
    """What can be a name of any text from elsewhere. It may be nothing."""
    return tidied("".join(filter(can_be_in_name, tidied(text))))[:MAX_NAME].strip(" " + JOINERS)


def name_key(name: str) -> str:
    return normalize("NFKC", tidied(name)).casefold()
