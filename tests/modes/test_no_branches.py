"""Outside `game/modes/`, code asks a game what it needs to know, and never which mode it is."""

import ast
from pathlib import Path

import pytest

import game
from game.modes.registry import MODES
from game.modes.whole import WholeGame

SOURCE = Path(game.__file__).parent
CLASSES = {each.__name__ for each in (*MODES.values(), WholeGame)}


def names_a_mode(node):
    return any(isinstance(part, ast.Name) and part.id in CLASSES for part in ast.walk(node))


def spells_a_mode(node):
    return any(isinstance(part, ast.Constant) and part.value in MODES for part in ast.walk(node))


def holds_a_mode(node):
    words = (getattr(part, "attr", getattr(part, "id", "")) for part in ast.walk(node))
    return any(word.lstrip("_") in ("mode", "slot") for word in words)


def is_branch(node):
    match node:
        case ast.Compare() | ast.Call(func=ast.Name(id="isinstance" | "issubclass")):
            return names_a_mode(node) or (holds_a_mode(node) and spells_a_mode(node))
        case ast.Match(subject=subject, cases=cases):
            return any(
                names_a_mode(case.pattern)
                or (holds_a_mode(subject) and spells_a_mode(case.pattern))
                for case in cases
            )
        case ast.Dict(keys=items) | ast.Set(elts=items) | ast.Tuple(elts=items) | ast.List(items):
            # A table or a set of modes, to look one up in.
            return any(
                isinstance(item, ast.Name | ast.Attribute) and names_a_mode(item) for item in items
            )
    return False


def branches(text):
    """The first line of each top-level statement that has one."""
    found = [each for each in ast.parse(text).body if any(map(is_branch, ast.walk(each)))]
    return [text.splitlines()[each.lineno - 1] for each in found]


def test_only_the_routers_tables_tell_the_modes_apart():
    found = [
        (path.relative_to(SOURCE).as_posix(), line)
        for path in SOURCE.rglob("*.py")
        if path.parent != SOURCE / "modes"
        for line in branches(path.read_text(encoding="utf-8"))
    ]
    tables = [(path, line.partition(" = ")[0]) for path, line in found]
    assert tables == [("ui/router.py", "_TABLES"), ("ui/router.py", "_LOBBIES")]


@pytest.mark.parametrize(
    "text",
    [
        "game.mode == Daily.mode",
        "record.mode in ('single', 'daily')",
        "self._mode != 'tour'",
        "isinstance(game, WholeGame)",
        "type(game) is Arcade",
        "LONE = (Single.mode, Daily.mode)",
        "match game:\n case Round(): pass",
        "match game.mode:\n case 'round': pass",
    ],
)
def test_a_branch_is_found(text):
    assert branches(text)
