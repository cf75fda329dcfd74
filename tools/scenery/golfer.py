"""The golfer of the title poster, at the top of the follow-through."""

from tools.scenery.canvas import CREAM, NAVY, RED, Canvas
from tools.scenery.course import SHADE
from tools.scenery.shapes import oval

SKIN, SKIN_SHADE = "#eeb07e", "#c07e5c"
WOOL_SHADE, WOOL_LIT = "#8c262c", "#ec6a44"
TWEED, TWEED_SHADE, TWEED_LIT = "#e4d0a8", "#ab9a88", "#fff0c4"
LEATHER = "#3a2420"


def golfer(c: Canvas, x: float, y: float, height: float) -> None:
    """Seen from behind, looking left after the ball. The figure is drawn 400 tall."""
    with c.stand(x, y, height / 4, facing=1):
        c.fill("M-34-2L70-4Q190 30 300 96H130Q60 40-34-2z", SHADE, 0.32)
        _legs(c)
        _body(c)
        _head(c)
        _arms_and_club(c)


def _legs(c: Canvas) -> None:
    # The leading leg is straight and takes the weight.
    c.fill("M-25-104C-25-76-17-50-16-16H1C2-44 12-70 6-104z", NAVY)
    c.fill("M-10-94l8 14l-7 15l-8-15zM-9-65l6 13l-5 13l-6-13z", RED)
    c.fill("M-17-21H2L5-5H-42Q-42-12-30-14z", CREAM)
    c.fill("M-43-6H6V0H-8V-2L-14 0H-43zM-18-21L-8-19L-6-5H-22L-27-15z", LEATHER)
    c.fill("M-32-222C-38-184-36-146-33-118Q-32-98-22-96H4Q14-100 13-122L20-214z", TWEED_SHADE)
    c.fill("M-32-222C-38-184-36-146-33-118Q-32-98-22-96H-14Q-22-150-10-216z", TWEED)
    c.fill("M-32-222C-38-184-36-146-33-118Q-32-100-25-97Q-33-160-27-220z", TWEED_LIT)
    # The trailing knee has turned in, and that foot is up on its toe.
    c.fill("M8-96C26-76 48-62 66-40L79-52C64-70 58-98 32-114z", NAVY)
    c.fill("M28-98l15 6l4 15l-15-6zM47-77l12 6l4 13l-12-6z", RED)
    c.fill("M63-43L78-58Q90-54 90-44L78-12Q76 0 66 1H54Q53-6 63-12Q67-28 63-43z", CREAM)
    c.fill(
        "M87-55L94-50L90-35L86-35L81-10Q78 2 66 3H53V0H65Q74-1 76-13zM63-42L69-46L82-32L78-20L65-24z",
        LEATHER,
    )
    c.fill(
        "M-18-220L33-222C46-198 38-176 28-150L24-134Q38-124 40-112Q32-92 12-88Q-10-100-14-122C-14-150-22-186-18-220z",
        TWEED,
    )
    c.fill(
        "M16-222H33C46-198 38-176 28-150L24-134Q38-124 40-112Q32-92 12-88Q24-110 8-130C14-160 28-190 16-222z",
        TWEED_SHADE,
    )


def _body(c: Canvas) -> None:
    c.fill(
        "M-33-220C-32-246-32-274-24-304Q-14-326 10-330L36-326Q58-318 58-296C52-268 34-248 35-218Q0-208-33-220z",
        RED,
    )
    c.fill("M36-326Q58-318 58-296C52-268 34-248 35-218L10-213C8-246 44-280 36-326z", WOOL_SHADE)
    c.fill("M-33-220C-32-246-32-274-24-304L-18-300Q-26-262-27-218z", WOOL_LIT)
    c.fill("M-34-226Q0-215 35-225L36-214Q0-203-34-215z", WOOL_SHADE)
    c.line("M-18-240Q6-250 22-276M-14-262Q0-268 8-282", WOOL_SHADE, 2)


def _head(c: Canvas) -> None:
    c.fill("M6-350H28L31-326H5z", SKIN_SHADE)
    c.fill("M2-333Q18-329 32-336L37-324Q18-316 0-323z", CREAM)
    c.fill("M-5-378L-6-366L-11-357L-6-355Q-6-344-2-340Q8-337 22-348L34-374z", SKIN)
    c.fill("M8-376H37Q40-356 29-345Q20-346 18-358L10-362z", LEATHER)
    c.fill(oval(15, -360, 4, 6), SKIN_SHADE)
    c.fill("M-8-378Q-14-390 2-395Q28-402 40-384Q44-372 36-369Q14-378-8-378z", TWEED)
    c.fill("M-7-383Q-20-381-26-375Q-10-373 6-377Q22-374 36-369L40-376Q14-386-7-383z", TWEED_SHADE)


def _arms_and_club(c: Canvas) -> None:
    c.line("M-44-404L132-352", "#e8e4d8", 3)
    c.line("M-52-406.4L-12-394.5", LEATHER, 5.5)
    c.fill("M128-356Q142-354 148-340Q150-326 139-325Q128-330 128-356z", LEATHER)
    c.fill("M-10-326L-46-348L-36-388L-48-394Q-64-364-66-342Q-50-318-20-300z", WOOL_SHADE)
    c.fill(
        "M8-322Q-24-322-56-326L-44-386L-57-391Q-76-350-80-318Q-78-306-64-303Q-40-294-22-284z", RED
    )
    c.fill("M-57-391Q-76-350-80-318Q-79-310-73-306Q-72-346-53-389z", WOOL_LIT)
    c.fill("M-46-390Q-46-404-36-408Q-24-406-26-396L-35-386z", SKIN)
    c.fill("M-58-388Q-60-404-51-411Q-38-411-39-400L-43-383z", CREAM)
