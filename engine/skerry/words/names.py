"""Validating the players' names, and making them safe to put in a sentence."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import filterfalse

from skerry.errors import Fault, InvalidInput

MAX_NAME = 40

_CONTROLS = {"Cc", "Cs", "Zl", "Zp"}  # controls, lone surrogates, and line and paragraph separators
_NOT_IN_XML = "\ufffe\uffff"
_REORDERING = {"R", "AL", "AN", "RLE", "RLO", "RLI", "LRE", "LRO", "LRI", "FSI", "PDF", "PDI"}
# Unicode's property Default_Ignorable_Code_Point, which `unicodedata` lacks.
_IGNORABLE = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164"
    "\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_ISOLATES = "\u2066\u2067\u2068"


def name_faults(names: Sequence[str], players: int) -> Iterator[Fault]:
    """Check that there is one valid name for each player."""
    if not isinstance(names, list | tuple):
        yield Fault("/names", "Give a list, with one name for each seat.")
        return
    if len(names) != players:
        yield Fault("/names", f"Give one name for each seat: {players}, not {len(names)}.")
        return
    for seat, name in enumerate(names):
        if detail := _what_is_wrong(name):
            yield Fault(f"/names/{seat}", detail)


def check_name(name: str) -> None:
    """Raise InvalidInput unless the name could be one of `names`."""
    if detail := _what_is_wrong(name):
        raise InvalidInput([Fault("/name", detail)])


def _what_is_wrong(name: object) -> str | None:
    if not isinstance(name, str) or not 0 < len(name) <= MAX_NAME:
        return f"A name is a string of 1 to {MAX_NAME} characters."
    if not name.isprintable() and (control := next(filter(_is_control, name), None)):
        return f"A name has no control character, and this one has U+{ord(control):04X}."
    return None


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in _CONTROLS or character in _NOT_IN_XML


def display_names(names: Sequence[str], default: Callable[[int], str]) -> tuple[str, ...]:
    """Return the names as they are shown. A blank one is replaced by its seat's default.

    Names that look alike get their seat's number. If that makes one look like a third name, all get their numbers.
    """
    plain = [_isolated(name) if _appearance(name) else default(seat) for seat, name in enumerate(names)]
    looks = list(map(_appearance, plain))
    numbered = [f"{name} ({seat + 1})" for seat, name in enumerate(plain)]
    apart = [numbered[seat] if looks.count(look) > 1 else plain[seat] for seat, look in enumerate(looks)]
    return tuple(apart if len(set(map(_appearance, apart))) == len(apart) else numbered)


def is_invisible(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or bool(_IGNORABLE.match(character))


def _appearance(name: str) -> str:
    """Normalize a name to what a reader sees, without invisible characters or extra spaces."""
    if not name.isascii():
        visible = "".join(filterfalse(is_invisible, name)).replace("\N{BRAILLE PATTERN BLANK}", " ")
        name = unicodedata.normalize("NFKC", visible)
    return " ".join(name.split())


def _isolated(name: str) -> str:
    """Wrap a name in Unicode's bidirectional isolates, if it could reorder the text around it.

    The name's own isolates are balanced too, or a stray one would end the isolation early, or keep it open.
    """
    if name.isascii() or _REORDERING.isdisjoint(map(unicodedata.bidirectional, name)):
        return name
    unopened = unclosed = 0
    for character in name:
        if character in _ISOLATES:
            unclosed += 1
        elif character == _END_ISOLATE and unclosed:
            unclosed -= 1
        elif character == _END_ISOLATE:
            unopened += 1
    return _ISOLATE * (1 + unopened) + name + _END_ISOLATE * (1 + unclosed)
