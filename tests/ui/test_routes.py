import subprocess
import sys
from pathlib import Path

from game.ui import router

UI = Path(router.__file__).parent


def test_starting_the_window_loads_no_scene_and_no_computer_player():
    script = "import sys, game.ui.start, game.ui.loop, game.ui.router; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=UI.parents[1], text=True)
    assert "game.ui.router" in loaded and "game.ui.scenes" not in loaded
    assert not {"game.ai.rivals", "game.ai.solver", "game.engine.hint"} & set(loaded.split())
