"""``solve --board`` and ``advise --board`` on holes with hazards."""

import json

import pytest

from game.cli import main
from game.engine.boards import parse_board
from game.engine.hole import Hole
from tests.engine.strategies import cards

EXAMPLE = """Hole: Example
Talon: 4S QD 2H JC KC 7H
Foundations: 6C
AS:sand 5D:rake
KS:water:under=2C 2S 3S:rough
2C:up AD:hill"""


@pytest.fixture
def run(tmp_path, capsys):
    def run(text, command, *options):
        (tmp_path / "board.txt").write_text(text, "utf-8")
        assert main([command, "--board", str(tmp_path / "board.txt"), "--json", *options]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_a_hole_is_written_as_it_is_read():
    assert str(parse_board(EXAMPLE)) == EXAMPLE


def test_a_hole_is_solved(run):
    answer = run(EXAMPLE, "solve")
    end = Hole.on(parse_board(EXAMPLE)).start.after(cards(" ".join(answer["moves"])))
    assert (answer["deal"], answer["score"], end.score) == (None, -3, -3)


def test_advice_follows_moves_through_the_rough(run):
    moves = run(EXAMPLE, "advise", "--after", "5D draw 3S draw draw")["moves"]
    assert {each["move"] for each in moves} == {
        "3S",
        "AS",
        "draw",
    }  # the hill fits, but has no run-up


@pytest.mark.parametrize(
    "text",
    [
        EXAMPLE.upper().replace("EXAMPLE", "Example"),
        EXAMPLE.replace(" ", ",\t").replace(":,", ":"),
        EXAMPLE.replace(":", " : ").replace("=", " = "),
        "\n" + EXAMPLE.replace("\n", " \r\n\r\n  "),
        EXAMPLE.replace("water:under=2C", "under=2c:water"),
        EXAMPLE.replace("\nAS", "\n: AS"),
    ],
)
def test_other_spellings_are_the_same_hole(text):
    assert parse_board(text) == parse_board(EXAMPLE)


def test_a_name_may_be_anything_and_the_deck_may_be_empty():
    laid = parse_board("hole: 9: Ten, Über Par\nTalon:\nFoundations: 9C\n10H:under=10s\n10S")
    assert (laid.name, laid.deck) == ("9: Ten, Über Par", ())
    assert str(laid).endswith("\nTH:under=TS\nTS")


def columns_of(*heights, mark=""):
    pack = iter(f"{rank}{suit}{mark}" for rank in "23456789TJQ" for suit in "CDHS")
    lines = [" ".join(next(pack) for _ in range(height)) for height in heights]
    return "\n".join(["Hole:", "Talon: AS AC", "Foundations: KC", *lines])


def test_the_largest_boards_are_solved(run):
    assert run(columns_of(*[4] * 9), "solve")["score"] > 0
    assert run(columns_of(*[2] * 9, mark=":rough"), "solve")["score"] > 0


BIG_DECK = " ".join(rank + suit for rank in "789TJQ" for suit in "CDHS")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (EXAMPLE.replace("hill", "lava"), "line 6: 'lava' is an unknown mark"),
        (EXAMPLE.replace(":hill", ":"), "line 6: '' is an unknown mark"),
        (EXAMPLE.replace(":hill", ":hill:up"), "line 6: AD can have only one mark"),
        (EXAMPLE.replace("=2C", "=2C:under=AD"), "line 5: KS can have only one 'under='"),
        (EXAMPLE.replace("=2C", "=2X"), "line 5: '2X' is not a card"),
        (EXAMPLE.replace("AS:", "1S:"), "line 4: '1S' is not a card"),
        (EXAMPLE.replace("Talon", "Stock"), "line 2: 'Stock' is not 'Hole', 'Talon' or"),
        (EXAMPLE.replace("=2C", "=2S"), "KS is under 2S, which is not in a neighbouring column"),
        (EXAMPLE.replace("=2C", "=QD"), "KS is under QD, which is not in a neighbouring column"),
        (EXAMPLE.replace(":hill", ":under=5D"), "AD is under 5D, which is not in a neighbouring"),
        (EXAMPLE.replace(":rake", ""), "AS is in sand, but the hole has no rake"),
        (EXAMPLE.replace("hill", "rake"), "has one rake, not 5D and AD"),
        (EXAMPLE.replace("AS:sand 5D:rake", "AS:rake 5D:sand"), "could never all be uncovered"),
        (EXAMPLE.replace(":hill", ":under=KS"), "KS waits for 2C, which waits for AD"),
        (EXAMPLE.replace("QD", "QD:water"), "line 2: QD has a mark, but is not in a column"),
        (EXAMPLE.replace("QD", "AD"), "line 6: AD is already on line 2"),
        (EXAMPLE.replace("6C", "6C 6D"), "line 3: the card count is 2, not 1"),
        (EXAMPLE.replace("Hole: Example", ""), "line 4: a board with marks begins with a 'Hole:'"),
        (EXAMPLE + "\nHole: Again", "line 7: there is already a 'Hole:' line"),
        (columns_of(2, 2).replace("Hole:", ""), "line 2: the card count is 2, not 16"),
        (columns_of(2, 2).replace("AS", BIG_DECK), "line 2: a deck has at most 24 cards, not 25"),
        (columns_of(3), "a hole has 2 to 9 columns, not 1"),
        (columns_of(*[1] * 10), "a hole has 2 to 9 columns, not 10"),
        (columns_of(1, 8), "line 5: a column has at most 7 cards, not 8"),
        (columns_of(*[4] * 8, 5), "is 2,343,750, and at most 2,000,000"),
        (columns_of(*[2] * 8, 3, mark=":rough"), "is 2,734,375, and at most 2,000,000"),
    ],
    ids=lambda value: value if "\n" not in value else "",
)
def test_a_bad_hole_is_refused_with_its_cause(text, cause, run, capsys):
    with pytest.raises(SystemExit) as stop:
        run(text, "solve")
    assert stop.value.code == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("command", ["solve", "advise"])
@pytest.mark.parametrize("rules", ["no-wrap", "kings-stop", "relaxed"])
def test_a_hole_has_only_one_rule_set(command, rules, run, capsys):
    with pytest.raises(SystemExit) as stop:
        run(columns_of(2, 2), command, "--rules", rules)
    assert stop.value.code == 2
    assert f"only under wrap, not {rules}" in capsys.readouterr().err
