"""A joined device's work in the background: noticing changes, sending them, reading boards."""

import random
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date

from game.clubhouse.api import Api
from game.clubhouse.errors import ClubhouseError
from game.clubhouse.membership import Membership
from game.clubhouse.results import Results
from game.clubhouse.sync import Sync
from game.clubhouse.wire import Board, Reason
from game.storage.session import Session
from game.work import Work

# In seconds.
_LOOK_EVERY = 0.5
_QUIET = 2  # after a move or a changed setting, before it is sent
_LONGEST_HOLD = 15  # of such a change, while more keep coming
_SYNC_EVERY = 60
_FIRST_RETRY, _LONGEST_RETRY = 2, 300
_BOARD_FRESH, _BOARD_RETRY = 30, 10
_NEVER = float("inf")

BoardKey = tuple[date, bool]


@dataclass(frozen=True)
class BoardView:
    board: Board | None = None  # the latest known
    loading: bool = False
    error: str | None = None  # why it could not be refreshed


class Member:
    def __init__(
        self,
        session: Session,
        membership: Membership,
        seconds: float,
        timer: Callable[[], float],
    ) -> None:
        self.membership = membership
        self.name = membership.name  # as the clubhouse last gave it
        self.api = Api(membership.address, membership.token, seconds)
        self.results = Results(session, membership.address)
        self.sync = Sync(session, membership.link) if membership.account else None
        self.error: ClubhouseError | None = None  # from the latest pass
        self.revoked = False
        self.waiting = 0
        self.boards: dict[BoardKey, BoardView] = {}
        self._session = session
        self._timer = timer
        self._pass: Work[None] | None = None
        self._reads: dict[BoardKey, Work[None]] = {}
        self._stale_at: dict[BoardKey, float] = {}
        self._seen: object = None
        self._look_at = self._due = self._retry_at = -_NEVER
        self._quiet_at = self._held_until = _NEVER
        self._failures = 0

    @property
    def busy(self) -> bool:
        return bool(self._pass or self._reads)

    @property
    def behind(self) -> bool:
        """Whether anything that happened here has yet to be sent."""
        return bool(self.waiting or self._pass or self._quiet_at != _NEVER)

    def step(self) -> bool:
        """Do a little of whatever is due. False if there was nothing to do."""
        now = self._timer()
        looking = now >= self._look_at
        if looking:
            self.look()
            due = min(self._due, self._quiet_at, self._held_until)
            if not self._pass and now >= max(due, self._retry_at):
                self._pass = self._in_background()
        elif not self.busy:
            return False
        if self._pass and next(self._pass, True):
            self._pass = None
        self._reads = {key: read for key, read in self._reads.items() if not next(read, True)}
        return True

    def look(self) -> None:
        """Notice signed holes, moved games and changed settings."""
        now = self._timer()
        self._look_at = now + _LOOK_EVERY
        self.waiting = len(self.results.waiting())
        if self.sync:
            if self.sync.count_unsent():
                self._look_at = now
            self.waiting = max(self.waiting, self.sync.unsent)
            seen = self._session.store.games(), self.sync.shared_settings()
            if seen != self._seen:
                self._seen = seen
                self._quiet_at = now + _QUIET
                self._held_until = min(self._held_until, now + _LONGEST_HOLD)
                self.sync.games.drop_stale_conflicts()
        if self.waiting and not self._pass:
            self._due = -_NEVER

    def hurry(self) -> None:
        """Start a pass at the next step, unless one has just failed."""
        self._due = self._look_at = -_NEVER

    def interrupt(self) -> None:
        """Abandon what is under way. All of it is safe to do again."""
        if self._pass:
            self.hurry()
        self._pass, self._reads = None, {}

    def send_results_again(self) -> None:
        self.results.send_again(self.membership.name)

    def board(self, key: BoardKey) -> BoardView:
        if key not in self._reads and self._timer() >= self._stale_at.get(key, -_NEVER):
            self.boards[key] = replace(self.boards.get(key, BoardView()), loading=True)
            self._reads[key] = self._read(key)
        return self.boards[key]

    def expire_boards(self) -> None:
        self._reads = {}
        self._stale_at.clear()

    def catch_up(self) -> Work[None]:
        """One pass, now. Raises ClubhouseError, and then the next one waits longer."""
        self.look()
        self._quiet_at = self._held_until = _NEVER
        self._due = self._timer() + _SYNC_EVERY
        try:
            yield from self._send_all()
        except ClubhouseError as error:
            self._failures += 1
            wait = min(_FIRST_RETRY * 2 ** min(self._failures - 1, 10), _LONGEST_RETRY)
            wait *= random.uniform(1, 1.25)  # or a whole office would come back at once
            self._due = self._retry_at = self._timer() + max(wait, error.retry_after)
            self.error = error
            self.revoked |= error.reason is Reason.SIGNED_OUT
            self.look()
            raise
        self.error, self._failures, self._retry_at = None, 0, -_NEVER
        self.look()

    def _in_background(self) -> Work[None]:
        with suppress(ClubhouseError):
            yield from self.catch_up()

    def _send_all(self) -> Work[None]:
        if self.sync:
            # Boards close, so results go first. One that is refused must not hold up the sync.
            try:
                yield from self._post()
            except ClubhouseError as error:
                if not error.reason:
                    raise
            try:
                self.name = yield from self.sync.run(self.api)
            except ClubhouseError as error:
                if error.reason is not Reason.RESTORED:
                    raise
                self.send_results_again()
                self.sync.start_again()
                self.name = yield from self.sync.run(self.api)
        yield from self._post()

    def _post(self) -> Work[None]:
        """A result that is refused stays in the queue, and does not hold up the others."""
        refusal = None
        for record in self.results.waiting():
            try:
                standing = yield from self.results.post(self.api, record, self.membership.name)
            except ClubhouseError as error:
                if error.reason not in (Reason.BOARD_EARLY, Reason.INVALID):
                    raise
                refusal = error
                continue
            if standing:
                self.name = standing.name
            self.expire_boards()
        if refusal:
            raise refusal

    def _read(self, key: BoardKey) -> Work[None]:
        try:
            view = BoardView((yield from self.api.board(*key)))
        except ClubhouseError as error:
            view = BoardView(self.boards[key].board, error=str(error))
            self.revoked |= error.reason is Reason.SIGNED_OUT
        self.boards[key] = view
        if not view.error and self.error and not self.error.reason:  # it is back from an outage
            self._due = self._retry_at = -_NEVER
        self._stale_at[key] = self._timer() + (_BOARD_RETRY if view.error else _BOARD_FRESH)
        if view.board and view.board.you:
            self.name = view.board.you.name
