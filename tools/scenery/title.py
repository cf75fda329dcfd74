"""The title poster. Its left half stays dark and calm, for the logo and the menu."""

from tools.scenery import buildings, course, land, plants, sky
from tools.scenery.canvas import CREAM, Canvas, hazed
from tools.scenery.golfer import golfer
from tools.scenery.shapes import blob, box, oval, points


def poster() -> Canvas:
    # This is drawn before the first frame, so each layer stops just below the top of the next.
    c = Canvas(10, sun=1, shadow=0.9)
    _distance(c)
    _hole(c)
    c.fill("M1160 330C1100 170 1000 150 958 232C996 144 1102 168 1160 330z", CREAM, 0.8)
    c.fill(oval(953, 243, 6.5), CREAM)
    golfer(c, 1265, 900, 610)
    return c


def _across(c: Canvas, *colours: str) -> str:
    """A paint that warms from the shaded left to the sunlit right."""
    return c.sweep((330, 700), (1060, 300), *colours)


def _distance(c: Canvas) -> None:
    dusk = ("#112c3c", "#19465a", "#46787c", "#e0986c", "#ffc66c")
    c.fill(box(-4, -4, 1608, 474), c.sweep((620, -200), (860, 600), *dusk))
    for radius, opacity in ((170, 0.16), (126, 0.28)):
        c.fill(oval(1035, 385, radius), "#ffe2a0", opacity)
    c.fill(oval(1035, 385, 92), "#fff0c0")
    sky.streak(c, 1400, 170, 480, "#e09874", "#ffe0a4")
    sky.streak(c, 880, 345, 330, "#e09874", "#ffdca0")
    far = "-9,392 200,372 480,410 760,402 1030,448 1300,432 1609,392"
    land.hill(c, far, 490, _across(c, "#214a58", "#486870", "#d0906c"))
    near = "-9,430 260,446 560,440 860,468 1150,484 1400,462 1609,452"
    land.hill(c, near, 515, _across(c, "#1b424c", "#34595c", "#9c7c60"))
    woods = "-9,484 300,490 700,494 1080,512 1609,496"
    land.woods(c, woods, 22, 545, _across(c, "#153838", "#204a44", "#4c6848"))


def _hole(c: Canvas) -> None:
    turf = c.sweep((1000, 440), (760, 1000), "#8ca04c", "#2f6a40", "#194835", "#12352b")
    land.hill(c, "-9,538 400,532 860,522 1250,534 1609,525", 1004, turf)
    land.knoll(c, "-200,690 260,575 600,610 900,690", "#3c7848", 0.4)
    land.knoll(c, "-200,850 100,745 460,740 860,850", "#2c6444", 0.35)
    leaves = ("#143a32", "#2a5a3c", "#94984a")

    for x, y, height in ((770, 532, 104), (735, 538, 134)):
        plants.poplar(c, x, y, height, hazed(leaves, "#2c5850", 0.25))
    buildings.clubhouse(
        c, 885, 530, 80, ("#7c5c50", "#e0b88c", "#fff0c8"), ("#48282c", "#94402f", "#d0703c")
    )
    course.fairway(
        c,
        "960,612 880,660 930,725 800,830 600,1010",
        "1120,612 1120,660 1270,716 1480,825 1740,1010",
        "#a8bc58",
        "#5c9848",
        "#357644",
        stripes=9,
    )
    course.green(
        c,
        points("1168,588 1120,618 1010,628 915,616 898,590 965,574 1030,562 1115,563"),
        ("#6c9c48", "#a0c058", "#c4d068"),
        1,
        30,
    )
    sand = ("#b08c64", "#ecc88c", "#fce0a0")
    course.bunker(c, blob(830, 622, 60, 17, course.KIDNEY), sand)
    course.bunker(c, blob(1455, 700, 100, 30, course.LOBED), sand)
    course.flag(c, 1050, 594, 108, -1)

    shade = ("#0d2a27", "#133830", "#1d4a3a")
    plants.spruce(c, 120, 640, 210, shade)
    plants.spruce(c, 25, 730, 480, shade)
    # These stand on the other side of the sun.
    c.sun = -1
    for x, y, height in ((1140, 534, 56), (1400, 540, 66)):
        plants.oak(c, x, y, height, hazed(leaves, "#8c8454", 0.2))
    plants.spruce(c, 1510, 590, 170, hazed(leaves, "#8c8454", 0.25))
    plants.spruce(c, 1585, 650, 380, leaves)
