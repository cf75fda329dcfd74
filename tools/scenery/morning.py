"""Holes one to three."""

from tools.scenery import buildings, course, land, plants, sky
from tools.scenery.canvas import Canvas, hazed
from tools.scenery.course import KIDNEY, LOBED, SHADE
from tools.scenery.shapes import blob, oval, points


def misty_pines() -> Canvas:
    c = Canvas(1, sun=-1, shadow=1.5)
    air = "#e9c9b8"
    sky.sky(c, 400, "#5f7aa6", "#a99bb8", "#f0b9a8", "#ffe0ae")
    sky.sun(c, 560, 290, 54, "#fff4d2", "#ffe9bd")
    for x, y, width in ((170, 170, 440), (930, 190, 520), (1440, 135, 400)):
        sky.streak(c, x, y, width, "#f0bcb8", "#ffe0bc")
    land.hill(
        c,
        "-9,270 190,250 420,305 620,322 860,275 1100,240 1350,275 1609,230",
        400,
        "#ab9fbb",
        "#f3d0b8",
    )
    land.firs(
        c, "-9,320 250,335 520,372 800,350 1100,318 1350,335 1609,300", 20, 440, "#7f8fab", air
    )
    land.firs(c, "-9,365 240,385 560,425 860,420 1200,388 1609,360", 36, 480, "#547c8c", "#cfc3b8")
    land.hill(
        c,
        "-9,455 300,445 700,452 1100,440 1609,450",
        1004,
        "#7fa08c",
        "#35705c",
        "#20574a",
        "#17463e",
        "#123a35",
    )
    land.knoll(c, "-200,640 120,520 420,505 760,600", "#b8c49c", 0.3)
    land.knoll(c, "960,600 1240,515 1500,530 1800,640", "#b8c49c", 0.25)
    course.fairway(
        c,
        "850,450 690,480 720,525 420,610 210,780 170,1010",
        "900,450 850,482 1040,525 1160,610 1420,780 1500,1010",
        "#a3b98f",
        "#47876a",
        "#2c6d55",
        "#215a48",
    )
    course.far_green(c, 868, 457, "#a9bf94")
    course.bunker(c, blob(1070, 500, 70, 14, KIDNEY), ("#a99f98", "#dcc8ae", "#efd8b8"))
    needles = ("#123a3a", "#1f5650", "#6d8f6c")
    for x, y, height in (
        (420, 480, 120),
        (340, 490, 160),
        (490, 474, 84),
        (1200, 480, 110),
        (1290, 492, 150),
    ):
        plants.spruce(c, x, y, height, hazed(needles, "#9db2ae", 0.42))
    land.mist(c, 420, 468, 900, "#fbe4d0", 0.6)
    land.mist(c, 1230, 462, 800, "#fbe4d0", 0.5)
    buildings.deer(c, 560, 535, 52, "#34504e", stag=True)
    buildings.deer(c, 615, 522, 38, "#46645e", stag=False)
    for x, y, height in ((235, 560, 270), (1400, 560, 260)):
        plants.spruce(c, x, y, height, hazed(needles, "#9db2ae", 0.2))
    land.mist(c, 200, 565, 640, "#dfe0d4", 0.3)
    for x, y, height in ((130, 640, 420), (20, 690, 560), (1490, 630, 400), (1590, 690, 550)):
        plants.spruce(c, x, y, height, needles)
    course.putting_green(
        c,
        "1350,770 1290,862 1060,912 780,922 500,900 "
        "335,830 345,725 520,650 760,636 980,632 1220,672",
        ("#27664f", "#2e7558", "#367c60"),
        1,
    )
    course.bunker(c, blob(1500, 845, 124, 50, KIDNEY), ("#8f8a84", "#c4b49c", "#dcc6a6"))
    # The first tee: a level lawn and its two markers.
    course.green(
        c,
        points("262,812 240,872 60,886 -60,860 -40,792 130,780"),
        ("#24604c", "#2e7558", "#3d8464"),
        1,
        34,
    )
    for x, y in ((90, 846), (218, 832)):
        c.fill(oval(x + 14, y + 8, 22, 4), SHADE, 0.3)
        c.fill(oval(x, y, 10), "#b8433a")
        c.fill(oval(x - 3, y - 3, 4.5), "#e87c62")
    buildings.bench(c, 190, 738, 50, ("#2e2a26", "#6e5240", "#b08a66"))
    plants.tufts(c, "0,915 230,1004", 12, 30, "#2a6450")
    plants.tufts(c, "1440,920 1600,1004", 9, 30, "#2a6450")
    return c


