"""A round's paper scorecard, during the round and after it."""

from functools import partial
from typing import NamedTuple

from game.ai.review import Review
from game.career.fixed_rounds import fixed_rounds
from game.career.friends import Cards
from game.career.matches import Medal
from game.career.played import PlayedHoles
from game.career.records import HoleRecord
from game.career.rounds import Scorecard
from game.career.stakes import medal_name, metal_name
from game.career.tour import course_of
from game.career.tournaments import Row
from game.engine.round import HOLE_PAR, HOLES, to_par
from game.language import tr
from game.modes.game import Game
from game.modes.registry import MODES
from game.play.awards import Awards, prizes
from game.play.share import round_text
from game.play.tournaments import Contest
from game.ui.devices.commands import Actions, Command
from game.ui.drawing import theme
from game.ui.drawing.backdrops import Scenery
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import text_width
from game.ui.drawing.region import REST, Region
from game.ui.scenes.results.result_page import ResultPage, draw_no_lesson
from game.ui.scenes.results.review_panel import round_lesson
from game.ui.scenes.results.score_grid import ScoreGrid
from game.ui.shell.app import App
from game.ui.shell.characters import style_of
from game.ui.shell.courses import record_view
from game.ui.shell.dates import signed_on
from game.ui.shell.sharing import save_picture, send_result
from game.ui.shell.trophies import cup_name, draw_cup, draw_tour_medal
from game.ui.widgets.controls import Control, button
from game.ui.widgets.paper import (
    FOOTER,
    GAP,
    WHOLE_PAGE,
    draw_panel,
    draw_paper,
    draw_titled,
)
from game.words import against_par, dotted, ordinal, rules_name, score_text, unusual_rules
from game.work import Work


class _Layout(NamedTuple):
    head: Region
    grid: Region
    rivals: Region
    lesson: Region


_BRIEF = _Layout(*WHOLE_PAGE.rows(88, 104, 126, REST, gap=GAP))
_DETAILED = _Layout(*WHOLE_PAGE.rows(62, 136, 126, REST, gap=GAP))
_PRIZE = 66  # its width


