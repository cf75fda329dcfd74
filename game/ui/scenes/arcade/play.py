"""An Arcade hole being played: what each move sets flying, ringing and counting."""

from game.engine.arcade import ArcadeHole
from game.engine.cards import DRAW, JOKER, Card, Move
from game.engine.hole import Hole
from game.engine.referee import CLEAR_POINTS, SPARE_CARD_POINTS
from game.language import tr, trn
from game.modes.game import Game
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.theme import Point
from game.ui.drawing.timeline import DONE, Tween
from game.ui.scenes.arcade.light import Light
from game.ui.scenes.arcade.points import PointCounter
from game.ui.scenes.arcade.status_panel import (
    FEW_STROKES,
    StatusPanel,
    jokers_area,
    safety,
    strokes_text,
)
from game.ui.shell.app import App
from game.ui.table import narration
from game.ui.table.card_play import CardPlay
from game.ui.table.heads_up import HeadsUp
from game.ui.table.layout import Pose
from game.ui.table.shot import LANDING_SECONDS
from game.ui.table.tableau import spare_delays
from game.words import points_text

_LAST_DRAWS = 3  # with no more than these in the deck, a hole that is not yet safe is in danger
_TIP_MOVES = 3
_RUN_WORTH_A_JOKER = 3
_SNAP_SECONDS = 0.15  # cards go to the pile straight, and sooner than in the quiet round
_DRAIN_AFTER, _DRAIN_SECONDS = 0.45, 1.6


