"""The end of a hole: a celebration that fits the feat, and then the figures."""

from enum import Enum
from functools import partial

from pygame import FRect

from game.engine.hole import Hole
from game.engine.position import Position
from game.engine.round import HOLE_PAR
from game.language import N_, tr
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import fitted, text_width
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.region import REST, Region
from game.ui.drawing.theme import Colour, Point
from game.ui.drawing.timeline import DONE, ease_out
from game.ui.shell.app import App
from game.ui.table import narration
from game.ui.table.heads_up import HeadsUp
from game.ui.table.layout import Layout
from game.ui.table.shot import LANDING_SECONDS
from game.ui.table.tableau import spare_delays
from game.ui.widgets.messages import draw_pill
from game.words import score_text

_BANNER_SECONDS = 1.7
_EAGLE, _ALBATROSS = -3, -6


class Feat(Enum):
    """Its heading, its tune, its colour, and how many seconds it is cheered before the figures."""

    OVER_PAR = N_("Hole over"), "over-par", theme.MIST, 0.0
    PAR = N_("Par"), "level-par", theme.CREAM, 0.4
    UNDER_PAR = N_("Good score!"), "under-par", theme.LEAF, 0.6
    # Translators: this and the next end a hole that has no par, with cards left or with only one.
    FINISHED = N_("Hole over"), "level-par", theme.MIST, 0.0
    CLOSE = N_("So close!"), "under-par", theme.CREAM, 0.5
    # Translators: the cheer for clearing every card from the columns.
    BIRDIE = N_("Birdie!"), "birdie", theme.GOLD, 0.7
    # Translators: nobody could have scored better on this deal.
    BEST = N_("Best possible!"), "best-possible", theme.PALE_GOLD, 0.8

    def __init__(self, heading: str, tune: str, colour: Colour, cheer: float) -> None:
        self._heading, self.tune, self.colour, self.cheer = heading, tune, colour, cheer

    def heading(self, score: int) -> str:
        """The more cards a clear has to spare, the bigger its bird."""
        if self is Feat.BIRDIE and score <= _EAGLE:
            # Translators: golf's cheers for a clear with three cards to spare, and with six.
            return tr("Albatross!") if score <= _ALBATROSS else tr("Eagle!")
        return tr(self._heading)

    @classmethod
    def of(cls, score: int, best: int | None, has_par: bool = True) -> "Feat":
        if score == best:
            return cls.BEST
        if score <= 0:
            return cls.BIRDIE
        if not has_par:
            return cls.CLOSE if score == 1 else cls.FINISHED
        if score == HOLE_PAR:
            return cls.PAR
        return cls.UNDER_PAR if score < HOLE_PAR else cls.OVER_PAR


