"""Long jobs are generators that pause about every millisecond, so frames can pass between."""

from collections.abc import Generator, Iterable
from itertools import islice
from typing import TypeVar

T = TypeVar("T")
Work = Generator[None, None, T]


def gather(items: Iterable[T]) -> Work[list[T]]:
    """``list(items)``, with pauses. For a pass over a whole history."""
    remaining, gathered = iter(items), list[T]()
    while some := list(islice(remaining, 1000)):
        gathered += some
        yield
    return gathered


def finish(work: Work[T]) -> T:
    """Run a job to its end without pausing."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
