import pytest

from game.settings import Speed
from game.ui.drawing.timeline import MAX_CATCH_UP, STEP, Timeline


@pytest.mark.parametrize("rate", [24, 60, 144, 1000])
def test_a_tween_takes_the_same_time_at_any_frame_rate(rate):
    timeline = Timeline()
    tween = timeline.tween(1)
    for _ in range(rate // 2):
        timeline.advance(1 / rate)
    assert tween.at(timeline.now) == pytest.approx(0.5)


def test_drawing_moves_between_steps_but_cues_wait_for_one():
    timeline, fired = Timeline(), []
    tween = timeline.tween(1)
    timeline.cue(STEP / 4, lambda: fired.append(True))
    timeline.advance(STEP / 2)
    assert (tween.at(timeline.now), fired) == (pytest.approx(STEP / 2), [])
    timeline.advance(STEP)
    assert fired == [True]


def test_catching_up_after_a_stall_is_capped():
    timeline = Timeline()
    timeline.advance(60)
    assert timeline.now == pytest.approx(MAX_CATCH_UP)


def test_instant_speed_finishes_tweens_at_once_but_not_waits():
    timeline, fired = Timeline(), []
    timeline.speed = Speed.INSTANT
    assert timeline.tween(1, delay=1).at(timeline.now) == 1
    timeline.wait(0.5, lambda: fired.append(True))
    timeline.advance(0.1)
    assert fired == []
