"""What is said and shown around the pile: the run, what fits, tips, and the ball."""

from math import pi, sin

from pygame import FRect

from game.engine.deals import COLUMN_CARDS
from game.engine.hole import Hole
from game.ui.devices.audio import PLAY_NOTES
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, paragraph_height
from game.ui.drawing.fonts import text_width
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.particles import Particles
from game.ui.drawing.theme import Colour, Point, Type
from game.ui.drawing.timeline import DONE, Glide, ease_out
from game.ui.shell.app import App
from game.ui.table.layout import Layout
from game.words import what_fits

CALL_OUTS = {5: "Nice run!", 8: "Great run!", 11: "Superb!", 15: "Unstoppable!", 20: "Legendary!"}
_TRACK = FRect(222, 539, 348, 4)
_ROLL_SECONDS = 0.45


class HeadsUp:
    def __init__(self, app: App, hole: Hole) -> None:
        self._app = app
        self._hole = hole
        self._ball = Glide(app.timeline, _progress(hole), _ROLL_SECONDS)
        self._drop = self._pop = DONE
        self._call_out = ("", DONE)
        self._particles = Particles(app.timeline)

    def follow(self, hole: Hole, layout: Layout, forward: bool) -> None:
        """React to a new position; `forward` is a move or a redo rather than an undo."""
        app = self._app
        self._hole = hole
        self._ball.aim(_progress(hole))
        if not forward:
            app.timeline.cancel_cues()
            app.audio.stop()
            app.sound("undo")
            self._particles.clear()
            self._call_out = ("", DONE)
            return
        app.sound(f"play-{min(hole.run, PLAY_NOTES):02}" if hole.run else "draw")
        self._pop = app.timeline.tween(0.22)
        if hole.position.is_over:
            self._call_out = ("", DONE)  # the result takes its place
        if hole.position.is_clear:
            self._celebrate()
        elif hole.position.is_over:
            app.timeline.cue(0.25, lambda: app.sound("over-par"))
        elif hole.run in CALL_OUTS:
            app.sound("callout")
            self._call_out = (CALL_OUTS[hole.run], app.timeline.tween(1.1))
            self._particles.sparks((layout.prompt_x, 416), 6 + hole.run)

    def draw(self, canvas: Canvas, layout: Layout, outlook: str | None) -> None:
        self._draw_ball(canvas)
        hole, x = self._hole, layout.prompt_x
        if hole.position.is_over:
            return
        if hole.run > 1:
            swell = sin(pi * self._pop.at(self._app.timeline.now))
            style = theme.HEADING._replace(size=round(16 + min(hole.run, 14) * 0.7 + 4 * swell))
            pill(canvas, f"Run ×{hole.run}", (x, 416), style, theme.GOLD, theme.INK)
        pill(canvas, what_fits(hole.position), (x, 460), theme.STRONG)
        if outlook:
            pill(canvas, outlook, (x, 494), theme.BODY, theme.NAVY)

    def draw_effects(self, canvas: Canvas) -> None:
        text, tween = self._call_out
        progress = tween.at(self._app.timeline.now)
        if progress < 1:
            canvas.opacity = min(1.0, progress * 10, (1 - progress) * 5)
            y = 392 - 26 * ease_out(min(1.0, progress * 3))
            pill(canvas, text, (theme.STAGE_WIDTH / 2, y), theme.TITLE, theme.PINE, theme.GOLD)
            canvas.opacity = 1
        self._particles.draw(canvas)

    def _celebrate(self) -> None:
        app = self._app
        self._drop = app.timeline.tween(0.16, _ROLL_SECONDS - 0.1)
        self._particles.fountain(_TRACK.midright, _ROLL_SECONDS)
        app.timeline.cue(_ROLL_SECONDS - 0.1, lambda: app.sound("cup"))
        app.timeline.cue(_ROLL_SECONDS + 0.2, lambda: app.sound("applause"))

    def _draw_ball(self, canvas: Canvas) -> None:
        x, (cup_x, y) = _TRACK.x + _TRACK.w * self._ball.value, _TRACK.midright
        canvas.box(_TRACK, theme.PINE, 2)
        canvas.box(FRect(_TRACK.topleft, (x - _TRACK.x, _TRACK.h)), theme.GOLD, 2)
        canvas.box(FRect(cup_x - 10, y - 4, 20, 8), "#08140f", 4)
        flag = (
            f'<path d="M1 0h1.6v30H1z" fill="{theme.CREAM}"/>'
            f'<path d="M2.6 1 19 6.5 2.6 12z" fill="{theme.FLAG}"/>'
        )
        canvas.vector(flag, FRect(cup_x + 3, y - 30, 20, 30))
        sunk = self._drop.at(self._app.timeline.now) if self._hole.position.is_clear else 0
        if sunk < 1:
            canvas.disc((x, y - 3 + 4 * sunk), 6.5 * (1 - sunk * 0.7), "#ffffff", theme.PINE)


def pill(
    canvas: Canvas,
    text: str,
    centre: Point,
    style: Type,
    fill: Colour = theme.PINE,
    ink: Colour = theme.CREAM,
) -> None:
    """Text on a plain ground of its own, so that it reads over any course."""
    box = FRect(0, 0, text_width(text, style) + style.size * 1.5, style.size * 1.3 + 9)
    box.center = centre
    canvas.box(box, fill, box.h / 2)
    canvas.text(text, centre, style, ink, "centre")


def draw_aside(canvas: Canvas, layout: Layout, heading: str, text: str) -> None:
    """A note beside the deck, clear of every card and button."""
    style = theme.BODY._replace(size=13)
    box = FRect(0, 0, 190, paragraph_height(text, 168, style) + 40)
    box.center = (layout.aside_x, 456)
    canvas.shadow(box, 10, 6)
    canvas.box(box, theme.NAVY, 10, theme.CREAM)
    draw_icon(canvas, Icon.FLAG, (box.x + 16, box.y + 17), 13, theme.GOLD)
    canvas.text(heading, (box.x + 27, box.y + 17), theme.STRONG, theme.GOLD)
    canvas.paragraph(text, (box.x + 11, box.y + 38), 168, style, theme.CREAM)


def _progress(hole: Hole) -> float:
    return 1 - hole.position.cards_left / COLUMN_CARDS
