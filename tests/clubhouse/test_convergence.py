"""Three computers, a few people and one server, through whatever a seed makes happen to them.

The people answer the game's questions truthfully. Whatever it does not ask, it must get right.
"""

import random
import shutil
from collections import defaultdict
from datetime import timedelta
from itertools import combinations

import pytest

from game.career.matches import MATCHES
from game.clubhouse import transport
from game.clubhouse.errors import ClubhouseError, Fault
from game.clubhouse.game_sync import Keep
from game.clubhouse.wire import RefusalCode
from game.engine.cards import DRAW
from game.formats.games import write_game
from game.play.exports import export_to
from game.play.identity import identities, player_of_file
from game.play.imports import check_file, merge_after_backup, merge_file, merge_for_other
from game.settings import DEVICE_SETTINGS
from game.storage.files import BACKUP_NAME, SAVE_NAME
from game.work import finish
from tests.clubhouse.devices import MONDAY, NEW, PASSWORD, Clock, said
from tests.clubhouse.servers import sqlite_only
from tests.storage.helpers import stored_after

MODES = ("single", "round", "daily", "arcade", "match")
STEPS = 150


def held(device):
    return {(each.kind, each.id): each for each in stored_after(device.store, 0).records}


def state(device):
    games = {game.slot: write_game(game) | {"updated": None} for game in device.store.games()}
    settings = device.store.stamped_settings()
    return held(device), games, {name: settings[name] for name in settings.keys() - DEVICE_SETTINGS}


class World:
    def __init__(self, server, devices, chance, scratch):
        self.server, self.devices, self.chance, self.scratch = server, devices, chance, scratch
        self.made = defaultdict(set)  # by person: every record that they have played
        self.began = defaultdict(set)  # and every game
        self.mulligans = defaultdict(int)  # by match: the most that any copy has spent
        self.names = {"Ann": "Ann", "Bob": "Bob"}  # each person's name at the clubhouse
        self.person_of = {}  # by player id: whose record it really is
        self.seated = {}  # by device: who is sitting at it
        self.backups, self.copies, self.exports = [], [], []
        self.losing = 0.0
        self.scratch.mkdir()
        for name in self.names.values():
            server.account(name)
        for device, person in zip(devices, ("Ann", "Ann", "Bob"), strict=True):
            self.become(device, person)
        self.back_up(devices[0])

    def lossy(self, exchange):
        def sometimes(*request):
            response = exchange(*request)
            if self.chance.random() < self.losing:
                raise ClubhouseError(Fault.OFFLINE)
            return response

        return sometimes

    def own_player(self, device, person):
        everyone = identities(device.players, device.store).items()
        return next((each for each, who in everyone if self.person_of.get(who.id) == person), None)

    def owner(self, device):
        """Whose record is open. One that nobody has used yet becomes the seated person's."""
        return self.person_of.setdefault(device.store.identity().id, self.seated[device])

    def sit_down(self, device, person):
        """Say who is playing, but only if the game asks."""
        self.seated[device] = person
        while device.store.identity().unclaimed:
            device.switch_to(self.own_player(device, person) or device.players.add(None))
        assert self.owner(device) == person

    def become(self, device, person):
        """Sign out and in, as someone does who sits down at the family's computer."""
        device.do(device.club.sign_out())
        self.seated[device] = person
        signing_in = device.club.sign_in(self.server.address, self.names[person], PASSWORD)
        device.do(signing_in, self.own_player(device, person) or NEW)
        assert self.owner(device) == person

    def credit(self, device, before):
        person = self.seated[device]
        self.made[person] |= held(device).keys() - before
        self.began[person] |= {game.id for game in device.store.games()}

    def catch_up(self, device, losing):
        if not device.club.has_account:
            self.become(device, self.seated[device])
        self.losing = losing
        error = device.error(device.club.sync_now())
        self.losing = 0
        return error

    # What can happen

    def play(self, device):
        # Its own stream, so that retuning a course does not change what happens afterwards.
        chance, before = random.Random(self.chance.random()), held(device).keys()
        mode = chance.choice(MODES)
        game = next((each for each in device.store.games() if each.mode == mode), None)
        if not game or chance.random() < 0.08:
            game = (
                device.begin_daily()
                if mode == "daily"
                else device.begin(mode, chance.randint(1, 99))
            )
        roll = chance.random()
        if roll < 0.45:
            device.move(game.slot, chance.randint(1, 4), chance.choice([0, 52]))
        elif roll < 0.52 and game.can_undo:
            device.session.undo(game)
        elif roll < 0.7 and mode == "match" and game.hole.allows(DRAW) and game.mulligans < 3:
            spent = device.session.undo(device.session.play(game, DRAW)).mulligans
            self.mulligans[game.id] = max(self.mulligans[game.id], spent)
        else:
            for _ in range(chance.choice([1, 9])):
                if device.session.waiting_in(game.slot):
                    device.finish(game.slot, chance.choice([9, 52]))
        device.store_tournaments()
        self.credit(device, before)

    def choose_setting(self, device):
        name = self.chance.choice(["four_colour", "mark_fits", "muted"])
        device.session.change_settings(**{name: self.chance.random() < 0.5})

    def sync(self, device, losing=0.15):
        error = self.catch_up(device, losing)
        assert losing or error in (None, said(RefusalCode.BOARD_EARLY))
        before = held(device).keys()
        for conflict in device.club.conflicts:
            if not losing or self.chance.random() < 0.7:
                device.club.resolve(conflict, self.chance.choice(list(Keep)))
        self.made[self.seated[device]] |= held(device).keys() - before

    def swap_people(self, device):
        self.become(device, self.chance.choice(list(self.names)))

    def sign_out_and_hand_over(self, device):
        """The next person plays without signing in."""
        device.do(device.club.sign_out())
        if self.chance.random() < 0.5:
            device.restart()
        self.sit_down(device, self.chance.choice(list(self.names)))
        self.play(device)

    def export(self, device):
        self.exports.append((self.scratch / f"{len(self.exports)}.json", self.seated[device]))
        before = held(device).keys()
        finish(export_to(device.store, self.exports[-1][0]))
        self.credit(device, before)

    def drop_a_file(self, device):
        """As the window does it. Anyone's export, from any computer and any earlier time."""
        if not self.exports:
            return
        path, person = self.chance.choice(self.exports)
        file = finish(check_file(device.store, path))
        player = player_of_file(device.players, device.store, file.contents.owner)
        if player == device.player:
            finish(merge_file(device.store, file))
        elif person == self.seated[device]:
            finish(merge_after_backup(device.store, file))
        else:
            player = player or self.own_player(device, person) or device.players.add(None)
            finish(merge_for_other(device.store, device.players, player, file))

    def reuse_a_name(self, device):
        """The host frees someone's name, and a newcomer takes it and signs in here."""
        from game.clubhouse.server.hosting import rename_player

        if len(self.names) < 4:
            person, newcomer = self.seated[device], f"Newcomer {len(self.names)}"
            self.names[newcomer], self.names[person] = self.names[person], f"Old {len(self.names)}"
            device.do(device.club.sign_out())
            rename_player(self.server.url, self.names[newcomer], self.names[person])
            self.server.account(self.names[newcomer])
            self.backups = [self.server.backup()]  # an earlier one would undo the newcomer
            self.become(device, newcomer)
            self.play(device)

    def swap_files(self, device):
        """Two players' saves change places, and their names and sign-ins stay behind."""
        others = [each for each in device.players.all() if each != device.player]
        if others:
            device.store.close()
            folders = (device.folder, self.scratch, self.chance.choice(others).folder)
            for source, target in ((0, 1), (2, 0), (1, 2)):
                for name in (SAVE_NAME, BACKUP_NAME):
                    (folders[source] / name).rename(folders[target] / name)
            device.restart()
            self.sit_down(device, self.seated[device])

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
        self.seated[device] = self.person_of[device.store.identity().id]


