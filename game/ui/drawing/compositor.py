"""Repaints only the parts of the window where this frame's layers differ from the last's."""

from pygame import BLEND_ALPHA_SDL2, BLEND_RGBA_MULT, Rect, Surface

from game.ui.drawing.shapes import Panel

Layer = tuple[Surface, int, int, int]  # picture, x, y, opacity
OPAQUE = 255
_PATCH_COST = 4000  # setting up a patch takes about as long as painting this many pixels
_WORTH_PARTING = 12 * _PATCH_COST


class Compositor:
    def __init__(self) -> None:
        self._painted: list[Layer] = []
        self._reach = 0
        self._faded: dict[tuple[Surface, int], Surface] = {}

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
        cores = _cores(layers)
        patches = _joined([area.clip(limit) for area in stale if area.colliderect(limit)])
        for patch in [part for whole in patches for part in _parted(whole, cores)]:
            target.set_clip(patch)
            lowest = next((index for index, core in cores if core.contains(patch)), 0)
            for index in patch.collidelistall(areas):
                if index >= lowest:
                    self._blit(target, *layers[index])
        target.set_clip(None)
        self._painted, self._reach = layers, reach
        if self._faded:
            in_use = {(picture, opacity) for picture, _, _, opacity in layers if opacity < OPAQUE}
            self._faded = {key: self._faded[key] for key in in_use & self._faded.keys()}
        return True

    def _blit(self, target: Surface, picture: Surface, x: int, y: int, opacity: int) -> None:
        if opacity < OPAQUE:
            picture = self._faded.get((picture, opacity)) or self._fade(picture, opacity)
        # SDL's blending skips clear and solid pixels, which is most of a card. On a picture that
        # is see-through all over, pygame's is twice as quick.
        solid = picture.get_at((picture.width // 2, picture.height // 2)).a in (0, OPAQUE)
        target.blit(picture, (x, y), None, BLEND_ALPHA_SDL2 if solid else 0)

    def _fade(self, picture: Surface, opacity: int) -> Surface:
        """Blending is four times slower with an opacity on top of each pixel's own."""
        faded = self._faded[picture, opacity] = picture.copy()
        if picture.get_masks()[3]:
            faded.fill((255, 255, 255, opacity), special_flags=BLEND_RGBA_MULT)
        else:
            faded.set_alpha(opacity)
        return faded


def _area(layer: Layer) -> Rect:
    return Rect(layer[1], layer[2], *layer[0].size)


def _cores(layers: list[Layer]) -> list[tuple[int, Rect]]:
    """The areas that hide every layer below them, the topmost first."""
    return [
        (index, picture.core.move(x, y))
        for index, (picture, x, y, opacity) in enumerate(layers)
        if type(picture) is Panel and opacity == OPAQUE
    ][::-1]


def _parted(patch: Rect, cores: list[tuple[int, Rect]]) -> list[Rect]:
    """A large patch in parts, so that the part within a panel is spared the layers behind it."""
    if patch.w * patch.h < _WORTH_PARTING or not cores:
        return [patch]
    inner = max((patch.clip(core) for _, core in cores), key=lambda part: part.w * part.h)
    if inner.w * inner.h < _WORTH_PARTING:
        return [patch]
    around = (
        Rect(patch.x, patch.y, patch.w, inner.y - patch.y),
        Rect(patch.x, inner.bottom, patch.w, patch.bottom - inner.bottom),
        Rect(patch.x, inner.y, inner.x - patch.x, inner.h),
        Rect(inner.right, inner.y, patch.right - inner.right, inner.h),
    )
    return [inner, *filter(None, around)]


def _changed(before: list[Layer], after: list[Layer]) -> set[Layer]:
    """The layers that came, went or changed places in the stack."""
    changed = set(before).symmetric_difference(after)
    old_order = [layer for layer in before if layer not in changed]
    new_order = [layer for layer in after if layer not in changed]
    if len(old_order) != len(new_order):  # a layer is repeated a different number of times
        return changed.union(layer for layer in after if before.count(layer) != after.count(layer))
    return changed.union(new for old, new in zip(old_order, new_order, strict=True) if old != new)


def _joined(patches: list[Rect]) -> list[Rect]:
    """Overlapping patches as one, where that is fewer pixels than painting the overlap twice."""
    joined: list[Rect] = []
    for patch in sorted(patches, key=lambda patch: -patch.w * patch.h):
        for index in reversed(patch.collidelistall(joined)):
            other = joined[index]
            both = patch.union(other)
            if both.w * both.h <= patch.w * patch.h + other.w * other.h + _PATCH_COST:
                patch.update(both)
                del joined[index]
        joined.append(patch)
    return joined
