"""A rival's or a friend's play of a hole that the player has signed."""

from collections.abc import Callable, Mapping
from functools import partial

from game.ai.rivals import entrants, play_hole
from game.career.friends import FriendResult
from game.career.played import PlayedHoles
from game.career.records import HoleRecord
from game.career.stakes import winner_words
from game.career.tournaments import Golfer
from game.engine.cards import Move
from game.language import tr
from game.play.share import what_a_code_proves
from game.ui.devices.commands import Actions, Command
from game.ui.drawing import theme
from game.ui.drawing.backdrops import Scenery
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.region import REST
from game.ui.shell.app import App
from game.ui.shell.characters import called, draw_golfer, own_name, style_of
from game.ui.shell.courses import record_view
from game.ui.shell.friend_words import manner, short_name
from game.ui.shell.routes import Onward
from game.ui.shell.scene import Scene
from game.ui.table import header
from game.ui.table.header import tool
from game.ui.table.marks import Marks
from game.ui.table.replay import Replay
from game.ui.table.tableau import Tableau
from game.ui.widgets.controls import Control, Look, button, turners
from game.ui.widgets.paper import GAP, draw_figures, draw_sheet, draw_titled
from game.words import score_text
from game.work import Work


class WatchScene(Scene):
    """`scores` are everyone's on this hole. With no `name`, it begins with the best, friends first.

    `onward` takes the place of going back, for a hole just signed.
    """

    def __init__(
        self,
        app: App,
        record: HoleRecord,
        scores: Mapping[Golfer, int],
        line_of: Callable[[Golfer], Work[tuple[Move, ...]]],
        name: Golfer | None = None,
        onward: Onward | None = None,
    ) -> None:
        super().__init__(app)
        self.focus = "onward" if onward else "pause"
        self._record, self._scores, self._line_of, self._onward = record, scores, line_of, onward
        self._name = name or min(scores, key=lambda each: (isinstance(each, str), scores[each]))
        self._start = record.hole_after(()).start
        self._tableau = Tableau(app, self._start)
        self._replay = Replay(app, self._start, self._show)
        self._thinking = self.start(self._find_line(), self._show_line)

    def view(self) -> Scenery:
        return record_view(self._record)

    def refresh(self) -> None:
        self._replay.step(0)

    def back(self) -> None:
        (self._onward[1] if self._onward else super().back)()

    def summary(self) -> str:
        name = self._name
        score = tr("Score: {score}.", score=score_text(self._scores[name]))
        kind, about = self._introduction()
        return f"{called(name)}. {kind}. {about} {score} {self._note()}"

    def controls(self) -> list[Control]:
        replay = self._replay
        # Translators: the buttons of a replay.
        label = tr("Pause") if replay.playing else tr("Watch")
        shown = self._thinking.running or bool(replay.line)
        leaving = [] if self._onward else [self.back_button(tr("Back"), Look.DARK)]
        pause = tool("pause", label, self._toggle, Command.PRESS, enabled=shown)
        labels = tr("Previous move"), tr("Next move")
        steps = turners("move", labels, replay.step, lambda _: bool(replay.line))
        for each in steps:
            each.command = None
        label = tr("Next rival") if isinstance(self._after(1), str) else tr("Next friend")
        turn = tool("next-rival", label, partial(self._turn, 1), Command.WATCH_RIVAL)
        actions = [turn] if len(self._scores) > 1 else []
        if self._onward:
            actions.append(button("onward", self._onward[0], self.back, Command.CONFIRM, Look.MAIN))
        return header.toolbar(self.app.renderer.canvas, [*leaving, pause, *steps], actions)

    def commands(self) -> Actions:
        return self._replay.commands() | {
            Command.PREVIOUS_PAGE: partial(self._turn, -1),
            Command.NEXT_PAGE: partial(self._turn, 1),
        }

    def on_wheel(self, step: int) -> None:
        self._replay.step(step)

    def draw(self, canvas: Canvas) -> None:
        name, record, layout = self._name, self._record, self._tableau.layout
        hole = tr("Hole {hole}", hole=record.round.hole if record.round else 1)
        kind, style = self._introduction()
        short = name if isinstance(name, str) else short_name(name)
        header.draw_header(canvas, short, hole, header.cards_left(self._tableau.position))
        head, about = draw_sheet(canvas, layout.aside, theme.SAND).rows(64, REST)
        face, words = head.columns(58, REST, gap=GAP)
        draw_golfer(canvas, name, face.center, face.w / 2, self.app.settings)
        texts, styles = (called(name), kind), (theme.FIGURE, theme.SMALL)
        draw_titled(canvas, words, texts, styles, (theme.PINE, theme.SLATE), may_cut=True)
        canvas.write(style, about, theme.BODY, theme.INK, lines=3)
        head, note = draw_sheet(canvas, layout.prompt, theme.SAND).rows(60, REST)
        you = own_name(self.app.player)
        scores = [(score_text(self._scores[name]), short), (score_text(record.score), you)]
        draw_figures(canvas, head, scores, of_people=True)
        canvas.write(self._note(), note, theme.BODY, theme.INK, "centre", lines=3)
        self._tableau.draw(canvas, Marks(cursor=self._replay.coming))

    def _introduction(self) -> tuple[str, str]:
        if isinstance(self._name, str):
            return tr("Computer rival"), style_of(self._name)
        return manner(self._name), what_a_code_proves()

    def _after(self, step: int) -> Golfer:
        names = list(self._scores)
        return names[(names.index(self._name) + step) % len(names)]

    def _note(self) -> str:
        replay = self._replay
        if self._thinking.running:
            return tr("One moment…")
        if not replay.line and self._start.score != self._scores[self._name]:
            return tr("Another release of the game played this hole, so it cannot be shown.")
        if not replay.coming:
            name = self._name if isinstance(self._name, str) else short_name(self._name)
            return winner_words(self._scores[self._name] - self._record.score, name)
        return tr("Move {n} of {all}", n=replay.index + 1, all=len(replay.line))

    def _turn(self, step: int) -> None:
        self._name = self._after(step)
        self._replay.line = ()
        self._replay.step(0)
        self._thinking.cancel()
        self._thinking = self.start(self._find_line(), self._show_line)

    def _find_line(self) -> Work[tuple[Move, ...]]:
        """Empty if the rival no longer plays to the stored score."""
        line = yield from self._line_of(self._name)
        return line if self._start.after(line).score == self._scores[self._name] else ()

    def _show_line(self, line: tuple[Move, ...]) -> None:
        self._replay.line = line
        self.app.announce_scene()
        # Spoken play goes a move at a time, or each move would cut off the one before.
        if not self.app.settings.speech and self.app.scene is self:
            self._replay.play()

    def _toggle(self) -> None:
        replay = self._replay
        if replay.playing:
            replay.pause()
            return
        if not replay.coming:
            replay.step(-replay.index)
        replay.play()

    def _show(self, move_made: str) -> None:
        self._tableau.show(self._replay.position)
        if move_made:
            self.app.say(move_made)


def friends_scores(app: App, record: HoleRecord) -> dict[Golfer, int]:
    cards, hole = PlayedHoles((record,)).cards, record.round.hole - 1 if record.round else 0
    friends = [] if app.friends.is_at_stake(cards) else app.friends.on(cards)
    return {friend: friend.scores[hole] for friend in friends}


def line_played(record: HoleRecord, division: int, name: Golfer) -> Work[tuple[Move, ...]]:
    """A rival's is played again, as a round stores only their scores."""
    if isinstance(name, FriendResult):
        from game.play.challenges import line_of

        return (yield from line_of(name, record.deal))
    for rival in entrants(division):
        if rival.name == name:
            return (yield from play_hole(rival, division, record.hole_after(()).start))
    return ()
