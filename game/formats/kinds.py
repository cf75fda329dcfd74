"""The kinds of finished record, and a record of any kind as the save and the clubhouse hold it."""

import json
from functools import cache
from typing import Any

import msgspec

from game.formats.arcade import ARCADE_GAMES
from game.formats.dropped import DROPPED_LINES
from game.formats.holes import SIGNED_HOLES
from game.formats.kind import Finished, Kind, T
from game.formats.shapes import Json, invalid, missing, read_object, read_shape, read_text, to_text
from game.formats.tournaments import TOURNAMENTS
from game.formats.unknown import Unknown, kept, unknown_fields, with_unknown

# A kind that is listed here is saved, backed up, erased, exported, imported and synced.
KINDS: tuple[Kind[Any], ...] = (SIGNED_HOLES, TOURNAMENTS, ARCADE_GAMES, DROPPED_LINES)

# The other fields of an export. No kind can have one of these names.
EXPORT_FIELDS = frozenset({"format", "player", "settings", "games", "daily_attempts"})

_BY_KEY = {kind.key: kind for kind in KINDS}
_BY_TYPE = {kind.record: kind for kind in KINDS}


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
        return unpack_body(kind, self.body) if kind else None


def is_kind(key: str) -> bool:
    return key in _BY_KEY


def kind_for(record_type: type[T]) -> Kind[T]:
    return _BY_TYPE[record_type]


def kind_of(record: Finished) -> Kind[Any]:
    return kind_for(type(record))


def write_record(record: Finished, unknown: Unknown = ()) -> Stored:
    kind = kind_of(record)
    shaped = kind.pack(record)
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
        shaped = read_shape(data, kind.shape)
        record = kind.check(shaped) if replay else kind.unpack(shaped)
        return write_record(record, unknown_fields(data, shaped)), record
    if key in EXPORT_FIELDS or key != read_text(key, "kind"):
        raise invalid("kind")
    if data.get("id") is None:
        raise missing("id")
    return Stored(key, read_text(data["id"], "id"), kept(data)), None


def unpack_body(kind: Kind[Any], body: str) -> Any:
    """The record in text that `write_record` made."""
    return kind.unpack(_decoder(kind.shape).decode(body))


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
    return unknown_fields(data, read_shape(data, _BY_KEY[stored.kind].shape))


def _kind_that_reads(key: str, data: Json) -> Kind[Any] | None:
    kind = _BY_KEY.get(key)
    return kind if kind and kind.knows(data) else None


@cache
def _decoder(shape: type) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(shape)
