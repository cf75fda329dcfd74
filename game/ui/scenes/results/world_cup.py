"""The World Cup is won: the beaten rivals gather, and the champion lifts it."""

from functools import partial

from pygame import FRect

from game.career.records import HoleRecord
from game.career.tournaments import Division, Tournament
from game.career.voices import Cue, lines_of
from game.language import tr, trn
from game.ui.drawing.backdrops import Scenery
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.region import Region
from game.ui.shell.app import App
from game.ui.shell.characters import draw_golfer
from game.ui.shell.courses import record_view
from game.ui.shell.finale import CHAMPION, Finale
from game.ui.shell.prerender import prerender
from game.ui.shell.routes import Onward
from game.ui.shell.trophies import cup_name, draw_cup
from game.work import Work

_WINNER = CHAMPION.move(0, 62)
_CUP = Region.around((400, 232), 165, 198)  # held over their head


class WorldCupScene(Finale):
    def __init__(self, app: App, result: Tournament, holes: tuple[HoleRecord, ...]) -> None:
        rivals = sorted(result.rivals, key=lambda rival: -sum(rival.scores))  # the runner-up last
        super().__init__(app, cup_name(Division.WORLD), [rival.name for rival in rivals])
        self._result, self._holes = result, holes
        self._rounds = 0

    def view(self) -> Scenery:
        return record_view(self._holes[-1])

    def load(self) -> Work[None]:
        yield from super().load()
        yield from prerender(self.app, [partial(self._draw_cup, rect=_CUP)])
        tournaments = yield from self.app.history.tournaments()
        self._rounds = sum(each.rules is self._result.rules for each in tournaments)

    def titles(self) -> tuple[str, str]:
        journey = trn("After {n} tournament", "After {n} tournaments", self._rounds)
        return tr("Champion of the World"), journey

    def words_of(self, guest: str) -> str:
        return "".join(map(tr, lines_of(guest, Cue.WORLD_CUP_WON)[:1]))

    def onward(self) -> Onward:
        return tr("Next"), partial(self.app.routes.show_result, self._holes, fresh=True)

    def draw_champion(self, canvas: Canvas) -> None:
        if self.prize:
            canvas.opacity = self.prize.opacity
            self._draw_cup(canvas, self.prize.rect(_CUP))
            canvas.opacity = 1
        draw_golfer(canvas, None, _WINNER.center, _WINNER.w / 2, self.app.settings)

    def _draw_cup(self, canvas: Canvas, rect: FRect) -> None:
        draw_cup(canvas, Division.WORLD, rect, True, self._result.unaided)
