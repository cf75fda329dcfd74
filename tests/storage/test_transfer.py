import json
import os
from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.career.streaks import daily_streak
from game.engine.cards import DRAW
from game.engine.deals import daily_deal
from game.engine.hole import Hole
from game.formats.upgrades import FORMAT
from game.play.exports import erase_record, export_to
from game.play.imports import import_from
from game.play.session import Session
from game.storage.errors import TransferError
from game.storage.export_file import MAX_BYTES
from game.storage.files import BACKUP_NAME, SAVE_NAME
from game.work import finish
from tests.career.holes import Clock, daily, daily_attempt, played, round_game
from tests.storage.helpers import as_json, contents, furnish, posix_only

DAY = date(2027, 3, 1)
EMPTY = ([], [], {}, [])


def export(store):
    path = store.folder.with_suffix(".json")
    finish(export_to(store, path))
    return path


def load(store, path):
    return finish(import_from(store, path))


def load_bytes(store, data):
    path = store.folder.with_suffix(".in")
    path.write_bytes(data)
    return load(store, path)


def document(*holes, **more):
    return json.dumps({"format": 1, "holes": list(holes), **more}).encode()


def test_moving_house_brings_everything_and_doing_it_twice_adds_nothing(store, other):
    furnish(store)
    store.set_note("token", "secret")
    file = export(store)
    assert b"secret" not in file.read_bytes()
    assert str(load(other, file)) == (
        "Imported 64 new holes. Added 1 waiting game. Settings updated."
    )
    assert str(load(other, file)) == "Imported 0 new holes. You already had 64 holes."
    assert contents(other) == contents(store)
    assert export(other).read_bytes() == file.read_bytes()


def test_the_export_has_the_promised_fields_oldest_first(store):
    store.merge([played(1)])
    store.merge([daily(DAY)])
    data = json.loads(export(store).read_text())
    first, second = data["holes"]
    assert (data["format"], first["daily"], first["counted"]) == (FORMAT, "2027-03-01", True)
    hole = played(1)
    assert [second[key] for key in ("id", "deal", "rules", "moves", "score")] == [
        *(hole.id, 1, "wrap"),
        *([str(move) for move in hole.moves], hole.score),
    ]


def test_two_devices_merge_to_one_record_in_either_order(store, other):
    tuesday = DAY + timedelta(1)
    store.merge([daily(DAY), daily(tuesday, "late", began=9)])
    other.merge([daily(tuesday, "early")])
    here, there = export(store), export(other)
    for _ in range(2):
        load(store, there)
        load(other, here)
    assert store.records() == other.records()
    assert [record.counted for record in store.records()] == [True, True, False]
    assert daily_streak(other.counted_days(), tuesday) == (2, 2)


def test_holes_with_only_the_required_fields_keep_the_files_order(store):
    keys = ("id", "deal", "rules", "moves", "score")
    holes = [{key: as_json(played(deal))[key] for key in keys} for deal in (5, 2, 9, 1)]
    assert [load_bytes(store, document(*holes)).new_holes for _ in range(2)] == [4, 0]
    assert [record.deal for record in store.records()] == [5, 2, 9, 1]
    assert load(store, export(store)).new_holes == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_again_by_an_editor_imports_the_same(store, other, encoding):
    furnish(store, 10)
    text = json.dumps(json.loads(export(store).read_text()), indent="\t", sort_keys=True)
    load_bytes(other, (text.replace("\n", "\r\n") + "\r\n\r\n").encode(encoding))
    assert contents(other) == contents(store)


