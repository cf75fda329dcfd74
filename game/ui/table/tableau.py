"""Draws a position: the cards, the empty places, and the marks on them."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from math import cos, pi

import pygame
from pygame import FRect

from game.engine.cards import DRAW, Card, Move
from game.engine.deals import DECK_CARDS
from game.engine.marks import Hazard
from game.engine.position import Position
from game.ui.devices.commands import PLAY_COLUMN
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.card_art import CARD_RADIUS
from game.ui.drawing.timeline import Glide
from game.ui.shell.app import App
from game.ui.table.hazards import Hazards, covered_cards, draw_cover_tab
from game.ui.table.layout import Layout, Piece, Pose, Twin, outline_of
from game.ui.table.marks import (
    Marks,
    beside_rank,
    draw_cursor,
    draw_fits,
    draw_hint,
    draw_step,
    ring_around,
)
from game.ui.table.sprites import Sprites
from game.words import rank_index, score_text

_HOVER_LIFT = 3.5
_PEEK = 0.7
_SPARES_AFTER = 1.2  # the ball drops first


class Tableau:
    def __init__(self, app: App, start: Position, position: Position | None = None) -> None:
        """It shows any position of the hole that begins with `start`."""
        self.app = app
        self.position = position or start
        self.sprites = Sprites(app.timeline)
        self.spare_label: Callable[[int], str] | None = lambda spared: score_text(-spared)
        self.shows_next_card = False
        self.poses: dict[Piece, Pose] = {}
        self.outline = outline_of(start)
        self._hazards = Hazards(app)
        self._lifts: dict[Card, Glide] = {}
        self._laid_out = self.layout
        self.show(self.position)
        self._hazards.prepare(start, self.layout.column_pose(0, 0).size)

    @property
    def layout(self) -> Layout:
        return Layout.of(self.app, self.outline)

    def show(self, position: Position, late: dict[Piece, float] | None = None) -> None:
        """A card that is `late` waits that many seconds, and then moves slowly."""
        self._hazards.follow(self.position, position, self.poses)
        self.position, self.poses = position, self.layout.poses(position)
        self._covered = covered_cards(position)
        self._held = {card: position.hazard(card) for cards in position.columns for card in cards}
        spares = position.deck if position.is_clear else ()
        delays = zip(spares, spare_delays(len(spares)), strict=True)
        self.sprites.aim(self.poses, {**(late or {}), **dict(delays)})

    def leaving(self, card: Card) -> Piece:
        """What goes to the pile if the card is played."""
        return Twin(card) if self.position.hazard(card) is Hazard.ROUGH else card

    def refuse(self, card: Card) -> None:
        """Shake it, and whatever else it waits for."""
        waits_for = filter(self.position.holds, self.position.marks.waits_for(card))
        self.sprites.shake(card, *waits_for)

    def deal(self) -> None:
        self.sprites.deal(self.poses, self.layout.deck)

    def draw(self, canvas: Canvas, marks: Marks) -> None:
        layout = self.layout
        if layout.spare != self._laid_out.spare:  # the window has changed shape
            self._laid_out, self.poses = layout, layout.poses(self.position)
            self.sprites.place(self.poses)
        self._draw_places(canvas, layout)
        self._lift(self._card_of(marks.hovered))
        cursor, hint = self._card_of(marks.cursor), self._card_of(marks.hint)
        marked = {}
        visible = self.sprites.visible()
        at_rest = {piece for piece, pose in visible if pose == self.poses[piece]}
        showing = {  # of each card that another hides from side to side
            card: self.poses[over].y - self.poses[card].y + CARD_RADIUS
            for cards in self.position.columns
            for card, over in pairwise(cards)
            if card in at_rest and over in at_rest and card not in self._lifts
            if self.poses[card].x == self.poses[over].x
        }
        position, covered, held = self.position, self._covered, self._held
        for piece, pose in visible:
            home, card = self.poses[piece], piece.card if isinstance(piece, Twin) else piece
            if piece != card:
                if pose != self.poses[card]:
                    canvas.picture(self._picture(card, pose), pose[:2])
                continue
            arrived = abs(pose.y - home.y) < 8 and pose.face in (0, 1)
            if card in self._lifts:
                pose = pose._replace(y=pose.y - self._lifts[card].value)
            whole = picture = self._picture(card, pose)
            if card in showing:
                picture = self.app.renderer.cards.top(card, pose.size, showing[card])
            flat = pose.face == 1 and not pose.angle and abs(pose.size - home.size) < 0.01
            if position.marks and flat and card in held:
                shaded = card in covered and bool(layout.outline.drawn)  # free cards stand out
                picture = self._hazards.dress(
                    picture, card, home.size, held[card], card in covered, shaded
                )
            x, y = canvas.to_window(pose[:2])
            canvas.place(picture, x - whole.width // 2, y - whole.height // 2)
            if arrived and card in marks.fitting:
                draw_fits(canvas, pose, lower=bool(self.position.hazard(card)))
            if arrived and card in (cursor, hint):
                marked[card] = pose
        self._draw_cover_tabs(canvas, layout)
        if cursor in marked:
            draw_cursor(canvas, self._showing(cursor, marked[cursor]))
        if hint in marked:
            face = self._showing(hint, marked[hint])
            # The deck's count has the right-hand corner, and a face's rank has the left.
            badge = face.topright if marked[hint].face else face.topleft
            draw_hint(canvas, ring_around(face, 9.5 if hint == cursor else 6), badge)
        self._draw_keys(canvas, layout)
        self._draw_next_card(canvas)
        self._draw_counts(canvas, layout)
        self._hazards.draw_effects(canvas, self.poses)

    def draw_run(
        self, canvas: Canvas, run: tuple[Card, ...], better: bool, played: int = 0
    ) -> None:
        """Number a run's cards, after the first `played`. A run of none is a draw."""
        if not run:
            draw_step(canvas, 1, self.layout.deck[:2], better)
        for number, card in enumerate(run[played:], played + 1):
            if self.sprites.has_landed(card):
                pose, again = self.poses[card], card in run[played : number - 1]
                # A card can be in both runs, and its rank and suit must stay in view.
                x = beside_rank(pose, 12) if better else pose.rect.right - 1
                y = pose.rect.top + 19 * pose.size
                if again:  # a rough card's second play
                    x, y = (x + 23, y) if better else (x, y + 25)
                draw_step(canvas, number, (x, y), better)

    def draw_named(self, canvas: Canvas, cards: Iterable[Card]) -> None:
        """Ring the rank of each card that a reason names, so that nobody has to hunt for it."""
        for card in filter(self.sprites.has_landed, cards):
            face, height = self.poses[card].rect, 39 * self.poses[card].size
            canvas.box(FRect(face.x - 2, face.y, face.w + 4, height), None, 9, theme.FAIRWAY, 3.5)

    def _showing(self, card: Card, pose: Pose) -> FRect:
        """The part of a card that no other covers."""
        position = self.position
        covers = [
            over for cards in position.columns for each, over in pairwise(cards) if each == card
        ]
        covers += filter(None, [position.cover_of(card)])
        drops = [self.poses[cover].y - self.poses[card].y for cover in covers]
        return pose.rect.rows(min([pose.rect.h, *(drop for drop in drops if drop > 0)]))[0]

    def _card_of(self, move: Move | None) -> Card | None:
        return next(iter(self.position.deck), None) if move is DRAW else move

    def _lift(self, hovered: Card | None) -> None:
        if hovered and hovered not in self._lifts:
            self._lifts[hovered] = Glide(self.app.timeline, 0, 0.09)
        for card, lift in list(self._lifts.items()):
            lift.aim(_HOVER_LIFT if card == hovered else 0)
            if card != hovered and not lift.value:
                del self._lifts[card]

    def _picture(self, card: Card, pose: Pose) -> pygame.Surface:
        shown, cards = card if pose.face > 0.5 else None, self.app.renderer.cards
        if pose.size == 1 or abs(pose.size - self.poses[card].size) < 0.01:
            picture = cards.sized(shown, 1 if pose.size == 1 else self.poses[card].size)
        else:
            picture = pygame.transform.scale_by(cards.get(shown), pose.size)
        if 0 < pose.face < 1:
            width = max(1, round(picture.width * abs(cos(pi * pose.face))))
            picture = pygame.transform.scale(picture, (width, picture.height))
        elif pose.angle:  # too brief for its rough edges to be seen
            picture = pygame.transform.rotate(picture, -pose.angle)
        return picture

    def _draw_places(self, canvas: Canvas, layout: Layout) -> None:
        """Among overlapping cards an empty place would look like one more card."""
        places = [layout.deck]
        if not (self.position.is_over or layout.outline.drawn):
            empty = (index for index, cards in enumerate(self.position.columns) if not cards)
            places += [layout.column_pose(column, 0) for column in empty]
        for pose in places:
            canvas.box(pose.rect, theme.PINE, CARD_RADIUS, theme.CREAM, 1.5, opacity=0.22)

    def _draw_keys(self, canvas: Canvas, layout: Layout) -> None:
        """Above each column; or, where columns lean, at the foot of its card once that is free."""
        position = self.position
        for column, cards in enumerate(() if position.is_over else position.columns):
            if not layout.outline.drawn:
                at = layout.column_pose(column, 0).rect.move(0, -15).midtop
            elif cards and cards[-1] not in self._covered and self.sprites.has_landed(cards[-1]):
                at = self.poses[cards[-1]].rect.move(0, -4).midbottom
            else:
                continue
            if key := PLAY_COLUMN[column].mark:
                canvas.disc(at, 9, theme.PINE)
                canvas.text(key, at, theme.TAG, theme.CREAM, "centre")

    def _draw_cover_tabs(self, canvas: Canvas, layout: Layout) -> None:
        position, drawn = self.position, {slot for slot, _ in layout.outline.drawn}
        links = [card for card, mark in position.marks.items() if mark.under]
        for card in links if len(links) > len(drawn) else ():
            column, cover = position.column_of(card), position.cover_of(card)
            if column is None or not cover or not self.sprites.has_landed(card):
                continue
            if (column, position.columns[column].index(card)) not in drawn:
                on_right = position.column_of(cover) == column + 1
                draw_cover_tab(canvas, rank_index(cover.rank), self.poses[card].rect, on_right)

    def _draw_next_card(self, canvas: Canvas) -> None:
        """Small, on its own back, so that it is not taken for a card in play."""
        if self.shows_next_card and not self.position.is_clear:
            for card in filter(self.sprites.has_landed, self.position.deck[:1]):
                canvas.picture(self.app.renderer.cards.sized(card, _PEEK), self.poses[card][:2])

    def _draw_counts(self, canvas: Canvas, layout: Layout) -> None:
        """The cards in the deck, and under each spare card the score that it brings."""
        deck = self.position.deck
        spares = list(filter(self.sprites.has_landed, deck)) if self.position.is_clear else []
        for spared, card in enumerate(spares, 1):
            last, rect = spared == len(spares), self.poses[card].rect
            crowded = len(deck) > DECK_CARDS and (len(spares) - spared) % 2
            if crowded or not self.spare_label:
                continue
            shown = rect.w if card == deck[-1] else self.poses[deck[spared]].x - rect.centerx
            at = (rect.x + min(shown, rect.w) / 2, rect.bottom + 17)
            fill, ink = (theme.GOLD, theme.INK) if last else (theme.PINE, theme.CREAM)
            radius, style = (23, theme.FIGURE) if last else (18, theme.HEADING)
            canvas.disc(at, radius, fill, theme.PINE if last else None, 1.5)
            canvas.text(self.spare_label(spared), at, style, ink, "centre")
        if len(deck) > len(spares) or not self.position.is_over:
            x, y = layout.deck.rect.topright
            canvas.disc((x - 3, y + 4), 15, theme.PINE, theme.CREAM, 1.5)
            count = str(len(deck) - len(spares))
            canvas.text(count, (x - 3, y + 4), theme.HEADING, theme.CREAM, "centre")


def spare_delays(spares: int) -> list[float]:
    """When each card left in the deck turns over, in seconds after a clear."""
    return [_SPARES_AFTER + index * min(0.26, 1.5 / spares) for index in range(spares)]
