from contextlib import contextmanager

import pytest

from game.clubhouse import transport
from game.clubhouse.errors import ClubhouseError, Fault
from tests.clubhouse.devices import PASSWORD, Clock, Device
from tests.clubhouse.servers import ServerThread, postgres_cluster, require_server_extra


@pytest.fixture(scope="session")
def postgres_url():
    with postgres_cluster() as new_database:
        yield new_database()


@pytest.fixture
def quick_hashing(monkeypatch):
    """The real argon2 at its lowest cost. A server in its own process pays the full one."""
    require_server_extra()
    from argon2 import PasswordHasher

    cheapest = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1)
    monkeypatch.setattr("game.clubhouse.server.accounts._HASHER", cheapest)


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path, quick_hashing):
    """The URL of an empty database."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'club.db'}"
    import psycopg

    url = request.getfixturevalue("postgres_url")
    with psycopg.connect(url) as db:  # many times quicker than making another database
        db.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    return url


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    require_server_extra()
    with ServerThread(
        f"sqlite:///{tmp_path_factory.mktemp('club') / 'club.db'}", Clock()
    ) as running:
        yield running


@pytest.fixture
def server(shared_server, database, clock):
    shared_server.open_instead(database, clock)
    return shared_server


@pytest.fixture
def quick_rivals(monkeypatch):
    """Rivals and hosts draw while they can, where the real ones would think for seconds."""

    def drawing(_rival, _division, position):
        yield
        moves = []
        while legal := position.legal_moves():
            moves.append(legal[-1])
            position = position.play(legal[-1])
        return tuple(moves)

    monkeypatch.setattr("game.ai.rivals.play_hole", drawing)


@pytest.fixture
def losing_answers(monkeypatch):
    """Inside it, a request whose body holds `when` is carried out, but its answer is lost."""

    @contextmanager
    def inside(when=b""):
        exchange = transport.exchange

        def losing(url, method, body, *rest):
            response = exchange(url, method, body, *rest)
            if when in (body or b""):
                raise ClubhouseError(Fault.OFFLINE)
            return response

        with monkeypatch.context() as patch:
            patch.setattr(transport, "exchange", losing)
            yield

    return inside


@pytest.fixture
def new_device(tmp_path, clock):
    devices = []

    def make(clock=clock, **options):
        devices.append(Device(tmp_path / f"device{len(devices)}", clock, **options))
        return devices[-1]

    yield make
    for device in devices:
        device.store.close()


@pytest.fixture
def guest(server, new_device):
    """Makes a device that has joined under a name."""

    def make(name, **options):
        device = new_device(**options)
        device.do(device.club.join(server.address, name))
        return device

    return make


@pytest.fixture
def pair(server, new_device):
    """Two devices signed in to one account."""
    a, b = new_device(), new_device()
    a.do(a.club.create_account(server.address, "Ann", PASSWORD))
    b.do(b.club.sign_in(server.address, "Ann", PASSWORD))
    return a, b
