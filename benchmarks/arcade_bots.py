"""Arcade bots: one sensible line of play, and two ways to pick clubs."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from math import log
from random import Random
from typing import NamedTuple

from game.career import arcade_course
from game.engine.arcade import ArcadeHole, Held, Pick
from game.engine.cards import DRAW, JOKER, Move
from game.engine.clubs import Club, Family
from game.engine.marks import Hazard
from game.engine.referee import Moment, Referee
from game.engine.round import HOLES

Picker = Callable[[ArcadeHole, list[Pick]], Pick]

_PLENTY = 999  # lives
_CAUTION = {1: 1.2, 2: 1.4, 3: 1.6, 4: 2.0, 5: 2.5}  # by tees: a life against log points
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
    """With `lives`, it is a lesson: all nine holes are played, each from that many."""
    bosses, holes = arcade_course.bosses(number), []
    hole = arcade_course.first_hole(number, tees)
    while True:
        holes.append(hole := played_out(_with_lives(hole, lives)))
        hole = _with_lives(hole, lives and _PLENTY)
        if not hole.goes_on:
            return holes
        hole = arcade_course.next_hole(number, hole, bosses.get(hole.number + 1))
        chosen = pick(hole, arcade_course.legal_picks(number, hole))
        hole = arcade_course.after_pick(number, hole, chosen)


def _with_lives(hole: ArcadeHole, lives: int | None) -> ArcadeHole:
    return replace(hole, before=hole.before._replace(lives=lives)) if lives else hole


def random_picker(seed: int) -> Picker:
    choice = Random(seed).choice
    return lambda hole, picks: choice(picks)


class Sample(NamedTuple):
    """How one hole went with one bag."""

    cards: str  # the same for each bag that played them, so that their luck can be set aside
    features: list[str]
    life_features: list[str]
    log_points: float
    lives_lost: float

    @classmethod
    def of(cls, hole: ArcadeHole) -> "Sample":
        points, lost = hole.tally.points - hole.before.points, hole.before.lives - hole.lives_after
        features = _features(hole.before.bag, hole), _life_features(hole.before.bag)
        return cls(str(hole.start.columns), *features, log(points + 100), lost)


def _life_features(bag: Sequence[Held]) -> list[str]:
    """A club that only scores leaves the line as it is."""

    def bears_on_lives(club: Club) -> bool:
        changes = club.fits, club.toll, club.deck, club.ignores, club.lives, club.bars_jokers
        return _role(club) == "runs" or any(changes) or club.returns_card

    return [club.id for club, _ in bag if bears_on_lives(club)]


def _features(bag: Sequence[Held], hole: ArcadeHole) -> list[str]:
    """Each club and pair, how many have each role, their growth, and what they meet."""
    marks, held = hole.start.marks, hole.before
    setting = {
        "short deck": len(hole.start.deck) < 12,
        "few lives": held.lives <= 15,
        "jokers": held.jokers,
    }
    roles = Counter(_role(club) for club, _ in bag)
    features = [f"{role} {n + 1}" for role, count in roles.items() for n in range(count)]
    for club, level in bag:
        features += [club.id, *(f"{club.id} level {n}" for n in (1, 2, 4, 8, 16) if level >= n)]
        features += [f"{club.id}+{name}" for name in setting if setting[name]]
        if club.family is Family.HAZARDS:
            met = sum(len(marks.cards_with(each)) for each in club.needs or Hazard)
            features += [f"{club.id} on {n}" for n in (1, 3, 6) if met >= n]
        features += [f"{club.id}+{role}" for role in roles - Counter([_role(club)])]
    return [*features, *map("+".join, combinations(sorted(club.id for club, _ in bag), 2))]


def _role(club: Club) -> str:
    gains = {"worth": club.worth, "multiplier": club.multiplier, "doubling": club.doubles}
    return next((role for role in gains if gains[role]), "factor" if club.factor > 1 else "runs")


class BagPicker(NamedTuple):
    """Picks for its bag, by what each club and pair of clubs did in other games."""

    points: dict[str, float]
    lives: dict[str, float]

    @classmethod
    def taught_by(cls, samples: Sequence[Sample]) -> "BagPicker":
        return cls(
            _fit([([x.cards, *x.features], x.log_points) for x in samples]),
            _fit([([x.cards, *x.life_features], x.lives_lost) for x in samples]),
        )

    def pick(self, hole: ArcadeHole, picks: list[Pick]) -> Pick:
        # A life is dearer the fewer there are for each hole still to play.
        life = (HOLES + 1 - hole.number) / (hole.before.lives + 2) * _CAUTION[hole.tees.number]

        def promise(pick: Pick) -> float:
            kept = [held for held in hole.before.bag if held.club is not pick.dropped]
            growth = (HOLES - hole.number) // 2  # a guess
            bag = [
                Held(club, level + growth * bool(club.grows))
                for club, level in (*kept, Held(pick.taken))
            ]
            lost = _total(self.lives, _life_features(bag))
            return _total(self.points, _features(bag, hole)) - life * lost

        return max(picks, key=promise)


def _total(weights: dict[str, float], features: Iterable[str]) -> float:
    return sum(weights.get(feature, 0) for feature in features)


def _fit(samples: Sequence[tuple[list[str], float]]) -> dict[str, float]:
    """Ridge regression by coordinate descent. Each sample's first feature is not held to zero."""
    rows = defaultdict(list)
    for index, (features, _) in enumerate(samples):
        for feature in features:
            rows[feature].append(index)
    free = dict.fromkeys(features[0] for features, _ in samples)
    weights, errors = dict.fromkeys([*free, *rows], 0.0), [target for _, target in samples]
    for _ in range(30):
        for feature in weights:
            penalty = 0 if feature in free else 40 if "+" in feature else 10
            pull = sum(errors[index] for index in rows[feature]) - penalty * weights[feature]
            change = pull / (len(rows[feature]) + penalty)
            weights[feature] += change
            for index in rows[feature]:
                errors[index] -= change
    return weights
