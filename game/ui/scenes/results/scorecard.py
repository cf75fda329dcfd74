"""A round's paper scorecard, during the round and after it."""

from collections.abc import Sequence
from functools import partial

from game.career.fixed_rounds import fixed_rounds
from game.career.friends import Cards
from game.career.matches import Medal
from game.career.played import PlayedHoles
from game.career.records import HoleRecord
from game.career.rounds import Scorecard
from game.career.stakes import medal_name, metal_name
from game.career.tour import course_of
from game.career.tournaments import Row
from game.engine.round import HOLE_PAR, HOLES
from game.language import decimal, tr, trn
from game.modes.game import Game
from game.modes.registry import MODES
from game.play.awards import Awards, prizes
from game.play.share import round_text
from game.play.tournaments import Contest
from game.ui.devices.commands import Actions, Command
from game.ui.drawing import theme
from game.ui.drawing.backdrops import Scenery
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.region import REST, Region
from game.ui.scenes.results.result_page import ResultPage
from game.ui.scenes.results.review_panel import round_lesson
from game.ui.shell.app import App
from game.ui.shell.characters import draw_face, own_name, style_of
from game.ui.shell.courses import record_view
from game.ui.shell.sharing import save_picture, send_result
from game.ui.shell.trophies import cup_name, draw_cup, draw_tour_medal
from game.ui.widgets.controls import Control, Hotspot, button
from game.ui.widgets.paper import (
    BODY,
    FOOTER,
    GAP,
    SUBTITLE,
    TITLE_BAR,
    draw_panel,
    draw_paper,
    draw_score,
    draw_titled,
    signed_on,
)
from game.words import ordinal, rules_name, score_text
from game.work import Work

_GRID, _RIVALS, _LESSON = BODY.rows(136, 126, REST, gap=GAP)
_HOLES_WIDTH = 513
_, _PRIZE = TITLE_BAR.union(SUBTITLE).columns(REST, 66)


