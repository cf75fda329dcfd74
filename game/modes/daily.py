"""A date's deal. The first attempt on the day counts, and any other is practice."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Self

from game.career.records import HoleRecord
from game.codec.shapes import mismatch
from game.engine.deals import DAILY_RULES, daily_deal
from game.language import N_, short_date, tr
from game.modes.game import Game, Help, Request
from game.modes.hole_by_hole import HoleByHoleGame, SavedHoles
from game.modes.saved import Save, SavedGame


class Daily(HoleByHoleGame):
    mode = "daily"
    label = N_("Daily Deal")
    has_date = True
    onward = N_("Calendar")

    @property
    def slot(self) -> str:
        """A counted attempt has a slot of its own, so that nothing can displace it."""
        return f"daily-{self.daily}" if self.counted else self.mode

    @property
    def help(self) -> Help:
        return ~Help.OUTLOOK if self.counted else Help.ALL

    @classmethod
    def ready(cls, request: Request, waiting: Sequence[Self], save: Save, now: datetime) -> Self:
        """The waiting attempt at that date's deal, or a new one: today's first attempt counts."""
        day = request.day or now.date()
        if attempts := [game for game in waiting if game.daily == day]:
            return max(attempts, key=lambda game: game.counted)
        # A date can become today again, by travelling west or by a change of the clock.
        seen = save.note(f"practised/{day}") or save.daily_records(day, day)
        counted = day == now.date() and not (seen or save.daily_attempted(day))
        number = daily_deal(day)
        return cls.new(now, number, (number,), DAILY_RULES, daily=day, counted=counted)

    def begun(self, waiting: Game | None, save: Save) -> Game:
        game: Game = self
        if self.daily and self.counted and save.daily_attempted(self.daily):
            # The date's one attempt is already under way, or over: it cannot be had afresh.
            game = waiting or replace(self, counted=False)
        if not game.counted:
            save.set_note(f"practised/{self.daily}", "yes")
        return game

    def title(self) -> str:
        return tr(self.label) if self.counted else tr("Daily Deal practice")

    def heading(self) -> tuple[str, str]:
        assert self.daily
        kind = tr("this attempt counts") if self.counted else tr("practice")
        return tr(self.label), f"{short_date(self.daily)} · {kind}"

    def to_saved(self) -> SavedGame:
        """The date stands in for the deal number, which is a secret until the hole is signed."""
        return self.saved_with(daily=self.daily, counted=self.counted)

    @classmethod
    def from_saved(cls, saved: SavedHoles) -> Self:
        if saved.daily:
            number = daily_deal(saved.daily)
            saved = replace(saved, number=number, deals=(number,))
        return super().from_saved(saved)

    def check(self) -> None:
        super().check()
        self.check_hole(self.record(self.updated))

    @classmethod
    def check_hole(cls, record: HoleRecord) -> None:
        super().check_hole(record)
        if record.daily and record.deal != daily_deal(record.daily):
            raise mismatch("deal", "daily")
        if record.rules is not DAILY_RULES:
            raise mismatch("rules", "daily")
