"""Repaints only the parts of the window where this frame's layers differ from the last's."""

from pygame import Rect, Surface

Layer = tuple[Surface, int, int, int]  # picture, x, y, opacity
OPAQUE = 255


class Compositor:
    def __init__(self) -> None:
        self._painted: list[Layer] = []

    def forget(self) -> None:
        """The window's pixels were lost, so the next frame paints everything."""
        self._painted = []

    def paint(self, target: Surface, layers: list[Layer]) -> bool:
        """Bring `target` up to date, and say whether anything changed."""
        if layers == self._painted:
            return False
        areas = [_area(layer) for layer in layers]
        for patch in _joined([_area(layer) for layer in _changed(self._painted, layers)]):
            target.set_clip(patch)
            for index in patch.collidelistall(areas):
                picture, x, y, opacity = layers[index]
                if opacity == OPAQUE:
                    target.blit(picture, (x, y))
                else:
                    usual = picture.get_alpha()
                    picture.set_alpha(opacity)
                    target.blit(picture, (x, y))
                    picture.set_alpha(usual)
        target.set_clip(None)
        self._painted = layers
        return True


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
