"""The boss of this hole, or of the one after it, between the buttons along the bottom."""

from collections.abc import Sequence

from game.career.power_words import sentence
from game.engine.bosses import Boss
from game.language import tr
from game.modes.arcade import Arcade
from game.settings import Settings
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import text_width
from game.ui.drawing.region import REST, Region
from game.ui.shell.characters import draw_golfer
from game.ui.widgets.controls import Control
from game.words import labelled

_HEIGHT, _GAP = 40, 12


def boss_text(game: Arcade) -> str:
    boss = game.hole.boss or game.next_boss
    return f"{_heading(game, boss)}. {sentence(boss)}" if boss else ""


def _heading(game: Arcade, boss: Boss) -> str:
    if boss is game.hole.boss:
        # Translators: a boss is a rival who sets one rule for a hole of Arcade.
        return tr("{name} is the boss of this hole", name=boss.rival)
    return tr("{name} is the boss of hole {hole}", name=boss.rival, hole=game.hole_number + 1)


def plate_room(toolbar: Sequence[Control]) -> Region:
    """The widest gap that the buttons leave."""
    rects = sorted((each.rect for each in toolbar), key=lambda rect: rect.x)
    starts = [rect.right for rect in rects]
    ends = [*(rect.left for rect in rects[1:]), theme.STAGE_WIDTH]
    start, end = max(zip(starts, ends, strict=True), key=lambda gap: gap[1] - gap[0])
    y = rects[0].centery - _HEIGHT / 2
    return Region(start + _GAP, y, end - start - 2 * _GAP, _HEIGHT)


def draw_boss(
    canvas: Canvas, game: Arcade, room: Region, settings: Settings, lit: bool = False
) -> None:
    """Red while the rule holds, and `lit` as it bites."""
    if not (boss := game.hole.boss or game.next_boss):
        return
    heading, rule = _heading(game, boss), sentence(boss)
    words = max(text_width(heading, theme.TAG), text_width(rule, theme.STRONG))
    plate = Region.around((theme.STAGE_WIDTH / 2, room.centery), min(room.w, words + 64), room.h)
    plate = plate.clamp(room)
    fill = theme.BRICK if boss is game.hole.boss else theme.NAVY
    canvas.box(plate, fill, plate.h / 2, theme.GOLD if lit else theme.CREAM, 3 if lit else 1)
    face, text, _ = plate.columns(plate.h, REST, 6, gap=7)
    draw_golfer(canvas, boss.rival, face.center, plate.h / 2, settings)
    if text_width(rule, theme.TAG) > text.w:  # the portrait has to speak for the heading
        canvas.write(labelled(boss.rival, rule), text, theme.TAG, theme.CREAM, lines=2)
        return
    above, below = text.inset(0, 3).rows(15, REST)
    canvas.write(heading, above, theme.TAG, theme.PALE_GOLD)
    canvas.write(rule, below, theme.STRONG, theme.CREAM)
