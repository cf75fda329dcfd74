"""Spares each launch of an executable work whose result is always the same."""

import collections
import dataclasses
import marshal
import sys
from pathlib import Path
from types import ModuleType

_BUNDLE = Path(sys.prefix)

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
