"""Beside the pile: the bag's clubs as they fire, and the sum that the last card scored."""

from math import pi, sin

from game.engine.arcade import ArcadeHole
from game.engine.clubs import BAG_SIZE, Club
from game.engine.powers import Power
from game.engine.referee import CARD_WORTH, Fired, Score
from game.language import grouped, tr
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.club_art import draw_club
from game.ui.drawing.fonts import largest_fitting, text_width
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.region import REST, Region
from game.ui.drawing.theme import Point, Type
from game.ui.drawing.timeline import DONE
from game.ui.scenes.arcade.bag import draw_held, places
from game.ui.scenes.arcade.score_words import (
    FACTOR,
    MULTIPLIER,
    WORTH,
    Paint,
    last_card,
    sum_text,
    tag_of,
)
from game.ui.shell.app import App

_FIRST, _NEXT, _HOP = 0.08, 0.09, 0.24  # seconds
_CLUB = 41
_IDLE = Paint(theme.MOSS, theme.MIST)


def _multiplier_of(hole: ArcadeHole) -> int:
    return hole.now.run.multiplier or hole.referee.opening_multiplier(hole.now)


def club_places(panel: Region) -> list[Region]:
    return [each.centred(_CLUB, _CLUB) for each in _parts(panel)[0].across(BAG_SIZE)]


def _parts(panel: Region) -> tuple[Region, Region, Region]:
    _, clubs, _, terms, total, _ = panel.inset(6).rows(6, _CLUB, 13, 42, REST, 2)
    return clubs, terms.inset(2), total.inset(4)


def draw_at_bag_size(canvas: Canvas, club: Club) -> None:
    """For a rehearsal."""
    draw_club(canvas, club.id, Region(0, 0, _CLUB, _CLUB))


class ScorePanel:
    def __init__(self, app: App, hole: ArcadeHole) -> None:
        self._app = app
        self._hole = hole
        self.last = last_card(hole)
        self._fired = hole.fired or (self.last.fired if self.last else ())
        self._hops = [DONE] * len(self._fired)
        self._pop = DONE
        self._multiplier = _multiplier_of(hole)
        self._run_had = 0  # its multiplier before the last move

    def follow(self, hole: ArcadeHole, delay: float = 0) -> float:
        """Fire the move's clubs in order. Returns the seconds until the last has."""
        app, self._run_had, self._hole = self._app, self._hole.now.run.multiplier, hole
        self._multiplier = _multiplier_of(hole)
        if hole.scored:
            self.last, self._pop = hole.now, app.timeline.tween(0.16)
        if hole.scored or hole.fired:
            delays = [delay + _FIRST + index * _NEXT for index in range(len(hole.fired))]
            self._fired, self._hops = hole.fired, [app.timeline.tween(_HOP, at) for at in delays]
            for index, at in enumerate(delays, 1):
                app.accent(at, f"spare-{min(index, 8):02}")
            return max(delays, default=0)
        return 0

    def is_firing(self, power: Power | None) -> bool:
        return any(each.power is power and hop < 1 for each, hop in self._so_far())

    def draw(self, canvas: Canvas, panel: Region) -> None:
        canvas.box(panel, theme.PINE, 14, theme.MOSS, 1.5)
        _, terms, total = _parts(panel)
        self._draw_clubs(canvas, panel)
        score = self._score_so_far()
        self._draw_terms(canvas, terms, score)
        if self._hole.scored:
            text = f"= {grouped(score.points)}"
            canvas.write(text, total, theme.HEADING, theme.CREAM, "centre")
        elif self.last and self.last.score:
            text = sum_text(self.last.score)
            # Translators: as in "Last card: 40 × 7 = 280".
            named = tr("Last card: {sum}", sum=text)
            text = named if text_width(named, theme.SMALL) <= total.w else text
            canvas.write(text, total, theme.SMALL, theme.MIST, "centre")

    def draw_tags(self, canvas: Canvas, panel: Region) -> None:
        """Above the controls, so that no ring hides what a club added."""
        fired = {each.power: each for each, _ in self._so_far()}
        for place, club in zip(club_places(panel), self._hole.clubs, strict=False):
            if club in fired:
                _draw_tag(canvas, fired[club], (place.centerx, place.bottom + 1))

    def _so_far(self) -> list[tuple[Fired, float]]:
        """Those that have fired, and how far each is through its hop."""
        now = self._app.timeline.now
        hops = zip(self._fired, self._hops, strict=True)
        return [(each, progress) for each, hop in hops if (progress := hop.at(now))]

    def _score_so_far(self) -> Score:
        """Between cards, it is what is left of the run, or what the next will begin with."""
        score, fired = self._hole.scored, [each for each, _ in self._so_far()]
        if score is None:
            return Score(CARD_WORTH, self._multiplier, 1)
        if len(fired) == len(self._fired):
            return score
        return Score.of(self._run_had, fired, self._hole.referee.multiplier_limit)

    def _draw_clubs(self, canvas: Canvas, panel: Region) -> None:
        hops = {each.power: hop for each, hop in self._so_far()}
        for place, held in places(self._hole, club_places(panel)):
            if held is None:
                canvas.box(place, theme.MOSS, 9)
                continue
            hop = hops.get(held.club, 1.0)
            raised = place.move(0, -12 * sin(pi * hop))
            if hop < 1:
                canvas.box(raised.inflate(8, 8), theme.GOLD, 12)
            else:
                canvas.box(place, theme.BUFF, 9)
            draw_held(canvas, self._hole, held, raised)

    def _draw_terms(self, canvas: Canvas, area: Region, score: Score) -> None:
        worth, first, multiplier, second, factor = area.columns(56, 14, REST, 14, 50)
        live, hop = self._hole.scored is not None, sin(pi * self._pop.at(self._app.timeline.now))
        _draw_term(canvas, worth, score.worth, tr(WORTH.term), WORTH if live else _IDLE)
        paint = MULTIPLIER if self._hole.run or score.multiplier > 1 else _IDLE
        multiplier = multiplier.move(0, -3 * hop)
        stopped = score.multiplier == self._hole.referee.multiplier_limit
        # Translators: under Arcade's multiplier, which can go no higher. Keep it short.
        caption = tr("at its limit") if stopped else tr(MULTIPLIER.term)
        _draw_term(canvas, multiplier, score.multiplier, caption, paint, theme.TITLE)
        paint = FACTOR if score.factor != 1 else _IDLE
        _draw_term(canvas, factor, score.factor, tr(FACTOR.term), paint)
        for sign in (first, second):
            canvas.text("×", sign.center, theme.LARGE, theme.CREAM, "centre")


def _draw_term(
    canvas: Canvas,
    box: Region,
    value: int,
    caption: str,
    paint: Paint,
    style: Type = theme.FIGURE,
) -> None:
    canvas.box(box, paint.fill, 8)
    number, words, _ = box.inset(2).rows(REST, 12, 2)
    text = grouped(value)
    canvas.write(text, number, largest_fitting(text, style, number.w), paint.ink, "centre")
    canvas.write(caption, words, theme.SMALL, paint.ink, "centre")


def _draw_tag(canvas: Canvas, fired: Fired, centre: Point) -> None:
    """What the club added, or a tick if it helped in another way."""
    text, paint = tag_of(fired)
    tag = Region.around(centre, min(_CLUB + 2, max(22, text_width(text, theme.TAG) + 8)), 16)
    canvas.box(tag, paint.fill, 6, theme.PINE)
    if text:
        canvas.text(text, centre, theme.TAG, paint.ink, "centre")
    else:
        draw_icon(canvas, Icon.TICK, centre, 13, paint.ink)
