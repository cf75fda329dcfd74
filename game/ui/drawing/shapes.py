"""Smooth-edged surfaces, measured in pixels."""

from functools import lru_cache
from io import BytesIO

import pygame
from pygame import Rect, Surface

from game.ui.drawing.theme import Colour

Size = tuple[int, int]
_PANEL_FROM = 80  # pixels; a narrower box seldom hides a whole patch


class Panel(Surface):
    """A picture that hides whatever is behind its `core`."""

    core: Rect


def blank(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def rasterise(svg: str, size: Size) -> Surface:
    """The picture at the largest size that fits, in the pixel order that blits fastest."""
    return pygame.image.load_sized_svg(BytesIO(svg.encode()), size).convert(blank((1, 1)))


_sample = lru_cache(maxsize=48)(rasterise)  # boxes of every width are stretched from the same few


def drawing(shapes: str, width: float, height: float) -> str:
    """An SVG document around `shapes`."""
    return f'<svg viewBox="0 0 {width} {height}" width="{width}" height="{height}">{shapes}</svg>'


def rounded(
    size: Size, radius: int, fill: Colour | None, edge: Colour | None, line: int, opacity: float = 1
) -> Surface:
    width, height = (min(side, 2 * max(radius, line) + 3) for side in size)
    inset = line / 2 if edge else 0
    corner = max(0, min(radius, width / 2, height / 2) - inset)
    shape = (
        f'<rect x="{inset}" y="{inset}" width="{width - 2 * inset}" height="{height - 2 * inset}"'
        f' rx="{corner}" fill="{fill or "none"}" stroke="{edge or "none"}" stroke-width="{line}"'
        f' opacity="{opacity}"/>'
    )
    sample = _sample(drawing(shape, width, height), (width, height))
    if not fill or opacity < 1 or min(size) < _PANEL_FROM or sample.size == size:
        return _stretched(sample, size)
    panel = Panel(size, pygame.SRCALPHA)
    panel.core = panel.get_rect().inflate(-radius - 2, -radius - 2)
    return _stretched(sample, size, panel)


def shadow(size: Size, radius: int, blur: int, strength: int) -> Surface:
    """The soft shadow of a rounded box of that size; it reaches `blur` past every side."""
    width, height = (min(side, 2 * (radius + blur) + 3) for side in size)
    sample = blank((width + 2 * blur, height + 2 * blur))
    box = Rect(blur, blur, width, height)
    pygame.draw.rect(sample, (0, 0, 0, strength), box, border_radius=radius)
    for _ in range(2):
        sample = pygame.transform.box_blur(sample, max(1, blur // 2))
    return _stretched(sample, (size[0] + 2 * blur, size[1] + 2 * blur))


def _stretched(sample: Surface, size: Size, onto: Surface | None = None) -> Surface:
    """Grow a small box by repeating its middle, which is far quicker than drawing a large one."""
    if sample.size == size:
        return sample
    result = onto or blank(size)
    for x, width, to_x, to_width in _thirds(sample.width, size[0]):
        for y, height, to_y, to_height in _thirds(sample.height, size[1]):
            if width and height:
                source = sample.subsurface(x, y, width, height)
                target = result.subsurface(to_x, to_y, to_width, to_height)
                if source.size == (1, 1):
                    target.fill(source.get_at((0, 0)))
                else:
                    pygame.transform.scale(source, target.size, target)
    return result


def _thirds(small: int, large: int) -> list[tuple[int, int, int, int]]:
    before = small // 2
    after = small - before - 1
    return [
        (0, before, 0, before),
        (before, 1, before, large - before - after),
        (before + 1, after, large - after, after),
    ]
