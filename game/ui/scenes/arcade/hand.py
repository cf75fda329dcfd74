"""What the player has in hand, beside the deck: strokes, jokers, and the meter for the next."""

from functools import partial
from math import pi, sin

import pygame
from pygame import FRect, Surface

from game.engine.arcade import JOKER_RUN, MOST_JOKERS, ArcadeHole
from game.engine.cards import JOKER
from game.engine.deals import COLUMN_CARDS
from game.language import tr, trn
from game.ui.drawing import shapes, theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.prizes import Landing
from game.ui.drawing.timeline import Tween
from game.ui.shell.app import App
from game.words import signed

FEW_STROKES = 5
_JOKER = FRect(0, 0, 32, 45)


def safety(hole: ArcadeHole) -> str:
    """What this hole still needs."""
    if hole.strokes_after < 0:
        return trn("Clear {n} more to survive", "Clear {n} more to survive", -hole.strokes_after)
    return tr("Safe on this hole")


def strokes_text(strokes: int) -> str:
    return trn("{n} stroke in hand.", "{n} strokes in hand.", strokes)


def jokers_area(panel: FRect) -> FRect:
    return FRect(panel.x + 9, panel.bottom - 56, MOST_JOKERS * (_JOKER.w + 4) + 2, _JOKER.h + 6)


class Hand:
    def __init__(self, app: App, hole: ArcadeHole) -> None:
        self._app = app
        self._hole = hole
        self._count: list[Tween] = []  # a jolt for each stroke that the hole's end takes or gives
        self._new_joker: Landing | None = None

    def follow(self, hole: ArcadeHole) -> None:
        earned = hole.tally.jokers > self._hole.tally.jokers
        self._hole, self._count = hole, []
        if earned or hole.position.top == JOKER:
            self._new_joker = Landing(self._app.timeline) if earned else None

    def count_stroke(self, delay: float) -> None:
        """Call it for each stroke of a finished hole's score, to show them one by one."""
        self._count.append(self._app.timeline.tween(0.14, delay))

    @property
    def strokes(self) -> int:
        """As shown."""
        hole, now = self._hole, self._app.timeline.now
        if not hole.position.is_over:
            return hole.before.strokes
        uncounted = sum(not jolt.at(now) for jolt in self._count)
        return hole.strokes_after + (-uncounted if hole.position.is_clear else uncounted)

    def draw(self, canvas: Canvas, panel: FRect) -> None:
        few = self.strokes <= FEW_STROKES
        canvas.box(panel, theme.PINE, 14, theme.FLAG if few else theme.MOSS, 3 if few else 1.5)
        self._draw_strokes(canvas, panel, few)
        self._draw_cards_left(canvas, FRect(panel.x + 12, panel.y + 55, panel.w - 24, 13))
        self._draw_jokers(canvas, jokers_area(panel))
        left = jokers_area(panel).right + 5
        self._draw_meter(canvas, FRect(left, panel.bottom - 25, panel.right - 12 - left, 14))

    def _draw_strokes(self, canvas: Canvas, panel: FRect, few: bool) -> None:
        hole, now = self._hole, self._app.timeline.now
        swell = max((sin(pi * jolt.at(now)) for jolt in self._count), default=0)
        badge = FRect(panel.x + 10, panel.y + 9, 52, 42).inflate(round(6 * swell), round(6 * swell))
        canvas.box(badge, theme.BRICK if few else theme.CREAM, 9)
        ink, style = theme.CREAM if few else theme.INK, theme.HEADLINE._replace(size=30)
        number = signed(self.strokes)
        style = style._replace(size=24) if len(number) > 2 else style
        canvas.text(number, badge.center, style, ink, "centre")
        x, room = panel.x + 70, panel.w - 78
        # Translators: Arcade's lives. Each card left at the end of a hole costs one.
        canvas.text(tr("Strokes in hand"), (x, panel.y + 18), theme.STRONG, theme.CREAM, width=room)
        if not hole.position.is_over:
            ink = theme.LEAF if hole.strokes_after >= 0 else theme.PALE_GOLD
            canvas.block(safety(hole), (x, panel.y + 39), room, theme.TAG, ink, 2)

    def _draw_cards_left(self, canvas: Canvas, bar: FRect) -> None:
        """A mark for each card in the columns: those beyond the strokes in hand are red."""
        hole, area = self._hole, canvas.area(bar)
        paid = hole.before.strokes - max(0, self.strokes)
        look = (area.size, hole.before.strokes, range(max(0, paid), hole.position.cards_left))
        canvas.place(canvas.cached(look, partial(_paint_marks, *look)), area.x, area.y)

    def _draw_jokers(self, canvas: Canvas, area: FRect) -> None:
        held, face = self._hole.tally.jokers, self._app.screen.cards.get(JOKER)
        size = canvas.area(_JOKER).size
        small = canvas.cached((face, size), lambda: pygame.transform.smoothscale(face, size))
        for index in range(MOST_JOKERS):
            slot = _JOKER.move(area.x + 3 + index * (_JOKER.w + 4), area.y + 3)
            canvas.box(slot, theme.MOSS, 3)
            landing = self._new_joker if index == held - 1 else None
            if landing:
                canvas.picture(small, landing.rect(slot).center, landing.opacity)
            elif index < held:
                canvas.picture(small, slot.center)

    def _draw_meter(self, canvas: Canvas, bar: FRect) -> None:
        run, full = self._hole.run, self._hole.tally.jokers == MOST_JOKERS
        label = tr("Hand full") if full else tr("Next joker")
        canvas.text(label, (bar.x, bar.y - 13), theme.TAG, theme.MIST, width=bar.w)
        step, lit = (bar.w + 2) / JOKER_RUN, run and (run - 1) % JOKER_RUN + 1
        for index in range(JOKER_RUN):
            cell = FRect(bar.x + index * step, bar.y, step - 2, bar.h)
            canvas.box(cell, theme.GOLD if index < lit else theme.MOSS, 3)


def _paint_marks(size: shapes.Size, strokes: int, lit: range) -> Surface:
    """Plain rectangles, as it changes with every card."""
    picture, (width, height) = shapes.blank(size), size
    step = width / COLUMN_CARDS
    for index in range(COLUMN_CARDS):
        # A red mark is taller too, for those who cannot tell it by colour.
        inset, colour = (round(height * 0.15), theme.LEAF) if index < strokes else (0, theme.FLAG)
        mark = (round(index * step), inset, int(step * 0.75), height - 2 * inset)
        fill = colour if index in lit else theme.MOSS
        pygame.draw.rect(picture, fill, mark, border_radius=int(step / 4))
    return picture
