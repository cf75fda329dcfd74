"""Holes four to six."""

from tools.scenery import buildings, course, land, plants, sky
from tools.scenery.canvas import Canvas, hazed
from tools.scenery.course import CLOVER, KIDNEY, POT, SUNLIGHT
from tools.scenery.shapes import blob


def seaside_links() -> Canvas:
    c = Canvas(4, sun=-1, shadow=0.4)
    sky.sky(c, 350, "#3f8fc4", "#72b4d8", "#b7dce4", "#eaf0dc")
    for x, y, width in ((170, 290, 400), (700, 225, 330), (1120, 305, 300)):
        sky.cumulus(c, x, y, width, "#fdfaee", "#bdd9e4")
    land.water(c, 335, 560, "#27699a", "#2f8aae", "#55b4b8", "#9fd6c4")
    land.ripples(c, "0,345 1300,470", 60, "#e8f6f0", 0.5)
    buildings.sailboat(c, 560, 384, 66, "#e0604a")
    buildings.sailboat(c, 860, 356, 36, "#f0dcae")
    land.cliff(
        c,
        "1190,378 1290,352 1420,346 1520,350 1630,352",
        66,
        ("#56606e", "#9a9484", "#d2c3a0"),
        "#f4fbf4",
    )
    land.swell(c, "1186,380 1290,346 1440,332 1680,350", 22, "#6fa060")
    buildings.lighthouse(c, 1448, 348, 225)
    sky.birds(c, 50, 160, 3, "#fbf8ec", 19)
    sky.birds(c, 950, 200, 3, "#fbf8ec", 14)
    land.hill(c, "-9,452 300,478 640,486 1000,462 1300,424 1609,410", 540, "#eef7ec")
    land.hill(c, "-9,462 300,486 640,497 1000,470 1300,433 1609,416", 570, "#e4d2a0", "#d2ba84")
    for skyline in (
        "-9,440 90,412 220,450 340,462 520,530",
        "980,535 1150,478 1270,484 1420,440 1609,462",
    ):
        land.hill(c, skyline, 580, "#b3b468", "#6f9152")
    land.swell(c, "90,412 170,450 330,520", 40, "#e4d2a0")
    land.swell(c, "1420,440 1480,470 1609,510", 34, "#e4d2a0")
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
        "-9,640 130,580 380,610",
        "1200,610 1420,575 1609,630",
        "1380,900 1500,868 1640,890",
    ):
        land.swell(c, crest, 26, SUNLIGHT, 0.15)
    course.putting_green(
        c,
        (1, 1, 1.08, 1.04, 0.97, 1.07, 1.02, 1.07, 0.98, 1.02, 1.07, 1.02),
        ("#2e6c42", "#367948", "#3e7e4a"),
        -1,
    )
    sand = ("#a8946c", "#dcc692", "#ecd9a6")
    for x, y, size in ((1420, 690, 74), (1480, 800, 96), (130, 840, 98)):
        course.bunker(c, blob(x, y, size, size * 0.42, POT), sand)
    gorse = ("#24503a", "#3a6c3e", "#5c8a44")
    for x, y, height in ((60, 700, 66), (175, 672, 42), (1570, 640, 52)):
        plants.bush(c, x, y, height, gorse, "#d9bf4a")
    for corners, count, height in (
        ("0,440 260,500", 12, 24),
        ("1150,486 1600,530", 16, 22),
        ("0,540 300,620", 12, 34),
        ("1350,550 1600,610", 9, 34),
    ):
        plants.tufts(c, corners, count, height, "#c9c47c", 0.4)
    plants.tufts(c, "0,930 190,1010", 10, 62, "#7f9a54", 0.4)
    plants.tufts(c, "1430,920 1600,1010", 10, 62, "#7f9a54", 0.4)
    return c


