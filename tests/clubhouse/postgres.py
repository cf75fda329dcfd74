"""A throwaway PostgreSQL cluster, for the tests and the benchmark."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

MISSING = "needs PostgreSQL's programs (Debian: apt-get install postgresql)"


def find_initdb() -> Path | None:
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    initdb = next(filter(None, found), None)
    return Path(initdb).resolve() if initdb and os.name == "posix" else None


@contextmanager
def cluster(durable: bool = True) -> Iterator[Callable[[], str]]:
    """Yields a function that makes an empty database and returns its URL."""
    initdb, numbers = find_initdb(), count()
    assert initdb, MISSING
    user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
    # Not under pytest's own folder, which only this user may enter.
    with tempfile.TemporaryDirectory(prefix="golf-pg-") as folder:
        if user:
            shutil.chown(folder, user)

        def run(program: str, *arguments: str) -> None:
            command = [str(initdb.with_name(program)), *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, capture_output=True)

        def new_database() -> str:
            name = f"club{next(numbers)}"
            run("createdb", "-h", folder, "-U", "golf", name)
            return f"postgresql://golf@/{name}?host={folder}"

        run("initdb", "-D", "data", "-U", "golf", "-A", "trust", "-E", "UTF8", "--no-sync")
        private = f"-c listen_addresses= -c unix_socket_directories={folder}"
        private += f" -c fsync={'on' if durable else 'off'}"
        run("pg_ctl", "start", "-D", "data", "-w", "-l", "log", "-o", private)
        try:
            yield new_database
        finally:
            run("pg_ctl", "stop", "-D", "data", "-m", "immediate")
