"""The pace of frames, on a clock that moves only when the loop sleeps or a job works."""

from dataclasses import replace
from itertools import pairwise
from unittest.mock import patch

import pygame
import pytest
from pygame import FRect

from game.ui import loop
from game.ui.devices import sdl
from game.ui.drawing import shapes
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.compositor import Compositor
from game.ui.drawing.wildlife import BEAT
from game.ui.shell.renderer import Renderer
from game.ui.widgets.paper import PAPER
from tests.ui.arcade_tables import lost_with_a_joker

OVERSLEEP = 0.0003
SLICE = 0.0009


class Desk:
    """A game at rest on a desktop whose displays have these rates."""

    def __init__(self, player, monkeypatch, rates):
        self.player, self.app, self.display = player, player.app, 0
        player.settle()
        monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: rates)
        monkeypatch.setattr(sdl, "display_of", lambda window: self.display)
        player.tick = 0
        monkeypatch.setattr(loop, "sleep", lambda seconds: self.spend(seconds + OVERSLEEP))
        monkeypatch.setattr(loop, "wait_for_input", lambda seconds, nap: self.spend(seconds))

    def spend(self, seconds):
        self.player.seconds += seconds

    def turns(self, seconds):
        """Run the loop, yielding the time at which each frame began."""
        end = self.player.seconds + seconds
        while (began := self.player.seconds) < end:
            self.player.loop.frame()
            yield began
            self.player.loop.rest()

    def gaps(self, seconds):
        return [later - earlier for earlier, later in pairwise(self.turns(seconds))]

    def work(self, slices):
        for _ in range(slices):
            self.spend(SLICE)
            yield


@pytest.fixture
def desk(launch, monkeypatch):
    return lambda *rates: Desk(launch(deal=1), monkeypatch, list(rates))


@pytest.mark.parametrize(
    ("rates", "drawn"),
    [([50], 50), ([120], 120), ([144], 144), ([240], 144), ([0], 60), ([1], 60), ([], 60)],
)
def test_motion_is_drawn_at_the_displays_rate_and_takes_its_own_time(desk, rates, drawn):
    game = desk(*rates)
    timeline = game.app.timeline
    tween = timeline.tween(2)
    shown = [(began, tween.at(timeline.now)) for began in game.turns(1)]
    assert len(shown) == pytest.approx(drawn, abs=1)
    for (began, progress), (next_began, next_progress) in pairwise(shown):
        assert next_progress - progress == pytest.approx((next_began - began) / 2)


def test_the_rate_follows_the_window_to_another_display(desk):
    game = desk(60, 144)
    game.app.timeline.tween(3)
    for game.display, rate in ((1, 144), (0, 60)):
        assert len(list(game.turns(1))) == pytest.approx(rate, abs=1)


def test_missed_frames_are_not_made_up_in_a_burst(desk):
    game = desk(144)
    game.app.timeline.tween(2)
    game.gaps(0.1)
    game.spend(0.05)
    assert min(game.gaps(0.2)) == pytest.approx(1 / 144)


@pytest.mark.parametrize("rate", [60, 144])
def test_awaited_work_fills_each_frame_and_delays_none(desk, rate):
    game = desk(rate)
    game.app.timeline.tween(2)
    job = game.app.jobs.start(game.work(round(0.75 / SLICE)))
    assert max(game.gaps(1)) <= 1 / rate + 1.01 * OVERSLEEP
    assert not job.running


def test_work_goes_on_when_drawing_takes_the_whole_frame(desk, monkeypatch):
    game = desk(144)
    monkeypatch.setattr(game.app.renderer, "show", lambda *_: game.spend(0.009))
    game.app.timeline.tween(2)
    job = game.app.jobs.start(game.work(150))
    game.gaps(1)
    assert not job.running


def test_spare_time_work_never_keeps_input_waiting_for_longer_than_a_frame(desk):
    game = desk(144)
    job = game.app.jobs.start(game.work(200), spare_time=True)
    assert max(game.gaps(0.17)) <= 1 / 144
    game.gaps(0.02)
    assert not job.running


