"""Players and their tokens. Whatever changes a player's data first locks the player's row."""

import secrets
from datetime import datetime
from hashlib import sha256
from typing import Any, NamedTuple

from sqlalchemy import Connection, Result, bindparam, delete, insert, select, update

from game.clubhouse.names import name_key, name_shape
from game.clubhouse.server.database import take_turn
from game.clubhouse.server.errors import RefusalError
from game.clubhouse.server.tables import players, tokens
from game.clubhouse.wire import RefusalCode

MAX_DEVICES = 20

_PLAYER = select(*players.c["id", "uid", "name", "password_hash", "recovery_hash"])
_BY_TOKEN = _PLAYER.join_from(players, tokens).where(tokens.c.hash == bindparam("hash"))
_LOCKED = _PLAYER.where(players.c.id == bindparam("id")).with_for_update()
_LOCKED_BY_TOKEN = _BY_TOKEN.with_for_update(of=players)


class Member(NamedTuple):
    id: int
    uid: str
    name: str
    password_hash: str | None
    recovery_hash: str | None

    @property
    def is_guest(self) -> bool:
        return self.password_hash is None


def fingerprint(secret: str) -> str:
    """For tokens and recovery codes, which are random and too long to guess."""
    return sha256(secret.encode()).hexdigest()


def by_token(db: Connection, token: str) -> Member | None:
    return _member(db.execute(_BY_TOKEN, {"hash": fingerprint(token)}))


def by_name(db: Connection, name: str) -> Member | None:
    return _member(db.execute(_PLAYER.where(players.c.name_key == name_key(name))))


def lock(db: Connection, player: int) -> Member | None:
    """The player as they are once any other writer has finished."""
    return _member(db.execute(_LOCKED, {"id": player}))


def signed_in(db: Connection, token: str, *, locked: bool = False) -> Member:
    query = _LOCKED_BY_TOKEN if locked else _BY_TOKEN
    if player := _member(db.execute(query, {"hash": fingerprint(token)})):
        return player
    raise RefusalError(RefusalCode.SIGNED_OUT)


def _member(found: Result[*tuple[Any, ...]]) -> Member | None:
    row = found.first()
    return Member(*row) if row else None


def create(db: Connection, name: str) -> Member:
    new = insert(players).values(uid=secrets.token_hex(16), **_claim(db, name, None))
    return Member(*db.execute(new.returning(*_PLAYER.selected_columns)).one())


def rename(db: Connection, player: int, name: str) -> None:
    change(db, player, **_claim(db, name, player))


def change(db: Connection, player: int, **values: object) -> None:
    db.execute(update(players).where(players.c.id == player).values(values))


def issue_token(db: Connection, player: int, now: datetime, token: str | None = None) -> str:
    """Past the limit, the device that has been away longest is signed out."""
    latest = select(tokens.c.hash).where(tokens.c.player == player).order_by(tokens.c.used.desc())
    db.execute(delete(tokens).where(tokens.c.hash.in_(latest.offset(MAX_DEVICES - 1))))
    token = token or secrets.token_urlsafe(32)
    db.execute(
        insert(tokens).values(hash=fingerprint(token), player=player, used=int(now.timestamp()))
    )
    return token


def revoke(db: Connection, token: str) -> None:
    db.execute(delete(tokens).where(tokens.c.hash == fingerprint(token)))


def revoke_all(db: Connection, player: int, but: str = "") -> None:
    db.execute(delete(tokens).where(tokens.c.player == player, tokens.c.hash != fingerprint(but)))


def _claim(db: Connection, name: str, player: int | None) -> dict[str, str]:
    """The columns for a name that is free, or is already this player's.

    No constraint can do this, as look-alikes that an earlier release admitted keep their names.
    """
    take_turn(db, b"name")
    key, shape = name_key(name), name_shape(name)
    alike = db.execute(select(players.c.id, players.c.name_key).where(players.c.shape == shape))
    holders = {each.id: each.name_key for each in alike}
    if holders.keys() - {player} and holders.get(player) != key:
        raise RefusalError(RefusalCode.NAME_TAKEN)
    return {"name": name, "name_key": key, "shape": shape}
