"""Today's deal, the streak, and the calendar of past days."""

from datetime import date
from functools import partial
from itertools import chain

from pygame import FRect

from game.career.calendar import Day, add_months, month_grid
from game.career.friends import FriendResult
from game.career.records import HoleRecord
from game.career.streaks import Streak
from game.language import first_weekday, long_date, month_and_year, tr, trn, weekday_name
from game.modes.daily import Daily
from game.modes.game import Request
from game.ui.devices.commands import Actions, Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.card_art import draw_small_card
from game.ui.drawing.faces import draw_face
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.region import REST, Region
from game.ui.shell.app import App
from game.ui.shell.dialog import Answer, Dialog
from game.ui.shell.friend_words import outcome
from game.ui.shell.scene import Scene
from game.ui.widgets.controls import Button, Control, Hotspot, Look, button, spread, turners
from game.ui.widgets.paper import (
    BODY,
    PADDING,
    TITLE_BAR,
    draw_page,
    draw_panel,
    draw_score,
    draw_titled,
    footer,
)
from game.words import score_text
from game.work import finish

_, _NEXT_DEAL = TITLE_BAR.columns(REST, 330)
_TODAY, _CALENDAR = BODY.columns(250, REST, gap=18)
_, _SCORE, _INVITATION, _, _PLAY, _STREAKS = _TODAY.rows(60, 150, 62, 10, 42, REST)
_MONTH, _WEEKDAYS, _DAYS, _LEGEND = _CALENDAR.rows(34, 20, REST, 14, gap=6)
_CELLS = _DAYS.grid(7, 6, gap=4)
_FIRST_MONTH = date(2000, 1, 1)
_MAIN = "main"


