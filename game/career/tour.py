"""Progress on the Tour: what the recorded matches have won and opened."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.career.courses import CourseDesign, designs
from game.career.fixed_rounds import best_prize, is_whole_round
from game.career.matches import HoleScores, MatchResult, Medal, Standing
from game.career.rounds import Scorecard

_NEAR = 2  # the most that a near miss is missed by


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


def next_course(tour: Sequence[CourseProgress]) -> int:
    """The index of the course to offer: for a rematch, else for a first medal, else a better."""
    met = [(each.matches[-1].signed, index) for index, each in enumerate(tour) if each.matches]
    if met and not tour[latest := max(met)[1]].matches[-1].won:
        return latest
    offers = [(bool(x.medal), x.beaten or 0, index) for index, x in enumerate(tour) if x.is_open]
    return min(offers)[-1]


def near_miss(match: MatchResult) -> tuple[int, int] | None:
    """A hole's number, and a slightly lower score on it that would have won a lost match."""
    holes = match.played
    for fewer in () if match.won or match.given_up else range(1, _NEAR + 1):
        for index, hole in reversed(list(enumerate(holes))):
            better = HoleScores(hole.score - fewer, hole.host_score)
            # Every deal can be cleared, but only the host has shown that less than 0 can be had.
            within_reach = better.score >= min(0, hole.host_score)
            if within_reach and Standing.of((*holes[:index], better, *holes[index + 1 :])).won:
                return index + 1, better.score
    return None
