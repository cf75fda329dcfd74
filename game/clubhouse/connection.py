"""A joined device's work in the background: noticing changes, sending them, reading boards."""

import random
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date

from game.clubhouse.api import Api
from game.clubhouse.errors import ClubhouseError, Fault
from game.clubhouse.results import Results
from game.clubhouse.sign_in import SignIn, save
from game.clubhouse.sync import Sync
from game.clubhouse.wire import DailyBoard, MemberInfo, RefusalCode
from game.play.session import Session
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
    board: DailyBoard | None = None  # the latest known
    loading: bool = False
    failure: ClubhouseError | None = None  # why it could not be refreshed

    @property
    def error(self) -> str | None:
        return str(self.failure) if self.failure else None


class Connection:
    def __init__(
        self,
        session: Session,
        arrived: Callable[[], None],
        seconds: float,
        timer: Callable[[], float],
        sign_in: SignIn,
    ) -> None:
        self.sign_in = sign_in
        self.api = Api(sign_in.address, sign_in.token, seconds)
        self.results = Results(session, sign_in.address)
        self.sync = Sync(session, sign_in.link, arrived) if sign_in.account else None
        self.error: ClubhouseError | None = None  # from the latest pass
        self.waiting = 0  # results
        self.unsent = sign_in.account  # the clubhouse may lack something that was finished here
        self.boards: dict[BoardKey, BoardView] = {}
        self._store = session.store
        self._timer = timer
        self._pass: Work[None] | None = None
        self._reads: dict[BoardKey, Work[None]] = {}
        self._stale_at: dict[BoardKey, float] = {}
        self._seen: object = None  # the games and settings
        self._sent_to: int | None = None  # the record's cursor when the last sync ended
        self._look_at = self._due = self._retry_at = -_NEVER
        self._quiet_at = self._held_until = _NEVER
        self._failures = 0

    @property
    def busy(self) -> bool:
        return bool(self._pass or self._reads)

    @property
    def rejected(self) -> bool:
        """The token is kept, and tried again: the clubhouse may be on the wrong database."""
        return bool(self.error and self.error.cause is RefusalCode.SIGNED_OUT)

    @property
    def behind(self) -> bool:
        """Whether anything that happened here has yet to be sent, a move or a setting included."""
        return bool(self.unsent or self._quiet_at != _NEVER or (self._pass and self.sync))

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
        self.unsent = bool(self.waiting)
        if self.sync:
            self.unsent |= self._sent_to != self._store.last_cursor()
            seen = self._store.games(), self.sync.shared_settings()
            if seen != self._seen:
                self._seen = seen
                self._quiet_at = now + _QUIET
                self._held_until = min(self._held_until, now + _LONGEST_HOLD)
                self.sync.games.drop_stale_conflicts()
        if self.unsent and not self._pass:
            self._due = -_NEVER

    def hurry(self) -> None:
        """Start a pass at the next step, unless one has just failed."""
        self._due = self._look_at = -_NEVER

    def interrupt(self) -> None:
        """Abandon what is under way. All of it is safe to do again."""
        if self._pass:
            self.hurry()
        self._pass, self._reads = None, {}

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
            self.look()
            raise
        self.error, self._failures, self._retry_at = None, 0, -_NEVER
        self.look()

    def _in_background(self) -> Work[None]:
        with suppress(ClubhouseError):
            yield from self.catch_up()

    def _send_all(self) -> Work[None]:
        # Boards close, so results go first. One that is refused must not hold up the sync.
        refusal = yield from self._post()
        if self.sync:
            self._sent_to = yield from self.sync.run(self.api)
        profile = yield from self.api.ask("GET", "me", None, MemberInfo)
        self._take_profile(profile)
        self.results.send_again(profile.name, profile.entered)
        if refusal := refusal or (yield from self._post()):
            raise refusal

    def _post(self) -> Work[ClubhouseError | None]:
        """A result that is refused stays in the queue, and does not hold up the others."""
        refusal = None
        for record in self.results.waiting():
            try:
                yield from self.results.post(self.api, record)
                self.expire_boards()
            except ClubhouseError as error:
                if error.cause not in (
                    RefusalCode.BOARD_EARLY,
                    RefusalCode.INVALID,
                    RefusalCode.TOO_FAST,
                ):
                    raise
                refusal = error
        return refusal

    def _take_profile(self, profile: MemberInfo) -> None:
        """The host may have renamed the player, and an older sign-in has no id."""
        if profile.name != self.sign_in.name:
            self.results.send_again(self.sign_in.name)  # to be noted under the new name
        if (profile.name, profile.id) != (self.sign_in.name, self.sign_in.id):
            self.sign_in = replace(self.sign_in, name=profile.name, id=profile.id)
            self._store.change_identity(account=self.sign_in.as_account())
            with suppress(OSError):  # the next run is told again
                save(self._store.folder, self.sign_in)

    def _read(self, key: BoardKey) -> Work[None]:
        try:
            view = BoardView((yield from self.api.board(*key)))
        except ClubhouseError as error:
            view = BoardView(self.boards[key].board, failure=error)
            if error.cause is RefusalCode.SIGNED_OUT:
                self.error = error
        self.boards[key] = view
        self._stale_at[key] = self._timer() + (_BOARD_RETRY if view.failure else _BOARD_FRESH)
        away = self.rejected or (self.error and isinstance(self.error.cause, Fault))
        if away and not view.failure:  # the clubhouse is back
            self._due = self._retry_at = -_NEVER
