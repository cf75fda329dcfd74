"""A mode needs its file and its line in the registry, and nothing else."""

import json
import re

import pytest

from game.engine.cards import DRAW
from game.modes.game import Request
from game.modes.registry import MODES
from game.play.exports import export_to
from game.play.imports import check_file, import_from
from game.play.session import HelpRefusedError
from game.settings import Speed
from game.storage.errors import TransferError
from game.storage.store import Store
from game.ui.scenes.record.history import HistoryScene
from game.work import finish
from tests.clubhouse.conftest import (  # noqa: F401
    clock,
    new_device,
    pair,
    quick_hashing,
    shared_server,
)
from tests.clubhouse.devices import sync
from tests.modes.new_modes import Sprint, Strict, Wager
from tests.ui.conftest import launch, quick_pro  # noqa: F401
from tests.ui.rounds import play_unseen, skip_to_hole

# ruff: noqa: F811


@pytest.fixture(params=[Strict, Wager])
def mode(request, monkeypatch):
    monkeypatch.setitem(MODES, request.param.mode, request.param)
    return request.param


@pytest.fixture
def server(shared_server, quick_hashing, tmp_path, clock):
    shared_server.open_instead(f"sqlite:///{tmp_path / 'club.db'}", clock)
    return shared_server


def results(store, mode):
    return store.records(mode.kind) if mode.kind else store.records()


def finish_one_and_begin_another(device, mode):
    signed = device.finish(device.begin(mode.mode, 617).slot)
    waiting = device.move(device.begin(mode.mode, 25).slot, 3)
    [result] = results(device.store, mode)
    assert result.score == signed.score and type(waiting) is mode
    return [result], [waiting]


def test_the_session_refuses_its_help_and_knows_its_deals(mode, new_device):
    device = new_device()
    session = device.session
    session.change_settings(outlook=True)
    game = session.play(device.begin(mode.mode, 617), DRAW)
    for help in (session.undo, session.redo, session.restart, session.hint):
        with pytest.raises(HelpRefusedError):
            help(game)
    assert session.waiting_in(mode.mode).hole.unaided
    session.sign(game)
    assert device.store.is_recorded(game)
    assert device.begin("single", 617).known


def test_it_is_saved_exported_and_imported(mode, new_device, tmp_path):
    device, other, file = new_device(), new_device().store, tmp_path / "export.json"
    expected = finish_one_and_begin_another(device, mode)
    device.store.close()
    with Store(device.folder) as store:
        assert (results(store, mode), store.games()) == expected
        finish(export_to(store, file))
    written, key = json.loads(file.read_text()), mode.kind.key if mode.kind else "holes"
    assert len(written[key]) == 1
    counted = "1 other result." if mode.kind else "1 hole."
    assert f"It has {counted}" in finish(check_file(other, file)).holds()
    summary = str(finish(import_from(other, file)))
    assert ("Added 1 other result." if mode.kind else "Imported 1 new hole.") in summary
    assert (results(other, mode), other.games()) == expected

    written[key][0]["score"] -= 1
    file.write_text(json.dumps(written))
    with pytest.raises(TransferError, match="Its moves score"):
        finish(import_from(new_device().store, file))


def test_it_is_synced(mode, pair):
    a, b = pair
    expected = finish_one_and_begin_another(a, mode)
    sync(a, b)
    assert (results(b.store, mode), b.store.games()) == expected
    b.finish(mode.mode)
    sync(b, a)
    assert (len(results(a.store, mode)), a.store.games()) == (2, [])


def test_the_golf_table_plays_it_and_offers_no_help(mode, launch):
    tips = ("play", "draw", "goal", "corner")
    player = launch(settings={"speed": Speed.INSTANT, "tips_seen": tips, "outlook": True})
    heard = []
    player.app.speech.say = heard.append
    player.press("F2")

    def offered():
        return {control.id for control in player.scene.controls()}

    player.app.routes.start(Request(mode.mode, number=617))
    player.play([DRAW] * 5)
    assert mode.label in player.text and "undo" not in player.app.settings.tips_seen
    assert not offered() & {"undo", "redo", "hint", "pro"}
    before = player.hole
    player.press(*"ZYHAR")
    assert player.hole == before and before.unaided and len(before.moves) == 5
    player.click("more")
    assert "give-up" in offered() and "restart" not in offered()
    player.press("Escape")
    player.play_out()
    assert "goes on" in heard[-1] and "undoes" not in heard[-1]
    score = player.position.score
    player.click("next")
    assert [each.score for each in results(player.store, mode)] == [score]
    assert mode.kind or mode.label in player.text
    player.click("main")
    assert type(player.scene.play.game) is mode and not player.hole.moves


def test_a_three_hole_mode_is_exported_and_imported_at_each_hole(new_device, tmp_path, monkeypatch):
    monkeypatch.setitem(MODES, Sprint.mode, Sprint)
    device, file = new_device(), tmp_path / "export.json"
    device.begin(Sprint.mode, 617)
    for signed in (1, 2, 3):
        device.finish(Sprint.mode)
        finish(export_to(device.store, file, force=True))
        other = new_device().store
        finish(import_from(other, file))
        assert (other.records(), other.games()) == (device.store.records(), device.store.games())
        assert (len(other.records()), len(other.games())) == (signed, signed < 3)


def test_a_three_hole_mode_keeps_its_name_and_has_three_columns(launch, monkeypatch):
    monkeypatch.setitem(MODES, Sprint.mode, Sprint)
    player = launch(settings={"speed": Speed.INSTANT})
    player.app.routes.start(Request(Sprint.mode, number=617))
    player.settle()
    assert "Par 15" in player.text
    skip_to_hole(player, 3)
    play_unseen(player)
    player.click("next", "details")
    player.settle()
    assert "Sprint · No. 617" in player.text and re.search(r"Hole\s1\s2\s3\sTotal", player.text)
    player.app.push(HistoryScene(player.app))
    player.settle()
    assert "Sprint · No. 617" in player.text and "3 holes" not in player.text
