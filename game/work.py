"""Long jobs are generators that pause about every millisecond, so frames can pass between."""

from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import islice
from threading import Thread
from typing import TypeVar

T = TypeVar("T")
Work = Generator[None, None, T]

# How many items to handle between pauses.
SLOW_BATCH = 10  # each takes several queries
BATCH = 100  # each is a row to read or write, or a line of moves to go through
QUICK_BATCH = 1000  # each is only looked at

STEP_SECONDS = 0.001  # spent waiting for a thread in each step, so that a command does not spin


def batches(items: Iterable[T], size: int = BATCH) -> Iterator[list[T]]:
    """The way to pace a loop: handle a batch, then yield."""
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def gather(items: Iterable[T]) -> Work[list[T]]:
    """``list(items)``, with pauses. For a pass over a whole history."""
    gathered: list[T] = []
    for batch in batches(items, QUICK_BATCH):
        gathered += batch
        yield
    return gathered


def ready(result: T) -> Work[T]:
    """A job with nothing to do."""
    yield from ()
    return result


def finish(work: Work[T]) -> T:
    """Run a job to its end without pausing."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result


def on_thread(call: Callable[[], T], patience: float = 0) -> Work[T]:
    """One long call that cannot pause. Each step waits up to `patience` seconds for it to end.

    The thread is a daemon, so an abandoned call never holds up the game's exit.
    """
    results: list[T] = []
    errors: list[Exception] = []

    def run() -> None:
        try:
            results.append(call())
        except Exception as error:
            errors.append(error)

    thread = Thread(target=run, daemon=True)
    thread.start()
    while not results:
        if errors:
            raise errors[0]
        yield
        thread.join(patience)
    return results[0]
