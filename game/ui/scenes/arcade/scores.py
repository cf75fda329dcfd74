"""The high scores, beside the ending of the game that has just been played, if there is one."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest
from math import pi, sin

from game.career.arcade import TABLE_PLACES, Feats, HighScore
from game.career.collection import RETIRED, Milestone
from game.engine.arcade import LIFE_POINTS
from game.engine.round import HOLES
from game.language import grouped, tr, trn
from game.modes.arcade import Arcade
from game.modes.codes import code_line
from game.play.awards import load_awards
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.backdrops import Scenery
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.particles import Particles
from game.ui.drawing.prizes import Landing, draw_milestone
from game.ui.drawing.region import REST, Region
from game.ui.drawing.timeline import DONE, ease_out
from game.ui.shell.app import App
from game.ui.shell.courses import hole_view
from game.ui.shell.scene import Scene
from game.ui.shell.sharing import copy_text
from game.ui.shell.trophies import milestone_name
from game.ui.widgets.controls import Control, Look, button
from game.ui.widgets.paper import BODY, GAP, PAPER, TITLE_BAR, draw_chip, footer
from game.words import ordinal, points_text, score_text
from game.work import Work

_STORY, _TABLE = TITLE_BAR.union(BODY).columns(344, REST, gap=22)
_VERDICT, _POINTS, _DETAIL, _HOLES, _FACTS, _STANDING, _TROPHIES = _STORY.rows(
    112, 72, 36, 28, 32, 62, REST
)
_TABLE_TITLE, _PLACES = _TABLE.inset(GAP, GAP).rows(44, REST, gap=4)
_FIRST_ROW = _PLACES.stack(TABLE_PLACES)[0]
_TROPHY = Region(0, 0, 65, 78)
_NIGHT = "#14233a"
_GROUND: tuple[Callable[[Canvas], None], ...] = (
    Canvas.veil,
    lambda canvas: canvas.shadow(PAPER, 14, 12),
    lambda canvas: canvas.box(PAPER, _NIGHT, 14, theme.GOLD, 2),
    lambda canvas: canvas.box(_TABLE, theme.NAVY, 10),
)
_COUNT_AFTER, _COUNT_SECONDS = 0.7, 1.1
_PLACED_AFTER = _COUNT_AFTER + _COUNT_SECONDS


class HighScoresScene(Scene):
    help_page = "arcade"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._scores: list[HighScore] = []
        self._won: set[Milestone] = set()
        self._landings: dict[Milestone, Landing] = {}
        self._place: int | None = None  # of the game just played, which climbs to it
        self._climb = DONE

    def open(self) -> None:
        self.start(self._load(), lambda _: self.app.announce_scene())

    def summary(self) -> str:
        lines = [
            f"{ordinal(place)}: {each.player}, {points_text(each.record.points)}."
            for place, each in enumerate(self._scores, 1)
        ]
        return " ".join([f"{tr('High scores')}.", *lines])

    def controls(self) -> list[Control]:
        return footer([self.back_button()])

    def draw(self, canvas: Canvas) -> None:
        for draw in _GROUND:
            draw(canvas)
        self._draw_story(canvas)
        self._draw_milestones(canvas)
        canvas.write(tr("High scores"), _TABLE_TITLE, theme.FIGURE, theme.GOLD, "centre")
        self._draw_rows(canvas)

    def _load(self) -> Work[None]:
        self._won = set((yield from self.app.history.collection()).won)
        self._scores = (yield from self.app.history.high_scores())[1]

    def _draw_story(self, canvas: Canvas) -> None:
        title, body = _STORY.inset(10).rows(156, REST)
        canvas.write(tr("Arcade"), title, theme.DISPLAY, theme.GOLD, "centre")
        text = tr(
            "The ten best games on this computer. "
            "A game with a deal that you have met before does not count."
        )
        canvas.flow(text, body, theme.LARGE, theme.CREAM, "centre")

    def _draw_milestones(self, canvas: Canvas) -> None:
        for milestone, cell in zip(RETIRED, _TROPHIES.across(len(RETIRED)), strict=True):
            stand, name = cell.inset(3).rows(_TROPHY.h, REST)
            home, won = stand.centred(*_TROPHY.size), milestone in self._won
            landing = self._landings.get(milestone)
            if landing or not won:
                draw_milestone(canvas, milestone, home, won=False)
            if won:
                canvas.opacity = landing.opacity if landing else 1
                draw_milestone(canvas, milestone, landing.rect(home) if landing else home)
                canvas.opacity = 1
            ink = theme.GOLD if landing and landing.opacity else theme.MIST
            canvas.write(milestone_name(milestone), name, theme.TAG, ink, "centre", lines=3)

    def _draw_rows(self, canvas: Canvas) -> None:
        table, own = self._scores, self._place - 1 if self._place else TABLE_PLACES
        climbed = ease_out(self._climb.at(self.app.timeline.now))
        for index in range(TABLE_PLACES):
            if index != own or climbed < 1:
                _draw_place(canvas, index, _NIGHT, theme.MIST)
        for index, entry in enumerate(table):
            if index != own:
                _draw_entry(canvas, index if index < own else index - 1 + climbed, entry)
        if self._place and climbed:
            at = own + (TABLE_PLACES - 1 - own) * (1 - climbed)
            _draw_place(canvas, at, theme.GOLD, theme.INK)
            _draw_entry(canvas, at, table[own], lit=True)


class ArcadeEndingScene(HighScoresScene):
    """The verdict falls, the points count up, and then the game climbs to its place."""

    def __init__(self, app: App, game_id: str) -> None:
        super().__init__(app)
        record = app.history.arcade_game(game_id)
        assert record
        self.focus = "again"
        self._record = record
        self._holes = record.holes()
        self._longest_run = Feats.of(self._holes).longest_run
        self._last = self._holes[-1]
        self._particles = Particles(app.timeline)
        self._verdict = self._count = self._lead_in = DONE

    def view(self) -> Scenery:
        return hole_view(self._last.number)

    def open(self) -> None:
        app, timeline = self.app, self.app.timeline
        self._verdict, self._lead_in = timeline.tween(0.6), timeline.tween(_PLACED_AFTER)
        self._count = timeline.tween(_COUNT_SECONDS, _COUNT_AFTER)
        app.sound("survived" if self._last.wins else "game-over")
        if self._last.wins:
            self._particles.fireworks()
            self._particles.rain(PAPER.left, PAPER.right, 0)
        super().open()

    def summary(self) -> str:
        new = [f"{milestone_name(milestone)}." for milestone in self._landings]
        told = [
            f"{self._heading().rstrip('!')}.",
            f"{points_text(self._record.points)}.",
            self._detail(),
        ]
        return " ".join([*told, self._standing(), *new, super().summary()])

    def controls(self) -> list[Control]:
        app = self.app
        back = self.back_button()
        copy = button("copy", tr("Copy"), lambda: copy_text(app, self._text()), Command.COPY)
        play = app.routes.play_arcade
        again = button("again", tr("Play again"), play, Command.CONFIRM, Look.MAIN)
        return footer([back], [copy, again])

    def draw_effects(self, canvas: Canvas) -> None:
        self._particles.draw(canvas)

    def _load(self) -> Work[None]:
        app, record = self.app, self._record
        won = yield from load_awards(record, app.history)
        yield from super()._load()
        self._place = won.high_score
        wait = _PLACED_AFTER * (1 - self._lead_in.at(app.timeline.now))
        if self._place:
            self._climb = app.timeline.tween(0.7, wait)
            app.timeline.cue(wait + 0.6, self._cheer_place)
        for index, milestone in enumerate(sorted(won.milestones)):
            delay = wait + 1.1 + 0.5 * index
            self._landings[milestone] = Landing(app.timeline, delay)
            app.sound_after(delay + Landing.FALL, "trophy")

    def _cheer_place(self) -> None:
        assert self._place
        self.app.sound("best" if self._place == 1 else "place-up")
        self._particles.sparks(_row(self._place - 1).center, 30 if self._place == 1 else 12)

    def _heading(self) -> str:
        return tr("All nine holes!") if self._last.wins else tr("Game over")

    def _detail(self) -> str:
        last = self._last
        if last.wins:
            return trn(
                "{n} stroke in hand adds {points}.",
                "{n} strokes in hand add {points}.",
                last.lives_after,
                points=grouped(last.lives_after * LIFE_POINTS),
            )
        if last.position.is_over and not last.survives:
            return tr("Out of strokes on hole {hole}.", hole=last.number)
        return tr("Given up on hole {hole}.", hole=last.number)

    def _standing(self) -> str:
        if self._record.known:
            return tr("Known deal, no high score")
        if self._place == 1:
            return tr("New high score!")
        if self._place:
            return tr("Your place: {place}", place=ordinal(self._place))
        if len(self._scores) == TABLE_PLACES:
            points = grouped(self._scores[-1].record.points)
            return tr("Beat {points} to get on the list", points=points)
        return ""

    def _text(self) -> str:
        record, end = self._record, self._heading() if self._last.wins else self._detail()
        return "\n".join(
            [
                f"Golf Solitaire · {tr('Arcade {number}', number=record.number)}",
                f"{points_text(record.points)}. {end}",
                tr("Longest run: {cards}", cards=self._longest_run),
                code_line(Arcade.mode, record.number),
            ]
        )

    def _draw_story(self, canvas: Canvas) -> None:
        now, wins = self.app.timeline.now, self._last.wins
        fall = self._verdict.at(now)
        # It drops for the first half, and bounces in the second.
        height = 70 * (1 - (2 * fall) ** 2) if fall < 0.5 else 10 * sin(2 * pi * (fall - 0.5))
        canvas.opacity = min(1.0, 4 * fall)
        ink, falling = theme.GOLD if wins else theme.FLAG, _VERDICT.move(0, -height)
        canvas.write(self._heading(), falling, theme.HEADLINE, ink, "centre", lines=2)
        canvas.opacity = 1
        points = grouped(round(self._record.points * ease_out(self._count.at(now))))
        canvas.write(points, _POINTS, theme.DISPLAY, theme.CREAM, "centre")
        canvas.write(self._detail(), _DETAIL, theme.BODY, theme.MIST, "centre")
        self._draw_holes(canvas)
        if self._lead_in.at(now) == 1:
            canvas.write(self._standing(), _STANDING, theme.FIGURE, theme.GOLD, "centre", lines=2)

    def _draw_holes(self, canvas: Canvas) -> None:
        """Each hole's score. The one that ended the game is red."""
        for chip, hole in zip_longest(_HOLES.across(HOLES, gap=4), self._holes):
            fill = theme.NAVY if not hole else theme.FAIRWAY if hole.survives else theme.BRICK
            draw_chip(
                canvas, chip, score_text(hole.position.score) if hole else "", fill, theme.CREAM
            )
        number = tr("Arcade {number}", number=self._record.number)
        facts = f"{number} · {tr('Longest run: {cards}', cards=self._longest_run)}"
        canvas.write(facts, _FACTS, theme.SMALL, theme.MIST, "centre")


