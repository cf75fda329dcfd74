"""An Arcade hole being played: what each move sets flying, ringing and counting."""

from game.career.power_words import sentence
from game.engine.arcade import ArcadeHole
from game.engine.cards import DRAW, JOKER, Card, Move
from game.engine.hole import Hole
from game.engine.marks import WATER_COST, Hazard
from game.engine.position import Obstacle
from game.engine.powers import Power
from game.engine.referee import CLEAR_POINTS, SPARE_CARD_POINTS
from game.language import N_, tr
from game.modes.arcade import Arcade
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.theme import Point
from game.ui.drawing.timeline import DONE, Tween
from game.ui.scenes.arcade.hole_ending import ArcadeHoleEnding
from game.ui.scenes.arcade.light import Light
from game.ui.scenes.arcade.points import PointCounter
from game.ui.scenes.arcade.score_panel import ScorePanel, club_places
from game.ui.scenes.arcade.score_words import power_name, scored_text
from game.ui.scenes.arcade.status_panel import (
    StatusPanel,
    held_text,
    jokers_area,
    lives_badge,
    lives_text,
    safety,
)
from game.ui.scenes.arcade.tips import ARCADE_TIPS, wants_joker
from game.ui.shell.app import App
from game.ui.table import narration
from game.ui.table.card_play import CardPlay
from game.ui.table.heads_up import HeadsUp
from game.ui.table.layout import Pose
from game.ui.table.shot import LANDING_SECONDS
from game.ui.table.tableau import spare_delays
from game.words import card_name, labelled, points_text

_LAST_DRAWS = 3  # with no more than these in the deck, a hole that is not yet safe is in danger
_SNAP_SECONDS = 0.15  # cards go to the pile straight, and sooner than in the quiet round
_DRAIN_AFTER, _DRAIN_SECONDS, _DRAIN_FLIGHT = 0.45, 1.6, 0.4


