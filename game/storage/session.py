"""The games in progress: each action goes through the engine and is saved before it returns."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from typing import Any

from game.career.records import HoleRecord, Mode
from game.engine.daily import DAILY_RULES, daily_deal
from game.engine.hole import Hole
from game.engine.rules import Rules
from game.modes.game import Game
from game.storage.store import Store

Clock = Callable[[], datetime]


def local_now() -> datetime:
    return datetime.now().astimezone()


class Session:
    def __init__(self, store: Store, clock: Clock = local_now) -> None:
        self.store = store
        self.clock = clock
        self.settings = store.settings()
        self._unsaved_rules: Rules | None = None
        self._last_signed: tuple[datetime, int] | None = None

    def today(self) -> date:
        return self.clock().date()

    def now(self) -> datetime:
        return self.clock().astimezone(UTC)

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.store.save_settings(changes, self.now())
        if "rules" in changes:
            self._unsaved_rules = None

    def use_rules_for_now(self, rules: Rules) -> None:
        """Until the game closes or the player chooses others. They are not saved."""
        self._unsaved_rules = rules
        self.reload_settings()

    def reload_settings(self) -> None:
        """Adopt what an import or a sync has merged into the store."""
        saved = self.store.settings()
        self.settings = replace(saved, rules=self._unsaved_rules or saved.rules)

    def waiting(self) -> list[Game]:
        """The unfinished games, the latest played first."""
        return sorted(self.store.games(), key=lambda game: game.updated, reverse=True)

    def waiting_in(self, slot: str) -> Game | None:
        return next((game for game in self.store.games() if game.slot == slot), None)

    def new_game(
        self, mode: Mode, number: int, deals: tuple[int, ...], rules: Rules, **details: Any
    ) -> Game:
        """A game that has not begun; `begin` saves it."""
        now = self.now()
        hole = Hole(deals[0], rules)
        return Game(os.urandom(16).hex(), mode, number, deals, hole, now, now, **details)

    def daily_game(self, day: date) -> Game:
        """The waiting attempt at that date's deal, or a new one: today's first attempt counts."""
        counted = day == self.today() and not self.store.daily_attempted(day)
        for game in sorted(self.waiting(), key=lambda game: not game.counted):
            if game.daily == day and (game.counted or not counted):
                return game
        number = daily_deal(day)
        return self.new_game(Mode.DAILY, number, (number,), DAILY_RULES, daily=day, counted=counted)

    def begin(self, game: Game) -> Game:
        """Make `game` the latest, giving up any other that waits in its slot."""
        if game.daily and game.counted and self.store.daily_attempted(game.daily):
            # The date's one attempt is already under way, or over: it cannot be had afresh.
            game = self.waiting_in(game.slot) or replace(game, counted=False)
        return self.update(game, game.hole)

    def update(self, game: Game, hole: Hole) -> Game:
        game = replace(game, hole=hole, updated=self.now())
        displaced = self._rival(game)
        self.store.save_game(game.slot, game, self._picked_up(displaced) if displaced else ())
        return game

    def sign(self, game: Game) -> tuple[HoleRecord, Game | None]:
        """Record the hole, finished or picked up, and deal the next one if there is one."""
        record = game.record(self._signing_time())
        following = game.following(record)
        # The card goes too: its holes may have been erased, or signed on another device.
        records, rival = [*game.card, record], self._rival(game)
        if rival and following:
            records += self._picked_up(rival)
        self.store.save_game(game.slot, following or rival, records)
        return record, following

    def _rival(self, game: Game) -> Game | None:
        """Another game that waits in this one's slot."""
        waiting = self.waiting_in(game.slot)
        return waiting if waiting and waiting.id != game.id else None

    def _picked_up(self, game: Game) -> Sequence[HoleRecord]:
        return [*game.card, game.record(self._signing_time())] if game.hole.touched else []

    def _signing_time(self) -> datetime:
        """Now, nudged on if the clock has not moved, so that holes keep their order."""
        now = self.now()
        ties = self._last_signed[1] + 1 if self._last_signed and self._last_signed[0] == now else 0
        self._last_signed = now, ties
        return now + timedelta(microseconds=ties)
