"""The clubhouse as the window sees it: plain state, and actions that return at once.

Everything here runs on the main thread, a step at each `poll`. Only requests have threads.
"""

import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any, NamedTuple, TypeVar

from game.clubhouse import sign_in
from game.clubhouse.api import Api
from game.clubhouse.connection import BoardView, Connection
from game.clubhouse.errors import ClubhouseError, Fault
from game.clubhouse.game_sync import Conflict, Keep
from game.clubhouse.names import clean_code, clean_name, clean_password, parse_address
from game.clubhouse.sign_in import SignIn
from game.clubhouse.wire import Admission, RecoveryCode, RefusalCode
from game.jobs import Job
from game.language import tr, trn
from game.play.identity import is_linked, link_account
from game.play.players import Players
from game.play.session import Session
from game.storage.errors import FolderError
from game.work import Work

T = TypeVar("T")
_LAST_CALL = 1.0  # seconds that closing may spend on sending the latest moves
_CLEANERS = {"address": parse_address, "name": clean_name, "recovery_code": clean_code}


class Admitted(NamedTuple):
    """`Clubhouse.adopt` the person, once their own record is open."""

    person: SignIn
    recovery_code: str | None  # it is stored nowhere, so show it


class Clubhouse:
    def __init__(
        self,
        session: Session,
        players: Players,
        arrived: Callable[[], None],
        *,
        seconds: float = 20,
        timer: Callable[[], float] = time.monotonic,
    ) -> None:
        """`arrived` is called when a sync has changed the save. `seconds` limits each request.

        No thread starts, and nothing is sent, until joining.
        """
        self._store = session.store
        self._players = players
        self._seconds = seconds
        self._connect = partial(Connection, session, arrived, seconds, timer)
        self._actions: deque[Job[Any]] = deque()
        self._connection: Connection | None = None
        self._problem: ClubhouseError | None = None  # with the saved sign-in
        self.owner = self._store.identity().account
        try:
            if saved := sign_in.load(self._store.folder):
                if not (self.owner and self.owner.link == saved.link):  # another save was put here
                    raise ClubhouseError(Fault.UNREADABLE_SIGN_IN)
                self._connection = self._connect(saved)
        except ClubhouseError as error:
            self._problem = error
        self._shown = self._showing()

    # State

    @property
    def name(self) -> str | None:
        """None unless this device has joined or signed in."""
        return self._connection.sign_in.name if self._connection else None

    @property
    def joined(self) -> bool:
        """As a guest or with an account, and known to the clubhouse when it was last asked."""
        return bool(self._connection and not self._connection.rejected)

    @property
    def has_account(self) -> bool:
        return bool(self._connection and self._connection.sync)

    @property
    def waiting(self) -> int:
        """How many Daily Deal results have yet to be sent."""
        return self._connection.waiting if self._connection else 0

    @property
    def unsent(self) -> bool:
        """Whether the clubhouse may lack a result, or the account part of the record."""
        if self._connection:
            self._connection.look()
        return bool(self._connection and self._connection.unsent)

    @property
    def busy(self) -> bool:
        """Work is under way, and it goes faster if `poll` is called at the full frame rate."""
        return bool(self._actions or (self._connection and self._connection.busy))

    @property
    def trouble(self) -> ClubhouseError | None:
        return self._connection.error if self._connection else self._problem

    @property
    def status(self) -> str:
        """One short line; empty if there is nothing to say."""
        if self.trouble or not self._connection:
            return str(self.trouble or "")
        if self.conflicts:
            return tr("A game was played on two devices.")
        if self.waiting:
            return trn("Sending {n} result…", "Sending {n} results…", self.waiting)
        if not self.has_account:
            return tr("Joined as {name}", name=self.name)
        if self._connection.unsent:
            return tr("Syncing…")
        return tr("Signed in as {name}", name=self.name)

    @property
    def conflicts(self) -> list[Conflict]:
        """The games to choose between."""
        sync = self._connection and self._connection.sync
        return list(sync.games.conflicts.values()) if sync else []

    def board(self, day: date, unaided: bool = False) -> BoardView:
        """The latest known board, refreshed if it is old. Cheap enough to call every frame."""
        if not self._connection:
            return BoardView(failure=self._problem or ClubhouseError(Fault.NOT_JOINED))
        return self._connection.board((day, unaided))

    # Actions. Pass the text as it was typed.

    def join(self, address: str, name: str) -> Job[Admitted]:
        """As a guest: on the boards, without an account."""
        return self._start(self._enter("players", address=address, name=name))

    def create_account(self, address: str, name: str, password: str) -> Job[Admitted]:
        return self._start(self._enter("accounts", address=address, name=name, password=password))

    def sign_in(self, address: str, name: str, password: str) -> Job[Admitted]:
        return self._start(self._enter("sessions", address=address, name=name, password=password))

    def recover(self, address: str, name: str, code: str, new_password: str) -> Job[Admitted]:
        typed = {"name": name, "recovery_code": code, "new_password": new_password}
        return self._start(self._enter("recoveries", address=address, **typed), Fault.WRONG_CODE)

    def change_password(self, password: str, new_password: str) -> Job[None]:
        """Signs out the account's other devices."""
        return self._start(self._change_password(password, new_password), Fault.WRONG_PASSWORD)

    def renew_code(self, password: str) -> Job[str]:
        """The result is a recovery code that replaces the last one."""
        return self._start(self._renew_code(password), Fault.WRONG_PASSWORD)

    def delete_account(self, password: str) -> Job[None]:
        """This device keeps its record."""
        return self._start(self._delete_account(password), Fault.WRONG_PASSWORD)

    def sign_out(self) -> Job[bool]:
        """Works offline too: the result says whether the clubhouse was told everything."""
        self._store.change_identity(unclaimed=True)  # now, as telling the clubhouse can be slow
        return self._start(self._depart(keep_owner=True))

    def leave(self) -> Job[bool]:
        """`sign_out`, and forget the clubhouse. A guest's name and entries are removed."""
        return self._start(self._depart(keep_owner=False))

    def sync_now(self) -> Job[None]:
        return self._start(self._sync_now())

    def adopt(self, person: SignIn | None) -> None:
        """Make this record that person's, and sign them in. None signs out."""
        before = self._connection
        with self._store.transaction():
            self._store.change_identity(unclaimed=person is None)
            if person:
                self.owner = person.as_account()
                link_account(self._players, self._store, self.owner)
        try:
            sign_in.save(self._store.folder, person)
        except OSError as error:
            self._store.notices.append(partial(str, FolderError(self._store.folder, error)))
        self._connection = self._connect(person) if person else None
        self._problem = None
        if before and self._connection and self._connection.sign_in.replaces_guest(before.sign_in):
            self._start(_remove_guest(before, self._connection))

    def resolve(self, conflict: Conflict, keep: Keep) -> bool:
        """The other game is kept in the record. False if the conflict no longer stands."""
        sync = self._connection and self._connection.sync
        if not (sync and sync.games.resolve(conflict, keep)):
            return False
        self.hurry()
        return True

    def prepare_to_erase(self) -> Work[None]:
        """Without this, the account would bring the erased record back."""
        if self._connection and self._connection.sync:
            yield from self._connection.sync.note_erasing()

    # The frame loop

    def hurry(self) -> None:
        """The player may have come from another device, or be leaving for one."""
        if self._connection and self._connection.sync:
            self._connection.hurry()

    def poll(self) -> bool:
        """True if anything that a screen may show has changed."""
        finished = False
        if self._actions:
            self._actions[0].advance()
            if finished := not self._actions[0].running:
                self._actions.popleft()
        elif not (self._connection and self._connection.step()):
            return False
        shown, self._shown = self._shown, self._showing()
        return finished or shown != self._shown

    def close(self) -> None:
        """Give the latest moves a moment to leave. What does not is sent at the next start."""
        connection = self._connection
        if connection and not self._actions and not connection.error:
            connection.look()
            if connection.behind:
                self.sync_now()
        deadline = time.monotonic() + _LAST_CALL
        while self._actions and time.monotonic() < deadline:
            self.poll()
            time.sleep(0.001)
        self._actions.clear()
        self._connection = None

    def _showing(self) -> tuple[object, ...]:
        boards = dict(self._connection.boards) if self._connection else None
        return self.name, self.status, self.conflicts, boards

    def _start(self, work: Work[T], wrong_secret: Fault | None = None) -> Job[T]:
        """Actions run one after another, with the background work stopped."""

        def run() -> Work[T]:
            if self._connection:
                self._connection.interrupt()
            try:
                return (yield from work)
            except ClubhouseError as error:
                if error.cause is RefusalCode.WRONG_SECRET and wrong_secret:
                    error.cause = wrong_secret
                elif error.cause is RefusalCode.SIGNED_OUT and self._connection:
                    self._connection.error = error
                raise

        self._actions.append(Job(run(), expected=(ClubhouseError, _MistypedError)))
        return self._actions[-1]

    def _enter(self, path: str, **typed: str) -> Work[Admitted]:
        if self._problem and self._problem.cause is Fault.NEWER_SIGN_IN:
            raise self._problem
        body = _cleaned(typed)
        address, name = body.pop("address"), body["name"]
        # Only under their own name does a guest join again, or become an account.
        guest_token = sign_in.saved_guest_token(self._players, address, name)
        if path == "players":
            body["token"] = guest_token or sign_in.new_guest_token(self._players, address, name)
        api = Api(address, guest_token if path == "accounts" else "", self._seconds)
        admission = yield from api.ask("POST", path, body, Admission)
        person = SignIn(
            address, admission.name, path != "players", admission.token, id=admission.id
        )
        if is_linked(self._store.identity(), person.as_account()):
            self.adopt(person)  # at once, as their earlier token may be dead
        return Admitted(person, admission.recovery_code)

    def _change_password(self, password: str, new_password: str) -> Work[None]:
        typed = {"password": password, "new_password": new_password}
        yield from self._connected().api.tell("PUT", "me/password", **_cleaned(typed))

    def _renew_code(self, password: str) -> Work[str]:
        api, body = self._connected().api, _cleaned({"password": password})
        return (yield from api.ask("POST", "me/recovery-code", body, RecoveryCode)).recovery_code

    def _delete_account(self, password: str) -> Work[None]:
        yield from self._delete(password=password)
        self.adopt(None)
        self._unlink()

    def _delete(self, **typed: str) -> Work[None]:
        connection = self._connected()
        yield from connection.api.tell("POST", "me/deletion", **_cleaned(typed))
        connection.results.send_again(connection.sign_in.name)  # its entries have gone

    def _depart(self, keep_owner: bool) -> Work[bool]:
        connection, told = self._connection, True
        if connection:
            try:
                if connection.sync:
                    with suppress(ClubhouseError):
                        yield from connection.catch_up()
                    yield from connection.api.tell("DELETE", "me/session")
                    told = not connection.error
                else:
                    yield from self._delete()
            except ClubhouseError as error:
                told = not connection.sync and error.cause is RefusalCode.SIGNED_OUT
        if not (self._problem and self._problem.cause is Fault.NEWER_SIGN_IN):
            self.adopt(None)
        if not keep_owner:
            self._unlink()
        return told

    def _sync_now(self) -> Work[None]:
        connection = self._connected()
        yield from connection.catch_up()
        connection.expire_boards()

    def _connected(self) -> Connection:
        if not self._connection:
            raise ClubhouseError(Fault.NOT_JOINED)
        return self._connection

    def _unlink(self) -> None:
        self.owner = None
        self._store.change_identity(account=None)


def _remove_guest(guest: Connection, successor: Connection) -> Work[None]:
    """If the clubhouse cannot be told, the entries stay the guest's, and are not sent twice."""
    with suppress(ClubhouseError):
        yield from guest.api.tell("POST", "me/deletion")
        successor.results.send_again(guest.sign_in.name)


class _MistypedError(Exception):
    """What the player typed was refused before anything was sent."""


def _cleaned(typed: dict[str, str]) -> dict[str, str]:
    try:
        return {key: _CLEANERS.get(key, clean_password)(text) for key, text in typed.items()}
    except ValueError as error:
        raise _MistypedError(error) from None
