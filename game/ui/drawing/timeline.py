"""Animation time. It advances in fixed steps; drawing reads it between two of them."""

from collections.abc import Callable
from typing import NamedTuple

from game.settings import Speed

STEP = 1 / 120
MAX_CATCH_UP = 0.1  # after a longer stall the animation slips instead of racing
_PACE = {Speed.SLOW: 1.6, Speed.NORMAL: 1.0, Speed.FAST: 0.55, Speed.INSTANT: 0.0}


class Tween(NamedTuple):
    start: float
    length: float

    def at(self, time: float) -> float:
        """Progress from 0 to 1."""
        if time >= self.start + self.length:
            return 1.0
        return max(0.0, time - self.start) / self.length if self.length else 0.0


DONE = Tween(0, 0)


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


class Timeline:
    def __init__(self, on_step: Callable[[], None] = lambda: None) -> None:
        self._on_step = on_step
        self.speed = Speed.NORMAL
        self._steps = 0
        self._lag = 0.0
        self._busy_until = 0.0
        self._cues: list[tuple[float, Callable[[], object]]] = []

    @property
    def now(self) -> float:
        """The time to draw: the last step, plus the part of the next that has passed."""
        return self._steps * STEP + self._lag

    @property
    def moving(self) -> bool:
        return self.now < self._busy_until or bool(self._cues)

    @property
    def instant(self) -> bool:
        return self.speed is Speed.INSTANT

    def tween(self, seconds: float, delay: float = 0) -> Tween:
        pace = _PACE[self.speed]
        tween = Tween(self.now + delay * pace, seconds * pace)
        self._busy_until = max(self._busy_until, tween.start + tween.length)
        return tween

    def until(self, tween: Tween) -> float:
        """The delay that makes something start with `tween`, or now if that has begun."""
        return max(0.0, tween.start - self.now) / (_PACE[self.speed] or 1)

    def cue(self, delay: float, action: Callable[[], None]) -> None:
        self._cues.append((self.tween(0, delay).start, action))

    def wait(self, seconds: float, action: Callable[[], object]) -> None:
        """A cue that the animation speed does not shorten."""
        self._cues.append((self.now + seconds, action))

    def cancel_cues(self) -> None:
        self._cues = []

    def advance(self, elapsed: float) -> None:
        self._lag += min(elapsed, MAX_CATCH_UP)
        if self._lag < STEP:  # no step falls in this frame, but scenes must be current to be drawn
            self._on_step()
        while self._lag >= STEP:
            self._lag -= STEP
            self._step()

    def _step(self) -> None:
        self._steps += 1
        for cue in [cue for cue in self._cues if cue[0] <= self._steps * STEP]:
            if cue in self._cues:  # an earlier cue may have cancelled it
                self._cues.remove(cue)
                cue[1]()
        self._on_step()


class Glide:
    """A number that eases toward whatever it was last aimed at."""

    def __init__(self, timeline: Timeline, value: float, seconds: float) -> None:
        self._timeline = timeline
        self._seconds = seconds
        self._origin = self._target = value
        self._tween = DONE

    @property
    def value(self) -> float:
        return mix(self._origin, self._target, ease_out(self._tween.at(self._timeline.now)))

    def aim(self, target: float) -> None:
        if target != self._target:
            self._origin, self._target = self.value, target
            self._tween = self._timeline.tween(self._seconds)
