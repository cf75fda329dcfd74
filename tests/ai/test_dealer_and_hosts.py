import pytest

from game.ai.dealer import UnclearableError, deal_hole
from game.ai.hosts import Host, host_line
from game.ai.skill import Skill
from game.ai.solver import solve
from game.career.courses import designs
from game.career.drawings import design_of
from game.career.matches import Medal
from game.engine.boards import parse_board
from game.engine.cards import DRAW
from game.engine.marks import HAZARD_RULES
from game.engine.position import Position
from game.work import finish

DESIGN = design_of("Test", [" W   S", "o H U o", "R o K D"], 12)
HOST = Host("Rosa", (Skill(1, 0.1), Skill(judgement=30), Skill(orders=4, opening=3)))


def shape(laid):
    """All but the ranks and suits."""
    places = {card: (x, y) for x, cards in enumerate(laid.columns) for y, card in enumerate(cards)}
    marks = {
        at: (laid.marks[c].hazard, places.get(laid.marks[c].under)) for c, at in places.items()
    }
    return laid.name, len(laid.deck), marks


@pytest.mark.parametrize("course", designs())
def test_a_deal_keeps_its_design_and_can_be_cleared(course):
    for design in designs()[course].holes:
        for seed in range(2):
            laid = finish(deal_hole(design, seed))
            assert shape(laid) == shape(design) and parse_board(str(laid)) == laid
            start = Position.dealt(laid, HAZARD_RULES)
            assert start.after(finish(solve(start)).moves).is_clear


def test_each_seed_gives_other_cards():
    assert len({finish(deal_hole(DESIGN, seed)).columns for seed in range(20)}) == 20


def test_a_seed_gives_the_same_deal_and_lines_on_every_machine():
    laid = finish(deal_hole(DESIGN, "617 1"))
    assert str(laid).splitlines()[1:] == [
        "Talon: TH AS 8S 5S AC TC 4D 9C JS KS 7H JH",
        "Foundations: 5C",
        "QH:water:under=3C 4C 6S:rough",
        "3C:hill 3S",
        "6C:sand:under=6H 2D:up 5D:rake",
        "6H 9D:down",
    ]
    assert [" ".join(map(str, finish(host_line(HOST, medal, laid)))) for medal in Medal] == [
        "draw 9D draw draw draw 6H 5D 6S draw 2D 3S draw draw draw draw draw draw 6C draw",
        "6S 5D 6S draw 9D draw 2D 3S 4C 3C draw draw 6H draw draw draw draw draw QH draw draw 6C",
        "6S 5D 6S draw 9D draw 2D 3S 4C 3C draw draw 6H draw draw draw draw draw QH draw draw 6C",
    ]


def test_a_design_that_cannot_be_cleared_is_an_error_and_not_a_hang():
    with pytest.raises(UnclearableError, match="deals of Wall can be cleared"):
        finish(deal_hole(design_of("Wall", ["H H"], 3), 1))


@pytest.mark.parametrize("medal", Medal)
@pytest.mark.parametrize("course", designs())
def test_a_host_finishes_the_hole_without_seeing_the_decks_order(course, medal):
    host, seen = designs()[course].host, 3
    laid = finish(deal_hole(designs()[course].holes[1], medal))
    other = laid._replace(deck=laid.deck[:seen] + laid.deck[seen:][::-1])
    line, other_line = (finish(host_line(host, medal, each)) for each in (laid, other))
    assert Position.dealt(laid, HAZARD_RULES).after(line).is_over
    draws = [index for index, move in enumerate((*line, *4 * [DRAW])) if move is DRAW]
    assert line[: draws[seen] + 1] == other_line[: draws[seen] + 1]
