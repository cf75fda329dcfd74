"""Arcade's table."""

from functools import partial

from game.career.arcade import HighScore
from game.career.records import HoleRecord
from game.engine.cards import JOKER
from game.engine.referee import CARD_WORTH, CLEAR_POINTS
from game.language import grouped, tr
from game.modes.game import Game
from game.play.awards import high_score_place
from game.ui.devices.commands import Actions, Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import shortened
from game.ui.drawing.region import REST
from game.ui.drawing.theme import Point
from game.ui.drawing.timeline import ease_out, mix
from game.ui.scenes.arcade.light import every_light
from game.ui.scenes.arcade.play import ArcadePlay
from game.ui.scenes.arcade.points import draw_points
from game.ui.scenes.arcade.scores import ArcadeEndingScene, ending_pictures
from game.ui.scenes.arcade.status_panel import jokers_area
from game.ui.shell.app import App
from game.ui.shell.dialog import Answer, Dialog
from game.ui.shell.prerender import prerender
from game.ui.table import header, narration
from game.ui.table.card_table import NEXT, CardTable
from game.ui.table.heads_up import run_pictures
from game.ui.table.layout import Layout
from game.ui.table.more import MoreMenu
from game.ui.table.result import Feat, draw_banner
from game.ui.widgets.controls import Control, Hotspot, Look, button
from game.ui.widgets.messages import draw_message
from game.words import ordinal, points_text, score_text
from game.work import Work

_TIP_WIDTH = 732
LONG_RUN = 15


