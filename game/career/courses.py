"""The Tour's designed courses, read from ``assets/courses.txt``."""

import re
from functools import cache
from typing import NamedTuple

from game.ai.hosts import Host
from game.ai.skill import Skill
from game.career.drawings import DrawingError, design_of
from game.engine.boards import LARGEST_DECK
from game.engine.deals import Deal
from game.engine.round import HOLES
from game.language import tr
from game.resources import ASSETS

VIEWS = 9
_COURSE_FIELDS = ("Course", "Id", "View", "Host", "Bronze", "Silver", "Gold")
_HOLE_FIELDS = ("Hole", "Deck")
_MOST_SKILL = {"sight": 63, "oversight": 1000, "judgement": 100, "orders": 512, "opening": 63}


class CourseFileError(ValueError):
    """Its text gives the line and the cause."""


class _Section(NamedTuple):
    """A course's heading or a hole."""

    line: int
    fields: dict[str, tuple[int, str]]  # each one's line and text
    drawing: dict[int, str]  # by line


class CourseDesign(NamedTuple):
    id: str
    english_name: str
    view: int  # the place that it is played in, 1 to 9
    host: Host
    drawings: tuple[_Section, ...]

    @property
    def name(self) -> str:
        return tr(self.english_name)

    @property
    def holes(self) -> tuple[Deal, ...]:
        return tuple(map(_hole, self.drawings))

    def hole(self, number: int) -> Deal:
        """For the dealer. Its `name` is English, and in the catalogues."""
        return _hole(self.drawings[number - 1])


@cache
def designs() -> dict[str, CourseDesign]:
    """By id, the first course first. Drawings are slow to read, so each waits for its deal."""
    return parse_designs((ASSETS / "courses.txt").read_text(encoding="utf-8-sig"))


def parse_designs(text: str) -> dict[str, CourseDesign]:
    """Raises CourseFileError, as does reading a hole with a mistake in its drawing."""
    groups: list[list[_Section]] = []
    for section in _sections(text):
        if "Course" in section.fields:
            groups.append([])
        elif not groups:
            raise _mistake(section.line, "a hole comes after its 'Course:' line")
        groups[-1].append(section)
    courses: dict[str, CourseDesign] = {}
    for heading, *holes in groups:
        course = _course(heading, holes)
        if courses.setdefault(course.id, course) is not course:
            raise _mistake(heading.fields["Id"][0], f"there is already a course {course.id!r}")
    return courses


def _sections(text: str) -> list[_Section]:
    sections: list[_Section] = []
    for number, whole in enumerate(text.splitlines(), 1):
        if not (line := whole.partition("#")[0].rstrip()):
            continue
        label, colon, value = map(str.strip, line.partition(":"))
        if colon and label in ("Course", "Hole"):
            sections.append(_Section(number, {}, {}))
        if not sections:
            raise _mistake(number, "the file begins with a 'Course:' line")
        _, fields, drawing = sections[-1]
        if not colon and "Hole" in fields:
            drawing[number] = line
            continue
        known = _HOLE_FIELDS if next(iter(fields), label) == "Hole" else _COURSE_FIELDS
        if label not in known:
            raise _mistake(number, f"{label[:20]!r} is not one of {', '.join(known)}")
        if label in fields:
            raise _mistake(number, f"there is already a '{label}:' line")
        if not value:
            raise _mistake(number, f"nothing follows '{label}:'")
        fields[label] = number, value
    return sections


def _course(heading: _Section, holes: list[_Section]) -> CourseDesign:
    from game.ai.rivals import ROSTER  # not at launch

    name, course_id, view, host, *skills = _fields(heading, _COURSE_FIELDS)
    if host[1] not in ROSTER:
        raise _mistake(host[0], f"{host[1][:20]!r} is not one of {', '.join(ROSTER)}")
    if len(holes) != HOLES:
        raise _mistake(heading.line, f"a course has {HOLES} holes, not {len(holes)}")
    played_by = Host(host[1], tuple(_skill(*skill) for skill in skills))
    return CourseDesign(course_id[1], name[1], _number(*view, 1, VIEWS), played_by, tuple(holes))


def _hole(section: _Section) -> Deal:
    name, deck = _fields(section, _HOLE_FIELDS)
    deck_size, lines = _number(*deck, 0, LARGEST_DECK), list(section.drawing)
    try:
        return design_of(name[1], list(section.drawing.values()), deck_size)
    except DrawingError as error:
        raise _mistake(lines[error.row], str(error)) from None
    except ValueError as error:
        raise _mistake(section.line, str(error)) from None


def _skill(line: int, text: str) -> Skill:
    """Such as ``sight 1, oversight 25``, where the oversights are per thousand looks."""
    given = {}
    for part in text.split(","):
        name, _, value = part.strip().partition(" ")
        if name not in _MOST_SKILL:
            raise _mistake(line, f"{name[:20]!r} is not one of {', '.join(_MOST_SKILL)}")
        given[name] = _number(line, value.strip(), int(name == "sight"), _MOST_SKILL[name])
    return Skill(**given)._replace(oversight=given.get("oversight", 0) / 1000)


def _fields(section: _Section, labels: tuple[str, ...]) -> list[tuple[int, str]]:
    for label in labels:
        if label not in section.fields:
            raise _mistake(section.line, f"this {labels[0].lower()} has no '{label}:' line")
    return [section.fields[label] for label in labels]


def _number(line: int, text: str, least: int, most: int) -> int:
    if not (re.fullmatch(r"[0-9]{1,4}", text) and least <= int(text) <= most):
        raise _mistake(line, f"{text[:20]!r} is not a number from {least} to {most}")
    return int(text)


def _mistake(line: int, cause: str) -> CourseFileError:
    return CourseFileError(f"courses.txt, line {line}: {cause}")
