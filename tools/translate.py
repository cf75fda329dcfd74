"""Brings `translations/*.po` up to date with the source, and compiles them into `assets/locale/`.

Name languages to do only those. What is missing or wrong is listed, and the status is then 1.
"""

import ast
import sys
from collections.abc import Iterator
from io import BytesIO
from itertools import takewhile
from pathlib import Path
from string import Formatter
from typing import IO, Any

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.career.courses import designs
from game.career.voices import Cue, script
from game.language import DOMAIN, ENGLISH, LANGUAGES
from game.resources import LOCALES

ROOT = Path(__file__).parents[1]
TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]
_KEYWORDS = {"tr": (1,), "N_": (1,), "trn": (1, 2), "trc": ((1, "c"), 2)}
_Found = tuple[int, str, tuple[Any, ...], list[str]]


def source_messages() -> Catalog:
    template = Catalog()
    for path in sorted((ROOT / "game").rglob("*.py")):
        place = (path.relative_to(ROOT).as_posix(), 0)
        found = extract_from_file(_look_ups, path, _KEYWORDS)  # type: ignore[arg-type]
        for _, message, comments, context in found:
            template.add(message, locations=[place], auto_comments=comments, context=context)
    for course in designs().values():
        template.add(course.english_name, auto_comments=["The name of a golf course."])
        for hole in course.holes:
            template.add(str(hole.name), auto_comments=[f"A hole at {course.english_name}."])
    for name, part in script().items():
        for cue in Cue:
            for words in part.get(cue, ()):
                template.add(words, auto_comments=[f"{name}, at “{cue}”. {part['about']}"])
    return template


def _look_ups(file: IO[bytes], *_: object, **__: object) -> Iterator[_Found]:
    """An extractor for Babel, whose own misses a call in an f-string or in another's arguments."""
    source = file.read().decode()
    lines = source.splitlines()
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", "")
        if name in _KEYWORDS and isinstance(call.args[0], ast.Constant):
            texts = tuple(getattr(each, "value", None) for each in call.args)
            yield call.lineno, name, texts, _comments(lines[: call.lineno - 1])


def _comments(lines_above: list[str]) -> list[str]:
    block = takewhile(lambda line: line.lstrip().startswith("#"), reversed(lines_above))
    text = " ".join(line.strip(" #") for line in reversed(list(block)))
    return [note] if (note := text.partition("Translators: ")[2]) else []


def po_file(language: str) -> Path:
    return ROOT / "translations" / f"{language}.po"


def mo_file(language: str) -> Path:
    return LOCALES / language / "LC_MESSAGES" / f"{DOMAIN}.mo"


def read(language: str) -> Catalog:
    with po_file(language).open("rb") as file:
        return read_po(file, language, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    output = BytesIO()
    write_mo(output, catalogue)
    return output.getvalue()


def problems(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    wanted = {(each.context, each.id): each for each in template if each.id}
    held = {(each.context, each.id): each for each in catalogue if each.id}
    yield from (f"stale: {key[1]!r}" for key in held.keys() - wanted.keys())
    for key, source in wanted.items():
        message = held.get(key)
        forms = _forms(message.string) if message else []
        count = catalogue.num_plurals if source.pluralizable else 1
        if not message or message.fuzzy or len(forms) != count or not all(forms):
            yield f"missing: {key[1]!r}"
        elif not all(_fits(form, source) for form in forms):
            yield f"placeholders differ: {key[1]!r}"


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or ())


def _fits(form: str, source: Message) -> bool:
    """A plural form may leave the number out only where an English form does."""
    try:
        return _placeholders(form) in map(_placeholders, _forms(source.id))
    except ValueError:  # a brace without its partner
        return False


def _placeholders(text: str) -> set[tuple[str, str | None, str | None]]:
    fields = Formatter().parse(text)
    return {(name, spec, conversion) for _, name, spec, conversion in fields if name is not None}


def update(language: str, template: Catalog) -> list[str]:
    if po_file(language).exists():
        catalogue = read(language)
    else:
        catalogue = Catalog(language, project="Golf Solitaire", header_comment="#", fuzzy=False)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    with po_file(language).open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    mo_file(language).parent.mkdir(parents=True, exist_ok=True)
    mo_file(language).write_bytes(compiled(read(language)))
    return list(problems(catalogue, template))


def main(languages: list[str]) -> int:
    template = source_messages()
    found = [f"{code}: {problem}" for code in languages for problem in update(code, template)]
    print(*found, sep="\n")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or TRANSLATED))
