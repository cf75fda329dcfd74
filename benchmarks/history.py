"""Does a long history slow the game? Run: python -m benchmarks.history [HOLES...]"""

import argparse
import gc
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import chain, islice
from pathlib import Path
from statistics import median

from benchmarks.arcade_records import copies, first_game, played_game
from game.ai.dealer import deal_hole
from game.ai.hosts import host_line
from game.ai.rivals import line_up
from game.career.courses import designs
from game.career.matches import MatchHole, MatchRecord, Medal
from game.career.records import HoleRecord
from game.career.rounds import Scorecard, scorecards_of
from game.career.streaks import daily_streak
from game.career.tournaments import Division, RivalScores, Tournament
from game.engine.cards import DRAW, Move
from game.engine.deals import LAST_DEAL, daily_deal
from game.engine.hole import Hole
from game.engine.position import Position
from game.engine.round import round_deals
from game.engine.rules import Rules
from game.engine.tees import TEES
from game.modes.daily import Daily
from game.modes.game import Game
from game.modes.round import Round
from game.play.exports import export_to
from game.play.imports import import_from
from game.play.known import is_known
from game.play.session import Session
from game.storage.store import Store
from game.ui.scenes.record.history import HistoryScene
from game.ui.shell.dialog import Waiting
from game.work import Work, finish
from tools.driver import Driver

_WINDOW = (1280, 800)
_MATCHES = _ARCADE_GAMES = 2000
# Routes, each with words that its screen shows once it has its data.
_SCREENS = {
    "menu": "Nine holes",
    "tour": "Medals:",
    "arcade": "High scores",
    "collection": "Won with",
    "cabinet": "Trophies:",
}
_ROUNDS_A_DAY = 3
_ROUND_NUMBERS = 300  # rounds are played again, which keeps making a history quick


def casual_hole(deal: int, rules: Rules) -> Hole:
    """Played to its end by someone who looks one card ahead."""
    position = Position.start(deal, rules)
    moves: list[Move] = []
    while not position.is_over:
        options = {card: len(position.play(card).playable()) for card in position.playable()}
        moves.append(max(options, key=options.__getitem__) if options else DRAW)
        position = position.play(moves[-1])
    return Hole(deal, rules, tuple(moves))


