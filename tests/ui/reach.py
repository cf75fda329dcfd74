"""Whether all of a screen can be used with the keyboard alone, with a gamepad, and by touch."""

from itertools import combinations
from unittest.mock import patch

import pygame

from game.ui.devices.commands import ARROWS, PLAY_COLUMN, SAY_COLUMN, Command
from game.ui.devices.stray import PAUSE
from game.ui.shell.app import App
from game.ui.table.card_table import CardTable
from game.ui.widgets.rows import Slider
from tests.ui.legibility import restore_focus
from tests.ui.virtual_pad import ways_by_dpad

# Shortcuts for what a gamepad does by the cursor, which is spoken too, or on the next screen.
_SHORTCUTS = {
    *PLAY_COLUMN,
    *SAY_COLUMN,
    *(Command.SAY_CARDS, Command.SAY_OUTLOOK),
    *(Command.RESTART, Command.SCORECARD, Command.GIVE_UP),  # under More
    *(Command.COPY, Command.SAVE_PICTURE, Command.WATCH_RIVAL),  # on the scorecard
    Command.PASTE,  # on the menu, and under Friends
}
# What a finger does without a button of that command. Each is tried in test_touch.py.
_BY_FINGER = {
    *(*PLAY_COLUMN, *ARROWS, Command.CONFIRM, Command.DRAW),  # on the cards, or a step's arrows
    *(Command.PREVIOUS_PAGE, Command.NEXT_PAGE, Command.FIRST, Command.LAST),  # tabs and arrows
    *(Command.RESTART, Command.SCORECARD, Command.GIVE_UP, Command.CARDS_GONE),  # under More
    *(Command.BAG, Command.JOKER),  # on a club, and on a button while there is a joker
    *(Command.COPY, Command.SAVE_PICTURE, Command.REVIEW, Command.WATCH_RIVAL),  # on the scorecard
    Command.PASTE,  # on the menu, and under Friends
}
_SPOKEN = {command for command in Command if command.name.startswith("SAY_")}
_FINGERTIP = 24  # the least that WCAG 2.2 allows a target, in pixels of an 800×600 window


def touch_faults(player):
    """Taps every control, with the controls' actions held back so that the screen stays."""
    scene, before, found, clicked = player.scene, player.scene.focus, [], []
    usable = [control for control in scene.controls() if control.enabled]
    offered = set(scene.commands()) - {control.command for control in usable}
    found += [f"{command} needs a key" for command in offered - _BY_FINGER - _SPOKEN]
    if len(player.app.scenes) > 1 and not any(
        each.command is Command.BACK or getattr(each, "action", None) == scene.back
        for each in usable
    ):
        found.append("only a key leaves it")
    with (
        patch.object(scene, "_use", lambda control, _: clicked.append(control.id)),
        patch.object(App, "push"),
        patch.object(Slider, "drag"),
        patch.object(player.app, "seconds", lambda now=player.seconds: now),  # no screen times out
    ):
        for control in usable:
            parts = control.parts() or [control]
            found += [
                f"{each.id} is too small" for each in parts if min(each.rect.size) < _FINGERTIP
            ]
            clicked.clear()
            for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                player.finger(kind, player.centre_of(control.id))
            player.frame(PAUSE + 0.1)
            if clicked != [control.id]:
                found.append(f"a tap on {control.id} reaches {clicked}")
    if player.app.mouse:
        found.append("a lifted finger still hovers")
    restore_focus(scene, before)
    return found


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
