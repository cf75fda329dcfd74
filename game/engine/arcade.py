"""An Arcade game from hole to hole: its tees, lives, jokers and bag of clubs.

A game is its boards, bosses, picks and moves. Points, jokers and lives are derived by replay.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from game.engine.bosses import Boss
from game.engine.cards import DRAW, JOKER, Move
from game.engine.clubs import BAG_SIZE, Club
from game.engine.deals import Deal
from game.engine.hole import Hole
from game.engine.marks import HAZARD_RULES
from game.engine.position import IllegalMoveError, Position
from game.engine.powers import Power
from game.engine.referee import MOST_JOKERS, Fired, Moment, Referee, Score
from game.engine.round import HOLES
from game.engine.tees import NO_TEES, Tees

ARCADE_RULES = HAZARD_RULES
LIFE_POINTS = 100  # for each one left after the last hole


class Held(NamedTuple):
    club: Club
    level: int = 0  # how far it has grown


class Pick(NamedTuple):
    taken: Club
    dropped: Club | None = None  # from a full bag


class Tally(NamedTuple):
    """What a game carries from hole to hole."""

    points: int
    lives: int
    jokers: int
    bag: tuple[Held, ...] = ()  # the oldest first


@dataclass(frozen=True, kw_only=True)
class ArcadeHole(Hole):
    tees: Tees
    before: Tally
    number: int = 1  # 1 to 9
    boss: Boss | None = None
    picking: bool = False  # nothing can be played until a club has been taken

    @classmethod
    def first(cls, tees: Tees, board: Deal) -> "ArcadeHole":
        before = Tally(0, tees.lives, tees.jokers)
        return cls(0, ARCADE_RULES, board=board, tees=tees, before=before)

    # The bag

    @property
    def clubs(self) -> tuple[Club, ...]:
        return tuple(held.club for held in self.before.bag)

    @cached_property
    def powers(self) -> tuple[Power, ...]:
        """Those in play, in the order that they fire."""
        return (*self.clubs[self.boss.benches :], self.boss) if self.boss else self.clubs

    def uses_left(self, club: Club) -> int | None:
        """In this hole. None if it has no limit."""
        return self.referee.uses_left(self.now, club)

    @property
    def droppable(self) -> tuple[Club | None, ...]:
        """What a pick may drop. It is None while the bag has room."""
        return self.clubs if len(self.clubs) == BAG_SIZE else (None,)

    def picked(self, pick: Pick) -> "ArcadeHole":
        """Raises IllegalMoveError."""
        if not self.picking or pick.taken in self.clubs or pick.dropped not in self.droppable:
            raise IllegalMoveError(f"{pick.taken.id} cannot be taken now")
        bag = (*(x for x in self.before.bag if x.club is not pick.dropped), Held(pick.taken))
        return replace(self, before=self.before._replace(bag=bag), picking=False)

    # Playing

    @cached_property
    def referee(self) -> Referee:
        return Referee(self.start, self.powers)

    @cached_property
    def moments(self) -> list[Moment]:
        """The start, and what followed each move. Raises IllegalMoveError."""
        if self.picking and self.moves:
            raise IllegalMoveError("a club has to be taken first")
        points, lives, jokers, bag = self.before
        at_tee = [] if self.picking else self.powers
        fired = tuple(Fired(x, jokers=x.first_jokers) for x in at_tee if x.first_jokers or x.deck)
        jokers = min(MOST_JOKERS, jokers + sum(each.jokers for each in fired))
        start = Moment(self.start, points, lives, jokers, dict(bag), fired=fired)
        return list(accumulate(self.moves, self.referee.play, initial=start))

    @property
    def now(self) -> Moment:
        return self.moments[-1]

    @cached_property
    def position(self) -> Position:
        """With the referee's ruling on each bottom card, if any power changes what fits."""
        plain = self.now.position
        ruled = any(each.fits or each.bars or each.ignores for each in self.powers)
        fronts = [cards[-1] for cards in plain.columns if cards and ruled]
        rulings = ((card, self.referee.obstacle(self.now, card)) for card in fronts)
        return plain._replace(rulings=tuple(rulings))

    def allows(self, move: Move) -> bool:
        return not self.picking and self.referee.allows(self.now, move)

    def legal_moves(self) -> list[Move]:
        """The cards from the left, then a draw, then a joker."""
        cards = [] if self.picking else self.referee.playable(self.now)
        others: list[Move] = [DRAW, JOKER]
        return [*cards, *filter(self.allows, others)]

    def play(self, move: Move) -> "ArcadeHole":
        if self.picking:
            raise IllegalMoveError("a club has to be taken first")
        hole = replace(self, moves=(*self.moves, move))
        # This spares a replay of the whole line.
        vars(hole).update(
            moments=[*self.moments, self.referee.play(self.now, move)], referee=self.referee
        )
        return hole

    # How it stands

    @cached_property
    def tally(self) -> Tally:
        """The hole's toll has not come off the lives yet."""
        now = self.now
        bag = tuple(Held(club, now.levels[club]) for club in self.clubs)
        return Tally(now.points, now.lives, now.jokers, bag)

    @property
    def run(self) -> int:
        return self.now.run.length

    @property
    def scored(self) -> Score | None:
        """By the last move, if that was a card."""
        return self.now.score

    @property
    def fired(self) -> tuple[Fired, ...]:
        """At the last move, or at the deal if there has been none."""
        return self.now.fired

    @property
    def extra_tolls(self) -> list[Fired]:
        """The powers that would take lives if the hole ended here."""
        tolls = ((each, each.toll(self.now.position)) for each in self.powers if each.toll)
        return [Fired(power, lives=-lives) for power, lives in tolls if lives]

    @property
    def toll(self) -> int:
        """The lives that the hole takes if it ends here. A clear may give some back."""
        score = self.now.position.score - sum(each.lives for each in self.extra_tolls)
        return score if self.tees.clear_gives_lives else max(0, score)

    @property
    def lives_after(self) -> int:
        """If the hole ended here. Below zero, the game would be over."""
        return self.now.lives - self.toll

    @property
    def survives(self) -> bool:
        return not self.picking and self.position.is_over and self.lives_after >= 0

    @property
    def wins(self) -> bool:
        return self.survives and self.number == HOLES

    @property
    def goes_on(self) -> bool:
        return self.survives and self.number < HOLES

    @property
    def final_points(self) -> int:
        """The game's points if it ends with this hole."""
        return self.now.points + (LIFE_POINTS * self.lives_after if self.wins else 0)

    def following(self, board: Deal, boss: Boss | None) -> "ArcadeHole":
        """The next hole, waiting for its pick. Raises IllegalMoveError."""
        if not self.goes_on:
            raise IllegalMoveError(f"the game cannot go on after hole {self.number}")
        return replace(
            self.first(self.tees, board),
            before=self.tally._replace(lives=self.lives_after),
            number=self.number + 1,
            boss=boss,
            picking=self.tees is not NO_TEES,
        )


def replay(
    tees: Tees,
    boards: Sequence[Deal],
    bosses: dict[int, Boss],
    picks: Sequence[Pick],
    lines: Sequence[Sequence[Move]],
) -> list[ArcadeHole]:
    """Each hole after its line of moves. `bosses` are by hole. Raises IllegalMoveError."""
    if not len(picks) < len(lines) == len(boards):
        raise IllegalMoveError("each hole has one board, and a pick after the first")
    holes: list[ArcadeHole] = []
    for number, (board, line) in enumerate(zip(boards, lines, strict=True), 1):
        if holes:
            hole = holes[-1].following(board, bosses.get(number))
            hole = hole.picked(picks[number - 2]) if number - 2 < len(picks) else hole
        else:
            hole = ArcadeHole.first(tees, board)
        holes.append(replace(hole, moves=tuple(line)))
    holes[-1].now  # noqa: B018 (the earlier ones were replayed in order to go on)
    return holes
