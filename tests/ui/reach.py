"""Whether all of a screen can be used with the keyboard alone, and with a gamepad alone."""

from itertools import combinations

from game.ui.devices.commands import PLAY_COLUMN, SAY_COLUMN, Command
from game.ui.table.card_table import CardTable
from tests.ui.legibility import restore_focus
from tests.ui.virtual_pad import ways_by_dpad

# Shortcuts for what a gamepad does by the cursor, which is spoken too, or on the next screen.
_SHORTCUTS = {
    *PLAY_COLUMN,
    *SAY_COLUMN,
    *(Command.SAY_CARDS, Command.SAY_OUTLOOK),
    *(Command.RESTART, Command.SCORECARD, Command.GIVE_UP),  # under More
    *(Command.COPY, Command.SAVE_PICTURE, Command.WATCH_RIVAL),  # on the scorecard
}


def gamepad_faults(player, pad):
    """Walks to the furthest control by the D-pad, and knows the way to all the others."""
    scene, before = player.scene, player.scene.focus
    usable = [control for control in scene.controls() if control.enabled]
    offered = {*scene.commands(), *(each.command for each in usable if each.command)}
    on_controls = {control.command for control in usable}
    found = [
        f"{command} has no button"
        for command in offered - on_controls - _SHORTCUTS
        if not command.button
    ]
    found += [
        f"{one} and {other} share a press"
        for one, other in combinations(offered, 2)
        if (one.button and one.button == other.button) or {*one.keys} & {*other.keys}
    ]
    if isinstance(scene, CardTable):  # where the D-pad is the cursor's
        reached = set()
        for _ in usable:
            pad.press("Select")
            reached.add(scene.focused().id)
    else:
        reached = list(ways_by_dpad(scene))
        pad.press("L3")  # it does nothing here but turn the caps into buttons
        pad.go_to(reached[-1])
    found += [f"{each.id} is out of reach" for each in usable if each.id not in reached]
    restore_focus(scene, before)
    return found
