"""Play the real game for the README's pictures, in docs/media/: `python -m tools.make_media`."""

import os
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pygame
from PIL import Image

from benchmarks.arcade_bots import played_out
from benchmarks.arcade_stage import BUSY_BAG, staged
from game.ai.solver import solve
from game.career.courses import designs
from game.career.matches import Medal
from game.engine.cards import Move
from game.engine.hole import run_lengths
from game.engine.round import HOLES
from game.modes.game import Request
from game.modes.match import Match
from game.ui.scenes.arcade.tips import ARCADE_TIPS
from game.ui.scenes.play.match import MatchTable
from game.ui.table.tips import TIPS
from game.work import finish
from tools.driver import Driver

MEDIA = Path(__file__).parents[1] / "docs" / "media"
STILL, FILM = (1280, 800), (800, 500)
ROUND, FILMED_ROUND, ARCADE = 617, 2, 66
MEDALS = (Medal.GOLD, Medal.SILVER, Medal.BRONZE, Medal.BRONZE)
HAZARD_COURSE, HAZARD_HOLE = "the-last-light", 3
NO_TIPS = {"tips_seen": tuple({tip.name for tip in (*TIPS, *ARCADE_TIPS)})}
FRAME_MS = 50
FRAMES_A_MOVE = 4


def picture(driver: Driver) -> Image.Image:
    return Image.frombytes("RGB", driver.surface.size, pygame.image.tobytes(driver.surface, "RGB"))


def best_line(driver: Driver) -> tuple[Move, ...]:
    return finish(solve(driver.position)).moves


def let_run(driver: Driver, seconds: float) -> None:
    for _ in range(round(seconds * 1000 / FRAME_MS)):
        driver.frame(FRAME_MS / 1000)


def save(driver: Driver, name: str) -> None:
    picture(driver).save(MEDIA / f"{name}.webp", quality=85, method=6)


def still(driver: Driver, name: str) -> None:
    driver.post(pygame.WINDOWLEAVE)  # so that nothing is hovered
    driver.settle()
    save(driver, name)


def play_into_long_run(driver: Driver) -> None:
    """To the last card but one of the longest early run, while the columns are still full."""
    line = best_line(driver)[:26]
    runs = [run_lengths(line[:made])[-1] for made in range(len(line) + 1)]
    made = runs.index(max(runs)) - 1
    driver.play(line[: made - 3])
    driver.settle()
    for move in line[made - 3 : made]:
        driver.play([move])
        let_run(driver, 0.24)


def round_stills(driver: Driver) -> None:
    """A round of longest runs with two perfect holes, which is enough to win it."""
    for hole in range(1, HOLES + 1):
        driver.settle()
        if hole == 5:
            play_into_long_run(driver)
            still(driver, "table")
        if hole in (5, 7):
            driver.play(best_line(driver))
        driver.play_out()
        driver.press("Enter")
    driver.app.jobs.finish_wanted()
    let_run(driver, 4.2)
    save(driver, "podium")
    driver.press("S")
    driver.settle()
    driver.press("R")
    driver.settle()
    driver.press("N")
    still(driver, "review")
    while len(driver.app.scenes) > 1:
        driver.press("Esc")
    still(driver, "menu")


def start_match(driver: Driver, course: str, medal: Medal) -> None:
    request = Request(Match.mode, number=ROUND, course=course, medal=medal)
    finish(driver.session.deal_ahead(request))
    driver.app.routes.start(request)
    driver.settle()


def win_hole(driver: Driver) -> None:
    driver.play(best_line(driver))
    driver.press("Enter")
    driver.settle()


def tour_stills(driver: Driver) -> None:
    """Half the Tour on best lines, and a hole of its last course."""
    for course, best in zip(designs(), MEDALS, strict=False):
        for medal in list(Medal)[:best]:
            start_match(driver, course, medal)
            while isinstance(driver.app.scene, MatchTable):
                win_hole(driver)
    driver.press("Enter")
    still(driver, "tour")
    start_match(driver, HAZARD_COURSE, Medal.BRONZE)
    for _ in range(HAZARD_HOLE - 1):
        win_hole(driver)
    still(driver, "hazards")


def arcade_stills(driver: Driver) -> None:
    """A pick, and a boss's hole at the best of its early cards, while its hazards still show."""
    driver.open_game(staged(6, BUSY_BAG[:-1], first=ARCADE))
    still(driver, "clubs")
    driver.open_game(game := staged(6, BUSY_BAG, first=ARCADE))
    end = played_out(game.hole)
    moments = end.moments
    made = max(range(1, 10), key=lambda at: moments[at].points - moments[at - 1].points)
    driver.play(end.moves[: made - 1])
    driver.settle()
    driver.play([end.moves[made - 1]])
    let_run(driver, 0.6)
    save(driver, "arcade")


def film(driver: Driver) -> None:
    """The last runs of a clear, its celebration and the leaderboard."""
    frames = []

    def roll(count: int) -> None:
        for _ in range(count):
            let_run(driver, FRAME_MS / 1000)
            frames.append(picture(driver))

    line = best_line(driver)
    driver.play(line[:-16])
    driver.settle()
    for move in line[-16:]:
        driver.play([move])
        roll(FRAMES_A_MOVE)
    while driver.app.timeline.moving:
        roll(1)
    durations = [FRAME_MS] * (len(frames) - 1) + [2000]
    options = {"duration": durations, "quality": 50, "minimize_size": True}
    frames[0].save(MEDIA / "clear.webp", "WEBP", save_all=True, append_images=frames[1:], **options)


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    MEDIA.mkdir(exist_ok=True)
    takes: list[tuple[Callable[[Driver], None], tuple[int, int], dict[str, Any]]] = [
        (round_stills, STILL, {"round": ROUND}),
        (tour_stills, STILL, {}),
        (arcade_stills, STILL, {}),
        (film, FILM, {"round": FILMED_ROUND}),
    ]
    for take, size, game in takes:
        with (
            TemporaryDirectory() as scratch,
            closing(Driver(Path(scratch), size, settings=NO_TIPS | {"face": 0}, **game)) as driver,
        ):
            take(driver)


if __name__ == "__main__":
    main()
