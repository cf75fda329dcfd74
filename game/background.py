"""A single long call, run on a thread and waited for as `Work`."""

from collections.abc import Callable
from threading import Thread
from typing import TypeVar

from game.work import Work

T = TypeVar("T")
STEP_SECONDS = 0.001  # spent waiting for a thread in each step, so that a command does not spin


def on_thread(call: Callable[[], T], patience: float = 0) -> Work[T]:
    """Each step waits up to `patience` seconds for the call to end.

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
