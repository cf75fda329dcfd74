"""An account's finished records, of every kind, merged by the rule that the devices use."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress

from sqlalchemy import Connection, delete, func, insert, select, text

from game.career.merge import ConflictError
from game.clubhouse.server.errors import RefusalError
from game.clubhouse.server.tables import records
from game.clubhouse.wire import BUCKET_WIDTH, CHECKSUM_MODULUS, MAX_RECORDS, RefusalCode, SentRecord
from game.formats.kinds import Stored, merge_stored

_MOST_LISTED = 40_000  # digests in one answer
_STORED = select(records.c.kind, records.c.id, records.c.body)
_CHECKSUMS = text(f"""
    SELECT digest / {BUCKET_WIDTH}, sum(digest % {CHECKSUM_MODULUS})
    FROM records WHERE player = :player GROUP BY 1
""")


def merge(db: Connection, player: int, sent: Sequence[Stored]) -> None:
    own = records.c.player == player
    found = db.execute(_STORED.where(own, records.c.id.in_({each.id for each in sent})))
    before = {Stored(*row) for row in found}
    after = merged([*before, *sent])
    db.execute(delete(records).where(own, records.c.digest.in_([x.digest for x in before - after])))
    if added := after - before:
        db.execute(insert(records), [as_row(player, each) for each in added])
        if db.execute(select(func.count()).where(own)).scalar_one() > MAX_RECORDS:
            raise RefusalError(RefusalCode.FULL, f"An account holds {MAX_RECORDS:,} records.")


def merged(copies: Iterable[Stored]) -> set[Stored]:
    """One of each record. Two different plays that claim one id are both kept."""
    by_id: defaultdict[tuple[str, str], list[Stored]] = defaultdict(list)
    for copy in copies:
        plays = by_id[copy.kind, copy.id]
        for index, play in enumerate(plays):
            with suppress(ConflictError):
                plays[index] = merge_stored(play, copy)
                break
        else:
            plays.append(copy)
    return {play for plays in by_id.values() for play in plays}


def as_row(player: int, stored: Stored) -> dict[str, object]:
    row = {"kind": stored.kind, "id": stored.id, "body": stored.body}
    return {"player": player, "digest": stored.digest, **row}


def fetch(db: Connection, player: int, digests: Sequence[int]) -> list[SentRecord]:
    found = db.execute(_STORED.where(records.c.player == player, records.c.digest.in_(digests)))
    return [SentRecord(row.kind, Stored(*row).json()) for row in found]


def differing(db: Connection, player: int, checksums: Sequence[int]) -> dict[int, list[int]]:
    """The digests in each bucket that the device holds differently, as many as fit an answer.

    The checksums come from the rows themselves, so nothing that happens to those goes unnoticed.
    """
    ours = {bucket: int(total) for bucket, total in db.execute(_CHECKSUMS, {"player": player})}
    listed: dict[int, list[int]] = {}
    for bucket, checksum in enumerate(checksums):
        if checksum != ours.get(bucket, 0) and sum(map(len, listed.values())) < _MOST_LISTED:
            inside = records.c.digest.between(
                bucket * BUCKET_WIDTH, (bucket + 1) * BUCKET_WIDTH - 1
            )
            found = select(records.c.digest).where(records.c.player == player, inside)
            listed[bucket] = list(db.scalars(found))
    return listed
