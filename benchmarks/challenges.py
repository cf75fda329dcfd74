"""The length of challenge codes, and the time of a paste: python -m benchmarks.challenges"""

from collections.abc import Callable, Iterator
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.arcade_bots import play_game, random_picker
from benchmarks.history import casual_hole
from benchmarks.solver import slice_times
from game.ai.solver import solve
from game.career.friends import Cards, number_of_day
from game.career.played import Play, arcade_play, golf_play
from game.engine.arcade import ARCADE_RULES, Pick
from game.engine.cards import Move
from game.engine.deals import DAILY_RULES, LAST_DEAL, daily_deal
from game.engine.position import Position
from game.engine.round import round_deals
from game.engine.rules import Rules
from game.modes.challenge import Challenge
from game.play.challenges import Challenges
from game.play.players import Players
from game.play.profile import Profile
from game.work import finish

GAMES = 20
Golfer = Callable[[int, Rules], tuple[Move, ...]]


def casual(deal: int, rules: Rules) -> tuple[Move, ...]:
    return casual_hole(deal, rules).moves


def perfect(deal: int, rules: Rules) -> tuple[Move, ...]:
    return finish(solve(Position.start(deal, rules))).moves


def _golf(cards: Cards, deals: tuple[int, ...], golfer: Golfer) -> Play:
    lines = [(deal, golfer(deal, cards.rules)) for deal in deals]
    scored = [(n, line, Position.start(n, cards.rules).after(line).score) for n, line in lines]
    return golf_play(cards, scored)


def days(golfer: Golfer, count: int = GAMES) -> Iterator[Play]:
    for day in (date(2027, 1, 1) + timedelta(n) for n in range(count)):
        yield _golf(Cards("daily", number_of_day(day), DAILY_RULES), (daily_deal(day),), golfer)


def rounds(golfer: Golfer, rules: Rules) -> Iterator[Play]:
    for number in Random(1).sample(range(1, LAST_DEAL), GAMES):
        yield _golf(Cards("round", number, rules), round_deals(number), golfer)


def arcade_games() -> Iterator[Play]:
    for number in range(1, GAMES + 1):
        holes = play_game(number, 1, random_picker(number))
        picks = [
            Pick(after.clubs[-1], next((x for x in before.clubs if x not in after.clubs), None))
            for before, after in pairwise(holes)
        ]
        yield arcade_play(Cards("arcade", number, ARCADE_RULES, tees=1), holes, picks)


def _lengths(name: str, plays: Iterator[Play]) -> None:
    lengths = [len(Challenge(play, "Annie", 15).code()) for play in plays]
    print(f"{name}: median {median(lengths):.0f}, longest {max(lengths)} characters")


def _paste(name: str, text: str) -> None:
    with TemporaryDirectory() as folder:
        players = Players(Path(folder))
        profile = Profile(players, players.latest())
        times = slice_times(Challenges(profile.session, "").receive(text))
        profile.close()
    print(f"Pasting {name}: {sum(times):.0f} ms of CPU, longest step {max(times):.1f} ms")


def _chat(plays: list[Play], friends: int = 1) -> str:
    codes = (Challenge(play, f"Friend {n}", 0).code() for play in plays for n in range(friends))
    return "\n".join(f"{'chat ' * 60}\n--challenge {code}" for code in codes)


def main() -> None:
    for golfer in (casual, perfect):
        _lengths(f"Daily Deal, {golfer.__name__}", days(golfer))
        for rules in Rules:
            _lengths(f"Round, {rules}, {golfer.__name__}", rounds(golfer, rules))
    _lengths("Arcade", arcade_games())
    _paste("one Daily Deal", _chat([next(days(casual))]))
    _paste("one round", _chat([next(rounds(casual, Rules.WRAP))]))
    _paste("one Arcade game", _chat([max(arcade_games(), key=lambda play: len(play.lines))]))
    _paste("500 Daily Deals", _chat(list(days(casual, 100)), friends=5))
    _paste("a megabyte of chat", "Привет, see you at 12! " * 44_000)


if __name__ == "__main__":
    main()
