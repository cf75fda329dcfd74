"""Whose a record is. It remembers through a sign-out, so that nobody else's sign-in takes it."""

from contextlib import suppress
from enum import Enum, auto
from itertools import count
from typing import NamedTuple

from game.clubhouse import sign_in
from game.clubhouse.errors import ClubhouseError
from game.clubhouse.notes import recall, remember
from game.clubhouse.sign_in import SignIn
from game.storage.errors import StorageError
from game.storage.players import MAX_NAME, Player, Players
from game.storage.store import Store


class Owner(NamedTuple):
    address: str | None
    name: str
    link: str = ""  # of the sign-in that claimed the record


class Claim(Enum):
    """What someone who has just signed in or joined is to a record."""

    OWNER = auto()
    NEWCOMER = auto()  # it is empty and nobody's
    UNSURE = auto()  # only the player can say
    STRANGER = auto()


def owner_of(store: Store) -> Owner | None:
    if (noted := recall(store, "owner")) is not None:
        return Owner(*noted) if noted else None
    # An earlier release noted no owner, but it left a sign-in or its last account's name.
    with suppress(ClubhouseError):
        if saved := sign_in.load(store.folder):
            return Owner(saved.address, saved.name, saved.link)
    name = recall(store, "account")
    return Owner(recall(store, "address"), name) if name else None


def set_owner(store: Store, person: SignIn | None) -> None:
    remember(store, "owner", Owner(person.address, person.name, person.link) if person else ())


def claim(store: Store, person: SignIn) -> Claim:
    owner = owner_of(store)
    if owner is None:
        return Claim.UNSURE if store.has_records() or store.games() else Claim.NEWCOMER
    if owner.link == person.link:  # even if the host has renamed them since
        return Claim.OWNER
    if owner.name.casefold() != person.name.casefold():
        return Claim.STRANGER
    # At another address, it may be a club that has moved, or a namesake at another club.
    return Claim.OWNER if owner.address == person.address else Claim.UNSURE


def player_for(players: Players, store: Store, person: SignIn) -> Player | None:
    """The player whose record this person should have; None for the one in `store`.

    Raises StorageError if a new player is needed and cannot be added.
    """
    here = claim(store, person)
    if here is Claim.OWNER:
        return None
    namesake, fallback = players.find(person.name), None
    for player in players.all():
        if player.folder != store.folder:
            with suppress(StorageError), Store(player.folder, exclusive=False) as theirs:
                there = claim(theirs, person)
                if there is Claim.OWNER:
                    return player
                if there is not Claim.STRANGER and player == namesake:
                    fallback = player
    return fallback or (new_player(players, person) if here is Claim.STRANGER else None)


def new_player(players: Players, person: SignIn) -> Player:
    numbered = (f"{person.name[: MAX_NAME - 3]} {number}" for number in count(2))
    name = person.name
    while players.find(name):
        name = next(numbered)
    return players.add(name)
