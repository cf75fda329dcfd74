import ast
import re
from datetime import date

import pytest
from babel.messages import Catalog

from game import language
from game.language import tr, trn
from tools import translate
from tools.translate import TRANSLATED

LOOK_UPS = {"tr": 1, "N_": 1, "trn": 2, "trc": 2}
# What a host or a script reads, and messages for programmers.
IN_ENGLISH = ("cli.py", "commands/", "clubhouse/server/", "engine/", "ai/")
DAY = date(2027, 3, 14)
YEAR = "2027\xa0\N{CYRILLIC SMALL LETTER GHE}."


@pytest.fixture(scope="module")
def template():
    return translate.source_messages()


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalogue_is_complete_current_and_compiled(code, template):
    catalogue = translate.read(code)
    assert list(translate.problems(catalogue, template)) == []
    assert translate.mo_file(code).read_bytes() == translate.compiled(catalogue)


@pytest.mark.parametrize(
    ("held", "problem"),
    [
        ({}, "missing"),
        ({"Hole {hole}": ""}, "missing"),
        ({"Hole {hole}": "Loch {loch}"}, "placeholders differ"),
        ({"Hole {hole}": "Loch {hole"}, "placeholders differ"),
        ({"Hole {hole}": "Loch {hole}", "Gone": "Weg"}, "stale"),
    ],
)
def test_a_faulty_catalogue_is_caught(held, problem):
    source, catalogue = Catalog(), Catalog("de")
    source.add("Hole {hole}")
    for message, translation in held.items():
        catalogue.add(message, translation)
    assert [each.partition(":")[0] for each in translate.problems(catalogue, source)] == [problem]


def sources():
    for path in sorted((translate.ROOT / "game").rglob("*.py")):
        name = path.relative_to(translate.ROOT / "game").as_posix()
        yield name, ast.parse(path.read_text(encoding="utf-8"))


def look_ups(tree):
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [call for call in calls if getattr(call.func, "id", "") in LOOK_UPS]


def test_every_message_is_extracted_and_is_given_its_placeholders(template):
    for name, tree in sources():
        for call in look_ups(tree):
            where, texts = f"{name}:{call.lineno}", call.args[: LOOK_UPS[call.func.id]]
            assert not isinstance(texts[0], ast.JoinedStr | ast.BinOp), where
            if not isinstance(texts[0], ast.Constant):
                continue  # marked elsewhere with `later`
            context = texts.pop(0).value if call.func.id == "trc" else None
            assert template.get(texts[0].value, context), where
            given = {each.arg for each in call.keywords} | {"n"} - {call.func.id != "trn" and "n"}
            wanted = set(re.findall(r"{(\w+)", "".join(each.value for each in texts)))
            assert call.func.id == "N_" or None in given or wanted <= given, where


def test_no_sentence_in_the_source_bypasses_the_catalogues():
    """The pseudo-language sees only what the tour of screens shows; this sees the rest."""
    found = []
    for name, tree in sources():
        exempt = [arg for call in look_ups(tree) for arg in call.args]
        for node in ast.walk(tree):
            if isinstance(node, ast.Expr):  # a docstring
                exempt.append(node.value)
        exempt = set(map(id, exempt))
        found += [
            f"{name}:{node.lineno} {node.value}"
            for node in ast.walk(tree)
            if isinstance(node, ast.Constant) and isinstance(node.value, str)
            if id(node) not in exempt and not name.startswith(IN_ENGLISH)
            if re.search(r"(^|\. )[A-Z][a-z]+,? [a-z]+", node.value)
        ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("code", "region", "long", "short", "number", "fraction", "first_day"),
    [
        ("en", "", "Sunday, 14 March 2027", "14 Mar 2027", "12,345", "−2.5", 0),
        ("en", "US", "Sunday, March 14, 2027", "Mar 14, 2027", "12,345", "−2.5", 6),
        ("de", "DE", "Sonntag, 14. März 2027", "14. März 2027", "12.345", "−2,5", 0),
        ("de", "CH", "Sonntag, 14. März 2027", "14. März 2027", "12'345", "−2.5", 0),
        ("fr", "FR", "dimanche 14 mars 2027", "14 mars 2027", "12\xa0345", "−2,5", 0),
        ("es", "MX", "domingo, 14 de marzo de 2027", "14 mar 2027", "12,345", "−2.5", 6),
        ("pt_BR", "BR", "domingo, 14 de março de 2027", "14 de mar. de 2027", "12.345", "−2,5", 6),
        ("ru", "RU", f"воскресенье, 14 марта {YEAR}", f"14 мар. {YEAR}", "12\xa0345", "−2,5", 0),
    ],
)
def test_dates_and_numbers_follow_the_region(
    code, region, long, short, number, fraction, first_day
):
    language.use(code, region)
    assert (language.long_date(DAY), language.short_date(DAY)) == (long, short)
    assert (language.grouped(12345), language.decimal(-2.5)) == (number, fraction)
    assert language.first_weekday() == first_day


def test_russian_has_its_three_plurals():
    language.use("ru")
    days = [trn("{n} day in a row", "{n} days in a row", n) for n in (1, 2, 5, 11, 21)]
    assert [each.split()[1] for each in days] == ["день", "дня", "дней", "дней", "день"]


def test_a_players_text_is_never_read_as_a_placeholder():
    assert tr("Now playing: {name}.", name="{name} {0}") == "Now playing: {name} {0}."