def birch_park() -> Canvas:
    c = Canvas(2, sun=-1, shadow=0.9)
    air = "#cfe4d8"
    sky.sky(c, 390, "#5ea3c9", "#93c6d8", "#d3e6d8", "#f6efc8")
    for x, y, width in ((400, 225, 330), (1130, 200, 400), (790, 150, 170)):
        sky.cumulus(c, x, y, width, "#e2ece4", "#b4d4dc")
    land.hill(c, "-9,310 260,285 560,325 900,305 1250,275 1609,305", 410, "#8fb9be", air)
    land.hill(c, "-9,335 250,350 600,352 960,338 1300,345 1609,325", 450, "#9cc08e", "#b9d09a")
    land.swell(c, "180,352 420,356 760,398", 24, "#d9d58c")
    land.swell(c, "1050,392 1300,352 1609,345", 26, "#7fb08a")
    land.woods(c, "660,400 780,360 900,346 1080,356 1200,400", 20, 402, "#6ba08c", "#8db894")
    buildings.church(c, 930, 376, 112, ("#9fb0ae", "#e8e4cc", "#f8f2da"), "#a8766a")
    land.woods(c, "-9,385 260,392 560,415 860,404 1200,400 1609,378", 30, 460, "#4c8c72", "#79ab7c")
    land.hill(
        c,
        "-9,425 330,440 700,428 1100,440 1609,418",
        1004,
        "#7fae62",
        "#3f8450",
        "#2a6c44",
        "#1f593a",
        "#194c34",
    )
    land.knoll(c, "900,560 1200,472 1450,480 1800,580", "#c4dc78", 0.4)
    land.knoll(c, "-200,600 100,490 340,496 620,580", "#c4dc78", 0.35)
    land.knoll(c, "1200,740 1480,630 1800,740", "#9cc860", 0.25)
    course.fairway(
        c,
        "560,430 640,462 560,520 330,610 150,790 110,1010",
        "640,429 860,460 1010,520 1240,610 1400,790 1400,1010",
        "#a5c770",
        "#549a58",
        "#367c4a",
        "#28683f",
        stripes=13,
    )

    course.far_green(c, 612, 438, "#acce76")
    leaves = ("#2f6e48", "#5f9e4e", "#a9c95e")
    sand = ("#b0a07c", "#dcc998", "#eddcaa")
    for x, y, height in ((1060, 462, 112), (1140, 470, 84), (440, 468, 100)):
        plants.oak(c, x, y, height, hazed(leaves, air, 0.2))
    course.bunker(c, blob(480, 512, 78, 17, KIDNEY), sand)
    course.bunker(c, blob(1090, 528, 84, 19, LOBED), sand)
    for x, y, height in (
        (300, 540, 270),
        (1330, 545, 280),
        (190, 600, 400),
        (1440, 615, 420),
        (85, 670, 540),
        (1545, 690, 570),
    ):
        plants.birch(c, x, y, height, leaves)
    course.putting_green(
        c,
        "1285,800 1190,895 940,922 680,908 430,890 "
        "262,815 275,715 440,640 680,632 900,642 1175,670",
        ("#276840", "#307846", "#377d4a"),
        -1,
    )
    course.bunker(c, blob(1455, 800, 130, 60, LOBED), sand)
    shrub = ("#1b4e38", "#2f7046", "#56944c")
    plants.bush(c, 40, 790, 84, shrub, "#e9a8b4")
    plants.bush(c, 150, 850, 54, shrub, "#f2d6d2")
    plants.flowers(c, "0,660 200,715", 36, 4, "#8f9be0")
    plants.flowers(c, "1430,670 1600,722", 32, 4, "#8f9be0")
    plants.spires(c, "0,900 150,990", 14, 58, "#3b7c4a", "#8a92d8")
    for meadow, count in (
        ("0,690 220,990", 34),
        ("1400,880 1600,990", 16),
        ("1380,640 1600,735", 14),
    ):
        plants.daisies(c, meadow, count)
    return c


