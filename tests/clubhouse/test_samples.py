"""Clubs from format 2 on, and a device signed in to each. `formatN/` is never regenerated."""

import json
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from game.clubhouse.sign_in import SIGN_IN_FILE
from game.storage.files import SAVE_NAME
from tests.clubhouse.devices import DAY, PASSWORD, Device
from tests.clubhouse.servers import ServerThread, require_server_extra
from tests.clubhouse.test_formats import restore
from tests.storage.test_samples import each_sample

pytestmark = each_sample


def read(sample, name):
    return (Path(__file__).with_name(sample.name) / name).read_text("utf-8")


@pytest.fixture
def club(sample, tmp_path, clock):
    require_server_extra()
    restore(read(sample, "club.sql"), tmp_path / "club.db")
    with ServerThread(f"sqlite:///{tmp_path / 'club.db'}", clock) as server:
        yield server


def test_a_club_keeps_its_boards_and_gives_a_new_device_the_whole_record(sample, club, new_device):
    boards = [club.board(day)["leaders"] for day in (DAY - timedelta(days=1), DAY)]
    assert [(each["name"], each["score"]) for [each] in boards] == [("Zoë", 6), ("Bob", 3)]
    device = new_device()
    device.do(device.club.sign_in(club.address, "zoë", PASSWORD))
    device.sync()
    sample.assert_whole(device.store)


def test_a_device_is_still_signed_in_and_in_step(sample, club, tmp_path, clock):
    folder, signed_in = tmp_path / "device", read(sample, "sign-in.json")
    folder.mkdir()
    moved = signed_in.replace(json.loads(signed_in)["address"], club.address)
    (folder / SIGN_IN_FILE).write_text(moved, "utf-8")
    sample.restore("save.sql", folder / SAVE_NAME)
    before = club.everything_stored()
    device = Device(folder, clock)
    with closing(device.store):
        device.sync()
        assert (device.club.status, device.club.conflicts) == ("Signed in as Zoë", [])
        sample.assert_whole(device.store)
    after = club.everything_stored()
    assert all(after[table] == before[table] for table in ("records", "games", "entries"))
