"""The title poster. Its left half stays dark and calm, for the logo and the menu."""

from tools.scenery import buildings, course, land, plants, sky
from tools.scenery.canvas import CREAM, Canvas, hazed
from tools.scenery.golfer import golfer
from tools.scenery.shapes import blob, box, limb, oval, points


def poster() -> Canvas:
    # This is drawn before the first frame, so layers stop just below where the next one starts.
    c = Canvas(10, sun=1, shadow=1.4)
    c.fill(
        box(-4, -4, 1608, 484),
        c.sweep((560, -190), (900, 580), "#12303f", "#1c4a58", "#4c7c7c", "#d8a070", "#ffcf78"),
    )
    c.fill(oval(1090, 385, 165), "#ffe2a0", 0.2)
    c.fill(oval(1090, 385, 126), "#ffe2a0", 0.3)
    c.fill(oval(1090, 385, 94), "#fff0c0")
    sky.streak(c, 1420, 190, 420, "#d8a080", "#ffdca0")
    sky.streak(c, 900, 320, 300, "#d8a080", "#ffdca0")
    land.hill(
        c,
        "-9,400 260,380 560,420 820,412 1080,452 1350,425 1609,395",
        510,
        c.sweep((200, 0), (1200, 0), "#24505a", "#5c7474", "#c89470"),
    )
    land.woods(
        c,
        "-9,455 300,462 700,484 1080,496 1609,468",
        30,
        545,
        c.sweep((200, 0), (1200, 0), "#193f42", "#2c5850", "#6c7c54"),
    )
    land.hill(
        c,
        "-9,535 400,526 860,516 1250,528 1609,515",
        1004,
        c.sweep((1000, 440), (640, 1000), "#8c9c4c", "#36703f", "#1a4a36", "#12352b"),
    )
    buildings.clubhouse(
        c, 880, 526, 84, ("#b08c70", "#ecd0a0", "#fff0c8"), ("#542c2c", "#94402f", "#d0703c")
    )
    course.fairway(
        c,
        "930,610 850,660 900,730 760,830 520,1010",
        "1130,610 1130,660 1290,720 1480,830 1720,1010",
        "#9cb454",
        "#4c8c48",
        "#2a6840",
        stripes=9,
    )
    course.green(
        c,
        blob(1030, 594, 150, 32, (1, 1.05, 0.9, 1.05, 1, 1, 0.9, 1.05)),
        ("#6c9c48", "#9cbc58", "#bccc64"),
        1,
        30,
    )
    sand = ("#b08c64", "#ecc88c", "#fce0a0")
    course.bunker(c, blob(812, 622, 62, 18, course.KIDNEY), sand)
    course.flag(c, 1040, 594, 112, -1)
    leaves = ("#173f36", "#2c5c3e", "#a0a04c")
    for x, y, height in ((745, 540, 110), (712, 546, 140)):
        plants.poplar(c, x, y, height, hazed(leaves, "#2c5850", 0.3))
    for x, y, height in ((1480, 600, 250), (1575, 660, 400)):
        plants.spruce(c, x, y, height, leaves)
    plants.spruce(c, 50, 720, 480, ("#0e2c28", "#143a32", "#1f4c3c"))
    c.fill(limb(points("1190,420 1120,262 1040,215 990,250"), 0.5, 4), CREAM, 0.55)
    c.fill(oval(987, 255, 7), CREAM)
    golfer(c, 1290, 890, 560)
    return c
