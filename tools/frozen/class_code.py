"""Run by build.spec with a file and modules: saves the code that their classes generate."""

import collections
import dataclasses
import marshal
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from types import CodeType
from typing import Any


def main(file: str, *modules: str) -> None:
    compiled: dict[str, CodeType] = {}

    def noting(run: Callable[..., Any]) -> Callable[..., Any]:
        def note(text: str, *scopes: object) -> Any:
            compiled[text] = compile(text, "<string>", run.__name__)
            return run(compiled[text], *scopes)

        return note

    vars(dataclasses)["exec"], vars(collections)["eval"] = noting(exec), noting(eval)
    for module in modules:
        import_module(module)
    Path(file).write_bytes(marshal.dumps(compiled))


if __name__ == "__main__":
    main(*sys.argv[1:])