class DailyScene(Scene):
    hub = True
    music = "menu"
    ticks = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = _MAIN
        self._today = app.session.today()
        self._next_deal = ""
        self._month = self._today.replace(day=1)
        self._weeks: list[list[Day | None]] = []
        self._waiting: set[date] = set()
        self._friends: dict[date, list[FriendResult]] = {}
        self._result: HoleRecord | None = None
        self._counts = True  # whether playing today's deal now would count
        self._streak = Streak(0, 0)

    def refresh(self) -> None:
        session = self.app.session
        if self._today != session.today():
            self._today = session.today()
            self._month = self._today.replace(day=1)
        month, today = self._month, self._today
        records = self.app.history.daily_records(month, add_months(month, 1))
        self._weeks = month_grid(month.year, month.month, records, first_weekday())
        self._waiting = {game.daily for game in session.waiting() if game.daily}
        self._friends = self.app.friends.on_days(month, 31)
        self._result = next(
            (r for r in self.app.history.daily_records(today, today) if r.counted), None
        )
        self._counts = finish(session.plan(Request(Daily.mode, day=today)).dealing).counted
        self._streak = session.daily_streak()

    def summary(self) -> str:
        score = tr("Score: {score}.", score=score_text(self._result.score)) if self._result else ""
        streak = trn("{n} day in a row", "{n} days in a row", self._streak.current)
        return f"{tr('Daily Deal')}. {score} {self._invitation()} {streak}."

    def controls(self) -> list[Control]:
        routes = self.app.routes
        if self._result:
            label, act = tr("Today’s result"), partial(routes.show_result, (self._result,))
        else:
            begun = self._today in self._waiting
            label = tr("Continue") if begun else tr("Play") if self._counts else tr("Practise")
            act = partial(routes.play_daily, self._today)
        main = Button(_MAIN, label, _PLAY.inset(24), act, Look.MAIN)
        earlier, later = turners(
            "month", (tr("Earlier month"), tr("Later month")), self._turn, self._can_turn
        )
        turns = spread([earlier], [later], _MONTH)
        days = [
            Hotspot(
                str(day.date),
                long_date(day.date),
                cell,
                partial(self._open, day),
                about=". ".join(filter(None, (self._about(day), self._about_friends(day)))),
            )
            for day, cell in self._cells()
            if day.date <= self._today
        ]
        others = [
            button("friends", tr("Friends"), routes.friends),
            button("clubhouse", tr("Clubhouse"), routes.clubhouse, Command.BOARD),
        ]
        return [main, *turns, *days, *footer([self.back_button(tr("Menu"))], others)]

    def commands(self) -> Actions:
        return {Command.PASTE: self.app.routes.paste}

    def update(self) -> None:
        if self._today != self.app.session.today():
            self.refresh()
        self._next_deal = self.app.history.next_deal_note() if self._result else ""

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, tr("Daily Deal"), tr("One deal a day, the same for everyone"))
        canvas.write(self._next_deal, _NEXT_DEAL, theme.LARGE, theme.BRONZE, "right")
        self._draw_today(canvas)
        canvas.write(month_and_year(self._month), _MONTH, theme.FIGURE, theme.PINE, "centre")
        for weekday, cell in enumerate(_WEEKDAYS.across(7, gap=4), first_weekday()):
            canvas.write(weekday_name(weekday % 7), cell, theme.TAG, theme.SLATE, "centre")
        for day, cell in self._cells():
            self._draw_day(canvas, day, cell)
        legend = tr("Past days are practice. Their scores are in brackets.")
        canvas.write(legend, _LEGEND, theme.SMALL, theme.SLATE, "centre")

    def _draw_today(self, canvas: Canvas) -> None:
        """One number leads: today's score, or until there is one, the streak that is at stake."""
        draw_panel(canvas, _TODAY, tr("Today"), long_date(self._today))
        centre, (streak, best) = _SCORE.center, self._streak
        # Translators: the most days in a row that the player has ever played.
        notes = [tr("Best streak: {days}", days=best)] if best > max(streak, 1) else []
        if self._result:
            draw_score(canvas, self._result.score, centre, 48, theme.DISPLAY)
            if streak:
                notes.insert(0, trn("{n} day in a row", "{n} days in a row", streak))
        elif streak:
            texts = str(streak), trn("day in a row", "days in a row", streak)
            draw_titled(canvas, _SCORE, texts, (theme.DISPLAY, theme.LEAD), align="centre")
        else:
            for shift in (-26, 0, 26):
                draw_small_card(canvas, None, (centre[0] + shift, centre[1]), 76, self.app.settings)
        canvas.write(
            self._invitation(), _INVITATION.inset(PADDING), theme.BODY, theme.INK, "centre", 3
        )
        canvas.write(
            "\n".join(notes), _STREAKS.inset(PADDING), theme.BODY, theme.SLATE, "centre", 2
        )

    def _draw_day(self, canvas: Canvas, day: Day, cell: FRect) -> None:
        if day.date <= self._today:
            today = day.date == self._today
            canvas.box(cell, theme.PALE_GOLD if today else theme.SAND, 7)
        canvas.text(str(day.date.day), (cell.x + 4, cell.y + 9), theme.SMALL, theme.SLATE)
        for friend in self._friends.get(day.date, [])[:1]:
            draw_face(canvas, friend.face, (cell.x + 11, cell.bottom - 12), 8)
        centre = (cell.centerx + 7, cell.centery + 4)
        if day.counted:
            draw_score(canvas, day.counted.score, centre, 14, theme.HEADING)
        elif day.date in self._waiting:
            draw_icon(canvas, Icon.FLAG, centre, 18, theme.RED)
        elif day.practice:
            canvas.text(
                f"({score_text(day.practice.score)})", centre, theme.BODY, theme.SLATE, "centre"
            )

    def _cells(self) -> list[tuple[Day, Region]]:
        return [(day, cell) for day, cell in zip(chain(*self._weeks), _CELLS, strict=False) if day]

    def _invitation(self) -> str:
        if not self._counts:
            return tr("Today’s attempt is used. Another would be practice.")
        if self._today in self._waiting:
            return tr("Your attempt is waiting. It counts whenever you finish.")
        return tr("You record one score a day. Undo and restart count as help.")

    def _about(self, day: Day) -> str:
        if day.date in self._waiting:
            return tr("Waiting")
        if day.record is None:
            return tr("Not played")
        score = tr("Score: {score}", score=score_text(day.record.score))
        return score if day.counted else f"{tr('Practice')} · {score}"

    def _about_friends(self, day: Day) -> str:
        friends = self._friends.get(day.date, [])
        if friends and day.record:
            return outcome(day.record.score, friends)
        return tr("Friends") if friends else ""

    def _can_turn(self, step: int) -> bool:
        return self._month < self._today.replace(day=1) if step > 0 else self._month > _FIRST_MONTH

    def _turn(self, step: int) -> None:
        self._month = add_months(self._month, step)
        self.refresh()
        self.app.say(month_and_year(self._month))

    def _open(self, day: Day) -> None:
        app = self.app
        play = partial(app.routes.play_daily, day.date)
        if day.record is None and day.date in self._friends:
            app.routes.compare(self._friends[day.date][0])
            return
        if day.record is None or day.date in self._waiting:
            play()
            return
        show = partial(app.routes.show_result, (day.record,))
        answers = [
            Answer("practise", tr("Play as practice"), play),
            Answer("result", tr("See the result"), show, Look.MAIN),
        ]
        text = " ".join(f"{each}." for each in (self._about(day), self._about_friends(day)) if each)
        app.push(Dialog(app, long_date(day.date), text, answers))
