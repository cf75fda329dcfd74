"""The tour's courses, and which view each hole is played in front of."""

from functools import cache

from game.career.records import HoleRecord
from game.career.tour import Course, parse_courses
from game.engine.round import HOLES
from game.modes.game import Game
from game.resources import ASSETS
from game.ui.drawing.backdrops import View, light_of


@cache
def courses() -> dict[str, Course]:
    text = (ASSETS / "tour.json").read_text(encoding="utf-8")
    return {course.id: course for course in parse_courses(text)}


def course_of(course_id: str | None) -> Course | None:
    return courses().get(course_id) if course_id else None


def hole_view(hole: int, course_id: str | None = None) -> View:
    """An ordinary round travels from place to place. A course stays in one as the day goes by."""
    course = course_of(course_id)
    if course is None:
        return View(str(hole))
    return View(str(course.view), light=light_of(str(course.view), hole))


def game_view(game: Game) -> View:
    if game.terms.holes > 1:
        return hole_view(game.hole_number, game.course)
    return _lone_view(game.hole.deal)


def record_view(record: HoleRecord) -> View:
    place = record.round
    return hole_view(place.hole, place.course) if place else _lone_view(record.deal)


def _lone_view(deal: int) -> View:
    return hole_view((deal - 1) % HOLES + 1)
