"""Opening a player's save, and knowing whose it is.

The save itself holds the player's id, name and account, so they follow the record if its files are
moved. Nothing here infers who someone is: where no id matches, the window asks.
"""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, TypeVar

from game.files import StorageError
from game.formats.identity import Account, FileOwner, Identity
from game.play.merging import merge_repaired_games
from game.play.players import SIGN_IN_FILE, Player, Players
from game.settings import Settings
from game.storage.device import Device
from game.storage.schema import Progress
from game.storage.store import Store

T = TypeVar("T")


def open_save(
    players: Players,
    player: Player,
    *,
    claimed: bool = False,
    exclusive: bool = True,
    new_id: str = "",
    upgrading: Progress = lambda done: None,
) -> Store:
    """`claimed` means that someone has just said that they are this player.

    A save that has been put in another's place keeps its own name, and is unclaimed.
    A player who has no id yet gets `new_id`, or a random one. Raises StorageError.
    """
    store = Store(player.folder, exclusive=exclusive, upgrading=upgrading)
    try:
        if exclusive:
            merge_repaired_games(store)
        store.device = Device(players.root)
        if not store.identity().id:  # every save has had one since format 3
            store.move_device_settings()
        found, expected = _identity(store), players.id_of(player)
        swapped = bool(found.id and expected) and found.id != expected
        name = found.name if swapped else player.given_name or found.name
        alone = not (name or player.given_name) and len(players.all()) == 1
        store.change_identity(
            id=found.id or expected or new_id or store.origin() or os.urandom(16).hex(),
            account=found.account,
            unclaimed=(swapped and not alone) or (found.unclaimed and not claimed),
        )
        _name(players, store, name)
    except BaseException:
        store.close()
        raise
    return store


def rename(players: Players, store: Store, name: str) -> Player:
    """Raises StorageError."""
    player = players.rename(players.at(store.folder), name)
    store.change_identity(name=player.given_name)
    return player


def link_account(players: Players, store: Store, account: Account) -> None:
    store.change_identity(account=account)
    _name(players, store, store.identity().name)


def identities(players: Players, store: Store) -> dict[Player, Identity]:
    """Everyone on this computer, beginning with the one whose save is open as `store`."""
    return dict(_from_each_save(players, store, _identity, Identity()))


def faces(players: Players, store: Store) -> dict[int, int]:
    """Each player's face, by their number."""
    found = _from_each_save(players, store, lambda save: save.settings().face, Settings.face)
    return {player.number: face for player, face in found}


def everyone(players: Players, store: Store) -> list[tuple[Player, str]]:
    """Each player under the name in their save, with their name in the clubhouse if any."""
    return [
        (
            player._replace(given_name=who.name) if who.id else player,
            who.account.name if who.account else "",
        )
        for player, who in sorted(identities(players, store).items())
    ]


def player_with(players: Players, store: Store, account: Account) -> Player | None:
    """The player to whom that very account is linked. None means that the window must ask."""
    known = identities(players, store)
    if len(known) == 1 and _is_blank(store):
        return players.at(store.folder)  # nobody has played here, so this is the new player
    return next((each for each, who in known.items() if is_linked(who, account)), None)


def player_of_file(players: Players, store: Store, owner: FileOwner) -> Player | None:
    """The player whose export it is known to be."""
    known = identities(players, store).items()
    return next((each for each, who in known if owner.is_same(who)), None)


def player_with_result(players: Players, store: Store, kind: str, id: str) -> Player | None:
    """Someone whose record has that result: the open player, if theirs does."""
    found = _from_each_save(players, store, lambda save: save.stored(kind, id), None)
    return next((player for player, result in found if result), None)


def is_linked(player: Identity, account: Account) -> bool:
    """An id counts only at the address that gave it, so no other clubhouse can claim a record."""
    own = player.account
    return bool(own and own.id and (own.address, own.id) == (account.address, account.id))


def _from_each_save(
    players: Players, store: Store, read: Callable[[Store], T], unreadable: T
) -> Iterator[tuple[Player, T]]:
    """The open player comes first."""
    yield players.at(store.folder), read(store)
    for player in players.all():
        if player.folder != store.folder:
            found = unreadable
            # Whatever is wrong with someone's save, they are told when they next play.
            with suppress(StorageError), Store.reading(player.folder) as theirs:
                found = read(theirs)
            yield player, found


def _is_blank(store: Store) -> bool:
    who = store.identity()
    return not (who.name or who.account or store.has_records() or store.all_games())


def _name(players: Players, store: Store, name: str) -> None:
    """Someone who has had no name here takes their account's, with a number if it is taken."""
    player, who = players.at(store.folder), store.identity()
    name = name or (who.account.name if who.account else "")
    if name != player.given_name:
        name = players.free_name(name, player)
    store.change_identity(name=name)
    with suppress(StorageError):  # the save will report a disk that cannot be written
        players.label(player, name, who.id)


def _identity(store: Store) -> Identity:
    stored = store.identity()
    if stored.id:
        return stored
    account = _account_before_format_3(store)
    signed_out = not (store.folder / SIGN_IN_FILE).exists()
    return Identity(account=account, unclaimed=bool(account and signed_out))


def _account_before_format_3(store: Store) -> Account | None:
    def noted(key: str) -> Any:
        return json.loads(store.note(f"clubhouse/{key}") or "{}").get("value")

    if (owner := noted("owner")) is not None:
        return Account(owner[0] or "", owner[1], link=owner[2]) if owner else None
    # Format 1 noted only the address, and the name of the last account.
    address, name = noted("address"), noted("account")
    with suppress(OSError, ValueError, LookupError, TypeError):
        if address:
            saved = json.loads((store.folder / SIGN_IN_FILE).read_bytes())
            return Account(address, str(saved["name"]), link=str(saved["link"]))
    return Account(address or "", name) if name else None
