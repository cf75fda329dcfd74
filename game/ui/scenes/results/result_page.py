"""What a lone hole's result and a round's scorecard share: the rivals, the lesson, the way on."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.ai.review import Review
from game.career.friends import Cards, FriendResult
from game.career.played import PlayedHoles
from game.career.records import HoleRecord
from game.career.tournaments import Golfer, RivalScores, Row, own_row, standings, with_friends
from game.language import tr
from game.modes.registry import MODES
from game.ui.devices.commands import Actions, Command
from game.ui.drawing import theme
from game.ui.drawing.backdrops import Scenery
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import text_width
from game.ui.drawing.region import REST, Region
from game.ui.scenes.results.review_panel import draw_key, draw_moves, verdict
from game.ui.shell.app import App
from game.ui.shell.characters import FRIENDS_SHOWN, PRO, draw_golfer, name_of
from game.ui.shell.courses import record_view
from game.ui.shell.friend_words import outcome, standing_against
from game.ui.shell.scene import Scene
from game.ui.table import verdicts
from game.ui.widgets.controls import Button, Control, Hotspot, Look, button, draw_label
from game.ui.widgets.paper import GAP, PADDING, draw_note, draw_panel, footer
from game.words import ordinal, score_text

_CAPTION = 28


class ResultPage(Scene):
    """A `fresh` one has just been played, and leads on to another game.

    It opens with one number and a few words. The other figures wait behind its Details button.
    """

    division: int  # of the rivals
    rivals_area: Region

    def __init__(self, app: App, holes: tuple[HoleRecord, ...], fresh: bool) -> None:
        super().__init__(app)
        self.focus = "main"
        self.holes, self.fresh = holes, fresh
        self.detailed = False
        self.chosen = len(holes) - 1 if holes else None  # the hole to review or to watch
        self.rows: list[Row] = []  # empty until the rivals have played
        self.friends: list[FriendResult] = []  # the best first
        self.reviews: list[Review | None] = [None] * len(holes)
        self.bests: list[int | None] = [None] * len(holes)

    @property
    def place(self) -> str:
        return ordinal(own_row(self.rows).place) if self.rows and self.holes else ""

    def view(self) -> Scenery | None:
        return record_view(self.holes[-1])

    def cards(self) -> Cards | None:
        return PlayedHoles(self.holes).cards if self.holes else None

    def refresh(self) -> None:
        cards = self.cards()
        self.friends = self.app.friends.on(cards) if cards else []

    def copy_button(self, label: str, copy: Callable[[], None]) -> Button:
        answering = self.friends and self.is_finished()
        return button("copy", tr("Reply") if answering else label, copy, Command.COPY)

    def is_finished(self) -> bool:
        return bool(self.holes) and len(self.holes) == MODES[self.holes[0].mode].holes

    def against_friends(self) -> str:
        scores = PlayedHoles(self.holes).scores
        if not (self.friends and scores):
            return ""
        if self.is_finished():
            return outcome(sum(scores), self.friends)
        return standing_against(self.friends[0], scores)

    def update(self) -> None:
        self.bests = [self.app.analysis.best(hole.deal, hole.rules) for hole in self.holes]
        self.reviews = [self.app.reviews.of(hole) for hole in self.holes]

    def commands(self) -> Actions:
        can_watch = self.rows and self.chosen is not None
        actions: Actions = {Command.WATCH_RIVAL: self._watch} if can_watch else {}
        return actions | ({Command.PASTE: self.app.routes.paste} if self.is_finished() else {})

    def focus_on(self, control: Control) -> None:
        super().focus_on(control)
        if control.id.startswith("hole-"):
            self.chosen = int(control.id.removeprefix("hole-")) - 1

    def hole_control(self, index: int, rect: Region, about: str) -> Control:
        label = tr("Hole {hole}", hole=index + 1)
        return Hotspot(f"hole-{index + 1}", label, rect, partial(self._choose, index), about=about)

    def review_button(self) -> Button:
        review = partial(self.app.routes.review, self.holes[self.chosen or 0])
        return button("review", tr("Review"), review, Command.REVIEW)

    def main_back_button(self) -> Button:
        return button("main", tr("Back"), self.back, Command.BACK, Look.MAIN)

    def rank_among(self, rivals: Sequence[RivalScores]) -> None:
        self.rows = standings([hole.score for hole in self.holes], rivals)

    def about_rival(self, row: Row) -> str:
        return f"{ordinal(row.place)}. {tr('Score: {score}', score=score_text(row.total))}"

    def rivals_and_footer(
        self, actions: Sequence[Control], onward: Callable[[], None]
    ) -> list[Control]:
        rivals = [
            Hotspot(
                f"friend-{self.friends.index(row.friend)}" if row.friend else f"rival-{row.name}",
                row.name,
                cell,
                partial(self._pick, row),
                about=_standing(row) if row.friend else self.about_rival(row),
            )
            for row, cell in self.rival_cells()
            if row.name and self.holes
        ]
        if not self.fresh:
            return [*rivals, *footer([], [*actions, self.main_back_button()])]
        label = tr(MODES[self.holes[0].mode].onward)
        main = button("main", label, onward, Command.CONFIRM, Look.MAIN)
        return [*rivals, *footer([self.back_button()], [*actions, main])]

    def rival_cells(self) -> Iterator[tuple[Row, Region]]:
        _, body, _ = self.rivals_area.inset(GAP).rows(_CAPTION, REST, 6)
        rows = with_friends(self.rows, self.friends[:FRIENDS_SHOWN])
        return zip(rows, body.across(len(rows), gap=4), strict=True)

    def draw_rivals(self, canvas: Canvas, caption: str) -> None:
        canvas.box(self.rivals_area, theme.SAND, 10)
        (head,) = self.rivals_area.inset(PADDING).rows(_CAPTION)
        if standing := self.against_friends():
            head, against = head.columns(REST, text_width(standing, theme.STRONG), gap=PADDING)
            canvas.write(standing, against, theme.STRONG, theme.NAVY)
        canvas.write(caption, head, theme.SMALL, theme.SLATE)
        for row, cell in self.rival_cells():
            face, name, place = cell.inset(2, 2).rows(REST, 18, 18)
            if row.name is None or row.friend:
                canvas.box(cell, theme.MIST if row.friend else theme.PALE_GOLD, 8)
            draw_golfer(canvas, row.who, face.center, 23, self.app.settings)
            called = name_of(row, self.app.player)
            canvas.write(called, name, theme.STRONG, theme.INK, "centre", may_cut=True)
            if self.holes:
                figures = _standing(row) if self.detailed else score_text(row.total)
                canvas.write(figures, place, theme.BODY, theme.INK, "centre")

    def lesson(self) -> tuple[str, str] | None:
        """A heading and its text, once the pro has looked."""
        index = self.chosen or 0
        return verdict(self.holes[index], found) if (found := self.reviews[index]) else None

    def room_to_improve(self) -> float | None:
        found = self.reviews[self.chosen or 0]
        return found.given_away if found else None

    def spoken_lesson(self) -> list[str]:
        lesson, room = self.lesson(), self.room_to_improve()
        return [verdicts.room_to_improve(room), *lesson] if lesson and room is not None else []

    def draw_lesson(self, canvas: Canvas, panel: Region, title: str) -> None:
        """In detail, it stands beside the chart of the chosen hole, which has the `title`."""
        inside = draw_panel(canvas, panel)
        heading, text = self.lesson() or (tr("The pro is looking…"), "")
        if not self.detailed:
            face, words = inside.centred(inside.w, 84).columns(60, REST, gap=PADDING)
            draw_golfer(canvas, PRO, face.center, 28, self.app.settings)
            _, head, body = words.rows(8 if text else 28, 28, REST)
            canvas.write(heading, head, theme.HEADING, theme.PINE)
            canvas.flow(text, body, theme.LEAD, theme.INK)
            return
        words, moves = inside.across(2, gap=PADDING)
        if (room := self.room_to_improve()) is not None:
            heading = verdicts.room_to_improve(room)
            text = tr("The pro reckons that better moves would score this much lower, on average.")
        draw_note(canvas, words, heading, text)
        if found := self.reviews[self.chosen or 0]:
            head, chart, key = moves.rows(22, REST, 20, gap=2)
            draw_label(canvas, title, head, theme.STRONG, theme.INK)
            draw_moves(canvas, chart, found)
            draw_key(canvas, key)

    def details_button(self) -> Button:
        label = tr("Summary") if self.detailed else tr("Details")
        return button("details", label, self._switch_details, Command.DETAILS)

    def _switch_details(self) -> None:
        self.detailed = not self.detailed
        self.app.announce_scene()

    def _choose(self, index: int) -> None:
        """The first click chooses a hole, and the next reviews it."""
        if index == self.chosen:
            self.app.routes.review(self.holes[index])
        self.chosen = index

    def _pick(self, row: Row) -> None:
        if row.friend and self.is_finished():
            self.app.routes.compare(row.friend, PlayedHoles(self.holes))
        else:
            self._watch(row.who)

    def _watch(self, name: Golfer | None = None) -> None:
        hole = self.chosen or 0
        scores = {row.name: row.scores[hole] for row in self.rows if row.name}
        self.app.routes.watch(self.holes[hole], self.division, scores, name)


def draw_no_lesson(canvas: Canvas, panel: Region) -> None:
    note = tr("Finish a hole to hear what the pro makes of it.")
    canvas.write(note, draw_panel(canvas, panel), theme.BODY, theme.SLATE, "centre")


def _standing(row: Row) -> str:
    total = score_text(row.total)
    return total if row.friend else f"{ordinal(row.place)} · {total}"