def test_a_still_table_wakes_no_more_often_on_a_fast_display(desk):
    game = desk(144)
    assert len(list(game.turns(1))) <= 1 / BEAT + 2  # for the living course
    game.gaps(20)
    assert min(game.gaps(5)) >= 0.5


def test_cards_particles_and_the_course_move_in_every_frame_even_between_two_steps(desk):
    game = desk(144)
    app, play = game.app, game.app.scene.play
    canvas, card = app.renderer.canvas, play.position.deck[0]
    play.heads_up.particles.sparks((400, 300), 12)
    game.player.press("Space")
    cards, sparks, course = [], [], []
    for _ in game.turns(0.1):
        cards.append(dict(play.tableau.sprites.visible())[card])
        sparks.append(tuple(layer[1:3] for layer in canvas.layers[-12:]))
        course.append(app.renderer.ambient_clock.time)
    assert len(set(cards)) == len(set(sparks)) == len(set(course)) == len(cards) >= 14


def test_a_scene_is_updated_before_every_drawing_though_no_step_is_due(desk, monkeypatch):
    game, calls = desk(144), []
    monkeypatch.setattr(game.app.scene, "update", lambda: calls.append("u"))
    monkeypatch.setattr(game.app.scene, "draw", lambda canvas: calls.append("d"))
    game.app.timeline.tween(1)
    game.gaps(0.2)
    assert calls.count("d") > 20
    assert "dd" not in "".join(calls)


@pytest.mark.parametrize("height", [40, 180, 215, 300, 556])
def test_a_shadow_in_strips_has_the_pixels_of_a_whole_one(height):
    canvas, rect = Canvas((1200, 900)), FRect(30, 20, 300, height)
    canvas.shadow(rect, 14, 12)
    strips, whole = pygame.Surface(canvas.size), pygame.Surface(canvas.size)
    for target in (strips, whole):
        target.fill("white")
    Compositor().paint(strips, canvas.layers)
    area = canvas.area(rect.move(0, 4))
    whole.blit(shapes.shadow(area.size, 21, 18, 120), (area.x - 18, area.y - 18))
    assert pygame.image.tobytes(strips, "RGB") == pygame.image.tobytes(whole, "RGB")


@pytest.fixture
def painted(monkeypatch):
    """The keys of the pictures that a frame has had to paint before it could be shown."""
    keys, cached, show = [], Canvas.cached, Renderer.show

    def note(canvas, key, make):
        return cached(canvas, key, lambda: keys.append(key) or make())

    def show_and_note(*arguments):
        with patch.object(Canvas, "cached", note):
            return show(*arguments)

    monkeypatch.setattr(Renderer, "show", show_and_note)
    return keys


def test_the_rival_who_speaks_on_the_next_hole_is_painted_beforehand(launch, painted):
    player = launch(round=617)
    for _ in range(2):
        player.play_out()
        player.settle()
        painted.clear()
        player.press("Enter")
        assert any(rival.name in player.text for rival in player.scene._stakes.before)
        assert not [key for key in painted if key[0] == "portrait"]


def test_the_frame_that_signs_a_hole_leaves_the_review_and_the_clouds_to_later_ones(
    launch, painted
):
    player = launch(round=617)
    player.play_out()
    player.settle()
    player.press("Enter")
    (record,) = player.scene.play.game.signed_holes
    view = player.app.renderer.backdrops.view

    def done():
        wildlife = any(isinstance(key, tuple) and view in key for key in painted)
        return wildlife, bool(player.store.review(record.id))

    assert done() == (False, False)
    for _ in range(3):
        player.frame()
    assert done() == (True, True)


def test_the_large_pictures_of_arcades_ending_are_painted_beforehand(launch, painted):
    player = launch(size=(960, 540))
    game = lost_with_a_joker()
    *earlier, last = game.hole.moves
    player.open_game(replace(game, hole=replace(game.hole, moves=tuple(earlier))))
    player.settle()
    player.play([last])
    player.settle()
    painted.clear()
    player.press("Enter")
    player.settle()
    assert player.scene_name == "GameEndScene"
    canvas = player.app.renderer.canvas
    assert "veil" not in painted
    assert not [key for key in painted if "milestone" in str(key)]
    assert not [key for key in painted if key[0] == canvas.area(PAPER).size]
