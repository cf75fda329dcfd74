"""Results on their way to the daily boards.

The queue is the record itself: every recent counted Daily Deal that this clubhouse has not
answered for. So a result is queued by the very commit that signs it.
"""

from datetime import timedelta

from game.career.records import HoleRecord
from game.clubhouse.api import Api
from game.clubhouse.errors import ClubhouseError
from game.clubhouse.names import name_key
from game.clubhouse.notes import recall, remember
from game.clubhouse.wire import Reason, Standing
from game.storage.session import Session
from game.work import Work

# Further than this from today, no board is open in any time zone. Nearer, the server decides.
_RECENT = timedelta(days=3)


class Results:
    """Each answered date is noted with the name it went under.

    The notes outlast a sign-out, so one result does not reach a board under two names.
    """

    def __init__(self, session: Session, address: str) -> None:
        self._session = session
        self._key = f"posted/{address}"
        self._answered: dict[str, str] = recall(session.store, self._key) or {}

    def waiting(self) -> list[HoleRecord]:
        """Oldest first."""
        today = self._session.today()
        recent = self._session.store.daily_records(today - _RECENT, today + _RECENT)
        return [each for each in recent if each.counted and str(each.daily) not in self._answered]

    def post(self, api: Api, record: HoleRecord, name: str) -> Work[Standing | None]:
        """None if the board has closed: the result stays in the record, unranked."""
        try:
            standing = yield from api.post(record)
        except ClubhouseError as error:
            if error.reason is not Reason.BOARD_CLOSED:
                raise
            standing = None
        latest = list(self._answered.items())[-2 * _RECENT.days :]
        self._note(dict(latest) | {str(record.daily): name_key(name)})
        return standing

    def send_again(self, name: str) -> None:
        """That name's entries are gone, or are this player's: neither can make a second one."""
        self._note({day: key for day, key in self._answered.items() if key != name_key(name)})

    def _note(self, answered: dict[str, str]) -> None:
        self._answered = answered
        remember(self._session.store, self._key, answered)