def ending_pictures() -> list[Callable[[Canvas], None]]:
    """The slowest to paint, for a rehearsal."""
    trophies = [
        partial(draw_milestone, index=milestone, rect=_TROPHY, won=won)
        for milestone in RETIRED
        for won in (False, True)
    ]
    return [*_GROUND, *trophies]


def _row(index: float) -> Region:
    """Between two places, for a game that is climbing."""
    return _FIRST_ROW.move(0, index * _FIRST_ROW.h).inset(0, 2)


def _cells(index: float) -> Sequence[Region]:
    return _row(index).inset(GAP).columns(22, REST, 76, gap=10)


def _draw_place(canvas: Canvas, index: float, fill: theme.Colour, ink: theme.Colour) -> None:
    canvas.box(_row(index), fill, 7)
    canvas.write(str(round(index) + 1), _cells(index)[0], theme.HEADING, ink, "right")


def _draw_entry(canvas: Canvas, index: float, entry: HighScore, lit: bool = False) -> None:
    _, name, points = _cells(index)
    name_ink, points_ink = (theme.INK, theme.INK) if lit else (theme.CREAM, theme.GOLD)
    canvas.write(entry.player, name, theme.LARGE, name_ink, may_cut=True)
    canvas.write(grouped(entry.record.points), points, theme.FIGURE, points_ink, "right")
