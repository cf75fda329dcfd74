"""What a release stored must open in every later one. `format1/` is never regenerated."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.clubhouse import sign_in
from game.storage.files import SAVE_NAME
from tests.clubhouse.devices import PASSWORD, Device
from tests.clubhouse.servers import ServerThread, require_server_extra

SAMPLES = Path(__file__).with_name("format1")
HOLE = {"id": "a1", "deal": 1, "rules": "wrap", "moves": ["draw"], "score": 35}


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
    folder, saved = tmp_path / "device", (SAMPLES / "sign-in.json").read_text()
    folder.mkdir()
    port = json.loads(saved)["address"], first_club.address
    (folder / sign_in.SIGN_IN_FILE).write_text(saved.replace(*port))
    restore((SAMPLES / "save.sql").read_text("utf-8"), folder / SAVE_NAME)
    device = Device(folder, clock)
    with closing(device.store):
        before = first_club.everything_stored()["records"]
        device.sync()
        assert first_club.everything_stored()["records"] == before  # both upgrades agree
        assert (device.club.owner.name, device.club.conflicts) == ("Zoë", [])
        assert (device.club.status, device.store.notices) == ("Signed in as Zoë", [])
        assert (len(device.store.records()), len(device.store.games())) == (2, 1)
        device.do(device.club.sign_out())  # the sync has told it the account's id
        device.do(device.club.sign_in(first_club.address, "zoë", PASSWORD))
        assert device.questions == 0


def test_a_club_in_format_1_keeps_look_alike_names_and_merges_its_copies(database, clock):
    from alembic import command
    from alembic.config import Config
    from sqlalchemy import text

    from game.clubhouse.server import migrations
    from game.clubhouse.server.players import fingerprint

    server, config = ServerThread(database, clock), Config()
    config.set_main_option("script_location", migrations.__path__[0])
    copies = [HOLE, HOLE | {"hints": 2}, HOLE | {"deal": 2}]
    with server.database() as old, old.write() as db:
        config.attributes["connection"] = db
        command.upgrade(config, "1")
        for name, holes in (("Bill", len(copies)), ("BiII", 0)):
            columns = "name, name_key, holes, settings, password_hash"
            values = f"'{name}', '{name.lower()}', {holes}, '{{}}', {1 if holes else 'NULL'}"
            db.execute(text(f"INSERT INTO players ({columns}) VALUES ({values})"))
        for player in (1, 2):
            db.execute(
                text(f"INSERT INTO tokens VALUES ('{fingerprint(str(player))}', {player}, 0, 9)")
            )
        for number, copy in enumerate(copies):
            row = text(f"INSERT INTO holes VALUES (1, {number}, '{number}', 'a', :body)")
            db.execute(row, {"body": json.dumps(copy)})
    with server:
        held = [(each["record"]["deal"], each["record"]["hints"]) for each in server.records("1")]
        assert sorted(held) == [(1, 2), (2, 0)]
        upgrading = {"name": "BiII", "password": PASSWORD}
        assert server.ask("POST", "/v1/accounts", upgrading, "2").json["name"] == "BiII"
        assert server.ask("POST", "/v1/players", {"name": "Bi11"}).refusal == (409, "name-taken")


def test_a_game_in_format_1_is_told_to_update_and_changes_nothing(first_club):
    token = json.loads((SAMPLES / "sign-in.json").read_text())["token"]
    before = first_club.everything_stored()
    reply = first_club.ask("POST", "/v1/sync", {"sender": "1", "holes": [HOLE] * 100}, token)
    # That game shows the message of any code that it knows, and this one signs nobody out.
    assert reply.refusal == (422, "invalid")
    assert reply.json["message"].startswith("Update Golf Solitaire")
    assert first_club.everything_stored() == before


def test_the_migrations_build_the_tables_that_the_code_uses(server):
    from alembic.autogenerate import compare_metadata
    from alembic.migration import MigrationContext

    from game.clubhouse.server.tables import metadata

    with server.database() as database, database.read() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []


def test_a_club_from_a_newer_release_is_refused_untouched(server):
    from game.launch import SetupError

    server.guest("Ann")
    server.sql("UPDATE alembic_version SET version_num = '999'")
    before = server.everything_stored()
    with server.database() as database, pytest.raises(SetupError, match="newer"):
        database.migrate()
    assert server.everything_stored() == before


def test_a_sign_in_from_a_newer_release_is_left_untouched(new_device):
    device = new_device()
    file = device.folder / sign_in.SIGN_IN_FILE
    file.write_text('{"format": 2}')
    device.restart()
    assert "Update the game" in device.error(device.club.join("localhost:1", "Ann"))
    assert file.read_text() == '{"format": 2}'
