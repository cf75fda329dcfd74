"""The end of a tournament: the first three on their steps, and the cup."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.career.played import PlayedHoles
from game.career.records import HoleRecord
from game.career.round_voices import last_word
from game.career.rounds import Scorecard
from game.career.stakes import finish_line, standing_line
from game.career.tournaments import Division, Row, Tournament, best_rival, own_row, standings
from game.language import tr
from game.modes.registry import MODES
from game.play.awards import load_awards, prizes
from game.ui.devices.commands import Actions, Command
from game.ui.drawing import theme
from game.ui.drawing.backdrops import Scenery
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.prizes import Landing, draw_crown, draw_rays
from game.ui.drawing.region import Region
from game.ui.drawing.timeline import Tween, ease_out
from game.ui.scenes.results.ceremony import Ceremony
from game.ui.scenes.results.world_cup import WorldCupScene
from game.ui.shell.app import App
from game.ui.shell.characters import (
    SPEECH_HEIGHT,
    draw_golfer,
    draw_speech,
    golfer_pictures,
    name_of,
)
from game.ui.shell.courses import record_view
from game.ui.shell.friend_words import outcome, their_score
from game.ui.shell.prerender import prerender
from game.ui.shell.trophies import crown_on_cup, cup_name, draw_cup
from game.ui.widgets.controls import Control, Look, button
from game.ui.widgets.paper import GAP, footer
from game.words import dotted, ordinal, score_text, unusual_rules
from game.work import Work

_STEP_WIDTH, _GROUND, _FACE = 126, 436, 50
_STEP_X = (176, 50, 302)  # the winner stands in the middle
_HEIGHTS = {1: 176, 2: 140, 3: 108}
_METALS = {1: theme.GOLD, 2: "#d3dade", 3: "#e0a877"}
_RISE = 0.4  # seconds from one step to the next
_CUP_AT = 3 * _RISE + 0.2
_CUP = FRect(512, 142, 186, 223)
_NEWS = Region(460, 372, 290, 0)
_VERDICT_HEIGHT = 44
_REMARK = Region(50, 446, 378, SPEECH_HEIGHT)
_READING_TIME = 8  # seconds from the last piece of news to the scorecard
_PASSED_ON = (Command.COPY, Command.SAVE_PICTURE, Command.REVIEW, Command.WATCH_RIVAL)


class PodiumScene(Ceremony):
    """The scorecard, or the World Cup's ending, follows by itself and costs no key press."""

    ticks = True

    def __init__(self, app: App, holes: tuple[HoleRecord, ...]) -> None:
        self.scorecard = Scorecard(holes)
        super().__init__(app, prizes(self.scorecard))
        self._leave_at: float | None = None
        self._result: Tournament | None = None
        self._rows: list[Row] = []
        self._friends = app.friends.on(PlayedHoles(holes).cards)
        self._steps: list[Tween] = []
        self._golfers: list[Landing] = []

    def view(self) -> Scenery:
        return record_view(self.scorecard.holes[-1])

    def controls(self) -> list[Control]:
        label = tr(MODES[self.scorecard.mode].onward)
        onward: Callable[[], None] = partial(self.app.routes.after_round, self.scorecard)
        if self.won.cup is Division.WORLD:
            label, onward = tr("Next"), self._move_on
        # Until the result is in, going on might pass over the World Cup's ending.
        settled = self._result is not None or self.scorecard.division != Division.WORLD
        sharing = []
        if self._friends:  # the comparison has the reply
            sharing = [button("compare", tr("Compare"), self._compare)]
        elif self.won.cup is not Division.WORLD:  # whose ending comes first
            copy = partial(self._pass_on, Command.COPY)
            sharing = [button("copy", tr("Copy"), copy, Command.COPY, enabled=settled)]
        return footer(
            [self.back_button()],
            [
                *sharing,
                button("scorecard", tr("Scorecard"), self.show_scorecard, Command.SCORECARD),
                button("main", label, onward, Command.CONFIRM, Look.MAIN, enabled=settled),
            ],
        )

    def commands(self) -> Actions:
        """The scorecard's own keys work here too."""
        return {command: partial(self._pass_on, command) for command in _PASSED_ON}

    def focus_on(self, control: Control) -> None:
        super().focus_on(control)
        self._leave_at = None

    def update(self) -> None:
        app = self.app
        if self._leave_at and (app.scene is not self or app.settings.speech):
            self._leave_at = None
        if self._leave_at and app.seconds() > self._leave_at:
            self._move_on()

    def _move_on(self) -> None:
        if self._result and self.won.cup is Division.WORLD:
            self.app.replace(WorldCupScene(self.app, self._result, self.scorecard.holes))
        else:
            self.show_scorecard()

    def _compare(self) -> None:
        self.app.routes.compare(self._friends[0], PlayedHoles(self.scorecard.holes))

    def show_scorecard(self) -> None:
        self.app.routes.show_result(self.scorecard.holes, fresh=True)

    def _pass_on(self, command: Command) -> None:
        self.show_scorecard()
        self.app.scene.on_command(command)

    def open(self) -> None:
        self.start(self._present())

    def summary(self) -> str:
        if self._result is None:
            return tr("Your rivals are still playing…")
        steps = ", ".join(
            f"{ordinal(row.place)} {name_of(row, self.app.player)} {score_text(row.total)}"
            for row in self._rows[:3]
        )
        verdict = standing_line(self._rows)  # it begins with the place
        if self._result.place == 1:
            verdict = f"{self._headline()} {verdict}"
        if self._result.repeat:
            verdict = f"{verdict}. {tr('Known deal, no trophy')}"
        if self._friends:
            verdict = f"{verdict}. {outcome(self.scorecard.total, self._friends)}"
        name = best_rival(self._rows).name or ""
        words = f"{name}: {last_word(name, self._result.place == 1)}"
        return f"{verdict}. {self._subtitle()}. {steps}. {words} {self.spoken_news()}"

    def draw(self, canvas: Canvas) -> None:
        canvas.veil()
        if self._result is None:
            cup = cup_name(self.scorecard.division or 1)
            self.draw_titles(canvas, cup, tr("Your rivals are still playing…"))
            return
        if self._cup.opacity:
            self._draw_cup(canvas, self._result)
        revealed = self._golfers[0].opacity == 1
        headline = self._headline() if revealed else cup_name(self._result.division)
        self.draw_titles(canvas, headline, self._subtitle())
        for index, row in enumerate(self._rows[:3]):
            self._draw_step(canvas, index, row)
        canvas.box(FRect(_STEP_X[1] - 6, _GROUND - 2, 3 * _STEP_WIDTH + 12, 6), theme.CREAM, 3)
        if self._cup.opacity:
            self._draw_remark(canvas)
        self.draw_news(canvas, _NEWS if self.won.cup else _NEWS.move(0, _VERDICT_HEIGHT))

    def _present(self) -> Work[None]:
        app = self.app
        yield from app.session.tournaments.store_results()  # any earlier round comes first
        result = yield from app.session.tournaments.store_result(self.scorecard)
        if result is None:  # the record has been erased
            return
        self.won = won = yield from load_awards(result, app.history)
        self._rows = standings(result.scores, result.rivals)
        cup = partial(
            draw_cup, division=result.division, rect=_CUP, won=bool(won.cup), crowned=True
        )
        faces = golfer_pictures((row.name for row in self._rows[:3]), _FACE, app.settings)
        yield from prerender(app, [*faces, cup, partial(draw_rays, centre=_CUP.center)])
        delays = [2 * _RISE + 0.1, _RISE, 0.05]
        self._steps = [app.timeline.tween(0.35, delay) for delay in delays]
        self._golfers = [Landing(app.timeline, delay + 0.1) for delay in delays]
        for delay in delays:
            app.sound_after(delay, "podium")
        if won.cup:
            self._cup = self.land(_CUP_AT, "trophy", _CUP.midbottom)
        else:
            self._cup = Landing(app.timeline, _CUP_AT)
            if result.place <= len(delays):
                app.sound_after(_CUP_AT, "applause")
            if won.perfect:
                app.timeline.cue(_CUP_AT, self.celebrate)
        self._crown = Landing(app.timeline, _CUP_AT + 0.7)
        self._result = result
        self.announce(won, _CUP_AT + 1)
        self._leave_at = app.seconds() + _CUP_AT + 1 + len(self.news) + _READING_TIME
        yield from app.session.tournaments.ladder(result.rules)  # ready for the next round

    def _draw_step(self, canvas: Canvas, index: int, row: Row) -> None:
        risen = ease_out(self._steps[index].at(self.app.timeline.now))
        if not risen:
            return
        height = _HEIGHTS[row.place]
        # Four heights, so that a rising step does not paint a new picture in every frame.
        shown = height * (1 + int(risen * 3.999)) / 4
        step = Region(_STEP_X[index] + 2, _GROUND - shown, _STEP_WIDTH - 4, shown)
        canvas.box(step, _METALS[row.place], 8)
        landing = self._golfers[index]
        if shown < height or not landing.opacity:
            return
        canvas.opacity = landing.opacity
        face = landing.rect(Region.around((step.centerx, step.y - _FACE - 4), 2 * _FACE, 2 * _FACE))
        draw_golfer(canvas, row.name, face.center, _FACE, self.app.settings)
        place, name, total = step.inset(5, 7).rows(38, 26, 26)
        canvas.write(ordinal(row.place), place, theme.TITLE, theme.INK, "centre")
        called = name_of(row, self.app.player)
        canvas.write(called, name, theme.LARGE, theme.INK, "centre", may_cut=True)
        canvas.write(score_text(row.total), total, theme.HEADING, theme.INK, "centre")
        canvas.opacity = 1

    def _draw_cup(self, canvas: Canvas, result: Tournament) -> None:
        cup, crown = self._cup, self._crown
        won = bool(self.won.cup)
        if won and cup.opacity == 1:
            draw_rays(canvas, _CUP.center)
        canvas.opacity = cup.opacity
        draw_cup(canvas, result.division, cup.rect(_CUP) if won else _CUP, won, False)
        if self.won.crown:
            canvas.opacity = crown.opacity
            draw_crown(canvas, crown.rect(crown_on_cup(result.division, _CUP)))
        elif not won:
            (strip,) = _NEWS.rows(_VERDICT_HEIGHT - 4)
            canvas.box(strip, theme.PINE, 10, theme.MIST)
            text = tr("Known deal, no trophy") if result.place == 1 else standing_line(self._rows)
            canvas.write(text, strip.inset(GAP), theme.LARGE, theme.CREAM, "centre")
        canvas.opacity = 1

    def _draw_remark(self, canvas: Canvas) -> None:
        name = best_rival(self._rows).name or ""
        canvas.opacity = self._cup.opacity
        words = last_word(name, own_row(self._rows).place == 1)
        if self._friends:
            result = outcome(self.scorecard.total, self._friends)
            words = f"{result}.\n{their_score(self._friends[0])}."
        draw_speech(canvas, _REMARK, next(iter(self._friends), name), words, self.app.settings)
        canvas.opacity = 1

    def _headline(self) -> str:
        return finish_line(own_row(self._rows).place)

    def _subtitle(self) -> str:
        assert self._result
        return dotted(cup_name(self._result.division), unusual_rules(self.scorecard.rules))
