"""Arcade's table."""

from functools import partial
from math import inf

from game.career.arcade import HighScore
from game.career.power_words import club_name
from game.career.records import HoleRecord
from game.engine.cards import JOKER
from game.engine.referee import CARD_WORTH, CLEAR_POINTS
from game.language import grouped, tr
from game.modes.arcade import Arcade
from game.modes.game import Game
from game.play.awards import high_score_place
from game.ui.devices.commands import Actions, Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import shortened
from game.ui.drawing.theme import Point
from game.ui.drawing.timeline import mix
from game.ui.scenes.arcade import high_scores
from game.ui.scenes.arcade.bag import BagDialog, club_text, places
from game.ui.scenes.arcade.boss_plate import boss_text, draw_boss, plate_room
from game.ui.scenes.arcade.friend_plate import friend_stake, points_to_beat
from game.ui.scenes.arcade.game_end import GameEndScene
from game.ui.scenes.arcade.heading import draw_heading, hole_name, place_text, total_area
from game.ui.scenes.arcade.light import every_light
from game.ui.scenes.arcade.pick import PickScene
from game.ui.scenes.arcade.play import ArcadePlay
from game.ui.scenes.arcade.points import draw_points
from game.ui.scenes.arcade.score_panel import club_places
from game.ui.scenes.arcade.score_words import fired_text, sum_text
from game.ui.scenes.arcade.status_panel import jokers_area, lives_badge
from game.ui.shell.app import App
from game.ui.shell.base_scene import named
from game.ui.shell.dialog import Answer, Dialog
from game.ui.shell.prerender import prerender
from game.ui.table import header, narration
from game.ui.table.card_table import NEXT, CardTable
from game.ui.table.heads_up import call_out_pictures
from game.ui.table.layout import Layout
from game.ui.table.more import MoreMenu
from game.ui.widgets.controls import Control, Hotspot, Look, button
from game.ui.widgets.messages import draw_message, draw_pill
from game.words import ordinal, points_text, score_text
from game.work import Work

_TIP_WIDTH = 680
_PROMPT_WIDTH = 200
_ABOVE_THE_BAG, _ABOVE_A_TIP = 44, 96  # how far a cheer is lifted
_DEALT = 0.7  # seconds, after which a club that acts on the deal fires
_COUNTED = 1.2  # seconds from a result until its points have stopped rolling
_PAINTED_RUN = 15  # cards of a run whose points are painted ahead


