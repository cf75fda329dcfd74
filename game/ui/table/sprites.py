"""Cards on their way from one pose to the next. They follow the position and never lead it."""

from math import pi, sin
from typing import NamedTuple

from game.ui.drawing.timeline import DONE, Timeline, Tween, ease_out, mix
from game.ui.table.layout import Piece, Pose

PLAY_SECONDS = 0.2
_DEAL_SECONDS, _DEAL_STAGGER = 0.24, 0.018
_SHAKE_SECONDS, _FLIP_SECONDS = 0.3, 0.36
_FAR = 60  # anything nearer slides along the table instead of flying over it


class _Flight(NamedTuple):
    origin: Pose
    target: Pose
    tween: Tween
    lift: float = 0  # how high it arcs; 0 is a slide
    turn: float = 0

    def pose(self, now: float) -> Pose:
        progress = self.tween.at(now)
        if progress in (0, 1):
            return self.target if progress else self.origin
        share, start, end = ease_out(progress), self.origin, self.target
        arc = sin(pi * share)
        return Pose(
            mix(start.x, end.x, share),
            mix(start.y, end.y, share) - self.lift * arc,
            mix(start.angle, end.angle, share) + self.turn * arc,
            mix(start.face, end.face, min(1.0, progress * 1.5)),
            mix(start.size, end.size, share),
        )


class Sprites:
    def __init__(self, timeline: Timeline) -> None:
        self.play_seconds, self.turn = PLAY_SECONDS, 9.0  # a played card's flight and tilt
        self._timeline = timeline
        self._flights: dict[Piece, _Flight] = {}
        self._shaken: tuple[tuple[Piece, ...], Tween] = ((), DONE)
        self._held: tuple[Piece, Pose] | None = None

    def deal(self, poses: dict[Piece, Pose], deck: Pose) -> None:
        """Fan the face-up cards out of the deck, row by row."""
        dealt = sorted((card for card in poses if poses[card].face), key=lambda c: poses[c].y)
        self.place(poses)
        stagger = min(_DEAL_STAGGER, 0.65 / len(dealt))
        for index, card in enumerate(dealt):
            tween = self._timeline.tween(_DEAL_SECONDS, index * stagger)
            self._flights[card] = _Flight(deck, poses[card], tween, lift=6)

    def aim(self, poses: dict[Piece, Pose], delays: dict[Piece, float] | None = None) -> None:
        """A card with a delay waits that long, and then takes its time."""
        flights = {}
        for card, target in poses.items():
            flight = self._flights.get(card) or _Flight(target, target, DONE)
            dropped = self._held is not None and self._held[0] == card
            if dropped or flight.target != target:
                flight = self._fly(card, target, (delays or {}).get(card, 0))
            flights[card] = flight
        self._flights, self._held = flights, None

    def place(self, poses: dict[Piece, Pose]) -> None:
        """Put every card down at once."""
        self._flights = {card: _Flight(pose, pose, DONE) for card, pose in poses.items()}

    def has_landed(self, card: Piece) -> bool:
        return self._flights[card].tween.at(self._timeline.now) > 0.7

    def hold(self, card: Piece, pose: Pose) -> None:
        """Keep a card under the mouse until the next `aim`."""
        self._held = (card, pose)

    def shake(self, *cards: Piece) -> None:
        self._shaken = (cards, self._timeline.tween(_SHAKE_SECONDS))

    def visible(self) -> list[tuple[Piece, Pose]]:
        """What to draw, back to front, without the cards that another hides exactly."""
        now = self._timeline.now
        resting: dict[Pose, Piece] = {}
        raised = []
        held = self._held[0] if self._held else None
        touched = (held, *self._shaken[0])
        for card, flight in self._flights.items():
            progress = flight.tween.at(now)
            pose = flight.target if progress == 1 and card not in touched else self._pose(card, now)
            if (flight.lift and 0 < progress < 1) or card == held:
                raised.append((card, pose))
            else:
                resting.pop(pose, None)
                resting[pose] = card
        return [(card, pose) for pose, card in resting.items()] + raised

    def _pose(self, card: Piece, now: float) -> Pose:
        if self._held and self._held[0] == card:
            return self._held[1]
        pose = self._flights[card].pose(now)
        if card in self._shaken[0] and (progress := self._shaken[1].at(now)) < 1:
            return pose._replace(x=pose.x + 7 * (1 - progress) * sin(6 * pi * progress))
        return pose

    def _fly(self, card: Piece, target: Pose, delay: float) -> _Flight:
        origin = self._pose(card, self._timeline.now)
        tween = self._timeline.tween(_FLIP_SECONDS if delay else self.play_seconds, delay)
        across = target.x - origin.x
        if origin.face != target.face:
            return _Flight(origin, target, tween, lift=14)
        if abs(across) + abs(target.y - origin.y) < _FAR:
            return _Flight(origin, target, tween)
        # The turn is the same going up as coming down, so an undo retraces the move.
        leaning = across if target.y > origin.y else -across
        return _Flight(
            origin, target, tween, lift=26, turn=self.turn if leaning > 0 else -self.turn
        )