class HoleEnding:
    def __init__(self, app: App, heads_up: HeadsUp, hole: Hole) -> None:
        position = hole.position
        self.figures_after = 0.0  # seconds from the last move, for whatever else waits to be shown
        self._app = app
        self._heads_up = heads_up
        self._position = position
        self._has_par = hole.has_par
        self._best: int | None = None
        self._cheered: Feat | None = Feat.BIRDIE if position.is_clear else None
        self._news = ("", DONE)
        self._banner = self._figures = self._last_spare = DONE

    @property
    def feat(self) -> Feat:
        return Feat.of(self._position.score, self._best, self._has_par)

    def follow(self, position: Position) -> None:
        """Call it after `HeadsUp.follow`, which ends the cues of an earlier result."""
        self._position, self._cheered, self._news = position, None, ("", DONE)
        if not position.is_over:
            return
        self.figures_after = 0.3
        if position.is_clear:
            self._hole_out()
        if self.feat is not Feat.BIRDIE:
            self._celebrate(self.feat, self.figures_after)
            self.figures_after += self.feat.cheer
        self._figures = self._app.timeline.tween(0.3, self.figures_after)

    def learn_best(self, best: int) -> None:
        """The deal's best score. If it comes after the result, its cheer does too."""
        self._best = best
        if self._position.is_over and self.feat is Feat.BEST:
            timeline = self._app.timeline
            wait = timeline.until(self._last_spare)
            self._celebrate(Feat.BEST, wait)
            if not self._figures.at(timeline.now):
                self._figures = timeline.tween(0.3, wait + Feat.BEST.cheer)
            self._app.say(self.feat.heading(best))

    def announce(self, news: str) -> None:
        """A personal best, which follows the figures and stays."""
        wait = self._app.timeline.until(self._figures) + 1.0
        self._news = (news, self._app.timeline.tween(0.3, wait))
        self._app.accent(wait, "best")

    def spoken(self) -> str:
        score = tr("Score: {score}.", score=score_text(self._position.score))
        heading = self.feat.heading(self._position.score)
        heading += "" if heading.endswith("!") else "."
        return f"{heading} {score} {self._detail()} {self._news[0]}".replace("\n", " ").strip()

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        if not self._position.is_over:
            return
        self._draw_banner(canvas, layout)
        if arrival := self._figures.at(self._app.timeline.now):
            canvas.opacity = min(1.0, 2 * arrival)
            self.draw_figures(canvas, layout, 30 * (1 - ease_out(arrival)))
        news, tween = self._news
        if news and (arrival := tween.at(self._app.timeline.now)):
            canvas.opacity = arrival
            at = (theme.STAGE_WIDTH / 2, layout.pile.top - 26)
            draw_pill(canvas, news, at, theme.FIGURE, theme.GOLD, theme.INK, 320)
        canvas.opacity = 1

    def draw_figures(self, canvas: Canvas, layout: Layout, away: float) -> None:
        """They slide in, and are still that far `away` from their place."""
        panel, score = layout.result.move(away, 0), self._position.score
        _draw_figures(canvas, panel, self.feat, score, self._detail(), self._has_par)

    def _detail(self) -> str:
        if self.feat is Feat.BEST:
            verdict = tr("This deal allows no better.")
        elif self._has_par:
            verdict = tr("Par is {par}, and lower is better.", par=HOLE_PAR)
        else:
            verdict = tr("Lower is better.")
        return f"{narration.score_cause(self._position)}\n{verdict}"

    def _hole_out(self) -> None:
        """The ball drops, the gallery claps, and each spare card lowers the score."""
        delays = spare_delays(len(self._position.deck))
        self._app.accent(LANDING_SECONDS - 0.1, "cup")
        self._celebrate(Feat.BIRDIE, LANDING_SECONDS + 0.15)
        self._app.accent(LANDING_SECONDS + 0.4, "applause")
        for index, delay in enumerate(delays):
            self._app.accent(delay + 0.15, f"spare-{1 + index * 8 // max(8, len(delays)):02}")
        last = delays[-1] + 0.45 if delays else LANDING_SECONDS + Feat.BIRDIE.cheer
        self.figures_after, self._last_spare = last, self._app.timeline.tween(0, last)

    def _celebrate(self, feat: Feat, delay: float) -> None:
        self._app.timeline.cue(delay, partial(self._cheer, feat))

    def _cheer(self, feat: Feat) -> None:
        app, shot, particles = self._app, self._heads_up.shot, self._heads_up.particles
        if not self._position.is_over or (app.timeline.instant and feat is not self.feat):
            return
        app.sound(feat.tune)
        if feat.cheer:
            self._cheered, self._banner = feat, app.timeline.tween(_BANNER_SECONDS)
        if feat is Feat.UNDER_PAR:
            particles.sparks(shot.ball, 22)
        elif feat is Feat.BIRDIE:
            particles.fountain(shot.cup)
            particles.flock(shot.cup)
            if bursts := sum(self._position.score <= each for each in (_EAGLE, _ALBATROSS)):
                particles.fireworks(bursts, Layout.of(app).columns_top)
        elif feat is Feat.BEST:
            particles.fireworks(4, Layout.of(app).columns_top)

    def _draw_banner(self, canvas: Canvas, layout: Layout) -> None:
        """Over empty columns it is large and stays. Otherwise it passes between the cards."""
        feat, progress = self._cheered, self._banner.at(self._app.timeline.now)
        stays = self._position.is_clear
        if feat is None or (progress == 1 and not stays):
            return
        rise = 14 * (1 - ease_out(min(1.0, progress * 5)))
        canvas.opacity = min(1.0, progress * 12, 1 if stays else (1 - progress) * 6)
        y = layout.columns_bottom() - 234 if stays else layout.ground - 22
        centre = theme.STAGE_WIDTH / 2, y + rise * (1 if stays else 0.5)
        _draw_ribbon(canvas, feat, feat.heading(self._position.score), centre, stays)
        canvas.opacity = 1


def _draw_ribbon(canvas: Canvas, feat: Feat, heading: str, centre: Point, large: bool) -> None:
    """A ribbon with folded ends. The best score's is dark, and has stars."""
    style = theme.HEADLINE if large else theme.TITLE
    best, height = feat is Feat.BEST, style.size * 1.5
    fill, ink = (theme.NAVY, theme.GOLD) if best else (feat.colour, theme.INK)
    words = min(text_width(heading, style), 520)
    band = Region.around(centre, round(words + height * (2.2 if best else 1.2)), height)
    tail, drop = height * 0.75, height * 0.16
    for x, tip, root in ((band.left - tail * 0.7, 0, tail), (band.right - tail * 0.3, tail, 0)):
        notch = tip + (root - tip) * 0.4
        end = f'<path d="M{root} 0H{tip}L{notch} {height * 0.45}L{tip} {height * 0.9}H{root}z"'
        shade = f'{end} fill="{fill}"/>{end} fill="{theme.INK}" opacity=".28"/>'
        canvas.vector(shade, FRect(x, band.y + drop + height * 0.1, tail, height * 0.9))
    canvas.box(band, fill, 4, ink if best else None, 2)
    canvas.write(heading, band.centred(words, height), style, ink, "centre")
    if best:
        for x in (band.left + height * 0.55, band.right - height * 0.55):
            draw_icon(canvas, Icon.STAR, (x, centre[1]), height * 0.55, ink)


def _draw_figures(
    canvas: Canvas, panel: Region, feat: Feat, score: int, detail: str, par: bool
) -> None:
    """As on the scorecard, a score over par is boxed and one under it is ringed."""
    canvas.shadow(panel, 14, 8)
    best = feat is Feat.BEST
    canvas.box(panel, theme.NAVY if best else theme.PINE, 14, feat.colour, 3 if best else 1.5)
    head, body = panel.inset(12, 10).rows(58, REST, gap=2)
    badge, words = head.columns(head.h, REST, gap=10)
    canvas.box(badge, feat.colour, 8 if par and score > HOLE_PAR else badge.h)
    if score < (HOLE_PAR if par else 1):
        canvas.disc(badge.center, 26, None, theme.PINE, 1.2)
    canvas.write(score_text(score), badge, theme.TITLE, theme.INK, "centre")
    heading = feat.heading(score)
    lines = 2 if fitted(heading, theme.FIGURE, words.w, lines=1).cut else 1
    canvas.write(heading, words, theme.FIGURE, feat.colour, lines=lines)
    canvas.write(detail, body, theme.BODY, theme.CREAM, lines=3)
