"""Repaints only the parts of the window where this frame's layers differ from the last's."""

from pygame import BLEND_ALPHA_SDL2, Rect, Surface

Layer = tuple[Surface, int, int, int]  # picture, x, y, opacity
OPAQUE = 255


class Compositor:
    def __init__(self) -> None:
        self._painted: list[Layer] = []
        self._reach = 0

    def forget(self) -> None:
        """The window's pixels were lost, so the next frame paints everything."""
        self._painted = []

    def paint(self, target: Surface, layers: list[Layer], reach: int | None = None) -> bool:
        """Bring `target` up to date as far right as `reach`, and say whether anything changed."""
        reach = target.width if reach is None else reach
        if (layers, reach) == (self._painted, self._reach):
            return False
        stale = [_area(layer) for layer in _changed(self._painted, layers)]
        stale.append(Rect(self._reach, 0, max(0, reach - self._reach), target.height))
        limit, areas = Rect(0, 0, reach, target.height), [_area(layer) for layer in layers]
        for patch in _joined([area.clip(limit) for area in stale if area.colliderect(limit)]):
            target.set_clip(patch)
            for index in patch.collidelistall(areas):
                _blit(target, *layers[index])
        target.set_clip(None)
        self._painted, self._reach = layers, reach
        return True


def _blit(target: Surface, picture: Surface, x: int, y: int, opacity: int) -> None:
    # SDL's own blending skips clear and solid pixels, which is most of a card.
    if opacity == OPAQUE:
        target.blit(picture, (x, y), None, BLEND_ALPHA_SDL2)
    else:
        usual = picture.get_alpha()
        picture.set_alpha(opacity)
        target.blit(picture, (x, y), None, BLEND_ALPHA_SDL2)
        picture.set_alpha(usual)


def _area(layer: Layer) -> Rect:
    return Rect(layer[1], layer[2], *layer[0].size)


def _changed(before: list[Layer], after: list[Layer]) -> set[Layer]:
    """The layers that came, went or changed places in the stack."""
    changed = set(before).symmetric_difference(after)
    old_order = [layer for layer in before if layer not in changed]
    new_order = [layer for layer in after if layer not in changed]
    if len(old_order) != len(new_order):  # a layer is repeated a different number of times
        return changed.union(layer for layer in after if before.count(layer) != after.count(layer))
    return changed.union(new for old, new in zip(old_order, new_order, strict=True) if old != new)


def _joined(patches: list[Rect]) -> list[Rect]:
    """Overlapping patches as one, so that no pixel is painted twice."""
    joined: list[Rect] = []
    for patch in patches:
        while (index := patch.collidelist(joined)) >= 0:
            patch.union_ip(joined.pop(index))
        joined.append(patch)
    return joined
