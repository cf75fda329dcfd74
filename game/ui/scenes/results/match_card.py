"""A match's card: each hole against the host's, to review or to watch."""

from game.career.matches import MatchHole, MatchRecord, Standing, reviewable
from game.career.stakes import hole_winner, metal_name, result_words, standing_words
from game.career.tour import course_of
from game.career.tournaments import Golfer
from game.engine.round import HOLES
from game.language import tr, trc
from game.modes.match import Match
from game.play.awards import Awards, prizes
from game.ui.devices.commands import Actions, Command
from game.ui.drawing import theme
from game.ui.drawing.backdrops import Scenery
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.region import REST
from game.ui.scenes.results.result_page import ResultPage, draw_no_lesson
from game.ui.shell.app import App
from game.ui.shell.characters import draw_golfer, own_name
from game.ui.shell.trophies import draw_tour_medal
from game.ui.widgets.controls import Control, button
from game.ui.widgets.paper import BODY, GAP, SUBTITLE, TITLE_BAR, draw_page, footer
from game.words import dotted, hole_words, score_text

_GRID, _CHOSEN, _LESSON = BODY.rows(166, 34, REST, gap=GAP)
# Each row of the grid is a label, a cell for each hole, and the holes won.
_HOLE, _YOU, _HOST = (row.columns(128, *[55] * HOLES, REST) for row in _GRID.rows(30, REST, REST))
_, _PRIZE = TITLE_BAR.union(SUBTITLE).columns(REST, 66)


class MatchCardScene(ResultPage):
    def __init__(self, app: App, match: MatchRecord | Match) -> None:
        self._result = match if isinstance(match, MatchRecord) else None
        self._played = match.played if isinstance(match, MatchRecord) else match.earlier
        course, numbered = match.course or "", enumerate(self._played, 1)
        super().__init__(app, tuple(reviewable(match.id, course, *x) for x in numbered), False)
        self._won = prizes(self._result) if self._result else Awards()
        venue = course_of(course)
        self._host = venue.host.name if venue else tr("Computer rival")
        self._subtitle = dotted(
            venue.name if venue else course, tr("Match"), metal_name(match.medal)
        )

    def view(self) -> Scenery | None:
        return super().view() if self._result and self.holes else None

    def update(self) -> None:
        if self.chosen is not None:
            self.reviews[self.chosen] = self.app.reviews.of(self.holes[self.chosen])

    def summary(self) -> str:
        holes = [f"{n}: {self._about(hole)}" for n, hole in enumerate(self._played, 1)]
        return ". ".join([self._headline(), self._subtitle, *holes])

    def controls(self) -> list[Control]:
        columns = [
            self.hole_control(
                index, _YOU[1 + index].union(_HOST[1 + index]).inset(1, 2), self._about(hole)
            )
            for index, hole in enumerate(self._played)
        ]
        actions = []
        if self.chosen is not None:
            watch = tr("Watch {name}", name=self._host)
            actions = [
                self.details_button(),
                button("watch", watch, self._watch, Command.WATCH_RIVAL),
                self.review_button(),
            ]
        return [*columns, *footer([], [*actions, self.main_back_button()])]

    def commands(self) -> Actions:
        return {} if self._result else {Command.SCORECARD: self.back}

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, self._headline(), self._subtitle, TITLE_BAR.columns(REST, _PRIZE.w)[0])
        if self._won.medal:
            draw_tour_medal(canvas, self._won.medal, _PRIZE.centred(42, 63), self._won.crown)
        self._draw_grid(canvas)
        if self.chosen is None:
            draw_no_lesson(canvas, _CHOSEN.union(_LESSON))
            return
        name = hole_words(self.holes[self.chosen].hole_after(()))
        winner = hole_winner(self._played[self.chosen], self._host)
        title = dotted(tr("Hole {hole}", hole=self.chosen + 1), name, winner)
        canvas.write(title, _CHOSEN, theme.HEADING, theme.PINE)
        self.draw_lesson(canvas, _LESSON, tr("Move by move, judged by what you could see"))

    def _draw_grid(self, canvas: Canvas) -> None:
        canvas.box(_HOLE[0].union(_HOLE[-1]), theme.PINE, 7)
        if self.chosen is not None:
            canvas.box(_YOU[1 + self.chosen].union(_HOST[1 + self.chosen]), theme.SAND)
        # Translators: heads the column that counts the holes won.
        heads = [tr("Hole"), *map(str, range(1, HOLES + 1)), trc("holes", "Won")]
        for text, cell in zip(heads, _HOLE, strict=True):
            canvas.write(text, cell.inset(2), theme.STRONG, theme.CREAM, "centre")
        for name, lead, (label, *cells, total) in ((None, 1, _YOU), (self._host, -1, _HOST)):
            face, words = label.columns(52, REST)
            draw_golfer(canvas, name, face.center, 22, self.app.settings)
            called = name or own_name(self.app.player)
            canvas.write(called, words, theme.LARGE, theme.INK, may_cut=True)
            for hole, cell in zip(self._played, cells, strict=False):
                if hole.lead == lead:
                    canvas.disc(cell.center, 22, theme.GOLD, theme.BRONZE)
                score = score_text(hole.host_score if name else hole.score)
                canvas.write(score, cell, theme.FIGURE, theme.INK, "centre")
            won = sum(hole.lead == lead for hole in self._played)
            canvas.write(str(won), total, theme.TITLE, theme.PINE, "centre")
            canvas.box(label.union(total).rows(REST, 1)[1], theme.RULE)

    def _headline(self) -> str:
        if self._result:
            return result_words(self._result)
        return standing_words(Standing.of(self._played))

    def _about(self, hole: MatchHole) -> str:
        scores = f"{score_text(hole.score)}, {self._host} {score_text(hole.host_score)}"
        return f"{tr('You')} {scores}. {hole_winner(hole, self._host)}"

    def _watch(self, name: Golfer | None = None) -> None:
        index = self.chosen or 0
        self.app.routes.watch_host(self.holes[index], self._host, self._played[index])
