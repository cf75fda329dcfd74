import pytest

from game.engine.rules import Rules
from game.modes.codes import GameCode, code_line, read_code

OLD_CARD = """Golf Solitaire round 617
Rules: No corner, clearable deals only
Holes: 3 0 −2 5 8 1 4 4 2
Total: 25 (20 under par, unaided)"""


def quoted(text):
    return "".join(f"> {line}\r\n" for line in text.splitlines())


@pytest.mark.parametrize("text", ["ms617", "MS617", "617.", "＃６１７", "６１７", "> 617"])  # noqa: RUF001
def test_a_bare_number_says_nothing_else(text):
    assert read_code(text) == GameCode(617)


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        ("Round 617", GameCode(617, "round")),
        ("arcade #617", GameCode(617, "arcade")),
        ("> 900 points\n> —arcade 617 —tees 3", GameCode(617, "arcade", None, False, 3)),
        ("Deal ms617", GameCode(617, "single")),
        ("Round 617 · No corner", GameCode(617, "round", Rules.NO_WRAP)),
        ("Round 617 · Around the corner", GameCode(617, "round", Rules.WRAP)),
        ("Kings stop · deal 1,617", GameCode(1617, "single", Rules.KINGS_STOP)),
    ],
)
def test_headings_are_read(text, entry):
    assert read_code(text) == entry


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("clearable", [False, True])
def test_a_code_is_read_whatever_the_words_around_it(rules, clearable):
    text = f"Гольф, раунд 5\nИтог: −3\n{code_line('round', 617, rules, clearable)}\nViel Glück"  # noqa: RUF001
    for pasted in (text, quoted(text), text.replace("--", "—"), text.replace(" --", "\n--")):
        assert read_code(pasted) == GameCode(617, "round", rules, clearable)


@pytest.mark.parametrize(
    "text", ["", "-4", "Round", "Round 0", "--round 0", "12\n34", "x" * 99, OLD_CARD]
)
def test_anything_else_is_refused(text):
    with pytest.raises(ValueError, match="1 to 2147483647"):
        read_code(text)
