"""The end of the Tour, with every host and the medals won from them."""

from game.career import voices
from game.career.stakes import medal_name
from game.career.tour import tour_progress
from game.language import tr, trn
from game.ui.drawing.backdrops import Scenery
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.prizes import draw_crown
from game.ui.drawing.region import Region
from game.ui.drawing.theme import Point
from game.ui.shell.app import App
from game.ui.shell.characters import draw_golfer
from game.ui.shell.dates import local_day
from game.ui.shell.finale import CHAMPION, Finale
from game.ui.shell.routes import Onward
from game.ui.shell.trophies import crown_on, draw_tour_medal
from game.work import Work

_MEDAL = Region.around((400, 378), 50, 75)


class FinaleScene(Finale):
    def __init__(self, app: App) -> None:
        self._tour = tour = tour_progress()
        super().__init__(app, tour[-1].course.name, [each.course.host.name for each in tour])

    def view(self) -> Scenery:
        return Scenery(str(self._tour[-1].course.view))

    def load(self) -> Work[None]:
        yield from super().load()
        self._tour = yield from self.app.history.tour()

    def titles(self) -> tuple[str, str]:
        return tr("Champion of the Tour"), self._journey()

    def words_of(self, guest: str) -> str:
        return voices.line(guest, voices.Cue.FAREWELL)

    def onward(self) -> Onward:
        return tr("Tour"), self.app.routes.tour

    def draw_beside(self, canvas: Canvas, guest: int, centre: Point) -> None:
        if (won := self._tour[guest]).medal and won is not self._tour[-1]:
            place = Region.around((centre[0] + 27, centre[1] + 20), 22, 33)
            draw_tour_medal(canvas, won.medal, place, won.crowned)

    def draw_champion(self, canvas: Canvas) -> None:
        last = self._tour[-1]
        if self.prize:
            canvas.opacity = self.prize.opacity
            draw_tour_medal(canvas, last.beaten, self.prize.rect(_MEDAL), False)
            canvas.opacity = 1
        draw_golfer(canvas, None, CHAMPION.center, CHAMPION.w / 2, self.app.settings)
        if self.prize and last.crowned:
            canvas.opacity = self.prize.opacity
            draw_crown(canvas, self.prize.rect(crown_on(CHAMPION, 0.7)))
            canvas.opacity = 1

    def _journey(self) -> str:
        matches = [match for each in self._tour for match in each.matches]
        medal, times = self._tour[-1].beaten, [match.signed for match in matches if match.dated]
        if not (medal and times):
            return medal_name(medal) if medal else ""
        day = local_day(min(times), self.app.session.clock())
        played = trn("{n} match since {date}", "{n} matches since {date}", len(matches), date=day)
        return f"{medal_name(medal)} · {played}"
