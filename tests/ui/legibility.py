"""Judges a drawn screen: its text by its pixels, and its controls by what Tab reaches."""

from functools import cache, lru_cache
from itertools import combinations

import pygame

from game.ui.drawing.compositor import Compositor
from game.ui.drawing.fonts import font
from game.ui.shell.base_scene import named

LEAST_CONTRAST = 4.5


def luminance(colour):
    def linear(part):
        return part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4

    red, green, blue = (linear(part) for part in pygame.Color(colour).normalized[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


_known_contrast = cache(contrast)


def ink_area(label):
    picture, x, y, _ = label.layer
    return picture.get_bounding_rect(64).move(x, y)


@cache
def _look_of(character, face):
    picture = font(face, 24).render(f"|{character}|", True, "black")
    return pygame.image.tobytes(picture, "RGBA")


def missing_glyphs(text, face):
    """A font draws every character that it lacks as the same box. U+0378 is unassigned."""
    return sorted({each for each in text if _look_of(each, face) == _look_of("\u0378", face)})


def faults(player):
    """Text that is cut, overlapped, faint or not in its font, and controls that do not fit."""
    canvas = player.app.renderer.canvas
    return text_faults(canvas) + _control_faults(canvas, player.scene.controls())


def text_faults(canvas):
    ground = pygame.Surface(canvas.size)
    text_layers = {label.layer for label in canvas.labels}
    Compositor().paint(ground, [layer for layer in canvas.layers if layer not in text_layers])
    inked = [(label, ink_area(label)) for label in canvas.labels if label.text.strip()]
    found = []
    for label, area in inked:
        if label.cut:
            found.append(f"{label.text!r} is cut short")
        if missing := missing_glyphs(label.text, label.style.face):
            found.append(f"{label.text!r} has no glyph for {missing}")
        if not ground.get_rect().contains(area):
            found.append(f"{label.text!r} leaves the window")
            continue
        behind = {
            tuple(ground.get_at((x, y)))
            for x in range(area.left, max(area.left + 1, area.right - 1), 2)
            for y in (area.top, area.centery, area.bottom - 1)
        }
        least = min(_known_contrast(label.colour, colour) for colour in behind)
        if least < LEAST_CONTRAST:
            found.append(f"{label.text!r} has a contrast of {least:.1f}")
        if _crosses_an_edge(canvas, area):
            found.append(f"{label.text!r} runs over the edge of its panel")
    for (one, here), (other, there) in combinations(inked, 2):
        if here.colliderect(there):
            found.append(f"{one.text!r} overlaps {other.text!r}")
    return found


@lru_cache(maxsize=256)
def _is_panel(picture):
    """Filled with one colour, unlike a card, a chart or the course."""
    across, down = picture.size
    spots = [(across * x // 8, down * y // 8) for x in (2, 4, 5) for y in (2, 4, 5)]
    colours = {tuple(picture.get_at(spot)) for spot in spots}
    return across > 8 and len(colours) == 1 and colours.pop()[3] == 255


def _crosses_an_edge(canvas, area):
    """Whether a panel, as high as the text, lies on top under one of its ends and not the other."""
    for picture, left, top, _ in reversed(canvas.layers):
        if top <= area.top and area.bottom <= top + picture.height:
            ends = [left <= x < left + picture.width for x in (area.left, area.right - 1)]
            if any(ends) and _is_panel(picture):
                return not all(ends)
    return False


def _control_faults(canvas, controls):
    found = [f"{c.id} leaves the window" for c in controls if not canvas.bounds.contains(c.rect)]
    for one, other in combinations(controls, 2):
        if one.rect.colliderect(other.rect):
            found.append(f"{one.id} overlaps {other.id}")
    return found


def check_keyboard_reach(player, name):
    """Tab visits every control, each looks different in focus, and the screen can be spoken."""
    scene, before = player.scene, player.scene.focus
    wanted = [control.id for control in scene.controls() if control.enabled]
    assert len(set(wanted)) == len(wanted), name
    looks, lasting = {}, set(wanted)
    for _ in wanted:
        player.press("Tab")
        looks[scene.focused().id] = tuple(player.app.renderer.canvas.layers)
        # Passing a locked choice can disable the button that plays it.
        lasting &= {control.id for control in scene.controls() if control.enabled}
    assert set(looks) >= lasting, name
    assert len(set(looks.values())) == len(looks), name
    assert scene.summary().strip(), name
    restore_focus(scene, before)


def restore_focus(scene, control_id):
    """With whatever the focus chooses on this screen."""
    if control := named(scene.controls(), control_id):
        scene.focus_on(control)
    scene.focus = control_id
