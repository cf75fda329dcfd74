"""Long work done in slices between frames."""

from collections.abc import Callable
from math import inf
from typing import Any, Generic, TypeVar

from game.work import Work

T = TypeVar("T")


class Job(Generic[T]):
    """Once it has ended, it has its `result`, or the text of an `expected` error to show."""

    def __init__(
        self,
        work: Work[T],
        then: Callable[[T], None] | None = None,
        expected: tuple[type[Exception], ...] = (),
    ) -> None:
        self.result: T | None = None
        self.error: str | None = None
        self._expected = expected
        self.running = True
        self._work = work
        self._then = then

    def cancel(self) -> None:
        self.running = False
        self._work.close()

    def advance(self) -> None:
        try:
            next(self._work)
        except StopIteration as done:
            self.running, self.result = False, done.value
            if self._then:
                self._then(done.value)
        except self._expected as error:
            self.running, self.error = False, str(error)


class Jobs:
    """The newest job runs first, since it is what the player asked for last."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.clock = clock
        self._wanted: list[Job[Any]] = []
        self._spare_time: list[Job[Any]] = []

    @property
    def busy(self) -> bool:
        return any(job.running for job in self._wanted + self._spare_time)

    def start(
        self, work: Work[T], then: Callable[[T], None] | None = None, *, spare_time: bool = False
    ) -> Job[T]:
        """A job for spare time waits until nothing moves and nothing else is wanted."""
        job = Job(work, then)
        (self._spare_time if spare_time else self._wanted).append(job)
        return job

    def want(self, job: Job[Any]) -> None:
        """A job that was for spare time is now being waited for."""
        if job.running and job in self._spare_time:
            self._spare_time.remove(job)
            self._wanted.append(job)

    def cancel_all(self) -> None:
        for job in self._wanted + self._spare_time:
            job.cancel()

    def finish_wanted(self) -> None:
        self.run(inf, still=False)

    def run(self, until: float, still: bool) -> bool:
        """Work until `clock` reaches `until`. Says whether any job finished."""
        finished = False
        while queue := self._wanted or (self._spare_time if still else []):
            job = queue[-1]
            if not job.running:
                queue.pop()
                continue
            job.advance()
            finished |= not job.running
            if self.clock() >= until:
                break
        return finished
