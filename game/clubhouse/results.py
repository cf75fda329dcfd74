"""Results on their way to the daily boards.

The queue is the record itself: every recent counted Daily Deal that this clubhouse has not
answered for. So a result is queued by the very commit that signs it.
"""

from collections.abc import Collection

from game.career.calendar import add_days
from game.career.records import HoleRecord
from game.clubhouse.api import Api
from game.clubhouse.errors import ClubhouseError
from game.clubhouse.names import name_key
from game.clubhouse.notes import recall, remember
from game.clubhouse.wire import RefusalCode
from game.play.session import Session
from game.work import Work

# Further than this from today, no board is open in any time zone. Nearer, the server decides.
_RECENT_DAYS = 3
_CLOSED = ""


class Results:
    """Each answered date is noted with the name that it went under.

    The notes outlast a sign-out, so one result does not reach a board under two names.
    """

    def __init__(self, session: Session, address: str) -> None:
        self._session = session
        self._key = f"posted/{address}"
        self._answered: dict[str, str] = recall(session.store, self._key) or {}
        # What was sent on each date: a merge can bring an earlier attempt, or help with this one.
        self._sent: dict[str, str] = recall(session.store, f"attempts/{self._key}") or {}

    def waiting(self) -> list[HoleRecord]:
        """Oldest first."""
        today = self._session.today()
        first, last = add_days(today, -_RECENT_DAYS), add_days(today, _RECENT_DAYS)
        recent = self._session.store.daily_records(first, last)
        return [each for each in recent if each.counted and not self._is_answered(each)]

    def _is_answered(self, record: HoleRecord) -> bool:
        day, mark = str(record.daily), _mark(record)
        return day in self._answered and self._sent.get(day, mark) == mark

    def post(self, api: Api, record: HoleRecord) -> Work[None]:
        """If the board has closed, the result stays in the record, unranked."""
        try:
            name = name_key((yield from api.post(record)).name)
        except ClubhouseError as error:
            if error.cause is not RefusalCode.BOARD_CLOSED:
                raise
            name = _CLOSED
        day = str(record.daily)
        self._answered = dict(list(self._answered.items())[-2 * _RECENT_DAYS :]) | {day: name}
        remember(self._session.store, self._key, self._answered)
        self._sent = {each: self._sent[each] for each in self._sent.keys() & self._answered.keys()}
        self._sent[day] = _mark(record)
        remember(self._session.store, f"attempts/{self._key}", self._sent)

    def send_again(self, name: str, entered: Collection[str] = ()) -> None:
        """Queue what went under that name, but for the dates that the clubhouse still has."""
        key, notes = name_key(name), self._answered.items()
        self._answered = {day: under for day, under in notes if under != key or day in entered}
        remember(self._session.store, self._key, self._answered)


def _mark(record: HoleRecord) -> str:
    return f"{record.id} {record.unaided}"
