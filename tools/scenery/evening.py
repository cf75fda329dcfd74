"""Holes seven to nine."""

from tools.scenery import buildings, course, land, plants, sky
from tools.scenery.canvas import Canvas, hazed
from tools.scenery.course import KIDNEY, LOBED
from tools.scenery.shapes import blob


def autumn_windmill() -> Canvas:
    c = Canvas(7, sun=-1, shadow=1.4)
    air = "#ecc890"
    sky.sky(c, 400, "#6c9aa8", "#b4bca4", "#f0d090", "#fbd27e")
    sky.sun(c, 430, 235, 48, "#fff2c4", "#ffe8a8")
    for x, y, width in ((720, 165, 460), (1330, 140, 420)):
        sky.streak(c, x, y, width, "#ecd4ac", "#fde6b0")
    land.hill(c, "-9,300 260,325 600,300 900,322 1250,285 1609,310", 410, "#bfa490", air)
    land.woods(c, "-9,345 300,365 640,358 1000,362 1609,335", 24, 440, "#c98c5c", "#e2b474")
    land.woods(
        c, "-9,372 260,395 600,415 1000,410 1300,392 1609,365", 36, 480, "#ac5c3a", "#cc8c48"
    )
    land.hill(
        c,
        "-9,445 340,452 700,446 1000,408 1250,436 1609,440",
        1004,
        "#b0a650",
        "#5c8040",
        "#3c683c",
        "#2c5436",
        "#224630",
    )
    buildings.windmill(c, 1000, 418, 240, ("#8c6456", "#d8b48c", "#f6dcaa"), "#54342c")
    land.knoll(c, "-200,620 120,505 380,510 640,590", "#d8c860", 0.35)
    land.knoll(c, "1000,600 1300,500 1520,515 1800,620", "#d8c860", 0.35)
    course.fairway(
        c,
        "640,449 560,484 600,535 370,620 210,790 180,1010",
        "720,445 760,480 1000,530 1220,620 1410,790 1470,1010",
        "#bcba5c",
        "#6a9446",
        "#447840",
        "#30603a",
    )
    course.far_green(c, 668, 455, "#c0c060")
    amber = ("#7c4426", "#b06c28", "#d4943a")
    scarlet = ("#6e2c2a", "#ac442c", "#de7838")
    for x, y, height, leaves in (
        (450, 468, 96, amber),
        (370, 486, 126, scarlet),
        (1170, 462, 92, scarlet),
        (1250, 490, 124, amber),
    ):
        plants.oak(c, x, y, height, hazed(leaves, air, 0.2))
    for x, y, height in ((860, 440, 84), (826, 446, 64), (1322, 520, 220), (300, 530, 210)):
        plants.poplar(c, x, y, height, hazed(amber, air, 0.1))
    sand = ("#a0845c", "#d4b67e", "#e8cc90")
    course.bunker(c, blob(1060, 520, 80, 17, LOBED), sand)
    plants.oak(c, 80, 660, 410, scarlet)
    plants.oak(c, 1545, 660, 400, ("#5c3826", "#925426", "#c07c30"))
    course.putting_green(
        c,
        "1280,760 1215,860 1020,918 760,920 540,892 330,852 "
        "252,770 335,680 560,632 800,644 1020,632 1200,668",
        ("#35643a", "#3f7440", "#497b41"),
        -1,
    )
    course.pond(c, blob(1510, 815, 160, 68, KIDNEY), "#d8b478", "#7c9488", "#3c6c74")
    land.ripples(c, "1420,805 1600,860", 8, "#f4dca4", 0.5)
    plants.spires(c, "1500,885 1600,905", 8, 74, "#6c7c3c", "#54342c")
    course.bunker(c, blob(110, 840, 122, 50, KIDNEY), sand)
    for colour in ("#b8502c", "#d08c34"):
        plants.flowers(c, "0,640 250,740", 26, 5, colour)
        plants.flowers(c, "1370,630 1600,730", 24, 5, colour)
        plants.flowers(c, "0,905 280,1000", 14, 6.5, colour)
        plants.flowers(c, "1360,905 1600,1000", 12, 6.5, colour)
    return c


