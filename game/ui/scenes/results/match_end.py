"""The end of a match: the host's last word, and the medal or how near it was."""

from functools import partial

from game.career import voices
from game.career.courses import designs
from game.career.matches import MatchRecord
from game.career.stakes import medal_name, result_words
from game.career.tour import near_miss
from game.engine.round import HOLES
from game.language import tr
from game.play.awards import load_awards, prizes
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.backdrops import Scenery
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.prizes import Landing, draw_crown, draw_rays
from game.ui.drawing.region import REST, Region
from game.ui.scenes.results.ceremony import Ceremony
from game.ui.shell.app import App
from game.ui.shell.characters import draw_golfer
from game.ui.shell.courses import hole_view
from game.ui.shell.prerender import prerender
from game.ui.shell.trophies import crown_on, draw_tour_medal
from game.ui.widgets.controls import Control, Look, button
from game.ui.widgets.paper import footer
from game.words import score_text
from game.work import Work

_HOST = Region.around((218, 226), 168, 168)
_SPEECH, _HOLES = Region(50, 330, 336, 166).rows(REST, 48, gap=10)
_MEDAL = Region(520, 168, 124, 186)
_NEWS = Region(414, 378, 336, 118)


class MatchEndScene(Ceremony):
    def __init__(self, app: App, match: MatchRecord) -> None:
        super().__init__(app, prizes(match))
        self._match, self._course = match, designs()[match.course]
        self._host, self._near_miss = self._course.host.name, near_miss(match)
        self._painted = False

    def view(self) -> Scenery:
        return hole_view(len(self._match.holes), self._course.id)

    def open(self) -> None:
        self.start(self._present())

    def summary(self) -> str:
        match = self._match
        outcome = f"{medal_name(match.medal)}." if match.won else self._consolation()
        words = f"{self._host}: {self._last_word()}"
        return f"{self._headline()} · {self._subtitle()}. {outcome} {words} {self.spoken_news()}"

    def controls(self) -> list[Control]:
        match, routes = self._match, self.app.routes
        label, onward = tr("Tour"), routes.tour
        if not match.won:
            label, onward = tr("Rematch"), partial(routes.play_match, match.course, match.medal)
        elif match.course == list(designs())[-1]:
            label, onward = tr("Next"), routes.finale
        card = partial(routes.show_match, match)
        return footer(
            [self.back_button()],
            [
                button("scorecard", tr("Scorecard"), card, Command.SCORECARD),
                button("main", label, onward, Command.CONFIRM, Look.MAIN),
            ],
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.veil()
        self.draw_titles(canvas, self._headline(), self._subtitle())
        if not self._painted:
            return
        if self._match.won:
            self._draw_medal(canvas)
        else:
            draw_tour_medal(canvas, None, _MEDAL, False)
            note = _NEWS.rows(REST, 112)[1]
            canvas.box(note, theme.PINE, 14, theme.GOLD if self._near_miss else theme.MIST)
            words = self._consolation()
            canvas.write(words, note.inset(16), theme.LARGE, theme.CREAM, "centre", lines=3)
        self._draw_host(canvas)
        self._draw_speech(canvas)
        self._draw_holes(canvas)
        self.draw_news(canvas, _NEWS)

    def _present(self) -> Work[None]:
        app, match = self.app, self._match
        medal = partial(draw_tour_medal, medal=self.won.medal, rect=_MEDAL, crowned=False)
        rays = partial(draw_rays, centre=_MEDAL.center)
        yield from prerender(
            app, [self._draw_host, self._draw_speech, self._draw_holes, medal, rays]
        )
        self._painted = True
        if match.won:
            self._medal = self.land(0.3, "medal", (_MEDAL.centerx, _MEDAL.bottom - 60))
            self._crown = Landing(app.timeline, 1)
            self.announce((yield from load_awards(match, app.history)), 1.3)
        else:
            app.sound("level-par" if self._near_miss else "over-par")
            self.start(app.routes.prepare_match(match.course, match.medal), spare_time=True)

    def _draw_medal(self, canvas: Canvas) -> None:
        draw_rays(canvas, (_MEDAL.centerx, _MEDAL.y + 122))
        canvas.opacity = self._medal.opacity
        draw_tour_medal(canvas, self._match.medal, self._medal.rect(_MEDAL), False)
        if self.won.crown:
            canvas.opacity = self._crown.opacity
            draw_crown(canvas, self._crown.rect(crown_on(_MEDAL, 0.5)))
        canvas.opacity = 1

    def _draw_host(self, canvas: Canvas) -> None:
        draw_golfer(canvas, self._host, _HOST.center, _HOST.w / 2, self.app.settings)

    def _draw_speech(self, canvas: Canvas) -> None:
        tail = Region.around((_SPEECH.centerx, _SPEECH.y - 6), 28, 14)
        canvas.vector(f'<path d="M0 14 14 0 28 14z" fill="{canvas.colour(theme.CREAM)}"/>', tail)
        canvas.box(_SPEECH, theme.CREAM, 14)
        name, words = _SPEECH.inset(16, 10).rows(20, REST)
        canvas.write(self._host, name, theme.STRONG, theme.BRONZE, "centre")
        canvas.write(self._last_word(), words, theme.LEAD, theme.INK, "centre", lines=3)

    def _draw_holes(self, canvas: Canvas) -> None:
        """Each hole wears the face of its winner."""
        canvas.box(_HOLES, theme.PINE, 14, theme.MIST)
        leads = [hole.lead for hole in self._match.played]
        for index, cell in enumerate(_HOLES.inset(8).across(HOLES)):
            if index >= len(leads):
                canvas.disc(cell.center, 2.5, theme.MIST)
            elif leads[index]:
                winner = None if leads[index] > 0 else self._host
                draw_golfer(canvas, winner, cell.center, 15, self.app.settings)
            else:
                canvas.disc(cell.center, 15, theme.MOSS)
                draw_icon(canvas, Icon.EQUAL, cell.center, 14, theme.MIST)

    def _headline(self) -> str:
        if self._match.won:
            return tr("You beat {name}!", name=self._host)
        return tr("So close!") if self._near_miss else tr("{name} wins the match", name=self._host)

    def _subtitle(self) -> str:
        return f"{self._course.name} · {result_words(self._match)}"

    def _last_word(self) -> str:
        cue = voices.Cue.MATCH_WON if self._match.won else voices.Cue.MATCH_LOST
        return voices.line(self._host, cue, self._match.id)

    def _consolation(self) -> str:
        if self._near_miss:
            hole, score = self._near_miss
            return tr(
                "A score of {score} on hole {hole} would have won the match.",
                score=score_text(score),
                hole=hole,
            )
        if len(self._match.played) == HOLES:
            return tr("It went to the very last hole.")
        return tr("A rematch is played with new cards.")
