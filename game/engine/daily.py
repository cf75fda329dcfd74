"""Which deal belongs to a date."""

from datetime import date
from hashlib import sha256

from game.engine.deals import LAST_DEAL
from game.engine.rules import Rules

DAILY_RULES = Rules.WRAP


def daily_deal(day: date) -> int:
    digest = sha256(f"golf-daily:{day.isoformat()}".encode()).digest()
    return 1 + int.from_bytes(digest[:8], "big") % LAST_DEAL
