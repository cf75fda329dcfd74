"""Turn assets/icon/icon.svg into each system's icon file: `python -m tools.make_icon`."""

import pygame
from PIL import Image

from game.resources import ASSETS

FOLDER = ASSETS / "icon"
WINDOWS_SIZES = (16, 24, 32, 48, 64, 128, 256)
MAC_SIZES = (32, 64, 128, 256, 512, 1024)


def render(size: int) -> Image.Image:
    surface = pygame.image.load_sized_svg(FOLDER / "icon.svg", (size, size))
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))


def main() -> None:
    render(256).save(FOLDER / "icon.png", optimize=True)
    for name, sizes in (("icon.ico", WINDOWS_SIZES), ("icon.icns", MAC_SIZES)):
        # Each size is drawn from the vectors, which is sharper than shrinking the largest.
        images = [render(size) for size in sizes]
        images[-1].save(FOLDER / name, append_images=images, sizes=[i.size for i in images])


if __name__ == "__main__":
    main()
