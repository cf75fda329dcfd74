"""The result of a hole played on its own: a single hole or a Daily Deal."""

from functools import partial

from game.career.played import PlayedHoles
from game.career.records import HoleRecord
from game.engine.hole import run_lengths
from game.engine.round import HOLE_PAR
from game.language import grouped, long_date, tr, trn
from game.modes.registry import MODES
from game.play.analysis import LONE_HOLE_DIVISION
from game.play.share import daily_text
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.region import REST, Region
from game.ui.scenes.results.result_page import ResultPage
from game.ui.shell.app import App
from game.ui.shell.sharing import send_result
from game.ui.table.hole_ending import Feat
from game.ui.widgets.controls import Control, button
from game.ui.widgets.paper import (
    GAP,
    WHOLE_PAGE,
    draw_figures,
    draw_paper,
    draw_score,
)
from game.words import against_par, dotted, ordinal, score_text, unusual_rules

_BRIEF = WHOLE_PAGE.rows(
    REST, 0, 126, 126, gap=GAP
)  # the head, the figures, the rivals, the lesson
_DETAILED = WHOLE_PAGE.rows(REST, 72, 126, 150, gap=GAP)


class HoleResultScene(ResultPage):
    division = LONE_HOLE_DIVISION

    def __init__(self, app: App, record: HoleRecord, fresh: bool) -> None:
        super().__init__(app, (record,), fresh)
        self.ticks = self._is_daily = MODES[record.mode].has_date
        self._record = record
        self._streak = 0
        self._next_deal = self._club_note = ""

    @property
    def rivals_area(self) -> Region:  # type: ignore[override]
        return (_DETAILED if self.detailed else _BRIEF)[2]

    def refresh(self) -> None:
        # The store has the last word on which of two attempts counts.
        self._record = self.app.history.hole(self._record.id) or self._record
        self.holes = (self._record,)
        super().refresh()
        if (day := self._record.daily) and self._record.counted:
            self._streak = self.app.history.streak_on(day)

    def update(self) -> None:
        app, record, known = self.app, self._record, self.bests[0]
        super().update()
        if rivals := app.analysis.rivals(record.deal, record.rules):
            self.rank_among(rivals)
        if known is None and self.fresh and record.counted and self.bests[0] == record.score:
            app.sound(Feat.BEST.tune)  # the table keeps this from a counted Daily Deal
        if self._is_daily:
            self._next_deal, self._club_note = app.history.next_deal_note(), self._at_the_club()

    def summary(self) -> str:
        record = self._record
        words = [tr("Score: {score}", score=score_text(record.score)), self._headline()]
        words += [f"{caption}: {value}" for value, caption in self._figures()]
        words += self.spoken_lesson()
        return ". ".join(filter(None, [*words, self.against_friends(), self._at_the_club()]))

    def controls(self) -> list[Control]:
        app, record = self.app, self._record
        actions = [self.details_button()]
        if record.daily and app.club.client.joined:
            board = partial(app.routes.board, record.daily)
            actions.append(button("board", tr("Board"), board, Command.BOARD))
        if self._is_daily:
            actions.append(self.copy_button(tr("Copy result"), self._copy))
        actions.append(self.review_button())
        return self.rivals_and_footer(actions, partial(app.routes.play_on, record.mode))

    def draw(self, canvas: Canvas) -> None:
        head, figures, _, lesson = _DETAILED if self.detailed else _BRIEF
        draw_paper(canvas)
        self._draw_head(canvas, head)
        if self.detailed:
            draw_figures(canvas, figures, self._figures())
        about = tr("Pick one to watch their play.") if self.rows else tr("One moment…")
        caption = f"{tr('Computer rivals')} · {about}"
        self.draw_rivals(canvas, tr("Pick a friend to compare.") if self.friends else caption)
        self.draw_lesson(canvas, lesson, tr("Move by move, judged by what you could see"))

    def _draw_head(self, canvas: Canvas, head: Region) -> None:
        radius, style = (34, theme.HEADLINE) if self.detailed else (56, theme.DISPLAY)
        score, words = head.columns(2.5 * radius, REST, gap=22)
        canvas.disc(score.center, 1.24 * radius, theme.SAND)
        draw_score(canvas, self._record.score, score.center, radius, style)
        first, subtitle, club = words.centred(words.w, 82).rows(42, 20, 20)
        headline, next_deal = first.columns(REST, 200 if self._next_deal else 0, gap=GAP)
        canvas.write(self._headline(), headline, theme.TITLE, theme.PINE)
        canvas.write(self._next_deal, next_deal, theme.STRONG, theme.BRONZE, "right")
        canvas.write(self._subtitle(), subtitle, theme.BODY, theme.SLATE)
        canvas.write(self._club_note, club, theme.STRONG, theme.INK)

    def _copy(self) -> None:
        text = partial(daily_text, self._record, streak=self._streak)
        send_result(self.app, PlayedHoles(self.holes), text)

    def _headline(self) -> str:
        record = self._record
        if record.picked_up:
            return trn("Given up, {n} card left", "Given up, {n} cards left", record.score)
        return Feat.of(record.score, self.bests[0]).heading(record.score)

    def _subtitle(self) -> str:
        record = self._record
        parts = [tr(MODES[record.mode].label), unusual_rules(record.rules)]
        if self._is_daily and record.daily:
            kind = tr("Daily Deal") if record.counted else tr("Daily Deal practice")
            parts = [kind, long_date(record.daily)]
        if self.detailed:
            return dotted(*parts, tr("deal {number}", number=record.deal))
        if record.counted:
            return dotted(*parts, " ".join(self._streak_figure()))
        if over := record.score - HOLE_PAR:
            return dotted(*parts, against_par(over))
        return dotted(*parts, tr("Par is {par}, and lower is better.", par=HOLE_PAR))

    def _streak_figure(self) -> tuple[str, str]:
        # Translators: follows the number of days.
        return grouped(self._streak), trn("day in a row", "days in a row", self._streak)

    def _at_the_club(self) -> str:
        record, client = self._record, self.app.club.client
        if not (record.daily and record.counted and client.joined):
            return ""
        view = client.board(record.daily)
        if view.board and (you := view.board.you):
            place, players = ordinal(you.place), grouped(view.board.players)
            parts = [tr("Clubhouse: {place} of {players}", place=place, players=players)]
            if you.better_than is not None:
                parts.append(tr("better than {percent}%", percent=you.better_than))
            if you.score != record.score:
                parts.append(
                    tr("the score sent first counts: {score}", score=score_text(you.score))
                )
            return dotted(*parts)
        if client.waiting and client.trouble:
            return f"{tr('Your result will be sent later.')} {client.status}"
        if client.waiting or client.trouble:
            return client.status
        return view.error or ("" if view.loading else tr("Not ranked at the clubhouse"))

    def _figures(self) -> list[tuple[str, str]]:
        record, best = self._record, self.bests[0]
        undos = trn("{n} undo", "{n} undos", record.undos)
        helps = dotted(undos, trn("{n} hint", "{n} hints", record.hints))
        if record.known or record.outlook:
            # Translators: under "Aided". The player had met the deal before.
            helps = tr("known deal") if record.known else tr("live outlook")
        figures = [
            ("…" if best is None else score_text(best), tr("best possible")),
            (self.place or "…", tr("among the rivals")),
            (str(max(run_lengths(record.moves))), tr("longest run")),
            (tr("Unaided") if record.unaided else tr("Aided"), helps),
        ]
        return [*figures, self._streak_figure()] if record.counted else figures
