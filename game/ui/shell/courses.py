"""Which backdrop is shown behind each hole."""

from game.career.records import HoleRecord
from game.career.tour import course_of
from game.engine.round import HOLES
from game.modes.game import Game
from game.ui.drawing.backdrops import Scenery, light_of


def hole_view(hole: int, course_id: str | None = None) -> Scenery:
    """An ordinary round travels from place to place. A course stays in one as the day goes by."""
    course = course_of(course_id)
    if course is None:
        return Scenery(str(hole))
    return Scenery(str(course.view), light=light_of(str(course.view), hole))


def game_view(game: Game) -> Scenery:
    if game.holes > 1:
        return hole_view(game.hole_number, game.course)
    return _lone_view(game.hole.deal)


def record_view(record: HoleRecord) -> Scenery:
    place = record.round
    return hole_view(place.hole, place.course) if place else _lone_view(record.deal)


def _lone_view(deal: int) -> Scenery:
    return hole_view((deal - 1) % HOLES + 1)