class ArcadeScene(CardTable[ArcadePlay]):
    help_page = "arcade"
    music = "arcade"

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app, ArcadePlay(app, game))
        self._scores = self.start(self._load_scores())
        self._ahead: int | None = None  # how many of the table's scores are still to be beaten
        self._ending_ready = False

    def open(self) -> None:
        self.play.offer_tip()
        self.start(self._paint_ahead(), spare_time=True)
        super().open()

    def update(self) -> None:
        super().update()
        self.play.counter.update()
        if self.play.position.is_over and not (self._ending_ready or self.play.hole.goes_on):
            self._ending_ready = True
            self.start(prerender(self.app, ending_pictures()))
        if (scores := self._scores.result) is None:
            return
        if place := high_score_place(self.play.counter.shown, self.play.game.known, scores):
            ahead = place - 1
            if self._ahead is not None and ahead < self._ahead:
                self.app.sound("place-up" if ahead else "best")
                self.play.heads_up.particles.sparks(self._counter_centre(), 16)
            self._ahead = ahead

    def summary(self) -> str:
        play, position = self.play, self.play.position
        table = " ".join(play.verdict()) if position.is_over else narration.table(position)
        title = tr("Arcade, hole {hole}", hole=play.hole.number)
        return f"{title}. {play.standing()} {table} {self._stake()}. {play.tip}"

    def controls(self) -> list[Control]:
        play, hole = self.play, self.play.hole
        play_joker = partial(play.attempt, JOKER)
        leaving = [
            self.back_button(look=Look.DARK),
            header.tool("more", tr("More"), self._show_more, Command.MORE),
        ]
        can_play = hole.allows(JOKER)
        rescue = can_play and hole.position.is_over and not hole.survives
        look = Look.MAIN if rescue else Look.DARK
        playing = [button("joker", tr("Joker"), play_joker, Command.JOKER, look, can_play)]
        if hole.position.is_over:
            label = tr("Next hole") if hole.goes_on else tr("Finish")
            look = Look.DANGER if rescue else Look.MAIN
            playing.append(button(NEXT, label, self.sign, Command.CONFIRM, look))
        controls = header.toolbar(self.app.renderer.canvas, leaving, playing)
        held = jokers_area(play.tableau.layout.aside)
        return [*controls, Hotspot("jokers", tr("Joker"), held, play_joker, enabled=can_play)]

    def commands(self) -> Actions:
        play = self.play
        return super().commands() | {
            Command.JOKER: partial(play.attempt, JOKER),
            Command.SCORECARD: self.app.routes.high_scores,
            Command.GIVE_UP: self._ask_to_give_up,
            Command.SAY_PILE: lambda: self.app.say(
                f"{narration.pile(play.position)} {play.standing()}"
            ),
        }

    def draw(self, canvas: Canvas) -> None:
        play, layout = self.play, self.play.tableau.layout
        play.light.draw(canvas, (layout.pile.right - 60, layout.pile.centery))
        title = tr("Hole {hole}", hole=play.hole.number)
        number = tr("Arcade {number}", number=play.game.number)
        header.draw_header(canvas, title, number, None, self._stake())
        header.draw_chips(canvas, [record.score for record in play.game.signed_holes])
        play.counter.draw(canvas, (header.edges(canvas)[1], canvas.bounds.top + 17))
        play.heads_up.draw(canvas, layout, prompt=play.prompt())
        play.hand.draw(canvas, layout.aside)
        self.draw_cards(canvas)
        if play.position.is_over:
            self._draw_result(canvas, layout)
        if play.tip:
            between_cards = (layout.columns_bottom() + layout.pile.top) / 2 - 3
            draw_message(canvas, play.tip, between_cards, theme.NAVY, _TIP_WIDTH)

    def draw_effects(self, canvas: Canvas) -> None:
        play, now = self.play, self.app.timeline.now
        play.heads_up.draw_effects(canvas)
        play.counter.draw_flyers(canvas, self._counter_centre())
        panel = play.tableau.layout.aside
        for (x, y), tween in play.costs:
            if 0 < (progress := tween.at(now)) < 1:
                at = mix(x, panel.x + 36, progress**2), mix(y, panel.y + 30, progress**2)
                canvas.disc(at, 15, theme.BRICK, theme.CREAM, 1.5)
                canvas.text(score_text(-1), at, theme.STRONG, theme.CREAM, "centre")

    def go_on(self, record: HoleRecord, following: Game | None) -> None:
        if following:
            self.app.routes.change_table(following)
        elif self.play.game.touched:
            self.app.replace(ArcadeEndingScene(self.app, self.play.game.id))
        else:  # nothing was played, so nothing is recorded
            self.app.pop()

    def _load_scores(self) -> Work[list[HighScore]]:
        return (yield from self.app.history.high_scores())[self.play.hole.tees.number]

    def _paint_ahead(self) -> Work[None]:
        """What a run will show, so that its frames need only place it."""
        app = self.app
        app.renderer.cards.get(JOKER)
        yield
        scores = [CLEAR_POINTS, *(CARD_WORTH * place for place in range(1, LONG_RUN + 1))]
        yield from prerender(app, [partial(draw_points, points=points) for points in scores])
        yield from prerender(app, [*every_light(), *run_pictures(LONG_RUN)])

    def _stake(self) -> str:
        if self.play.game.known:
            return tr(self.play.game.forfeit)
        if (scores := self._scores.result) is None or self._ahead is None:
            return ""
        if not self._ahead:
            return tr("New high score!") if scores else tr("Set the first high score")
        player, record = scores[self._ahead - 1]
        # Translators: as in "Beat 8,630 (Ann) for 3rd".
        return tr(
            "Beat {points} ({name}) for {place}",
            points=grouped(record.points),
            name=shortened(player, theme.STRONG, 150),
            place=ordinal(self._ahead),
        )

    def _counter_centre(self) -> Point:
        canvas = self.app.renderer.canvas
        return header.edges(canvas)[1] - 36, canvas.bounds.top + 17

    def _draw_result(self, canvas: Canvas, layout: Layout) -> None:
        hole, arrival = self.play.hole, self.play.result_arrival.at(self.app.timeline.now)
        if hole.position.is_clear and (cheer := self.play.cheer.at(self.app.timeline.now)):
            canvas.opacity, y = cheer, layout.columns_bottom() - 220 - 14 * ease_out(cheer)
            draw_banner(canvas, Feat.BIRDIE, (theme.STAGE_WIDTH / 2, y), large=True)
            canvas.opacity = 1
        if not arrival:
            return
        panel = layout.prompt.move(0, 20 - 20 * ease_out(arrival))
        heading, text = self.play.verdict()
        fill, ink = (theme.PINE, theme.GOLD) if hole.survives else (theme.BRICK, theme.CREAM)
        canvas.opacity = min(1.0, 2 * arrival)
        canvas.shadow(panel, 14, 8)
        canvas.box(panel, fill, 14, ink, 1.5)
        head, body = panel.inset(12, 10).rows(44, REST)
        canvas.write(heading, head, theme.TITLE, ink, "centre")
        canvas.write(text, body, theme.BODY, theme.CREAM, "centre", lines=3)
        canvas.opacity = 1

    def _show_more(self) -> None:
        app, game = self.app, self.play.game
        scores = app.routes.high_scores
        give_up = button("give-up", tr("Give up the game"), self._ask_to_give_up, Command.GIVE_UP)
        give_up.enabled = not game.hole.position.is_over
        actions = [button("scores", tr("High scores"), scores, Command.SCORECARD), give_up]
        app.push(MoreMenu(app, tr("Arcade {number}", number=game.number), actions))

    def _ask_to_give_up(self) -> None:
        if self.play.position.is_over:
            return
        text = f"{points_text(self.play.hole.final_points)}. {tr('The game ends here.')}"
        answers = [Answer("give-up", tr("Give up the game"), self.sign, Look.DANGER)]
        self.app.push(Dialog(self.app, tr("Give up this game?"), text, answers))
