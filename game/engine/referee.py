"""One Arcade move under the powers in play: whether it can be made, and what it scores."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.cards import DRAW, JOKER, Card, Move
from game.engine.marks import Hazard, Marks
from game.engine.position import IllegalMoveError, Obstacle, Position
from game.engine.powers import CardPlay, Power, Run

MOST_JOKERS = 3
JOKER_RUN = 7  # every seventh card of a run earns a joker
CARD_WORTH = 10
MOST_MULTIPLIER = 9999
CLEAR_POINTS = 500
SPARE_CARD_POINTS = 100


class Fired(NamedTuple):
    """A power that had a part in a move. With nothing added, it allowed the move, or grew."""

    power: Power
    worth: int = 0
    multiplier: int = 0
    factor: int = 1
    lives: int = 0
    jokers: int = 0
    doubles: bool = False


class Score(NamedTuple):
    """Why a card scored what it did."""

    worth: int
    multiplier: int
    factor: int

    @classmethod
    def of(cls, multiplier: int, fired: Sequence[Fired], limit: int) -> "Score":
        """Of a card that raises its run's `multiplier`, with what those powers added."""
        worth, multiplier, factor, doublings = CARD_WORTH, multiplier + 1, 1, 0
        for gain in fired:
            worth, multiplier = worth + gain.worth, multiplier + gain.multiplier
            factor, doublings = factor * gain.factor, doublings + gain.doubles
        return cls(worth, min(multiplier << doublings, limit), factor)

    @property
    def points(self) -> int:
        return self.worth * self.multiplier * self.factor


class Moment(NamedTuple):
    position: Position
    points: int
    lives: int
    jokers: int
    levels: dict[Power, int]  # how far each growing club has grown; never changed once made
    spent: tuple[Power, ...] = ()  # once for each use in this hole
    run: Run = Run()
    # What the last move did.
    score: Score | None = None
    fired: tuple[Fired, ...] = ()


