"""Whose a record is, as its save and its exports say."""

import json
from contextlib import suppress
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.codec.fields import MAX_TEXT

_Text = Annotated[str, Meta(max_length=MAX_TEXT)]


class Account(Struct, frozen=True):
    """A player's account or guest name at a clubhouse."""

    address: str
    name: str
    id: str = ""  # empty until the clubhouse has said
    link: str = ""  # names the one sign-in that may send this record


class Identity(Struct, frozen=True):
    id: str = ""  # it never changes
    name: str = ""
    account: Account | None = None  # it outlasts a sign-out
    unclaimed: bool = False  # since a sign-out, nobody has said that the record is theirs


class FileOwner(Struct, frozen=True, omit_defaults=True):
    """The "player" of an export."""

    id: _Text = ""
    name: _Text = ""
    account: _Text = ""

    def is_same(self, player: Identity) -> bool:
        """An account's devices each have a player id of their own.

        A copied folder shares its player id, though someone else may have taken it over.
        """
        if self.account and player.account and player.account.id:
            return self.account == player.account.id
        return bool(self.id) and self.id == player.id and self.name in ("", player.name)


def write_owner(player: Identity) -> str:
    owner = FileOwner(player.id, player.name, player.account.id if player.account else "")
    return json.dumps(msgspec.to_builtins(owner))


def read_owner(data: object) -> FileOwner:
    """Anything else under "player" leaves the file as nobody's."""
    with suppress(msgspec.ValidationError, UnicodeEncodeError):
        return msgspec.convert(data, FileOwner)
    return FileOwner()
