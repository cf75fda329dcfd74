"""Spares each launch of an executable work whose result is always the same."""

import argparse
import collections
import marshal
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

_BUNDLE = Path(sys.prefix)

# `dataclasses` would load `inspect`, and Python's parser with it, to write docstrings.
_inspect = sys.modules["inspect"] = ModuleType("inspect")
vars(_inspect)["signature"] = lambda cls: ""
vars(_inspect)["__getattr__"] = lambda name: getattr(import_module("inspect"), name)
import dataclasses  # noqa: E402

del sys.modules["inspect"]

# The command line is in English, so there is no catalogue to look for at each of its messages.
vars(argparse)["_"] = str

# Dataclasses and named tuples write their methods as text and compile it. `class_code.py` has
# compiled the game's already, and any other text is compiled as usual.
_COMPILED = marshal.loads((_BUNDLE / "class-code").read_bytes())
vars(dataclasses)["exec"] = lambda text, *scopes: exec(_COMPILED.get(text, text), *scopes)
vars(collections)["eval"] = lambda text, *scopes: eval(_COMPILED.get(text, text), *scopes)

# pygame would load `importlib.resources` and `zipfile` to find its default icon.
_resources = sys.modules["pygame.pkgdata"] = ModuleType("pygame.pkgdata")
vars(_resources)["getResource"] = lambda name: (_BUNDLE / "pygame" / name).open("rb")

# It would also load a dozen audio libraries, which the sound thread loads when it needs them.
sys.modules["pygame.mixer"] = None  # type: ignore[assignment]
