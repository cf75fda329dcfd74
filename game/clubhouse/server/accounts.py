"""Joining, accounts and signing in. Passwords are hashed outside any transaction."""

import secrets
from threading import Semaphore

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError
from fastapi import APIRouter
from sqlalchemy import Connection

from game.clubhouse.names import clean_code, name_key
from game.clubhouse.server import boards, members, rates
from game.clubhouse.server.club import TOKEN_OPTIONAL, Visit, Visitor
from game.clubhouse.server.errors import RefusalError
from game.clubhouse.server.members import Player, fingerprint
from game.clubhouse.server.models import (
    Admission,
    Credentials,
    Deletion,
    Joining,
    PasswordChange,
    Proof,
    Recovery,
    RecoveryCode,
)
from game.clubhouse.wire import Reason

router = APIRouter(tags=["players"])

_HASHER = PasswordHasher()
_HASHING = Semaphore(2)  # each hash takes 64 MiB
_CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_WRONG_SIGN_IN = "The name or the password is wrong."
_WRONG_PASSWORD = "The password is wrong."


@router.post("/players", status_code=201, openapi_extra=TOKEN_OPTIONAL)
def join(body: Joining, visit: Visitor) -> Admission:
    """Join as a guest: a name on the boards, for one device."""
    visit.limit_address(rates.JOINS)
    with visit.database.write() as db:
        player = members.create(db, body.name)
        return Admission(name=body.name, token=members.issue_token(db, player, visit.now))


@router.post("/accounts", status_code=201, openapi_extra=TOKEN_OPTIONAL)
def create_account(body: Credentials, visit: Visitor) -> Admission:
    """With a guest's token, that guest becomes the account."""
    visit.limit_address(rates.JOINS)
    hashed = _hash(body.password)
    with visit.database.write() as db:
        guest = members.by_token(db, visit.token)
        if guest and guest.is_guest and members.lock(db, guest.id) == guest:
            player = guest.id
            members.rename(db, player, body.name)
        else:
            player = members.create(db, body.name)
        return _start_afresh(db, visit, player, body.name, hashed)


@router.post("/sessions", status_code=201, openapi_extra=TOKEN_OPTIONAL)
def sign_in(body: Credentials, visit: Visitor) -> Admission:
    """With a guest's token, that guest's entries pass to the account."""
    visit.limit_address(rates.SIGN_INS)
    with visit.database.read() as db:
        found = members.by_name(db, body.name)
    account = _check_password(visit, body.name, found, body.password, _WRONG_SIGN_IN)
    with visit.database.write() as db:
        _absorb_guest(db, visit, account)
        return Admission(name=account.name, token=members.issue_token(db, account.id, visit.now))


@router.post("/recoveries", status_code=201, openapi_extra=TOKEN_OPTIONAL)
def recover(body: Recovery, visit: Visitor) -> Admission:
    """Set a new password. The code is replaced, and every other device is signed out."""
    visit.limit_address(rates.SIGN_INS)
    with visit.database.read() as db:
        account = members.by_name(db, body.name)
    offered = fingerprint(body.recovery_code)
    if not account or not secrets.compare_digest(account.recovery_hash or "", offered):
        raise RefusalError(Reason.WRONG_SECRET, "The name or the recovery code is wrong.")
    hashed = _hash(body.new_password)
    with visit.database.write() as db:
        _absorb_guest(db, visit, account)
        return _start_afresh(db, visit, account.id, account.name, hashed)


@router.delete("/me/session", status_code=204)
def sign_out(visit: Visitor) -> None:
    """Revoke this token."""
    with visit.database.write() as db:
        members.signed_in(members.by_token(db, visit.token))
        members.revoke(db, visit.token)


@router.put("/me/password", status_code=204)
def change_password(body: PasswordChange, visit: Visitor) -> None:
    """Every other device is signed out."""
    player = _me(visit)
    _check_password(visit, player.name, player, body.password, _WRONG_PASSWORD)
    hashed = _hash(body.new_password)
    with visit.database.write() as db:
        _lock_unchanged(db, player)
        members.change(db, player.id, password_hash=hashed)
        members.revoke_all(db, player.id, but=visit.token)


@router.post("/me/recovery-code")
def renew_code(body: Proof, visit: Visitor) -> RecoveryCode:
    """The earlier code stops working."""
    player = _me(visit)
    _check_password(visit, player.name, player, body.password, _WRONG_PASSWORD)
    with visit.database.write() as db:
        _lock_unchanged(db, player)
        return RecoveryCode(recovery_code=_new_code(db, player.id))


@router.post("/me/deletion", status_code=204)
def delete_player(body: Deletion, visit: Visitor) -> None:
    """Remove the player, with their name, entries, record and tokens."""
    player = _me(visit)
    if not player.is_guest:
        _check_password(visit, player.name, player, body.password or "", _WRONG_PASSWORD)
    with visit.database.write() as db:
        _lock_unchanged(db, player)
        members.remove(db, player.id)


def _me(visit: Visit) -> Player:
    with visit.database.read() as db:
        player = members.signed_in(members.by_token(db, visit.token))
    if not player.is_guest:
        visit.limit_address(rates.SIGN_INS)
    return player


def _hash(password: str) -> str:
    with _HASHING:
        return _HASHER.hash(password)


def _check_password(
    visit: Visit, name: str, player: Player | None, password: str, if_wrong: str
) -> Player:
    guesser = f"{visit.origin} {name_key(name)}"
    with visit.database.write() as db:
        rates.spend(db, rates.GUESSES_FROM_ADDRESS, guesser, visit.now)
        rates.spend(db, rates.GUESSES, name_key(name), visit.now)
    if not player or not player.password_hash:
        raise RefusalError(Reason.WRONG_SECRET, if_wrong)
    try:
        with _HASHING:
            _HASHER.verify(player.password_hash, password)
    except VerifyMismatchError:
        raise RefusalError(Reason.WRONG_SECRET, if_wrong) from None
    with visit.database.write() as db:
        rates.forgive(db, rates.GUESSES_FROM_ADDRESS, guesser)
    return player


def _lock_unchanged(db: Connection, player: Player) -> None:
    """The secret that was checked must still be the player's."""
    if members.lock(db, player.id) != player:
        raise RefusalError(Reason.WRONG_SECRET, "The account has just changed. Try again.")


def _absorb_guest(db: Connection, visit: Visit, account: Player) -> None:
    # A guest is always locked before an account, so two sign-ins cannot deadlock.
    guest = members.by_token(db, visit.token)
    if not (guest and guest.is_guest and members.lock(db, guest.id) == guest):
        guest = None
    _lock_unchanged(db, account)
    if guest:
        boards.hand_over(db, guest.id, account.id)
        members.remove(db, guest.id)


def _start_afresh(db: Connection, visit: Visit, player: int, name: str, hashed: str) -> Admission:
    """A new password, a new recovery code, and one token in place of all the others."""
    members.change(db, player, password_hash=hashed)
    members.revoke_all(db, player)
    token = members.issue_token(db, player, visit.now)
    return Admission(name=name, token=token, recovery_code=_new_code(db, player))


def _new_code(db: Connection, player: int) -> str:
    code = "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(4)) for _ in range(5))
    members.change(db, player, recovery_hash=fingerprint(clean_code(code)))
    return code
