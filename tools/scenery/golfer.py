"""The golfer of the title poster, at the top of the follow-through."""

from tools.scenery.canvas import CREAM, NAVY, RED, Canvas
from tools.scenery.course import SHADE
from tools.scenery.shapes import oval

SKIN, SKIN_SHADE = "#c47c54", "#96563e"
WOOL_SHADE, WOOL_LIT = "#8c262c", "#ec6a44"
TWEED, TWEED_SHADE, TWEED_LIT = "#e4d0a8", "#ab9a88", "#fff0c4"
LEATHER = "#3a2420"


def golfer(c: Canvas, x: float, y: float, height: float) -> None:
    """Seen from behind, looking left after the ball. The figure is drawn 400 tall."""
    with c.stand(x, y, height / 4, facing=1):
        shadow = "M-42-1H6Q44 20 86 32Q74 14 54 1H74Q104 14 126 36Q190 52 230 80H110Q50 40-42-1z"
        c.fill(shadow, SHADE, 0.34)
        # The hips press towards the target and the back arches away from it.
        with c.group("skewX(3)"):
            _legs(c)
        with c.group("translate(-11 2) rotate(7 0 -216)"):
            _club(c)
            _far_arm(c)
            _body(c)
            _head(c)
            _near_arm(c)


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
        "M87-55L94-50L90-35L86-35L81-10Q78 2 66 3H53V0"
        "H65Q74-1 76-13zM63-42L69-46L82-32L78-20L65-24z",
        LEATHER,
    )
    c.fill(
        "M-18-220L33-222C46-198 38-176 28-150L24-134Q38-124 40-112"
        "Q32-92 12-88Q-10-100-14-122C-14-150-22-186-18-220z",
        TWEED,
    )
    c.fill(
        "M16-222H33C46-198 38-176 28-150L24-134Q38-124 40-112"
        "Q32-92 12-88Q24-110 8-130C14-160 28-190 16-222z",
        TWEED_SHADE,
    )


def _body(c: Canvas) -> None:
    back = "C44-322 54-312 52-294C48-268 32-250 36-220"
    c.fill(f"M-33-222C-31-246-38-272-31-298Q-20-322 6-328L30-327{back}Q0-208-33-222z", RED)
    c.fill(f"M30-327{back}L4-214C0-244 44-276 30-327z", WOOL_SHADE)
    c.fill("M-33-222C-31-246-38-272-31-298L-25-294C-31-270-25-248-28-220z", WOOL_LIT)
    c.fill("M-34-226Q0-217 36-226L36-215Q0-205-34-216z", WOOL_SHADE)
    folds = "M-22-234Q6-246 22-282Q8-240-22-234zM-22-256Q-4-262 8-286Q-2-257-22-256z"
    c.fill(folds, WOOL_SHADE)


def _head(c: Canvas) -> None:
    c.fill("M4-350H26L28-326H3z", SKIN_SHADE)
    c.fill("M2-331Q16-329 28-337L33-326Q16-317-5-319z", CREAM)
    with c.group("rotate(-2 14 -340)"):
        face = "M-6-378L-7-367L-12-358L-7-356Q-8-344-4-340Q6-336 20-348L32-374z"
        c.fill(face, SKIN)
        c.line("M-7-367L-12-358L-7-356Q-8-344-4-340", "#ffe0a8", 0.9)
        c.fill("M-6-378L-7-369L10-366L14-378z", SKIN_SHADE)
        c.fill("M7-378H35Q38-356 27-344Q19-346 18-358L12-364L9-359z", LEATHER)
        c.fill(oval(15, -360, 3.6, 5.6), SKIN_SHADE)
        c.fill(oval(-2, -365.5, 1.4, 1.7), LEATHER)
        c.fill("M-10-378Q-18-387-2-392Q24-401 37-386Q43-373 35-369Q14-378-10-378z", NAVY)
        c.fill("M-12-384Q-10-390 0-393Q14-398 26-394Q6-394-12-384z", "#5c84a8")
        c.fill("M-9-382Q-20-380-26-374Q-10-373 6-376Q22-374 35-369L39-375Q14-385-9-382z", "#152c48")


def _club(c: Canvas) -> None:
    c.line("M-50-394L118-338", "#3c4450", 3)
    c.line("M-58-396.7L-24-385.3", LEATHER, 5.5)
    c.fill("M112-342Q128-340 134-326Q136-312 125-311Q113-316 112-342z", LEATHER)
    c.fill("M118-336Q127-333 130-324Q124-328 118-336z", SKIN_SHADE)


def _far_arm(c: Canvas) -> None:
    c.fill("M-8-324Q-30-330-46-340L-38-376L-50-382Q-66-356-66-334Q-50-314-22-300z", WOOL_SHADE)
    c.fill("M-49-378Q-48-394-40-398Q-28-397-29-386L-38-374z", SKIN_SHADE)


def _near_arm(c: Canvas) -> None:
    c.fill(
        "M12-324Q-14-326-34-319L-60-318Q-52-346-49-376"
        "L-61-380Q-80-346-84-312Q-82-299-68-297Q-44-291-24-282z",
        RED,
    )
    c.fill("M-66-297Q-44-291-26-283L-14-296Q-36-292-66-297z", WOOL_SHADE)
    c.fill("M-61-380Q-80-346-84-312Q-83-304-78-301Q-76-340-57-379z", WOOL_LIT)
    c.fill("M-61-379Q-64-394-56-402Q-44-404-42-393L-49-375z", CREAM)
    c.line("M-53-397l8 3M-55-392l8 3", TWEED_SHADE, 1)
    c.line("M-61-378l12 4", WOOL_SHADE, 4)
