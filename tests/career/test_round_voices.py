from random import Random

import pytest

from game.ai.rivals import ROSTER, line_up
from game.career.round_voices import greeting, last_word, reaction
from game.career.tournaments import Division, RivalScores
from game.career.voices import Cue, lines_of
from tests.career.holes import played
from tests.career.tournaments import NAMES, finished


def cue_of(remark):
    return next(cue for cue in Cue if remark.english in lines_of(remark.name, cue))


def test_every_rival_has_their_own_words_for_the_podium():
    words = {last_word(name, won) for name in ROSTER for won in (True, False)}
    assert len(words - {""}) == 2 * len(ROSTER)
    assert last_word("A rival of a later release", True) == ""


def test_everyone_in_the_world_cup_has_a_word_for_its_champion():
    names = {rival.name for number in range(1, 40) for rival in line_up(Division.WORLD, number)}
    assert all(lines_of(name, Cue.WORLD_CUP_WON) for name in names)


@pytest.mark.parametrize(
    ("wins", "division", "cue"),
    [
        ([], 1, Cue.FIRST_MEETING),
        ([False, True], 1, Cue.WON_LAST),
        ([True, False], 1, Cue.LOST_LAST),
        ([True, True], 1, Cue.WINNING_STREAK),
        ([True], 2, Cue.STRONGER),
    ],
)
def test_the_greeting_recalls_earlier_tournaments(wins, division, cue):
    earlier = [finished(number, won=won) for number, won in enumerate(wins, 1)]
    assert cue_of(greeting(NAMES, earlier, division)) is cue


def test_someone_remarks_on_every_hole_truly_and_no_line_is_heard_twice():
    random, heard = Random(2), set()
    for first in range(1, 120, 10):
        holes = [played(deal) for deal in range(first, first + 8)]
        rivals = [
            RivalScores(name, tuple(hole.score + random.randint(-1, 1) for hole in holes))
            for name in random.sample(sorted(ROSTER), 7)
        ]
        remarks = [reaction(holes[:count], rivals) for count in range(1, 9)]
        assert len(set(remarks) - {None}) == 8
        for index, remark in enumerate(remarks):
            theirs = next(each for each in rivals if each.name == remark.name).scores[index]
            truth = (Cue.HOLE_HALVED, Cue.HOLE_WON, Cue.HOLE_LOST)[theirs - holes[index].score]
            assert cue_of(remark) in (truth, Cue.LONG_RUN, Cue.CLEAR, Cue.LAST_HOLE)
            heard.add(cue_of(remark))
    assert heard >= {Cue.HOLE_WON, Cue.HOLE_LOST, Cue.HOLE_HALVED, Cue.LAST_HOLE}
