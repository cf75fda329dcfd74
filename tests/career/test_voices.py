from random import Random

import pytest

from game.career import voices
from game.career.courses import designs
from game.career.matches import HoleScores, MatchHole, MatchResult, Medal, Standing
from game.career.voices import Cue
from game.engine.cards import DRAW, Card

HOSTS = [course.host.name for course in designs().values()]
BOARD = "Hole: Steps\nTalon: KD\nFoundations: AC\n5S 4S 3S 2S\n9S:water 8S 7S 6S\nQH"
STEPS = tuple(Card(rank, "S") for rank in range(2, 10))
LINES = {"water left": (DRAW,), "long run": STEPS, "clear": (*STEPS, DRAW, Card(12, "H"))}
PLAIN = "Hole: Plain\nTalon: KD\nFoundations: AC\n5S\n9S"


def hole(lead, played=None):
    return MatchHole(0, lead, BOARD if played else PLAIN, LINES.get(played, (DRAW,)), ())


def said(holes, host="Marina"):
    words = voices.reaction(host, holes, "a")
    return next((cue for cue in Cue if words in voices.script()[host].get(cue, ())), None)


def met(*results, medal=Medal.BRONZE):
    scores = (HoleScores(0, 0),)
    return [MatchResult("m", "daisy-meadow", medal, won, scores) for won in results]


def test_every_host_has_words_of_their_own_for_every_occasion():
    lines = []
    for host in HOSTS:
        part = voices.script()[host]
        no_hazards = {Cue.HAZARD} if host == HOSTS[0] else set()
        assert {*part, Cue.WORLD_CUP_WON} == {"about", *Cue} - no_hazards, host
        lines += [words for cue in Cue for words in part.get(cue, ())]
    assert len(set(lines)) == len(lines)


@pytest.mark.parametrize(
    ("earlier", "medal", "cue"),
    [
        ([], Medal.BRONZE, Cue.FIRST_MEETING),
        (met(True), Medal.BRONZE, Cue.WON_LAST),
        (met(True, False), Medal.BRONZE, Cue.LOST_LAST),
        (met(False, True, True), Medal.BRONZE, Cue.WINNING_STREAK),
        (met(False, False), Medal.BRONZE, Cue.LOSING_STREAK),
        (met(True), Medal.SILVER, Cue.STRONGER),
        (met(True) + met(False, medal=Medal.SILVER), Medal.SILVER, Cue.LOST_LAST),
    ],
)
def test_the_greeting_remembers_past_meetings(earlier, medal, cue):
    assert voices.greeting(earlier, medal) is cue


@pytest.mark.parametrize(
    ("holes", "cue"),
    [
        ([hole(1)], Cue.HOLE_WON),
        ([hole(-1)], Cue.HOLE_LOST),
        ([hole(0)], Cue.HOLE_HALVED),
        ([hole(1, "long run")], Cue.LONG_RUN),
        ([hole(1, "clear")], Cue.CLEAR),
        ([hole(1, "clear")] * 2, Cue.LONG_RUN),
        ([hole(-1, "water left")], Cue.HAZARD),
        ([hole(1, "water left")], Cue.HOLE_WON),
        ([hole(-1), hole(1)], Cue.HOLE_WON),
        ([hole(-1), hole(-1), hole(1), hole(1)], Cue.COMEBACK),
        ([hole(0)] * 8, Cue.LAST_HOLE),
        ([hole(1)] * 5, None),
    ],
)
def test_the_host_notices_the_most_remarkable_thing(holes, cue):
    assert said(holes) is cue


@pytest.mark.parametrize("host", HOSTS)
def test_no_line_comes_twice_in_a_match(host):
    chance = Random(host)
    for match in range(20):
        holes, heard = [], [voices.on_mulligan(host, spent) for spent in (1, 2, 3)]
        while not Standing.of(holes).is_over:
            holes.append(hole(chance.choice([-1, 0, 1]), chance.choice([None, *LINES])))
            heard.append(voices.reaction(host, holes, str(match)))
        heard = list(filter(None, heard))
        assert len(set(heard)) == len(heard) >= 6


def test_another_match_begins_with_other_words():
    assert len({voices.reaction("Pip", [hole(1)], str(match)) for match in range(20)}) == 3