def plausible_holes(holes: int, today: datetime | None = None) -> list[HoleRecord]:
    """A Daily Deal on most days and three rounds on each, up to the day before `today`."""
    days = -(-holes // (_ROUNDS_A_DAY * 9))
    start = (today or datetime.now(UTC)).replace(hour=9) - timedelta(days=days)
    return list(_career(start, days))[-holes:] if holes else []


def fill(folder: Path, holes: int, today: datetime | None = None) -> None:
    """Give a data folder that many plausible holes, and a made-up result for each round."""
    played = plausible_holes(holes, today)
    results = [_made_up_result(card) for card in scorecards_of(played) if card.complete]
    records = chain[HoleRecord | Tournament](played, results)
    with Store(folder) as store:
        while batch := list(islice(records, 2000)):
            store.merge(batch)
        with store.transaction():
            for day in store.counted_days():  # each day's slot was once in use
                store.save_game(f"daily-{day}", None)


def fill_matches(folder: Path, count: int) -> None:
    """That many copies of a match of nine tied holes on the last course, which has the largest."""
    course = list(designs().values())[-1]
    holes = []
    for design in course.holes:
        board = finish(deal_hole(design, 1))
        line = finish(host_line(course.host, Medal.BRONZE, board))
        score = Hole.on(board).start.after(line).score
        holes.append(MatchHole(score, score, str(board), line, line))
    match = MatchRecord("", course.id, Medal.GOLD, True, tuple(holes))
    with Store(folder) as store:
        store.merge(replace(match, id=f"match {index}") for index in range(count))


def fill_arcade(folder: Path, count: int) -> None:
    games = [first_game(won=True), *(played_game(10 + tees, tees) for tees in TEES)]
    with Store(folder) as store:
        store.merge(copies(games, count))


def _made_up_result(card: Scorecard) -> Tournament:
    scores, last = tuple(hole.score for hole in card.holes), card.holes[-1]
    rivals = tuple(RivalScores(rival.name, (4,) * 9) for rival in line_up(1, card.number))
    who = last.id, card.number, card.rules, Division.CLUB
    return Tournament(*who, scores, rivals, last.signed, card.unaided, False, last.signed)


def _career(start: datetime, days: int) -> Iterator[HoleRecord]:
    chance = random.Random(1)
    numbers = [chance.randint(1, LAST_DEAL) for _ in range(_ROUND_NUMBERS)]
    played: dict[tuple[int, Rules], Hole] = {}

    def play(game: Game | None) -> Iterator[HoleRecord]:
        while game:
            key = game.hole.deal, game.hole.rules
            played[key] = played.get(key) or casual_hole(*key)
            game = replace(game, hole=played[key])
            record = game.record(game.began + timedelta(seconds=chance.randint(40, 200)))
            record = replace(record, undos=chance.choice((0, 0, 0, 0, 0, 0, 0, 1, 3)))
            if record.round:  # or the first export would have the rivals play every round
                record = replace(record, round=replace(record.round, division=None))
            yield record
            game = game.following(record)

    for day in range(days):
        now = start + timedelta(days=day)
        if chance.random() < 0.9:
            deal = daily_deal(now.date())
            game = Daily(f"daily{day}", deal, (deal,), Hole(deal, Rules.WRAP), now, now)
            yield from play(replace(game, daily=now.date(), counted=True))
        for index in range(_ROUNDS_A_DAY):
            now += timedelta(hours=1)
            number = chance.choice(numbers)
            hole = Hole(number, Rules.NO_WRAP if number % 10 == 0 else Rules.WRAP)
            deals = round_deals(number)
            yield from play(Round(f"{day}.{index}", number, deals, hole, now, now))


def _timed(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return (time.perf_counter() - start) * 1000


def _framed(driver: Driver, begin: Callable[[], object], working: Callable[[], bool]) -> str:
    """Run the real loop at its own pace, from `begin` until the work is done."""
    driver.settle()
    start, processor = time.perf_counter(), time.process_time()
    frames = [_frame_times(begin), _frame_times(driver.frame)]
    while working():
        driver.loop.rest()
        frames.append(_frame_times(driver.frame))
    took, used = time.perf_counter() - start, time.process_time() - processor
    longest, busiest = (max(column) * 1000 for column in zip(*frames, strict=True))
    return f"{took:.2f} s ({used:.2f} s CPU), longest frame {longest:.0f} ms ({busiest:.0f} ms CPU)"


def _frame_times(frame: Callable[[], object]) -> tuple[float, float]:
    start, processor = time.perf_counter(), time.thread_time()
    frame()
    return time.perf_counter() - start, time.thread_time() - processor


def _launch(folder: Path) -> float:
    start = time.perf_counter()
    with Store(folder) as store:
        Session(store).waiting()
        return (time.perf_counter() - start) * 1000


def _play(session: Session) -> tuple[list[float], list[float]]:
    """The time to save each move of a round, and to sign each hole."""
    moves, signings = [], []
    game: Game | None = session.begin(Round.new(session.now(), 1, round_deals(1), Rules.WRAP))
    while game:
        for move in casual_hole(game.hole.deal, Rules.WRAP).moves:
            hole = game.hole.play(move)
            start = time.perf_counter()
            game = session.update(game, hole)
            moves.append((time.perf_counter() - start) * 1000)
        start = time.perf_counter()
        _, game = session.sign(game)
        signings.append((time.perf_counter() - start) * 1000)
    return moves, signings


def _open_record(folder: Path) -> str:
    with closing(Driver(folder, size=_WINDOW)) as driver:
        return _framed(
            driver,
            lambda: driver.click("trophies", "record"),
            lambda: any(label.text == "Counting…" for label in driver.app.renderer.canvas.labels),
        )


def _open_history(folder: Path) -> str:
    with closing(Driver(folder, size=_WINDOW)) as driver:
        app = driver.app
        return _framed(
            driver,
            lambda: app.push(HistoryScene(app)),
            lambda: app.jobs.busy and app.scene.controls()[0].id != "row-0",
        )


def _open_screen(folder: Path, route: str) -> str:
    """With no records in memory, until its data is shown."""
    with closing(Driver(folder, size=_WINDOW)) as driver:
        app, words = driver.app, _SCREENS[route]
        gc.freeze()  # as the game does when its loop begins

        def begin() -> None:
            driver.store._loaded.clear()
            getattr(app.routes, route)()

        return _framed(
            driver, begin, lambda: not any(words in x.text for x in app.renderer.canvas.labels)
        )


def measure_screens(folder: Path) -> Iterator[tuple[str, str]]:
    fill_matches(folder, _MATCHES)
    fill_arcade(folder, _ARCADE_GAMES)
    for route in _SCREENS:
        yield f"open {route}", _open_screen(folder, route)


def _transfer(folder: Path, job: Callable[[Store, Path], Work[object]], file: Path) -> str:
    with closing(Driver(folder, size=_WINDOW)) as driver:
        app = driver.app

        def begin() -> None:
            app.push(Waiting(app, "Measuring", job(driver.store, file), lambda _: app.reload()))

        return _framed(driver, begin, lambda: isinstance(app.scene, Waiting))


def measure(holes: int, scratch: Path) -> Iterator[tuple[str, str]]:
    folder, file = scratch / "played", scratch / "export.json"
    fill(folder, holes)
    gc.collect()
    yield "open the save", f"{median(_launch(folder) for _ in range(9)):.1f} ms"
    yield "open the record", _open_record(folder)
    yield "open the history", _open_history(folder)
    with Store(folder) as store:
        today = datetime.now(UTC).date()
        streak = _timed(lambda: daily_streak(store.counted_days(), today))
        yield "the menu's streak", f"{streak:.1f} ms"
        game = Round.new(Session(store).now(), 1, round_deals(1), Rules.WRAP)
        lookup = median(_timed(lambda: is_known(store, game)) for _ in range(99))
        yield "look for known deals", f"{lookup:.2f} ms"
        moves, signings = _play(Session(store))
        slow = sorted(moves)[len(moves) * 99 // 100]
        yield "save a move", f"{median(moves):.2f} ms, 99% {slow:.2f} ms, worst {max(moves):.1f} ms"
        yield "sign a hole", f"{median(signings):.2f} ms"
    yield "export", _transfer(folder, export_to, file)
    yield "size of the export", f"{file.stat().st_size / 1e6:.1f} MB"
    yield "import", _transfer(scratch / "new", import_from, file)
    yield "then add", f"{_MATCHES:,} matches and {_ARCADE_GAMES:,} Arcade games"
    yield from measure_screens(folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("holes", type=int, nargs="*", default=[0, 10_000, 100_000])
    sizes = parser.parse_args().holes
    if len(sizes) > 1:  # a process each, so that one size's memory does not slow the next
        for holes in sizes:
            subprocess.run([sys.executable, "-m", "benchmarks.history", str(holes)], check=True)
        return
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    print(f"{sizes[0]:,} holes")
    with tempfile.TemporaryDirectory() as scratch:
        for name, figure in measure(sizes[0], Path(scratch)):
            print(f"  {name:30} {figure}", flush=True)


if __name__ == "__main__":
    main()