class Referee:
    def __init__(self, start: Position, powers: Sequence[Power]) -> None:
        self.powers = powers
        self.multiplier_limit = min(
            (x.ceiling for x in powers if x.ceiling), default=MOST_MULTIPLIER
        )
        self._dealt_to_columns = {card for cards in start.columns for card in cards}
        self._card_powers = [each for each in powers if each.when or each.fits]
        self._fitters = [each for each in powers if each.fits]
        self._fitters.sort(key=lambda each: each.uses > 0)  # so a free one spares a limited one
        self._barriers = [each.bars for each in powers if each.bars]
        self.jokers_barred = any(each.bars_jokers for each in powers)
        self._ignored = {hazard for each in powers for hazard in each.ignores}
        self._marks = Marks(
            {
                card: mark._replace(hazard=None) if mark.hazard in self._ignored else mark
                for card, mark in start.marks.items()
            }
        )

    def uses_left(self, now: Moment, power: Power) -> int | None:
        """None if it has no limit."""
        return power.uses - now.spent.count(power) if power.uses else None

    def obstacle(self, now: Moment, card: Card) -> Obstacle | None:
        return self._ruling(now, card)[0]

    def playable(self, now: Moment) -> list[Card]:
        position = now.position
        top, wanted = position.top, position.wanted_ranks
        return [
            card
            for cards in position.columns
            for card in cards[-1:]
            if (card.rank in wanted or self._fitter(now, card, top))
            and not self.obstacle(now, card)
        ]

    def opening_multiplier(self, now: Moment) -> int:
        """Between runs: the least that the next card will have, whichever it is."""
        plays = (_play_of(now, cards[-1]) for cards in now.position.columns if cards)
        return min((self._after_card(now, play, None).run.multiplier for play in plays), default=1)

    def allows(self, now: Moment, move: Move) -> bool:
        position = now.position
        if move is DRAW:
            return bool(position.deck) and not position.is_clear
        if move == JOKER:
            usable = now.jokers > 0 and not self.jokers_barred
            return usable and position.top != JOKER and not position.is_clear
        return not self.obstacle(now, move)

    def play(self, now: Moment, move: Move) -> Moment:
        """Raises IllegalMoveError."""
        if move is DRAW or move == JOKER:
            if self.allows(now, move):
                return self._after_draw(now) if move is DRAW else _after_joker(now)
        else:
            obstacle, fitter = self._ruling(now, move)
            if not obstacle:
                return self._after_card(now, _play_of(now, move), fitter)
        raise IllegalMoveError(f"{move} cannot be played on {now.position.top}")

    def _ruling(self, now: Moment, card: Card) -> tuple[Obstacle | None, Power | None]:
        """What stops the card, or else any club that it needs in order to fit."""
        position = now.position._replace(marks=self._marks) if self._ignored else now.position
        obstacle, fitter = position.obstacle(card), None
        if obstacle in (Obstacle.RANK, Obstacle.WIND) and (
            fitter := self._fitter(now, card, position.top)
        ):
            obstacle = position._replace(pile=(JOKER,)).obstacle(card)  # a hill still stops it
        if not obstacle and any(bars(_play_of(now, card)) for bars in self._barriers):
            obstacle = Obstacle.BARRED
        return obstacle, fitter

    def _fitter(self, now: Moment, card: Card, top: Card) -> Power | None:
        for each in self._fitters:
            if each.fits and each.fits(card, top) and self.uses_left(now, each) != 0:
                return each
        return None

    def _after_draw(self, now: Moment) -> Moment:
        position, run = now.position.play(DRAW), now.run
        for each in self.powers:
            if 0 < each.saves_run <= run.length and self.uses_left(now, each) != 0:
                return now._replace(
                    position=position._replace(running=True),
                    spent=(*now.spent, each),
                    score=None,
                    fired=(Fired(each),),
                )
        idle_draws = 0 if run.length else run.idle_draws + 1
        run = Run(idle_draws=idle_draws, last_multiplier=run.multiplier or run.last_multiplier)
        return now._replace(position=position, run=run, score=None, fired=())

    def _after_card(self, now: Moment, play: CardPlay, fitter: Power | None) -> Moment:
        position, levels = play.after, now.levels
        fired = []
        for each in self._card_powers:
            times = each.when(play) if each.when else 0
            grows = bool(each.grows and each.grows(play))
            if each.grows:
                times *= levels.get(each, 0)
                levels = levels | {each: levels.get(each, 0) + grows}
            if times:
                added = times * each.worth, times * each.multiplier
                fired.append(
                    Fired(each, *added, each.factor, each.lives, each.jokers, each.doubles)
                )
                position = self._with_card_returned(position) if each.returns_card else position
            elif grows or each is fitter:
                fired.append(Fired(each))

        lives, jokers = now.lives, now.jokers + (play.place % JOKER_RUN == 0)
        for gain in fired:
            lives, jokers = lives + gain.lives, jokers + gain.jokers
        score = Score.of(play.run.multiplier, fired, MOST_MULTIPLIER)
        if score.multiplier > self.multiplier_limit:
            score = score._replace(multiplier=self.multiplier_limit)
            fired += [Fired(each) for each in self.powers if each.ceiling]

        return Moment(
            position,
            now.points + score.points + clear_points(position),
            lives,
            min(jokers, MOST_JOKERS),
            levels,
            (*now.spent, fitter) if fitter else now.spent,
            Run(play.place, score.multiplier, play.step, play.column, play.run.has_joker),
            score,
            tuple(fired),
        )

    def _with_card_returned(self, position: Position) -> Position:
        pile = position.pile
        drawn = [card for card in pile if card != JOKER and card not in self._dealt_to_columns][-1]
        rest = tuple(card for card in pile if card != drawn)
        return position._replace(pile=rest, deck=(*position.deck, drawn))


def clear_points(position: Position) -> int:
    return CLEAR_POINTS + SPARE_CARD_POINTS * len(position.deck) if position.is_clear else 0


def _after_joker(now: Moment) -> Moment:
    return now._replace(
        position=now.position._replace(pile=(*now.position.pile, JOKER)),
        jokers=now.jokers - 1,
        run=now.run._replace(has_joker=True),
        score=None,
        fired=(),
    )


def _play_of(now: Moment, card: Card) -> CardPlay:
    """`card` is at the bottom of its column. Whether it fits has been settled."""
    rules, columns, pile, deck, marks, mown, *_ = position = now.position
    at = position.column_of(card) or 0
    if position.hazard(card) is Hazard.ROUGH:
        mown |= {card}
    else:
        columns = (*columns[:at], columns[at][:-1], *columns[at + 1 :])
    after = Position(rules, columns, (*pile, card), deck, marks, mown, running=True)
    return CardPlay(card, pile[-1], marks[card].hazard, at, now.run, after, now.jokers, now.lives)
