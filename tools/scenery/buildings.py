"""Buildings, boats and other landmarks. Each stands with its foot at (x, y)."""

from tools.colours import mix
from tools.scenery.canvas import CREAM, RED, Canvas, Tones
from tools.scenery.course import SHADE
from tools.scenery.shapes import box, lens, numbers, oval, polygon

LAMPLIGHT = "#ffd47a"


def clubhouse(c: Canvas, x: float, y: float, height: float, wall: Tones, roof: Tones) -> None:
    """A long pavilion with a veranda, a clock tower and every window lit."""
    with c.stand(x, y, height):
        c.fill(box(-86, -66, 7, 20) + box(76, -66, 7, 20), wall[0])
        c.fill(box(-87.5, -68, 10, 3) + box(74.5, -68, 10, 3), roof[0])
        c.fill(box(-112, -32, 224, 32), wall[0])
        c.fill("M-122-28L-100-56H100L122-28z", roof[1])
        c.fill("M122-28L100-56H-100l-1.5 2H94L108-28z", roof[2])
        c.fill(box(-122, -29, 244, 2.5), wall[2])
        c.fill(box(-8, -87, 16, 22), wall[1])
        c.fill("M-12-86Q-3-91 0-101Q3-91 12-86zM-.4-100v-14h.8v14z", roof[0])
        c.fill("M.4-114l11 3l-11 3.5z", RED)
        c.fill(oval(0, -79.5, 4.6), CREAM)
        c.line("M0-82.5v3l2 1.4", roof[0], 0.9)
        windows = bars = ""
        for at in (-66, -46, 46, 66):
            c.fill(f"M{at - 6}-35v-10l6-5l6 5v10z", wall[1])
            windows += box(at - 3.2, -44, 6.4, 7.5)
        c.fill("M-30 0V-48L0-69L30-48V0z", wall[1])
        c.fill("M-36-44L0-69L36-44v-5L0-74L-36-49z", roof[0])
        for at in (-99, -81, -63, -45, 45, 63, 81, 99):
            windows += box(at - 5, -22, 10, 14)
            bars += box(at - 0.4, -22, 0.8, 14) + box(at - 5, -17, 10, 0.8)
        for at in (-17, 0, 17):
            windows += (
                f"M{at - 5} {-2 if at == 0 else -8}V-20a5 5 0 0 1 10 0V{-2 if at == 0 else -8}z"
            )
            windows += box(at - 4, -46, 8, 11)
            bars += box(at - 0.4, -46, 0.8, 11) + box(at - 0.4, -25, 0.8, 22)
        c.fill(windows + oval(0, -56, 3.2), LAMPLIGHT)
        c.fill(bars, wall[0])
        posts = "".join(
            box(side * at - 1, -27, 2, 27) for at in range(36, 110, 18) for side in (-1, 1)
        )
        c.fill(
            posts + box(-110, -8, 80, 1.2) + box(30, -8, 80, 1.2) + box(-32, -32, 64, 2), wall[2]
        )
        c.fill(box(-118, -1.5, 236, 4) + box(-16, 2, 32, 3), roof[0])


def lighthouse(c: Canvas, x: float, y: float, height: float) -> None:
    def band(low: float, high: float) -> str:
        a, b = 11 - low * 0.06, 11 - high * 0.06
        return polygon([(-a, -low), (-b, -high), (b, -high), (a, -low)])

    with c.stand(x, y, height):
        c.fill(box(6, -13, 30, 14), "#e6e2d4")
        c.fill("M4-12l4-9h26l5 9zM28-20v-5h3v5z", "#a8443a")
        c.fill(box(16, -9, 4, 5) + box(26, -9, 4, 5), "#33506a")
        c.fill(band(-1, 74), "#f6f0e0")
        c.fill(band(15, 30) + band(45, 60), "#cc4a3c")
        c.fill("M-11 1L-6.6-74h4L-4 1z", "#27406a", 0.24)
        c.fill(box(-5, -88, 10, 12), "#ffe6a0")
        c.fill("M-7-73l-3-4h20l-3 4zM-7.5-87Q-5-95 0-96Q5-95 7.5-87zM-.5-95v-6h1v6z", "#27384a")
        c.line("M-9.5-77v-5h19v5M-5-77v-10M5-77v-10M0-77v-10", "#27384a", 0.7)
        c.fill(box(0, -40, 2.6, 5) + box(0, -69, 2.4, 4.5) + box(-1, -8, 4.5, 9), "#27384a")


