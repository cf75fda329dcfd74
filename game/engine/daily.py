"""Which deal belongs to a date."""

from datetime import date

from game.engine.deals import LAST_DEAL
from game.engine.rules import Rules

DAILY_RULES = Rules.WRAP


def daily_deal(day: date) -> int:
    from hashlib import sha256  # OpenSSL is slow to load, and the menu seldom needs it

    digest = sha256(f"golf-daily:{day.isoformat()}".encode()).digest()
    return 1 + int.from_bytes(digest[:8], "big") % LAST_DEAL
