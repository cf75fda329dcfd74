"""The Tour's map: an island that runs from morning at the front to dusk at the back.

It is drawn at two units to the stage's one. Sea and sky go on far beyond it, for any window.
"""

from game.ui.drawing import tour_map
from tools.scenery import buildings, course, land, plants, sky
from tools.scenery.canvas import CREAM, Canvas, Tones, hazed
from tools.scenery.course import KIDNEY, LOBED
from tools.scenery.shapes import (
    blob,
    box,
    grown,
    loop,
    numbers,
    oval,
    points,
    shifted,
)

_FAR, _HORIZON = 9000, 200
_COAST = points(
    "40,560 90,440 230,370 400,330 480,290 640,236 820,262 960,236 1100,196 1290,186 1450,226 "
    "1480,300 1410,370 1440,450 1490,530 1470,610 1560,680 1550,760 1440,830 1330,930 "
    "1160,1040 800,1090 420,1060 150,960 30,830 10,690"
)
_DUSK = "#6c4c88"
_LEAVES = ("#2c6a44", "#4c9448", "#9cc85c")
_NEEDLES = ("#143c3c", "#1f5c4c", "#4c8c60")
_AMBER = ("#8c4c26", "#c87828", "#f0b044")
_SCARLET = ("#7e2c2a", "#c04a2c", "#ee8438")
_NIGHT = ("#1a2444", "#27405a", "#4c6478")
_SAND = ("#b89868", "#ecd49c", "#f8e8bc")


def island() -> Canvas:
    c = Canvas(10, sun=-1, shadow=0.5, size=(1600, 1200))
    _sky_and_sea(c)
    _shore(c)
    _ground(c)
    _route(c)
    for place in (_last_light, _cliffs, _ridge, _dunes, _woods, _point, _hollow, _lake, _meadow):
        place(c)
    return c


def _sky_and_sea(c: Canvas) -> None:
    colours = "#232a5c", "#4c3f7c", "#a0548a", "#ec7c68", "#ffc070"
    c.fill(box(-_FAR, -_FAR, 2 * _FAR, _FAR + _HORIZON + 2), c.fade(-90, _HORIZON, *colours))
    sky.stars(c, 40, 70, "#f6f0dc")
    sky.sun(c, 800, 176, 56, "#ffeeb4", "#ffd88a")
    sky.crescent(c, 1530, 166, 34, "#fbf0cc")
    for x, y, width in ((-520, 120, 460), (-90, 150, 380), (560, 112, 340), (1030, 76, 320)):
        sky.streak(c, x, y, width, "#8c4a80", "#ffa878")
    for x, y, width in ((1740, 140, 400), (2200, 100, 460)):
        sky.streak(c, x, y, width, "#8c4a80", "#ffa878")
    sea = "#e88c74", "#74588c", "#3c6c9c", "#2c80a8", "#2488ac", "#1f7ca0", "#1a6c90"
    c.fill(box(-_FAR, _HORIZON, 2 * _FAR, _FAR), c.fade(_HORIZON, 1100, *sea))
    land.glitter(c, 800, _HORIZON, 270, 90, "#ffdc94")
    land.ripples(c, "-900,214 2500,400", 110, "#f8b898", 0.35)
    land.ripples(c, "-900,420 2500,1190", 190, "#d4f0f4", 0.3)
    for x, y, size in ((-170, 470, 96), (1760, 900, 120), (-480, 860, 130), (2080, 520, 90)):
        _islet(c, x, y, size)
    for x, y, height, jib in (
        (-130, 800, 96, "#d8483e"),
        (1700, 520, 70, "#f5b942"),
        (1545, 470, 52, "#d8483e"),
        (70, 320, 44, "#f5b942"),
    ):
        buildings.sailboat(c, x, y, height, jib)


def _islet(c: Canvas, x: float, y: float, size: float) -> None:
    shore = blob(x, y, size, size * 0.34, LOBED)
    c.fill(loop(grown(shore, 22, 12)), "#a8e4e0", 0.3)
    c.fill(loop(shifted(shore, 0, 5)), _SAND[1])
    c.fill(loop(shifted(grown(shore, -10, -5), 0, -3)), "#5c9c50")
    plants.cypress(c, x + size * 0.2, y, size * 0.8, _LEAVES)
    course.flag(c, x - size * 0.35, y + 2, size * 0.42)


