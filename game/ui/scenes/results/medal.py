"""The end of a tour round that has won a medal."""

from pygame import FRect

from game.career.records import HoleRecord
from game.career.stakes import medal_name
from game.career.tour import courses
from game.language import trn
from game.play.awards import load_awards
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.prizes import Landing, draw_crown
from game.ui.drawing.region import Region
from game.ui.scenes.results.ceremony import Ceremony, draw_rays
from game.ui.shell.app import App
from game.ui.shell.trophies import crown_on, draw_tour_medal

_MEDAL = FRect(330, 162, 140, 210)
_NEWS = Region(225, 378, 350, 0)


class MedalScene(Ceremony):
    def __init__(self, app: App, holes: tuple[HoleRecord, ...]) -> None:
        super().__init__(app, holes)
        self._course = courses()[self.scorecard.course or ""]
        assert self.won.medal
        self._medal = self.won.medal

    def open(self) -> None:
        self._landing = self.land(0.3, "medal", (_MEDAL.centerx, _MEDAL.bottom - 60))
        self._crown = Landing(self.app.timeline, 1)
        self.start(
            load_awards(self.scorecard, self.app.history), lambda won: self.announce(won, 1.3)
        )

    def summary(self) -> str:
        return f"{medal_name(self._medal)}. {self._subtitle()}. {self.spoken_news()}"

    def draw(self, canvas: Canvas) -> None:
        canvas.veil()
        draw_rays(canvas, (_MEDAL.centerx, _MEDAL.y + 140))
        canvas.opacity = self._landing.opacity
        draw_tour_medal(canvas, self._medal, self._landing.rect(_MEDAL), False)
        if self.won.crown:
            canvas.opacity = self._crown.opacity
            draw_crown(canvas, self._crown.rect(crown_on(_MEDAL, 0.5)))
        canvas.opacity = 1
        self.draw_titles(canvas, medal_name(self._medal), self._subtitle())
        self.draw_news(canvas, _NEWS)

    def _subtitle(self) -> str:
        return f"{self._course.name} · {trn('{n} stroke', '{n} strokes', self.scorecard.total)}"
