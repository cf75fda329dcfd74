"""The trophy cabinet, where the division of the next round is also chosen."""

from functools import partial

from pygame import FRect

from game.career.arcade import Milestone
from game.career.tournaments import Division, Ladder, ladder
from game.engine.rules import Rules
from game.language import tr, trn
from game.play.history import Honours
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.prizes import draw_milestone
from game.ui.shell.app import App
from game.ui.shell.honours import (
    cup_name,
    draw_cup,
    draw_tour_medal,
    milestone_name,
    tour_tally,
)
from game.ui.shell.scene import Scene
from game.ui.widgets.controls import Control, Hotspot, Look, button
from game.ui.widgets.paper import LEFT, RIGHT, WIDTH, draw_paper, footer
from game.ui.widgets.rows import Choice
from game.words import ordinal, rules_names
from game.work import Work, finish

_CUPS = FRect(LEFT, 92, WIDTH, 236)
_NOTE_Y = 346
_MEDALS = FRect(LEFT, 368, 400, 142)
_MILESTONES = FRect(_MEDALS.right + 10, _MEDALS.y, WIDTH - _MEDALS.w - 10, _MEDALS.h)
_WOOD, _WOOD_EDGE = "#8a5a2b", "#b98446"


class CabinetScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._honours = Honours(ladder([], app.settings.rules), set(), [])
        self._chosen = self._ladder.current
        self._milestones: set[Milestone] = set()

    @property
    def _ladder(self) -> Ladder:
        return self._honours.ladder

    def refresh(self) -> None:
        self.start(self.app.history.honours(), self._show)
        self.start(self._load_milestones())

    def summary(self) -> str:
        return f"{tr('Trophies')}. {tour_tally(self._honours.tour)}."

    def controls(self) -> list[Control]:
        cups = [
            Hotspot(
                f"cup-{each:d}",
                cup_name(each),
                _bay(each),
                partial(self._pick, each),
                about=f"{self._record(each)}. {self._note(each)}",
            )
            for each in Division
        ]
        rules = Choice(
            "rules",
            tr("Rules"),
            FRect(RIGHT - 320, 42, 320, 34),
            rules_names(),
            self.app.settings.rules,
            self._choose_rules,
        )
        is_open = self._chosen <= self._ladder.reached
        play = button("play", tr("Play"), self._play, Command.CONFIRM, Look.MAIN, enabled=is_open)
        back = self.back_button()
        won = ". ".join(map(milestone_name, sorted(self._milestones)))
        scores = self.app.routes.high_scores
        about = f"{self._milestone_tally()}. {won}"
        arcade = Hotspot("arcade", tr("Arcade"), _MILESTONES, scores, about=about, radius=12)
        return [*cups, rules, arcade, *footer([back], [play])]

    def focus_on(self, control: Control) -> None:
        super().focus_on(control)
        if control.id.startswith("cup-"):
            self._chosen = Division(int(control.id.removeprefix("cup-")))

    def draw(self, canvas: Canvas) -> None:
        draw_paper(canvas)
        canvas.text(tr("Trophies"), (LEFT, 60), theme.TITLE, theme.PINE, width=WIDTH - 330)
        canvas.box(_CUPS, theme.PINE, 12)
        canvas.box(_bay(self._chosen), theme.MOSS, 8)
        _draw_shelf(canvas, _CUPS, _CUPS.y + 174)
        for division in Division:
            self._draw_cup(canvas, division)
        at = (_CUPS.centerx, _NOTE_Y)
        canvas.text(self._note(self._chosen), at, theme.BODY, theme.INK, "centre", WIDTH)
        self._draw_medals(canvas)
        self._draw_milestones(canvas)

    def _draw_cup(self, canvas: Canvas, division: Division) -> None:
        bay, shelf = _bay(division), self._ladder.shelves[division]
        cup = FRect(0, 0, 115, 138)
        cup.midbottom = bay.centerx, _CUPS.y + 175
        draw_cup(canvas, division, cup, bool(shelf.wins), bool(shelf.crowns))
        if division > self._ladder.reached:
            draw_icon(canvas, Icon.LOCK, (cup.centerx, cup.y + 58), 26, theme.MIST)
        x, room = bay.centerx, bay.w - 10
        ink = theme.GOLD if division is self._chosen else theme.CREAM
        canvas.text(cup_name(division), (x, bay.bottom - 33), theme.HEADING, ink, "centre", room)
        record = self._record(division)
        canvas.text(record, (x, bay.bottom - 13), theme.SMALL, theme.MIST, "centre", room)

    def _draw_medals(self, canvas: Canvas) -> None:
        tour = self._honours.tour
        _draw_case(canvas, _MEDALS, tr("Tour"), tour_tally(tour) if tour else "")
        for index, each in enumerate(tour):
            rect = FRect(_MEDALS.x + 12 + index * 42, _MEDALS.bottom - 78, 40, 60)
            draw_tour_medal(canvas, each.medal, rect, each.crowned)

    def _draw_milestones(self, canvas: Canvas) -> None:
        _draw_case(canvas, _MILESTONES, tr("Arcade"), self._milestone_tally())
        step = (_MILESTONES.w - 20) / len(Milestone)
        for each in Milestone:
            rect = FRect(0, 0, 60, 72)
            rect.midbottom = _MILESTONES.x + 10 + step * (each + 0.5), _MILESTONES.bottom - 18
            draw_milestone(canvas, each, rect, each in self._milestones)

    def _milestone_tally(self) -> str:
        return tr("Trophies: {won} of {all}", won=len(self._milestones), all=len(Milestone))

    def _load_milestones(self) -> Work[None]:
        self._milestones = yield from self.app.history.milestones()

    def _record(self, division: Division) -> str:
        shelf = self._ladder.shelves[division]
        if shelf.wins:
            wins = trn("{n} win", "{n} wins", shelf.wins)
            crowns = trn("{n} crown", "{n} crowns", shelf.crowns)
            return f"{wins} · {crowns}" if shelf.crowns else wins
        if shelf.best_place:
            return tr("Best place: {place}", place=ordinal(shelf.best_place))
        return tr("Not played") if division <= self._ladder.reached else tr("Locked")

    def _note(self, division: Division) -> str:
        if division > self._ladder.reached:
            return tr("Win the cup before this one to play for it.")
        if division not in self._honours.divisions_won:
            return tr("Beat seven computer rivals over nine holes to win it and a new card back.")
        if not self._ladder.shelves[division].wins:
            return tr("Each rule set has its own four cups.")
        return tr("A win with no undo, hint or outlook earns a crown.")

    def _show(self, honours: Honours) -> None:
        first = not self._honours.tour
        self._honours = honours
        if first:
            self._chosen = self._ladder.current
            self.focus = f"cup-{self._chosen:d}"
            self.app.announce_scene()

    def _choose_rules(self, rules: Rules) -> None:
        self.app.change_settings(rules=rules)
        climb = finish(self.app.session.tournaments.ladder(rules))
        self._honours = self._honours._replace(ladder=climb)
        self._chosen = self._ladder.current

    def _pick(self, division: Division) -> None:
        if division is self._chosen:
            self._play()
        self._chosen = division

    def _play(self) -> None:
        if self._chosen <= self._ladder.reached:
            self.app.routes.play_round(division=self._chosen)
        else:
            self.app.sound("refuse")
            self.app.say(self._note(self._chosen))


def _bay(division: Division) -> FRect:
    width = (_CUPS.w - 8) / len(Division)
    return FRect(_CUPS.x + 6 + (division - 1) * width, _CUPS.y + 6, width - 4, _CUPS.h - 12)


def _draw_shelf(canvas: Canvas, case: FRect, y: float) -> None:
    canvas.box(FRect(case.x, y, case.w, 9), _WOOD)
    canvas.box(FRect(case.x, y, case.w, 3), _WOOD_EDGE)


def _draw_case(canvas: Canvas, case: FRect, heading: str, tally: str) -> None:
    canvas.box(case, theme.PINE, 12)
    x, room = case.x + 14, case.w - 28
    canvas.text(heading, (x, case.y + 19), theme.HEADING, theme.CREAM, width=room)
    canvas.text(tally, (x, case.y + 38), theme.SMALL, theme.MIST, width=room)
    _draw_shelf(canvas, case, case.bottom - 19)
