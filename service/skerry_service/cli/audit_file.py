"""Splitting a file into the JSON text of each game, with only a few games in memory at a time.

A streaming parser would stop at the first syntax error. This goes on, finding the next game by the file's layout.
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
_OVERLAP = 1000  # the longest match of a pattern below, so this much is kept from one chunk to the next

_GZIP = b"\x1f\x8b"
_OTHER_ARCHIVES = (b"PK\x03\x04", b"BZh", b"\xfd7zX", b"\x28\xb5\x2f\xfd")  # zip, bzip2, xz and zstd

# Files joined end to end have byte-order marks between their games, and `jq --seq` writes record separators.
_NEXT_VALUE = re.compile(r"(?=[^\s,\ufeff\x1e])")
_AFTER_A_VALUE = re.compile(r'[ \t]*([\n{\[\]\ufeff\x1e]|,(?![ \t]*"\w+"[ \t]*:)|\Z)')
_GAME_START = r'\{\s*("id":[^,]{1,300},\s*)?"(game|setup|state|moves|forced|forced_types|result)"'
_DECODER = json.JSONDecoder(parse_int=len)  # it only finds where a value ends, so no number is too long for it


class Unreadable(Exception):
    """The file, or the rest of it, cannot be read. The message says why."""


class Entry(NamedTuple):
    """One game's text, and where it begins in the file. A text longer than MAX_GAME may be cut."""

    text: str
    line: int
    column: int


def entries(path: str) -> Iterator[Entry]:
    """Yield each game in a file, or for `-` in standard input, as soon as it has arrived. Raises Unreadable."""
    buffer, in_array = _Buffer(_chunks(path)), False
    while buffer.skip_past(_NEXT_VALUE):
        if buffer.text[0] == "]" or (buffer.text[0] == "[" and not in_array):
            in_array = buffer.text[0] == "["
            buffer.skip(1)
            continue
        end, is_json = _first_value(buffer)
        if is_json:
            yield buffer.entry(end)
            buffer.skip(end)
        else:
            yield from _broken_game(buffer, error_at=end)
            in_array = False  # its closing bracket may be in what was skipped
    if buffer.failure:
        raise buffer.failure
    if in_array:
        raise Unreadable("it ends before its array is closed")


def _first_value(buffer: "_Buffer") -> tuple[int, bool]:
    """Return (end, True) if the buffer begins with a JSON value, or else (position of the error, False)."""
    while True:
        try:
            _, end = _DECODER.raw_decode(buffer.text)
            is_json = bool(_AFTER_A_VALUE.match(buffer.text, end))
        except json.JSONDecodeError as error:
            end, is_json = error.pos, False
        except RecursionError:
            end, is_json = 0, False
        # No JSON token spans lines, so once this line is complete, more text cannot change the result.
        is_certain = buffer.text.find("\n", end) >= 0 or (is_json and len(buffer.text) > end + _OVERLAP)
        if is_certain or len(buffer.text) > MAX_GAME + _OVERLAP or not buffer.read_more():
            return end, is_json


def _broken_game(buffer: "_Buffer", error_at: int) -> Iterator[Entry]:
    """Yield a game that is not JSON, up to the end of the line with the error, and then skip the rest of it."""
    # It ends before the start of another game, or at a line that is indented no more than its first.
    indent = len(buffer.line_prefix) - len(buffer.line_prefix.lstrip(" \t"))
    game_end = re.compile(rf"\n[ \t]{{0,{indent}}}(\]?\}}|(?=[^ \t\n]))|(\n|\}},)[ \t]*(?={_GAME_START})")
    text = buffer.text[: found.end()] if (found := game_end.search(buffer.text)) else buffer.text
    line_end = text.find("\n", min(error_at, len(text.rstrip())))
    yield buffer.entry(line_end if line_end >= 0 else len(text))
    buffer.skip_past(game_end)


class _Buffer:
    """The text that has been read but not yet consumed, and where in the file it begins."""

    def __init__(self, chunks: Iterator[str]) -> None:
        self.text = ""
        self.failure: Unreadable | None = None  # kept until the games before it have had their verdicts
        self._chunks = chunks
        self._line = self._column = 1
        self.line_prefix = ""  # the consumed part of the current line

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
        skipped, self.text = self.text[:length], self.text[length:]
        if "\n" in skipped:
            self._line, self._column, self.line_prefix = self._line + skipped.count("\n"), 1, ""
            skipped = skipped.rpartition("\n")[2]
        self._column += len(skipped)
        self.line_prefix = (self.line_prefix + skipped)[:_OVERLAP]

    def skip_past(self, pattern: re.Pattern[str]) -> bool:
        """Skip to the end of the next match, or else to the end of the file and return False."""
        while not (found := pattern.search(self.text)):
            self.skip(max(0, len(self.text) - _OVERLAP))
            if not self.read_more():
                self.skip(len(self.text))
                return False
        self.skip(found.end())
        return True


def _chunks(path: str) -> Iterator[str]:
    """Yield the file's text as it arrives, with line ends normalized. Invalid UTF-8 is left for the parser to find."""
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