GOOD = as_json(played(1))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "It is empty"),
        (b"\x89PNG\r\n\x1a\n", "not UTF-8"),
        (document(GOOD)[:-9], "not valid JSON at line 1"),
        (b'{"format": 1,\n"holes": []\n} x', "not valid JSON at line 3"),
        (b"[]", "not a Golf Solitaire export"),
        (b'{"holes": [1, 2]}', "not a Golf Solitaire export"),
        (b'{"format": 1}', "“holes” is missing"),
        (b'{"format": 99, "holes": 7}', "newer Golf Solitaire"),
        (b'{"holes": [7], "format": 99}', "newer Golf Solitaire"),
        (b'{"holes": [7], "format": 2}', "Entry 1 of “holes”"),
        (b'{"format": 1, "holes": [], "holes": []}', "same field twice"),
        (b'{"format": 1, "holes": [{"id": 1, "id": 2}]}', "same field twice"),
        (b'{"format": ' + b"9" * 5000 + b"}", "not valid JSON"),
        (b'{"format": 1, "holes": ' + b"[" * 100_000, "nested too deeply"),
        (document(GOOD | {"extra": json.loads("[" * 18 + "]" * 18)}), "nested too deeply"),
        (document(GOOD | {"moves": [[]] * 200_000}), "Entry 1 .* larger than 256 kB"),
        (document(GOOD | {"extra": "x" * 600_000}), "Entry 1 .* larger than 256 kB"),
        (document(GOOD | {"extra": "x" * 70_000}), "too much that this version does not know"),
        (document(GOOD, extra=[0] * 70_000), "too much that this version does not know"),
        (document(GOOD | {"extra": "\ud800"}), "not valid JSON"),
        (document(GOOD, GOOD | {"id": "b", "score": 35}), "Entry 2 of “holes”: Its moves score"),
        (document(GOOD, GOOD | {"moves": [[]]}), "Entry 2 of “holes”: “moves”"),
        (document(GOOD, as_json(played(2, id=GOOD["id"]))), "Two different results"),
        (document(GOOD | {"deal": "\ud800"}), "not valid JSON"),
        (document(GOOD | {"\ud800": 1}), "not valid JSON"),
        (document(GOOD, **{"\ud800": [{"id": "a"}]}), "not valid JSON"),
        (b'{"format": 1, "holes": null}', "“holes” is missing"),
        (document(**{str(n): n for n in range(100)}), "too much that this version does not know"),
        (document(GOOD | {"extra": float("nan")}), "not valid JSON"),
        (document(GOOD, games=[{}]), "Entry 1 of “games”"),
        (document(GOOD, settings={"volume": {"value": 900}}), "volume"),
        (document(GOOD, daily_attempts=["soon"]), "daily_attempts"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused_whole_with_the_cause(store, data, cause):
    with pytest.raises(TransferError, match=cause):
        load_bytes(store, data)
    assert contents(store) == EMPTY


def test_numbers_that_a_tool_has_quoted_are_read(store):
    quoted = {name: str(GOOD[name]) for name in ("deal", "score", "undos")}
    load_bytes(store, document(GOOD | quoted, format="2"))
    assert store.records() == [played(1)]


def test_nesting_up_to_the_limit_is_let_through(store):
    deep = GOOD | {"extra": json.loads("[" * 17 + "]" * 17)}
    assert load_bytes(store, document(deep)).new_holes == 1


def test_an_oversized_file_is_refused_unread(store, tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(TransferError, match="larger than 300 MB"):
        next(import_from(store, tmp_path / "huge"))


def test_a_conflict_with_the_record_late_in_the_file_refuses_it_whole(store, other):
    furnish(store)
    clash = played(999, id=store.records()[-1].id)
    other.merge([clash])
    with pytest.raises(TransferError, match="Two different results"):
        load(other, export(store))
    assert other.records() == [clash]


def test_a_waiting_game_is_never_displaced(store, other):
    store.save_game("round", round_game(1))
    other.save_game("round", round_game(50))
    assert "Kept your own" in str(load(other, export(store)))
    assert other.games() == [round_game(50)]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
@pytest.mark.parametrize("holes_on", [0, 2])
def test_the_copy_of_a_round_that_is_further_on_is_kept_in_either_order(
    store, other, order, holes_on
):
    session = Session(store, Clock())
    game = session.begin(round_game(signed=2))
    copies = [export(store).read_bytes()]
    for _ in range(holes_on):
        game = session.sign(session.update(game, game.hole.play(DRAW)))[1]
    game = session.update(game, game.hole.play(DRAW))
    copies.append(export(store).read_bytes())
    assert [load_bytes(other, copies[index]).games_left for index in order] == [0, 0]
    assert other.games() == [game]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
@pytest.mark.parametrize("moves_on", [0, 1])
@pytest.mark.parametrize("aid", [{"hints": 2}, {"outlook": True}])
def test_help_taken_in_either_copy_of_a_waiting_hole_is_kept(store, other, order, moves_on, aid):
    session = Session(store, Clock())
    game = session.begin(round_game(signed=2))
    behind = game.hole.play(DRAW)
    ahead = behind.play(DRAW) if moves_on else behind
    copies = []
    for hole in (replace(behind, **aid), ahead):
        store.save_game(game.slot, replace(game, hole=hole))
        copies.append(export(store).read_bytes())
    for index in order:
        load_bytes(other, copies[index])
    assert [waiting.hole for waiting in other.games()] == [replace(ahead, **aid)]


def test_help_counts_though_the_copy_that_took_it_went_another_way(store, other):
    game = round_game(signed=2)
    own = replace(game, hole=Hole(game.hole.deal, game.hole.rules, (DRAW, DRAW)))
    other.save_game(game.slot, own)
    store.save_game(game.slot, replace(game, hole=own.hole.undo().with_hint()))
    assert load(other, export(store)).games_left == 1
    assert other.games() == [replace(own, hole=replace(own.hole, undos=1, hints=1))]


def test_a_waiting_hole_goes_only_if_it_was_signed_elsewhere_with_all_its_moves(store, other):
    session = Session(store, Clock())
    game = session.begin(daily_attempt(session, session.today()))
    ahead = replace(game, hole=game.hole.play(DRAW).play(DRAW))
    session.sign(session.update(game, game.hole.play(DRAW)))
    for waiting, kept in ((ahead, [ahead]), (game, [])):
        other.save_game(game.slot, waiting)
        load(other, export(store))
        assert other.games() == kept


def test_a_game_that_has_since_been_signed_does_not_come_back(store):
    session = Session(store, Clock())
    game = session.begin(round_game(signed=8))
    file = export(store)
    session.sign(replace(game, hole=game.hole.redo()))
    assert load(store, file).games == 0
    assert store.games() == []


def test_a_counted_attempt_moves_house_unspoiled_but_cannot_be_had_twice(store, other):
    session = Session(store, Clock())
    game = session.begin(daily_attempt(session, DAY))
    file = export(store)
    assert str(daily_deal(DAY)) not in file.read_text()
    load(other, file)
    assert daily_attempt(Session(other, Clock()), DAY) == game
    session.sign(session.update(game, game.hole.play(DRAW)))
    finish(erase_record(store))
    load(store, file)
    assert not daily_attempt(session, DAY).counted


@pytest.mark.parametrize("name", [SAVE_NAME, f"{SAVE_NAME}-wal", BACKUP_NAME])
@pytest.mark.parametrize("job", [export_to, import_from])
def test_the_save_itself_is_neither_written_over_nor_imported(store, job, name):
    with pytest.raises(TransferError, match="own save"):
        finish(job(store, store.folder / ".." / store.folder.name / name))


def test_an_abandoned_export_leaves_the_old_file(store, tmp_path):
    furnish(store)
    file = export(store)
    before = file.read_bytes()
    work = export_to(store, file)
    next(work)
    work.close()
    assert file.read_bytes() == before and not list(tmp_path.glob("*partial"))


@posix_only
def test_links_pipes_and_permissions_are_respected(store, tmp_path):
    file = export(store)
    file.chmod(0o600)
    (tmp_path / "link").symlink_to(file)
    os.mkfifo(tmp_path / "pipe")
    store.merge([played(1)])
    with os.fdopen(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        for name in ("link", "pipe"):
            finish(export_to(store, tmp_path / name))
        assert pipe.read() == file.read_bytes()
    assert file.stat().st_mode & 0o777 == 0o600