def _shore(c: Canvas) -> None:
    for reach, opacity in ((56, 0.14), (30, 0.22)):
        shallows = c.fade(260, 620, "#a8e4e000", "#a8e4e0")
        c.fill(loop(shifted(grown(_COAST, reach, reach * 0.6), 0, 22)), shallows, opacity)
    c.line(loop(shifted(grown(_COAST, 12, 8), 0, 18)), c.fade(260, 520, "#fffaf000", CREAM), 5, 0.8)
    c.fill(
        loop(shifted(grown(_COAST, 6, 4), 0, 16)), c.fade(220, 640, "#54385c", "#c89878", "#f4dca4")
    )
    grass = "#34486c", "#5c6c64", "#7c9450", "#6ca850", "#62ac52", "#4c9c4c", "#3c8848"
    c.fill(loop(grown(_COAST, -8, -2)), c.fade(200, 1080, *grass))


def _ground(c: Canvas) -> None:
    """Each country's own colour of earth."""
    for x, y, rx, ry, colour, strength in (
        (1220, 270, 330, 110, "#1c2858", 0.9),
        (680, 310, 230, 80, "#c86850", 0.9),
        (1200, 490, 290, 130, "#dc9838", 1),
        (980, 760, 250, 150, "#1c5c48", 0.9),
        (220, 740, 240, 170, "#c4dc6c", 0.8),
        (1390, 710, 170, 100, "#c8d080", 0.8),
    ):
        c.glow(x, y, rx, ry, colour, strength)
    desert = points("520,500 610,420 780,396 930,420 990,500 950,590 790,626 610,600")
    c.fill(loop(grown(desert, 18, 10)), "#d8c070", 0.5)
    c.fill(loop(desert), c.fade(400, 620, "#e09c60", "#f0c880", "#f4d898"))
    for crest in ("560,560 640,528 740,556", "800,590 880,556 960,560", "820,470 890,450 960,480"):
        land.swell(c, crest, 16, "#c88850", 0.5)


def _route(c: Canvas) -> None:
    """One long fairway. The game marks the way along it."""
    path = ""
    for index in range(len(tour_map.STOPS) - 1):
        start, *rest = ((2 * x, 2 * y) for x, y in tour_map.leg(index))
        path += f"M{numbers(*start)}C{numbers(*(value for point in rest for value in point))}"
    c.line(path, c.fade(240, 800, "#26385c", "#4c7044", "#3c8444"), 40, 0.55)
    c.line(path, c.fade(240, 800, "#4c6480", "#7ca458", "#90cc68"), 30)


def _grove(c: Canvas, places: str, height: float, *kinds: Tones, conifers: bool = False) -> None:
    tree = plants.spruce if conifers else plants.oak
    for index, (x, y) in enumerate(sorted(points(places), key=lambda place: place[1])):
        tree(c, x, y, height * c.any(0.85, 1.15), kinds[index % len(kinds)])


def _last_light(c: Canvas) -> None:
    c.glow(1310, 240, 220, 110, buildings.LAMPLIGHT, 0.45)
    for x, y, height in ((1020, 246, 70), (1046, 238, 84), (1450, 262, 86), (1428, 246, 70)):
        plants.poplar(c, x, y, height, _NIGHT)
    walls, roof = ("#8c7488", "#c8a8a0", "#f0d8bc"), ("#1c2040", "#34345c", "#54507c")
    buildings.clubhouse(c, 1310, 262, 104, walls, roof)
    for x, y in ((1268, 316), (1356, 316), (960, 300)):
        buildings.lamp(c, x, y, 48, "#141c34")
    _grove(c, "1420,316 1390,350 1452,296", 60, _NIGHT)


def _cliffs(c: Canvas) -> None:
    rock = ("#4e2c4c", "#a6505a", "#f4905c")
    land.cliff(c, "462,236 490,250 528,258 570,262 612,268 650,272", 62, rock, "#a6505a")
    top = c.sweep((480, 0), (800, 0), "#d8945c", "#a8845c", "#7c6c64", "#48586800")
    c.fill("M460 237Q500 206 620 214Q720 222 800 262Q760 330 640 330L650 273Q530 262 488 251z", top)
    for x, y, height in ((410, 290, 62), (905, 238, 34)):
        land.stack(c, x, y, height, rock, "#f8d0c0")
    needles = ("#2a2440", "#3e4a4c", "#d08c54")
    plants.cypress(c, 552, 240, 84, needles)
    plants.cypress(c, 850, 292, 60, needles)


