"""Whatever the game writes, it reads back: in every mode, under any clock, with any name."""

import json
import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone

import pytest

from game.career.courses import designs
from game.career.friends import RemovedFriend
from game.career.tournaments import Division, RivalScores, Tournament
from game.engine.cards import DRAW
from game.engine.rules import Rules
from game.formats.dropped import dropped_line
from game.formats.kinds import all_kinds, read_record
from game.modes import registry
from game.modes.game import Request
from game.play.exports import erase_record, export_to
from game.play.imports import import_from
from game.play.session import Session
from game.settings import Speed
from game.storage.store import Store
from game.work import finish
from tests.career.holes import NOON, Clock
from tests.challenges import arcade, receive
from tests.engine.arcade_games import past_any_pick
from tests.matches import fixed_round
from tests.storage.helpers import stored_after

CLOCKS = [
    NOON,
    datetime(1970, 1, 1, tzinfo=UTC),
    datetime(1970, 1, 1, 0, 0, 1, tzinfo=timezone(timedelta(hours=14))),
    datetime(1601, 1, 1, tzinfo=UTC),
    datetime(1, 1, 2, tzinfo=UTC),
    datetime(2038, 1, 19, 3, 14, 8, 999_999, tzinfo=timezone(timedelta(hours=-9, seconds=-21))),
    datetime(9999, 12, 30, tzinfo=UTC),
]
NAMES = [
    "Zoë",
    "名前",
    "\U0001f3cc",
    'a "b" \\',
    "'; DROP TABLE records; --",
    "17",
    "null",
    "%s{0}",
]
MODES = [mode for mode, game in registry.MODES.items() if game.saved]


def play(session, mode, holes, chance):
    """Sign that many holes, played out or not, and leave the next one part played."""
    request = Request(
        mode,
        chance.choice(list(Rules)),
        chance.randint(1, 2**31 - 1),
        course=chance.choice(list(designs())),
        division=chance.randint(1, 4),
    )
    if mode == "tour":
        game = fixed_round(session, request.course)
    else:
        game = finish(session.plan(request).dealing)
    game = session.begin(replace(game, id=f"{chance.choice(NAMES)} {chance.random()}"))
    for number in range(holes + 1):
        session.clock.now = chance.choice(CLOCKS)
        game = past_any_pick(session, game)
        whole = number < holes and (mode == "arcade" or chance.random() < 0.2)
        for _ in range(99 if whole else chance.randint(1, 4)):
            if not game.hole.position.is_over:
                game = session.play(game, [*game.hole.position.playable(), DRAW][0])
        if game.can_undo and chance.random() < 0.3:
            game = session.hint(session.undo(game))
        if number == holes:
            return game
        record, following = session.sign(game)
        if record.round and record.round.hole == 9 and record.round.division:
            session.store.merge([result_of([*game.signed_holes, record], session.now())])
        if not (game := following):
            return None
    return game


def result_of(holes, now):
    """The rivals' scores are made up, because playing them would take seconds."""
    last, rivals = holes[-1], tuple(RivalScores(name, (5,) * 9) for name in NAMES[:7])
    division, scores = Division(last.round.division), tuple(hole.score for hole in holes)
    number, unaided = last.round.number, all(hole.unaided for hole in holes)
    return Tournament(
        last.id, number, last.rules, division, scores, rivals, last.signed, unaided, False, now
    )


def everything(store):
    records = {kind.key: store.records(kind) for kind in all_kinds()}
    return records, store.games(), store.stamped_settings(), store.attempted_days()


@pytest.mark.parametrize("seed", range(4))
def test_export_then_import_gives_the_same_record(tmp_path, seed):
    chance = random.Random(seed)
    file, again = (tmp_path / f"{NAMES[seed % 3]} {number}%.json" for number in (1, 2))
    with Store(tmp_path / NAMES[seed % 3]) as store, Store(tmp_path / "other") as other:
        session = Session(store, Clock())
        store.merge([RemovedFriend(RemovedFriend.id_of("bob"), chance.choice(CLOCKS))])
        for mode in MODES:
            receive(session, arcade(chance.randint(1, 99), chance.choice(NAMES), stop=0.05))
            play(session, mode, 9, chance)
            if left := play(session, mode, chance.randint(0, 2), chance):
                store.merge([dropped_line(left)])
            session.change_settings(speed=chance.choice(list(Speed)), tips_seen=tuple(NAMES))
            finish(export_to(store, file))  # each of them holds all of the one before
        finish(import_from(other, file))
        before = everything(store)
        assert everything(other) == before
        assert all(before[0].values()) and {hole.mode for hole in before[0]["holes"]} >= {
            mode for mode in MODES if not registry.MODES[mode].kind
        }
        finish(export_to(other, again))
        assert again.read_bytes() == file.read_bytes()
        exported = json.loads(file.read_text("ascii"))
        for key, records in before[0].items():
            assert [each["id"] for each in exported[key]] == [each.id for each in records]
        for stored in stored_after(store, 0).records:  # as sync checks them
            assert read_record(stored.kind, stored.json()) == stored
        backup = finish(erase_record(store))
        assert not store.has_records()
        finish(import_from(store, backup))
        assert everything(store) == before
