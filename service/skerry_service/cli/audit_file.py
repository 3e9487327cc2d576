"""The games in a file, however JSON tools have saved them, with only a few in memory at a time.

JSON is read as JSON, whatever its layout. Only after a broken game does the layout say where the next one begins,
which is why a streaming parser will not do: it stops at the first fault.
"""

import codecs
import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from skerry_schemas.reading import MAX_BODY

MAX_GAME = 4 * MAX_BODY  # in characters, with room for indentation
_CHUNK = 64 * 1024
_OVERLAP = 1000  # the most that a search must see at once

_GZIP = b"\x1f\x8b"
_OTHER_ARCHIVES = (b"PK\x03\x04", b"BZh", b"\xfd7zX", b"\x28\xb5\x2f\xfd")  # zip, bzip2, xz and zstd

# Files joined end to end have byte-order marks between their games, and `jq --seq` writes record separators.
_NEXT_VALUE = re.compile(r"(?=[^\s,\ufeff\x1e])")
_AFTER_A_VALUE = re.compile(r'[ \t]*([\n{\[\]\ufeff\x1e]|,(?![ \t]*"\w+"[ \t]*:)|\Z)')
_GAME_START = r'\{\s*("id":[^,]{1,300},\s*)?"(game|setup|state|moves)"'
_DECODER = json.JSONDecoder(parse_int=len)  # it only finds where a value ends, so no number is too long for it


class Unreadable(Exception):
    """Why the file, or the rest of it, cannot be read."""


class Entry(NamedTuple):
    """The text that stands for one game, and where it begins. One longer than MAX_GAME may be cut."""

    text: str
    line: int
    column: int


def entries(path: str) -> Iterator[Entry]:
    """Each game in a file, or for `-` in standard input, as soon as it has arrived. Raises Unreadable."""
    window, in_array = _Window(_chunks(path)), False
    while window.skip_past(_NEXT_VALUE):
        if window.text[0] == "]" or (window.text[0] == "[" and not in_array):
            in_array = window.text[0] == "["
            window.skip(1)
            continue
        end, is_json = _first_value(window)
        if is_json:
            yield window.entry(end)
            window.skip(end)
        else:
            rest = _rest_of_broken_game(window.indent)
            yield window.entry(_end_of_broken_game(window.text, end, rest))
            window.skip_past(rest)
            in_array = False  # its closing bracket may be in what was skipped
    if window.failure:
        raise window.failure
    if in_array:
        raise Unreadable("it ends before its array is closed")


def _first_value(window: "_Window") -> tuple[int, bool]:
    """Where the first value ends and True, or where it stops being JSON and False. It reads as far as it must."""
    while True:
        try:
            _, end = _DECODER.raw_decode(window.text)
            is_json = bool(_AFTER_A_VALUE.match(window.text, end))
        except json.JSONDecodeError as error:
            end, is_json = error.pos, False
        except RecursionError:
            end, is_json = 0, False
        # No token runs over a line's end, so what comes after one changes nothing.
        is_certain = window.text.find("\n", end) >= 0 or (is_json and len(window.text) > end + _OVERLAP)
        if is_certain or len(window.text) > MAX_GAME + _OVERLAP or not window.read_more():
            return end, is_json


def _rest_of_broken_game(indent: int) -> re.Pattern[str]:
    """What ends a broken game: a line no more indented than its first, with any closing brace, or a game's start."""
    return re.compile(rf"\n[ \t]{{0,{indent}}}(\]?\}}|(?=[^ \t\n]))|(\n|\}},)[ \t]*(?={_GAME_START})")


def _end_of_broken_game(text: str, fault: int, rest: re.Pattern[str]) -> int:
    """How much of the text shows the fault: up to the end of its line, unless the game's own last line comes first."""
    if found := rest.search(text):
        text = text[: found.end()]
    end = text.find("\n", min(fault, len(text.rstrip())))
    return end if end >= 0 else len(text)


class _Window:
    """The text that has been read and not yet passed, and where in the file it begins."""

    def __init__(self, chunks: Iterator[str]) -> None:
        self.text = ""
        self.failure: Unreadable | None = None  # kept until the games before it have had their verdicts
        self._chunks = chunks
        self._line = self._column = 1
        self._start_of_line = ""

    @property
    def indent(self) -> int:
        """That of the line on which the text begins."""
        return len(self._start_of_line) - len(self._start_of_line.lstrip(" \t"))

    def entry(self, length: int) -> Entry:
        return Entry(self.text[:length], self._line, self._column)

    def read_more(self) -> bool:
        try:
            self.text += next(self._chunks)
        except Unreadable as failure:
            self.failure = failure
        except StopIteration:
            return False
        return True

    def skip(self, length: int) -> None:
        passed, self.text = self.text[:length], self.text[length:]
        if "\n" in passed:
            self._line, self._column, self._start_of_line = self._line + passed.count("\n"), 1, ""
            passed = passed.rpartition("\n")[2]
        self._column += len(passed)
        self._start_of_line = (self._start_of_line + passed)[:_OVERLAP]

    def skip_past(self, pattern: re.Pattern[str]) -> bool:
        """Skip to the end of the next match, or else to the end of the file and give False."""
        while not (found := pattern.search(self.text)):
            self.skip(max(0, len(self.text) - _OVERLAP))
            if not self.read_more():
                self.skip(len(self.text))
                return False
        self.skip(found.end())
        return True


def _chunks(path: str) -> Iterator[str]:
    """The file's text as it arrives, with `\\n` for each line's end. Bad bytes stay in it, for the parser to find."""
    try:
        with open(0 if path == "-" else path, "rb") as file:
            stream = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(_GZIP) else file
            start = stream.peek(4)[:4]
            if start.startswith(_OTHER_ARCHIVES):
                raise Unreadable("it is packed, and not with gzip. Unpack it first")
            encoding = json.detect_encoding(start)
            errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
            decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), translate=True)
            while data := stream.read1(_CHUNK):
                yield decoder.decode(data)
            yield decoder.decode(b"", final=True)
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise Unreadable("its gzip is broken or cut short") from None
    except OSError as error:
        raise Unreadable(error.strerror) from None
