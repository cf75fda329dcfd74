"""The standings on a round's scorecard, from which any rival's play of a hole can be watched."""

from collections.abc import Iterator
from functools import partial

from game.career.records import HoleRecord
from game.career.rounds import Scorecard
from game.career.tournaments import RivalScores, Row, Tournament, own_row, standings
from game.engine.round import HOLES
from game.language import tr
from game.play.tournaments import Contest
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.region import REST, Region
from game.ui.shell.characters import draw_face, name_of, style_of
from game.ui.shell.scene import Scene
from game.ui.widgets.controls import Control, Hotspot
from game.ui.widgets.paper import GAP, PADDING
from game.words import ordinal, score_text

_HEAD = 28


class RivalsPanel:
    def __init__(
        self,
        scene: Scene,
        contest: Contest,
        holes: tuple[HoleRecord, ...],
        result: Tournament | None,
    ) -> None:
        self._app, self._holes = scene.app, holes
        self.contest, self.result = contest, result
        self.rows: list[Row] = []
        tournaments = self._app.session.tournaments
        if rivals := result.rivals if result else tournaments.known(contest, len(holes)):
            self._show(rivals)
        else:
            scene.start(tournaments.play(contest, len(holes)), self._show)
        if len(holes) == HOLES and result is None:
            scene.start(tournaments.store_result(Scorecard(holes)), self._adopt)

    @property
    def place(self) -> str:
        return ordinal(own_row(self.rows).place) if self.rows and self._holes else ""

    def watch(self, hole: int, name: str | None = None) -> None:
        """Only a signed hole can be chosen. With no name, the rival who played it best."""
        rivals = [RivalScores(row.name, row.scores) for row in self.rows if row.name]
        names = [rival.name for rival in rivals]
        name = name or min(rivals, key=lambda rival: rival.scores[hole]).name
        record = self._holes[hole]
        self._app.routes.watch(record, self.contest.division, rivals, names.index(name))

    def controls(self, rect: Region, hole: int | None) -> list[Control]:
        if hole is None:
            return []
        return [
            Hotspot(
                f"rival-{row.name}",
                row.name,
                cell,
                partial(self.watch, hole, row.name),
                about=self._about(row, hole),
            )
            for row, cell in self._cells(rect)
            if row.name
        ]

    def draw(self, canvas: Canvas, rect: Region, hole: int | None) -> None:
        canvas.box(rect, theme.SAND, 10)
        caption = tr("All level, against seven computer rivals")
        if not self.rows:
            caption = tr("Your rivals are still playing…")
        elif hole is not None:
            caption = tr("The badges are hole {hole}. Pick a rival to watch it.", hole=hole + 1)
        canvas.write(caption, rect.inset(PADDING).rows(_HEAD)[0], theme.SMALL, theme.SLATE)
        for row, cell in self._cells(rect):
            face, name, place = cell.inset(2, 2).rows(REST, 18, 18)
            if row.name is None:
                canvas.box(cell, theme.PALE_GOLD, 8)
            draw_face(canvas, row.name, face.center, 23, self._app.settings)
            canvas.write(name_of(row), name, theme.STRONG, theme.INK, "centre", may_cut=True)
            if hole is not None:
                standing = f"{ordinal(row.place)} · {score_text(row.total)}"
                canvas.write(standing, place, theme.BODY, theme.INK, "centre")
                badge = face.move(25, -14).center
                canvas.disc(badge, 12, theme.PINE)
                canvas.text(score_text(row.scores[hole]), badge, theme.TAG, theme.CREAM, "centre")

    def _about(self, row: Row, hole: int) -> str:
        total = tr("Total: {score}", score=score_text(row.total))
        score = f"{tr('Hole {hole}', hole=hole + 1)}: {score_text(row.scores[hole])}"
        return f"{ordinal(row.place)}. {total}. {score}. {style_of(row.name or '')}"

    def _cells(self, rect: Region) -> Iterator[tuple[Row, Region]]:
        _, body, _ = rect.inset(GAP).rows(_HEAD, REST, 6)
        return zip(self.rows, body.across(len(self.rows), gap=4), strict=True)

    def _show(self, rivals: tuple[RivalScores, ...]) -> None:
        self.rows = standings([hole.score for hole in self._holes], rivals)

    def _adopt(self, result: Tournament | None) -> None:
        self.result = result
