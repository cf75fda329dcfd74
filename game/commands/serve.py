"""`serve`: run a clubhouse, or remove a player or a name from one."""

from argparse import Namespace
from pathlib import Path

from game.launch import SetupError
from game.play.players import default_folder


def run(args: Namespace) -> None:
    try:
        import psycopg  # noqa: F401 (SQLAlchemy would miss it only later, with a traceback)

        from game.clubhouse.server import hosting
        from game.clubhouse.server.database import database_url
    except ImportError:
        raise SetupError(
            "serve needs the server extra: in the source folder, run pip install '.[server]'"
        ) from None
    folder = args.data_dir
    if args.database is None and folder is None:
        folder = hosting.club_folder(default_folder(), move=args.remove is None and not args.rename)
    url = database_url(args.database, folder or Path())
    if args.remove is not None:
        print(hosting.remove_player(url, args.remove))
    elif args.rename:
        print(hosting.rename_player(url, *args.rename))
    else:
        hosting.serve(url, args.host, args.port, args.workers, args.trusted_proxy)
