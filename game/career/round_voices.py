"""What the rivals say in a tournament.

A remark follows from the saved round alone, so a resumed round repeats nothing.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.career.records import HoleRecord
from game.career.tournaments import RivalScores, Tournament
from game.career.voices import LONG_RUN, Cue, lines_of, recalling
from game.engine.hole import run_lengths
from game.engine.round import HOLES
from game.language import tr


class Remark(NamedTuple):
    name: str
    english: str

    @property
    def words(self) -> str:
        return tr(self.english)


def greeting(names: Sequence[str], earlier: Sequence[Tournament], division: int) -> Remark | None:
    """The rivals take turns from round to round, and recall how the player did against them."""
    hosts = [name for name in names if lines_of(name, Cue.FIRST_MEETING)]
    if not hosts:
        return None
    name = hosts[len(earlier) % len(hosts)]
    meetings = [
        (each.division, sum(each.scores) <= sum(rival.scores))
        for each in earlier
        for rival in each.rivals
        if rival.name == name
    ]
    return Remark(name, lines_of(name, recalling(meetings, division))[0])


def reaction(holes: Sequence[HoleRecord], rivals: Sequence[RivalScores]) -> Remark | None:
    """To the last of `holes`."""
    said: list[Remark | None] = []
    for count in range(1, len(holes) + 1):
        fitting = _remarks(holes[:count], rivals)
        said.append(next((remark for remark in fitting if remark not in said), None))
    return said[-1]


def last_word(name: str, player_won: bool) -> str:
    """On the podium."""
    return "".join(map(tr, lines_of(name, Cue.CUP_WON if player_won else Cue.CUP_LOST)[:1]))


def _remarks(holes: Sequence[HoleRecord], rivals: Sequence[RivalScores]) -> Iterator[Remark]:
    """All that fit, beginning with the rival whose turn it is. Another round has other turns."""
    hole, start = holes[-1], holes[0].deal
    turn = (start + len(holes)) % len(rivals)
    for rival in (*rivals[turn:], *rivals[:turn]):
        for cue in _cues(hole, len(holes), rival.scores[len(holes) - 1]):
            lines = lines_of(rival.name, cue)
            first = start % len(lines) if lines else 0
            yield from (Remark(rival.name, line) for line in lines[first:] + lines[:first])


def _cues(hole: HoleRecord, number: int, their_score: int) -> Iterator[Cue]:
    """The most remarkable first."""
    if number == HOLES - 1:
        yield Cue.LAST_HOLE
    if hole.score <= min(0, their_score):
        yield Cue.CLEAR
    if max(run_lengths(hole.moves)) >= LONG_RUN:
        yield Cue.LONG_RUN
    if hole.score == their_score:
        yield Cue.HOLE_HALVED
    else:
        yield Cue.HOLE_WON if hole.score < their_score else Cue.HOLE_LOST
