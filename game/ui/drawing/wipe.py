"""The change between two screens: the old picture fades in stripes, from left to right.

Only the stripes that are fading are painted. Beyond them the window keeps its old pixels, which
is what makes the change cheap at 4K.
"""

from math import ceil

from pygame import Rect, Surface

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.timeline import Timeline

_SECONDS = 0.26
_STRIPES = 32
_FADING_AT_ONCE = 5


class Wipe:
    def __init__(self, window: Surface, timeline: Timeline) -> None:
        self.reach = 0  # how many pixels from the left the new screen has come
        self._window = window
        self._timeline = timeline
        self._tween = timeline.tween(_SECONDS)
        self._stripes: dict[int, Surface] = {}

    @property
    def begun(self) -> bool:
        return self._tween.at(self._timeline.now) > 0

    def draw(self, canvas: Canvas) -> "Wipe | None":
        """Returns None once it is over."""
        progress = self._tween.at(self._timeline.now)
        if progress == 1:
            return None
        front = progress * (_STRIPES + _FADING_AT_ONCE)
        reached = min(_STRIPES, ceil(front))
        fading = range(max(0, ceil(front - _FADING_AT_ONCE)), reached)
        self._stripes = {index: self._stripes.get(index) or self._cut(index) for index in fading}
        for index, stripe in self._stripes.items():
            canvas.place(stripe, self._edge(index), 0, 1 - (front - index) / _FADING_AT_ONCE)
        self.reach = self._edge(reached)
        return self

    def _edge(self, index: int) -> int:
        return self._window.width * index // _STRIPES

    def _cut(self, index: int) -> Surface:
        left, right = self._edge(index), self._edge(index + 1)
        return self._window.subsurface(Rect(left, 0, right - left, self._window.height)).copy()
