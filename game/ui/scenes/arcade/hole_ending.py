"""The end of an Arcade hole: golf's celebration, and then what it means for the game."""

from game.engine.arcade import ArcadeHole
from game.engine.cards import JOKER
from game.language import tr, trn
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import text_width
from game.ui.drawing.region import REST, Region
from game.ui.scenes.arcade.score_words import power_name
from game.ui.scenes.arcade.status_panel import FEW_LIVES, lives_text
from game.ui.shell.app import App
from game.ui.table import narration
from game.ui.table.heads_up import HeadsUp
from game.ui.table.hole_ending import Feat, HoleEnding
from game.ui.table.layout import Layout
from game.words import points_text

_WIDEST, _HEIGHT, _GAP = 776, 54, 18


class ArcadeHoleEnding(HoleEnding):
    def __init__(self, app: App, heads_up: HeadsUp, hole: ArcadeHole) -> None:
        super().__init__(app, heads_up, hole)
        self.hole = hole

    @property
    def feat(self) -> Feat:
        return Feat.BIRDIE if self.hole.position.is_clear else Feat.FINISHED

    def spoken(self) -> str:
        heading, text = verdict(self.hole)
        return f"{heading if heading.endswith('!') else f'{heading}.'} {text}"

    def draw_figures(self, canvas: Canvas, layout: Layout, away: float) -> None:
        """Across the fairway, which leaves the lives and the bag in view."""
        heading, text = verdict(self.hole)
        lead = min(text_width(heading, theme.TITLE), _WIDEST / 2) + 1
        width = min(_WIDEST, lead + text_width(text, theme.BODY) + 3 * _GAP + 1)
        strip = Region.around((theme.STAGE_WIDTH / 2 + away, layout.fairway), width, _HEIGHT)
        fill, ink = (theme.PINE, theme.GOLD) if self.hole.survives else (theme.BRICK, theme.CREAM)
        canvas.box(strip, fill, 14, ink, 1.5)
        head, body = strip.inset(_GAP).columns(lead, REST, gap=_GAP)
        canvas.write(heading, head, theme.TITLE, ink, "centre")
        canvas.write(text, body, theme.BODY, theme.CREAM, lines=3)


def verdict(hole: ArcadeHole) -> tuple[str, str]:
    """A finished hole's heading, and what it means."""
    tolls = [
        # Translators: the name is that of a club or a boss.
        trn("{name} takes {n} more life.", "{name} takes {n} more lives.", -lives, name=name)
        for name, lives in ((power_name(each.power), each.lives) for each in hole.extra_tolls)
    ]
    cause = " ".join([narration.score_cause(hole.position), *tolls])
    if hole.lives_after < 0:
        if hole.allows(JOKER):
            return tr("Last chance!"), f"{cause} {tr('A joker may still save you.')}"
        return tr("Out of lives"), cause
    joker = f" {tr('You can still play a joker.')}" if hole.allows(JOKER) else ""
    close = hole.wins or (hole.lives_after <= FEW_LIVES and not hole.position.is_clear)
    won = points_text(hole.tally.points - hole.before.points)
    return tr("Survived!") if close else f"+{won}", f"{cause} {lives_text(hole.lives_after)}{joker}"
