"""The clubhouse's operations as jobs: each is sent, and its answer checked, on its own thread."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple, TypeVar

from game.background import on_thread
from game.career import codec
from game.career.fields import Fields, FormatError
from game.career.records import HoleRecord
from game.clubhouse import wire
from game.clubhouse.errors import NONSENSE, ClubhouseError
from game.clubhouse.membership import read_token
from game.clubhouse.names import MAX_NAME
from game.clubhouse.wire import Board, Reason, Standing, Tally
from game.engine.deals import COLUMN_CARDS, DECK_CARDS
from game.modes.game import Game
from game.settings import Stamped
from game.work import Work

T = TypeVar("T")
_MANY = 2**53
_LONGEST_WAIT = 3600
_BREATH = 0.0002


class Admission(NamedTuple):
    name: str
    token: str
    recovery_code: str | None


class Held(NamedTuple):
    """A game as the account holds it."""

    version: str
    game: Game


class GameChange(NamedTuple):
    slot: str
    replaces: str | None
    game: Game | None


class Outgoing(NamedTuple):
    sender: str
    syncs: int
    cursor: int
    pull: bool
    holes: list[HoleRecord]
    settings: Mapping[str, Stamped]
    games: list[GameChange]
    known: Mapping[str, Held]


class Incoming(NamedTuple):
    name: str
    syncs: int
    cursor: int
    more: bool
    holes: list[HoleRecord]
    settings: dict[str, Stamped]
    games: dict[str, Held]


@dataclass(frozen=True)
class Api:
    """Every job raises ClubhouseError unless the answer is a success and makes full sense."""

    address: str
    token: str = field(repr=False)
    seconds: float

    def admit(self, path: str, **body: str) -> Work[Admission]:
        def read(fields: Fields) -> Admission:
            code = fields.text("recovery_code") if path in ("accounts", "recoveries") else None
            return Admission(_name(fields), read_token(fields), code)

        return on_thread(lambda: self._ask("POST", path, body, read))

    def tell(self, method: str, path: str, **body: str) -> Work[None]:
        yield from on_thread(lambda: self._send(method, path, body, 204))

    def renew_code(self, password: str) -> Work[str]:
        def read(fields: Fields) -> str:
            return fields.text("recovery_code")

        body = {"password": password}
        return on_thread(lambda: self._ask("POST", "me/recovery-code", body, read))

    def post(self, record: HoleRecord) -> Work[Standing]:
        written = codec.record_to_json(record)
        body = {key: written[key] for key in ("moves", "deal", "score", "picked_up")}
        body["unaided"] = record.unaided
        return on_thread(lambda: self._ask("POST", f"daily/{record.daily}", body, _standing))

    def board(self, day: date, unaided: bool) -> Work[Board]:
        path = f"daily/{day}?unaided={str(unaided).lower()}"
        return on_thread(lambda: self._ask("GET", path, None, _board))

    def sync(self, sent: Outgoing) -> Work[Incoming]:
        def read(fields: Fields) -> Incoming:
            return _incoming(fields, sent)

        return on_thread(lambda: self._ask("POST", "sync", _outgoing(sent), read))

    def _ask(self, method: str, path: str, body: object, read: Callable[[Fields], T]) -> T:
        try:
            return read(Fields(wire.decode(self._send(method, path, body, 200, 201))))
        except FormatError:
            raise ClubhouseError(NONSENSE) from None

    def _send(self, method: str, path: str, body: object, *successes: int) -> bytes:
        from game.clubhouse.transport import exchange

        content = None if method in ("GET", "DELETE") else wire.encode(body).encode()
        answer = exchange(f"{self.address}/v1/{path}", method, content, self.token, self.seconds)
        if answer.status not in successes:
            raise _refusal(*answer)
        return answer.body


def _gently(items: Iterable[T]) -> Iterator[T]:
    """Python runs one thread at a time, so a long loop here must keep giving way to the frame."""
    for item in items:
        yield item
        time.sleep(_BREATH)


def _refusal(status: int, body: bytes, retry_after: str) -> ClubhouseError:
    wait = 0
    with suppress(ValueError):
        wait = min(max(int(retry_after), 0), _LONGEST_WAIT)
    if 300 <= status < 400:
        return ClubhouseError("The clubhouse has moved. Ask for its new address.")
    with suppress(ValueError):
        fields = Fields(wire.decode(body))
        reason, message = Reason(fields.text("error")), fields.get("message")
        if status >= 400 and reason is not Reason.NOT_FOUND and str(message).isprintable():
            return ClubhouseError(str(message)[:160], reason, wait)
    if status >= 500 or status == 429:
        return ClubhouseError("The clubhouse is out of order.", None, wait)
    return ClubhouseError(NONSENSE)


def _name(fields: Fields) -> str:
    name = fields.text("name")
    if len(name) > MAX_NAME:
        raise FormatError("the name is too long")
    return name


def _score(fields: Fields) -> int:
    return fields.whole("score", -DECK_CARDS, COLUMN_CARDS)


def _standing(fields: Fields) -> Standing:
    share = fields.whole("better_than", 0, 100) if "better_than" in fields else None
    place = fields.whole("place", 1, _MANY)
    return Standing(place, _name(fields), _score(fields), fields.flag("unaided"), share)


def _board(fields: Fields) -> Board:
    players = fields.whole("players", 0, _MANY)
    tallies = map(Fields, fields.items("distribution", DECK_CARDS + 1 + COLUMN_CARDS))
    distribution = tuple(Tally(_score(each), each.whole("players", 1, _MANY)) for each in tallies)
    leaders = tuple(_standing(Fields(each)) for each in fields.items("leaders", wire.MAX_LEADERS))
    you = _standing(Fields(fields.get("you"))) if "you" in fields else None
    places, ahead = {}, 0
    for tally in distribution:
        places[tally.score] = ahead + 1
        ahead += tally.players
    if (
        ahead != players
        or [tally.score for tally in distribution] != sorted(places)
        or any(each and places.get(each.score) != each.place for each in (*leaders, you))
    ):
        raise FormatError("the board does not add up")
    return Board(players, distribution, leaders, you)


def _readable(written: T, read: Callable[[T], object]) -> bool:
    """What was stamped by a clock that read 1970 would be refused, and hold up all the rest."""
    try:
        read(written)
    except FormatError:
        return False
    return True


def _readable_settings(settings: codec.Json) -> codec.Json:
    """A choice that only a later release offers must not hold up the rest either."""
    return {
        name: setting
        for name, setting in settings.items()
        if _readable({name: setting}, codec.settings_from_json)
    }


def _outgoing(sent: Outgoing) -> codec.Json:
    holes = map(codec.record_to_json, _gently(sent.holes))
    games = [
        change._asdict() | {"game": change.game and codec.game_to_json(change.game)}
        for change in sent.games
    ]
    return sent._asdict() | {
        "holes": [hole for hole in holes if _readable(hole, codec.record_from_json)],
        "settings": _readable_settings(codec.settings_to_json(sent.settings)),
        "games": [
            change
            for change in _gently(games)
            if not change["game"] or _readable(change["game"], codec.game_from_json)
        ],
        "known": [held.version for held in sent.known.values()],
    }


def _incoming(fields: Fields, sent: Outgoing) -> Incoming:
    more = fields.flag("more")
    # A cursor that stood still while there was more would keep the sync going for ever.
    cursor = fields.whole("cursor", sent.cursor + (more and sent.pull), wire.MAX_HOLES)
    games = {}
    for entry in map(Fields, _gently(fields.items("games", wire.MAX_GAMES))):
        slot, version = entry.text("slot"), entry.text("version")
        held = sent.known.get(slot)
        if not held or held.version != version:
            held = Held(version, codec.game_from_json(entry.get("game")))
        if held.game.slot != slot:
            raise FormatError("a game is in the wrong slot")
        games[slot] = held
    return Incoming(
        _name(fields),
        fields.whole("syncs", sent.syncs + 1, _MANY),
        cursor,
        more,
        list(map(codec.record_from_json, _gently(fields.items("holes", wire.HOLES_PAGE)))),
        codec.settings_from_json(_readable_settings(Fields(fields.get("settings")).data)),
        games,
    )
