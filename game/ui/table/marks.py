"""What is drawn on a card to point it out: the cursor, a hint, a tick and a step."""

from collections.abc import Collection
from typing import NamedTuple

from pygame import FRect

from game.engine.cards import Card, Move
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.card_art import CARD_HEIGHT, CARD_RADIUS, CARD_WIDTH
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.region import Region
from game.ui.drawing.theme import Point
from game.ui.table.layout import Pose


class Marks(NamedTuple):
    """Each has its own shape: a solid ring and pointer, a dashed ring and star, a tick."""

    cursor: Move | None = None
    hint: Move | None = None
    fitting: Collection[Card] = ()
    hovered: Move | None = None


def draw_step(canvas: Canvas, number: int, at: Point, better: bool) -> None:
    """A card's place in a run: in a gold disc for the better run, and else in a blue square."""
    if better:
        canvas.disc(at, 12, theme.GOLD, theme.PINE, 1.5)
    else:
        canvas.box(Region.around(at, 23, 25), theme.NAVY, 4, theme.CREAM, 1.5)
    canvas.text(str(number), at, theme.STRONG, theme.INK if better else theme.CREAM, "centre")


def beside_rank(pose: Pose, radius: float) -> float:
    """Where a badge is clear of the widest rank. Badges do not shrink with the cards."""
    return pose.rect.left + (53 - radius) * pose.size + radius


def _is_whole(card: FRect) -> bool:
    return card.h / card.w > CARD_HEIGHT / CARD_WIDTH - 0.01


def ring_around(card: FRect, reach: float) -> FRect:
    """A ring's outer edge. It hugs the card's top, so that the rank behind stays uncovered.

    Round a covered card it hugs the bottom too, for the rank in front.
    """
    below = reach if _is_whole(card) else 4
    return FRect(card.x - reach, card.y - 1.5, card.w + 2 * reach, card.h + 1.5 + below)


def draw_cursor(canvas: Canvas, card: FRect) -> None:
    ring = ring_around(card, 4.5)
    canvas.box(ring, None, CARD_RADIUS + 4.5, theme.PINE, 5.5)
    canvas.box(ring.inflate(-2, -2), None, CARD_RADIUS + 3.5, theme.GOLD, 3.5)
    if _is_whole(card):
        draw_icon(canvas, Icon.POINTER, (card.centerx, card.bottom + 12), 16, theme.GOLD)


def draw_hint(canvas: Canvas, area: FRect, badge: Point) -> None:
    ring = (
        f'<rect x="3" y="3" width="{area.w - 6:.1f}" height="{area.h - 6:.1f}" rx="10" fill="none"'
    )
    canvas.vector(
        f'{ring} stroke="{theme.PINE}" stroke-width="5.5"/>'
        f'{ring} stroke="{theme.GOLD}" stroke-width="3.5" stroke-dasharray="9 5"/>',
        area,
    )
    canvas.disc(badge, 11, theme.GOLD, theme.PINE, 1.5)
    draw_icon(canvas, Icon.STAR, badge, 14, theme.PINE)


def draw_fits(canvas: Canvas, pose: Pose, lower: bool) -> None:
    """Between the rank and the suit, or `lower`, beneath the small suit of a card in a hazard."""
    badge = (beside_rank(pose, 7), pose.rect.top + (29 if lower else 19) * pose.size)
    canvas.disc(badge, 7.5, theme.FAIRWAY)
    draw_icon(canvas, Icon.TICK, badge, 11, theme.CREAM)