def lake_bridge() -> Canvas:
    c = Canvas(3, sun=1, shadow=0.6)
    sky.sky(c, 380, "#4a95c2", "#7fbbd6", "#c8e4e0", "#e8f0d8")
    for x, y, width in ((120, 200, 300), (760, 190, 380), (1470, 180, 300)):
        sky.cumulus(c, x, y, width, "#dcecec", "#a8d0e0")
    land.hill(
        c, "-9,270 200,235 460,290 740,318 1020,262 1280,220 1609,275", 385, "#7aa6bf", "#bcd8d8"
    )
    land.hill(c, "-9,300 230,318 540,362 860,368 1200,322 1609,296", 390, "#5b9898", "#8fbcab")
    land.woods(c, "-9,358 300,366 640,384 1000,380 1609,352", 22, 394, "#3f8072", "#4f907a")
    land.water(c, 390, 930, "#b5dad8", "#58a2b8", "#33809e", "#276a8a", "#1f5876")
    with c.group("translate(0 741) scale(1 -.9)"):
        land.woods(c, "-9,358 300,366 640,384 1000,380 1609,352", 22, 390, "#4f907a30", "#4f907ab0")
    land.ripples(c, "0,400 1600,600", 50, "#e2f2ec", 0.45)
    buildings.sailboat(c, 240, 428, 52, "#e0604a")
    buildings.bridge(c, 810, 498, 108, ("#6f7470", "#b3a88e", "#dbcca6"))
    bank = (
        "M-9 440Q200 446 400 452Q520 438 560 474"
        "Q610 500 560 514C480 534 420 526 330 532S120 550-9 540z"
    )
    with c.group("translate(0 -96) scale(1 1.225)"):
        c.fill(bank, "#1f6068", 0.4)
    with c.group("translate(2 6)"):
        c.fill(bank, "#23503f")
    c.fill(bank, c.fade(440, 545, "#7db262", "#3a804e"))

    leaves = ("#1f5a42", "#3c8450", "#86b85a")
    for x, y, height in ((455, 478, 96), (330, 474, 124)):
        plants.oak(c, x, y, height, leaves)
    for x, y, height in ((110, 478, 250), (48, 486, 300), (175, 476, 190)):
        plants.poplar(c, x, y, height, leaves)
    shore = (
        "M1609 440Q1350 430 1120 446Q1060 460 1040 500Q1170 556 940 578"
        "C640 584 300 570 232 690C180 790 290 880-9 900V1004H1609z"
    )
    with c.group("translate(-5 5)"):
        c.line(shore[: shore.index("V")], "#1f4f48", 9)
    c.fill(shore, c.fade(440, 1000, "#6ba55c", "#35804e", "#266a46", "#1d583e", "#184c38"))
    course.fairway(
        c,
        "1140,470 1190,520 1060,585 560,630 330,790 300,1010",
        "1165,468 1290,510 1350,580 1380,660 1430,800 1500,1010",
        "#8fbe68",
        "#44904f",
        "#30784a",
        "#25643f",
    )
    course.far_green(c, 1176, 470, "#94c46c")
    plants.oak(c, 1300, 462, 120, leaves)
    plants.willow(c, 1490, 650, 350, ("#22603f", "#4b9150", "#93bf62"))
    course.putting_green(
        c,
        "1352,765 1290,850 1120,905 860,922 600,908 400,880 "
        "322,790 400,690 620,646 850,640 1080,628 1280,672",
        ("#256a46", "#2d784d", "#348051"),
        1,
    )
    course.bunker(c, blob(1495, 840, 118, 50, KIDNEY), ("#a89c7c", "#d8c79a", "#eadaac"))
    land.ripples(c, "0,600 170,860", 14, "#9fd0d8", 0.4)
    buildings.swan(c, 150, 650, 46)
    buildings.swan(c, 66, 628, 36)
    for x, y, size in ((60, 790, 26), (120, 816, 21), (40, 838, 30), (150, 772, 17)):
        with c.stand(x, y, size):
            c.fill("M0 0L96-12A100 36 0 1 0 98 8z", "#4f9860")
    plants.agave(c, 56, 790, 15, ("#d9809a", "#f0b0bc", "#fbe0de"))
    plants.spires(c, "0,905 200,935", 14, 84, "#3f8450", "#6a4630")
    return c
