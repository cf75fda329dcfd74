import re
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

from game.ui import routes

UI = Path(routes.__file__).parent


def test_every_destination_exists():
    destinations = re.findall(r'"([a-z_.]+:\w+)"', Path(routes.__file__).read_text())
    assert len(destinations) > 20
    for destination in destinations:
        assert callable(resolve_name(f"game.ui.scenes.{destination}"))


def test_starting_the_window_loads_no_scene():
    script = "import sys, game.ui.start; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=UI.parents[1], text=True)
    assert "game.ui.routes" in loaded and "game.ui.scenes" not in loaded
