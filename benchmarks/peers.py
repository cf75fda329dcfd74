"""Launch time, memory and idle CPU of both builds, beside Aisleriot and KPatience.

apt-get install xvfb openbox xdotool x11-utils dbus-daemon aisleriot kpat
pyinstaller build.spec && pyinstaller build.spec -- --onedir && python -m benchmarks.peers
"""

import argparse
import os
import platform
import shutil
import subprocess
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import NamedTuple

import psutil

from tests.real_window.desktop import TOOLS, Desktop, open_desktop, running, wait_for

DIST = Path(__file__).parents[1] / "dist"
FOLDER, FILE, AISLERIOT, KPATIENCE = "folder build", "single file", "Aisleriot", "KPatience"
COMMANDS = {
    FOLDER: [str(DIST / "golf-solitaire-folder" / "golf-solitaire"), "--deal", "1"],
    FILE: [str(DIST / "golf-solitaire"), "--deal", "1"],
    AISLERIOT: ["/usr/games/sol", "--variation", "golf"],
    KPATIENCE: ["/usr/games/kpat", "--gametype", "golf"],
}
TABLE = (1280, 800)
SETTLING_SECONDS = 8  # for the deal, and for KPatience's solver


class Launch(NamedTuple):
    window: float  # milliseconds
    drawn: float


class Rest(NamedTuple):
    resident: float  # MiB
    cpu: float  # per cent of a core


@contextmanager
def started(desktop: Desktop, name: str) -> Iterator[subprocess.Popen[str]]:
    quiet = subprocess.DEVNULL
    with running(COMMANDS[name], env=desktop.environment, stdout=quiet, stderr=quiet) as process:
        yield process
    wait_for(lambda: not desktop.shows_picture(), "an empty screen")


def time_launch(desktop: Desktop, name: str) -> Launch:
    """A window counts when the window manager lists it, a frame when the screen shows it."""
    spy = ["xprop", "-root", "-spy", "_NET_CLIENT_LIST"]
    with (
        ThreadPoolExecutor() as pool,
        running(spy, env=desktop.environment, stdout=subprocess.PIPE) as watcher,
    ):
        lists = watcher.stdout
        assert lists
        lists.readline()
        window = pool.submit(next, (perf_counter() for line in lists if "0x" in line))
        sleep(0.5)
        began = perf_counter()
        with started(desktop, name):
            wait_for(desktop.shows_picture, f"{name} to draw", pause=0.002)
            drawn = perf_counter()
            return Launch((window.result(5) - began) * 1000, (drawn - began) * 1000)


def measure_rest(desktop: Desktop, name: str, seconds: float) -> Rest:
    """Every process of the program counts, so the single file pays for its unpacker."""
    with started(desktop, name) as process:
        wait_for(desktop.shows_picture, f"{name} to draw")
        desktop.run("xdotool", "getactivewindow", "windowsize", *TABLE)
        sleep(SETTLING_SECONDS)
        leader = psutil.Process(process.pid)
        family = [leader, *leader.children(recursive=True)]
        before = cpu_seconds(family)
        sleep(seconds)
        cpu = (cpu_seconds(family) - before) / seconds * 100
        return Rest(sum(each.memory_info().rss for each in family) / 2**20, cpu)


def cpu_seconds(processes: list[psutil.Process]) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in processes)


def measure(runs: int, idle: float) -> tuple[dict[str, list[Launch]], dict[str, Rest]]:
    with TemporaryDirectory() as scratch, open_desktop(Path(scratch)) as desktop:
        # The peers expect a session bus, and would otherwise spend their launch starting one.
        address = f"unix:path={scratch}/bus"
        bus = ["dbus-daemon", "--session", "--print-address", f"--address={address}"]
        desktop.environment |= {
            "DBUS_SESSION_BUS_ADDRESS": address,
            "SDL_AUDIODRIVER": "dummy",  # so that the mixer's thread and the sounds are counted
        }
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with running(bus, env=desktop.environment, **options) as daemon:
            assert daemon.stdout
            daemon.stdout.readline()
            # This goes first because it also warms each program's caches.
            rests = {name: measure_rest(desktop, name, idle) for name in COMMANDS}
            turns = [{name: time_launch(desktop, name) for name in COMMANDS} for _ in range(runs)]
    return {name: [turn[name] for turn in turns] for name in COMMANDS}, rests


def report(launches: dict[str, list[Launch]], rests: dict[str, Rest]) -> None:
    window = {name: median(each.window for each in runs) for name, runs in launches.items()}
    drawn = {name: median(each.drawn for each in runs) for name, runs in launches.items()}
    print(f"{'':12}  window ms  drawn ms  (range)    resident MiB  idle CPU %")
    for name, runs in launches.items():
        times = [each.drawn for each in runs]
        print(
            f"{name:12}  {window[name]:9.0f}  {drawn[name]:8.0f}  "
            f"{f'({min(times):.0f}–{max(times):.0f})':11}"
            f"{rests[name].resident:12.1f}  {rests[name].cpu:10.2f}"
        )
    half = rests[KPATIENCE].resident / 2
    targets = [
        (f"{FOLDER} drawn, by Aisleriot's window (ms)", drawn[FOLDER], window[AISLERIOT]),
        (f"{FILE} drawn, by 1.5× KPatience's window (ms)", drawn[FILE], 1.5 * window[KPATIENCE]),
    ]
    for name in (FOLDER, FILE):
        targets.append((f"{name} resident, half of KPatience's (MiB)", rests[name].resident, half))
        targets.append((f"{name} idle CPU (%)", rests[name].cpu, 0.5))
    print()
    for target, figure, limit in targets:
        print(f"{target:52}{figure:7.1f} ≤ {limit:5.1f}  {'met' if figure <= limit else 'MISSED'}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--runs", type=int, default=15, help="launches of each, taken in turn")
    parser.add_argument("--idle", type=float, default=30, help="seconds on each idle table")
    args = parser.parse_args()
    needed = [*TOOLS, "xprop", "dbus-daemon", *(command[0] for command in COMMANDS.values())]
    if missing := [program for program in needed if not shutil.which(program)]:
        parser.error(f"missing {', '.join(missing)}; --help has the set-up")
    print(
        f"{platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}; "
        f"medians of {args.runs} warm launches to a dealt table; {args.idle:.0f} s idle\n"
    )
    report(*measure(args.runs, args.idle))


if __name__ == "__main__":
    main()
