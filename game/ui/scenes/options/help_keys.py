"""The page of keys, or of a gamepad's buttons, drawn from the table of commands."""

from game.language import tr
from game.ui.devices import commands
from game.ui.devices.commands import PLAY_COLUMN, SAY_COLUMN, Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.region import REST, Region
from game.ui.scenes.options.help_text import Topics
from game.ui.widgets.caps import cap_width, draw_cap
from game.ui.widgets.controls import draw_label
from game.ui.widgets.paper import GAP, draw_panel

_TABLE = (
    *(Command.CONFIRM, Command.DRAW, Command.UNDO, Command.REDO, Command.HINT, Command.ASK_PRO),
    *(Command.JOKER, Command.RESTART, Command.CARDS_GONE, Command.SCORECARD, Command.MORE),
)
_ANYWHERE = (
    *(Command.NEXT_CONTROL, Command.BACK, Command.PREVIOUS_PAGE, Command.NEXT_PAGE),
    *(Command.HELP, Command.FULL_SCREEN, Command.MUTE, Command.QUIT),
)
_SPOKEN = (
    *(Command.SPEECH, Command.SAY_PILE, Command.SAY_CARDS),
    *(Command.SAY_OUTLOOK, Command.SAY_SCREEN),
)
_STEP = 28


def key_groups() -> dict[str, Topics]:
    """Under each heading, what to press and what it does."""
    if commands.touch_in_use():
        return _touch_groups()
    table, anywhere, spoken = (
        [(command.mark, command.description) for command in group if command.mark]
        for group in (_TABLE, _ANYWHERE, _SPOKEN)
    )
    if commands.pad_in_use():
        # Translators: the cross of four direction buttons on a gamepad. Keep it short.
        anywhere.insert(0, (tr("D-pad"), tr("Move the marker")))
    else:
        table.insert(0, (_span(PLAY_COLUMN), tr("Play from that column")))
        # Translators: the four arrow keys. Keep it short.
        anywhere.insert(0, (tr("Arrows"), tr("Move the marker")))
        anywhere.insert(-2, (Command.FULL_SCREEN.keys[1], Command.FULL_SCREEN.description))
        spoken.append((_span(SAY_COLUMN), tr("Say a whole column")))
    return {tr("On the table"): table, tr("Anywhere"): anywhere, tr("Spoken play"): spoken}


def _touch_groups() -> dict[str, Topics]:
    # Translators: what a finger does on a touch screen. Keep it short.
    tap = tr("Tap")
    # Translators: what a finger does on a touch screen. Keep it short.
    drag = tr("Drag")
    # Translators: a finger rests on a touch screen. Keep it short.
    hold = tr("Hold")
    return {
        tr("On the table"): [
            (tap, tr("Play a card, or draw from the deck")),
            (drag, tr("Carry a card to the pile")),
        ],
        tr("Anywhere"): [
            (tap, tr("Press a button, or type in a field")),
            (hold, tr("Read about a setting without changing it")),
        ],
    }


def _span(columns: list[Command]) -> str:
    return f"{columns[0].mark}–{columns[-1].mark.rpartition('+')[2]}"


def spoken_keys() -> Topics:
    return [
        (heading, " ".join(f"{commands.in_words(key)}: {does}." for key, does in lines))
        for heading, lines in key_groups().items()
    ]


def draw_keys(canvas: Canvas, area: Region) -> None:
    groups = key_groups()
    for (heading, lines), panel in zip(
        groups.items(), area.across(len(groups), gap=GAP), strict=True
    ):
        body, caps = draw_panel(canvas, panel, heading), max(cap_width(key) for key, _ in lines)
        for (key, does), line in zip(
            lines, body.inflate(12, 0).stack(len(lines), _STEP), strict=True
        ):
            cap, words = line.columns(caps, REST, gap=GAP)
            draw_cap(canvas, key, (cap.right - cap_width(key), cap.centery), theme.INK)
            draw_label(canvas, does, words, theme.BODY, theme.INK)
