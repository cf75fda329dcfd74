"""What the player has in hand, beside the deck: strokes, jokers, and the meter for the next."""

from functools import partial
from math import pi, sin

import pygame
from pygame import FRect, Surface

from game.engine.arcade import ArcadeHole
from game.engine.cards import JOKER
from game.engine.deals import COLUMN_CARDS
from game.engine.referee import JOKER_RUN, MOST_JOKERS
from game.language import tr, trn
from game.ui.drawing import shapes, theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.prizes import Landing
from game.ui.drawing.region import REST, Region
from game.ui.drawing.timeline import Tween
from game.ui.shell.app import App
from game.ui.widgets.paper import draw_chip
from game.words import score_text

FEW_STROKES = 5
_JOKER = FRect(0, 0, 32, 45)


def safety(hole: ArcadeHole) -> str:
    """What this hole still needs."""
    if hole.lives_after < 0:
        return trn("Clear {n} more to survive", "Clear {n} more to survive", -hole.lives_after)
    return tr("Safe on this hole")


def strokes_text(strokes: int) -> str:
    return trn("{n} stroke in hand.", "{n} strokes in hand.", strokes)


def jokers_area(panel: Region) -> Region:
    _, lower = panel.inset(9, 5).rows(REST, _JOKER.h + 6)
    return lower.columns(MOST_JOKERS * (_JOKER.w + 4) + 2)[0]


class StatusPanel:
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
            return hole.before.lives
        uncounted = sum(not jolt.at(now) for jolt in self._count)
        return hole.lives_after + (-uncounted if hole.position.is_clear else uncounted)

    def draw(self, canvas: Canvas, panel: Region) -> None:
        few = self.strokes <= FEW_STROKES
        canvas.box(panel, theme.PINE, 14, theme.FLAG if few else theme.MOSS, 3 if few else 1.5)
        strokes, cards, lower = panel.inset(11, 9).rows(42, 13, REST, gap=4)
        self._draw_strokes(canvas, strokes, few)
        self._draw_cards_left(canvas, cards)
        jokers = jokers_area(panel)
        self._draw_jokers(canvas, jokers)
        self._draw_meter(canvas, lower.columns(jokers.w + 3, REST)[1])

    def _draw_strokes(self, canvas: Canvas, area: Region, few: bool) -> None:
        hole, now = self._hole, self._app.timeline.now
        swell = round(6 * max((sin(pi * jolt.at(now)) for jolt in self._count), default=0))
        badge, words = area.columns(52, REST, gap=7)
        fill, ink = (theme.BRICK, theme.CREAM) if few else (theme.CREAM, theme.INK)
        draw_chip(
            canvas, badge.inflate(swell, swell), score_text(self.strokes), fill, ink, theme.TITLE
        )
        label, need = words.rows(18, REST)
        # Translators: Arcade's lives. Each card left at the end of a hole costs one.
        canvas.write(tr("Strokes in hand"), label, theme.STRONG, theme.CREAM)
        if not hole.position.is_over:
            ink = theme.LEAF if hole.lives_after >= 0 else theme.PALE_GOLD
            canvas.write(safety(hole), need, theme.TAG, ink, lines=2)

    def _draw_cards_left(self, canvas: Canvas, bar: Region) -> None:
        """A mark for each card in the columns: those beyond the strokes in hand are red."""
        hole, area = self._hole, canvas.area(bar)
        paid = hole.before.lives - max(0, self.strokes)
        look = (area.size, hole.before.lives, range(max(0, paid), hole.position.cards_left))
        canvas.place(canvas.cached(look, partial(_paint_marks, *look)), area.x, area.y)

    def _draw_jokers(self, canvas: Canvas, area: Region) -> None:
        held, face = self._hole.tally.jokers, self._app.renderer.cards.get(JOKER)
        size = canvas.area(_JOKER).size
        small = canvas.cached((face, size), lambda: pygame.transform.smoothscale(face, size))
        for index, slot in enumerate(area.inset(3, 3).across(MOST_JOKERS, gap=4)):
            canvas.box(slot, theme.MOSS, 3)
            landing = self._new_joker if index == held - 1 else None
            if landing:
                canvas.picture(small, landing.rect(slot).center, landing.opacity)
            elif index < held:
                canvas.picture(small, slot.center)

    def _draw_meter(self, canvas: Canvas, area: Region) -> None:
        run, full = self._hole.run, self._hole.tally.jokers == MOST_JOKERS
        label = tr("Hand full") if full else tr("Next joker")
        _, head, bar = area.rows(REST, 24, 14)
        canvas.write(label, head, theme.TAG, theme.MIST)
        lit = run and (run - 1) % JOKER_RUN + 1
        for index, cell in enumerate(bar.across(JOKER_RUN, gap=2)):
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
