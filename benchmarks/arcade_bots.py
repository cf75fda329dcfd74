"""Arcade bots: one sensible line of play, and two ways to pick clubs."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from math import log
from random import Random
from typing import NamedTuple

from game.career import arcade_course
from game.engine.arcade import ArcadeHole, Pick
from game.engine.cards import DRAW, JOKER, Move
from game.engine.referee import Moment, Referee
from game.engine.round import HOLES

Picker = Callable[[ArcadeHole, list[Pick]], Pick]

_MOST_LINES = 150  # looked at for one run, as several wild clubs allow millions
_JOKER_COST = 3.5  # in cards: one is played only if it takes more than this off the table
_LAST_JOKER_COST = 1.5  # once the deck is empty
_USE_COST = 1.1  # likewise for a club with limited uses


def sensible_run(hole: ArcadeHole) -> list[Move]:
    """The run that takes most off the table, and of those the one that scores most."""
    referee, start = hole.referee, hole.now
    last_draw = not start.position.deck
    at_stake = hole.lives_after < 0 or hole.number == HOLES
    joker_cost = (0.5 if at_stake else _LAST_JOKER_COST) if last_draw else _JOKER_COST
    use_cost = 0 if len(start.position.deck) < 3 else _USE_COST

    def merit(found: tuple[Moment, list[Move]]) -> tuple[float, int]:
        now, line = found
        taken = len(line) - line.count(JOKER) + start.position.cost - now.position.cost
        spent = joker_cost * line.count(JOKER) + use_cost * (len(now.spent) - len(start.spent))
        return taken / 2 - spent + 2 * now.position.is_clear, now.points

    now, line = max(_lines(referee, start, []), key=merit)
    if referee.allows(now, JOKER):
        with_joker = _lines(referee, referee.play(now, JOKER), [*line, JOKER])
        now, line = max([(now, line), *with_joker], key=merit)
    if line or not last_draw:
        return line
    return [*referee.playable(start)[:1]]


def _lines(referee: Referee, now: Moment, line: list[Move]) -> Iterator[tuple[Moment, list[Move]]]:
    waiting = [(now, line)]
    for _ in range(_MOST_LINES):
        if not waiting:
            return
        now, line = waiting.pop()
        yield now, line
        waiting += [(referee.play(now, card), [*line, card]) for card in referee.playable(now)]


def played_out(hole: ArcadeHole) -> ArcadeHole:
    while True:
        run = sensible_run(hole)
        for move in run:
            hole = hole.play(move)
        if run and (JOKER in run or not hole.allows(DRAW)):
            continue  # another joker may be worth it
        if not hole.allows(DRAW):
            return hole
        hole = hole.play(DRAW)


def play_game(number: int, tees: int, pick: Picker, lives: int | None = None) -> list[ArcadeHole]:
    """With `lives`, each hole is ended with that many to spare, so that all nine are played."""
    bosses, holes = arcade_course.bosses(number), []
    hole = arcade_course.first_hole(number, tees)
    while True:
        holes.append(hole := played_out(hole))
        if lives is not None:
            hole = replace(hole)
            vars(hole)["now"] = holes[-1].now._replace(lives=lives + hole.toll)
        if not hole.goes_on:
            return holes
        hole = arcade_course.next_hole(number, hole, bosses.get(hole.number + 1))
        chosen = pick(hole, arcade_course.legal_picks(number, hole))
        hole = arcade_course.after_pick(number, hole, chosen)


def random_picker(seed: int) -> Picker:
    choice = Random(seed).choice
    return lambda hole, picks: choice(picks)


class Sample(NamedTuple):
    """How one hole went."""

    features: list[str]
    log_points: float
    lives_lost: float

    @classmethod
    def of(cls, hole: ArcadeHole) -> "Sample":
        bag = _features([club.id for club in hole.clubs], hole)
        where = [f"hole {hole.number}", f"at {hole.start.cost}", hole.boss.id if hole.boss else "-"]
        points = hole.tally.points - hole.before.points
        return cls([*bag, *where], log(points + 100), hole.before.lives - hole.lives_after)


def _features(ids: Sequence[str], hole: ArcadeHole) -> list[str]:
    """Each club, each pair of them, and how long each growing club has had to grow."""
    grown = [f"{held.club.id} grown" for held in hole.before.bag if held.level >= 2]
    pairs = map("+".join, combinations(sorted(ids), 2))
    return [*ids, *pairs, *(each for each in grown if each.split()[0] in ids)]


class BagPicker(NamedTuple):
    """Picks for its bag, by what each club and pair of clubs did in other games."""

    points: dict[str, float]
    lives: dict[str, float]

    @classmethod
    def taught_by(cls, samples: Sequence[Sample]) -> "BagPicker":
        points = _fit(samples, [each.log_points for each in samples])
        return cls(points, _fit(samples, [each.lives_lost for each in samples]))

    def __call__(self, hole: ArcadeHole, picks: list[Pick]) -> Pick:
        # A life is dearer the fewer there are for each hole still to play.
        life = (HOLES + 1 - hole.number) / (hole.before.lives + 2) * (1 + hole.tees.number / 2)

        def promise(pick: Pick) -> float:
            ids = [club.id for club in (*hole.clubs, pick.taken) if club is not pick.dropped]
            features = _features(ids, hole)
            return _total(self.points, features) - life * _total(self.lives, features)

        return max(picks, key=promise)


def _total(weights: dict[str, float], features: Iterable[str]) -> float:
    return sum(weights.get(feature, 0) for feature in features)


def _fit(samples: Sequence[Sample], targets: list[float]) -> dict[str, float]:
    """Ridge regression by coordinate descent. Pairs are rare, so they are held nearer to zero."""
    rows = defaultdict(list)
    for index, sample in enumerate(samples):
        for feature in sample.features:
            rows[feature].append(index)
    weights, errors = dict.fromkeys(rows, 0.0), list(targets)
    for _ in range(25):
        for feature, indices in sorted(rows.items(), key=lambda each: -len(each[1])):
            penalty = 60 if "+" in feature else 1
            pull = sum(errors[index] for index in indices) - penalty * weights[feature]
            change = pull / (len(indices) + penalty)
            weights[feature] += change
            for index in indices:
                errors[index] -= change
    return weights
