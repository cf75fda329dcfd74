"""`serve`: run a clubhouse, or remove a player or a name from one."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from game.play.players import default_folder


def run(
    host: str,
    port: int,
    database: str | None,
    folder: Path | None,
    *,
    workers: int = 1,
    proxies: Sequence[str] = (),
    remove: str | None = None,
    rename: Sequence[str] | None = None,
) -> None:
    try:
        import psycopg  # noqa: F401 (SQLAlchemy would miss it only later, with a traceback)

        from game.clubhouse.server import hosting
        from game.clubhouse.server.database import database_url
        from game.clubhouse.server.errors import SetupError
    except ImportError:
        _refuse("serve needs the server extra: in the source folder, run pip install '.[server]'")
    try:
        if database is None and folder is None:
            folder = hosting.club_folder(default_folder(), move=remove is None and not rename)
        url = database_url(database, folder or Path())
        if remove is not None:
            print(hosting.remove_player(url, remove))
        elif rename:
            print(hosting.rename_player(url, *rename))
        else:
            hosting.serve(url, host, port, workers, proxies)
    except SetupError as error:
        _refuse(str(error))


def _refuse(message: str) -> NoReturn:
    print(f"golf-solitaire: {message}", file=sys.stderr)
    raise SystemExit(2)