class ArcadeTable(CardTable[ArcadePlay]):
    help_page = "arcade"
    music = "arcade"

    def __init__(self, app: App, game: Arcade) -> None:
        super().__init__(app, ArcadePlay(app, game))
        self._scores = self.start(self._load_scores())
        self._ahead: int | None = None  # how many of the table's scores are still to be beaten
        self._pointing = False  # the pointer has moved since the last key
        self._friend = next(iter(app.friends.on(game.cards)), None)  # the best of them
        self._to_beat = points_to_beat(self._friend, game.hole_number) if self._friend else inf
        self._leading = game.hole.tally.points > self._to_beat
        self._onward_ready = False
        self._club_controls: tuple[object, object, list[Control]] = (None, None, [])

    def refresh_game(self) -> None:
        super().refresh_game()
        self._club_controls = None, None, []  # the language may have changed

    def open(self) -> None:
        play = self.play
        play.offer_tip()
        if not play.hole.moves:
            play.score_panel.follow(play.hole, _DEALT)
        self.start(self._paint_ahead(), spare_time=True)
        super().open()

    def update(self) -> None:
        super().update()
        self.play.counter.update()
        if self.play.position.is_over and not self._onward_ready:
            self._onward_ready = True
            self._prepare_onward()
            # Again when all is still, as a long count pushes pictures out of the cache.
            self.app.timeline.cue(self.play.result.figures_after + _COUNTED, self._prepare_onward)
        if not self._leading and self.play.counter.shown > self._to_beat:
            self._leading = True
            self._cheer("place-up")
        if self._friend or (scores := self._scores.result) is None:
            return
        if place := high_score_place(self.play.counter.shown, self.play.game.known, scores):
            ahead = place - 1
            if self._ahead is not None and ahead < self._ahead:
                self._cheer("place-up" if ahead else "best")
            self._ahead = ahead

    def summary(self) -> str:
        play, position = self.play, self.play.position
        table = play.result.spoken() if position.is_over else narration.table(position)
        sentences = [
            f"{place_text(play.game)}. {hole_name(play.hole)}.",
            boss_text(play.game),
            play.standing(),
            table,
            play.next_card(),
            f"{self._stake()}.",
            play.tip.text if play.tip else "",
        ]
        return " ".join(filter(None, sentences))

    def controls(self) -> list[Control]:
        play, can_play = self.play, self.play.hole.allows(JOKER)
        held, play_joker = jokers_area(play.tableau.layout.aside), partial(play.attempt, JOKER)
        jokers = Hotspot("jokers", tr("Joker"), held, play_joker, enabled=can_play)
        return [*self._toolbar(), jokers, *self._clubs()]

    def commands(self) -> Actions:
        return super().commands() | {
            Command.JOKER: partial(self.play.attempt, JOKER),
            Command.BAG: self._show_bag,
            Command.SCORECARD: self.app.routes.high_scores,
            Command.GIVE_UP: self._ask_to_give_up,
            Command.SAY_PILE: self._say_standing,
        }

    def on_motion(self, point: Point) -> None:
        self._pointing = True
        super().on_motion(point)

    def on_command(self, command: Command) -> bool:
        self._pointing = False
        return super().on_command(command)

    def draw(self, canvas: Canvas) -> None:
        play, layout = self.play, self.play.tableau.layout
        play.light.draw(canvas, (layout.pile.right - 60, layout.pile.centery))
        draw_heading(canvas, play.game, hole_name(play.hole), self._stake())
        play.counter.draw(canvas)
        play.heads_up.shot.draw(canvas)
        play.status_panel.draw(canvas, layout.aside)
        play.score_panel.draw(canvas, layout.prompt)
        if play.hole.boss or play.game.next_boss:
            room = plate_room(self._toolbar())
            draw_boss(canvas, play.game, room, self.app.settings, play.boss_bites)
        self.draw_cards(canvas)
        self._draw_words(canvas, layout)

    def draw_effects(self, canvas: Canvas) -> None:
        play, now = self.play, self.app.timeline.now
        play.score_panel.draw_tags(canvas, play.tableau.layout.prompt)
        play.heads_up.draw_effects(canvas, _ABOVE_A_TIP if play.tip else _ABOVE_THE_BAG)
        play.counter.draw_flyers(canvas)
        to_x, to_y = lives_badge(play.tableau.layout.aside)
        for lives, (x, y), tween in play.costs:
            if 0 < (progress := tween.at(now)) < 1:
                at = mix(x, to_x, progress**2), mix(y, to_y, progress**2)
                canvas.disc(at, 15 if lives == 1 else 19, theme.BRICK, theme.CREAM, 1.5)
                canvas.text(score_text(-lives), at, theme.STRONG, theme.CREAM, "centre")

    def go_on(self, record: HoleRecord, following: Game | None) -> None:
        if following:
            self.app.routes.change_table(following)
        elif self.play.game.touched:
            self.app.replace(GameEndScene(self.app, self.play.game.id))
        else:  # nothing was played, so nothing is recorded
            self.app.pop()

    def _load_scores(self) -> Work[list[HighScore]]:
        return (yield from self.app.history.high_scores())[self.play.hole.tees.number]

    def _paint_ahead(self) -> Work[None]:
        """What a run will show, so that its frames need only place it."""
        app = self.app
        app.renderer.cards.get(JOKER)
        yield
        scores = [CLEAR_POINTS, *(CARD_WORTH * place for place in range(1, _PAINTED_RUN + 1))]
        yield from prerender(app, [partial(draw_points, points=points) for points in scores])
        yield from prerender(app, [*every_light(), *call_out_pictures()])

    def _prepare_onward(self) -> None:
        self.start(self._paint_onward())

    def _paint_onward(self) -> Work[None]:
        """The screen that follows the hole."""
        game = self.play.game
        yield
        following = game.following(game.record(game.updated))
        yield
        if following is None:
            yield from prerender(self.app, high_scores.GROUND)  # the ending is drawn on it
        elif following.hole.picking:
            yield from prerender(self.app, PickScene(self.app, following).pictures())

    def _toolbar(self) -> list[Control]:
        play, hole = self.play, self.play.hole
        leaving = [
            self.back_button(look=Look.DARK),
            header.tool("more", tr("More"), self._show_more, Command.MORE),
        ]
        can_play, over = hole.allows(JOKER), hole.position.is_over
        rescue = can_play and over and not hole.survives
        look, play_joker = Look.MAIN if rescue else Look.DARK, partial(play.attempt, JOKER)
        joker = button("joker", tr("Joker"), play_joker, Command.JOKER, look, can_play)
        playing = [joker] if can_play or not over else []
        if over:
            label = tr("Next") if hole.goes_on else tr("Finish")
            look = Look.DANGER if rescue else Look.MAIN
            playing.append(button(NEXT, label, self.sign, Command.CONFIRM, look))
        return header.toolbar(self.app.renderer.canvas, leaving, playing)

    def _clubs(self) -> list[Control]:
        """Kept from one move to the next, as they are asked for several times in a frame."""
        hole, panel = self.play.hole, self.play.tableau.layout.prompt
        if self._club_controls[0] is not hole or self._club_controls[1] != panel:
            clubs: list[Control] = [
                Hotspot(f"bag-{n}", club_name(held.club), place, self._show_bag, about=about)
                for n, (place, held) in enumerate(places(hole, club_places(panel)), 1)
                if held and (about := club_text(hole, held))
            ]
            self._club_controls = hole, panel, clubs
        return self._club_controls[2]

    def _cheer(self, sound: str) -> None:
        self.app.sound(sound)
        self.play.heads_up.particles.sparks(total_area(self.app.renderer.canvas).midright, 16)

    def _stake(self) -> str:
        if self._friend and (self.play.game.touched or not self.play.game.known):
            return friend_stake(self._friend, self.play.hole.number, self.play.counter.shown)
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

    def _draw_words(self, canvas: Canvas, layout: Layout) -> None:
        """What fits, and across the fairway the club pointed at, or else the result or a tip."""
        app, play = self.app, self.play
        if not (play.position.is_over or app.toast):
            at = layout.pile.centerx, self.toast_y
            draw_pill(canvas, play.prompt(), at, theme.STRONG, room=_PROMPT_WIDTH)
        if club := self._club_pointed_at():
            draw_message(canvas, club.spoken(), layout.fairway, theme.INK, _TIP_WIDTH)
            return
        play.result.draw(canvas, layout)
        if play.tip:
            draw_message(canvas, play.tip.text, layout.fairway - 3, theme.NAVY, _TIP_WIDTH)

    def _club_pointed_at(self) -> Control | None:
        mouse = self.app.mouse if self.app.scene is self and self._pointing else None
        if not (self.focus or (mouse and self.play.tableau.layout.prompt.collidepoint(mouse))):
            return None
        hovered = (each for each in self._clubs() if mouse and each.rect.collidepoint(mouse))
        return next(hovered, named(self._clubs(), self.focus))

    def _last_card(self) -> str:
        last = self.play.score_panel.last
        if not (last and last.score):
            return ""
        return f"{tr('Last card: {sum}', sum=sum_text(last.score))}. {fired_text(last.fired)}"

    def _say_standing(self) -> None:
        play = self.play
        words = [narration.pile(play.position), play.next_card(), play.standing()]
        self.app.say(" ".join(filter(None, [*words, self._last_card()])))

    def _show_bag(self) -> None:
        notes = "\n".join(filter(None, [self._last_card(), boss_text(self.play.game)]))
        self.app.push(BagDialog(self.app, self.play.hole, notes))

    def _show_more(self) -> None:
        app, game = self.app, self.play.game
        scores = app.routes.high_scores
        give_up = button("give-up", tr("Give up the game"), self._ask_to_give_up, Command.GIVE_UP)
        give_up.enabled = not game.hole.position.is_over
        bag = button("bag", tr("Your bag"), self._show_bag, Command.BAG)
        actions = [bag, button("scores", tr("High scores"), scores, Command.SCORECARD), give_up]
        app.push(MoreMenu(app, tr("Arcade {number}", number=game.number), actions))

    def _ask_to_give_up(self) -> None:
        if self.play.position.is_over:
            return
        text = f"{points_text(self.play.hole.final_points)}. {tr('The game ends here.')}"
        answers = [Answer("give-up", tr("Give up the game"), self.sign, Look.DANGER)]
        self.app.push(Dialog(self.app, tr("Give up this game?"), text, answers))
