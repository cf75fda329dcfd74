"""Does a crowd, or a long record, slow the clubhouse? Run: python -m benchmarks.clubhouse"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from typing import Any

from sqlalchemy import URL, insert, update

from benchmarks.history import casual_hole, fill
from game.clubhouse.client import Clubhouse
from game.clubhouse.server import tables
from game.clubhouse.server.database import ClubDatabase, database_url
from game.clubhouse.server.players import fingerprint
from game.clubhouse.server.records import as_row
from game.clubhouse.sign_in import SignIn
from game.engine.deals import DAILY_RULES, daily_deal
from game.jobs import Job
from game.modes.daily import Daily
from game.modes.game import Request
from game.play.players import Players
from game.play.session import Session
from game.storage.store import Store
from game.work import finish
from tests.clubhouse.postgres import MISSING, cluster, find_initdb

FEW, MANY = 1000, 100_000
MOST_RATIO, LEAST_RATE = 2, 200
_READS = 200
_POSTS = 1500
_SENDERS = 8
_MAIN = Path(__file__).parents[1] / "main.py"


def _token(player: int) -> str:
    return f"benchmark-{player:020}"


def fill_board(url: URL, entries: int, day: date) -> None:
    """That many players with an entry for the day, and `_POSTS` more without one."""
    chance = random.Random(1)
    everyone = range(1, entries + _POSTS + 1)
    results = [
        (day.isoformat(), chance.random() < 0.7, max(-16, min(round(chance.gauss(8, 6)), 35)))
        for _ in range(entries)
    ]
    columns = ("day", "unaided", "score", "player")
    rows: dict[Any, list[dict[str, Any]]] = {
        tables.players: [{"name": f"P{n}", "name_key": f"p{n}"} for n in everyone],
        tables.tokens: [{"hash": fingerprint(_token(n)), "player": n, "used": 0} for n in everyone],
        tables.entries: [
            dict(zip(columns, (*result, n), strict=True)) for n, result in enumerate(results, 1)
        ],
        tables.tallies: [
            dict(zip(columns[:3], result, strict=True), players=players)
            for result, players in Counter(results).items()
        ],
    }
    with closing(ClubDatabase(url)) as database:
        database.migrate()
        with database.write() as db:
            for table, values in rows.items():
                db.execute(insert(table), values)


@contextmanager
def serving(url: URL, workers: int) -> Iterator[int]:
    """The real command, on a free loopback port."""
    options = ["--database", url.render_as_string(False), "--workers", str(workers), "--port", "0"]
    command = [sys.executable, str(_MAIN), "serve", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield int(server.stdout.readline().rpartition(":")[2])
        finally:
            server.terminate()


def _ask(port: int, path: str, player: int, body: str | None = None) -> Any:
    """A new connection each time, as the game makes."""
    headers = {"Authorization": f"Bearer {_token(player)}", "Content-Type": "application/json"}
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request("POST" if body else "GET", f"/v1/daily/{path}", body, headers)
        response = connection.getresponse()
        answer = json.load(response)
    if response.status != 200:
        sys.exit(f"The clubhouse refused a request: {answer}")
    return answer


def read_times(ports: dict[int, int], path: str) -> dict[int, float]:
    """Median milliseconds for each size. They take turns, so other load falls on both alike."""
    chance = random.Random(2)
    times: dict[int, list[float]] = {size: [] for size in ports}
    for _ in range(_READS):
        for size, port in ports.items():
            start = time.perf_counter()
            _ask(port, path, chance.randint(1, size))
            times[size].append((time.perf_counter() - start) * 1000)
    return {size: median(each) for size, each in times.items()}


def post_rate(port: int, day: date) -> float:
    """First entries a second, each by another player, onto the crowded board."""
    hole = casual_hole(daily_deal(day), DAILY_RULES)
    body = json.dumps({"moves": list(map(str, hole.moves)), "score": hole.position.score})
    newcomers = range(MANY + 1, MANY + _POSTS + 1)
    start = time.perf_counter()
    with ThreadPoolExecutor(_SENDERS) as senders:
        list(senders.map(lambda player: _ask(port, str(day), player, body), newcomers))
    seconds = time.perf_counter() - start
    if _ask(port, str(day), 1)["players"] != MANY + _POSTS:
        sys.exit("Some results are not on the board.")
    return _POSTS / seconds


def _drive(club: Clubhouse, action: Job[None]) -> str:
    """The CPU time of the game's own thread, and its longest step."""
    steps, start = [], time.perf_counter()
    while action.running:
        before = time.thread_time()
        club.poll()
        steps.append(time.thread_time() - before)
        time.sleep(0.0005)
    if action.error:
        sys.exit(action.error)
    spent = f"{sum(steps) * 1000:.0f} ms of the game's thread, {max(steps) * 1000:.1f} at once"
    return f"{(time.perf_counter() - start) * 1000:.0f} ms; {spent}"


