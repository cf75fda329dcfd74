from itertools import pairwise

import pytest

from game.ui.scenes.options import help, help_text
from game.ui.scenes.options.pages import PAGE


@pytest.mark.parametrize("added", [0, 2])
def test_the_lines_of_controls_stay_in_their_panel_and_apart(launch, monkeypatch, added):
    middles = {}
    monkeypatch.setattr(help_text, "_TABLE", [*help_text._TABLE, *help_text._TABLE[:added]])
    monkeypatch.setattr(help, "draw_cap", lambda _, key, at, ink: middles.setdefault(at[1]))
    player = launch()
    for heading, lines in help_text.key_groups().items():
        monkeypatch.setattr(help_text, "key_groups", {heading: lines}.copy)
        middles.clear()
        player.app.routes.how_to_play()
        player.scene.turn_to("keys")
        player.frame()
        assert len(middles) == len(lines) and max(middles) + 10 < PAGE.bottom
        assert min(below - above for above, below in pairwise(middles)) >= 20  # a cap's height
