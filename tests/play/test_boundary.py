"""The import rules cannot see `app.session.store`, so this looks for it."""

import ast
from pathlib import Path

import game.ui


def test_the_window_never_reaches_the_store_through_an_attribute():
    found = [
        f"{path}:{node.lineno}"
        for path in Path(game.ui.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Attribute) and node.attr.lstrip("_") == "store"
    ]
    assert not found