class ScorecardScene(ResultPage):
    def __init__(
        self,
        app: App,
        holes: tuple[HoleRecord, ...],
        playing: Game | None = None,
        fresh: bool = False,
    ) -> None:
        super().__init__(app, holes, fresh)
        self._playing = playing
        self._scorecard = Scorecard(holes)
        self._round = playing or self._scorecard
        self._mode = MODES[self._round.mode]
        self._course = course_of(self._round.course)
        self._rules = playing.hole.rules if playing else self._scorecard.rules
        contest = Contest.of_game(playing) if playing else Contest.of_scorecard(self._scorecard)
        self._is_tournament = contest is not None
        self._result = None if playing else app.session.tournaments.result(self._scorecard)
        if contest:
            self.division = contest.division
            self._find_rivals(contest)

    @property
    def rivals_area(self) -> Region:  # type: ignore[override]
        return self._layout().rivals

    def view(self) -> Scenery | None:
        return None if self._playing else super().view()

    def cards(self) -> Cards | None:
        return self._playing.cards if self._playing else super().cards()

    def summary(self) -> str:
        scores = " ".join(score_text(hole.score) for hole in self.holes)
        holes = tr("Holes: {scores}", scores=scores) if scores else ""
        total = tr("Score: {score}", score=score_text(self._scorecard.total)) if scores else ""
        parts = tr("Scorecard"), total, self._honour(), holes, self.against_friends()
        about = self._subtitle(True) if self.detailed else ""
        return f"{'. '.join(filter(None, (*parts, about)))}. {'. '.join(self.spoken_lesson())}"

    def controls(self) -> list[Control]:
        columns = [
            self.hole_control(index, self._grid().cell(index).inset(2, 3), self._about(index))
            for index in range(len(self.holes))
        ]
        actions = []
        if self.chosen is not None:
            picture = button("picture", tr("Picture"), self._save_picture, Command.SAVE_PICTURE)
            actions = [
                self.details_button(),
                picture if self.detailed else self.copy_button(tr("Copy"), self._copy),
                self.review_button(),
            ]
        onward = partial(self.app.routes.after_round, self._scorecard)
        return [*columns, *self.rivals_and_footer(actions, onward)]

    def commands(self) -> Actions:
        """The footer has room for one way to share, but the keys of both work."""
        actions = super().commands()
        if self.holes:
            actions |= {Command.COPY: self._copy, Command.SAVE_PICTURE: self._save_picture}
        return actions | ({Command.SCORECARD: self.back} if self._playing else {})

    def about_rival(self, row: Row) -> str:
        hole, total = self.chosen or 0, tr("Total: {score}", score=score_text(row.total))
        score = f"{tr('Hole {hole}', hole=hole + 1)}: {score_text(row.scores[hole])}"
        return f"{ordinal(row.place)}. {total}. {score}. {style_of(row.name or '')}"

    def lesson(self) -> tuple[str, str] | None:
        return round_lesson(ready) if (ready := self._all_reviews()) else None

    def room_to_improve(self) -> float | None:
        return sum(found.given_away for found in ready) if (ready := self._all_reviews()) else None

    def _all_reviews(self) -> list[Review]:
        """Empty until the last is ready."""
        return [] if None in self.reviews else list(filter(None, self.reviews))

    def draw(self, canvas: Canvas) -> None:
        self._draw_results(canvas, self._subtitle(self.detailed))
        if self.chosen is None:
            draw_no_lesson(canvas, self._lower_panel())
        else:
            deal = tr("deal {number}", number=self.holes[self.chosen].deal)
            title = dotted(tr("Hole {hole}", hole=self.chosen + 1), deal)
            self.draw_lesson(canvas, self._lower_panel(), title)

    def _find_rivals(self, contest: Contest) -> None:
        tournaments, result, holes = self.app.session.tournaments, self._result, len(self.holes)
        if rivals := result.rivals if result else tournaments.known(contest, holes):
            self.rank_among(rivals)
        else:
            self.start(tournaments.play(contest, holes), self.rank_among)
        if holes == HOLES and result is None:
            self.start(self._store_result())

    def _store_result(self) -> Work[None]:
        self._result = yield from self.app.session.tournaments.store_result(self._scorecard)

    def _layout(self) -> _Layout:
        return _DETAILED if self.detailed else _BRIEF

    def _grid(self) -> ScoreGrid:
        return ScoreGrid(self._layout().grid, self._mode.holes, self.detailed)

    def _lower_panel(self) -> Region:
        _, _, rivals, lesson = self._layout()
        return lesson if self._is_tournament or self._course else rivals.union(lesson)

    def _draw_results(self, canvas: Canvas, subtitle: str) -> None:
        draw_paper(canvas)
        self._draw_head(canvas, subtitle)
        grid, app = self._grid(), self.app
        grid.draw(canvas, app, [hole.score for hole in self.holes], self.chosen)
        if self.detailed:
            grid.draw_details(canvas, self.bests, self.reviews)
        if self._is_tournament:
            self._draw_standings(canvas)
        elif self._course:
            targets = fixed_rounds()[self._course.id].targets
            _draw_targets(canvas, self.rivals_area, targets, self._won().medal)

    def _draw_head(self, canvas: Canvas, subtitle: str) -> None:
        """The total leads."""
        won, total = self._won(), score_text(self._scorecard.total) if self.holes else ""
        width = text_width(total, theme.DISPLAY) + 18 if total else 0
        prize_width = _PRIZE if won.medal or won.cup else 0
        number, words, prize = self._layout().head.columns(width, REST, prize_width)
        canvas.write(total, number, theme.DISPLAY, theme.PINE)
        first, second = words.centred(words.w, 54).rows(32, REST)
        caption, honour = first.columns(250, REST, gap=GAP)
        canvas.write(self._caption(), caption, theme.FIGURE, theme.PINE)
        canvas.write(self._honour(), honour, theme.FIGURE, theme.BRONZE, "right")
        canvas.write(subtitle, second, theme.BODY, theme.SLATE)
        if won.medal:
            draw_tour_medal(canvas, won.medal, prize.centred(42, 63), won.crown)
        elif won.cup:
            draw_cup(canvas, won.cup, prize.centred(55, 66), True, won.crown)

    def _draw_standings(self, canvas: Canvas) -> None:
        hole = self.chosen
        if not self.rows:
            self.draw_rivals(canvas, tr("Your rivals are still playing…"))
        elif hole is None:
            self.draw_rivals(canvas, tr("All level, against seven computer rivals"))
        elif not self.detailed:
            self.draw_rivals(
                canvas, f"{tr('Computer rivals')} · {tr('Pick one to watch their play.')}"
            )
        else:
            caption = tr("The badges are hole {hole}. Pick a rival to watch it.", hole=hole + 1)
            self.draw_rivals(canvas, caption)
            for row, cell in self.rival_cells():
                badge = cell.move(25, -32).center
                canvas.disc(badge, 12, theme.PINE)
                canvas.text(score_text(row.scores[hole]), badge, theme.TAG, theme.CREAM, "centre")

    def _caption(self) -> str:
        if not self.holes:
            return tr("Scorecard")
        return tr("Score so far") if self._playing else tr("Your score")

    def _subtitle(self, in_full: bool) -> str:
        round_, scores = self._round, [hole.score for hole in self.holes]
        name = self._course.name if self._course else ""
        unaided = tr("Unaided") if scores and self._scorecard.unaided else ""
        if not in_full and scores:
            return dotted(name, against_par(to_par(scores)), unusual_rules(self._rules), unaided)
        return dotted(
            name or self._mode.named(round_.number),
            rules_name(self._rules) if in_full else unusual_rules(self._rules),
            tr("Clearable deals only") if round_.clearable_only else "",
            tr("Par {par}", par=HOLE_PAR * len(scores)) if scores else "",
            unaided,
        )

    def _honour(self) -> str:
        if medal := self._won().medal:
            return medal_name(medal)
        if not self._is_tournament:
            return tr("You made par") if self._scorecard.at_par else ""
        if not (self._playing or self._scorecard.complete):
            return tr("Not finished")
        known = self._result.repeat if self._result else self._round.known
        # Translators: the player had met one of the round's deals before, so it wins nothing.
        title = tr("Known deal, no trophy") if known else cup_name(self.division)
        return dotted(title, self.place)

    def _won(self) -> Awards:
        return prizes(self._result or self._scorecard)

    def _about(self, index: int) -> str:
        score = tr("Score: {score}", score=score_text(self.holes[index].score))
        best = self.bests[index]
        return score if best is None else f"{score}. {tr('Best possible')}: {score_text(best)}"

    def _copy(self) -> None:
        name = self._course.name if self._course else None
        text = partial(round_text, self._scorecard, course_name=name, honour=self._honour())
        send_result(self.app, PlayedHoles(self.holes), text)

    def _save_picture(self) -> None:
        def draw(canvas: Canvas) -> None:
            # The pro may need half a minute more, and its lesson is not for showing off.
            self._draw_results(canvas, self._subtitle(in_full=True))
            canvas.art("logo", self._lower_panel())
            day = signed_on(self.holes[-1], self.app.session.clock())
            canvas.write(day, FOOTER, theme.BODY, theme.SLATE, "right")

        self.update()
        self.app.jobs.finish_wanted()  # or the picture would keep a gap for a figure on its way
        self.update()
        name = f"golf-solitaire-round-{self._scorecard.number}"
        save_picture(self.app, name, record_view(self.holes[-1]), draw)


def _draw_targets(
    canvas: Canvas, area: Region, targets: dict[Medal, int], won: Medal | None
) -> None:
    draw_panel(canvas, area)
    cells = area.inset(GAP, GAP).across(len(targets), gap=4)
    for (medal, most), cell in zip(targets.items(), cells, strict=True):
        if medal is won:
            canvas.box(cell, theme.PALE_GOLD, 8)
        prize, words = cell.inset(4).columns(84, REST)
        draw_tour_medal(canvas, medal, prize.centred(56, 84), False)
        texts = metal_name(medal), tr("{score} or less", score=score_text(most))
        draw_titled(canvas, words, texts, (theme.FIGURE, theme.BODY), (theme.PINE, theme.INK))
