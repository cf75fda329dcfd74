"""What is shown and heard around the pile: the ball, the run, what fits, and notes."""

from collections.abc import Callable
from functools import partial
from math import pi, sin

from game.engine.hole import Hole
from game.language import N_, tr
from game.ui.devices.audio import PLAY_NOTES
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.particles import Particles
from game.ui.drawing.theme import Point
from game.ui.drawing.timeline import DONE, ease_out
from game.ui.shell.app import App
from game.ui.table import narration
from game.ui.table.layout import Layout
from game.ui.table.shot import LONG_DRIVE, Shot
from game.ui.widgets.messages import draw_pill

CALL_OUTS = {
    # Translators: this and the next four cheer a run as it grows.
    LONG_DRIVE: N_("Nice shot!"),
    8: N_("Long drive!"),
    11: N_("Superb!"),
    15: N_("Unstoppable!"),
    20: N_("Legendary!"),
}
LONGEST_RUN = N_("Your longest run yet!")


class HeadsUp:
    def __init__(self, app: App, hole: Hole, notes: str = "play") -> None:
        """`notes` names the rising sounds of a run."""
        self.shot = Shot(app, hole)
        self.particles = Particles(app.timeline)
        self.run_to_beat: int | None = None  # the player's longest
        self._app = app
        self._hole = hole
        self._notes = notes
        self._pop = DONE
        self._call_out = ("", DONE)

    def follow(self, hole: Hole, forward: bool) -> None:
        """React to a new position; `forward` is a move or a redo rather than an undo."""
        app, grew = self._app, hole.run > self._hole.run
        self._hole = hole
        self.shot.follow(hole)
        if not forward or hole.position.is_over or hole.run == 1:
            self._call_out = ("", DONE)
        if not forward:
            app.timeline.cancel_cues()
            app.audio.stop()
            app.sound("undo")
            self.particles.clear()
        elif grew:
            app.sound(f"{self._notes}-{min(hole.run, PLAY_NOTES):02}")
            self._pop = app.timeline.tween(0.22)
            if hole.run - 1 == self.run_to_beat:
                self.cheer(LONGEST_RUN, "best", 2.0)
            elif hole.run in CALL_OUTS:
                sound = "drive" if hole.run == LONG_DRIVE else "callout"
                self.cheer(CALL_OUTS[hole.run], sound, 1.2)
        else:
            app.sound("draw")

    def cheer(self, words: str, sound: str, seconds: float) -> None:
        if not self._hole.position.is_over:  # when the result does the cheering
            self._app.sound(sound)
            self._call_out = (words, self._app.timeline.tween(seconds))
            self.particles.sparks(self.shot.ball, 4 + self._hole.run // 2)

    def draw(self, canvas: Canvas, layout: Layout, outlook: str | None = None) -> None:
        """Everything beneath the cards."""
        self.shot.draw(canvas)
        hole, area = self._hole, layout.prompt
        if hole.position.is_over:
            return
        x, y = area.center
        if hole.run > 1:
            hop = 5 * sin(pi * self._pop.at(self._app.timeline.now))
            _draw_run(canvas, hole.run, (x, y - 13 - hop))
        draw_pill(canvas, narration.what_fits(hole.position), (x, y + 24), theme.STRONG)
        if outlook:
            draw_pill(canvas, outlook, (x, y + 54), theme.BODY, theme.NAVY)

    def draw_effects(self, canvas: Canvas, lift: float = 0) -> None:
        """Everything above the cards. A cheer is shown higher by `lift`."""
        text, tween = self._call_out
        progress = tween.at(self._app.timeline.now)
        if progress < 1:
            x, y = Layout.of(self._app).prompt.midtop
            canvas.opacity = min(1.0, progress * 10, (1 - progress) * 5)
            y += 22 - lift - 12 * ease_out(min(1.0, progress * 3))
            _draw_call_out(canvas, text, (x, y))
            canvas.opacity = 1
        self.particles.draw(canvas)


def call_out_pictures() -> list[Callable[[Canvas], None]]:
    """What is said of a run as it grows, for a rehearsal."""
    return [partial(_draw_call_out, words=words) for words in CALL_OUTS.values()]


def _draw_run(canvas: Canvas, cards: int, centre: Point) -> None:
    style = theme.FIGURE if cards >= LONG_DRIVE else theme.HEADING
    # Translators: how many cards have been played without a draw.
    draw_pill(canvas, tr("Run of {cards}", cards=cards), centre, style, theme.GOLD, theme.INK)


def _draw_call_out(canvas: Canvas, words: str, centre: Point = (0, 0)) -> None:
    draw_pill(canvas, tr(words), centre, theme.FIGURE, theme.PINE, theme.GOLD)