HAPPENINGS = {
    World.play: 34,
    World.sync: 30,
    World.choose_setting: 4,
    World.swap_people: 6,
    World.sign_out_and_hand_over: 5,
    World.export: 4,
    World.drop_a_file: 6,
    World.reuse_a_name: 2,
    World.swap_files: 3,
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
    monkeypatch.setattr("os.urandom", random.Random(seed).randbytes)
    devices = [new_device(Clock(MONDAY + timedelta(seconds=n))) for n in range(3)]
    world = World(server, devices, chance, tmp_path / "copies")
    monkeypatch.setattr(transport, "exchange", world.lossy(transport.exchange))
    for happening in chance.choices(list(HAPPENINGS), list(HAPPENINGS.values()), k=STEPS):
        happening(world, chance.choice(devices))

    # Each folder that was put aside is brought out once more, so nothing played may be missing.
    spare = new_device()
    for copy in world.copies:
        world.open_copy(spare, copy)
        for name in world.names:
            world.become(spare, name)
            for _ in range(2):
                world.sync(spare, losing=0)

    for name in world.names:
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
        assert records.keys() == world.made[name]
        assert records or games
        waiting = devices[0].session.waiting_in("match")
        for match in filter(None, (*devices[0].store.records(MATCHES), waiting)):
            assert match.mulligans >= world.mulligans[match.id]
        assert {game["id"] for game in games.values()} <= world.began[name]
        counted = [record.daily for record in devices[0].store.records() if record.counted]
        assert len(counted) == len(set(counted))
    kinds = {kind for made in world.made.values() for kind, _ in made}
    assert kinds >= {"holes", "tournaments", "arcade", "matches"}
    for one, other in combinations(world.names, 2):
        assert not world.made[one] & world.made[other]
        assert not world.began[one] & world.began[other]
