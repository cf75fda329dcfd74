"""Joining, accounts and signing in. Passwords are hashed outside any transaction."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Semaphore

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError
from fastapi import APIRouter
from sqlalchemy import Connection, delete

from game.clubhouse.names import clean_code, name_key
from game.clubhouse.server import boards, players, rates, tables
from game.clubhouse.server.database import take_turn
from game.clubhouse.server.errors import RefusalError
from game.clubhouse.server.models import (
    Credentials,
    Deletion,
    Joining,
    PasswordChange,
    Proof,
    Recovery,
)
from game.clubhouse.server.players import Member, fingerprint
from game.clubhouse.server.visit import TOKEN_OPTIONAL, Visit, Visitor
from game.clubhouse.wire import Admission, MemberInfo, RecoveryCode, RefusalCode

router = APIRouter(tags=["players"])

_HASHER = PasswordHasher()
_HASHING = Semaphore(2)  # each hash takes 64 MiB
_CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


@router.post("/players", status_code=201, openapi_extra=TOKEN_OPTIONAL)
def join(body: Joining, visit: Visitor) -> Admission:
    """Join as a guest: a name on the boards, for one device."""
    visit.limit_address(rates.JOINS)
    with visit.database.write() as db:
        take_turn(db, b"name")
        if body.token and (joined := players.by_token(db, body.token)):
            return Admission(joined.name, body.token, joined.uid)
        player = players.create(db, body.name)
        token = players.issue_token(db, player.id, visit.now, body.token)
        return Admission(player.name, token, player.uid)


@router.post("/accounts", status_code=201, openapi_extra=TOKEN_OPTIONAL)
def create_account(body: Credentials, visit: Visitor) -> Admission:
    """With a guest's token, that guest becomes the account.

    Repeating it with the same name and password signs in, and replaces the recovery code.
    """
    found = _named(visit, body.name, rates.JOINS)
    if found and not found.is_guest:
        if not _knows(visit, body.name, found, body.password):
            raise RefusalError(RefusalCode.NAME_TAKEN)
        with _changing(visit, found) as db:
            return _admit_with_code(db, visit, found)
    hashed = _hash(body.password)
    with visit.database.write() as db:
        guest = players.by_token(db, visit.token)
        if guest and guest.is_guest and players.lock(db, guest.id) == guest:
            player = guest._replace(name=body.name)
            players.rename(db, player.id, player.name)
        else:
            player = players.create(db, body.name)
        _set_password(db, player.id, hashed)
        return _admit_with_code(db, visit, player)


@router.post("/sessions", status_code=201, openapi_extra=TOKEN_OPTIONAL)
def sign_in(body: Credentials, visit: Visitor) -> Admission:
    """Get a token for an account. Send no other token with it."""
    account = _named(visit, body.name, rates.SIGN_INS)
    if not (_knows(visit, body.name, account, body.password) and account):
        raise RefusalError(RefusalCode.WRONG_SECRET)
    with _changing(visit, account) as db:
        return Admission(account.name, players.issue_token(db, account.id, visit.now), account.uid)


@router.post("/recoveries", status_code=201, openapi_extra=TOKEN_OPTIONAL)
def recover(body: Recovery, visit: Visitor) -> Admission:
    """Set a new password. The code is replaced, and every other device is signed out."""
    account = _named(visit, body.name, rates.SIGN_INS)
    offered = fingerprint(body.recovery_code)
    # If the answer to the first try was lost, the code is spent and the new password is set.
    if not account or not (
        secrets.compare_digest(account.recovery_hash or "", offered)
        or _knows(visit, body.name, account, body.new_password)
    ):
        raise RefusalError(RefusalCode.WRONG_SECRET, "The name or the recovery code is wrong.")
    hashed = _hash(body.new_password)
    with _changing(visit, account) as db:
        _set_password(db, account.id, hashed)
        return _admit_with_code(db, visit, account)


@router.get("/me")
def profile(visit: Visitor) -> MemberInfo:
    """This token's name and id, and the dates of its latest entries."""
    with visit.database.read() as db:
        player = players.signed_in(db, visit.token)
        return MemberInfo(player.name, boards.entered(db, player.id), player.uid)


