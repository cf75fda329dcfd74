"""Rate limits. They are counted in the database, so all workers share them."""

from datetime import datetime
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import NamedTuple

from sqlalchemy import Connection, delete, select, text

from game.clubhouse.server.errors import RefusalError
from game.clubhouse.server.tables import rates
from game.clubhouse.wire import RefusalCode

_MINUTE, _HOUR = 60, 3600


class Rate(NamedTuple):
    name: str
    uses: int
    seconds: int


# By address, with room for an office behind one.
JOINS = Rate("join", 200, _HOUR)
SIGN_INS = Rate("sign-in", 600, _HOUR)
# One address runs out of guesses long before it could lock the owner out everywhere.
GUESSES_FROM_ADDRESS = Rate("guess-from", 10, 15 * _MINUTE)
GUESSES = Rate("guess", 100, _HOUR)
# By player.
POSTS = Rate("post", 60, _HOUR)
SYNCS = Rate("sync", 600, _MINUTE)

_SPEND = text("""
    INSERT INTO rates (subject, uses, until) VALUES (:subject, 1, :until)
    ON CONFLICT (subject) DO UPDATE SET
        uses = CASE WHEN rates.until <= :now THEN 1 ELSE rates.uses + 1 END,
        until = CASE WHEN rates.until <= :now THEN excluded.until ELSE rates.until END
    RETURNING uses, until
""")


def spend(db: Connection, rate: Rate, who: object, now: datetime) -> None:
    """Count one use, or refuse. Commit before the work, so that failed work counts too."""
    second = int(now.timestamp())
    values = {"subject": f"{rate.name} {who}", "now": second, "until": second + rate.seconds}
    uses, until = db.execute(_SPEND, values).one()
    if uses > rate.uses:
        raise RefusalError(RefusalCode.TOO_FAST, retry_after=until - second)


def forgive(db: Connection, rate: Rate, who: object) -> None:
    db.execute(delete(rates).where(rates.c.subject == f"{rate.name} {who}"))


def sweep(db: Connection, now: datetime) -> None:
    """Forget the addresses and names whose count has run out."""
    spent = select(rates.c.subject).where(rates.c.until <= int(now.timestamp()))
    db.execute(delete(rates).where(rates.c.subject.in_(spent.with_for_update(skip_locked=True))))


def origin(host: str) -> str:
    """What a limit by address counts against. One IPv6 subscriber has a whole /64."""
    try:
        address = ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)
