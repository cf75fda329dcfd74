"""What a release stored must open in every later one. `format1/` is never regenerated."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.clubhouse import membership
from game.storage.database import SAVE_NAME
from tests.clubhouse.devices import PASSWORD, Device
from tests.clubhouse.servers import ServerThread, require_server_extra

SAMPLES = Path(__file__).with_name("format1")


def restore(dump, path):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(dump)


@pytest.fixture
def first_club(tmp_path, clock):
    require_server_extra()
    restore((SAMPLES / "club.sql").read_text("utf-8"), tmp_path / "club.db")
    with ServerThread(f"sqlite:///{tmp_path / 'club.db'}", clock) as server:
        yield server


def test_a_club_in_format_1_keeps_its_board_accounts_and_records(first_club, new_device):
    leaders = first_club.board()["leaders"]
    assert [(each["name"], each["score"]) for each in leaders] == [("Zoë", 3), ("Bob", 28)]
    device = new_device()
    device.do(device.club.sign_in(first_club.address, "zoë", PASSWORD))
    device.sync()
    assert [record.deal for record in device.store.records()] == [345960075, 1]
    assert [(game.hole_number, len(game.hole.moves)) for game in device.store.games()] == [(2, 4)]
    assert device.session.settings.four_colour


def test_a_device_in_format_1_is_still_signed_in_and_in_step(first_club, tmp_path, clock):
    folder, sign_in = tmp_path / "device", (SAMPLES / "sign-in.json").read_text()
    folder.mkdir()
    port = json.loads(sign_in)["address"], first_club.address
    (folder / membership.FILE_NAME).write_text(sign_in.replace(*port))
    restore((SAMPLES / "save.sql").read_text("utf-8"), folder / SAVE_NAME)
    device = Device(folder, clock)
    with closing(device.store):
        device.sync()
        assert (device.club.status, device.store.notices) == ("Signed in as Zoë", [])
        assert (len(device.store.records()), len(device.store.games())) == (2, 1)


def test_the_migrations_build_the_tables_that_the_code_uses(server):
    from alembic.autogenerate import compare_metadata
    from alembic.migration import MigrationContext

    from game.clubhouse.server.tables import metadata

    with server.database() as database, database.read() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []


def test_a_club_from_a_newer_release_is_refused_untouched(server):
    from game.clubhouse.server.errors import SetupError

    server.guest("Ann")
    server.sql("UPDATE alembic_version SET version_num = '999'")
    before = server.everything_stored()
    with server.database() as database, pytest.raises(SetupError, match="newer"):
        database.migrate()
    assert server.everything_stored() == before


def test_a_sign_in_from_a_newer_release_is_left_untouched(new_device):
    device = new_device()
    file = device.folder / membership.FILE_NAME
    file.write_text('{"format": 2}')
    device.restart()
    assert "Update the game" in device.error(device.club.join("localhost:1", "Ann"))
    assert file.read_text() == '{"format": 2}'
