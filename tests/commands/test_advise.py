import io
import json

import pytest

from game.cli import main
from game.engine.deals import deal
from game.engine.hint import hint
from game.engine.position import Position
from game.engine.rules import Rules

BOARD = f"{deal(1)}\n"
LATE = "draw 7S draw 3S 4H 5C 4D 3C 2S AS KH AC KC AH draw TD 9D draw draw 5S 4C 5H 4S 3H draw"


def printed(capsys, *args):
    assert main(list(map(str, args))) == 0
    return capsys.readouterr().out


def refusal(capsys, *args):
    with pytest.raises(SystemExit) as ended:
        main(list(map(str, args)))
    out, err = capsys.readouterr()
    assert (ended.value.code, out, err.count("\n")) == (2, "", 1)
    return err


@pytest.fixture
def board(tmp_path):
    def write(data):
        (tmp_path / "board.txt").write_bytes(data.encode() if isinstance(data, str) else data)
        return tmp_path / "board.txt"

    return write


def test_every_legal_move_has_its_loss_and_the_best_is_first(capsys):
    line = json.loads(printed(capsys, "advise", "ms1", "--after", LATE, "--json"))
    assert (list(line), line["deal"], line["rules"]) == (["deal", "rules", "moves"], 1, "wrap")
    assert {each["move"] for each in line["moves"]} == {"9H", "draw"}
    losses = [each["loss"] for each in line["moves"]]
    assert losses == sorted(losses)
    assert losses[0] == 0
    text = printed(capsys, "advise", 1, "--after", LATE.lower().replace("td", "10d,"))
    assert [row.split()[0] for row in text.splitlines()[1:]] == [m["move"] for m in line["moves"]]


def test_a_finished_hole_has_no_moves(capsys):
    position, moves = Position.start(1, Rules.KINGS_STOP), []
    while move := hint(position):
        position = position.play(move)
        moves.append(str(move))
    args = ["advise", 1, "--rules", "kings-stop", "--after", " ".join(moves)]
    assert json.loads(printed(capsys, *args, "--json"))["moves"] == []
    assert f"a score of {position.score}" in printed(capsys, *args)


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["advise", 1, "--after", "draw KH"], "move 2 (KH)"),
        (["advise", 1, "--after", "7X"], "'7X'"),
        (["advise", 1, "--after", "joker"], "joker"),
        (["advise"], "--board"),
        (["solve"], "--board"),
        (["solve", 1, "--board", "-"], "--board"),
        (["solve", "--board", "no-such-board"], "no-such-board"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(capsys, args, cause):
    assert cause in refusal(capsys, *args)


def test_the_order_of_a_boards_deck_does_not_change_the_advice(capsys, board):
    laid = deal(1)
    turned = laid._replace(deck=laid.deck[:5] + laid.deck[:4:-1])
    by_number = json.loads(
        printed(capsys, "advise", 1, "--after", LATE.rpartition(" ")[0], "--json")
    )
    args = ["--board", board(str(turned)), "--after", LATE.rpartition(" ")[0], "--json"]
    assert json.loads(printed(capsys, "advise", *args)) == {**by_number, "deal": None}


@pytest.mark.parametrize(
    "data",
    [
        BOARD,
        BOARD.replace("\n", "\r\n").encode("utf-8-sig"),
        BOARD.encode("utf-16"),
        BOARD.lower(),
        BOARD.replace("T", "10").replace("10alon", "Talon"),
        "\n" + BOARD.replace("\n", " \n\n").replace(" ", "\t "),
    ],
)
def test_a_board_reads_the_same_however_it_was_saved(capsys, board, data):
    by_number = json.loads(printed(capsys, "solve", 1, "--json"))
    by_board = json.loads(printed(capsys, "solve", "--board", board(data), "--json"))
    assert by_board == {**by_number, "deal": None}


def test_a_board_can_come_from_standard_input(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(BOARD.encode())))
    assert printed(capsys, "solve", "--board", "-").startswith("Board (wrap): best score -3\n")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (BOARD.replace("JD", "2D"), "line 4: 2D is already on line 3"),
        (BOARD.replace("JD ", ""), "line 3: the card count is 4, not 5; missing: JD"),
        (BOARD.replace("JD", "JX"), "line 3: 'JX' is not a card"),
        (BOARD.replace("JD", "draw"), "line 3: 'draw' is not a card"),
        (BOARD.replace("JD", "joker"), "line 3: 'joker' is not a card"),
        (BOARD.replace("Talon", "Stock"), "line 1: 'Stock'"),
        (BOARD.rstrip().rpartition("\n")[0], "6 of 7 columns; missing: "),
        (BOARD * 2, "line 10: there is already a 'Talon:' line"),
        ("", "no 'Talon:' line"),
        (b"\xff\x81\x82\x83\x84", "line 1"),
        pytest.param(" " * 100_000, "at most 64 KB", id="huge"),
    ],
)
def test_a_board_that_is_not_one_pack_is_refused(capsys, board, data, cause):
    assert cause in refusal(capsys, "solve", "--board", board(data))
