"""The tour: fixed courses, and the medals that the recorded rounds have won on them."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from game.career.matches import MatchResult, Medal
from game.career.rounds import Scorecard
from game.engine.rules import Rules
from game.language import tr
from game.resources import ASSETS

__all__ = ["Course", "CourseProgress", "Medal", "course_of", "courses", "tour_progress"]
TOUR_FORMAT = 1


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
    is_open: bool
    matches: tuple[MatchResult, ...] = ()  # against its host, oldest first
    best: Scorecard | None = None  # of the rounds on fixed deals
    medal: Medal | None = None  # the best, from a match or such a round
    crowned: bool = False

    @property
    def wins(self) -> int:
        return sum(match.won for match in self.matches)

    @property
    def losses(self) -> int:
        return len(self.matches) - self.wins

    @property
    def beaten(self) -> Medal | None:
        """The greatest strength at which the host has lost."""
        return max((match.medal for match in self.matches if match.won), default=None)

    @property
    def next_medal(self) -> Medal:
        """What the next match is for. A lesser medal can be played for too."""
        return Medal(min((self.beaten or 0) + 1, Medal.GOLD))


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
    courses: Sequence[Course], scorecards: Iterable[Scorecard], matches: Sequence[MatchResult] = ()
) -> list[CourseProgress]:
    """A medal opens the next course. One already played stays open, say after a partial import."""
    on_tour = [each for each in scorecards if each.course]
    progress: list[CourseProgress] = []
    for course in courses:
        met = tuple(match for match in matches if match.course == course.id)
        rounds = list(filter(course.counts, on_tour))
        best = min(rounds, key=lambda each: each.total, default=None)
        is_open = not progress or bool(progress[-1].medal or best or met)
        won = [(match.medal, match.unaided) for match in met if match.won]
        if best and (medal := course.medal(best.total)):
            # A round on known deals wins its medal, but cannot take the crown from an earlier one.
            fair = [(course.medal(x.total) or 0, x.unaided) for x in rounds if not x.known]
            won.append((medal, all(max(fair, default=(0, False)))))
        progress.append(CourseProgress(course, is_open, met, best, *max(won, default=())))
    return progress
