"""The player's language. Every word for a player is looked up here at the moment it is shown."""

from gettext import NullTranslations

_catalogue = NullTranslations()


def tr(message: str, /, **values: object) -> str:
    """A whole sentence or label: ``tr("Hole {hole} is waiting", hole=4)``."""
    return _catalogue.gettext(message).format(**values)


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """A sentence whose form depends on `n`: ``trn("{n} card left", "{n} cards left", 3)``."""
    return _catalogue.ngettext(one, many, n).format(n=grouped(n), **values)


def trc(context: str, message: str, /, **values: object) -> str:
    """For English with two meanings: ``trc("take a card", "Draw")``."""
    return _catalogue.pgettext(context, message).format(**values)


def later(message: str) -> str:
    """Marks a constant for the catalogues. Pass it to `tr` when it is shown."""
    return message


def grouped(number: int) -> str:
    """A count or a total, with its thousands marked. Not for a deal number."""
    return f"{number:,}"
