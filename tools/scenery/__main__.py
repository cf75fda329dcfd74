"""Writes every picture into assets/."""

from game.resources import ASSETS
from tools.scenery import afternoon, evening, island, logo, morning, title

HOLES = (
    morning.misty_pines,
    morning.birch_park,
    morning.lake_bridge,
    afternoon.seaside_links,
    afternoon.mountain_meadow,
    afternoon.red_desert,
    evening.autumn_windmill,
    evening.sunset_cliffs,
    evening.clubhouse_at_dusk,
)


def pictures() -> dict[str, str]:
    """The text of each SVG file, by its path inside assets/."""
    views = {f"views/{number}.svg": draw().svg() for number, draw in enumerate(HOLES, start=1)}
    others = {
        "views/title.svg": title.poster,
        "views/map.svg": island.island,
        "logo.svg": logo.logo,
    }
    return views | {name: draw().svg() for name, draw in others.items()}


def main() -> None:
    (ASSETS / "views").mkdir(parents=True, exist_ok=True)
    for name, text in pictures().items():
        (ASSETS / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
