"""The title screen: the ways to play, over a strip of everything else.

It is the first frame, so whatever that does not draw is imported and read later, in `_look_ahead`.
"""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.jobs import Job
from game.language import tr, trn
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.backdrops import TITLE_VIEW, Scenery
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import text_width
from game.ui.drawing.icons import Icon
from game.ui.drawing.region import REST, Region
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.controls import Control, Look
from game.ui.widgets.paper import GAP
from game.ui.widgets.strip import STRIP_HEIGHT, StripButton, draw_strip, line_up
from game.ui.widgets.tile import TILE_HEIGHT, Tile
from game.words import dotted, unusual_rules
from game.work import Work

if TYPE_CHECKING:
    from game.career.tournaments import Tournament
    from game.modes.game import Game

_WIDTH, _LOGO = 420, 146
_STRIP_TOP = 496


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
        self._cup = ""  # that of the next round, once it is past the first
        self._next_view: Scenery | None = None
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
        self._loading = self.start(self._look_ahead(), self._tell_result)

    def back(self) -> None:
        """Esc goes no further back than here, but it offers the way out."""
        self.focus_on(next(each for each in self.controls() if each.id == "quit"))

    def summary(self) -> str:
        playing = tr("Now playing: {name}.", name=self.app.player.name) if self._named else ""
        welcome = tr("Golf Solitaire menu. Use the arrows to choose.")
        return " ".join(filter(None, (welcome, playing, self.app.club.status)))

    def controls(self) -> list[Control]:
        return [*self._ways_to_play(), *self._the_rest(), self._player_tile()]

    def update(self) -> None:
        if self._day != self.app.session.today():
            self.refresh()
        if self._next_view:
            self.app.renderer.expect(self._next_view)

    def draw(self, canvas: Canvas) -> None:
        logo, *tiles = self._places()
        canvas.art("logo", logo)
        for rect in (*tiles, self._player_tile().rect):
            canvas.box(rect.inflate(2, 2), theme.CREAM, 17, opacity=0.3)
        draw_strip(canvas, self._strip())
        if status := self.app.club.status:
            self._draw_status(canvas, f"{tr('Clubhouse')} · {status}")

    def _ways_to_play(self) -> list[Control]:
        routes = self.app.routes
        ways = [
            ("round", tr("Nine holes"), routes.play_round, Icon.FLAG, self._round_mark()),
            ("daily", tr("Daily Deal"), routes.daily, Icon.CALENDAR, self._daily_mark()),
            ("tour", tr("Tour"), routes.tour, Icon.PLACE, self._waiting_mark("match")),
            ("arcade", tr("Arcade"), routes.arcade, Icon.STAR, self._waiting_mark("arcade")),
        ]
        notes = [
            tr("Nine deals against seven rivals, for a cup"),
            tr("One deal a day, the same for everyone"),
            tr("One rival at a time, with hazards on the cards"),
            tr("Chase points, with powers that bend the rules"),
        ]
        if latest := self._latest:
            resume = partial(routes.resume, latest.slot)
            ways.insert(0, ("continue", tr("Continue"), resume, Icon.PLAY, ""))
            notes.insert(0, latest.title())
        tiles = [
            Tile(id, label, rect, route, Look.DARK, icon, note=note, mark=mark)
            for (id, label, route, icon, mark), note, rect in zip(
                ways, notes, self._places()[1:], strict=True
            )
        ]
        tiles[0].look = Look.MAIN
        return [*tiles]

    def _the_rest(self) -> list[Control]:
        routes, quiet = self.app.routes, partial(StripButton, rect=self._strip())
        paste = partial(quiet, "paste", command=Command.PASTE)
        buttons = [
            quiet("trophies", tr("Trophies"), action=routes.cabinet),
            quiet("practice", tr("Practice"), action=routes.practice),
            paste(tr("Paste a challenge"), action=routes.paste, icon=Icon.PASTE),
            quiet("settings", tr("Settings"), action=routes.settings, icon=Icon.COG),
            quiet("help", tr("How to play"), action=routes.how_to_play, icon=Icon.QUESTION),
            quiet("quit", tr("Quit"), action=self.app.quit, icon=Icon.POWER),
        ]
        return line_up(buttons, self._strip(), self.app.mouse, self.focus)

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

    def _round_mark(self) -> str:
        next_round = dotted(self._cup, unusual_rules(self.app.settings.rules))
        return self._waiting_mark("round") or next_round

    def _waiting_mark(self, slot: str) -> str:
        game = next((each for each in self._waiting if each.slot == slot and each.touched), None)
        return tr("Hole {hole} is waiting", hole=game.hole_number) if game else ""

    def _daily_mark(self) -> str:
        """Nothing for someone who has no attempt today and no streak to keep."""
        # Translators: these three say how today's Daily Deal stands.
        state = tr("Played") if self._attempted else tr("Ready")
        if any(game.counted and game.daily == self._day for game in self._waiting):
            state = tr("Waiting")
        if self._streak:
            return f"{state} · {trn('{n} day in a row', '{n} days in a row', self._streak)}"
        return state if self._attempted else ""

    def _look_ahead(self) -> Work["Tournament | None"]:
        """What the next game will need: its view, and the division that it is played in."""
        yield
        from game.ui.shell.courses import game_view, hole_view
        from game.ui.shell.trophies import cup_name

        self._next_view = game_view(self._latest) if self._latest else hole_view(1)
        ladder = yield from self.app.session.tournaments.ladder(self.app.settings.rules)
        self._cup = cup_name(ladder.current) if ladder.reached > 1 else ""
        # The game may have been closed before the rivals had finished a round.
        return (yield from self.app.session.tournaments.store_results())

    def _tell_result(self, result: "Tournament | None") -> None:
        """As a passing message: a podium opening here would take a key meant for the menu."""
        if result is None:
            return
        from game.career.stakes import finish_line
        from game.ui.shell.trophies import cup_name

        self.app.reload()
        number = tr("Round {number}", number=result.number)
        self.app.tell(dotted(cup_name(result.division), number, finish_line(result.place)))
        if result.won:
            self.app.sound("trophy")

    def _draw_status(self, canvas: Canvas, status: str) -> None:
        strip = Region(self._strip().x, 571, min(text_width(status, theme.SMALL), 680) + 24, 24)
        canvas.box(strip, theme.BRICK if self.app.club.client.trouble else theme.PINE, 12)
        canvas.write(status, strip.inset(12), theme.SMALL, theme.CREAM)

    def _strip(self) -> Region:
        left = max(self.app.renderer.canvas.bounds.left + 36, -30)
        return Region(left, _STRIP_TOP, _WIDTH, STRIP_HEIGHT)

    def _places(self) -> Sequence[Region]:
        """The logo's, then each tile's. Continue takes its room from above, so no tile moves."""
        column = Region(self._strip().x, 0, _WIDTH, _STRIP_TOP - 12)
        head, *tiles = column.rows(REST, *[TILE_HEIGHT] * (5 if self._latest else 4), gap=GAP)
        return [head.centred(_WIDTH, _LOGO).move(0, 4), *tiles]
