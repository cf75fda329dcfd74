"""The title screen, with the ways to play and the player's progress, and its Practice submenu."""

from collections.abc import Sequence
from functools import partial

from game.career.stakes import finish_line
from game.career.tournaments import Division, Tournament
from game.jobs import Job
from game.language import tr, trn
from game.modes.arcade import Arcade
from game.modes.game import Game
from game.modes.match import Match
from game.modes.round import Round
from game.play.history import Trophies
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.backdrops import TITLE_VIEW, Scenery
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import text_width
from game.ui.drawing.region import REST, STAGE, Region
from game.ui.shell.app import App
from game.ui.shell.courses import game_view, hole_view
from game.ui.shell.dialog import Dialog
from game.ui.shell.scene import Scene
from game.ui.shell.trophies import cup_name, draw_cup, next_goal, tour_tally
from game.ui.widgets.controls import BUTTON_HEIGHT, Button, Control, Look
from game.ui.widgets.paper import GAP
from game.ui.widgets.tile import TILE_HEIGHT, Entry, Tile
from game.words import rules_name
from game.work import Work

_WIDTH = 420
_CUP = (35, 42)


class MenuScene(Scene):
    hub = True
    music = "menu"
    ticks = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._waiting: list[Game] = []
        self._latest: Game | None = None
        self._day = app.session.today()
        self._attempted, self._streak = False, 0
        self._named = False
        self._trophies: Trophies | None = None
        self._loading: Job[Tournament | None] | None = None

    def view(self) -> Scenery:
        return TITLE_VIEW

    def refresh(self) -> None:
        session, before = self.app.session, self._latest
        self._waiting, self._day = session.waiting(), session.today()
        self._latest = session.to_continue()
        if self._latest and self._latest != before:
            self.focus = "continue"
        self._named = bool(self.app.player.given_name) or len(self.app.players.all()) > 1
        self._streak = session.daily_streak().current
        self._attempted = self.app.history.daily_attempted(self._day)
        if self._loading:
            self._loading.cancel()
        # The first frame does not wait for this, however long the record is.
        self._loading = self.start(self._load(), self._tell_result)

    def back(self) -> None:
        """Esc goes no further back than here, but it offers the way out."""
        self.focus_on(next(each for each in self.controls() if each.id == "quit"))

    def summary(self) -> str:
        playing = tr("Now playing: {name}.", name=self.app.player.name) if self._named else ""
        welcome = tr("Golf Solitaire menu. Use the arrows to choose.")
        return " ".join(filter(None, (welcome, playing, self.app.club.status)))

    def controls(self) -> list[Control]:
        lines = self._entries()
        heights = [TILE_HEIGHT if line[0].note else BUTTON_HEIGHT for line in lines]
        buttons: list[Control] = []
        for line, strip in zip(lines, self._column()[1].rows(*heights, gap=GAP), strict=True):
            for (name, label, route, note), rect in zip(
                line, strip.across(len(line), gap=GAP), strict=True
            ):
                look = Look.DARK if buttons else Look.MAIN
                cups = len(Division) * _CUP[0] if name == "trophies" else 0
                kind = partial(Tile, note=note, margin=cups) if note else Button
                command = Command.PASTE if name == "paste" else None
                buttons.append(kind(name, label, rect, route, look, command=command))
        return [*buttons, self._player_tile()]

    def update(self) -> None:
        if self._day != self.app.session.today():
            self.refresh()
        self.app.renderer.expect(game_view(self._latest) if self._latest else hole_view(1))

    def draw(self, canvas: Canvas) -> None:
        canvas.art("logo", self._column()[0])
        for control in self.controls():
            canvas.box(control.rect.inflate(2, 2), theme.CREAM, control.radius + 1, opacity=0.3)
        if status := self.app.club.status:
            self._draw_status(canvas, f"{tr('Clubhouse')} · {status}")

    def draw_effects(self, canvas: Canvas) -> None:
        if self._trophies is None:
            return
        tile = next(each.rect for each in self.controls() if each.id == "trophies")
        shelves = self._trophies.ladder.shelves
        _, stand = Region(tile).inset(10, 7).columns(REST, len(shelves) * _CUP[0])
        for (division, shelf), rect in zip(
            shelves.items(), stand.across(len(shelves)), strict=True
        ):
            draw_cup(canvas, division, rect, bool(shelf.wins), bool(shelf.crowns))

    def _player_tile(self) -> Tile:
        """Someone who plays alone and has no name is offered one, and is never asked."""
        app = self.app
        rect = Region(app.renderer.canvas.bounds.right - 284, 24, 260, TILE_HEIGHT)
        tile = partial(Tile, rect=rect, look=Look.DARK, face=app.settings.face)
        if self._named:
            return tile(
                "players", app.player.name, action=app.routes.players, note=tr("Change player")
            )
        return tile(
            "name-and-face",
            tr("You"),
            action=app.routes.name_and_face,
            note=tr("Pick a name and face"),
        )

    def _entries(self) -> list[list[Entry]]:
        routes = self.app.routes
        lines = [
            [
                Entry("round", tr("Nine holes"), routes.play_round, self._round_note()),
                Entry("arcade", tr("Arcade"), routes.arcade, self._arcade_note()),
            ],
            [
                Entry("daily", tr("Daily Deal"), routes.daily, self._daily_note()),
                Entry("tour", tr("Tour"), routes.tour, self._tour_note()),
            ],
            [Entry("trophies", tr("Trophies"), routes.cabinet, self._goal())],
            [Entry("paste", tr("Paste a challenge"), routes.paste)],
            [
                Entry("practice", tr("Practice"), lambda: self.app.push(PracticeScene(self.app))),
                Entry("record", tr("Record"), routes.record),
                Entry("clubhouse", tr("Clubhouse"), routes.clubhouse),
            ],
            [
                Entry("settings", tr("Settings"), routes.settings),
                Entry("help", tr("How to play"), routes.how_to_play),
                Entry("quit", tr("Quit"), self.app.quit),
            ],
        ]
        if latest := self._latest:
            resume = partial(routes.resume, latest.slot)
            lines.insert(0, [Entry("continue", tr("Continue"), resume, latest.title())])
        return lines

    def _round_note(self) -> str:
        if waiting := self._waiting_note(Round.mode):
            return waiting
        rules = self.app.settings.rules
        if self._trophies is None:
            return rules_name(rules)
        return f"{cup_name(self._trophies.ladder.current)} · {rules_name(rules)}"

    def _arcade_note(self) -> str:
        return self._waiting_note(Arcade.mode) or tr("Build a bag of clubs")

    def _waiting_note(self, slot: str) -> str:
        game = next((each for each in self._waiting if each.slot == slot and each.touched), None)
        return tr("Hole {hole} is waiting", hole=game.hole_number) if game else ""

    def _daily_note(self) -> str:
        # Translators: these three say how today's Daily Deal stands.
        state = tr("Played") if self._attempted else tr("Ready")
        if any(game.counted and game.daily == self._day for game in self._waiting):
            state = tr("Waiting")
        streak = trn("{n} day in a row", "{n} days in a row", self._streak)
        return f"{state} · {streak}" if self._streak else state

    def _tour_note(self) -> str:
        if waiting := self._waiting_note(Match.mode):
            return waiting
        if self._trophies and any(each.medal for each in self._trophies.tour):
            return tour_tally(self._trophies.tour)
        return tr("Nine hosts to beat")

    def _goal(self) -> str:
        return next_goal(self._trophies) if self._trophies else "…"

    def _load(self) -> Work[Tournament | None]:
        self._trophies = yield from self.app.history.trophies()
        # The game may have been closed before the rivals had finished a round.
        return (yield from self.app.session.tournaments.store_results())

    def _tell_result(self, result: Tournament | None) -> None:
        """As a passing message: a podium opening here would take a key meant for the menu."""
        if result is None:
            return
        self.app.reload()
        number = tr("Round {number}", number=result.number)
        self.app.tell(" · ".join([cup_name(result.division), number, finish_line(result.place)]))
        if result.won:
            self.app.sound("trophy")

    def _draw_status(self, canvas: Canvas, status: str) -> None:
        strip = Region(self._column()[0].x, 560, min(text_width(status, theme.SMALL), 680) + 24, 24)
        canvas.box(strip, theme.BRICK if self.app.club.client.trouble else theme.PINE, 12)
        canvas.write(status, strip.inset(12), theme.SMALL, theme.CREAM)

    def _column(self) -> Sequence[Region]:
        """The logo's place and the buttons'. A waiting game takes room from above them."""
        left = max(self.app.renderer.canvas.bounds.left + 36, -30)
        top, gap = (18, 12) if self._latest else (36, 22)
        return Region(left, top, _WIDTH, STAGE.h - top).rows(146, REST, gap=gap)


class PracticeScene(Dialog):
    """The ways to play with no cup or medal at stake."""

    width = 420

    def __init__(self, app: App) -> None:
        super().__init__(app, tr("Practice"), "")
        routes = app.routes
        friend = tr("A deal or a round that a friend has played")
        puzzles = tr("Quick puzzles from your own holes")
        self._entries = [
            Entry("single", tr("Single hole"), routes.play_single, tr("One new deal")),
            Entry("number", tr("Play by number"), routes.by_number, friend),
            Entry("mistakes", tr("Practise your mistakes"), routes.practise_mistakes, puzzles),
        ]

    def extra_height(self) -> float:
        return len(self._entries) * (TILE_HEIGHT + GAP)

    def controls(self) -> list[Control]:
        rects = self.extra.stack(len(self._entries), TILE_HEIGHT, GAP)
        tiles = [
            Tile(entry.id, entry.label, rect, partial(self._choose, entry), note=entry.note)
            for entry, rect in zip(self._entries, rects, strict=True)
        ]
        tiles[0].look = Look.MAIN
        return [*tiles, *self.footer([self.back_button(tr("Menu"))], [])]

    def _choose(self, entry: Entry) -> None:
        self.app.pop()
        entry.route()
