"""The clubhouse as the window sees it: plain state, and actions that return at once.

Everything here runs on the main thread, a step at each `poll`. Only requests have threads.
"""

import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Generic, TypeVar

from game.clubhouse import membership
from game.clubhouse.address import parse_address
from game.clubhouse.api import Api
from game.clubhouse.errors import ClubhouseError
from game.clubhouse.handover import Conflict, Keep
from game.clubhouse.member import BoardView, Member
from game.clubhouse.membership import Membership, NewerFileError
from game.clubhouse.names import clean_code, clean_name, clean_password
from game.clubhouse.notes import recall, remember
from game.clubhouse.wire import Board, Reason, Standing, Tally
from game.storage.session import Session
from game.words import count
from game.work import Work

__all__ = ["Action", "Board", "BoardView", "Clubhouse", "Conflict", "Keep", "Standing", "Tally"]

T = TypeVar("T")
_LAST_CALL = 1.0  # seconds that closing may spend on sending the latest moves
_NOT_JOINED = "Join a clubhouse first."


@dataclass
class Action(Generic[T]):
    """Once `done`, it has either an `error` to show or its `result`."""

    done: bool = False
    error: str | None = None
    result: T | None = field(default=None, repr=False)


class Clubhouse:
    def __init__(
        self, session: Session, *, seconds: float = 20, timer: Callable[[], float] = time.monotonic
    ) -> None:
        """`seconds` limits each request. No thread starts, and nothing is sent, until joining."""
        self.address: str | None = recall(session.store, "address")  # outlasts a sign-out
        self.last_account: str | None = recall(session.store, "account")  # whose record this is
        self.revision = 0  # goes up when a sync changes the record, the games or the settings
        self._session = session
        self._seconds = seconds
        self._timer = timer
        self._actions: deque[Work[None]] = deque()
        self._member: Member | None = None
        self._problem: ClubhouseError | None = None  # why this device is no longer joined
        self._arrivals = 0
        try:
            self._become(membership.load(session.store.folder))
        except ClubhouseError as error:
            self._problem = error
        if not self._member and (notice := recall(session.store, "signed-out")):
            self._problem = self._problem or ClubhouseError(notice)
        self._shown = self._showing()

    # State

    @property
    def name(self) -> str | None:
        """None until this device has joined or signed in."""
        return self._member.name if self._member else None

    @property
    def joined(self) -> bool:
        """As a guest or with an account."""
        return self._member is not None

    @property
    def has_account(self) -> bool:
        return bool(self._member and self._member.sync)

    @property
    def waiting(self) -> int:
        """How many results have yet to be sent."""
        return self._member.waiting if self._member else 0

    @property
    def busy(self) -> bool:
        """Work is under way, and it goes faster if `poll` is called at the full frame rate."""
        return bool(self._actions or (self._member and self._member.busy))

    @property
    def trouble(self) -> bool:
        return bool(self._member.error if self._member else self._problem)

    @property
    def status(self) -> str:
        """One short line; empty if there is nothing to say."""
        if not self._member:
            return str(self._problem or "")
        if self._member.error:
            return str(self._member.error)
        if self.conflicts:
            return "A game was played on two devices."
        if self.waiting:
            return f"Sending {count(self.waiting, 'result')}…"
        return f"{'Signed in' if self.has_account else 'Joined'} as {self.name}"

    @property
    def conflicts(self) -> list[Conflict]:
        """The games to choose between."""
        sync = self._member and self._member.sync
        return list(sync.games.conflicts.values()) if sync else []

    def board(self, day: date, unaided: bool = False) -> BoardView:
        """The latest known board, refreshed if it is old. Cheap enough to call every frame."""
        if not self._member:
            return BoardView(error=self.status or _NOT_JOINED)
        return self._member.board((day, unaided))

    # Actions. Pass the text as it was typed.

    def join(self, address: str, name: str) -> Action[None]:
        """As a guest: on the boards, without an account."""
        return self._start(self._join(address, name))

    def create_account(self, address: str, name: str, password: str) -> Action[str]:
        """The result is the recovery code. It is stored nowhere, so show it."""
        return self._start(self._enter("accounts", address, name=name, password=password))

    def sign_in(self, address: str, name: str, password: str) -> Action[str]:
        return self._start(self._enter("sessions", address, name=name, password=password))

    def recover(self, address: str, name: str, code: str, new_password: str) -> Action[str]:
        """Sign in with a new password. The result is the code that replaces the used one."""
        typed = {"name": name, "recovery_code": code, "new_password": new_password}
        return self._start(self._enter("recoveries", address, **typed))

    def change_password(self, password: str, new_password: str) -> Action[None]:
        """Signs out the account's other devices."""
        typed = {"password": password, "new_password": new_password}
        return self._start(self._tell("PUT", "me/password", **typed))

    def renew_code(self, password: str) -> Action[str]:
        """The result is a recovery code that replaces the last one."""
        return self._start(self._renew_code(password))

    def delete_account(self, password: str) -> Action[None]:
        """This device keeps its record."""
        return self._start(self._delete_account(password))

    def sign_out(self) -> Action[bool]:
        """Works offline too: the result says whether the clubhouse was told everything.

        A guest has nothing to come back with, so a guest's name and entries are removed.
        """
        return self._start(self._depart(forget_address=False))

    def leave(self) -> Action[bool]:
        """`sign_out`, and forget the address."""
        return self._start(self._depart(forget_address=True))

    def sync_now(self) -> Action[None]:
        return self._start(self._sync_now())

    def resolve(self, conflict: Conflict, keep: Keep) -> bool:
        """The other game is recorded as picked up. False if the conflict no longer stands."""
        member = self._member
        if not (member and member.sync and member.sync.games.resolve(conflict, keep)):
            return False
        member.hurry()
        return True

    # The frame loop

    def hurry(self) -> None:
        """The player may have come from another device, or be leaving for one."""
        if self._member and self._member.sync:
            self._member.hurry()

    def poll(self) -> bool:
        """True if anything that a screen may show has changed."""
        member, finished = self._member, False
        if self._actions:
            if finished := bool(next(self._actions[0], True)):
                self._actions.popleft()
        elif not (member and member.step()):
            return False
        self._follow_member()
        shown, self._shown = self._shown, self._showing()
        return finished or shown != self._shown

    def close(self) -> None:
        """Give the latest moves a moment to leave. What does not is sent at the next start."""
        member = self._member
        if member and not self._actions and not member.error:
            member.look()
            if member.behind:
                self.sync_now()
        deadline = time.monotonic() + _LAST_CALL
        while self._actions and time.monotonic() < deadline:
            self.poll()
            time.sleep(0.001)
        self._actions.clear()
        self._member = None

    def _showing(self) -> tuple[object, ...]:
        boards = dict(self._member.boards) if self._member else None
        state = self.address, self.name, self.status, self.waiting, self.revision
        return *state, self.conflicts, boards

    def _follow_member(self) -> None:
        member = self._member
        if not member:
            return
        if member.sync and (arrivals := member.sync.merged + member.sync.games.adopted):
            self.revision += arrivals != self._arrivals
            self._arrivals = arrivals
        if member.revoked:
            if not member.sync:  # a guest's entries have gone with the token
                member.send_results_again()
            self._adopt(None)
            again = "Sign in" if member.sync else "Join"
            self._problem = ClubhouseError(f"The clubhouse signed this device out. {again} again.")
            remember(self._session.store, "signed-out", str(self._problem))
        elif member.name != member.membership.name:
            member.send_results_again()  # to be noted under the new name
            member.membership = replace(member.membership, name=member.name)
            self._save(member.membership)

    def _start(self, work: Work[T]) -> Action[T]:
        """Actions run one after another, with the background work stopped."""
        action: Action[T] = Action()

        def run() -> Work[None]:
            if self._member:
                self._member.interrupt()
            try:
                action.result = yield from work
            except ClubhouseError as error:
                action.error = str(error)
                if self._member and error.reason is Reason.SIGNED_OUT:
                    self._member.revoked = True
            action.done = True

        self._actions.append(run())
        return action

    def _join(self, address: str, name: str) -> Work[None]:
        if self._member:
            raise ClubhouseError(f"This device has already joined, as {self.name}.")
        yield from self._enter("players", address, name=name)

    def _enter(self, path: str, address: str, **typed: str) -> Work[str]:
        if isinstance(self._problem, NewerFileError):
            raise self._problem
        address = _cleaned({"address": address} | typed)["address"]
        guest = self._member
        if guest and guest.sync:
            raise ClubhouseError("Sign out first.")
        if guest and guest.membership.address != address:
            raise ClubhouseError(f"Leave the clubhouse at {self.address} first.")
        api = guest.api if guest else Api(address, "", self._seconds)
        name, token, code = yield from api.admit(path, **_cleaned(typed))
        if guest:
            guest.send_results_again()  # to be noted under the account's name
        self._adopt(Membership(address, name, path != "players", token))
        self._joined().send_results_again()  # the clubhouse may have lost them since
        return code or ""

    def _tell(self, method: str, path: str, **typed: str) -> Work[None]:
        yield from self._joined().api.tell(method, path, **_cleaned(typed))

    def _renew_code(self, password: str) -> Work[str]:
        return (yield from self._joined().api.renew_code(**_cleaned({"password": password})))

    def _delete_account(self, password: str) -> Work[None]:
        yield from self._tell("POST", "me/deletion", password=password)
        self._joined().send_results_again()
        self._adopt(None)

    def _depart(self, forget_address: bool) -> Work[bool]:
        member, told = self._member, False
        if member:
            with suppress(ClubhouseError):
                if member.sync:
                    yield from member.catch_up()
            try:
                if member.sync:
                    yield from member.api.tell("DELETE", "me/session")
                else:
                    yield from member.api.tell("POST", "me/deletion")
                    member.send_results_again()
                told = True
            except ClubhouseError as error:
                told = error.reason is Reason.SIGNED_OUT
            told &= not (member.sync and member.error)
        if not isinstance(self._problem, NewerFileError):
            self._adopt(None)
        if forget_address:
            self.address = None
            remember(self._session.store, "address", None)
        return told or not member

    def _sync_now(self) -> Work[None]:
        member = self._joined()
        yield from member.catch_up()
        # A guest has no sync to notice an outage or a restored backup.
        if not (member.sync or (yield from member.api.board(self._session.today(), False)).you):
            member.send_results_again()
            yield from member.catch_up()
        member.expire_boards()

    def _joined(self) -> Member:
        if not self._member:
            raise ClubhouseError(_NOT_JOINED)
        return self._member

    def _adopt(self, joined: Membership | None) -> None:
        self._save(joined)
        self._become(joined)
        remember(self._session.store, "address", self.address)
        remember(self._session.store, "signed-out", None)
        if joined and joined.account:
            self.last_account = joined.name
            remember(self._session.store, "account", joined.name)

    def _become(self, joined: Membership | None) -> None:
        self._member, self._problem, self._arrivals = None, None, 0
        if joined:
            self.address = joined.address
            self._member = Member(self._session, joined, self._seconds, self._timer)

    def _save(self, joined: Membership | None) -> None:
        try:
            membership.save(self._session.store.folder, joined)
        except OSError as error:
            notice = f"The clubhouse sign-in could not be saved: {error.strerror}."
            self._session.store.notices.append(notice)


def _cleaned(typed: dict[str, str]) -> dict[str, str]:
    cleaners = {"address": parse_address, "name": clean_name, "recovery_code": clean_code}
    try:
        return {key: cleaners.get(key, clean_password)(text) for key, text in typed.items()}
    except ValueError as error:
        raise ClubhouseError(str(error)) from None
