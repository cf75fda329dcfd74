import pytest

from game.ai.skill import Skill
from game.career.courses import CourseFileError, designs, parse_designs
from game.career.drawings import design_of
from game.engine.marks import HAZARD_RULES
from game.engine.position import Position
from game.resources import ASSETS
from game.ui.table.layout import outline_of

COURSES = list(designs().values())
HEADING = """Course: Test Links  # a comment
Id: test
View: 3
Host: Pip
Bronze: sight 1, oversight 25
Silver: judgement 30
Gold: orders 4, opening 6
"""
HOLE = "Hole: Test\nDeck: 10\n  o W o\n  o o o\n"  # from line 8
COURSE = HEADING + 9 * HOLE


def cards_in(hole):
    return sum(map(len, hole.columns))


def ideas(hole):
    hazards = {str(mark.hazard) for mark in hole.marks.values() if mark.hazard}
    return hazards | {"under" for mark in hole.marks.values() if mark.under}


def on_the_table(hole):
    """Its outline, in the file's own way of drawing."""
    outline = outline_of(Position.dealt(hole, HAZARD_RULES))
    assert len(outline.drawn) == sum(bool(mark.under) for mark in hole.marks.values())
    places = {(row, outline.halves[slot]) for slot, row in outline.rows.items()}
    rows = range(outline.last_row + 1)
    return tuple("".join(" o"[(row, x) in places] for x in range(24)).rstrip() for row in rows)


def test_a_course_is_read():
    course = parse_designs(COURSE.replace("\n", "\r\n"))["test"]
    assert (course.english_name, course.view, course.host.name) == ("Test Links", 3, "Pip")
    assert course.host.skills == (Skill(1, 0.025), Skill(judgement=30), Skill(orders=4, opening=6))
    assert [(hole.name, len(hole.deck)) for hole in course.holes] == 9 * [("Test", 10)]


@pytest.mark.parametrize(
    ("drawing", "columns"),
    [
        ("W R U D/H   K/    o", "AC:water 2C:hill|AD:rough|AH:up 2D:rake 2H|AS:down"),
        ("  o/ o o/o o o", "AC:under=AH AD:under=2C AS|AH:under=2D 2C|2D"),
        ("o S/ K", "AC AH:rake|AD:sand:under=AH"),
        ("o o/ o/o o", "AC AH:under=2C AS|AD:under=AH 2C"),
    ],
)
def test_a_drawing_gives_columns_and_marks(drawing, columns):
    assert str(design_of("Test", drawing.split("/"), 5)).splitlines()[3:] == columns.split("|")


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("Course:", "Curse:", "line 1: the file begins with a 'Course:' line"),
        (HEADING, "", "line 1: a hole comes after its 'Course:' line"),
        ("Id: test\n", "", "line 1: this course has no 'Id:' line"),
        ("Id: test", "Id:", "line 2: nothing follows 'Id:'"),
        ("View: 3", "View: 10", "line 3: '10' is not a number from 1 to 9"),
        ("View: 3", "Id: 3", "line 3: there is already a 'Id:' line"),
        ("Host: Pip", "Host: Pop", "line 4: 'Pop' is not one of Pip, Juno"),
        ("sight 1", "sight 0", "line 5: '0' is not a number from 1 to"),
        ("judgement 30", "wit 30", "line 6: 'wit' is not one of sight, oversight"),
        ("Deck: 10", "Deck: ten", "line 9: 'ten' is not a number from 0 to 24"),
        ("Deck: 10", "Dek: 10", "line 9: 'Dek' is not one of Hole, Deck"),
        ("Deck: 10\n", "", "line 8: this hole has no 'Deck:' line"),
        (HOLE, "", "line 1: a course has 9 holes, not 8"),
        (HOLE, 9 * HOLE + COURSE[: -8 * len(HOLE)], "line 45: there is already a course 'test'"),
        ("  o o o", "  o x o", "line 11: 'x' is not a card"),
        ("  o o o", "  ooo", "line 11: 'ooo' is not a card"),
        ("  o o o", "\to o o", r"line 11: '\\to' is not a card"),
        ("  o W o\n  o o o\n", "", "line 8: a hole has 2 to 9 columns, not 0"),
        ("  o o o\n", 7 * "  o\n", "line 17: a column has at most 7 cards"),
        ("  o o o\n", 6 * "  o o o o o o o\n", "line 8: the hole needs 56 cards"),
        ("  o o o", "  o S o", "line 8: card 2 of row 2 is in sand, but the hole has no rake"),
        ("W o\n  o o", "K o\n  o S", "line 8: the cards could never all be uncovered: card 2 of"),
    ],
)
def test_a_mistake_is_given_with_its_line(right, wrong, message):
    with pytest.raises(CourseFileError, match=f"^courses.txt, {message}"):
        [course.holes for course in parse_designs(COURSE.replace(right, wrong, 1)).values()]


def test_the_released_courses_keep_their_ids_names_and_places():
    assert [course[:3] for course in COURSES] == [
        ("daisy-meadow", "Daisy Meadow", 2),
        ("lazy-lake", "Lazy Lake", 3),
        ("pine-hollow", "Pine Hollow", 1),
        ("gull-point", "Gull Point", 4),
        ("copper-woods", "Copper Woods", 7),
        ("mirage-dunes", "Mirage Dunes", 6),
        ("eagle-ridge", "Eagle Ridge", 5),
        ("ember-cliffs", "Ember Cliffs", 8),
        ("the-last-light", "The Last Light", 9),
    ]


def test_every_course_has_its_own_host_and_every_hole_its_own_name():
    assert len({course.host.name for course in COURSES}) == 9
    assert COURSES[-1].host.name == "Magnus"
    assert len({hole.name for course in COURSES for hole in course.holes}) == 81


def test_each_hazard_is_first_met_alone_on_a_small_first_hole():
    met = set()
    for course in COURSES:
        for number, hole in enumerate(course.holes, 1):
            if new := ideas(hole) - met:
                assert (number, ideas(hole)) == (1, new) and cards_in(hole) <= 15, hole.name
                assert len(new) == 1 or new in ({"up", "down"}, {"sand", "rake"})
                met |= new
    assert len(met) == 8


@pytest.mark.parametrize("course", COURSES, ids=designs())
def test_holes_lie_on_the_table_as_they_are_drawn_and_no_two_alike(course):
    text = (ASSETS / "courses.txt").read_text(encoding="utf-8")
    outlines = [on_the_table(hole) for hole in course.holes]
    for hole, outline in zip(course.holes, outlines, strict=True):
        drawn = text.split(f"Hole: {hole.name}\n")[1].split("\n\n")[0].splitlines()[1:]
        plain = str.maketrans("WRUDHSK", "ooooooo")
        assert outline == tuple(row[4:].translate(plain) for row in drawn), hole.name
    assert len(set(outlines)) == 9
    sizes = [cards_in(hole) for hole in course.holes]
    assert min(sizes) <= 15 and sizes[-1] >= 24
