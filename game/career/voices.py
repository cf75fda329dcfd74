"""What the computer rivals say, and when. Their lines are in `assets/voices.toml`.

A line follows from the saved match alone, so a resumed match repeats nothing.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum
from functools import cache
from typing import Any
from zlib import crc32

from game.career.matches import MULLIGANS, MatchHole, MatchResult, Medal, Standing
from game.engine.hole import run_lengths
from game.language import tr
from game.resources import ASSETS

LONG_RUN = 8
_STREAK = 2  # matches
_COMEBACK = 2  # holes down

Undone = Collection[tuple[int, str]]  # a hole's number, and the cue of an ending taken back


class Cue(StrEnum):
    """An occasion to speak. Winning and losing are the player's."""

    INTRODUCTION = "introduction"
    FIRST_MEETING = "first-meeting"
    STRONGER = "stronger"
    WON_LAST = "won-last"
    LOST_LAST = "lost-last"
    WINNING_STREAK = "winning-streak"
    LOSING_STREAK = "losing-streak"
    HOLE_WON = "hole-won"
    HOLE_LOST = "hole-lost"
    HOLE_HALVED = "hole-halved"
    LONG_RUN = "long-run"
    CLEAR = "clear"
    HAZARD = "hazard"
    COMEBACK = "comeback"
    LAST_HOLE = "last-hole"
    MULLIGAN = "mulligan"
    LAST_MULLIGAN = "last-mulligan"
    MATCH_WON = "match-won"
    MATCH_LOST = "match-lost"
    FAREWELL = "farewell"
    CUP_WON = "cup-won"
    CUP_LOST = "cup-lost"
    WORLD_CUP_WON = "world-cup-won"


@cache
def script() -> dict[str, dict[str, Any]]:
    """Each rival's part, in English: a note `about` them, and their lines by `Cue`."""
    import tomllib  # no launch needs it

    return tomllib.loads((ASSETS / "voices.toml").read_text(encoding="utf-8"))


def lines_of(name: str, cue: Cue) -> list[str]:
    """In English. Not every rival has words for every occasion, or is known to this release."""
    lines: list[str] = script().get(name, {}).get(cue, [])
    return lines


def line(host: str, cue: Cue, match_id: str = "") -> str:
    return tr(_lines(host, cue, match_id)[0])


def greeting(earlier: Sequence[MatchResult], medal: Medal) -> Cue:
    """`earlier` is every match against this host, oldest first."""
    return recalling([(match.medal, match.won) for match in earlier], medal)


def recalling(meetings: Sequence[tuple[int, bool]], strength: int) -> Cue:
    """Each meeting is the rival's strength then, and whether the player won."""
    if not meetings:
        return Cue.FIRST_MEETING
    if strength > max(then for then, _ in meetings):
        return Cue.STRONGER
    won = meetings[-1][1]
    if [result for _, result in meetings[-_STREAK:]] == [won] * _STREAK:
        return Cue.WINNING_STREAK if won else Cue.LOSING_STREAK
    return Cue.WON_LAST if won else Cue.LOST_LAST


def reaction(host: str, holes: Sequence[MatchHole], match_id: str, undone: Undone = ()) -> str:
    """To the last of `holes`. Empty if the match is over, or the host has said all that fits."""
    cue, used = _turn(host, holes, undone)
    return tr(_lines(host, cue, match_id)[used]) if cue else ""


def occasion(host: str, holes: Sequence[MatchHole], undone: Undone) -> Cue | None:
    """What the `reaction` is about."""
    return _turn(host, holes, undone)[0]


def on_mulligan(host: str, spent: int) -> str:
    """The first and the last are remarked on."""
    cue = {1: Cue.MULLIGAN, MULLIGANS: Cue.LAST_MULLIGAN}.get(spent)
    return line(host, cue) if cue else ""


def cues(holes: Sequence[MatchHole]) -> Iterator[Cue]:
    """What has just happened, the most remarkable first."""
    hole, standing = holes[-1], Standing.of(holes)
    if standing.is_over:
        return
    if standing.to_play == 1:
        yield Cue.LAST_HOLE
    if hole.lead > 0:
        worst = min(Standing.of(holes[:count]).up for count in range(len(holes)))
        if not standing.up and worst <= -_COMEBACK:
            yield Cue.COMEBACK
    end = hole.start.after(hole.moves)
    if hole.lead < 0 and any(end.holds(card) and end.hazard(card) for card in end.marks):
        yield Cue.HAZARD
    if hole.lead >= 0 and end.is_clear:
        yield Cue.CLEAR
    if max(run_lengths(hole.moves)) >= LONG_RUN:
        yield Cue.LONG_RUN
    yield (Cue.HOLE_LOST, Cue.HOLE_HALVED, Cue.HOLE_WON)[hole.lead + 1]


def _turn(host: str, holes: Sequence[MatchHole], undone: Undone) -> tuple[Cue | None, int]:
    """The last hole's cue, and how many of its lines the holes before have used."""
    part, used = script()[host], Counter[str | None]()
    turn: tuple[Cue | None, int] = None, 0
    for count in range(1, len(holes) + 1):
        fresh = (cue for cue in cues(holes[:count]) if used[cue] < len(part.get(cue, ())))
        cue = next(fresh, None)
        turn = cue, used[cue]
        used.update({cue, *(heard for hole, heard in undone if hole == count)})
    return turn


def _lines(host: str, cue: Cue, match_id: str) -> list[str]:
    """Each match begins at another of them."""
    lines = lines_of(host, cue)
    first = crc32(f"{match_id} {cue}".encode()) % len(lines) if match_id else 0
    return lines[first:] + lines[:first]
