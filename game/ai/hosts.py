"""A course's host: one of the rivals, playing in its own style at one of three strengths."""

from typing import NamedTuple

from game.ai.skill import Skill
from game.engine.cards import Move
from game.engine.deals import Deal
from game.engine.marks import HAZARD_RULES
from game.engine.position import Position
from game.work import Work


class Host(NamedTuple):
    name: str  # a rival's
    skills: tuple[Skill, ...]  # for bronze, silver and gold


def host_line(host: Host, medal: int, laid: Deal) -> Work[tuple[Move, ...]]:
    """The host's moves, for a `medal` of 1 to 3. Nothing else about the match comes into it."""
    from game.ai.rivals import ROSTER, play_hole  # not at launch

    rival = ROSTER[host.name]._replace(forms=host.skills)
    return play_hole(rival, medal, Position.dealt(laid, HAZARD_RULES))
