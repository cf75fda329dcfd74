"""What the player has in hand, beside the deck: lives, jokers, and the meter for the next."""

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
from game.ui.drawing.theme import Point
from game.ui.drawing.timeline import Tween
from game.ui.shell.app import App
from game.ui.widgets.paper import draw_chip
from game.words import score_text

FEW_LIVES = 5
_JOKER = FRect(0, 0, 32, 45)
_BARRED = 0.35  # the opacity of jokers that a club or the boss forbids


def safety(hole: ArcadeHole) -> str:
    """What this hole still needs."""
    if (short := -hole.lives_after) > 0:
        # Translators: the cards that are left would cost that many more lives than the player has.
        return trn("Save {n} more life to survive", "Save {n} more lives to survive", short)
    return tr("Safe on this hole")


def lives_text(lives: int) -> str:
    return trn("{n} life left.", "{n} lives left.", lives)


def held_text(hole: ArcadeHole) -> str:
    return f"{lives_text(hole.tally.lives)} {trn('{n} joker.', '{n} jokers.', hole.tally.jokers)}"


def lives_badge(panel: Region) -> Point:
    return panel.x + 37, panel.y + 30


def jokers_area(panel: Region) -> Region:
    _, lower = panel.inset(9, 5).rows(REST, _JOKER.h + 6)
    return lower.columns(MOST_JOKERS * (_JOKER.w + 4) + 2)[0]


class StatusPanel:
    def __init__(self, app: App, hole: ArcadeHole) -> None:
        self._app = app
        self._hole = hole
        self._count: list[tuple[int, Tween]] = []  # lives that come or go, each with a jolt
        self._new_joker: Landing | None = None

    def follow(self, hole: ArcadeHole) -> None:
        before, self._hole, self._count = self._hole.tally, hole, []
        earned = hole.tally.jokers > before.jokers
        if earned or hole.position.top == JOKER:
            self._new_joker = Landing(self._app.timeline) if earned else None
        if hole.tally.lives != before.lives:
            self.count(hole.tally.lives - before.lives, 0.2)

    def count(self, lives: int, delay: float) -> None:
        """Show that much of the change in lives only after the delay."""
        self._count.append((lives, self._app.timeline.tween(0.14, delay)))

    @property
    def lives(self) -> int:
        """As shown."""
        hole, now = self._hole, self._app.timeline.now
        uncounted = sum(lives for lives, jolt in self._count if not jolt.at(now))
        return (hole.lives_after if hole.position.is_over else hole.tally.lives) - uncounted

    def draw(self, canvas: Canvas, panel: Region) -> None:
        few = self.lives <= FEW_LIVES
        canvas.box(panel, theme.PINE, 14, theme.FLAG if few else theme.MOSS, 3 if few else 1.5)
        lives, toll, lower = panel.inset(11, 9).rows(42, 13, REST, gap=4)
        self._draw_lives(canvas, lives, few)
        self._draw_toll(canvas, toll)
        jokers = jokers_area(panel)
        self._draw_jokers(canvas, jokers)
        self._draw_meter(canvas, lower.columns(jokers.w + 3, REST)[1])

    def _draw_lives(self, canvas: Canvas, area: Region, few: bool) -> None:
        hole, now = self._hole, self._app.timeline.now
        swell = round(6 * max((sin(pi * jolt.at(now)) for _, jolt in self._count), default=0))
        badge, words = area.columns(52, REST, gap=7)
        fill, ink = (theme.BRICK, theme.CREAM) if few else (theme.CREAM, theme.INK)
        text = score_text(self.lives)
        draw_chip(canvas, badge.inflate(swell, swell), text, fill, ink, theme.TITLE)
        label, need = words.inflate(0, 8).move(0, -3).rows(19, REST)
        # Translators: in Arcade, each card left at the end of a hole costs one.
        canvas.write(tr("Lives"), label, theme.STRONG, theme.CREAM)
        if not hole.position.is_over:
            ink = theme.LEAF if hole.lives_after >= 0 else theme.PALE_GOLD
            canvas.write(safety(hole), need, theme.TAG, ink, lines=2)

    def _draw_toll(self, canvas: Canvas, bar: Region) -> None:
        """A mark for each life that the hole would take: those beyond the player's are red."""
        hole, area = self._hole, canvas.area(bar)
        paid = hole.tally.lives - max(0, self.lives) if hole.position.is_over else 0
        look = (area.size, hole.tally.lives, range(max(0, paid), hole.toll))
        canvas.place(canvas.cached(look, partial(_paint_marks, *look)), area.x, area.y)

    def _draw_jokers(self, canvas: Canvas, area: Region) -> None:
        held, face = self._hole.tally.jokers, self._app.renderer.cards.get(JOKER)
        size = canvas.area(_JOKER).size
        small = canvas.cached((face, size), lambda: pygame.transform.smoothscale(face, size))
        opacity = _BARRED if self._hole.referee.jokers_barred else 1
        for index, slot in enumerate(area.inset(3, 3).across(MOST_JOKERS, gap=4)):
            canvas.box(slot, theme.MOSS, 3)
            landing = self._new_joker if index == held - 1 else None
            if landing:
                canvas.picture(small, landing.rect(slot).center, landing.opacity * opacity)
            elif index < held:
                canvas.picture(small, slot.center, opacity)

    def _draw_meter(self, canvas: Canvas, area: Region) -> None:
        run, full = self._hole.run, self._hole.tally.jokers == MOST_JOKERS
        label = tr("Hand full") if full else tr("Next joker")
        _, head, bar = area.rows(REST, 24, 14)
        canvas.write(label, head, theme.TAG, theme.MIST)
        lit = run and (run - 1) % JOKER_RUN + 1
        for index, cell in enumerate(bar.across(JOKER_RUN, gap=2)):
            canvas.box(cell, theme.GOLD if index < lit else theme.MOSS, 3)


def _paint_marks(size: shapes.Size, lives: int, lit: range) -> Surface:
    """Plain rectangles, as it changes with every card."""
    picture, (width, height) = shapes.blank(size), size
    marks = max(COLUMN_CARDS, lit.stop)
    step = width / marks
    for index in range(marks):
        # A red mark is taller too, for those who cannot tell it by colour.
        inset, colour = (round(height * 0.15), theme.LEAF) if index < lives else (0, theme.FLAG)
        mark = (round(index * step), inset, max(1, int(step * 0.75)), height - 2 * inset)
        fill = colour if index in lit else theme.MOSS
        pygame.draw.rect(picture, fill, mark, border_radius=int(step / 4))
    return picture
