"""The trophy cabinet: the way in to the record, and where the next round's division is chosen."""

from functools import partial

from game.career.collection import Collection
from game.career.tournaments import Division, Ladder, ladder
from game.engine.rules import Rules
from game.language import tr, trn
from game.play.history import Trophies
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.prizes import draw_milestone
from game.ui.drawing.region import REST, Region
from game.ui.scenes.record.history import HistoryScene
from game.ui.scenes.record.overview import RecordScene
from game.ui.shell.app import App
from game.ui.shell.characters import draw_golfer
from game.ui.shell.scene import Scene
from game.ui.shell.trophies import (
    cup_name,
    draw_cup,
    draw_tour_medal,
    milestone_name,
    milestone_tally,
    next_goal,
    tour_tally,
)
from game.ui.widgets.controls import Control, Hotspot, Look, button
from game.ui.widgets.paper import BODY, TITLE_BAR, draw_page, draw_titled, footer
from game.ui.widgets.rows import Choice
from game.words import ordinal, rules_names, unusual_rules
from game.work import Work, finish, gather

_TITLE, _RULES = TITLE_BAR.columns(REST, 320, gap=10)
_CUPS, _NOTE, _CASES = BODY.rows(226, 32, REST)
_BAYS = dict(zip(Division, _CUPS.inset(6, 6).across(len(Division), gap=4), strict=True))
_MEDALS, _MILESTONES = _CASES.columns(400, REST, gap=10)
_ON_SHOW = 4  # of Arcade's trophies
_SHELF = 9  # its thickness
_WOOD, _WOOD_EDGE = "#8a5a2b", "#b98446"


class CabinetScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._trophies = Trophies(ladder([], app.settings.rules), set(), [])
        self._chosen = self._ladder.current
        self._collection: Collection | None = None
        self._offers_rules = bool(unusual_rules(app.settings.rules))

    @property
    def _ladder(self) -> Ladder:
        return self._trophies.ladder

    def refresh(self) -> None:
        self.start(self.app.history.trophies(), self._show)
        self.start(self._load_collection())
        self.start(self._look_for_other_rules())

    def summary(self) -> str:
        return f"{tr('Trophies')}. {tour_tally(self._trophies.tour)}. {self._goal()}"

    def controls(self) -> list[Control]:
        cups = [
            Hotspot(
                f"cup-{each:d}",
                cup_name(each),
                _BAYS[each],
                partial(self._pick, each),
                about=f"{self._record(each)}. {self._note(each)}",
            )
            for each in Division
        ]
        names, in_use = rules_names(), self.app.settings.rules
        choice = Choice("rules", tr("Rules"), _RULES, names, in_use, self._choose_rules)
        rules = [choice] if self._offers_rules else []
        is_open = self._chosen <= self._ladder.reached
        play = button("play", tr("Play"), self._play, Command.CONFIRM, Look.MAIN, enabled=is_open)
        won = sorted(self._collection.won) if self._collection else []
        about = ". ".join([self._milestone_tally(), *map(milestone_name, won)])
        show = partial(self.app.routes.collection, trophies=True)
        arcade = Hotspot("arcade", tr("Arcade"), _MILESTONES, show, about=about, radius=12)
        medals = tour_tally(self._trophies.tour)
        tour = Hotspot("tour", tr("Tour"), _MEDALS, self.app.routes.tour, about=medals, radius=12)
        app = self.app
        more = [
            button("record", tr("Your record"), lambda: app.push(RecordScene(app))),
            button("history", tr("History"), lambda: app.push(HistoryScene(app)), Command.HISTORY),
        ]
        return [*cups, *rules, tour, arcade, *footer([self.back_button()], [*more, play])]

    def focus_on(self, control: Control) -> None:
        super().focus_on(control)
        if control.id.startswith("cup-"):
            self._chosen = Division(int(control.id.removeprefix("cup-")))

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, tr("Trophies"), self._goal(), room=_TITLE)
        canvas.box(_CUPS, theme.PINE, 12)
        canvas.box(_BAYS[self._chosen], theme.MOSS, 8)
        _draw_shelf(canvas, _CUPS.rows(166, _SHELF)[1])
        for division in Division:
            self._draw_cup(canvas, division)
        canvas.write(self._note(self._chosen), _NOTE, theme.BODY, theme.INK, "centre")
        self._draw_medals(canvas)
        self._draw_milestones(canvas)

    def _draw_cup(self, canvas: Canvas, division: Division) -> None:
        shelf = self._ladder.shelves[division]
        _, stand, _, words = _BAYS[division].inset(5).rows(23, 138, _SHELF, REST)
        cup = stand.centred(115, stand.h)
        draw_cup(canvas, division, cup, bool(shelf.wins), bool(shelf.crowns))
        if division > self._ladder.reached:
            draw_icon(canvas, Icon.LOCK, (cup.centerx, cup.y + 58), 26, theme.MIST)
        inks = theme.GOLD if division is self._chosen else theme.CREAM, theme.MIST
        texts = cup_name(division), self._record(division)
        draw_titled(canvas, words, texts, (theme.HEADING, theme.SMALL), inks, "centre")

    def _draw_medals(self, canvas: Canvas) -> None:
        tour = self._trophies.tour
        stand = _draw_case(canvas, _MEDALS, tr("Tour"), tour_tally(tour) if tour else "")
        for each, place in zip(tour, stand.rows(REST, 60)[1].across(len(tour)), strict=True):
            draw_tour_medal(canvas, each.medal, place.centred(40, 60), each.crowned)
            if each.is_open and not each.medal:  # who holds it
                host = each.course.host.name
                draw_golfer(canvas, host, place.move(0, 11).center, 17, self.app.settings)

    def _draw_milestones(self, canvas: Canvas) -> None:
        stand = _draw_case(canvas, _MILESTONES, tr("Arcade"), self._milestone_tally())
        if collection := self._collection:
            # The last of those won, and then the first still to win.
            won = sorted(collection.won)[-_ON_SHOW:]
            shown = [*won, *(each for each in collection.shown if each not in collection.won)]
            for each, place in zip(shown, stand.across(_ON_SHOW), strict=False):
                draw_milestone(canvas, each, place.centred(60, 72), each in won)

    def _milestone_tally(self) -> str:
        return milestone_tally(self._collection) if self._collection else ""

    def _load_collection(self) -> Work[None]:
        self._collection = yield from self.app.history.collection()

    def _look_for_other_rules(self) -> Work[None]:
        """Each rule set has its own cups, which matters only to someone who has used another."""
        played = yield from self.app.history.tournaments()
        used = set((yield from gather(each.rules for each in played)))
        self._offers_rules |= any(map(unusual_rules, used))

    def _goal(self) -> str:
        return next_goal(self._trophies) if self._trophies.tour else ""

    def _record(self, division: Division) -> str:
        shelf = self._ladder.shelves[division]
        if shelf.wins:
            wins = trn("{n} win", "{n} wins", shelf.wins)
            crowns = trn("{n} crown", "{n} crowns", shelf.crowns)
            return f"{wins} · {crowns}" if shelf.crowns else wins
        if shelf.best_place:
            return tr("Best place: {place}", place=ordinal(shelf.best_place))
        if shelf.played:
            return tr("Known deal, no trophy")
        return tr("Not played") if division <= self._ladder.reached else tr("Locked")

    def _note(self, division: Division) -> str:
        if division > self._ladder.reached:
            return tr("Win the cup before this one to play for it.")
        if division not in self._trophies.divisions_won:
            return tr("Beat seven computer rivals over nine holes to win it and a new card back.")
        if not self._ladder.shelves[division].wins:
            return tr("Each rule set has its own four cups.")
        return tr("A win with no undo, hint or outlook earns a crown.")

    def _show(self, trophies: Trophies) -> None:
        first = not self._trophies.tour
        self._trophies = trophies
        if first:
            self._chosen = self._ladder.current
            self.focus = f"cup-{self._chosen:d}"
            self.app.announce_scene()

    def _choose_rules(self, rules: Rules) -> None:
        self.app.change_settings(rules=rules)
        climb = finish(self.app.session.tournaments.ladder(rules))
        self._trophies = self._trophies._replace(ladder=climb)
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


def _draw_shelf(canvas: Canvas, shelf: Region) -> None:
    canvas.box(shelf, _WOOD)
    canvas.box(shelf.rows(_SHELF / 3)[0], _WOOD_EDGE)


def _draw_case(canvas: Canvas, case: Region, heading: str, tally: str) -> Region:
    """Returns the room on its shelf."""
    canvas.box(case, theme.PINE, 12)
    words, stand, shelf, _ = case.rows(REST, 70, _SHELF, 10)
    styles, inks = (theme.HEADING, theme.SMALL), (theme.CREAM, theme.MIST)
    draw_titled(canvas, words.inset(14), (heading, tally), styles, inks)
    _draw_shelf(canvas, shelf)
    return stand.inset(10)
