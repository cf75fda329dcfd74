"""Between holes: take one of three clubs, and with a full bag say which to drop."""

from collections.abc import Callable
from functools import partial
from math import inf

from game.career.arcade_course import OFFERS
from game.career.power_words import club_name, family_name, sentence
from game.engine.arcade import Pick
from game.engine.clubs import BAG_SIZE, Club
from game.language import grouped, tr
from game.modes.arcade import Arcade
from game.play.session import OvertakenError
from game.ui.devices.commands import (
    ARROWS,
    PLAY_COLUMN,
    Actions,
    Command,
    pad_in_use,
    touch_in_use,
)
from game.ui.drawing import theme
from game.ui.drawing.backdrops import Scenery
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.club_art import FAMILY_COLOURS
from game.ui.drawing.fonts import text_width
from game.ui.drawing.region import REST, STAGE, Region
from game.ui.drawing.theme import Point
from game.ui.drawing.timeline import DONE, ease_out
from game.ui.scenes.arcade.ahead import ahead_text, draw_ahead
from game.ui.scenes.arcade.bag import (
    ROW_HEIGHT,
    club_text,
    draw_faded,
    draw_row,
    named_text,
    places,
)
from game.ui.scenes.arcade.boss_plate import boss_text, draw_boss, plate_room
from game.ui.scenes.arcade.heading import draw_heading, draw_total
from game.ui.scenes.arcade.score_panel import ScorePanel, draw_at_bag_size
from game.ui.scenes.arcade.status_panel import StatusPanel, held_text
from game.ui.shell.app import App
from game.ui.shell.base_scene import named
from game.ui.shell.courses import game_view
from game.ui.shell.prerender import prerender
from game.ui.table import header
from game.ui.table.game_scene import GameScene
from game.ui.table.layout import Layout
from game.ui.widgets.caps import cap_width, draw_cap
from game.ui.widgets.controls import Control, Hotspot, Look
from game.ui.widgets.messages import draw_pill
from game.ui.widgets.paper import draw_chip
from game.words import points_text

_, _ASK, _, _OFFERS, _, _BELOW, _ = STAGE.inset(18).rows(52, 34, 12, 218, 10, REST, 50)
_CARDS = _OFFERS.across(OFFERS, gap=14)
_BAG, _AHEAD = _BELOW.columns(REST, _CARDS[0].w, gap=14)
_BAG_TITLE, _BAG_ROWS = _BAG.inset(10, 4).rows(REST, BAG_SIZE * ROW_HEIGHT)
_ROWS = _BAG_ROWS.stack(BAG_SIZE)
_TOO_SOON = 0.3  # seconds: a click this soon after Enter was meant for the hole


class _Row(Hotspot):
    def draw_focus(self, canvas: Canvas) -> None:
        """Within its edge, as the usual rings would cross the next row's words."""
        canvas.box(self.rect, None, self.radius, theme.PINE, 2.5)


