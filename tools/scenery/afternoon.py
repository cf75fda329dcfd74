"""Holes four to six."""

from tools.scenery import buildings, course, land, plants, sky
from tools.scenery.canvas import Canvas, hazed
from tools.scenery.course import KIDNEY, LOBED, POT
from tools.scenery.shapes import blob


def seaside_links() -> Canvas:
    c = Canvas(4, sun=-1, shadow=0.4)
    sky.sky(c, 350, "#3f8fc4", "#72b4d8", "#b7dce4", "#eaf0dc")
    for x, y, width in ((170, 290, 400), (700, 225, 330), (1120, 305, 300)):
        sky.cumulus(c, x, y, width, "#e0eeee", "#aed4e4")
    land.water(c, 335, 560, "#27699a", "#2f8aae", "#55b4b8", "#9fd6c4")
    land.ripples(c, "0,345 1300,470", 60, "#e8f6f0", 0.5)
    buildings.sailboat(c, 560, 384, 66, "#e0604a")
    buildings.sailboat(c, 860, 356, 36, "#f0dcae")
    land.cliff(
        c,
        "1190,372 1228,358 1300,348 1345,346 1430,346 1490,348 1570,350 1640,352",
        80,
        ("#56606e", "#9a9484", "#d2c3a0"),
        "#f4fbf4",
    )
    c.fill("M1186 373Q1260 326 1430 328T1609 336V358Q1340 346 1186 373z", "#6fa060")
    buildings.lighthouse(c, 1500, 346, 225)
    for crest in ("60,436 380,458 700,464", "560,452 860,452 1140,424"):
        land.swell(c, crest, 4, "#eef7ec", 0.6)
    land.hill(c, "-9,452 300,478 640,486 1000,462 1300,424 1609,410", 540, "#eef7ec")
    land.hill(c, "-9,462 300,486 640,497 1000,470 1300,433 1609,416", 570, "#e4d2a0", "#d2ba84")
    for skyline in (
        "-9,440 90,412 220,450 340,462 520,530",
        "980,535 1150,478 1270,484 1420,440 1609,462",
    ):
        land.hill(c, skyline, 580, "#b3b468", "#6f9152")
    c.fill(
        "M90 411Q140 412 220 448Q280 452 340 460"
        "Q420 476 530 534H250Q240 480 170 466Q120 450 90 412z",
        c.fade(412, 530, "#e8d8a4", "#c8b880"),
    )
    c.fill(
        "M1420 440Q1500 436 1609 462V530H1540Q1530 490 1470 478Q1436 468 1420 440z",
        c.fade(440, 530, "#e8d8a4", "#c8b880"),
    )
    land.hill(
        c,
        "-9,530 140,500 340,532 600,522 860,534 1120,520 1400,540 1609,505",
        1004,
        "#86a458",
        "#4a8048",
        "#356c42",
        "#295c3c",
        "#224e36",
    )
    course.fairway(
        c,
        "640,524 520,556 400,610 250,720 240,860 130,1010",
        "900,535 1040,560 1130,615 1340,710 1380,860 1480,1010",
        "#92b562",
        "#4f8f50",
        "#387a48",
        "#2b6640",
    )
    for crest in (
        "-140,680 130,572 440,660",
        "1120,650 1400,566 1700,670",
        "300,600 520,548 760,610",
        "1380,790 1540,730 1720,790",
    ):
        land.knoll(c, crest, "#c8d078", 0.36)
    course.putting_green(
        c,
        "1290,750 1230,850 1040,908 800,912 560,920 340,872 "
        "255,780 330,700 500,648 740,644 960,626 1190,655",
        ("#2e6c42", "#367948", "#3e7e4a"),
        -1,
    )
    sand = ("#a8946c", "#dcc692", "#ecd9a6")
    for x, y, size in ((1400, 676, 62), (1470, 800, 104), (135, 846, 84)):
        course.bunker(c, blob(x, y, size, size * 0.42, POT), sand)
    gorse = ("#24503a", "#3a6c3e", "#5c8a44")
    for x, y, height in ((60, 700, 66), (175, 672, 42), (1570, 640, 52)):
        plants.bush(c, x, y, height, gorse, "#d9bf4a")
    for corners, count, height in (
        ("0,452 200,505", 12, 24),
        ("1150,486 1600,530", 16, 22),
        ("0,540 300,620", 12, 34),
        ("1350,550 1600,610", 9, 34),
    ):
        plants.tufts(c, corners, count, height, "#c4c47a", 0.4)
    plants.tufts(c, "0,930 190,1010", 10, 62, "#7f9a54", 0.4)
    plants.tufts(c, "1430,920 1600,1010", 10, 62, "#7f9a54", 0.4)
    return c