def _ridge(c: Canvas) -> None:
    rock, snow = ("#4c4c84", "#7c9068", "#a890b4"), ("#b0a8dc", "#e8d0e0", "#ffece0")
    for peak, half, foot in (((330, 282), 110, 420), ((215, 236), 135, 440), ((124, 350), 70, 480)):
        land.mountain(c, peak, half, foot, rock, snow)
    skirt = "70,492 98,486 126,494 154,488 184,490 176,452 204,450 232,452 350,446 384,430 416,426"
    _grove(c, skirt, 46, hazed(_NEEDLES, _DUSK, 0.25), conifers=True)
    _grove(c, "96,540 130,566 160,520 84,596 450,470 480,446 420,600", 58, _NEEDLES, conifers=True)
    c.line("M300 176q14-14 26 0q12-14 26 0M366 156q9-9 17 0q8-9 17 0", "#2c2448", 4)


def _dunes(c: Canvas) -> None:
    rock = ("#984838", "#cc6c40", "#f09454")
    land.mesa(c, 850, 376, 46, 462, hazed(rock, _DUSK, 0.08))
    land.mesa(c, 628, 392, 34, 462, rock)
    land.mesa(c, 922, 426, 18, 478, rock)
    for x, y, height in ((570, 486, 50), (940, 596, 62), (890, 520, 40), (600, 586, 56)):
        plants.saguaro(c, x, y, height, ("#24583c", "#3c8050", "#78b068"))


def _woods(c: Canvas) -> None:
    _grove(c, "1060,420 1110,404 1020,446 1270,420 1400,452", 72, _AMBER, _SCARLET)
    buildings.windmill(c, 1334, 470, 132, ("#8c6456", "#d8b48c", "#f6dcaa"), "#54342c")
    _grove(c, "1436,530 1040,574 1010,610 1300,596 1070,622", 76, _SCARLET, _AMBER)


def _point(c: Canvas) -> None:
    for x, y, size in ((1530, 722, 26), (1560, 752, 18), (1470, 800, 20)):
        land.boulder(c, x, y, size, ("#54607c", "#8c94a0", "#d0d0c8"))
    buildings.lighthouse(c, 1500, 706, 170)
    course.bunker(c, blob(1330, 850, 52, 17, KIDNEY), _SAND)
    c.line("M1530 520q10-11 20 0q10-11 20 0M1556 570q7-8 14 0q7-8 14 0", CREAM, 3.5)


def _hollow(c: Canvas) -> None:
    back = "850,712 890,690 820,690 1050,690 1090,672 1130,690 1170,676 1206,700"
    _grove(c, back, 84, _NEEDLES, hazed(_NEEDLES, "#6ca850", 0.2), conifers=True)
    front = "1130,850 1170,826 1210,872 1100,900 820,884 1160,930"
    _grove(c, front, 100, _NEEDLES, conifers=True)
    buildings.deer(c, 1252, 822, 44, "#6c4028", stag=True)


def _lake(c: Canvas) -> None:
    course.pond(c, blob(600, 672, 160, 48, KIDNEY), "#9cdce4", "#48a8cc", "#2c88b8")
    land.ripples(c, "500,660 720,700", 10, "#f4fbf8", 0.6)
    buildings.swan(c, 668, 684, 24)
    buildings.swan(c, 702, 674, 18)
    buildings.sailboat(c, 510, 680, 54, "#d8483e")
    plants.willow(c, 770, 716, 92, _LEAVES)


def _meadow(c: Canvas) -> None:
    walls = ("#b0a498", "#ece4d0", "#fffaf0")
    buildings.church(c, 330, 654, 84, walls, "#c05040")
    for x, y, height in ((70, 730, 104), (112, 690, 90), (420, 900, 96)):
        plants.birch(c, x, y, height, hazed(_LEAVES, "#d8e878", 0.25))
    for corners in ("50,760 130,860", "290,760 400,880", "130,850 330,900", "680,830 790,900"):
        (left, top), (right, bottom) = points(corners)
        spots = [(c.any(left, right), c.any(top, bottom)) for _ in range(14)]
        c.fill("".join(oval(x, y, 5.5, 4) for x, y in spots), CREAM)
        c.fill("".join(oval(x, y, 2, 1.6) for x, y in spots), "#f5b942")
    course.flag(c, 420, 742, 58)
