import pytest

from tests.clubhouse.devices import PASSWORD, Clock, Device
from tests.clubhouse.servers import ServerThread, postgres_cluster, require_server_extra


@pytest.fixture(scope="package")
def new_postgres():
    with postgres_cluster() as new_database:
        yield new_database


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database."""
    require_server_extra()
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'club.db'}"
    return request.getfixturevalue("new_postgres")()


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def server(database, clock):
    with ServerThread(database, clock) as running:
        yield running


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