def time_syncs(url: URL, port: int, player: int, holes: int, dailies: int) -> None:
    """An account and a device that hold the same holes; then one more; then waiting games."""
    with tempfile.TemporaryDirectory() as scratch:
        fill(Path(scratch), holes)
        with Store(Path(scratch)) as store, closing(ClubDatabase(url)) as database:
            with database.write() as db:
                account = update(tables.players).where(tables.players.c.id == player)
                db.execute(account.values(password_hash="unused"))
                stored = [each for page in store.stored_pages() for each in page.records]
                rows = (as_row(player, each) for each in stored[: holes - 1])
                db.execute(insert(tables.records), list(rows))
            session = Session(store)
            club = Clubhouse(session, Players(store.folder), lambda: None)
            club.adopt(SignIn(f"http://127.0.0.1:{port}", f"P{player}", True, _token(player)))
            for what in ("one new", "in step"):
                print(f"  sync, {holes:,} holes, {what}: {_drive(club, club.sync_now())}")
            for days in range(dailies):
                request = Request(Daily.mode, day=session.today() + timedelta(days=days))
                game = finish(session.plan(request).dealing)
                game = replace(game, counted=True)
                store.save_game(game.slot, game)
            for what in ("all new", "in step") if dailies else ():
                print(f"  sync, {dailies} Daily Deals, {what}: {_drive(club, club.sync_now())}")


def measure(few: URL, many: URL, workers: int) -> bool:
    """Prints the figures. True if they meet the targets."""
    day = (datetime.now(UTC) + timedelta(hours=1)).date()
    fill_board(few, FEW, day)
    fill_board(many, MANY, day)
    ratios = []
    print(f"{many.get_backend_name()}, --workers {workers}")
    with serving(few, workers) as few_port, serving(many, workers) as many_port:
        for name, path in (("all", f"{day}"), ("unaided", f"{day}?unaided=true")):
            times = read_times({FEW: few_port, MANY: many_port}, path)
            ratios.append(times[MANY] / times[FEW])
            figures = ", ".join(f"{ms:.2f} ms with {size:,}" for size, ms in times.items())
            print(f"  read, {name:8} {figures}: {ratios[-1]:.2f}× (at most {MOST_RATIO}×)")
        rate = post_rate(many_port, day)
        print(f"  post           {rate:.0f} results a second (at least {LEAST_RATE})", flush=True)
        for player, sizes in enumerate(((FEW, 300), (FEW, 900), (MANY, 0)), 1):
            time_syncs(few, few_port, player, *sizes)
    return max(ratios) <= MOST_RATIO and rate >= LEAST_RATE


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--only", choices=("sqlite", "postgresql"))
    args = parser.parse_args()
    met = True
    if args.only != "postgresql":
        with tempfile.TemporaryDirectory() as scratch:
            few, many = (database_url(None, Path(scratch, name)) for name in ("few", "many"))
            met &= measure(few, many, args.workers)
    if args.only != "sqlite":
        if not find_initdb():
            sys.exit(MISSING)
        with cluster() as new_database:
            few, many = (database_url(new_database(), Path()) for _ in range(2))
            met &= measure(few, many, args.workers)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
