"""Three computers, two people and one server, through whatever a seed makes happen to them."""

import random
import shutil
from collections import defaultdict
from datetime import timedelta

import pytest

from game.career.records import Mode
from game.clubhouse import transport
from game.clubhouse.errors import ClubhouseError, Fault
from game.clubhouse.handover import Keep
from game.clubhouse.wire import Reason
from game.formats.games import write_game
from game.settings import DEVICE_SETTINGS
from tests.clubhouse.devices import MONDAY, PASSWORD, Clock, said
from tests.clubhouse.servers import sqlite_only

PEOPLE = ("Ann", "Bob")
MODES = (Mode.SINGLE, Mode.ROUND, Mode.DAILY, Mode.ARCADE)
STEPS = 150


def held(device):
    return {(each.kind, each.id): each for each in device.store.stored_after(0, 10**6).records}


def state(device):
    games = {game.slot: write_game(game) | {"updated": None} for game in device.store.games()}
    settings = device.store.stamped_settings()
    return held(device), games, {name: settings[name] for name in settings.keys() - DEVICE_SETTINGS}


class World:
    def __init__(self, server, devices, chance, scratch):
        self.server, self.devices, self.chance, self.scratch = server, devices, chance, scratch
        self.made = defaultdict(set)  # by person: every record that they have played
        self.began = defaultdict(set)  # and every game
        self.backups, self.copies = [], []
        self.losing = 0.0
        for name in PEOPLE:
            server.account(name)
        for device, name in zip(devices, ("Ann", "Ann", "Bob"), strict=True):
            self.become(device, name)
        self.back_up(devices[0])

    def lossy(self, exchange):
        def sometimes(*request):
            response = exchange(*request)
            if self.chance.random() < self.losing:
                raise ClubhouseError(Fault.OFFLINE)
            return response

        return sometimes

    def become(self, device, name):
        """Sign out and in, as someone does who sits down at the family's computer."""
        device.do(device.club.sign_out())
        device.do(device.club.sign_in(self.server.address, name, PASSWORD))
        assert (device.club.owner.name, device.questions) == (name, 0)

    def credit(self, device, before):
        name = device.club.owner.name
        self.made[name] |= held(device).keys() - before
        self.began[name] |= {game.id for game in device.store.games()}

    # What can happen

    def play(self, device):
        chance, before = self.chance, held(device).keys()
        mode = chance.choice(MODES)
        game = next((each for each in device.store.games() if each.mode is mode), None)
        if not game or chance.random() < 0.08:
            game = (
                device.begin_daily()
                if mode is Mode.DAILY
                else device.begin(mode, chance.randint(1, 99))
            )
        roll = chance.random()
        if roll < 0.45:
            device.move(game.slot, chance.randint(1, 4), chance.choice([0, 52]))
        elif roll < 0.52 and game.hole.moves and mode is not Mode.ARCADE:
            device.session.undo(game)
        else:
            for _ in range(chance.choice([1, 9])):
                if device.session.waiting_in(game.slot):
                    device.finish(game.slot, chance.choice([9, 52]))
        device.settle_tournaments()
        self.credit(device, before)

    def choose_setting(self, device):
        name = self.chance.choice(["four_colour", "mark_fits", "muted"])
        device.session.change_settings(**{name: self.chance.random() < 0.5})

    def sync(self, device, losing=0.15):
        self.losing = losing
        error = device.error(device.club.sync_now())
        assert losing or error in (None, said(Reason.BOARD_EARLY))
        self.losing = 0
        before = held(device).keys()
        for conflict in device.club.conflicts:
            if not losing or self.chance.random() < 0.7:
                device.club.resolve(conflict, self.chance.choice(list(Keep)))
        self.made[device.club.owner.name] |= held(device).keys() - before

    def swap_people(self, device):
        self.become(device, self.chance.choice(PEOPLE))

    def crash(self, device):
        device.restart()

    def skew_clock(self, device):
        device.clock.now = MONDAY + timedelta(
            hours=self.chance.choice([-40, -1, 0, 2, 30, -(10**6)])
        )

    def back_up(self, _):
        self.backups.append(self.server.backup())

    def restore(self, _):
        self.server.restore(self.chance.choice(self.backups))

    def copy_folder(self, device):
        device.store.close()
        self.copies.append(
            shutil.copytree(device.players.root, self.scratch / str(len(self.copies)))
        )
        device.restart()

    def put_a_copy_in_place(self, device):
        """Any computer's folder, from any earlier time. What only this one had is kept aside."""
        if self.copies:
            self.copy_folder(device)
            self.open_copy(device, self.chance.choice(self.copies[:-1]))

    def open_copy(self, device, copy):
        device.store.close()
        shutil.rmtree(device.players.root)
        shutil.copytree(copy, device.players.root)
        device.switch_to(device.players.all()[0])


HAPPENINGS = {
    World.play: 34,
    World.sync: 30,
    World.choose_setting: 4,
    World.swap_people: 6,
    World.crash: 3,
    World.skew_clock: 5,
    World.back_up: 6,
    World.restore: 6,
    World.copy_folder: 2,
    World.put_a_copy_in_place: 3,
}


@sqlite_only
@pytest.mark.parametrize("seed", range(3))
def test_each_persons_devices_end_equal_with_nothing_in_the_wrong_record(
    server, new_device, tmp_path, monkeypatch, quick_rivals, seed
):
    chance = random.Random(seed)
    monkeypatch.setattr("game.clubhouse.server.rates.spend", lambda *_: None)  # time stands still
    monkeypatch.setattr("game.storage.session.os.urandom", random.Random(seed).randbytes)
    devices = [new_device(Clock(MONDAY + timedelta(seconds=n))) for n in range(3)]
    world = World(server, devices, chance, tmp_path / "copies")
    monkeypatch.setattr(transport, "exchange", world.lossy(transport.exchange))
    for happening in chance.choices(list(HAPPENINGS), list(HAPPENINGS.values()), k=STEPS):
        happening(world, chance.choice(devices))

    # Each folder that was put aside is brought out once more, so nothing played may be missing.
    spare = new_device()
    for copy in world.copies:
        world.open_copy(spare, copy)
        for name in PEOPLE:
            world.become(spare, name)
            for _ in range(2):
                world.sync(spare, losing=0)

    for name in PEOPLE:
        for device in devices:
            world.become(device, name)
        for device in [*sorted(devices * 2, key=devices.index), *devices]:
            world.sync(device, losing=0)  # twice running at first, so that a choice is sent
        records, games, settings = state(devices[0])
        for others in map(state, devices[1:]):
            assert others[0] == records
            assert others[1] == games
            assert others[2] == settings
        assert not any(device.club.conflicts or device.store.notices for device in devices)
        assert records.keys() == world.made[name] != set()
        assert {game["id"] for game in games.values()} <= world.began[name]
        counted = [record.daily for record in devices[0].store.records() if record.counted]
        assert len(counted) == len(set(counted))
    kinds = {kind for made in world.made.values() for kind, _ in made}
    assert kinds >= {"holes", "tournaments", "arcade"}
    assert not world.made["Ann"] & world.made["Bob"]
    assert not world.began["Ann"] & world.began["Bob"]