class ArcadePlay(CardPlay):
    game: Arcade
    tips = ARCADE_TIPS

    def __init__(self, app: App, game: Arcade) -> None:
        super().__init__(app, game)
        hole, tableau = self.hole, self.tableau
        self.heads_up = HeadsUp(app, hole, notes="arcade")
        tableau.spare_label = "+{}".format if hole.tees.clear_gives_lives else None
        tableau.shows_next_card = any(power.shows_next_card for power in hole.powers)
        tableau.sprites.play_seconds, tableau.sprites.turn = _SNAP_SECONDS, 0
        self.status_panel = StatusPanel(app, hole)
        self.score_panel = ScorePanel(app, hole)
        self.counter = PointCounter(app.timeline, hole.tally.points)
        self.light = Light(app.timeline, hole.run, _in_danger(hole))
        self.result = ArcadeHoleEnding(app, self.heads_up, hole)
        self.costs: list[tuple[int, Point, Tween]] = []  # lives, flying from what took them
        self._barred = DONE

    @property
    def hole(self) -> ArcadeHole:
        return self.game.hole

    @property
    def boss_bites(self) -> bool:
        return self._barred.at(self.app.timeline.now) < 1 or self.score_panel.is_firing(
            self.hole.boss
        )

    def attempt(self, move: Move) -> None:
        boss = self.hole.boss
        if boss and not self.hole.allows(move) and self._barrier(move) is boss:
            self._barred = self.app.timeline.tween(0.8)
        if move != JOKER or self.hole.allows(move):
            super().attempt(move)
        elif not self.position.is_clear:
            self.app.sound("refuse")
            self.app.tell(self.refusal(move))

    def refusal(self, move: Move) -> str:
        if power := self._barrier(move):
            return labelled(power_name(power), sentence(power))
        if move != JOKER:
            return super().refusal(move)
        if self.position.top == JOKER:
            return narration.what_fits(self.position)
        return tr("No joker. The seventh card of a run earns one.")

    def standing(self) -> str:
        """Points, lives and jokers, in words."""
        hole = self.hole
        held = f"{points_text(hole.tally.points)}. {held_text(hole)}"
        return held if hole.position.is_over else f"{held} {safety(hole)}."

    def next_card(self) -> str:
        """In words, for a player whose bag shows it."""
        shown = self.position.deck[:1] if self.tableau.shows_next_card else ()
        return "".join(tr("Next in the deck: {card}.", card=card_name(card)) for card in shown)

    def prompt(self) -> str:
        if wants_joker(self.hole) and not self._saves_run():
            return tr("Draw, or play a joker.")
        return narration.what_fits(self.position)

    def show_move(self, before: Hole) -> None:
        assert isinstance(before, ArcadeHole)
        app, hole, move = self.app, self.hole, self.hole.moves[-1]
        app.toast, self.costs = None, []
        if before.position.is_over:
            app.timeline.cancel_cues()  # a joker has cut the count of lives short
        fired = self.score_panel.follow(hole)
        if move == JOKER:
            self.tableau.sprites.hold(JOKER, Pose(*jokers_area(self.tableau.layout.aside).center))
        elif isinstance(move, Card) and hole.scored:
            self.counter.add(hole.scored.points, self.tableau.poses[move][:2], fired)
        if len(hole.position.deck) > len(before.position.deck):
            self.tableau.show(hole.position, late={hole.position.deck[-1]: fired})
        self.refresh()
        self.heads_up.follow(hole, forward=True)
        self.status_panel.follow(hole)
        self.light.follow(hole.run, _in_danger(hole))
        self.result.hole = hole
        self.result.follow(hole.position)
        spoken = [narration.move_made(before.position, move, hole.position), scored_text(hole.now)]
        spoken += self._sound_changes(before)
        if hole.position.is_over:
            spoken += [self.result.spoken(), tr("{next} goes on.", next=Command.CONFIRM.cap)]
            self._pay_for_clear() if hole.position.is_clear else self._drain()
        app.say(" ".join(filter(None, [*spoken, self.offer_tip()])))

    def _barrier(self, move: Move) -> Power | None:
        """The club or the boss that forbids it."""
        if move == JOKER:
            return next((power for power in self.hole.powers if power.bars_jokers), None)
        barred = move is not DRAW and self.position.obstacle(move) is Obstacle.BARRED
        return self.hole.boss if barred else None

    def _saves_run(self) -> bool:
        return self.hole.allows(DRAW) and self.hole.play(DRAW).run > 0

    def _sound_changes(self, before: ArcadeHole) -> list[str]:
        """Sound whatever the move has changed beyond the cards, and return it in words."""
        app, hole, spoken = self.app, self.hole, []
        drew, panel = hole.moves[-1] is DRAW, self.tableau.layout.aside
        if drew:
            spoken.append(self.next_card())
        if drew and hole.run:
            self.heads_up.cheer(words := N_("The run goes on!"), "callout", 1.4)
            spoken.append(tr(words))
        if hole.tally.lives > before.tally.lives:
            self.heads_up.particles.sparks(lives_badge(panel), 10)
            spoken.append(lives_text(hole.tally.lives))
        if hole.tally.jokers > before.tally.jokers:
            app.sound("joker-earned")
            self.heads_up.particles.sparks(jokers_area(panel).center, 18)
            spoken.append(tr("You have earned a joker."))
        elif hole.position.top == JOKER:
            app.sound("joker-played")
            self.heads_up.particles.sparks(self.tableau.poses[JOKER][:2], 24)
        if before.lives_after < 0 <= hole.lives_after:
            app.sound("tick")
            spoken.append(f"{safety(hole)}.")
        elif _in_danger(hole) and drew:
            app.sound("danger")
            self.light.beat()
            spoken.append(f"{safety(hole)}.")
        return spoken

    def _pay_for_clear(self) -> None:
        """Each spare card brings points, and a life unless the tees give none back."""
        deck, cup = self.position.deck, self.heads_up.shot.cup
        self.counter.add(CLEAR_POINTS, (theme.STAGE_WIDTH / 2, cup[1] - 30), LANDING_SECONDS)
        for index, (card, delay) in enumerate(zip(deck, spare_delays(len(deck)), strict=True)):
            self.counter.add(SPARE_CARD_POINTS, self.tableau.poses[card][:2], delay + 0.15)
            if index < -self.hole.toll:
                self.status_panel.count(1, delay + 0.15)

    def _drain(self) -> None:
        """Each card left takes its lives, one after another, and then any club or boss does."""
        timeline, costs = self.app.timeline, self._costs()
        pace = min(0.2, _DRAIN_SECONDS / len(costs))
        lives = self.hole.tally.lives
        for index, (cost, origin) in enumerate(costs):
            leaves = _DRAIN_AFTER + index * pace
            arrives = leaves + _DRAIN_FLIGHT
            self.costs.append((cost, origin, timeline.tween(_DRAIN_FLIGHT, leaves)))
            self.status_panel.count(-cost, arrives)
            self.app.accent(arrives, "drain")
            if 0 <= lives < cost:
                self.app.sound_after(arrives, "danger")
                timeline.cue(arrives, self.light.beat)
            lives -= cost

    def _costs(self) -> list[tuple[int, Point]]:
        position, layout = self.position, self.tableau.layout
        costs = [
            (
                WATER_COST if position.hazard(card) is Hazard.WATER else 1,
                self.tableau.poses[card].rect.move(0, 19).midtop,
            )
            for column in position.columns
            for card in reversed(column)
        ]
        clubs: dict[Power, Point] = {
            club: place.center
            for club, place in zip(self.hole.clubs, club_places(layout.prompt), strict=False)
        }
        boss = theme.STAGE_WIDTH / 2, layout.pile.bottom + 24
        return costs + [(-x.lives, clubs.get(x.power, boss)) for x in self.hole.extra_tolls]


def _in_danger(hole: ArcadeHole) -> bool:
    return hole.lives_after < 0 and len(hole.position.deck) <= _LAST_DRAWS