def mountain_meadow() -> Canvas:
    c = Canvas(5, sun=1, shadow=0.3)
    sky.sky(c, 420, "#2c6fb4", "#559bd0", "#9ccbe2", "#d4e8ea")
    sky.cumulus(c, 560, 230, 300, "#d4e6f0", "#98c4e2")
    sky.cumulus(c, 1300, 200, 260, "#d4e6f0", "#98c4e2")
    rock = ("#4a6490", "#a3c0d2", "#8c9cb8")
    snow = ("#9cb6dc", "#c4d4e8", "#dfe9f2")
    for peak in ((330, 215), (640, 240), (1130, 205), (1330, 235)):
        land.mountain(c, peak, 270, 450, hazed(rock, "#b4d2e4", 0.5), hazed(snow, "#b4d2e4", 0.35))
    for peak, half in (((90, 135), 400), ((1510, 128), 400), ((850, 112), 400)):
        land.mountain(c, peak, half, 470, rock, snow)
    land.firs(c, "-9,375 240,410 560,455 860,462 1200,425 1609,372", 22, 500, "#3c7080", "#6c9c9c")
    land.hill(
        c,
        "-9,440 280,462 700,470 1150,466 1609,432",
        1004,
        "#7db06a",
        "#3c8654",
        "#286c48",
        "#1d583e",
        "#174a38",
    )
    c.fill(
        "M380 488Q520 468 720 474T900 490Q800 500 830 514"
        "Q720 540 540 530Q440 524 470 506Q400 500 380 488z",
        c.fade(470, 535, "#2c7484", "#6cc0c8", "#a8dce0"),
    )
    land.ripples(c, "520,486 760,522", 9, "#e8f6f4", 0.55)
    course.fairway(
        c,
        "1010,470 960,505 860,556 430,620 200,790 180,1010",
        "1050,469 1090,500 1170,550 1250,630 1400,790 1440,1010",
        "#9cc872",
        "#4c9858",
        "#337c4c",
        "#266642",
        stripes=13,
    )
    for crest in (
        "-200,640 150,520 480,610",
        "1180,620 1450,520 1800,640",
        "-160,800 70,700 300,790",
    ):
        land.knoll(c, crest, "#a8d878", 0.3)
    course.far_green(c, 1036, 476, "#a0cc76")
    needles = ("#133f3a", "#22604a", "#569060")
    for x, y, height in (
        (300, 492, 86),
        (350, 500, 66),
        (250, 505, 110),
        (405, 520, 74),
        (905, 484, 52),
        (935, 480, 40),
        (1200, 490, 78),
        (1260, 505, 104),
        (1320, 500, 84),
    ):
        plants.spruce(c, x, y, height, hazed(needles, "#7fb0b0", 0.25))
    for x, y, height in ((140, 610, 230), (45, 660, 330), (1590, 560, 250), (1520, 530, 190)):
        plants.spruce(c, x, y, height, needles)
    buildings.chalet(c, 1515, 604, 96)
    plants.spruce(c, 1590, 730, 190, needles)
    course.putting_green(
        c,
        "1275,790 1240,880 1020,920 760,914 500,900 310,850 "
        "252,765 380,680 600,632 840,630 1060,650 1210,705",
        ("#256846", "#2c784e", "#338054"),
        -1,
    )
    course.bunker(c, blob(1465, 830, 126, 52, LOBED), ("#9aa098", "#d2cdb4", "#e4dfc4"))
    stone = ("#44586a", "#74858e", "#a9b2ac")
    for x, y, size in ((80, 800, 72), (165, 826, 36), (20, 836, 32)):
        land.boulder(c, x, y, size, stone)
    for colour in ("#b8ccb0", "#6f94d0"):
        plants.flowers(c, "0,690 190,740", 14, 3.4, colour)
        plants.flowers(c, "0,850 190,915", 14, 4.4, colour)
        plants.flowers(c, "1420,690 1560,735", 9, 4.4, colour)
    return c


