"""The result of a hole played on its own: a single hole or a Daily Deal."""

from functools import partial

from game.career.played import PlayedHoles
from game.career.records import HoleRecord
from game.engine.hole import run_lengths
from game.language import grouped, long_date, tr, trn
from game.modes.registry import MODES
from game.play.analysis import LONE_HOLE_DIVISION
from game.play.share import daily_text
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.region import REST
from game.ui.scenes.results.result_page import ResultPage
from game.ui.scenes.results.review_panel import verdict
from game.ui.shell.app import App
from game.ui.shell.sharing import send_result
from game.ui.table import verdicts
from game.ui.table.result import Feat
from game.ui.widgets.controls import Control, button
from game.ui.widgets.paper import BODY, GAP, TITLE_BAR, draw_figures, draw_paper, draw_score
from game.words import ordinal, rules_name, score_text

_HEAD, _RULE, _FIGURES, _PANELS = TITLE_BAR.union(BODY).rows(88, 1, 84, REST)
_SCORE, _WORDS = _HEAD.columns(76, REST, gap=14)
_, _HEADLINE, _SUBTITLE, _CLUB = _WORDS.rows(6, 38, 20, 20)
_RIVALS, _LESSON = _PANELS.rows(126, REST, gap=GAP)


class HoleResultScene(ResultPage):
    division, rivals_area = LONE_HOLE_DIVISION, _RIVALS

    def __init__(self, app: App, record: HoleRecord, fresh: bool) -> None:
        super().__init__(app, (record,), fresh)
        self.ticks = self._is_daily = MODES[record.mode].has_date
        self._record = record
        self._streak = 0
        self._next_deal = self._club_note = ""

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
        if found := self.reviews[0]:
            words += [verdicts.given_away(found.given_away), *verdict(record, found)]
        return ". ".join(filter(None, [*words, self.against_friends(), self._at_the_club()]))

    def controls(self) -> list[Control]:
        app, record = self.app, self._record
        actions = []
        if record.daily and app.club.client.joined:
            board = partial(app.routes.board, record.daily)
            actions.append(button("board", tr("Board"), board, Command.BOARD))
        if self._is_daily:
            actions.append(self.copy_button(tr("Copy result"), self._copy))
        review = partial(app.routes.review, record)
        actions.append(button("review", tr("Review"), review, Command.REVIEW))
        return self.rivals_and_footer(actions, partial(app.routes.play_on, record.mode))

    def draw(self, canvas: Canvas) -> None:
        record = self._record
        draw_paper(canvas)
        draw_score(canvas, record.score, _SCORE.center, 34, theme.HEADLINE)
        headline, next_deal = _HEADLINE.columns(REST, 200 if self._next_deal else 0, gap=GAP)
        canvas.write(self._headline(), headline, theme.TITLE, theme.PINE)
        canvas.write(self._next_deal, next_deal, theme.STRONG, theme.BRONZE, "right")
        canvas.write(self._subtitle(), _SUBTITLE, theme.BODY, theme.SLATE)
        canvas.write(self._club_note, _CLUB, theme.STRONG, theme.INK)
        canvas.box(_RULE, theme.RULE)
        draw_figures(canvas, _FIGURES, self._figures())
        about = tr("Pick one to watch their play.") if self.rows else tr("One moment…")
        caption = f"{tr('Computer rivals')} · {about}"
        self.draw_rivals(canvas, tr("Pick a friend to compare.") if self.friends else caption)
        note = tr("The pro is looking…"), ""
        if found := self.reviews[0]:
            note = verdicts.given_away(found.given_away), ". ".join(verdict(record, found))
        self.draw_lesson(canvas, _LESSON, note, tr("Move by move, judged by what you could see"))

    def _copy(self) -> None:
        text = partial(daily_text, self._record, streak=self._streak)
        send_result(self.app, PlayedHoles(self.holes), text)

    def _headline(self) -> str:
        record = self._record
        if record.picked_up:
            return trn("Given up, {n} card left", "Given up, {n} cards left", record.score)
        return Feat.of(record.score, self.bests[0]).heading

    def _subtitle(self) -> str:
        record = self._record
        parts = [tr(MODES[record.mode].label), rules_name(record.rules)]
        if self._is_daily and record.daily:
            kind = tr("Daily Deal") if record.counted else tr("Daily Deal practice")
            parts = [kind, long_date(record.daily)]
        return " · ".join([*parts, tr("deal {number}", number=record.deal)])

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
            return " · ".join(parts)
        if client.waiting and client.trouble:
            return f"{tr('Your result will be sent later.')} {client.status}"
        if client.waiting or client.trouble:
            return client.status
        return view.error or ("" if view.loading else tr("Not ranked at the clubhouse"))

    def _figures(self) -> list[tuple[str, str]]:
        record, best = self._record, self.bests[0]
        undos = trn("{n} undo", "{n} undos", record.undos)
        helps = " · ".join([undos, trn("{n} hint", "{n} hints", record.hints)])
        if record.known or record.outlook:
            # Translators: under "Aided". The player had met the deal before.
            helps = tr("known deal") if record.known else tr("live outlook")
        figures = [
            ("…" if best is None else score_text(best), tr("best possible")),
            (self.place or "…", tr("among the rivals")),
            (str(max(run_lengths(record.moves))), tr("longest run")),
            (tr("Unaided") if record.unaided else tr("Aided"), helps),
        ]
        if record.counted:
            # Translators: stands under the number of days.
            figures.append(
                (grouped(self._streak), trn("day in a row", "days in a row", self._streak))
            )
        return figures
