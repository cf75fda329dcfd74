"""A round's paper scorecard, during the round and after it."""

from collections.abc import Sequence
from functools import partial

from game.ai.review import Review
from game.career.records import HoleRecord
from game.career.rounds import Scorecard
from game.career.stakes import medal_name, metal_name
from game.career.tour import Course, Medal, course_of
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
from game.ui.scenes.results.review_panel import draw_key, draw_moves, round_lesson
from game.ui.scenes.results.rivals_panel import RivalsPanel
from game.ui.shell.app import App
from game.ui.shell.courses import record_view
from game.ui.shell.scene import Scene
from game.ui.shell.sharing import copy_text, save_picture
from game.ui.shell.trophies import cup_name, draw_cup, draw_tour_medal
from game.ui.widgets.controls import Control, Hotspot, Look, button
from game.ui.widgets.paper import (
    BODY,
    FOOTER,
    GAP,
    PADDING,
    SUBTITLE,
    TITLE_BAR,
    draw_note,
    draw_panel,
    draw_paper,
    draw_score,
    draw_titled,
    footer,
    signed_on,
)
from game.words import rules_name, score_text

_GRID, _RIVALS, _LESSON = BODY.rows(136, 126, REST, gap=GAP)
# Each row of the grid is a label, a cell for each hole, and the total.
_HOLE, _YOU, _BEST, _GIVEN = (
    row.columns(118, *[57] * HOLES, REST) for row in _GRID.rows(30, 54, REST, REST)
)
_, _PRIZE = TITLE_BAR.union(SUBTITLE).columns(REST, 66)
_MAIN = "main"


