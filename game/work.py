"""Long jobs are generators that pause about every millisecond, so frames can pass between."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Work = Generator[None, None, T]


def finish(work: Work[T]) -> T:
    """Run a job to its end without pausing."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