def windmill(c: Canvas, x: float, y: float, height: float, wall: Tones, wood: str) -> None:
    with c.stand(x, y, height):
        c.fill("M-17 1L-10-56H10L17 1z", wall[1])
        c.fill("M-17 1L-10-56h6L-7 1z", wall[0])
        c.fill("M17 1L10-56H5L9 1z", wall[2])
        c.fill("M-12.5-55Q-11-69 0-71Q11-69 12.5-55zM-22-19h44v2h-44z", wood)
        c.fill("M-3 1v-8a3.5 3.5 0 0 1 7 0v8z" + box(-1.5, -36, 4, 6), wood)
        c.line(
            "M-21-18v-5h42v5M-14-18v-5M-7-18v-5M0-18v-5M7-18v-5M14-18v-5M-20-17l5 8M20-17l-5 8",
            wood,
            0.7,
        )
        for angle in (28, 118, 208, 298):
            with c.group(f"translate(1 -60) rotate({angle})"):
                c.fill(box(0, -47, 10, 37), "#f6e6c4", 0.9)
                slats = "".join(box(0, -47 + rung * 6.1, 10, 0.6) for rung in range(7))
                c.fill(slats + box(-0.9, -49, 1.8, 49) + box(9.6, -47, 0.7, 37), wood)
        c.fill(oval(1, -60, 2.6), wood)


def bridge(c: Canvas, x: float, y: float, height: float, stone: Tones) -> None:
    """Three arches and their reflection; y is the waterline."""
    deck = "M-300 0V-44Q-140-62-70-90Q0-112 70-90Q140-62 300-44V0"
    arches = ((150, 42), (0, 66), (-150, 42))
    span = deck + "".join(f"H{at + r}a{r} {r} 0 0 0 {-2 * r} 0" for at, r in arches) + "z"
    with c.stand(x, y, height):
        with c.group("scale(1 -.72)"):
            c.fill(span, c.fade(-100, 0, "#27606c50", "#27606cc0"))
        for at, r in arches:
            c.fill(
                f"M{at - r} 0A{r} {r} 0 0 1 {at + 8} {-r}A{r - 4} {r} 0 0 0 {at - r + 14} 0z",
                mix(stone[0], SHADE, 0.4),
            )
        c.fill(span, c.fade(-100, 0, stone[2], stone[1], stone[1], stone[0]))
        for at, r in arches:
            for angle in range(-80, 81, 16 if r > 50 else 20):
                with c.group(f"translate({at} 0) rotate({angle})"):
                    c.fill(box(-r / 8, -r - 12, r / 4, 11.5), stone[2])
        blocks = ""
        for at in (-270, -238, -215, -96, -84, 84, 96, 215, 240, 272):
            blocks += box(at - 8, c.any(-40, -26), 16, 6) + box(at - 6, c.any(-18, -8), 13, 6)
        c.fill(blocks, stone[0], 0.55)
        c.line("M-300-44Q-140-62-70-90Q0-112 70-90Q140-62 300-44", mix(stone[2], CREAM, 0.4), 6)


def chalet(c: Canvas, x: float, y: float, height: float) -> None:
    with c.stand(x, y, height):
        c.fill(lens(-14, 2, 120, 9), SHADE, 0.25)
        c.fill("M-84 0V-54H-40V2z", "#4e3528")
        c.fill("M-40 2V-58L10-92L60-58V2z", "#94603c")
        c.fill(box(-40, -24, 100, 26), "#e2dac4")
        c.fill("M-84 0V-24H-40V2z" + box(-36, -106, 10, 20), "#a3a69c")
        c.fill("M10-99H-42L-98-50H-54z", "#8c3a30")
        c.fill("M-56-50L10-100L76-50L72-46L10-91L-51-46z", "#3d2a24")
        panes = "".join(box(at, -58, 12, 14) for at in (-20, 4, 28))
        c.fill(panes + box(-28, -18, 12, 11) + box(36, -18, 12, 11), "#2c4356")
        c.fill(box(-46, -38, 112, 13) + box(3, -18, 14, 20), "#5e3d2a")
        c.fill("".join(oval(at, -39, 5, 3) for at in range(-38, 62, 12)), "#d8483e")