def red_desert() -> Canvas:
    c = Canvas(6, sun=1, shadow=0.8)
    air = "#ecc09c"
    sky.sky(c, 410, "#3a8fa6", "#74b4b4", "#cdd4b4", "#f8d8a0")
    for x, y, width in ((420, 170, 460), (1150, 150, 400)):
        sky.streak(c, x, y, width, "#bcd8c8", "#ecd8b4")
    rock = ("#873c3c", "#c47a54", "#d9703f")
    for x, top, half in ((400, 320, 90), (800, 335, 40), (1230, 312, 110)):
        land.mesa(c, x, top, half, 408, hazed(rock, air, 0.6))
    land.water(c, 400, 500, "#e2b084", "#c98458")
    for x, top, half in ((590, 250, 44), (700, 290, 9), (1020, 235, 62)):
        land.mesa(c, x, top, half, 440, hazed(rock, air, 0.22))
    land.mesa(c, 60, 160, 110, 480, rock)
    land.mesa(c, 1530, 185, 76, 480, rock)
    land.hill(
        c,
        "-9,462 300,472 700,452 1150,468 1609,458",
        1004,
        "#c98050",
        "#a85c3e",
        "#8a4636",
        "#703830",
        "#5a2e2c",
    )
    for crest in (
        "-200,610 170,512 560,590",
        "1060,590 1400,505 1800,610",
        "-200,790 60,690 340,780",
        "1300,780 1540,680 1800,780",
    ):
        land.knoll(c, crest, "#f0a868", 0.45)
    c.fill(
        "M800 455C600 470 600 500 560 530C460 580 200 600 175 760C160 860 120 940 60 1004"
        "H1540C1470 930 1450 850 1435 750C1410 600 1160 580 1080 530C1010 490 900 490 900 455z",
        c.fade(455, 1000, "#7f9450", "#37703f", "#265a3a", "#1e4c34"),
    )
    course.fairway(
        c,
        "820,456 680,484 610,540 340,640 240,800 180,1010",
        "880,456 890,486 1030,540 1260,640 1370,800 1430,1010",
        "#9db45c",
        "#4c8c4c",
        "#357646",
        "#28623e",
    )
    course.putting_green(
        c,
        "1352,790 1250,870 1060,898 820,922 540,915 360,850 "
        "325,745 440,660 660,634 900,642 1130,652 1300,705",
        ("#2a6840", "#327746", "#3b7e48"),
        1,
    )
    course.far_green(c, 842, 464, "#a2ba60")
    sand = ("#b07e5c", "#e0b888", "#f0cc98")
    course.bunker(c, blob(960, 556, 84, 19, KIDNEY), sand)
    course.bunker(c, blob(1470, 862, 108, 42, LOBED), sand)
    plants.tufts(c, "0,500 330,590", 10, 16, "#d9b070")
    plants.tufts(c, "1330,500 1600,600", 9, 16, "#d9b070")
    skin = ("#24503e", "#3c7450", "#8fae66")
    for x, y, height in ((470, 505, 66), (1190, 510, 78), (310, 550, 110), (1350, 570, 124)):
        plants.saguaro(c, x, y, height, hazed(skin, air, 0.16))
    plants.saguaro(c, 100, 750, 310, skin)
    plants.saguaro(c, 1525, 720, 250, skin)
    stone = ("#5e2e30", "#a4523a", "#d0824e")
    for x, y, size in ((30, 800, 52), (1580, 770, 44), (205, 610, 24), (1450, 640, 20)):
        land.boulder(c, x, y, size, stone)
    blue = ("#2c5a58", "#4a8478", "#82b098")
    for x, y, height in ((110, 880, 70), (1570, 985, 64), (20, 950, 52)):
        plants.agave(c, x, y, height, blue)

    return c
