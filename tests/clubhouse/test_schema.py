"""The API against its own description, with generated requests."""

import subprocess
import sys
from importlib.util import find_spec

import pytest

from game.formats.games import write_game
from game.formats.kinds import write_record
from game.formats.settings import write_settings
from tests.clubhouse.devices import DAY, PASSWORD
from tests.clubhouse.servers import sent

CHECKS = "not_a_server_error,status_code_conformance,response_schema_conformance"


def test_no_generated_request_gets_a_5xx_or_an_undescribed_answer(server, tmp_path):
    if not find_spec("schemathesis"):
        pytest.skip("needs schemathesis")
    token = server.account("Fuzz", "not the example's, which would delete the account")
    # Half of the generated dates are the open one, so that results get as far as the board.
    (tmp_path / "schemathesis.toml").write_text(
        f'[dictionaries.days]\nvalues = ["{DAY}"]\n'
        '[parameters]\n"path.day" = { dictionary = "days", probability = 0.5 }\n'
    )
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.address}/openapi.json"]
    options = f"--checks {CHECKS} --seed 1 --max-examples 20 --phases examples,coverage,fuzzing"
    options += " --generation-database none --suppress-health-check all --no-color"
    # Signing out would leave every later request at the door.
    options += " --exclude-path /v1/me/session"
    done = subprocess.run(
        [*command, *options.split(), "--header", f"Authorization: Bearer {token}"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert server.sql("SELECT count(*) FROM receipts")[0][0], "no sync got past the checks"


def spoiled(data):
    """Copies of some JSON, each with one value replaced by a wrong one."""
    yield from (None, "", "\0", "\ud800", "0001-01-01", -1, 10**30, float("nan"), [[]], {"": {}})
    if isinstance(data, dict):
        for key, value in data.items():
            yield from (data | {key: wrong} for wrong in spoiled(value))
    elif isinstance(data, list) and data:
        yield from ([wrong, *data[1:]] for wrong in spoiled(data[0]))


def test_no_spoiled_field_of_a_real_sync_gets_a_5xx(server, new_device, clock):
    """The description leaves holes, games and settings open, so generated ones are shallow."""
    device, token = new_device(), server.account("Ann")
    device.session.change_settings(tips_seen=("runs",))
    game = device.move(device.begin("round").slot, 2)
    parts = {
        "records": sent(write_record(device.play_daily()).json()),
        "settings": write_settings(device.store.stamped_settings()),
        "games": [{"slot": game.slot, "replaces": None, "game": write_game(game)}],
    }
    statuses = set()
    for name, part in parts.items():
        clock.advance(minutes=1)
        statuses |= {server.sync(token, **{name: wrong}).status for wrong in spoiled(part)}
    assert statuses == {200, 422}
    device = new_device()
    device.do(device.club.sign_in(server.address, "Ann", PASSWORD))
    device.sync()  # whatever was accepted can be read back
    assert device.store.notices == []
