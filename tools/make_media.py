"""Play the real game for the README's pictures, in docs/media/: `python -m tools.make_media`."""

import os
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from game.caddie.solver import solve
from game.engine.round import HOLES
from game.ui.table.tips import TIPS
from game.work import finish
from tools.driver import Driver

MEDIA = Path(__file__).parents[1] / "docs" / "media"
STILL, FILM = (1280, 800), (960, 600)
ROUND, FILMED_DEAL = 617, 2
NO_TIPS = {"tips_seen": tuple(tip.name for tip in TIPS)}
FRAME_MS = 40
FRAMES_A_MOVE = 5


def picture(driver: Driver) -> Image.Image:
    return Image.frombytes("RGB", driver.surface.size, pygame.image.tobytes(driver.surface, "RGB"))


def still(driver: Driver, name: str) -> None:
    driver.post(pygame.WINDOWLEAVE)  # so that nothing is hovered
    driver.settle()
    picture(driver).save(MEDIA / f"{name}.webp", quality=88, method=6)


def take_stills(driver: Driver) -> None:
    still(driver, "menu")
    driver.click("practice", "number")
    driver.post(pygame.TEXTINPUT, text=str(ROUND))
    driver.click("round")
    for hole in range(1, HOLES + 1):
        if hole == 4:
            driver.play(finish(solve(driver.position)).moves[:10])
            still(driver, "table")
        driver.play_out()
        driver.press("Enter")
    still(driver, "scorecard")
    driver.press("R")
    driver.settle()
    driver.press("N")
    still(driver, "review")
    driver.press("Esc", "Esc")
    driver.click("tour")
    still(driver, "tour")


def film(driver: Driver) -> None:
    """The last moves of a clear, and its celebration."""
    frames = []

    def roll(count: int) -> None:
        for _ in range(count):
            driver.frame(FRAME_MS / 1000)
            frames.append(picture(driver))

    line = finish(solve(driver.position)).moves
    driver.play(line[:-22])
    driver.settle()
    roll(10)
    for move in line[-22:]:
        driver.play([move])
        roll(FRAMES_A_MOVE)
    roll(80)
    options = {"duration": FRAME_MS, "quality": 70, "minimize_size": True}
    frames[0].save(MEDIA / "clear.webp", "WEBP", save_all=True, append_images=frames[1:], **options)


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    MEDIA.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        with closing(Driver(Path(scratch, "stills"), STILL, settings=NO_TIPS)) as driver:
            take_stills(driver)
        filmed = Driver(Path(scratch, "film"), FILM, settings=NO_TIPS, deal=FILMED_DEAL)
        with closing(filmed):
            film(filmed)


if __name__ == "__main__":
    main()