def mountain_meadow() -> Canvas:
    c = Canvas(5, sun=1, shadow=0.3)
    sky.sky(c, 420, "#2c6fb4", "#559bd0", "#9ccbe2", "#d4e8ea")
    sky.cumulus(c, 560, 230, 300, "#f8f8f0", "#b0d0e6")
    sky.cumulus(c, 1300, 200, 260, "#f8f8f0", "#b0d0e6")
    rock = ("#4a6490", "#a3c0d2", "#8c9cb8")
    snow = ("#b0c6e4", "#e0e8f0", "#faf8f0")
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
    course.pond(c, blob(640, 506, 250, 28, KIDNEY), "#a8e0dc", "#3c9cb0")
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
    land.swell(c, "-9,560 180,520 460,560", 28, SUNLIGHT, 0.13)
    needles = ("#133f3a", "#22604a", "#569060")
    for x, y, height in (
        (300, 492, 86),
        (350, 500, 66),
        (250, 505, 110),
        (1200, 490, 78),
        (1260, 505, 104),
        (1320, 500, 84),
    ):
        plants.spruce(c, x, y, height, hazed(needles, "#7fb0b0", 0.25))
    for x, y, height in ((140, 610, 230), (45, 660, 330), (1580, 640, 300), (1500, 600, 200)):
        plants.spruce(c, x, y, height, needles)
    buildings.chalet(c, 1470, 700, 108)
    course.putting_green(
        c,
        (1, 1.07, 1, 1, 1.07, 1, 1.02, 1.02, 1.08, 1, 0.97, 1.08),
        ("#256846", "#2c784e", "#338054"),
        -1,
    )
    course.bunker(c, blob(1465, 830, 126, 52, CLOVER), ("#9aa098", "#d2cdb4", "#e4dfc4"))
    stone = ("#44586a", "#74858e", "#a9b2ac")
    for x, y, size in ((80, 800, 72), (165, 826, 36), (20, 836, 32)):
        land.boulder(c, x, y, size, stone)
    for colour in ("#e6e8d8", "#7f9fe0"):
        plants.flowers(c, "0,690 190,740", 14, 3.4, colour)
        plants.flowers(c, "0,850 190,990", 24, 4.4, colour)
        plants.flowers(c, "1440,900 1600,995", 16, 4.4, colour)
    return c


def red_desert() -> Canvas:
    c = Canvas(6, sun=1, shadow=0.8)
    air = "#ecc09c"
    sky.sky(c, 410, "#3a8fa6", "#74b4b4", "#cdd4b4", "#f8d8a0")
    for x, y, width in ((420, 170, 460), (1150, 150, 400)):
        sky.streak(c, x, y, width, "#f2ecd4", "#f4d8b0")
    sky.birds(c, 860, 200, 2, "#4a4a52", 15)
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
        "-9,560 170,520 460,545",
        "1180,540 1400,512 1609,560",
        "-9,760 90,725 260,750",
        "1400,770 1520,735 1640,750",
    ):
        land.swell(c, crest, 22, "#f0b070", 0.25)
    c.fill(
        "M800 455C600 470 600 500 560 530C460 580 200 600 175 760C160 860 120 940 60 1004H1540C1470 930 1450 850 1435 750C1410 600 1160 580 1080 530C1010 490 900 490 900 455z",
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
        (1.01, 1.06, 1.07, 0.98, 0.99, 1.07, 1, 1.01, 1.03, 1.07, 1, 1),
        ("#2a6840", "#327746", "#3b7e48"),
        1,
    )
    sand = ("#b07e5c", "#e0b888", "#f0cc98")
    course.bunker(c, blob(1010, 556, 84, 19, KIDNEY), sand)
    course.bunker(c, blob(1440, 868, 112, 44, CLOVER), sand)
    skin = ("#24503e", "#3c7450", "#8fae66")
    for x, y, height in ((470, 505, 66), (1190, 510, 78), (310, 550, 110), (1350, 570, 124)):
        plants.saguaro(c, x, y, height, hazed(skin, air, 0.16))
    plants.saguaro(c, 100, 750, 310, skin)
    plants.saguaro(c, 1525, 720, 250, skin)
    stone = ("#5e2e30", "#a4523a", "#d0824e")
    for x, y, size in ((30, 800, 52), (1580, 770, 44), (205, 610, 24), (1450, 640, 20)):
        land.boulder(c, x, y, size, stone)
    blue = ("#2c5a58", "#4a8478", "#82b098")
    for x, y, height in ((110, 880, 70), (1560, 960, 64), (20, 950, 52)):
        plants.agave(c, x, y, height, blue)
    plants.tufts(c, "0,500 330,590", 10, 16, "#d9b070")
    plants.tufts(c, "1330,500 1600,600", 9, 16, "#d9b070")
    plants.flowers(c, "0,620 150,900", 22, 3.4, "#5e2e2c")
    return c
