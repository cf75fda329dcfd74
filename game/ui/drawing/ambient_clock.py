"""The clock of the living course. It runs while someone is playing, and winds down by itself."""

LIFE = 18.0  # seconds from the last input to rest
BEAT = 1 / 20  # between its own frames, which are fewer than an animation's
_WINDING_DOWN = 3.0


class AmbientClock:
    def __init__(self) -> None:
        self.time = 0.0
        self.drift = 0.0  # for large things, which wait while cards move so that frames stay short
        self._until = 0.0
        self._last = 0.0

    def stir(self, now: float) -> None:
        if self._until <= self._last:
            self._last = now
        self._until = now + LIFE

    def still(self) -> None:
        self._until = self._last

    def next_beat(self, now: float) -> float | None:
        """Seconds until the course next moves, or None at rest."""
        return max(0.0, self._last + BEAT - now) if self._until > self._last else None

    def advance(self, now: float, busy: bool) -> bool:
        """Says whether the course has moved. It joins in every frame of a `busy` animation."""
        beat = self.next_beat(now)
        if beat is None or (beat and not busy):
            return False
        strength = max(0.0, min(1.0, (self._until - now) / _WINDING_DOWN))
        step = min(now - self._last, 2 * BEAT) * strength
        self._last, self.time = now, self.time + step
        if not busy:
            self.drift += step
        return step > 0