@router.delete("/me/session", status_code=204)
def sign_out(visit: Visitor) -> None:
    """Revoke this token."""
    with visit.database.write() as db:
        players.signed_in(db, visit.token)
        players.revoke(db, visit.token)


@router.put("/me/password", status_code=204)
def change_password(body: PasswordChange, visit: Visitor) -> None:
    """Every other device is signed out. It can be repeated, in case the answer was lost."""
    player = _me(visit, body.password, body.new_password)
    hashed = _hash(body.new_password)
    with _changing(visit, player) as db:
        _set_password(db, player.id, hashed, keep_token=visit.token)


@router.post("/me/recovery-code")
def renew_code(body: Proof, visit: Visitor) -> RecoveryCode:
    """The earlier code stops working."""
    player = _me(visit, body.password)
    with _changing(visit, player) as db:
        return RecoveryCode(_new_code(db, player.id))


@router.post("/me/deletion", status_code=204)
def delete_player(body: Deletion, visit: Visitor) -> None:
    """Remove the player, with their name, entries, record and tokens."""
    player = _me(visit, body.password or "", or_guest=True)
    with _changing(visit, player) as db:
        remove(db, player.id)


def remove(db: Connection, player: int) -> None:
    boards.withdraw(db, player)
    db.execute(delete(tables.players).where(tables.players.c.id == player))


def _named(visit: Visit, name: str, rate: rates.Rate) -> Member | None:
    visit.limit_address(rate)
    with visit.database.read() as db:
        return players.by_name(db, name)


def _me(visit: Visit, *passwords: str, or_guest: bool = False) -> Member:
    """The token's player, if one of the passwords is theirs."""
    with visit.database.read() as db:
        player = players.signed_in(db, visit.token)
    if not (or_guest and player.is_guest):
        visit.limit_address(rates.SIGN_INS)
        if not any(_knows(visit, player.name, player, each) for each in passwords):
            raise RefusalError(RefusalCode.WRONG_SECRET, "The password is wrong.")
    return player


def _hash(password: str) -> str:
    with _HASHING:
        return _HASHER.hash(password)


def _knows(visit: Visit, name: str, player: Member | None, password: str) -> bool:
    """Whether that is the player's password. Every try counts against the limits on guessing."""
    guesser = f"{visit.origin} {name_key(name)}"
    with visit.database.write() as db:
        rates.spend(db, rates.GUESSES_FROM_ADDRESS, guesser, visit.now)
        rates.spend(db, rates.GUESSES, name_key(name), visit.now)
    if not player or not player.password_hash:
        return False
    try:
        with _HASHING:
            _HASHER.verify(player.password_hash, password)
    except VerifyMismatchError:
        return False
    with visit.database.write() as db:
        rates.forgive(db, rates.GUESSES_FROM_ADDRESS, guesser)
    return True


@contextmanager
def _changing(visit: Visit, player: Member) -> Iterator[Connection]:
    """A transaction in which the secret that was checked is still the player's."""
    with visit.database.write() as db:
        if players.lock(db, player.id) != player:
            raise RefusalError(RefusalCode.WRONG_SECRET, "The account has just changed. Try again.")
        yield db


def _set_password(db: Connection, player: int, hashed: str, keep_token: str = "") -> None:
    players.change(db, player, password_hash=hashed)
    players.revoke_all(db, player, but=keep_token)


def _admit_with_code(db: Connection, visit: Visit, player: Member) -> Admission:
    token = players.issue_token(db, player.id, visit.now)
    return Admission(player.name, token, player.uid, _new_code(db, player.id))


def _new_code(db: Connection, player: int) -> str:
    code = "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(4)) for _ in range(5))
    players.change(db, player, recovery_hash=fingerprint(clean_code(code)))
    return code
