"""What an operator does: open the clubhouse, and remove a player or a name."""

import errno
import socket
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from ipaddress import ip_address
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import FastAPI
from sqlalchemy import URL, Connection
from uvicorn.supervisors import Multiprocess

from game.clubhouse.names import clean_name
from game.clubhouse.server import accounts, players
from game.clubhouse.server.app import create_app
from game.clubhouse.server.database import FILE_NAME, ClubDatabase, move_sqlite
from game.clubhouse.server.errors import RefusalError
from game.clubhouse.server.guard import BACKLOG, GuardedConnection
from game.launch import SetupError

_NEEDS_HTTPS = "Games on other computers join only over HTTPS: put a reverse proxy in front."


def club_folder(game_folder: Path, move: bool) -> Path:
    """Beside the game's data folder, so that removing the game's data never removes a club.

    An earlier release kept the club inside it. That one is used where it is, or moved out.
    """
    folder = game_folder.with_name(f"{game_folder.name}-clubhouse")
    if (folder / FILE_NAME).exists() or not (game_folder / FILE_NAME).exists():
        return folder
    if not move:
        return game_folder
    move_sqlite(game_folder / FILE_NAME, folder / FILE_NAME)
    print(f"The club's database has moved to {folder / FILE_NAME}", file=sys.stderr, flush=True)
    return folder


# Windows has no `os.strerror` for a socket's errors.
_CAUSES = {
    errno.EADDRINUSE: "address already in use",
    errno.EACCES: "permission denied",
}


def listen(host: str, port: int) -> socket.socket:
    host = host.strip().strip("[]")
    if not host:  # to a socket, that would mean every network
        raise SetupError("--host is empty")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError, ValueError) as error:
        number = getattr(error, "errno", 0)
        cause = _CAUSES.get(number, "no such address")
        raise SetupError(f"cannot listen on {host!r}, port {port}: {cause}") from None
    # Without this, an answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def configure(
    factory: Callable[[], FastAPI], proxies: Sequence[str] = (), **options: Any
) -> uvicorn.Config:
    return uvicorn.Config(
        factory,
        factory=True,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=list(proxies),
        http=GuardedConnection,
        backlog=BACKLOG,
        ws="none",
        access_log=False,
        log_level="warning",
        server_header=False,
        timeout_graceful_shutdown=5,
        timeout_worker_healthcheck=60,  # uvicorn kills a worker that takes longer to start
        **options,
    )


def serve(url: URL, host: str, port: int, workers: int, proxies: Sequence[str]) -> None:
    with listen(host, port) as listener:
        with closing(ClubDatabase(url)) as database:
            database.migrate()
        config = configure(partial(create_app, url), proxies, workers=workers)
        host, port = listener.getsockname()[:2]
        shown = f"[{host}]" if ":" in host else host
        print(f"The clubhouse is open at http://{shown}:{port}", flush=True)
        if not ip_address(host).is_loopback:
            print(_NEEDS_HTTPS, file=sys.stderr, flush=True)
        with suppress(KeyboardInterrupt):
            if workers > 1:
                Multiprocess(config, [listener]).run()
            else:
                uvicorn.Server(config).run([listener])


def remove_player(url: URL, name: str) -> str:
    with _player(url, name) as (db, player):
        accounts.remove(db, player.id)
    return f"Removed {player.name}."


def rename_player(url: URL, name: str, new_name: str) -> str:
    with _player(url, name) as (db, player):
        players.rename(db, player.id, clean_name(new_name))
    return f"{player.name} is now {clean_name(new_name)}."


@contextmanager
def _player(url: URL, name: str) -> Iterator[tuple[Connection, players.Member]]:
    if url.drivername == "sqlite" and not Path(url.database or "").exists():
        raise SetupError(f"there is no clubhouse in {url.database}")
    with closing(ClubDatabase(url)) as database:
        database.migrate()
        try:
            with database.write() as db:
                player = players.by_name(db, clean_name(name))
                if not player or not players.lock(db, player.id):
                    raise SetupError(f"no player is called {name!r}")
                yield db, player
        except (RefusalError, ValueError) as error:
            raise SetupError(str(error)) from None
