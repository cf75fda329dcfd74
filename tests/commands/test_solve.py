import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.commands import solve
from game.engine.position import Position
from game.engine.rules import Rules
from tests.engine.strategies import cards, data_rows

MAIN = Path(__file__).parents[2] / "main.py"
KNOWN = {int(row["deal"]): row for row in data_rows("best-scores.csv")}


@pytest.mark.parametrize("rules", Rules)
def test_json_has_one_line_a_deal_in_the_order_asked(rules, capsys):
    solve.run([range(7, 8), range(1, 4)], rules, as_json=True)
    out, err = capsys.readouterr()
    lines = [json.loads(line) for line in out.splitlines()]
    assert ([line["deal"] for line in lines], err) == ([7, 1, 2, 3], "")
    for line in lines:
        assert list(line) == ["deal", "rules", "score", "moves"]
        end = Position.start(line["deal"], rules).after(cards(" ".join(line["moves"])))
        assert line["rules"] == rules.value
        assert line["score"] == end.score == int(KNOWN[line["deal"]][rules])


def test_text_gives_the_score_and_then_the_line(capsys):
    solve.run([range(1, 2)], Rules.WRAP, as_json=False)
    heading, line = capsys.readouterr().out.splitlines()
    assert heading == "Deal 1 (wrap): best score -3"
    assert Position.start(1, Rules.WRAP).after(cards(line)).score == -3


@pytest.mark.parametrize(
    ("deals", "terminal", "bar"), [(100, True, True), (3, True, False), (100, False, False)]
)
def test_the_bar_shows_only_for_a_long_range_on_a_terminal(
    deals, terminal, bar, capsys, monkeypatch
):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    solve.run([range(1, deals + 1)], Rules.RELAXED, as_json=True)
    out, err = capsys.readouterr()
    assert [json.loads(line)["deal"] for line in out.splitlines()] == list(range(1, deals + 1))
    assert ("/100" in err) if bar else not err


def test_every_deal_there_is_streams_until_the_reader_leaves(tmp_path):
    command = [sys.executable, MAIN, "--data-dir", tmp_path, "solve", "1-2147483647", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        first = process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
    assert json.loads(first)["score"] == -3