class ArcadePlay(CardPlay):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app, game)
        hole = self.hole
        self.heads_up = HeadsUp(app, hole, notes="arcade")
        self.tableau.spare_label = "+{}".format  # here a spare card adds a stroke
        self.tableau.sprites.play_seconds, self.tableau.sprites.turn = _SNAP_SECONDS, 0
        self.hand = StatusPanel(app, hole)
        self.counter = PointCounter(app.timeline, hole.tally.points)
        self.light = Light(app.timeline, hole.run, _in_danger(hole))
        self.tip = ""
        self._tip_until = 0
        self.cheer = self.result_arrival = DONE
        self.costs: list[tuple[Point, Tween]] = []  # a stroke, flying from each card left

    @property
    def hole(self) -> ArcadeHole:
        assert isinstance(self.game.hole, ArcadeHole)
        return self.game.hole

    def attempt(self, move: Move) -> None:
        if move != JOKER or self.hole.allows(move):
            super().attempt(move)
        elif not self.position.is_clear:
            self.app.sound("refuse")
            no_joker = tr("No joker. The seventh card of a run earns one.")
            self.app.tell(tr("Any card fits.") if self.position.top == JOKER else no_joker)

    def offer_tip(self) -> bool:
        """A tip stays for a few moves, as they come quickly here. Says whether one is new."""
        seen, moves = self.app.settings.tips_seen, len(self.hole.moves)
        tips = _tips(self.hole)
        if name := next((name for name in tips if name not in seen), None):
            self.tip, self._tip_until = tips[name], moves + _TIP_MOVES
            self.app.change_settings(tips_seen=(*seen, name))
        elif moves >= self._tip_until or self.position.is_over or self.position.top == JOKER:
            self.tip = ""
        return name is not None

    def standing(self) -> str:
        """Points, strokes and jokers, in words."""
        hole = self.hole
        jokers = trn("{n} joker.", "{n} jokers.", hole.tally.jokers)
        held = f"{points_text(hole.tally.points)}. {strokes_text(hole.tally.lives)} {jokers}"
        return held if hole.position.is_over else f"{held} {safety(hole)}."

    def verdict(self) -> tuple[str, str]:
        """A finished hole's heading, and what it means."""
        hole, cause = self.hole, narration.score_cause(self.position)
        if hole.lives_after < 0:
            if hole.allows(JOKER):
                return tr("Last chance!"), f"{cause} {tr('A joker may still save you.')}"
            return tr("Out of strokes"), cause
        joker = tr("You can still play a joker.") if hole.allows(JOKER) else ""
        close = hole.wins or (hole.lives_after <= FEW_STROKES and not self.position.is_clear)
        won = points_text(hole.tally.points - hole.before.points)
        heading = tr("Survived!") if close else f"+{won}"
        return heading, f"{cause} {joker or strokes_text(hole.lives_after)}"

    def prompt(self) -> str:
        """When a draw would end a run that a joker could keep going."""
        hole = self.hole
        if hole.run >= _RUN_WORTH_A_JOKER and hole.allows(JOKER) and not hole.position.playable():
            return tr("Draw, or play a joker.")
        return ""

    def show_move(self, before: Hole) -> None:
        assert isinstance(before, ArcadeHole)
        app, hole, move = self.app, self.hole, self.hole.moves[-1]
        app.toast, self.costs = None, []
        if before.position.is_over:
            app.timeline.cancel_cues()  # a joker has cut the count of strokes short
        if move == JOKER:
            self.tableau.sprites.hold(JOKER, Pose(*jokers_area(self.tableau.layout.aside).center))
        elif isinstance(move, Card) and hole.scored:
            self.counter.add(hole.scored.points, self.tableau.poses[move][:2])
        self.refresh()
        self.heads_up.follow(hole, forward=True)
        self.hand.follow(hole)
        self.light.follow(hole.run, _in_danger(hole))
        spoken = [narration.move_made(before.position, move, hole.position)]
        spoken += self._sound_changes(before)
        if hole.position.is_over:
            spoken += [*self.verdict(), tr("{next} goes on.", next=Command.CONFIRM.cap)]
            self._end_hole()
        if self.offer_tip():
            spoken.append(self.tip)
        app.say(" ".join(spoken))

    def _sound_changes(self, before: ArcadeHole) -> list[str]:
        """Sound whatever the move has changed beyond the cards, and return it in words."""
        app, hole, spoken = self.app, self.hole, []
        if hole.scored:
            spoken.append(f"{points_text(hole.scored.points)}.")
        if hole.tally.jokers > before.tally.jokers:
            app.sound("joker-earned")
            self.heads_up.particles.sparks(jokers_area(self.tableau.layout.aside).center, 18)
            spoken.append(tr("You have earned a joker."))
        elif hole.position.top == JOKER:
            app.sound("joker-played")
            self.heads_up.particles.sparks(self.tableau.poses[JOKER][:2], 24)
        if before.lives_after < 0 <= hole.lives_after:
            app.sound("tick")
            spoken.append(f"{safety(hole)}.")
        elif _in_danger(hole) and hole.moves[-1] is DRAW:
            app.sound("danger")
            self.light.beat()
            spoken.append(f"{safety(hole)}.")
        return spoken

    def _end_hole(self) -> None:
        if self.position.is_clear:
            self._pay_for_clear()
        else:
            self.result_arrival = self.app.timeline.tween(0.3, 0.25)
            self._drain()

    def _pay_for_clear(self) -> None:
        """The ball drops, and each spare card brings points and gives a stroke back."""
        deck, shot = self.position.deck, self.heads_up.shot
        self.app.accent(LANDING_SECONDS - 0.1, "cup")
        self.app.sound_after(LANDING_SECONDS + 0.1, "birdie")
        self.heads_up.particles.fountain(shot.cup, LANDING_SECONDS)
        self.counter.add(CLEAR_POINTS, (theme.STAGE_WIDTH / 2, shot.cup[1] - 30), LANDING_SECONDS)
        delays = spare_delays(len(deck))
        self.cheer = self.app.timeline.tween(0.25, LANDING_SECONDS)
        self.result_arrival = self.app.timeline.tween(0.3, max([LANDING_SECONDS, *delays]) + 0.45)
        for index, (card, delay) in enumerate(zip(deck, delays, strict=True)):
            self.counter.add(SPARE_CARD_POINTS, self.tableau.poses[card][:2], delay + 0.15)
            self.app.accent(delay + 0.15, f"spare-{min(index + 1, 8):02}")
            self.hand.count_stroke(delay + 0.15)

    def _drain(self) -> None:
        """Each card left costs a stroke, one after another."""
        timeline, hole = self.app.timeline, self.hole
        cards = [card for column in self.position.columns for card in reversed(column)]
        pace = min(0.2, _DRAIN_SECONDS / len(cards))
        for index, card in enumerate(cards):
            x, y = self.tableau.poses[card].rect.midtop
            leaves = _DRAIN_AFTER + index * pace
            self.costs.append(((x, y + 19), timeline.tween(0.4, leaves)))
            self.hand.count_stroke(leaves + 0.4)
            self.app.accent(leaves + 0.4, "drain")
        if hole.lives_after < 0:
            last = _DRAIN_AFTER + hole.before.lives * pace + 0.4
            self.app.sound_after(last, "danger")
            timeline.cue(last, self.light.beat)


def _in_danger(hole: ArcadeHole) -> bool:
    return hole.lives_after < 0 and len(hole.position.deck) <= _LAST_DRAWS


def _tips(hole: ArcadeHole) -> dict[str, str]:
    """Those that apply now, by name, in the order that they are given."""
    position, tips = hole.position, {}
    stuck = not position.playable() and not position.is_clear
    if not position.is_over:
        tips["arcade-strokes"] = tr(
            "Each card left at the end of a hole costs a stroke. "
            "Below zero, the game is over. There is no undo."
        )
    if hole.number > 1 and not hole.moves:
        tips["arcade-deck"] = tr("Each hole has one card fewer in the deck.")
    if hole.run >= 2:
        tips["arcade-runs"] = tr(
            "Each card in a run scores more: 10, 20, 30… A draw ends the run. "
            "Its seventh card earns a joker."
        )
    if stuck and hole.tally.jokers and (hole.run >= _RUN_WORTH_A_JOKER or position.is_over):
        tips["arcade-joker"] = tr(
            "Stuck? Press {key} to play a joker. Any bottom card fits on it, and your run goes on.",
            key=Command.JOKER.cap,
        )
    return tips
