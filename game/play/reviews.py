"""The pro's verdicts: begun in spare time while a hole is played, and kept in the save.

Only a signed hole's can be read here. `advice` is the one way to the pro before that, and whoever
calls it counts a hint.
"""

from functools import cached_property
from typing import TYPE_CHECKING

import msgspec

from game.career.records import BoardRecord, HoleRecord
from game.engine.hole import Hole
from game.engine.position import Position
from game.jobs import Job, Jobs
from game.play.session import Session
from game.work import Work

if TYPE_CHECKING:
    from game.ai.review import Advice, Review, Reviewer

_REMEMBERED = 20  # two rounds


class Reviews:
    def __init__(self, session: Session, jobs: Jobs) -> None:
        self._store, self._jobs = session.store, jobs
        self._signed: dict[str, Job[Review]] = {}
        self._following: Job[None] | None = None

    def follow(self, hole: Hole | None) -> None:
        """Keep up with the hole on the table. None when there is none."""
        if self._following:
            self._following.cancel()
        self._following = self._jobs.start(self._judge(hole), spare_time=True) if hole else None

    def advice(self, position: Position) -> Work["Advice"]:
        from game.ai.view import View

        return self._reviewer.advice(View.of(position))

    def of(self, record: HoleRecord, *, waited_for: bool = False) -> "Review | None":
        """None until it is ready, which takes only spare time unless it is `waited_for`."""
        job = self._signed.pop(record.id, None)
        if job is None:
            job = self._jobs.start(self.review(record), spare_time=True)
            job.advance()  # a saved review, or one made during the hole, needs no more
        self._signed[record.id] = job
        if len(self._signed) > _REMEMBERED:
            self._signed.pop(next(iter(self._signed))).cancel()
        if waited_for:
            self._jobs.want(job)
        return job.result

    def saved(self, record: HoleRecord) -> "Review | None":
        from game.ai.review import Review

        try:
            return msgspec.json.decode(self._store.review(record.id) or "", type=Review)
        except msgspec.DecodeError:  # there is none, or another release wrote it
            return None

    def review(self, record: HoleRecord) -> Work["Review"]:
        if (found := self.saved(record)) is None:
            start = record.hole_after(()).start
            found = yield from self._reviewer.review(start, record.moves)
            # It may have been erased meanwhile. A match's hole has no record of its own.
            if isinstance(record, BoardRecord) or self._store.record(record.id):
                self._store.cache_review(record.id, msgspec.json.encode(found).decode())
        return found

    @cached_property
    def _reviewer(self) -> "Reviewer":
        from game.ai.review import Reviewer

        return Reviewer()

    def _judge(self, hole: Hole) -> Work[None]:
        # As a generator, this loads the pro in spare time, after the first frame.
        yield from self._reviewer.prepare(hole.start, hole.moves)
