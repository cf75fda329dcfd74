"""Where an Arcade game begins: the five tees, and the high scores of the chosen ones."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from game.career.arcade import TABLE_PLACES, HighScore
from game.career.collection import next_tees
from game.career.power_words import hardship, tees_name
from game.engine.tees import NO_TEES, TEES
from game.language import grouped, tr
from game.modes.arcade import Arcade
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.club_art import draw_club
from game.ui.drawing.fonts import largest_fitting
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.region import REST, Region, Size
from game.ui.drawing.tees_art import draw_tees
from game.ui.scenes.arcade import high_scores
from game.ui.scenes.arcade.high_scores import STORY, TABLE, draw_entry, draw_place, row_at
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.controls import Control, Hotspot, Look, button
from game.ui.widgets.paper import GAP, footer
from game.work import Work

_CHOSEN = "#2a5384"
_TITLE, _TEES = STORY.rows(52, REST, gap=4)
_CAPTION, _BEST, _HOLDER, _BAG, _PLACES = TABLE.inset(GAP, GAP).rows(30, 56, 26, 46, REST, gap=2)


class ArcadeLobby(Scene):
    help_page = "arcade"
    music = "arcade"

    def __init__(self, app: App, over_table: bool = False) -> None:
        """Over a table it only shows the scores, so that the game there is left alone."""
        super().__init__(app)
        self.hub = not over_table
        self._scores: dict[int, list[HighScore]] = {}
        self._waiting: Arcade | None = None
        self._open_tees = self._chosen = 0  # until it has loaded
        self._offered: int | None = None
        self.focus = "play"

    def refresh(self) -> None:
        self.start(self._load(), lambda _: self.app.announce_scene())

    def summary(self) -> str:
        if not self._open_tees:
            return f"{tr('Arcade')}."
        scores = high_scores.spoken_scores(self._scores[self._chosen]) or [self._no_scores()]
        return " ".join([f"{tr('Arcade')}. {self._caption()}.", *scores])

    def controls(self) -> list[Control]:
        tees = [
            Hotspot(
                f"tees-{each}",
                tees_name(each),
                rect,
                partial(self._pick, each),
                about=" ".join([*self._notes(each), *self._spoken_best(each)]),
                radius=10,
            )
            for each, rect in self._tiles()
        ]
        collection = button("collection", tr("Clubs and trophies"), self.app.routes.collection)
        label = tr("Continue") if self._continues() else tr("Play")
        play = button("play", label, self._play, Command.CONFIRM, Look.MAIN, self._can_play())
        return [*tees, *footer([self.back_button(), collection], [play] if self.hub else [])]

    def focus_on(self, control: Control) -> None:
        super().focus_on(control)
        if control.id.startswith("tees-"):
            self._chosen = int(control.id.removeprefix("tees-"))

    def draw(self, canvas: Canvas) -> None:
        high_scores.draw_ground(canvas)
        canvas.write(tr("Arcade"), _TITLE, theme.HEADLINE, theme.GOLD)
        for tees, rect in self._tiles():
            self._draw_tile(canvas, tees, rect)
        if self._open_tees:
            self._draw_scores(canvas, self._scores[self._chosen])

    def _load(self) -> Work[None]:
        history = self.app.history
        open_tees = (yield from history.collection()).open_tees
        self._scores = yield from history.high_scores()
        games = yield from history.arcade_games()
        waiting = cast(Arcade | None, self.app.session.waiting_in(Arcade.mode))
        self._waiting = waiting if waiting and (waiting.touched or not self.hub) else None
        self._open_tees = open_tees
        offered = waiting.hole.tees.number if waiting else next_tees(games, open_tees)
        offered = offered if self._waiting else min(offered or 1, open_tees)
        if offered != self._offered:  # or else the player's choice outlasts a look elsewhere
            self._chosen = self._offered = offered
            self.focus = f"tees-{offered}"

    def _tiles(self) -> list[tuple[int, Region]]:
        """Games without tees have a low one, if there are any."""
        if not self._open_tees:
            return []
        none = NO_TEES.number
        listed = self._scores[none] or (self._waiting and self._waiting.hole.tees is NO_TEES)
        heights: dict[int, Size] = dict.fromkeys(TEES, REST)
        if listed:
            heights[none] = 34
        return list(zip(heights, _TEES.rows(*heights.values(), gap=6), strict=True))

    def _notes(self, tees: int) -> list[str]:
        if tees not in TEES:
            return []
        adds = hardship(tees) or tr("Survive nine holes to win.")
        if tees <= self._open_tees:
            return [adds]
        return [adds, tr("A win from tees {tees} opens these.", tees=tees - 1)]

    def _spoken_best(self, tees: int) -> list[str]:
        return high_scores.spoken_scores(self._scores[tees][:1])

    def _caption(self) -> str:
        return f"{tr('High scores')} · {tees_name(self._chosen)}"

    def _no_scores(self) -> str:
        return tr("Nobody on this computer has a score from these tees yet.")

    def _continues(self) -> bool:
        return self._waiting is not None and self._waiting.hole.tees.number == self._chosen

    def _can_play(self) -> bool:
        return not self._open_tees or self._continues() or 0 < self._chosen <= self._open_tees

    def _pick(self, tees: int) -> None:
        if tees == self._chosen:
            self._play()
        self._chosen = tees

    def _play(self) -> None:
        if not self.hub:
            self.app.say(self.summary())
        elif not self._open_tees:  # a quick Enter waits to learn which tees it is for
            self.start(self._load(), lambda _: self._play())
        elif self._can_play():
            self.app.routes.play_arcade(tees=self._chosen or None)
        else:
            self.app.sound("refuse")
            self.app.say(" ".join(self._notes(self._chosen)) or self.summary())

    def _draw_tile(self, canvas: Canvas, tees: int, tile: Region) -> None:
        chosen, is_open = tees == self._chosen, tees <= self._open_tees
        fill = _CHOSEN if chosen else theme.NAVY if is_open else None
        canvas.box(tile, fill, 10, theme.GOLD if chosen else theme.NAVY, 2)
        sign, words = tile.inset(10).columns(36, REST, gap=GAP)
        if tees in TEES:
            draw_tees(canvas, tees, sign.center, is_open)
        if chosen:  # it points at its scores
            draw_icon(canvas, Icon.RIGHT, (tile.right + 11, tile.centery), 18, theme.GOLD)
        notes = self._notes(tees)
        _, name, *lines, _ = words.rows(REST, 22, *[17] * len(notes), REST)
        ink = theme.PALE_GOLD if chosen else theme.CREAM if is_open else theme.MIST
        canvas.write(tees_name(tees), name, theme.HEADING if notes else theme.STRONG, ink)
        for note, line, style in zip(notes, lines, (theme.BODY, theme.TAG), strict=False):
            canvas.write(note, line, style, theme.MIST)

    def _draw_scores(self, canvas: Canvas, scores: Sequence[HighScore]) -> None:
        canvas.write(self._caption(), _CAPTION, theme.HEADING, theme.CREAM, "centre")
        if not scores:
            room = TABLE.inset(36)
            canvas.write(self._no_scores(), room, theme.LEAD, theme.MIST, "centre", lines=3)
            return
        _draw_best(canvas, scores[0])
        for index in range(1, TABLE_PLACES):
            row = row_at(_PLACES, index - 1, TABLE_PLACES - 1)
            draw_place(canvas, row, index + 1)
            if index < len(scores):
                draw_entry(canvas, row, scores[index])


def _draw_best(canvas: Canvas, best: HighScore) -> None:
    points, bag = best.record.points, best.record.bag
    lower = 0 if bag else _BAG.h / 2
    style = largest_fitting(grouped(points), theme.DISPLAY, _BEST.w)
    canvas.write(grouped(points), _BEST.move(0, lower), style, theme.GOLD, "centre")
    holder = _HOLDER.move(0, lower)
    canvas.write(best.player, holder, theme.LARGE, theme.CREAM, "centre", may_cut=True)
    for club, place in zip(bag, high_scores.bag_places(bag, _BAG.inset(0, 3)), strict=True):
        draw_club(canvas, club.id, place)
