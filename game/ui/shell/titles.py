"""What several screens say about the next Daily Deal."""

from game.career.calendar import countdown, until_next_deal
from game.language import tr
from game.play.session import Session


def next_deal_note(session: Session) -> str:
    if not session.store.daily_attempted(session.today()):
        return tr("Today’s deal is ready")
    return tr("Next deal in {time}", time=countdown(until_next_deal(session.clock())))