class PickScene(GameScene):
    """Nothing is in focus until an arrow or Tab says so, so a stray Enter takes no club."""

    help_page = "arcade"
    music = "arcade"
    toast_y = _ASK.centery

    def __init__(self, app: App, game: Arcade) -> None:
        super().__init__(app)
        self._game = game
        self._offers = game.offers
        self.taking: Club | None = None  # while the bag has no room for it
        self._arrivals = [DONE] * len(self._offers)
        self._clickable = -inf

    @property
    def game(self) -> Arcade:
        return self._game

    def view(self) -> Scenery:
        return game_view(self.game)

    def open(self) -> None:
        timeline = self.app.timeline
        self._arrivals = [timeline.tween(0.3, 0.08 * index) for index in range(len(self._offers))]
        self.app.sound("shuffle")
        self.start(prerender(self.app, self._table_pictures()), spare_time=True)

    def after_confirm(self) -> None:
        self._clickable = self.app.seconds() + _TOO_SOON

    def summary(self) -> str:
        hole = self.game.hole
        bag = [named_text(hole, held) for held in hole.tally.bag]
        if self.taking:
            return " ".join([self._question(), *_numbered(bag)])
        offers = _numbered([f"{club_name(club)}. {sentence(club)}" for club in self._offers])
        standing = [f"{points_text(hole.tally.points)}.", held_text(hole), f"{ahead_text(hole)}."]
        held = [f"{tr('Your bag')}.", *bag] if bag else []
        return " ".join([self._question(), *offers, *standing, boss_text(self.game), *held])

    def controls(self) -> list[Control]:
        return [*self._choices(), *self._toolbar()]

    def commands(self) -> Actions:
        return {Command.SCORECARD: self.app.routes.high_scores}

    def on_command(self, command: Command) -> bool:
        if self.focused() or not (command in ARROWS or command is Command.CONFIRM):
            return super().on_command(command)
        if command is Command.CONFIRM:
            self.app.say(self._question())
        else:
            self.focus_on(self._choices()[0])
        return True

    def focus_among(self, usable: list[Control]) -> Control | None:
        return named(usable, self.focus)

    def on_press(self, point: Point) -> bool:
        pressed = self.app.seconds() >= self._clickable and super().on_press(point)
        self.focus = None
        return pressed

    def back(self) -> None:
        if self.taking:
            self._ask_about(None)
        else:
            super().back()

    def draw(self, canvas: Canvas) -> None:
        for draw in self.pictures():
            draw(canvas)

    def draw_effects(self, canvas: Canvas) -> None:
        """Each family's name lies on its card's edge, over the ring of the focus."""
        for index, club in enumerate(self._offers):
            if card := self._place_of(index):
                family = family_name(club.family)
                chip = Region.around(card.midtop, text_width(family, theme.TAG) + 20, 19)
                draw_chip(canvas, chip, family, FAMILY_COLOURS[club.family], theme.CREAM, theme.TAG)

    def pictures(self) -> list[Callable[[Canvas], None]]:
        """In parts, so that the table can paint them ahead."""
        return [
            Canvas.veil,
            self._draw_heading,
            *(partial(self._draw_offer, index=index) for index in range(len(self._offers))),
            self._draw_bag,
            *(partial(self._draw_place, index=index) for index in range(BAG_SIZE)),
            partial(draw_ahead, hole=self.game.hole, panel=_AHEAD),
            self._draw_boss,
        ]

    def _table_pictures(self) -> list[Callable[[Canvas], None]]:
        app, hole, layout = self.app, self.game.hole, Layout.of(self.app)
        return [
            partial(StatusPanel(app, hole).draw, panel=layout.aside),
            partial(ScorePanel(app, hole).draw, panel=layout.prompt),
            *(partial(draw_at_bag_size, club=club) for club in self._offers),
        ]

    def _question(self) -> str:
        if self.taking:
            name = club_name(self.taking)
            return tr("Your bag is full. Which club makes way for {name}?", name=name)
        if pad_in_use():
            return tr("Move to a club and press {key} to take it.", key=Command.CONFIRM.cap)
        if touch_in_use():
            return tr("Tap a club to take it.")
        return tr("Click a club to take it, or press 1, 2 or 3.")

    def _toolbar(self) -> list[Control]:
        back = self.back_button(tr("Back") if self.taking else "", Look.DARK)
        return header.toolbar(self.app.renderer.canvas, [back], [])

    def _choices(self) -> list[Control]:
        hole = self.game.hole
        if taking := self.taking:
            return [
                _Row(
                    f"drop-{index + 1}",
                    tr("Drop {name}", name=club_name(held.club)),
                    _ROWS[index].inset(-5),
                    partial(self._save, Pick(taking, held.club)),
                    command=PLAY_COLUMN[index],
                    about=club_text(hole, held),
                )
                for index, held in enumerate(hole.tally.bag)
            ]
        return [
            Hotspot(
                f"club-{index + 1}",
                club_name(club),
                _CARDS[index],
                partial(self._take, club),
                command=PLAY_COLUMN[index],
                about=sentence(club),
                radius=14,
            )
            for index, club in enumerate(self._offers)
        ]

    def _take(self, club: Club) -> None:
        if len(self.game.hole.clubs) < BAG_SIZE:
            self._save(Pick(club))
        else:
            self._ask_about(club)

    def _ask_about(self, club: Club | None) -> None:
        self.taking, self.focus = club, None
        self.app.sound("click")
        self.app.announce_scene()

    def _save(self, pick: Pick) -> None:
        try:
            game = self.app.session.pick(self.game, pick)
        except OvertakenError:
            self.app.reload()
        else:
            self.app.routes.change_table(game)
            self.app.sound("joker-earned")

    def _draw_heading(self, canvas: Canvas) -> None:
        draw_heading(canvas, self.game, tr("Take a club"), held_text(self.game.hole))
        draw_total(canvas, grouped(self.game.hole.tally.points))
        if not self.app.toast:
            fill, ink = (theme.GOLD, theme.INK) if self.taking else (theme.PINE, theme.CREAM)
            draw_pill(canvas, self._question(), _ASK.center, theme.STRONG, fill, ink, _ASK.w)

    def _draw_boss(self, canvas: Canvas) -> None:
        draw_boss(canvas, self.game, plate_room(self._toolbar()), self.app.settings)

    def _place_of(self, index: int) -> Region | None:
        """An offer's, once it has begun to rise into view."""
        arrival = self._arrivals[index].at(self.app.timeline.now)
        return _CARDS[index].move(0, 24 * (1 - ease_out(arrival))) if arrival else None

    def _draw_offer(self, canvas: Canvas, index: int) -> None:
        club, card = self._offers[index], self._place_of(index)
        if card is None:
            return
        passed_over = self.taking not in (None, club)
        fill, ink = (theme.PINE, theme.MIST) if passed_over else (theme.CREAM, theme.INK)
        canvas.box(card, fill, 14, theme.GOLD if self.taking is club else None, 4)
        top, picture, name, words = card.inset(12, 10).rows(4, 90, 32, REST)
        draw_faded(canvas, club, picture.centred(picture.h, picture.h), passed_over)
        canvas.write(club_name(club), name, theme.FIGURE, ink, "centre")
        canvas.flow(sentence(club), words, theme.LEAD, ink, "centre")
        if not self.taking:
            _draw_key(canvas, index, (top.x, top.y + 10))

    def _draw_bag(self, canvas: Canvas) -> None:
        canvas.box(_BAG, theme.SAND, 14, theme.GOLD if self.taking else None, 3)
        canvas.write(tr("Your bag"), _BAG_TITLE.move(2, 0), theme.HEADING, theme.PINE)

    def _draw_place(self, canvas: Canvas, index: int) -> None:
        hole = self.game.hole
        row, held = places(hole, _ROWS)[index]
        if self.taking:
            key, row = row.columns(cap_width("5") + 6, REST)
            _draw_key(canvas, index, key.midleft)
        draw_row(canvas, hole, held, row)
        if not (index or held):
            text = tr("Clubs stay with you for the whole game. The bag holds five.")
            canvas.write(text, row.columns(row.h + 8, REST)[1], theme.BODY, theme.SLATE, lines=2)


def _draw_key(canvas: Canvas, index: int, left_middle: Point) -> None:
    if mark := PLAY_COLUMN[index].mark:
        draw_cap(canvas, mark, left_middle, theme.INK)


def _numbered(texts: list[str]) -> list[str]:
    return [f"{number}: {text}" for number, text in enumerate(texts, 1)]
