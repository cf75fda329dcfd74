"""The change between two screens: the old picture is mown away in stripes."""

from itertools import pairwise

from pygame import Surface

from game.ui.drawing.canvas import Canvas
from game.ui.timeline import Timeline

_SECONDS = 0.26
_STRIPES = 32
_FADING_AT_ONCE = 6  # only these are repainted in a frame, which keeps a 4K wipe cheap


class Wipe:
    def __init__(self, picture: Surface, timeline: Timeline) -> None:
        self.unseen = True
        self._timeline = timeline
        self._tween = timeline.tween(_SECONDS)
        edges = [picture.width * index // _STRIPES for index in range(_STRIPES + 1)]
        self._stripes = [
            (left, picture.subsurface(left, 0, right - left, picture.height))
            for left, right in pairwise(edges)
        ]

    def draw(self, canvas: Canvas) -> "Wipe | None":
        """Returns None once it is over, so that its owner lets go of the picture."""
        self.unseen = False
        progress = self._tween.at(self._timeline.now)
        front = progress * (_STRIPES + _FADING_AT_ONCE)
        for index, (left, stripe) in enumerate(self._stripes):
            opacity = min(1.0, 1 - (front - index) / _FADING_AT_ONCE)
            if opacity > 0:
                canvas.place(stripe, left, 0, opacity)
        return self if progress < 1 else None
