"""The kinds of finished record, and a record of any kind as the save and the clubhouse hold it."""

import json
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

import msgspec

from game.career.friends import REMOVED_FRIENDS
from game.career.merge import merge_hole
from game.career.records import HoleRecord, playing_order
from game.career.tournaments import TOURNAMENTS
from game.codec.fields import read_name, read_text
from game.codec.record import Finished, Kind, codec_of
from game.codec.shapes import Json, invalid, missing, read_object, read_shape, to_text
from game.codec.unknown import Unknown, kept, unknown_fields, with_unknown
from game.formats.dropped import DROPPED_LINES
from game.formats.friends import FRIEND_RESULTS
from game.modes.game import Counts
from game.modes.hole_by_hole import HoleByHoleGame
from game.modes.registry import MODES

# The other fields of an export. No kind can have one of these names.
EXPORT_FIELDS = frozenset({"format", "player", "settings", "games", "daily_attempts"})


class Stored(msgspec.Struct, frozen=True, gc=False):
    """Equal records have equal text, on every device. It may hold more than this release knows."""

    kind: str
    id: str
    body: str

    @property
    def digest(self) -> int:
        """63 bits, so that any database can hold it."""
        from hashlib import blake2b  # not at launch, as it loads OpenSSL

        hashed = blake2b(f"{self.kind}\n{self.body}".encode(), digest_size=8)
        return int.from_bytes(hashed.digest()) >> 1

    def json(self) -> Json:
        data: Json = msgspec.json.decode(self.body)
        return data

    def record(self) -> Any:
        """None if only a later release can read it."""
        kind = _kind_that_reads(self.kind, self.json())
        return kind.decode(self.body) if kind else None


def _knows_hole(data: Json) -> bool:
    if not isinstance(name := data.get("mode"), str):
        return True
    mode = MODES.get(read_name(name, "mode"))
    return mode is not None and Counts.STATISTICS in mode.counts_for


def _check_hole(record: HoleRecord) -> None:
    mode = MODES[record.mode]
    assert issubclass(mode, HoleByHoleGame)  # or `_knows_hole` would have left it unread
    mode.check_hole(record)


SIGNED_HOLES = Kind("holes", HoleRecord, merge_hole, playing_order, _knows_hole, _check_hole)


def all_kinds() -> Iterator[Kind[Any]]:
    """Each is saved, backed up, erased, exported, imported and synced."""
    yield from (SIGNED_HOLES, TOURNAMENTS)
    yield from (mode.kind for mode in MODES.values() if mode.kind)
    yield from (DROPPED_LINES, FRIEND_RESULTS, REMOVED_FRIENDS)


def is_known_field(name: str) -> bool:
    """Whether this release reads that field of an export."""
    return name in EXPORT_FIELDS or any(kind.key == name for kind in all_kinds())


def kind_of(record: Finished) -> Kind[Any]:
    return _kind_for(type(record))


_kind_for: Callable[[type], Kind[Any]] = cache(
    lambda record: next(kind for kind in all_kinds() if kind.record is record)
)


def write_record(record: Finished, unknown: Unknown = ()) -> Stored:
    kind = kind_of(record)
    shaped = codec_of(kind.record).pack(record)
    return Stored(
        kind.key, record.id, to_text(with_unknown(shaped, unknown) if unknown else shaped)
    )


def read_record(key: str, data: object, *, replay: bool = True) -> Stored:
    """Check a record from outside, or raise FormatError. A later release's needs only an id."""
    return read_with_record(key, data, replay=replay)[0]


def read_with_record(key: str, data: object, *, replay: bool) -> tuple[Stored, Any]:
    """`read_record`, and its `record()` at no further cost."""
    data = read_object(data)
    if kind := _kind_that_reads(key, data):
        codec = codec_of(kind.record)
        shaped = read_shape(data, codec.shape)
        record = codec.unpack(shaped)
        if replay:
            record = record.checked(shaped)
            kind.check(record)
        return write_record(record, unknown_fields(data, shaped)), record
    if key in EXPORT_FIELDS or key != read_text(key, "kind"):
        raise invalid("kind")
    if data.get("id") is None:
        raise missing("id")
    return Stored(key, read_text(data["id"], "id"), kept(data)), None


def merge_stored(one: Stored, other: Stored) -> Stored:
    """One record from two copies, with the unknown fields of both. Raises ConflictError."""
    if one == other:
        return one
    ours, theirs = one.record(), other.record()
    if not (ours and theirs):
        # Its own rule is not known, so keep the copy that says more.
        return max(one, other, key=lambda copy: (not copy.record(), len(copy.body), copy.body))
    return write_record(kind_of(ours).merge(ours, theirs), unknown_in(one) + unknown_in(other))


def unknown_in(stored: Stored) -> Unknown:
    data = json.loads(stored.body)
    kind = next(kind for kind in all_kinds() if kind.key == stored.kind)
    return unknown_fields(data, read_shape(data, codec_of(kind.record).shape))


def _kind_that_reads(key: str, data: Json) -> Kind[Any] | None:
    for kind in all_kinds():
        if kind.key == key and kind.knows(data):
            return kind
    return None
