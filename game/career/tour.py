"""The tour: fixed courses, and the medals that the recorded rounds have won on them."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache

from game.career.rounds import Scorecard
from game.engine.rules import Rules
from game.language import tr
from game.resources import ASSETS

TOUR_FORMAT = 1


class Medal(IntEnum):
    """A better medal is greater, and every medal is true."""

    BRONZE = 1
    SILVER = 2
    GOLD = 3


@dataclass(frozen=True)
class Course:
    id: str
    english_name: str
    rules: Rules
    deals: tuple[int, ...]
    targets: dict[Medal, int]  # the highest total that wins each, bronze first
    view: int  # the place that it is played in, 1 to 9

    @property
    def name(self) -> str:
        return tr(self.english_name)

    def __hash__(self) -> int:
        return hash(self.id)

    def medal(self, total: int) -> Medal | None:
        return max((medal for medal, most in self.targets.items() if total <= most), default=None)

    def counts(self, scorecard: Scorecard) -> bool:
        """Whether it is a whole round of this course, whatever else it claims to be."""
        played = [(hole.deal, hole.rules) for hole in scorecard.holes]
        return scorecard.course == self.id and played == [(deal, self.rules) for deal in self.deals]


@dataclass(frozen=True)
class CourseProgress:
    course: Course
    best: Scorecard | None
    medal: Medal | None
    is_open: bool
    crowned: bool  # the best medal won on unknown deals was won unaided


def parse_courses(text: str) -> tuple[Course, ...]:
    """Read ``tour.json``; the gentlest course comes first."""
    tour = json.loads(text)
    if tour["format"] != TOUR_FORMAT:
        raise ValueError(f"the tour has format {tour['format']}, not {TOUR_FORMAT}")
    return tuple(
        Course(
            id=course["id"],
            english_name=course["name"],
            rules=Rules(course["rules"]),
            deals=tuple(course["deals"]),
            targets={medal: course["targets"][medal.name.lower()] for medal in Medal},
            view=course["view"],
        )
        for course in tour["courses"]
    )


@cache
def courses() -> dict[str, Course]:
    text = (ASSETS / "tour.json").read_text(encoding="utf-8")
    return {course.id: course for course in parse_courses(text)}


def course_of(course_id: str | None) -> Course | None:
    return courses().get(course_id) if course_id else None


def tour_progress(
    courses: Sequence[Course], scorecards: Iterable[Scorecard]
) -> list[CourseProgress]:
    """A medal opens the next course. One already played stays open, say after a partial import."""
    on_tour = [each for each in scorecards if each.course]
    progress: list[CourseProgress] = []
    for course in courses:
        played = list(filter(course.counts, on_tour))
        best = min(played, key=lambda each: each.total, default=None)
        medal = course.medal(best.total) if best else None
        is_open = not progress or progress[-1].medal is not None or best is not None
        medals = [
            (course.medal(each.total) or 0, each.unaided) for each in played if not each.known
        ]
        crowned = all(max(medals, default=(0, False)))
        progress.append(CourseProgress(course, best, medal, is_open, crowned))
    return progress
