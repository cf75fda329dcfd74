"""Rectangles that split. A screen is laid out by cutting up the stage, not by adding offsets."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NoReturn

from pygame import FRect

from game.ui.drawing.theme import STAGE_HEIGHT, STAGE_WIDTH, Point

REST = None  # in place of a size: an equal share of what the other parts leave
Size = float | None
_remembered = lru_cache(maxsize=128)  # most frames are laid out as the last one was


class Region(FRect):
    """It cannot be changed, so its parts are shared, and a fixed layout can be a constant."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("A region cannot be changed in place")

    __setattr__ = move_ip = inflate_ip = clamp_ip = union_ip = scale_by_ip = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]  # an FRect has none
        return hash((self.x, self.y, self.w, self.h))

    @staticmethod
    def around(centre: Point, width: float, height: float) -> "Region":
        return Region(centre[0] - width / 2, centre[1] - height / 2, width, height)

    def inset(self, x: float, y: float = 0) -> "Region":
        """Less a margin of `x` at each side, and of `y` above and below."""
        return self.inflate(-2 * x, -2 * y)

    @_remembered
    def rows(self, *heights: Size, gap: float = 0) -> Sequence["Region"]:
        """Strips from the top down. With no `REST` among them, they need not fill the region."""
        x, y, width, height = self
        return [Region(x, at, width, size) for at, size in _spans(y, height, heights, gap)]

    @_remembered
    def columns(self, *widths: Size, gap: float = 0) -> Sequence["Region"]:
        x, y, width, height = self
        return [Region(at, y, size, height) for at, size in _spans(x, width, widths, gap)]

    @_remembered
    def stack(self, count: int, height: Size = REST, gap: float = 0) -> Sequence["Region"]:
        """Equal rows."""
        return self.rows(*[height] * count, gap=gap)

    @_remembered
    def across(self, count: int, gap: float = 0) -> Sequence["Region"]:
        """Equal columns."""
        return self.columns(*[REST] * count, gap=gap)

    @_remembered
    def grid(self, across: int, down: int, gap: float = 0) -> Sequence["Region"]:
        """Equal cells, in reading order."""
        return [cell for row in self.stack(down, gap=gap) for cell in row.across(across, gap=gap)]

    def centred(self, width: float, height: float) -> "Region":
        return self.inflate(width - self.w, height - self.h)


STAGE = Region(0, 0, STAGE_WIDTH, STAGE_HEIGHT)


def _spans(
    start: float, length: float, sizes: Sequence[Size], gap: float
) -> list[tuple[float, float]]:
    spare = length - gap * (len(sizes) - 1) - sum(filter(None, sizes))
    share, spans = max(0, spare) / (sizes.count(REST) or 1), []
    for size in sizes:
        span = share if size is None else size
        spans.append((start, span))
        start += span + gap
    return spans
