"""Progress on the Tour: what the recorded matches have won and opened."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.career.courses import CourseDesign, designs
from game.career.fixed_rounds import best_prize, is_whole_round
from game.career.matches import MatchResult, Medal
from game.career.rounds import Scorecard


@dataclass(frozen=True)
class CourseProgress:
    course: CourseDesign
    is_open: bool
    matches: tuple[MatchResult, ...] = ()  # against its host, oldest first
    medal: Medal | None = None  # the best, from a match or a round on the fixed deals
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


def course_of(course_id: str | None) -> CourseDesign | None:
    return designs().get(course_id) if course_id else None


def tour_progress(
    matches: Sequence[MatchResult] = (), scorecards: Iterable[Scorecard] = ()
) -> list[CourseProgress]:
    """A medal opens the next course. One already played stays open, say after a partial import."""
    whole = list(filter(is_whole_round, scorecards))
    progress: list[CourseProgress] = []
    for course in designs().values():
        met = tuple(match for match in matches if match.course == course.id)
        rounds = [each for each in whole if each.course == course.id]
        is_open = not progress or bool(progress[-1].medal or rounds or met)
        won = [(match.medal, match.unaided) for match in met if match.won]
        medal, crowned = max(filter(None, (*won, best_prize(rounds))), default=(None, False))
        progress.append(CourseProgress(course, is_open, met, medal, crowned))
    return progress
