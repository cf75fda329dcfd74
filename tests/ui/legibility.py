"""Judges a drawn screen: its text by its pixels, and its controls by what Tab reaches."""

from itertools import combinations

import pygame

from game.ui.drawing.compositor import Compositor

LEAST_CONTRAST = 4.5


def luminance(colour):
    def linear(part):
        return part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4

    red, green, blue = (linear(part) for part in pygame.Color(colour).normalized[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def ink_area(label):
    picture, x, y, _ = label.layer
    return picture.get_bounding_rect(64).move(x, y)


def faults(player):
    """Text that is cut off, overlaps other text, or is too faint against what lies behind it."""
    canvas = player.app.screen.canvas
    ground = pygame.Surface(canvas.size)
    text_layers = {label.layer for label in canvas.labels}
    Compositor().paint(ground, [layer for layer in canvas.layers if layer not in text_layers])
    found = []
    for label in canvas.labels:
        area = ink_area(label)
        if not ground.get_rect().contains(area):
            found.append(f"{label.text!r} leaves the window")
            continue
        behind = {
            tuple(ground.get_at((x, y)))
            for x in range(area.left, area.right, 2)
            for y in (area.top, area.centery, area.bottom - 1)
        }
        least = min(contrast(label.colour, colour) for colour in behind)
        if least < LEAST_CONTRAST:
            found.append(f"{label.text!r} has a contrast of {least:.1f}")
    for one, other in combinations(canvas.labels, 2):
        if ink_area(one).colliderect(ink_area(other)):
            found.append(f"{one.text!r} overlaps {other.text!r}")
    controls = player.scene.controls()
    found += [
        f"{c.label} leaves the window" for c in controls if not canvas.bounds.contains(c.rect)
    ]
    for one, other in combinations(controls, 2):
        if one.rect.colliderect(other.rect):
            found.append(f"{one.label} overlaps {other.label}")
    return found


def check_keyboard_reach(player, name):
    """Tab visits every control, each looks different in focus, and the screen can be spoken."""
    scene, before = player.scene, player.scene.focus
    wanted = [control.id for control in scene.controls() if control.enabled]
    assert len(set(wanted)) == len(wanted), name
    reached, looks = set(), set()
    for _ in wanted:
        player.press("Tab")
        reached.add(scene.focused().id)
        looks.add(tuple(player.app.screen.canvas.layers))
    assert reached == set(wanted), name
    assert len(looks) == len(wanted), name
    assert scene.summary().strip(), name
    scene.focus = before
