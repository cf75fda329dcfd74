"""One sync: an account's records, settings and games in progress."""

import json
from collections.abc import Callable, Iterable
from typing import TypeVar

from fastapi import APIRouter
from sqlalchemy import Connection, delete, insert, select, text, update

from game.clubhouse.server import players, rates, records, tables
from game.clubhouse.server.errors import RefusalError
from game.clubhouse.server.models import GameChange, NewRecord, SyncRequest
from game.clubhouse.server.tables import games, receipts, tokens
from game.clubhouse.server.visit import Visit, Visitor
from game.clubhouse.wire import MAX_GAMES, MAX_RECORD, RefusalCode, SentGame, Synced
from game.codec.shapes import FormatError, Json, to_text
from game.formats.games import game_text, read_game
from game.formats.kinds import Stored, read_record
from game.formats.settings import MAX_SETTINGS, merge_setting, read_settings, write_settings
from game.settings import DEVICE_SETTINGS, Stamped

router = APIRouter(tags=["accounts"])

T = TypeVar("T")
U = TypeVar("U")
_MAX_GAME = 4 * MAX_RECORD
_MAX_SETTINGS_TEXT = 16 * MAX_RECORD
_MAX_RECEIPTS = 200
_KEEP_RECEIPT = text("""
    INSERT INTO receipts (player, run, count, used) VALUES (:player, :run, :count, :used)
    ON CONFLICT (player, run) DO UPDATE SET count = excluded.count, used = excluded.used
    WHERE receipts.count < excluded.count
""")


@router.post("/v1/sync", include_in_schema=False)
def old_sync() -> None:
    """An old game shows the message of a refusal whose code it knows."""
    message = "Update Golf Solitaire to use an account at this clubhouse. Nothing is lost."
    raise RefusalError(RefusalCode.INVALID, message)


@router.post("/v2/sync")
def sync(body: SyncRequest, visit: Visitor) -> Synced:
    """Store what is sent, in one commit, and say where the account still differs from the device.

    Whatever this release knows is checked by replay. Other kinds, modes and fields are kept.
    """
    with visit.database.write() as db:
        player = players.signed_in(db, visit.token)
        rates.spend(db, rates.SYNCS, player.id, visit.now)
    if player.is_guest:
        raise RefusalError(RefusalCode.NO_ACCOUNT, "Only an account keeps a record.")
    refused: list[str] = []
    sent = _sound(body.records, _checked_record, refused)
    changes = _sound(body.games, _checked_game, refused)
    settings = _sound(body.settings.items(), lambda entry: read_settings(dict([entry])), refused)

    with visit.database.write() as db:
        players.signed_in(db, visit.token, locked=True)
        _swap_receipts(db, visit, player.id, body)
        if sent:
            records.merge(db, player.id, sent)
        return Synced(
            differing=records.differing(db, player.id, body.checksums) if body.checksums else {},
            refused=refused,
            records=records.fetch(db, player.id, body.fetch) if body.fetch else [],
            settings=_merge_settings(db, player.id, settings),
            games=_change_games(db, player.id, changes, set(body.known)),
        )


def _sound(items: Iterable[T], check: Callable[[T], U], refused: list[str]) -> list[U]:
    """One false item must not hold up the others, sync after sync."""
    sound = []
    for item in items:
        try:
            sound.append(check(item))
        except FormatError as error:
            refused.append(str(error))
    return sound


def _checked_record(sent: NewRecord) -> Stored:
    stored = read_record(sent.kind, sent.record)
    if len(stored.body.encode()) > MAX_RECORD:
        raise FormatError(f"A record is over {MAX_RECORD:,} bytes.")
    return stored


def _checked_game(change: GameChange) -> tuple[GameChange, str | None]:
    if change.game is None:
        return change, None
    game = read_game(change.game)
    body = game_text(game)
    if game.slot != change.slot:
        raise FormatError(f"A game belongs in the slot {game.slot}.")
    if len(body.encode()) > _MAX_GAME:
        raise FormatError(f"A game is over {_MAX_GAME:,} bytes.")
    return change, body


def _swap_receipts(db: Connection, visit: Visit, player: int, body: SyncRequest) -> None:
    """Without the device's last receipt, the account's games may be older than it has seen."""
    own, now = receipts.c.player == player, int(visit.now.timestamp())
    if last := body.last_receipt:
        kept = select(receipts.c.count).where(own, receipts.c.run == last.run)
        if (db.scalar(kept) or 0) < last.count:
            raise RefusalError(
                RefusalCode.RESTORED, "The last receipt is not here. Start a new run."
            )
    if not last or last.run != body.receipt.run:
        latest = select(receipts.c.run).where(own).order_by(receipts.c.used.desc())
        db.execute(delete(receipts).where(own, receipts.c.run.in_(latest.offset(_MAX_RECEIPTS))))
    db.execute(_KEEP_RECEIPT, {"player": player, "used": now, **body.receipt.model_dump()})
    this_token = tokens.c.hash == players.fingerprint(visit.token)
    db.execute(update(tokens).where(this_token).values(used=now))


def _merge_settings(db: Connection, player: int, sent: Iterable[dict[str, Stamped]]) -> Json:
    own = select(tables.players.c.settings).where(tables.players.c.id == player)
    stored = db.execute(own).scalar_one()
    settings = read_settings(json.loads(stored))
    for name, setting in (entry for each in sent for entry in each.items()):
        if name not in DEVICE_SETTINGS:
            settings[name] = merge_setting(settings.get(name, setting), setting)
    written = write_settings(settings)
    if (body := to_text(written)) != stored:
        if len(settings) > MAX_SETTINGS or len(body) > _MAX_SETTINGS_TEXT:
            raise RefusalError(RefusalCode.FULL, "The account holds too many settings.")
        players.change(db, player, settings=body)
    return written


def _change_games(
    db: Connection, player: int, changes: list[tuple[GameChange, str | None]], known: set[str]
) -> list[SentGame]:
    own = games.c.player == player
    rows = db.execute(select(games.c.slot, games.c.version, games.c.body).where(own))
    held = {slot: (version, body) for slot, version, body in rows}
    changed = set()
    for change, body in changes:
        if held.get(change.slot, (None,))[0] == change.replaces:
            changed.add(change.slot)
            held.pop(change.slot, None)
            if body:
                held[change.slot] = players.fingerprint(body)[:32], body
    if len(held) > MAX_GAMES:
        raise RefusalError(RefusalCode.FULL, f"An account holds {MAX_GAMES:,} games.")
    if changed:
        db.execute(delete(games).where(own, games.c.slot.in_(changed)))
    if added := changed & held.keys():
        new = [{"slot": slot, "version": held[slot][0], "body": held[slot][1]} for slot in added]
        db.execute(insert(games).values(player=player), new)
    return [
        SentGame(slot, version, None if version in known else json.loads(body))
        for slot, (version, body) in held.items()
    ]
