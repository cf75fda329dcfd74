"""An account's holes, settings and games in progress."""

import json

from fastapi import APIRouter
from sqlalchemy import Connection, delete, insert, select, update

from game.career import codec
from game.career.fields import FormatError, inside
from game.career.merge import merge_setting
from game.clubhouse.server import members, rates
from game.clubhouse.server.club import Visit, Visitor
from game.clubhouse.server.errors import RefusalError
from game.clubhouse.server.models import GameChange, StoredGame, Sync, Synced
from game.clubhouse.server.tables import games, holes, players, tokens
from game.clubhouse.wire import HOLES_PAGE, MAX_GAMES, MAX_HOLES, Reason, encode
from game.settings import DEVICE_SETTINGS, Stamped

router = APIRouter(tags=["accounts"])


@router.post("/sync")
def sync(body: Sync, visit: Visitor) -> Synced:
    """Store what is sent, all or nothing, and answer with a page of what the sender lacks."""
    player = visit.admit(rates.SYNCS)
    if player.is_guest:
        raise RefusalError(Reason.NO_ACCOUNT, "Only an account keeps a record.")
    try:
        with inside("a hole"):
            sent = [encode(codec.record_to_json(codec.record_from_json(h))) for h in body.holes]
        with inside("a game"):
            changes = [(change, _checked_game(change)) for change in body.games]
        with inside("a setting"):
            settings = codec.settings_from_json(body.settings)
    except FormatError as error:
        raise RefusalError(Reason.INVALID, f"The clubhouse refused {error}.") from None

    with visit.database.write() as db:
        # Holes are numbered under this lock, so they commit in order and no cursor can skip one.
        members.signed_in(members.lock(db, player.id))
        syncs = _count_sync(db, visit, body.syncs)
        last = _add_holes(db, player.id, body.sender, sent)
        page, cursor = _page(db, player.id, body, last) if body.pull else ([], body.cursor)
        return Synced(
            name=player.name,
            syncs=syncs,
            cursor=cursor,
            more=cursor < last,
            holes=page,
            settings=_merge_settings(db, player.id, settings),
            games=_change_games(db, player.id, changes, set(body.known)),
        )


def _digest(body: str) -> str:
    return members.fingerprint(body)[:32]


def _checked_game(change: GameChange) -> str | None:
    if change.game is None:
        return None
    game = codec.game_from_json(change.game)
    if game.slot != change.slot:
        raise FormatError(f"it belongs in the slot {game.slot}")
    return encode(codec.game_to_json(game))


def _count_sync(db: Connection, visit: Visit, seen: int) -> int:
    """A device that has seen more syncs than are counted here has outlived a restored backup."""
    counted = (
        update(tokens)
        .where(tokens.c.hash == members.fingerprint(visit.token))
        .values(syncs=tokens.c.syncs + 1, used=int(visit.now.timestamp()))
    )
    syncs: int | None = db.scalar(counted.returning(tokens.c.syncs))
    if syncs is None:
        raise RefusalError(Reason.SIGNED_OUT, "This device has just been signed out.")
    if syncs <= seen:
        raise RefusalError(Reason.RESTORED, "The clubhouse has been restored. Send everything.")
    return syncs


def _add_holes(db: Connection, player: int, sender: str, bodies: list[str]) -> int:
    """Returns the number of the account's latest hole."""
    last: int = db.execute(select(players.c.holes).where(players.c.id == player)).scalar_one()
    new = {_digest(body): body for body in bodies}
    if new:
        held = select(holes.c.digest).where(holes.c.player == player, holes.c.digest.in_(new))
        for digest in db.scalars(held).all():
            del new[digest]
    if not new:
        return last
    if last + len(new) > MAX_HOLES:
        raise RefusalError(Reason.FULL, f"The account is full: it holds {MAX_HOLES:,} holes.")
    rows = [
        {"player": player, "number": number, "digest": digest, "sender": sender, "body": body}
        for number, (digest, body) in enumerate(new.items(), last + 1)
    ]
    db.execute(insert(holes), rows)
    members.change(db, player, holes=last + len(new))
    return last + len(new)


def _page(db: Connection, player: int, asked: Sync, last: int) -> tuple[list[codec.Json], int]:
    lacking = select(holes.c.number, holes.c.body).where(
        holes.c.player == player, holes.c.number > asked.cursor, holes.c.sender != asked.sender
    )
    rows = db.execute(lacking.order_by(holes.c.number).limit(HOLES_PAGE)).all()
    cursor = rows[-1].number if len(rows) == HOLES_PAGE else last
    return [json.loads(row.body) for row in rows], cursor


def _merge_settings(db: Connection, player: int, sent: dict[str, Stamped]) -> codec.Json:
    stored = db.execute(select(players.c.settings).where(players.c.id == player)).scalar_one()
    settings = codec.settings_from_json(json.loads(stored))
    for name in sent.keys() - DEVICE_SETTINGS:
        settings[name] = merge_setting(settings.get(name, sent[name]), sent[name])
    merged = codec.settings_to_json(settings)
    if encode(merged) != stored:
        members.change(db, player, settings=encode(merged))
    return merged


def _change_games(
    db: Connection, player: int, changes: list[tuple[GameChange, str | None]], known: set[str]
) -> list[StoredGame]:
    own = games.c.player == player
    rows = db.execute(select(games.c.slot, games.c.version, games.c.body).where(own))
    held = {slot: (version, body) for slot, version, body in rows}
    for change, body in changes:
        version, _ = held.get(change.slot, (None, None))
        if version != change.replaces:
            continue
        db.execute(delete(games).where(own, games.c.slot == change.slot))
        held.pop(change.slot, None)
        if body:
            held[change.slot] = _digest(body), body
            row = {"player": player, "slot": change.slot, "version": _digest(body), "body": body}
            db.execute(insert(games), row)
    if len(held) > MAX_GAMES:
        raise RefusalError(Reason.FULL, f"The account is full: it holds {MAX_GAMES:,} games.")
    return [
        StoredGame(slot=slot, version=version, game=None if version in known else json.loads(body))
        for slot, (version, body) in held.items()
    ]