class ScorecardScene(ResultPage):
    rivals_area = _RIVALS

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
        # Each row of the grid is a label, a cell for each hole, and the total.
        cells = [_HOLES_WIDTH / self._mode.holes] * self._mode.holes
        self._hole_row, self._you_row, self._best_row, self._given_row = (
            row.columns(118, *cells, REST) for row in _GRID.rows(30, 54, REST, REST)
        )
        self._course = course_of(self._round.course)
        self._rules = playing.hole.rules if playing else self._scorecard.rules
        contest = Contest.of_game(playing) if playing else Contest.of_scorecard(self._scorecard)
        self._is_tournament = contest is not None
        self._result = None if playing else app.session.tournaments.result(self._scorecard)
        if contest:
            self.division = contest.division
            self._find_rivals(contest)

    def view(self) -> Scenery | None:
        return None if self._playing else super().view()

    def cards(self) -> Cards | None:
        return self._playing.cards if self._playing else super().cards()

    def summary(self) -> str:
        scores = " ".join(score_text(hole.score) for hole in self.holes)
        holes = tr("Holes: {scores}", scores=scores) if scores else ""
        parts = tr("Scorecard"), self._headline() if scores else "", self._honour(), holes
        against = self.against_friends()
        lesson = ". ".join(round_lesson(self.reviews)) if scores else ""
        return f"{'. '.join(filter(None, (*parts, against)))}. {lesson}"

    def controls(self) -> list[Control]:
        columns = [
            Hotspot(
                f"hole-{index + 1}",
                tr("Hole {hole}", hole=index + 1),
                self._you_row[1 + index].inset(2, 3),
                partial(self._choose, index),
                about=self._about(index),
            )
            for index in range(len(self.holes))
        ]
        actions = []
        if self.chosen is not None:
            review = partial(self._choose, self.chosen)
            actions = [
                self.copy_button(tr("Copy"), self._copy),
                button("picture", tr("Picture"), self._save_picture, Command.SAVE_PICTURE),
                button("review", tr("Review"), review, Command.REVIEW),
            ]
        onward = partial(self.app.routes.after_round, self._scorecard)
        return [*columns, *self.rivals_and_footer(actions, onward)]

    def commands(self) -> Actions:
        return super().commands() | ({Command.SCORECARD: self.back} if self._playing else {})

    def about_rival(self, row: Row) -> str:
        hole, total = self.chosen or 0, tr("Total: {score}", score=score_text(row.total))
        score = f"{tr('Hole {hole}', hole=hole + 1)}: {score_text(row.scores[hole])}"
        return f"{ordinal(row.place)}. {total}. {score}. {style_of(row.name or '')}"

    def focus_on(self, control: Control) -> None:
        super().focus_on(control)
        if control.id.startswith("hole-"):
            self.chosen = int(control.id.removeprefix("hole-")) - 1

    def draw(self, canvas: Canvas) -> None:
        self._draw_results(canvas)
        given = [decimal(found.given_away) if found else "…" for found in self.reviews]
        strokes = sum(found.given_away for found in self.reviews if found)
        total = "…" if None in self.reviews else decimal(strokes)
        # Translators: short for "strokes given away", at the head of a row.
        _draw_row(canvas, tr("Given away"), self._given_row, given, total, theme.BODY, theme.SLATE)
        if self.chosen is None:
            note = tr("Finish a hole to see where the strokes went.")
            inside = draw_panel(canvas, self._lower_panel())
            canvas.write(note, inside, theme.BODY, theme.SLATE, "centre")
        else:
            title = tr("Hole {hole}", hole=self.chosen + 1)
            self.draw_lesson(canvas, self._lower_panel(), round_lesson(self.reviews), title)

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

    def _lower_panel(self) -> Region:
        return _LESSON if self._is_tournament or self._course else _RIVALS.union(_LESSON)

    def _draw_results(self, canvas: Canvas) -> None:
        draw_paper(canvas)
        headline, honour, _ = TITLE_BAR.columns(330, REST, _PRIZE.w * self._draw_prize(canvas))
        canvas.write(self._headline(), headline, theme.HEADLINE, theme.PINE)
        canvas.write(self._honour(), honour, theme.FIGURE, theme.BRONZE, "right")
        subtitle, _ = SUBTITLE.move(0, 6).columns(REST, _PRIZE.w)
        canvas.write(self._subtitle(), subtitle, theme.BODY, theme.SLATE)
        self._draw_grid(canvas)
        if self._is_tournament:
            self._draw_standings(canvas)
        elif self._course:
            _draw_targets(canvas, fixed_rounds()[self._course.id].targets, self._won().medal)

    def _draw_prize(self, canvas: Canvas) -> bool:
        won = self._won()
        if won.medal:
            draw_tour_medal(canvas, won.medal, _PRIZE.centred(42, 63), won.crown)
        elif won.cup:
            draw_cup(canvas, won.cup, _PRIZE.centred(55, 66), True, won.crown)
        return bool(won.medal or won.cup)

    def _draw_grid(self, canvas: Canvas) -> None:
        canvas.box(self._hole_row[0].union(self._hole_row[-1]), theme.PINE, 7)
        if self.chosen is not None:
            canvas.box(
                self._you_row[1 + self.chosen].union(self._given_row[1 + self.chosen]), theme.SAND
            )
        for row in (self._you_row, self._given_row):
            canvas.box(row[0].union(row[-1]).rows(REST, 1)[1], theme.RULE)
        numbers = [str(hole) for hole in range(1, self._mode.holes + 1)]
        _draw_row(
            canvas, tr("Hole"), self._hole_row, numbers, tr("Total"), theme.HEADING, theme.CREAM
        )
        known = [best for best in self.bests if best is not None]
        bests = ["…" if best is None else score_text(best) for best in self.bests]
        total = "…" if None in self.bests else score_text(sum(known))
        _draw_row(
            canvas, tr("Best possible"), self._best_row, bests, total, theme.BODY, theme.SLATE
        )
        face, name = self._you_row[0].inset(4).columns(36, REST, gap=4)
        draw_face(canvas, None, face.center, 16, self.app.settings)
        canvas.write(own_name(self.app.player), name, theme.STRONG, theme.INK, may_cut=True)
        for hole, cell in zip(self.holes, self._you_row[1:], strict=False):
            draw_score(canvas, hole.score, cell.center, 18, theme.FIGURE)
        total = score_text(self._scorecard.total) if self.holes else ""
        canvas.write(total, self._you_row[-1], theme.FIGURE, theme.INK, "centre")

    def _draw_standings(self, canvas: Canvas) -> None:
        hole = self.chosen
        if not self.rows:
            self.draw_rivals(canvas, tr("Your rivals are still playing…"))
        elif hole is None:
            self.draw_rivals(canvas, tr("All level, against seven computer rivals"))
        else:
            caption = tr("The badges are hole {hole}. Pick a rival to watch it.", hole=hole + 1)
            self.draw_rivals(canvas, caption)
            for row, cell in self.rival_cells():
                badge = cell.move(25, -32).center
                canvas.disc(badge, 12, theme.PINE)
                canvas.text(score_text(row.scores[hole]), badge, theme.TAG, theme.CREAM, "centre")

    def _headline(self) -> str:
        strokes = trn("{n} stroke", "{n} strokes", self._scorecard.total)
        return strokes if self.holes else tr("Scorecard")

    def _subtitle(self) -> str:
        round_ = self._round
        name = self._course.name if self._course else self._mode.named(round_.number)
        parts = [name, rules_name(self._rules)]
        if round_.clearable_only:
            parts.append(tr("Clearable deals only"))
        if self.holes:
            parts.append(tr("Par {par}", par=HOLE_PAR * len(self.holes)))
        if self.holes and self._scorecard.unaided:
            parts.append(tr("Unaided"))
        return " · ".join(parts)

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
        return " · ".join(filter(None, (title, self.place)))

    def _won(self) -> Awards:
        return prizes(self._result or self._scorecard)

    def _about(self, index: int) -> str:
        score = tr("Score: {score}", score=score_text(self.holes[index].score))
        best = self.bests[index]
        return score if best is None else f"{score}. {tr('Best possible')}: {score_text(best)}"

    def _choose(self, index: int) -> None:
        if index == self.chosen:
            self.app.routes.review(self.holes[index])
        self.chosen = index

    def _copy(self) -> None:
        name = self._course.name if self._course else None
        text = partial(round_text, self._scorecard, course_name=name, honour=self._honour())
        send_result(self.app, PlayedHoles(self.holes), text)

    def _save_picture(self) -> None:
        def draw(canvas: Canvas) -> None:
            # The pro may need half a minute more, and its lesson is not for showing off.
            self._draw_results(canvas)
            canvas.art("logo", self._lower_panel())
            day = signed_on(self.holes[-1], self.app.session.clock())
            canvas.write(day, FOOTER, theme.BODY, theme.SLATE, "right")

        self.update()
        self.app.jobs.finish_wanted()  # or the picture would keep a gap for a figure on its way
        self.update()
        name = f"golf-solitaire-round-{self._scorecard.number}"
        save_picture(self.app, name, record_view(self.holes[-1]), draw)


def _draw_targets(canvas: Canvas, targets: dict[Medal, int], won: Medal | None) -> None:
    draw_panel(canvas, _RIVALS)
    cells = _RIVALS.inset(GAP, GAP).across(len(targets), gap=4)
    for (medal, most), cell in zip(targets.items(), cells, strict=True):
        if medal is won:
            canvas.box(cell, theme.PALE_GOLD, 8)
        prize, words = cell.inset(4).columns(84, REST)
        draw_tour_medal(canvas, medal, prize.centred(56, 84), False)
        texts = metal_name(medal), tr("{score} or less", score=score_text(most))
        draw_titled(canvas, words, texts, (theme.FIGURE, theme.BODY), (theme.PINE, theme.INK))


def _draw_row(
    canvas: Canvas,
    label: str,
    row: Sequence[Region],
    texts: list[str],
    total: str,
    style: theme.Type,
    ink: theme.Colour,
) -> None:
    canvas.write(label, row[0].columns(10, REST)[1], theme.STRONG, ink)
    for text, cell in zip(texts, row[1:], strict=False):
        canvas.write(text, cell, style, ink, "centre")
    canvas.write(total if texts else "", row[-1], style, ink, "centre")
