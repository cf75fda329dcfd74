"""Size, launch time, memory and idle CPU of both builds, beside Aisleriot and KPatience.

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
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import NamedTuple

import psutil

from tests.real_window.desktop import TOOLS, Desktop, open_desktop, running, wait_for

DIST = Path(__file__).parents[1] / "dist"
FOLDER, FILE, AISLERIOT, KPATIENCE = "folder build", "single file", "Aisleriot", "KPatience"
EARLIER = "earlier "
TABLE = (1280, 800)
SETTLING_SECONDS = 25  # for the deal, KPatience's solver, and our course to come to rest
AWAY_SECONDS = 7  # for our sound device to be let go

Command = list[str]


class Launch(NamedTuple):
    window: float  # milliseconds
    drawn: float


class Rest(NamedTuple):
    resident: float  # MiB
    focused: float  # per cent of a core
    unfocused: float
    minimised: float


def builds(dist: Path, prefix: str = "") -> dict[str, Command]:
    places = {FOLDER: dist / "golf-solitaire-folder", FILE: dist}
    return {
        prefix + name: [str(place.resolve() / "golf-solitaire"), "--deal", "1"]
        for name, place in places.items()
    }


@contextmanager
def own_desktop() -> Iterator[Desktop]:
    """Each program has one, and so a home of its own and the focus."""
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
            yield desktop


@contextmanager
def started(desktop: Desktop, command: Command) -> Iterator[psutil.Process]:
    quiet = subprocess.DEVNULL
    with running(command, env=desktop.environment, stdout=quiet, stderr=quiet) as process:
        wait_for(desktop.shows_picture, f"{command[0]} to draw", pause=0.002)
        yield psutil.Process(process.pid)
    wait_for(lambda: not desktop.shows_picture(), "an empty screen")


def time_launch(desktop: Desktop, command: Command) -> Launch:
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
        sleep(0.2)
        began = perf_counter()
        with started(desktop, command):
            drawn = perf_counter()
            return Launch((window.result(5) - began) * 1000, (drawn - began) * 1000)


def family(leader: psutil.Process) -> list[psutil.Process]:
    """Every process of the program counts, so the single file pays for its unpacker."""
    return [leader, *leader.children(recursive=True)]


def resident(leader: psutil.Process) -> float:
    return sum(each.memory_info().rss for each in family(leader)) / 2**20


def cpu_of_threads(leader: psutil.Process) -> dict[Path, int]:
    """In nanoseconds. `cpu_times` counts in ticks, which are too coarse for a program at rest."""
    tasks = (Path(f"/proc/{each.pid}/task").glob("*/schedstat") for each in family(leader))
    return {file: int(file.read_text().split()[0]) for files in tasks for file in files}


def cpu_shares(leaders: list[psutil.Process], settle: float, seconds: float) -> list[float]:
    sleep(settle)
    before = {file: used for each in leaders for file, used in cpu_of_threads(each).items()}
    sleep(seconds)
    return [
        sum(used - before.get(file, 0) for file, used in cpu_of_threads(each).items())
        / (seconds * 1e7)
        for each in leaders
    ]


def measure_rest(programs: list[tuple[Desktop, Command]], seconds: float) -> list[Rest]:
    """All rest at once: they are nearly asleep, and CPU time is counted for each."""
    with ExitStack() as stack:
        leaders = [stack.enter_context(started(*program)) for program in programs]
        windows = [(each, each.run("xdotool", "getactivewindow")) for each, _ in programs]
        for desktop, window in windows:
            desktop.run("xdotool", "windowsize", window, *TABLE)
        focused = cpu_shares(leaders, SETTLING_SECONDS, seconds)
        memory = [resident(each) for each in leaders]
        for desktop, _ in windows:
            other = ["xev", "-geometry", "20x20+0+0"]  # a new window takes the focus
            stack.enter_context(running(other, env=desktop.environment, stdout=subprocess.DEVNULL))
        unfocused = cpu_shares(leaders, AWAY_SECONDS, seconds)
        for desktop, window in windows:
            assert desktop.run("xdotool", "getactivewindow") != window
            desktop.run("xdotool", "windowminimize", window)
        minimised = cpu_shares(leaders, 1, seconds)
    return [Rest(*figures) for figures in zip(memory, focused, unfocused, minimised, strict=True)]


def report(launches: dict[str, list[Launch]], rests: dict[str, Rest]) -> None:
    window = {name: median(each.window for each in runs) for name, runs in launches.items()}
    drawn = {name: median(each.drawn for each in runs) for name, runs in launches.items()}
    print(f"{'':20}  window ms  drawn ms  (range)    MiB   CPU %: at rest  unfocused  minimised")
    for name, runs in launches.items():
        times, rest = [each.drawn for each in runs], rests[name]
        print(
            f"{name:20}  {window[name]:9.0f}  {drawn[name]:8.0f}  "
            f"{f'({min(times):.0f}–{max(times):.0f})':10}{rest.resident:5.1f}"
            f"{rest.focused:16.2f}{rest.unfocused:11.2f}{rest.minimised:11.2f}"
        )
    targets = [
        (f"{FILE}, size (MB)", (DIST / "golf-solitaire").stat().st_size / 1e6, 24),
        (f"{FILE} window, by 1.25× KPatience's (ms)", window[FILE], 1.25 * window[KPATIENCE]),
    ]
    if EARLIER + FOLDER in drawn:
        earlier = drawn[EARLIER + FOLDER]
        targets.append((f"{FOLDER} drawn, by the earlier one (ms)", drawn[FOLDER], earlier))
    for name in (FOLDER, FILE):
        rest, memory = rests[name], 0.4 * rests[KPATIENCE].resident
        targets += [
            (f"{name} resident, 0.4× KPatience's (MiB)", rest.resident, memory),
            (f"{name} CPU at rest (%)", rest.focused, 0.3),
            (f"{name} CPU unfocused or minimised (%)", max(rest.unfocused, rest.minimised), 0.15),
        ]
    print()
    for target, figure, limit in targets:
        print(f"{target:50}{figure:7.2f} ≤ {limit:6.2f}  {'met' if figure <= limit else 'MISSED'}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--runs", type=int, default=15, help="launches of each, taken in turn")
    parser.add_argument("--idle", type=float, default=10, help="seconds in each state of rest")
    parser.add_argument("--earlier", type=Path, metavar="DIST", help="another version's builds")
    args = parser.parse_args()
    commands = builds(DIST) | (builds(args.earlier, EARLIER) if args.earlier else {})
    commands[AISLERIOT] = ["/usr/games/sol", "--variation", "golf"]
    commands[KPATIENCE] = ["/usr/games/kpat", "--gametype", "golf"]
    needed = [*TOOLS, "xev", "xprop", "dbus-daemon", *(each[0] for each in commands.values())]
    if missing := [program for program in needed if not shutil.which(program)]:
        parser.error(f"missing {', '.join(missing)}; --help has the set-up")
    print(
        f"{platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}; "
        f"medians of {args.runs} warm launches to a dealt table; {args.idle:.0f} s of each rest\n"
    )
    with ExitStack() as stack:
        programs = [(stack.enter_context(own_desktop()), each) for each in commands.values()]
        # This goes first because it also warms each program's caches.
        rests = measure_rest(programs, args.idle)
        turns = [[time_launch(*program) for program in programs] for _ in range(args.runs)]
    launches = {name: [turn[index] for turn in turns] for index, name in enumerate(commands)}
    report(launches, dict(zip(commands, rests, strict=True)))


if __name__ == "__main__":
    main()
