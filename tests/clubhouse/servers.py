"""Real servers on loopback."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPSConnection
from importlib.util import find_spec
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import psutil
import pytest

from game.clubhouse import wire
from tests.clubhouse import postgres
from tests.clubhouse.devices import DAY, PASSWORD

PROJECT = Path(__file__).parents[2]
SERVE = [sys.executable, str(PROJECT / "main.py"), "serve"]
# Ctrl+Break or, as Wine has none, Ctrl+C. It goes to a whole console, so this joins the server's.
_INTERRUPT = """
import ctypes, sys
kernel = ctypes.windll.kernel32
kernel.FreeConsole()
if kernel.AttachConsole(int(sys.argv[1])):
    kernel.GenerateConsoleCtrlEvent(1, 0) or kernel.GenerateConsoleCtrlEvent(0, 0)
"""


def require_server_extra():
    for package in ("alembic", "argon2", "fastapi", "psycopg", "sqlalchemy", "uvicorn"):
        if not find_spec(package):
            pytest.skip(f"needs the server extra ({package} is missing)", allow_module_level=True)


class Reply(NamedTuple):
    status: int
    json: Any
    headers: Any

    @property
    def refusal(self):
        return self.status, self.json.get("error")


class Reachable:
    address: str

    def ask(self, method, path, body=None, token=None, headers=()):
        headers = {"Content-Type": "application/json", **dict(headers)}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        content = json.dumps(body) if isinstance(body, dict) else body
        with closing(self.connect()) as connection:
            connection.request(method, path, content, headers)
            reply = connection.getresponse()
            return Reply(reply.status, json.loads(reply.read() or "null"), reply.headers)

    def connect(self):
        host = self.address.partition("//")[2]
        kind = HTTPSConnection if self.address.startswith("https") else HTTPConnection
        return kind(host, timeout=90)

    def guest(self, name):
        """Join, and return the token."""
        return self.ask("POST", "/v1/players", {"name": name}).json["token"]

    def post(self, token, body, day=DAY):
        return self.ask("POST", f"/v1/daily/{day}", body, token)

    def board(self, day=DAY, query=""):
        return self.ask("GET", f"/v1/daily/{day}?{query}").json

    def sign_in(self, name, password=PASSWORD, **options):
        return self.ask("POST", "/v1/sessions", {"name": name, "password": password}, **options)

    def sync(self, token, **body):
        receipt = {"run": os.urandom(8).hex(), "count": 1}
        return self.ask("POST", "/v2/sync", {"receipt": receipt, **body}, token)

    def records(self, token):
        """The first page of what an account holds."""
        differing = self.sync(token, checksums=[0] * wire.BUCKETS).json["differing"]
        digests = sorted(chain(*differing.values()))[: wire.RECORDS_PAGE]
        return self.sync(token, fetch=digests).json["records"]

    def account(self, name, password=PASSWORD):
        return self.ask("POST", "/v1/accounts", {"name": name, "password": password}).json["token"]


def sent(*records, kind="holes"):
    return [{"kind": kind, "record": record} for record in records]


class ServerProcess(Reachable):
    """`golf-solitaire serve` on a free port: `with ServerProcess(folder) as server`."""

    def __init__(self, folder, *options):
        self._command = [*SERVE, "--data-dir", str(folder), *options]
        self._port = 0

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def launch(self):
        command = [*self._command, "--port", str(self._port)]
        console = getattr(subprocess, "CREATE_NO_WINDOW", 0)  # one of its own, for `stop`
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, creationflags=console
        )

    def family(self):
        """With its workers. On Windows a virtual environment's Python is itself a launcher."""
        leader = psutil.Process(self.process.pid)
        return [leader, *leader.children(recursive=True)]

    def stop(self):
        """As an operator would. On Windows, `terminate` would kill it."""
        if sys.platform == "win32":
            command = [sys.executable, "-c", _INTERRUPT, str(self.process.pid)]
            subprocess.run(command, capture_output=True)
        else:
            self.process.terminate()
        self.process.communicate(timeout=60)

    def wait_until_open(self):
        line = self.process.stdout.readline()
        assert line.startswith("The clubhouse is open at "), "the server did not start"
        self.address = line.split()[-1]
        self._port = int(self.address.rpartition(":")[2])
        assert self.ask("GET", "/health").status == 200

    def start(self):
        """After `kill`, this comes back on the same port."""
        self.launch()
        try:
            self.wait_until_open()
        except BaseException:
            self.kill()
            raise

    def kill(self):
        if self.process.poll() is None:
            for each in self.family():
                with suppress(psutil.NoSuchProcess):
                    each.kill()
            self.process.wait()
        self.process.stdout.close()


class ServerThread(Reachable):
    """The same server inside this process, where a test can set its clock."""

    def __init__(self, database, clock, **options):
        from game.clubhouse.server.app import create_app
        from game.clubhouse.server.database import database_url

        self.url = database_url(database, Path())
        self._app, self._options, self._port = create_app(self.url, clock), options, 0

    def open_instead(self, database, clock):
        """A server keeps no state but these two, so tests can share one and not wait for it."""
        from game.clubhouse.server.database import ClubDatabase, database_url

        self.url = database_url(database, Path())
        self._app.state.database.close()
        self._app.state.database, self._app.state.clock = ClubDatabase(self.url), clock
        self._app.state.database.migrate()
        if not self._thread.is_alive():
            self.start()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        import uvicorn

        from game.clubhouse.server import hosting

        self._app.state.database.migrate()
        listener = hosting.listen("127.0.0.1", self._port)
        self._port = listener.getsockname()[1]
        scheme = "https" if "ssl_certfile" in self._options else "http"
        self.address = f"{scheme}://127.0.0.1:{self._port}"
        config = hosting.configure(lambda: self._app, **self._options)
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()
        while self._thread.is_alive() and not self._server.started:
            self._thread.join(0.005)

    def stop(self):
        self._server.should_exit = True
        self._thread.join()

    def database(self):
        from game.clubhouse.server.database import ClubDatabase

        return closing(ClubDatabase(self.url))

    @contextmanager
    def away(self):
        self.stop()
        yield
        self.start()

    def backup(self):
        """The bytes of an SQLite club, taken while it runs."""
        with closing(sqlite3.connect(self.url.database)) as db:
            return db.serialize()

    def restore(self, backup):
        """Workers keep no state, so this is what stopping, copying and starting would do."""
        copy = Path(self.url.database).with_name("backup.db")
        copy.write_bytes(backup)
        with (
            closing(sqlite3.connect(copy)) as old,
            closing(sqlite3.connect(self.url.database)) as db,
        ):
            old.backup(db)

    def everything_stored(self):
        from game.clubhouse.server.tables import metadata

        return {table: self.sql(f"SELECT * FROM {table}") for table in metadata.tables}

    def sql(self, statement):
        with self.database() as database, database.write() as db:
            result = db.exec_driver_sql(statement)
            return result.all() if result.returns_rows else None


def self_signed(folder, name):
    if not shutil.which("openssl"):
        pytest.skip("needs the openssl command")
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    make = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=club"
    )
    files = ["-out", certificate, "-keyout", key, "-addext", f"subjectAltName={name}"]
    subprocess.run([*make.split(), *files], check=True, capture_output=True)
    return {"ssl_certfile": str(certificate), "ssl_keyfile": str(key)}


def postgres_cluster():
    if not postgres.find_initdb():
        pytest.skip(postgres.MISSING)
    return postgres.cluster(durable=False)


# For tests of the client, or of the server above its database.
sqlite_only = pytest.mark.parametrize("database", ["sqlite"], indirect=True)
