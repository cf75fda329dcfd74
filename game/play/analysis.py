"""Best scores and rivals' play, worked out between frames and remembered."""

from collections.abc import Callable
from typing import TypeVar

from game.career.personal_bests import Bests, PersonalBests
from game.career.tournaments import Division, RivalScores
from game.engine.position import Position
from game.engine.rules import Rules
from game.jobs import Job, Jobs
from game.modes.game import Game
from game.play.session import Session
from game.work import Work

T = TypeVar("T")
_REMEMBERED = 64
LONE_HOLE_DIVISION = Division.REGIONAL  # whose rivals play a single hole or a Daily Deal


class Analysis:
    """Each answer is None until it is ready. Answers are filed by deal, so none can be stale."""

    def __init__(self, session: Session, jobs: Jobs) -> None:
        self._session, self._store = session, session.store
        self._jobs = jobs
        self._personal = PersonalBests()
        self._best: dict[tuple[int, Rules], Job[int]] = {}
        self._rivals: dict[tuple[int, Rules], Job[tuple[RivalScores, ...]]] = {}

    def prepare(self, deal: int, rules: Rules) -> None:
        """Use spare time, so that the answers are ready before a screen asks."""
        self._job(self._rivals, deal, rules, _play_rivals)
        self._job(self._best, deal, rules, self._find_best)

    def best(self, deal: int, rules: Rules) -> int | None:
        return self._answer(self._job(self._best, deal, rules, self._find_best))

    def rivals(self, deal: int, rules: Rules) -> tuple[RivalScores, ...] | None:
        """For a hole played on its own. They depend on nothing else, so everyone has the same."""
        return self._answer(self._job(self._rivals, deal, rules, _play_rivals))

    def best_during(self, game: Game) -> Work[int] | None:
        """The deal's best score, to cheer a result that equals it. None if it may not be told.

        No cheer says that the deal allows better. Acting on that takes an undo, which counts as
        help. A counted Daily Deal is ranked against others, so it learns nothing until signed.
        """
        hole = game.hole
        if game.counted or not hole.touched:
            return None
        from game.ai.solver import best_score

        return best_score(hole.start) if hole.board else self._find_best(hole.deal, hole.rules)

    def outlook(self, game: Game) -> Work[int] | None:
        """The best score still possible, if the session has counted that as help."""
        if not (game.hole.outlook and self._session.shows_outlook(game)):
            return None
        from game.ai.solver import best_score

        return best_score(game.hole.position)

    def personal_bests(self, rules: Rules) -> Work[Bests | None]:
        return (yield from self._personal.under(rules, (yield from self._store.load_records())))

    def _find_best(self, deal: int, rules: Rules) -> Work[int]:
        from game.ai.solver import best_score

        score = self._store.best_score(deal, rules)
        if score is None:
            score = yield from best_score(Position.start(deal, rules))
            self._store.cache_best_score(deal, rules, score)
        return score

    def _answer(self, job: Job[T]) -> T | None:
        self._jobs.want(job)
        return job.result

    def _job(
        self,
        known: dict[tuple[int, Rules], Job[T]],
        deal: int,
        rules: Rules,
        work: Callable[[int, Rules], Work[T]],
    ) -> Job[T]:
        job = known.pop((deal, rules), None) or self._jobs.start(work(deal, rules), spare_time=True)
        known[deal, rules] = job
        if len(known) > _REMEMBERED:
            known.pop(next(iter(known))).cancel()
        return job


def _play_rivals(deal: int, rules: Rules) -> Work[tuple[RivalScores, ...]]:
    from game.ai.rivals import line_up, play_hole

    start, scores = Position.start(deal, rules), []
    for rival in line_up(LONE_HOLE_DIVISION, deal):
        moves = yield from play_hole(rival, LONE_HOLE_DIVISION, start)
        scores.append(RivalScores(rival.name, (start.after(moves).score,)))
    return tuple(scores)
