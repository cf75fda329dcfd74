"""What a player's Arcade games add up to: the tees opened, the clubs won with, and trophies."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from game.career.arcade import ArcadeRecord, ArcadeResult, Feats, prize_games
from game.engine.bosses import BOSS_HOLES, BOSSES
from game.engine.clubs import CLUBS, Club
from game.engine.hole import run_lengths
from game.engine.referee import MOST_JOKERS
from game.engine.round import HOLES
from game.engine.tees import TEES
from game.work import Work, batches


class Milestone(IntEnum):
    """Arcade's trophies. The value names the picture."""

    # Only a game without tees wins these four, and they are shown only once won.
    FULL_HAND = 0
    RUN_OF_15 = 1
    TEN_THOUSAND = 2
    ALL_NINE = 3

    FIRST_TEES = 4
    THIRD_TEES = 5
    FIFTH_TEES = 6
    LONG_RUN = 7
    BIG_CARD = 8
    BIG_SCORE = 9
    MANY_CLEARS = 10
    NO_LIVES_LEFT = 11
    NO_JOKERS = 12
    ONE_FAMILY = 13
    EVERY_BOSS = 14
    EVERY_CLUB = 15


RETIRED = frozenset(each for each in Milestone if each < Milestone.FIRST_TEES)
# The number that each asks for.
GOALS = {
    Milestone.FULL_HAND: MOST_JOKERS,
    Milestone.RUN_OF_15: 15,
    Milestone.TEN_THOUSAND: 10_000,
    Milestone.LONG_RUN: 28,
    Milestone.BIG_CARD: 10_000_000,
    Milestone.BIG_SCORE: 50_000_000,
    Milestone.MANY_CLEARS: 7,
    Milestone.ONE_FAMILY: 4,
    Milestone.EVERY_BOSS: len(BOSSES),
    Milestone.EVERY_CLUB: len(CLUBS),
}
_WINS_FROM = {1: Milestone.FIRST_TEES, 3: Milestone.THIRD_TEES, 5: Milestone.FIFTH_TEES}


class Collection(NamedTuple):
    open_tees: int  # the farthest
    farthest: dict[Club, int]  # the tees won with each in the bag; 0 if it has only been taken
    best: dict[Milestone, int]  # how near the player has come to each of the `GOALS`
    won: frozenset[Milestone]

    @property
    def shown(self) -> list[Milestone]:
        return [each for each in Milestone if each in self.won or each not in RETIRED]


def gather_collection(
    results: Sequence[ArcadeResult], whole: Callable[[str], ArcadeRecord | None]
) -> Work[Collection]:
    """From one player's games. `whole` reads one with its moves, by its id."""
    fair = prize_games(results)
    won = yield from _retired_won(whole(each.id) for each in fair if not each.tees)
    farthest = {CLUBS[id]: 0 for each in results for id in each.clubs or ()}
    best, beaten, tees_won = dict.fromkeys(GOALS.keys() - RETIRED, 0), set[str](), set[int]()
    for batch in batches(fair):
        for game in batch:
            if not (game.tees and (feats := game.feats)):
                continue
            met = zip(BOSS_HOLES, game.bosses or (), strict=False)
            beaten.update(boss for hole, boss in met if hole <= feats.holes)
            for milestone, reached in game_figures(game, feats).items():
                best[milestone] = max(best[milestone], reached)
            if game.won:
                tees_won.add(game.tees)
                farthest |= {club: max(farthest[club], game.tees) for club in game.bag}
                won |= {Milestone.NO_LIVES_LEFT} if feats.lives == 0 else set()
                won |= {Milestone.NO_JOKERS} if feats.jokers == 0 else set()
        yield
    best[Milestone.EVERY_BOSS] = len(beaten)
    best[Milestone.EVERY_CLUB] = sum(map(bool, farthest.values()))
    won |= {each for each, reached in best.items() if reached >= GOALS[each]}
    won |= {each for tees, each in _WINS_FROM.items() if tees in tees_won}
    open_tees = next((tees for tees in TEES if tees not in tees_won), max(TEES))
    return Collection(open_tees, farthest, best, frozenset(won))


def next_tees(results: Sequence[ArcadeResult], open_tees: int) -> int:
    """Those to offer: the last played, unless that game opened the next. Oldest first."""
    played = [each for each in results if each.tees and each.tees <= open_tees]
    if not played or (played[-1].won and all(each.tees != open_tees for each in played)):
        return open_tees
    return played[-1].tees or 1


def game_figures(game: ArcadeResult, feats: Feats) -> dict[Milestone, int]:
    families = Counter(club.family for club in game.bag) if game.won else {}
    return {
        Milestone.LONG_RUN: feats.longest_run,
        Milestone.BIG_CARD: feats.best_card,
        Milestone.BIG_SCORE: game.points,
        Milestone.MANY_CLEARS: feats.clears,
        Milestone.ONE_FAMILY: max(families.values(), default=0),
    }


def _retired_won(games: Iterable[ArcadeRecord | None]) -> Work[set[Milestone]]:
    won: set[Milestone] = set()
    for game in filter(None, games):
        figures = {
            Milestone.TEN_THOUSAND: game.points,
            Milestone.RUN_OF_15: max(run for line in game.moves for run in run_lengths(line)),
        }
        # A replay takes milliseconds, so it is spared where the game cannot add anything.
        may_win = len(game.moves) == HOLES and Milestone.ALL_NINE not in won
        if may_win or Milestone.FULL_HAND not in won:
            holes = game.holes()
            figures[Milestone.FULL_HAND] = max(x.jokers for hole in holes for x in hole.moments)
            won |= {Milestone.ALL_NINE} if holes[-1].wins else set()
        won |= {each for each, reached in figures.items() if reached >= GOALS[each]}
        if won == RETIRED:
            break
        yield
    return won
