"""Reading a large JSON object piece by piece, so that neither memory nor a frame is swamped."""

import io
import json
import re
from collections.abc import Iterator
from typing import Any

from game.formats.shapes import FormatError, Json, too_deep
from game.language import grouped, tr

MAX_PIECE = 2**18  # characters in one item of a list, or in one value that is not a list

_NOT_SPACE = re.compile(r"[^ \t\r\n]")


def not_json(line: int) -> FormatError:
    return FormatError(tr("It is not valid JSON at line {line}.", line=grouped(line)))


def too_large(most: int) -> FormatError:
    return FormatError(tr("It is larger than {n} MB.", n=most // 2**20))


def _to_object(pairs: list[tuple[str, Any]]) -> Json:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise named_twice()
    return fields


def named_twice() -> FormatError:
    return FormatError(tr("It names the same field twice."))


class JsonStream:
    """Python's parser reads each piece. This only steps over the punctuation between them."""

    def __init__(self, file: io.BufferedReader, most: int) -> None:
        self._file = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), newline="")
        self._decode = json.JSONDecoder(object_pairs_hook=_to_object, parse_constant=int).raw_decode
        self._most = most
        self._text = ""
        self._at = self._lines_dropped = self._size = 0
        self._ended = False

    def peek(self) -> str:
        """The next character that is not a space, or "" at the end."""
        while not (found := _NOT_SPACE.search(self._text, self._at)):
            self._at = len(self._text)
            if self._ended:
                return ""
            self._read()
        self._at = found.start()
        return found[0]

    def value(self) -> Any:
        self.peek()
        if len(self._text) - self._at < MAX_PIECE and not self._ended:
            self._read()
        try:
            value, end = self._decode(self._text, self._at)
        except RecursionError:
            raise too_deep() from None
        except FormatError:
            raise
        except json.JSONDecodeError as error:
            cut_short = error.pos - self._at >= MAX_PIECE or error.msg.startswith("Unterminated")
            if self._ended or not cut_short:
                raise self._broken(error.pos) from None
            end = self._at + MAX_PIECE
        except ValueError:  # NaN, Infinity, or a number with thousands of digits
            raise self._broken(self._at) from None
        if end - self._at >= MAX_PIECE:
            line = grouped(self._line(self._at))
            raise FormatError(tr("The entry at line {line} is too long.", line=line))
        self._at = end
        return value

    def names(self) -> Iterator[str]:
        """The fields of the outermost object. Read each one's value before asking for the next."""
        seen = set()
        for _ in self._members("{", "}"):
            if self.peek() != '"':
                raise self._broken(self._at)
            name = self.value()
            if name in seen:
                raise named_twice()
            seen.add(name)
            self._expect(":")
            yield name
        if self.peek():
            raise self._broken(self._at)

    def items(self) -> Iterator[Any]:
        return (self.value() for _ in self._members("[", "]"))

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        self._expect(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self._at += 1
                yield
        self._expect(closing)

    def _expect(self, mark: str) -> None:
        if self.peek() != mark:
            raise self._broken(self._at)
        self._at += 1

    def _read(self) -> None:
        try:
            more = self._file.read(MAX_PIECE)
        except UnicodeError:
            raise FormatError(tr("It is not UTF-8 or UTF-16 text.")) from None
        self._size += len(more)
        if self._size > self._most:
            raise too_large(self._most)
        self._lines_dropped += self._text.count("\n", 0, self._at)
        self._text, self._at = self._text[self._at :] + more, 0
        self._ended = len(more) < MAX_PIECE

    def _line(self, at: int) -> int:
        return self._lines_dropped + self._text.count("\n", 0, at) + 1

    def _broken(self, at: int) -> FormatError:
        return not_json(self._line(at))