def church(c: Canvas, x: float, y: float, height: float, wall: Tones, roof: str) -> None:
    """A village: a spire among a few roofs."""
    with c.stand(x, y, height):
        for at, wide, tall in ((-92, 30, 13), (-52, 46, 22), (22, 34, 15), (64, 26, 11)):
            c.fill(box(at, -tall, wide, tall + 6), wall[1])
            c.fill(f"M{numbers(at - 3, -tall)}l7-12h{wide - 8}l7 12z", roof)
            c.fill("".join(box(at + dx, 4 - tall, 3, 6) for dx in range(6, wide - 4, 10)), wall[0])
        c.fill(box(-9, -56, 18, 62), wall[2])
        c.fill(box(-9, -56, 6, 62) + box(1, -49, 4, 9), wall[0])
        c.fill("M-11-55L0-100L11-55z", roof)


def sailboat(c: Canvas, x: float, y: float, height: float, jib: str) -> None:
    with c.stand(x, y, height):
        c.fill(lens(-10, 3, 62, 3) + lens(-4, 14, 30, 2.5) + lens(-8, 24, 16, 2), CREAM, 0.45)
        c.fill("M0-100Q-12-50-38-16H0z", "#f8f3e4")
        c.fill("M4-88Q30-52 36-16H4z", jib)
        c.fill("M-40-11H44L30 2H-32z", "#24384e")


def swan(c: Canvas, x: float, y: float, height: float) -> None:
    with c.stand(x, y, height):
        c.fill(lens(0, 4, 100, 6) + lens(0, 22, 50, 5), CREAM, 0.3)
        c.fill("M-66-44Q-46-34-30-46Q4-52 22-22Q40-22 46-14Q48 2 26 3H-30Q-58-4-66-44z", "#f2efe2")
        c.line("M36-12C52-36 14-58 24-82Q34-98 46-82", "#f2efe2", 12)
        c.fill("M50-87L66-68L44-77z", "#e07a3a")


def deer(c: Canvas, x: float, y: float, height: float, coat: str, *, stag: bool) -> None:
    with c.stand(x, y, height):
        c.fill(lens(-30, 3, 60, 3, -3), SHADE, 0.2)
        c.fill(
            "M-34-52Q-28-60-12-57Q4-55 14-59Q21-66 23-79L17-88L26-84Q34-84 44-75L42-72L32-72"
            "Q31-54 22-40L20 0h-3L15-34L9 0H6L8-36Q-6-33-17-39L-22-22L-18 0h-3L-27-22L-26-34"
            "L-33-21L-33 0h-3L-37-23Q-31-36-34-46L-39-46z",
            coat,
        )
        if stag:
            c.line(
                "M27-84Q16-96 18-112M20-95l-9-5M18-103l7-7M29-84Q36-96 33-110M34-96l8-6", coat, 2
            )


def lamp(c: Canvas, x: float, y: float, height: float, iron: str) -> None:
    c.glow(x, y, height * 0.8, height * 0.2, LAMPLIGHT, 0.3)
    c.glow(x, y - height * 0.86, height * 0.42, height * 0.42, LAMPLIGHT, 0.55)
    with c.stand(x, y, height):
        c.fill("M-4 1L-1.4-12L-1-77L-4-80H4L1-77L1.4-12L4 1zM-8-93L0-101L8-93z", iron)
        c.fill("M-4-80L-6-93H6L4-80z", "#ffe9ae")


def bench(c: Canvas, x: float, y: float, height: float, wood: Tones) -> None:
    with c.stand(x, y, height):
        c.fill(lens(-70, 6, 170, 12, -8), SHADE, 0.24)
        c.fill("".join(box(at, -96, 9, 96) for at in (-76, 66)), wood[0])
        c.fill(box(-88, -100, 176, 17) + box(-88, -76, 176, 17) + box(-96, -38, 192, 9), wood[1])
        c.fill("M-88-48H88L96-37H-96z" + box(-88, -100, 176, 4), wood[2])
