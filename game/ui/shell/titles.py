"""What several screens call a waiting game, and the next Daily Deal."""

from game.career.calendar import countdown, until_next_deal
from game.career.records import Mode
from game.language import tr
from game.modes.game import Game
from game.storage.session import Session


def game_title(game: Game) -> str:
    match game.mode:
        case Mode.ROUND:
            return tr("Round, hole {hole}", hole=game.hole_number)
        case Mode.TOUR:
            return tr("Tour, hole {hole}", hole=game.hole_number)
        case Mode.ARCADE:
            return tr("Arcade, hole {hole}", hole=game.hole_number)
        case Mode.DAILY:
            return tr("Daily Deal") if game.counted else tr("Daily Deal practice")
        case Mode.SINGLE:
            return tr("Single hole")
        case Mode.PRACTICE:
            return tr("Practice")


def next_deal_note(session: Session) -> str:
    if not session.store.daily_attempted(session.today()):
        return tr("Today’s deal is ready")
    return tr("Next deal in {time}", time=countdown(until_next_deal(session.clock())))