class ScorecardScene(Scene):
    def __init__(
        self,
        app: App,
        holes: tuple[HoleRecord, ...],
        playing: Game | None = None,
        fresh: bool = False,
    ) -> None:
        super().__init__(app)
        self.focus = _MAIN
        self._holes, self._playing, self._fresh = holes, playing, fresh
        self._scorecard = Scorecard(holes)
        self._round = playing or self._scorecard
        self._course = course_of(self._round.course)
        self._rules = playing.hole.rules if playing else self._scorecard.rules
        self._chosen = len(holes) - 1 if holes else None
        self._reviews: list[Review | None] = [None] * len(holes)
        self._bests: list[int | None] = [None] * len(holes)
        result = None if playing else app.session.tournaments.result(self._scorecard)
        contest = Contest.of_game(playing) if playing else Contest.of_scorecard(self._scorecard)
        self._rivals = RivalsPanel(self, contest, holes, result) if contest else None

    def view(self) -> Scenery | None:
        return None if self._playing else record_view(self._holes[-1])

    def update(self) -> None:
        self._bests = [self.app.analysis.best(hole.deal, hole.rules) for hole in self._holes]
        self._reviews = [self.app.reviews.of(hole) for hole in self._holes]

    def summary(self) -> str:
        scores = " ".join(score_text(hole.score) for hole in self._holes)
        holes = tr("Holes: {scores}", scores=scores) if scores else ""
        parts = tr("Scorecard"), self._headline() if scores else "", self._honour(), holes
        lesson = ". ".join(round_lesson(self._reviews)) if scores else ""
        return f"{'. '.join(filter(None, parts))}. {lesson}"

    def controls(self) -> list[Control]:
        columns = [
            Hotspot(
                f"hole-{index + 1}",
                tr("Hole {hole}", hole=index + 1),
                _YOU[1 + index].inset(2, 3),
                partial(self._choose, index),
                about=self._about(index),
            )
            for index in range(len(self._holes))
        ]
        rivals = self._rivals.controls(_RIVALS, self._chosen) if self._rivals else []
        actions = []
        if self._chosen is not None:
            review = partial(self._choose, self._chosen)
            actions = [
                button("copy", tr("Copy"), self._copy, Command.COPY),
                button("picture", tr("Picture"), self._save_picture, Command.SAVE_PICTURE),
                button("review", tr("Review"), review, Command.REVIEW),
            ]
        if not self._fresh:
            back = button(_MAIN, tr("Back"), self.back, Command.BACK, Look.MAIN)
            return [*columns, *rivals, *footer([], [*actions, back])]
        label = tr(MODES[self._scorecard.mode].onward)
        onward = partial(self.app.routes.after_round, self._scorecard)
        main = button(_MAIN, label, onward, Command.CONFIRM, Look.MAIN)
        leave = self.back_button()
        return [*columns, *rivals, *footer([leave], [*actions, main])]

    def commands(self) -> Actions:
        actions: Actions = {Command.SCORECARD: self.back} if self._playing else {}
        if self._rivals and self._rivals.rows and self._chosen is not None:
            actions[Command.WATCH_RIVAL] = partial(self._rivals.watch, self._chosen)
        return actions

    def focus_on(self, control: Control) -> None:
        super().focus_on(control)
        if control.id.startswith("hole-"):
            self._chosen = int(control.id.removeprefix("hole-")) - 1

    def draw(self, canvas: Canvas) -> None:
        self._draw_results(canvas)
        given = [decimal(found.given_away) if found else "…" for found in self._reviews]
        strokes = sum(found.given_away for found in self._reviews if found)
        total = "…" if None in self._reviews else decimal(strokes)
        # Translators: short for "strokes given away", at the head of a row.
        _draw_row(canvas, tr("Given away"), _GIVEN, given, total, theme.BODY, theme.SLATE)
        self._draw_lesson(canvas, self._lower_panel())

    def _lower_panel(self) -> Region:
        return _LESSON if self._rivals or self._course else _RIVALS.union(_LESSON)

    def _draw_results(self, canvas: Canvas) -> None:
        draw_paper(canvas)
        headline, honour, _ = TITLE_BAR.columns(330, REST, _PRIZE.w * self._draw_prize(canvas))
        canvas.write(self._headline(), headline, theme.HEADLINE, theme.PINE)
        canvas.write(self._honour(), honour, theme.FIGURE, theme.BRONZE, "right")
        subtitle, _ = SUBTITLE.move(0, 6).columns(REST, _PRIZE.w)
        canvas.write(self._subtitle(), subtitle, theme.BODY, theme.SLATE)
        self._draw_grid(canvas)
        if self._rivals:
            self._rivals.draw(canvas, _RIVALS, self._chosen)
        elif self._course:
            _draw_targets(canvas, self._course, self._won().medal)

    def _draw_prize(self, canvas: Canvas) -> bool:
        won = self._won()
        if won.medal:
            draw_tour_medal(canvas, won.medal, _PRIZE.centred(42, 63), won.crown)
        elif won.cup:
            draw_cup(canvas, won.cup, _PRIZE.centred(55, 66), True, won.crown)
        return bool(won.medal or won.cup)

    def _draw_grid(self, canvas: Canvas) -> None:
        canvas.box(_HOLE[0].union(_HOLE[-1]), theme.PINE, 7)
        if self._chosen is not None:
            canvas.box(_YOU[1 + self._chosen].union(_GIVEN[1 + self._chosen]), theme.SAND)
        for row in (_YOU, _GIVEN):
            canvas.box(row[0].union(row[-1]).rows(REST, 1)[1], theme.RULE)
        numbers = [str(hole) for hole in range(1, HOLES + 1)]
        _draw_row(canvas, tr("Hole"), _HOLE, numbers, tr("Total"), theme.HEADING, theme.CREAM)
        known = [best for best in self._bests if best is not None]
        bests = ["…" if best is None else score_text(best) for best in self._bests]
        total = "…" if None in self._bests else score_text(sum(known))
        _draw_row(canvas, tr("Best possible"), _BEST, bests, total, theme.BODY, theme.SLATE)
        _draw_row(canvas, tr("You"), _YOU, [], "", theme.FIGURE, theme.INK)
        for hole, cell in zip(self._holes, _YOU[1:], strict=False):
            draw_score(canvas, hole.score, cell.center, 18, theme.FIGURE)
        total = score_text(self._scorecard.total) if self._holes else ""
        canvas.write(total, _YOU[-1], theme.FIGURE, theme.INK, "centre")

    def _draw_lesson(self, canvas: Canvas, panel: Region) -> None:
        inside = draw_panel(canvas, panel)
        if self._chosen is None:
            note = tr("Finish a hole to see where the strokes went.")
            canvas.write(note, inside, theme.BODY, theme.SLATE, "centre")
            return
        lesson, moves = inside.across(2, gap=PADDING)
        draw_note(canvas, lesson, *round_lesson(self._reviews))
        if found := self._reviews[self._chosen]:
            head, chart, key = moves.rows(22, REST, 20, gap=2)
            canvas.write(tr("Hole {hole}", hole=self._chosen + 1), head, theme.STRONG, theme.INK)
            draw_moves(canvas, chart, found)
            draw_key(canvas, key)

    def _headline(self) -> str:
        return (
            trn("{n} stroke", "{n} strokes", self._scorecard.total)
            if self._holes
            else tr("Scorecard")
        )

    def _subtitle(self) -> str:
        round_ = self._round
        name = self._course.name if self._course else tr("Round {number}", number=round_.number)
        parts = [name, rules_name(self._rules)]
        if round_.clearable_only:
            parts.append(tr("Clearable deals only"))
        if self._holes:
            parts.append(tr("Par {par}", par=HOLE_PAR * len(self._holes)))
        if self._holes and self._scorecard.unaided:
            parts.append(tr("Unaided"))
        return " · ".join(parts)

    def _honour(self) -> str:
        if medal := self._won().medal:
            return medal_name(medal)
        if self._rivals is None:
            return tr("You made par") if self._scorecard.at_par else ""
        if not (self._playing or self._scorecard.complete):
            return tr("Not finished")
        result = self._rivals.result
        cup = cup_name(self._rivals.contest.division)
        known = result.repeat if result else self._round.known
        # Translators: the player had met one of the round's deals before, so it wins nothing.
        title = tr("Known deal, no trophy") if known else cup
        return " · ".join(filter(None, (title, self._rivals.place)))

    def _won(self) -> Awards:
        return prizes((self._rivals and self._rivals.result) or self._scorecard)

    def _about(self, index: int) -> str:
        score, best = (
            tr("Score: {score}", score=score_text(self._holes[index].score)),
            self._bests[index],
        )
        return score if best is None else f"{score}. {tr('Best possible')}: {score_text(best)}"

    def _choose(self, index: int) -> None:
        if index == self._chosen:
            self.app.routes.review(self._holes[index])
        self._chosen = index

    def _copy(self) -> None:
        name = self._course.name if self._course else None
        copy_text(self.app, round_text(self._scorecard, name, self._honour()))

    def _save_picture(self) -> None:
        def draw(canvas: Canvas) -> None:
            # The pro may need half a minute more, and its lesson is not for showing off.
            self._draw_results(canvas)
            canvas.art("logo", self._lower_panel())
            day = signed_on(self._holes[-1], self.app.session.clock())
            canvas.write(day, FOOTER, theme.BODY, theme.SLATE, "right")

        self.update()
        self.app.jobs.finish_wanted()  # or the picture would keep a gap for a figure on its way
        self.update()
        name = f"golf-solitaire-round-{self._scorecard.number}"
        save_picture(self.app, name, record_view(self._holes[-1]), draw)


def _draw_targets(canvas: Canvas, course: Course, won: Medal | None) -> None:
    draw_panel(canvas, _RIVALS)
    cells = _RIVALS.inset(GAP, GAP).across(len(course.targets), gap=4)
    for (medal, most), cell in zip(course.targets.items(), cells, strict=True):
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
