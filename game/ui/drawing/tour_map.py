"""Where things lie on the Tour's map, in stage units. `tools/scenery` paints round them."""

from game.ui.drawing.theme import Point

STOPS: tuple[Point, ...] = (
    (104, 368),
    (292, 384),
    (486, 376),
    (676, 352),
    (590, 244),
    (372, 262),
    (150, 238),
    (338, 138),
    (566, 128),
)
# The two control points of the curve from each stop to the next.
_BENDS = (
    ((170, 340), (220, 420)),
    ((360, 352), (420, 412)),
    ((550, 346), (610, 400)),
    ((740, 300), (690, 250)),
    ((510, 226), (460, 292)),
    ((300, 232), (230, 278)),
    ((200, 160), (270, 196)),
    ((410, 176), (490, 160)),
)


def leg(index: int) -> tuple[Point, ...]:
    """The cubic Bézier curve from a stop to the next."""
    return STOPS[index], *_BENDS[index], STOPS[index + 1]


def along(index: int, share: float) -> Point:
    rest = 1 - share
    weights = rest**3, 3 * rest**2 * share, 3 * rest * share**2, share**3
    x, y = (
        sum(weight * value for weight, value in zip(weights, axis, strict=True))
        for axis in zip(*leg(index), strict=True)
    )
    return x, y
