import pygame
import pytest


@pytest.mark.parametrize(
    ("driver", "settings", "audible"),
    [
        ("dummy", {}, True),
        ("dummy", {"muted": True}, False),
        ("dummy", {"volume": 0}, False),
        ("none-such", {}, False),
    ],
)
def test_a_move_sounds_unless_muted_or_there_is_no_device(
    launch, monkeypatch, driver, settings, audible
):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    player = launch(deal=1, settings=settings)
    player.app.audio.start()
    player.app.audio.close()
    try:
        player.press("Space")
        device = pygame.mixer.get_init()
        assert bool(device and pygame.mixer.Channel(0).get_sound()) == audible
        assert len(player.hole.moves) == 1
    finally:
        pygame.mixer.quit()
