"""Draws a position: the cards, the empty places, and the marks on them."""

from collections.abc import Collection
from functools import partial
from math import cos, pi
from typing import NamedTuple

import pygame
from pygame import FRect

from game.engine.cards import DRAW, Card, Move
from game.engine.deals import COLUMNS
from game.engine.position import Position
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.card_art import CARD_RADIUS
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.timeline import Glide
from game.ui.shell.app import App
from game.ui.table.layout import Layout, Pose, column_pose, column_x
from game.ui.table.sprites import Sprites

_HOVER_LIFT = 3.5


class Marks(NamedTuple):
    """Each has its own shape: a solid ring and pointer, a dashed ring and star, a tick."""

    cursor: Move | None = None
    hint: Move | None = None
    fitting: Collection[Card] = ()
    hovered: Move | None = None


class Board:
    def __init__(self, app: App, position: Position) -> None:
        self.app = app
        self.position = position
        self.sprites = Sprites(app.timeline)
        self._lifts: dict[Card, Glide] = {}
        self.poses: dict[Card, Pose] = {}
        self.show(position)

    @property
    def layout(self) -> Layout:
        return Layout(self.app.settings.deck_right)

    def show(self, position: Position) -> None:
        self.position, self.poses = position, self.layout.poses(position)
        self.sprites.aim(self.poses)

    def deal(self) -> None:
        self.sprites.deal(self.poses, self.layout.deck)

    def draw(self, canvas: Canvas, marks: Marks) -> None:
        self._draw_places(canvas)
        self._lift(self._card_of(marks.hovered))
        cursor, hint = self._card_of(marks.cursor), self._card_of(marks.hint)
        for card, pose in self.sprites.visible():
            arrived = abs(pose.y - self.poses[card].y) < 8 and pose.face in (0, 1)
            if card in self._lifts:
                pose = pose._replace(y=pose.y - self._lifts[card].value)
            self._draw_card(canvas, card, pose)
            if arrived and card in marks.fitting:
                _draw_fits(canvas, pose.rect)
            if arrived and card == cursor:
                _draw_cursor(canvas, pose.rect)
            if arrived and card == hint:
                ring = _around(pose.rect, 9.5 if card == cursor else 6)
                # The deck's count has the right-hand corner, and a face's rank has the left.
                _draw_hint(canvas, ring, pose.rect.topright if pose.face else pose.rect.topleft)
        self._draw_deck_count(canvas)

    def _card_of(self, move: Move | None) -> Card | None:
        return next(iter(self.position.deck), None) if move is DRAW else move

    def _lift(self, hovered: Card | None) -> None:
        if hovered and hovered not in self._lifts:
            self._lifts[hovered] = Glide(self.app.timeline, 0, 0.09)
        for card, lift in list(self._lifts.items()):
            lift.aim(_HOVER_LIFT if card == hovered else 0)
            if card != hovered and not lift.value:
                del self._lifts[card]

    def _draw_card(self, canvas: Canvas, card: Card, pose: Pose) -> None:
        shown = card if pose.face > 0.5 else None
        picture = self.app.screen.cards.get(shown)
        if 0 < pose.face < 1:
            width = max(1, round(picture.width * abs(cos(pi * pose.face))))
            picture = pygame.transform.scale(picture, (width, picture.height))
        elif pose.angle and pose.angle == self.poses[card].angle:
            smoothly_turned = partial(pygame.transform.rotozoom, picture, -pose.angle, 1)
            picture = canvas.cached((picture, pose.angle), smoothly_turned)
        elif pose.angle:  # too brief for its rough edges to be seen
            picture = pygame.transform.rotate(picture, -pose.angle)
        canvas.picture(picture, (pose.x, pose.y))

    def _draw_places(self, canvas: Canvas) -> None:
        empty = [column_pose(c, 0) for c in range(COLUMNS) if not self.position.columns[c]]
        for pose in (*empty, self.layout.deck):
            canvas.box(pose.rect, theme.PINE, CARD_RADIUS, theme.CREAM, 1.5, opacity=0.22)
        for column in range(COLUMNS):
            canvas.disc((column_x(column), 63), 9, theme.PINE)
            canvas.text(str(column + 1), (column_x(column), 63), theme.TAG, theme.CREAM, "centre")

    def _draw_deck_count(self, canvas: Canvas) -> None:
        x, y = self.layout.deck.rect.topright
        canvas.disc((x - 3, y + 2), 15, theme.PINE, theme.CREAM, 1.5)
        count = str(len(self.position.deck))
        canvas.text(count, (x - 3, y + 2), theme.HEADING, theme.CREAM, "centre")


def _around(card: FRect, reach: float) -> FRect:
    """A ring's outer edge. It hugs the card's top, so that the rank behind stays uncovered."""
    return FRect(card.x - reach, card.y - 1.5, card.w + 2 * reach, card.h + 1.5 + reach)


def _draw_cursor(canvas: Canvas, card: FRect) -> None:
    ring = _around(card, 4.5)
    canvas.box(ring, None, CARD_RADIUS + 4.5, theme.PINE, 5.5)
    canvas.box(ring.inflate(-2, -2), None, CARD_RADIUS + 3.5, theme.GOLD, 3.5)
    draw_icon(canvas, Icon.POINTER, (card.centerx, card.bottom + 12), 16, theme.GOLD)


def _draw_hint(canvas: Canvas, area: FRect, badge: theme.Point) -> None:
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


def _draw_fits(canvas: Canvas, card: FRect) -> None:
    badge = (card.left + 53, card.top + 19)  # between the rank and the suit
    canvas.disc(badge, 7.5, theme.FAIRWAY)
    draw_icon(canvas, Icon.TICK, badge, 11, theme.CREAM)
