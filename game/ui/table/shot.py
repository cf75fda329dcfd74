"""A run as a golf shot. The ball stays in the air while cards fit, and lands when none does."""

from functools import partial
from math import pi, pow, sin, tau

from pygame import FRect, Surface

from game.engine.hole import Hole
from game.engine.marks import Hazard
from game.engine.position import Position
from game.ui.drawing import shapes, theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Point
from game.ui.drawing.timeline import DONE, Glide, mix
from game.ui.shell.app import App
from game.ui.table.layout import Layout, outline_of

TEE_X, CUP_X = 118, 636
LANDING_SECONDS = 0.5
LONG_DRIVE = 5  # cards in a run whose trail is gold
_TRAIL_FROM = 2
_TRAIL_DOTS = 22
_HANG = 0.66  # how far along its arc a ball in the air waits for the next card
_BALL = 7.5
_FLAG = FRect(0, 0, 40, 54)
_FLAG_FRAMES, _FLAG_BEATS = 12, 1.25  # pictures in one wave, and waves in a second


class Shot:
    """It is drawn beneath the cards, and flies no higher than the columns above it leave room."""

    def __init__(self, app: App, hole: Hole) -> None:
        self._app = app
        self._hole = hole
        self._cards = hole.run  # in the shot on show, which stays after a draw
        self._drop = DONE
        start = hole.start
        self._outline, self._lie = outline_of(start), partial(lie, plays=plays_left(start))
        self._start = self._lie(plays_left(hole.position) + hole.run)
        self._end = Glide(app.timeline, self._lie(plays_left(hole.position)), 0.35)
        self._height = Glide(app.timeline, self._wanted_height(), 0.35)
        self._along = Glide(app.timeline, self._wanted_along(), LANDING_SECONDS)

    @property
    def cup(self) -> Point:
        return CUP_X, Layout.of(self._app).ground

    @property
    def ball(self) -> Point:
        return self._on_arc(self._along.value, Layout.of(self._app).ground)

    def follow(self, hole: Hole) -> None:
        timeline, left, lie = self._app.timeline, plays_left(hole.position), self._lie
        self._hole = hole
        start = lie(left + hole.run)
        if hole.run and start != self._start:  # another shot, or an undo back into an earlier one
            self._start, fresh = start, hole.run == 1
            self._end = Glide(timeline, start if fresh else lie(left), 0.35)
            self._height = Glide(timeline, 0, 0.35)
            self._along = Glide(timeline, 0 if fresh else 1, LANDING_SECONDS)
        if hole.run or lie(left) <= self._start:
            self._cards = hole.run
            self._height.aim(self._wanted_height())
        self._end.aim(lie(left))
        self._along.aim(self._wanted_along())
        self._drop = timeline.tween(0.15, LANDING_SECONDS) if hole.position.is_clear else DONE

    def draw(self, canvas: Canvas) -> None:
        ground, along = Layout.of(self._app).ground, self._along.value
        self._draw_flag(canvas, ground)
        if self._cards >= _TRAIL_FROM:
            self._draw_trail(canvas, ground, along)
        sunk = self._drop.at(self._app.timeline.now) if self._hole.position.is_clear else 0
        if sunk < 1:
            x, y = self._on_arc(along, ground)
            canvas.box(FRect(x - 6, ground - 2, 13, 4), theme.INK, 2, opacity=0.4)
            canvas.opacity = 1 - sunk
            canvas.disc((x, y + 7 * sunk), _BALL, "#ffffff", theme.PINE)
            canvas.opacity = 1

    def _wanted_along(self) -> float:
        hole = self._hole
        return _HANG if hole.run and hole.position.playable() else 1

    def _wanted_height(self) -> float:
        layout, position = Layout.of(self._app, self._outline), self._hole.position
        x = mix(self._start, self._lie(plays_left(position)), _HANG)
        cards = (pose.rect for pose in layout.column_poses(position).values())
        overhead = [card.bottom for card in cards if abs(card.centerx - x) < card.w / 2 + 3 * _BALL]
        room = layout.ground - max(overhead, default=layout.columns_bottom(1)) - 2 * _BALL - 1
        return min(12 * pow(self._cards, 0.8), room)

    def _on_arc(self, along: float, ground: float) -> Point:
        """Like a real drive, it climbs slowly and falls steeply."""
        x = self._start + (self._end.value - self._start) * along
        return x, ground - _BALL + 1 - self._height.value * sin(pi * along**1.4)

    def _draw_trail(self, canvas: Canvas, ground: float, along: float) -> None:
        long = self._cards >= LONG_DRIVE
        colour, dots = theme.GOLD if long else theme.CREAM, min(_TRAIL_DOTS, 2 * self._cards + 2)
        for index in range(dots):
            share = index / dots
            size = canvas.pixels(2.5 + (6 if long else 3) * share)
            dot = partial(shapes.rounded, (size, size), size, colour, None, 0, 0.85)
            canvas.picture(canvas.cached((colour, size), dot), self._on_arc(along * share, ground))

    def _draw_flag(self, canvas: Canvas, ground: float) -> None:
        waves = self._app.renderer.ambient_clock.time * _FLAG_BEATS
        frame = int(waves * _FLAG_FRAMES) % _FLAG_FRAMES
        area = canvas.area(_FLAG.move(CUP_X - 10, ground - 50))
        flag = canvas.cached(("flag", frame), partial(_paint_flag, frame, area.size))
        canvas.place(flag, area.x, area.y)


def lie(left: int, plays: int) -> float:
    """How far along the fairway the ball is, with that many of the hole's plays left."""
    return CUP_X - (CUP_X - TEE_X) * left / plays


def plays_left(position: Position) -> int:
    return position.cards_left + len(position.marks.cards_with(Hazard.ROUGH)) - len(position.mown)


def _paint_flag(frame: int, size: shapes.Size) -> Surface:
    def edge(step: int, side: int) -> str:
        out = step / 8
        ripple = 2.6 * out * sin(tau * (1.1 * out - frame / _FLAG_FRAMES))
        return f"{11 + 26 * out:.1f} {11 + ripple + side * 8.5 * (1 - out):.1f}"

    outline = [*(edge(step, -1) for step in range(9)), *(edge(8 - step, 1) for step in range(9))]
    drawing = (
        '<ellipse cx="10" cy="50" rx="9.5" ry="3.6" fill="#08140f" stroke="#8fbf94"'
        ' stroke-width=".7"/>'
        f'<path d="M{"L".join(outline)}z" fill="{theme.FLAG}"/>'
        f'<path d="M9 2h2v49H9z" fill="{theme.CREAM}"/>'
        f'<path d="M9 26h2v6H9zM9 38h2v6H9z" fill="{theme.RED}"/>'
        f'<circle cx="10" cy="2" r="1.8" fill="{theme.GOLD}"/>'
    )
    return shapes.rasterise(shapes.drawing(drawing, _FLAG.w, _FLAG.h), size)