def sunset_cliffs() -> Canvas:
    c = Canvas(8, sun=-1, shadow=1.7)
    air = "#e08c7c"
    sky.sky(c, 380, "#4c3f7c", "#a0548a", "#ec7c68", "#ffc070")
    sky.sun(c, 480, 335, 70, "#ffeeb4", "#ffd88a")
    for x, y, width in ((130, 200, 480), (760, 225, 520), (1380, 200, 560)):
        sky.streak(c, x, y, width, "#8c4a80", "#ffa878")
    land.water(c, 365, 1004, "#e88c74", "#8c527e", "#4c4274", "#2e3660", "#22294c")
    land.glitter(c, 480, 365, 590, 84, "#ffdc94")
    land.ripples(c, "0,380 900,600", 40, "#f8a888", 0.4)
    land.ripples(c, "0,600 200,990", 20, "#a878a0", 0.4)
    rock = ("#3e2c4c", "#96505a", "#ec8c5c")
    foam = "#f8d0c0"
    land.cliff(
        c,
        "800,338 830,330 885,326 920,325 990,322 1060,324 1200,330",
        52,
        hazed(rock, air, 0.55),
        foam,
    )
    c.fill("M797 339Q860 312 1100 296Q1350 250 1609 280V350H1100Q900 320 797 339z", "#9c6a7e")
    land.cliff(
        c,
        "900,392 940,381 1015,372 1060,371 1150,374 1215,377 1350,380",
        88,
        hazed(rock, air, 0.26),
        foam,
    )
    c.fill(
        "M898 393Q960 350 1120 338T1609 318V520H1300L1280 384Q1020 366 898 393z",
        c.fade(320, 480, "#7c7060", "#4c5c54"),
    )
    for x, y, size in ((730, 470, 46), (672, 478, 22), (130, 560, 62), (60, 574, 28)):
        land.stack(c, x, y, size * 1.7, hazed(rock, air, 0.1), foam)

    land.cliff(c, "190,640 228,654 275,664 330,680", 120, rock, foam)
    land.cliff(c, "110,800 160,846 235,896 300,950 380,1000", 190, rock, foam)
    c.fill(
        "M1609 410Q1380 410 1200 462C1060 500 980 540 760 560C560 578 300 580 188 640"
        "Q290 672 226 716Q130 760 108 800Q150 850 232 900Q300 960 372 1004H1609z",
        c.fade(410, 1000, "#8c8850", "#456c48", "#2c5842", "#1f463c", "#183a36"),
    )
    course.fairway(
        c,
        "1380,432 1230,474 1030,545 480,620 300,790 480,1010",
        "1420,428 1380,470 1330,540 1340,640 1430,800 1480,1010",
        "#b0a458",
        "#56844c",
        "#366a46",
        "#26543e",
    )
    needles = ("#1a2c38", "#2e4a44", "#b0804c")
    plants.cypress(c, 1180, 356, 62, hazed(needles, air, 0.35))
    course.far_green(c, 1366, 440, "#aca458")
    plants.cypress(c, 1535, 670, 360, needles)
    course.putting_green(
        c,
        "1290,795 1200,885 980,922 720,914 480,890 310,840 "
        "258,765 360,685 560,646 820,630 1060,640 1230,700",
        ("#2c5e42", "#346e48", "#48794a"),
        -1,
    )
    course.bunker(c, blob(1465, 810, 128, 56, LOBED), ("#86646a", "#cc9c80", "#e6b48a"))
    plants.tufts(c, "1440,910 1600,1004", 10, 40, "#4a6c48", 0.3)
    plants.flowers(c, "1450,900 1600,990", 20, 4, "#c8709a")
    return c


def clubhouse_at_dusk() -> Canvas:
    c = Canvas(9, sun=1, shadow=0.3)
    sky.sky(c, 410, "#141f48", "#28356c", "#5c4c88", "#b86c88", "#f0a078")
    sky.stars(c, 84, 280, "#f6f0dc")
    sky.crescent(c, 1505, 175, 74, "#fbf0cc")
    for x, y, width in ((330, 292, 480), (1230, 280, 420)):
        sky.streak(c, x, y, width, "#54487e", "#d8848a")
    land.hill(c, "-9,330 240,315 560,360 900,350 1250,330 1609,345", 430, "#54487c", "#7c5c88")
    land.woods(c, "-9,375 300,395 800,385 1300,395 1609,370", 34, 490, "#2a3860", "#2c4462")
    leaves = ("#122a3c", "#1c4048", "#33605a")
    for x, y, height in ((520, 466, 170), (1090, 466, 180)):
        plants.oak(c, x, y, height, leaves)
    land.hill(
        c,
        "-9,470 360,462 800,452 1240,462 1609,466",
        1004,
        "#2c5a58",
        "#1d4c48",
        "#17403e",
        "#123434",
        "#0f2c2e",
    )
    land.knoll(c, "-200,620 150,515 560,600", "#4c8474", 0.3)
    land.knoll(c, "1040,600 1420,515 1800,620", "#4c8474", 0.3)
    course.fairway(
        c,
        "700,466 620,500 540,550 350,630 210,790 160,1010",
        "900,466 980,500 1060,550 1250,630 1400,790 1450,1010",
        "#4c7c5c",
        "#2a6450",
        "#205446",
        "#19463e",
    )
    c.glow(800, 486, 430, 84, buildings.LAMPLIGHT, 0.42)
    buildings.clubhouse(
        c, 800, 462, 205, ("#6c5460", "#b8948a", "#e8c8a4"), ("#1c2240", "#30325a", "#54507c")
    )
    for x in (540, 1060):
        plants.bush(c, x, 478, 34, leaves)
    for x, y, height in ((390, 490, 180), (335, 505, 220), (1215, 490, 180), (1275, 505, 220)):
        plants.poplar(c, x, y, height, leaves)
    plants.oak(c, 60, 640, 380, leaves)
    plants.spruce(c, 1575, 650, 380, leaves)
    course.putting_green(
        c,
        "1350,780 1280,860 1070,910 800,922 540,905 365,850 "
        "315,770 390,688 580,640 820,630 1080,645 1275,698",
        ("#1e5646", "#24644e", "#2f7256"),
        1,
    )
    course.pond(c, blob(80, 820, 180, 72, KIDNEY), "#8c6488", "#3c4078", "#202c58")
    land.glitter(c, 150, 802, 876, 24, buildings.LAMPLIGHT)
    plants.spires(c, "0,895 110,915", 8, 74, "#1f5048", "#101f2c")
    course.bunker(c, blob(1490, 840, 120, 50, LOBED), ("#4c5470", "#8c8898", "#aca0a0"))
    for x, y, height in ((470, 540, 84), (1130, 540, 84), (150, 728, 170), (1450, 716, 170)):
        buildings.lamp(c, x, y, height, "#0c1c28")
    plants.flowers(c, "0,620 260,760", 9, 2.4, "#e8f09c")
    plants.flowers(c, "1370,600 1600,780", 9, 2.4, "#e8f09c")
    return c
