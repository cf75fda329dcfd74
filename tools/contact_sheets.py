"""A picture of each course's nine holes, from the real table: `python -m tools.contact_sheets`."""

import argparse
import os
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from game.career.courses import designs
from game.career.matches import Medal
from game.engine.round import HOLES
from game.modes.match import Match
from tools.driver import Driver
from tools.make_media import NO_TIPS, picture

ACROSS = 3


def tables(course: str, size: tuple[int, int], high_contrast: bool) -> Iterator[Image.Image]:
    """Copying the host's line halves every hole, so the match goes to the ninth."""
    settings = {**NO_TIPS, "high_contrast": high_contrast, "speed": "instant"}
    with (
        TemporaryDirectory() as folder,
        closing(Driver(Path(folder), size, settings=settings)) as driver,
    ):
        driver.app.routes.play_match(course, Medal.BRONZE)
        for _ in range(HOLES):
            driver.settle()
            yield picture(driver)
            match = driver.session.waiting_in(Match.mode)
            assert isinstance(match, Match)
            driver.play(match.dealt[0].host_moves or ())
            driver.settle()
            driver.press("Enter")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for the sheets")
    parser.add_argument("courses", type=int, nargs="*", help="from 1; all, if none is given")
    parser.add_argument("--size", type=int, nargs=2, default=(640, 480), help="of the window")
    parser.add_argument("--high-contrast", action="store_true")
    options = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    options.folder.mkdir(parents=True, exist_ok=True)
    width, height = options.size
    for number, course in enumerate(designs().values(), 1):
        if number in options.courses or not options.courses:
            sheet = Image.new("RGB", (ACROSS * width, ACROSS * height))
            pictures = tables(course.id, (width, height), options.high_contrast)
            for index, table in enumerate(pictures):
                sheet.paste(table, (index % ACROSS * width, index // ACROSS * height))
            sheet.save(options.folder / f"{number}-{course.id}-{width}x{height}.png")


if __name__ == "__main__":
    main()
