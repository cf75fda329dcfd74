"""The clubhouse's operations as jobs: each is sent, and its answer checked, on its own thread."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple, TypeVar

import msgspec

from game.career.records import HoleRecord
from game.clubhouse import wire
from game.clubhouse.errors import ClubhouseError, Fault
from game.clubhouse.wire import BoardEntry, DailyBoard, Refusal, RefusalCode
from game.codec.fields import write_moves
from game.codec.shapes import FormatError, Json
from game.formats.games import UnknownGame, read_game
from game.formats.kinds import Stored, read_record
from game.formats.settings import read_settings
from game.modes.game import Game
from game.settings import Stamped
from game.work import Work, on_thread

T = TypeVar("T")
U = TypeVar("U")
_LONGEST_WAIT = 3600
_PAUSE_SECONDS = 0.0002


class Held(NamedTuple):
    """A game as the account holds it. `game` is None if this release cannot read it."""

    version: str
    game: Game | UnknownGame | None


class Incoming(NamedTuple):
    differing: dict[int, list[int]]
    refused: bool  # something sent was not taken, or something received cannot be read
    records: list[Stored]
    settings: dict[str, Stamped]
    games: dict[str, Held]


@dataclass(frozen=True)
class Api:
    """Every job raises ClubhouseError unless the answer is a success and makes full sense."""

    address: str
    token: str = field(repr=False)
    seconds: float

    def ask(self, method: str, path: str, body: object, answer: type[T]) -> Work[T]:
        return on_thread(lambda: _read(self._send(method, f"v1/{path}", body, 200, 201), answer))

    def tell(self, method: str, path: str, **body: str) -> Work[None]:
        yield from on_thread(lambda: self._send(method, f"v1/{path}", body, 204))

    def post(self, record: HoleRecord) -> Work[BoardEntry]:
        claims = {"deal": record.deal, "score": record.score, "picked_up": record.picked_up}
        body = {"moves": write_moves(record.moves), "unaided": record.unaided, **claims}
        times = {"began": record.began, "signed": record.signed} if record.dated else {}
        return self.ask("POST", f"daily/{record.daily}", body | times, BoardEntry)

    def board(self, day: date, unaided: bool) -> Work[DailyBoard]:
        path = f"daily/{day}?unaided={str(unaided).lower()}"
        board = yield from self.ask("GET", path, None, DailyBoard)
        if not _adds_up(board):
            raise ClubhouseError(Fault.NONSENSE)
        return board

    def sync(self, request: Json, known: Mapping[str, Held]) -> Work[Incoming]:
        body = request | {"known": [held.version for held in known.values()]}
        return on_thread(
            lambda: _incoming(_read(self._send("POST", "v2/sync", body, 200), wire.Synced), known)
        )

    def _send(self, method: str, path: str, body: object, *successes: int) -> bytes:
        from game.clubhouse.transport import exchange

        content = None if method in ("GET", "DELETE") else msgspec.json.encode(body)
        response = exchange(f"{self.address}/{path}", method, content, self.token, self.seconds)
        if response.status not in successes:
            raise _refusal(*response)
        return response.body


def _read(body: bytes, answer: type[T]) -> T:
    try:
        return msgspec.json.decode(body, type=answer)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise ClubhouseError(Fault.NONSENSE) from None


def _refusal(status: int, body: bytes, retry_after: str) -> ClubhouseError:
    wait = 0
    with suppress(ValueError):
        wait = min(max(int(retry_after), 0), _LONGEST_WAIT)
    if status < 400:
        return ClubhouseError(Fault.MOVED if status >= 300 else Fault.NONSENSE)
    with suppress(ClubhouseError):
        reason = _read(body, Refusal).error
        # An older clubhouse lacks a path, and allows only a small body on paths that it lacks.
        older = reason in (RefusalCode.NOT_FOUND, RefusalCode.TOO_LARGE)
        return ClubhouseError(Fault.OLD_CLUBHOUSE if older else reason, wait)
    return ClubhouseError(Fault.BROKEN if status >= 500 or status == 429 else Fault.NONSENSE, wait)


def _adds_up(board: DailyBoard) -> bool:
    places, ahead = {}, 0
    for tally in board.distribution:
        places[tally.score] = ahead + 1
        ahead += tally.players
    entries = filter(None, (*board.leaders, board.you))
    return (
        ahead == board.players
        and [tally.score for tally in board.distribution] == sorted(places)
        and len(board.leaders) <= wire.MAX_LEADERS
        and all(places.get(entry.score) == entry.place for entry in entries)
    )


def _incoming(answer: wire.Synced, known: Mapping[str, Held]) -> Incoming:
    """Everything is replayed here too. What fails is passed over, and stays in the account."""
    if not answer.differing.keys() <= set(range(wire.BUCKETS)):
        raise ClubhouseError(Fault.NONSENSE)
    games, fresh = {}, []
    for sent in answer.games:
        if sent.slot in known and known[sent.slot].version == sent.version:
            games[sent.slot] = known[sent.slot]
        else:
            fresh.append(sent)
    for sent, game in zip(fresh, _each(fresh, lambda sent: read_game(sent.game)), strict=True):
        games[sent.slot] = Held(sent.version, game if game and game.slot == sent.slot else None)
    records = list(_each(answer.records, lambda sent: read_record(sent.kind, sent.record)))
    settings = list(_each(answer.settings.items(), lambda entry: read_settings(dict([entry]))))
    unread = None in (*records, *settings, *(games[sent.slot].game for sent in fresh))
    return Incoming(
        answer.differing,
        bool(answer.refused) or unread,
        list(filter(None, records)),
        dict(entry for each in filter(None, settings) for entry in each.items()),
        games,
    )


def _each(items: Iterable[U], read: Callable[[U], T]) -> Iterator[T | None]:
    for item in items:
        try:
            yield read(item)
        except FormatError:
            yield None
        time.sleep(_PAUSE_SECONDS)  # Python runs one thread at a time: let the frame have a turn
