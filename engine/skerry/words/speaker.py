"""The speaker, which gives one game's texts in one language and with the players' names."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Literal

from skerry.errors import Fault, reject
from skerry.words import catalogues
from skerry.words.catalogues import ENGLISH
from skerry.words.names import display_names, name_faults

MAX_LANGUAGE = 100
_TAG = "[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8})*"
LANGUAGE_PATTERN = f"^(C|POSIX|{_TAG})(([.@]|_+#)[A-Za-z0-9_.@=;-]+)?$"
"""A language tag, or a locale as a device reports it: `fr_FR.UTF-8`, `fr_FR@euro`, `zh_CN_#Hans`, `C`."""


class Speaker:
    """Translates English messages. It is always called `say`: `say("{name} passes.", name=say.name(0))`.

    A message must be a literal, so that scripts/update_catalogues.py finds it. Placeholders are filled in once, so a
    player called `{name}` does no harm. `speaker_for` reuses speakers, so one can be part of a cache's key.
    """

    for_people = True

    def __init__(self, package: str, language: str, names: Sequence[str] = ()) -> None:
        self._catalogue = catalogues.load(package, language)
        self._texts = self._catalogue.texts
        self.language = language.replace("_", "-")
        self.unnamed: Speaker = _default_speaker(package, language) if names else self
        """The same speaker with the default names. Cache a text that names nobody under it, for all games to share."""
        self._names = display_names(names, self._default_name)

    def __call__(self, message: str, /, **placeholders: object) -> str:
        return self._texts.get(message, message).format_map(placeholders)

    def plural(self, one: str, many: str, n: int, /, **placeholders: object) -> str:
        """Translate the form of a message that suits the number, which fills the placeholder `{n}`."""
        forms = self._catalogue.plurals.get(one)
        message = forms[self._catalogue.plural_index(abs(n))] if forms else one if abs(n) == 1 else many
        return message.format(n=n, **placeholders)

    def all_of(self, items: Iterable[str]) -> str:
        """Join items as "a, b and c"."""
        return _format_list(tuple(items), "standard", self.language)

    def one_of(self, items: Iterable[str]) -> str:
        """Join items as "a, b or c"."""
        return _format_list(tuple(items), "or", self.language)

    def points(self, n: int) -> str:
        """Say a number of points: "2 points"."""
        return self.plural("{n} point", "{n} points", n)

    def name(self, seat: int) -> str:
        """Return the name of the player in a seat. No two seats have the same."""
        return self._names[seat] if 0 <= seat < len(self._names) else self._default_name(seat)

    def caption(self, seat: int) -> str:
        """Return a player's name as it stands in a picture, outside a sentence."""
        return self.name(seat) if self.for_people else capital(self.name(seat))

    def number(self, index: int) -> int:
        """Return the number to show for an index of the JSON. People count from 1."""
        return index + 1 if self.for_people else index

    def _default_name(self, seat: int) -> str:
        return self("Player {number}", number=seat + 1) if self.for_people else f"seat {seat}"


class _JsonSpeaker(Speaker):
    for_people = False


JSON_SPEAKER = _JsonSpeaker("skerry", ENGLISH)
"""Speaks to a caller who asked for no words: in English, and with seats and places numbered as in the JSON."""


def speaker_for(package: str, language: str | None, names: Sequence[str] | None, players: int) -> Speaker:
    """Return a game's speaker for a request's `language` and `names`. Raise InvalidInput if either is bad."""
    reject(_faults(language, names, players))
    matched = catalogues.best_match(package, language or ENGLISH)
    return _speaker_with_names(package, matched, tuple(names)) if names else _default_speaker(package, matched)


def capital(text: str) -> str:
    """Capitalize the first letter. Never use it on a text that may begin with a player's name."""
    return text[:1].upper() + text[1:]


def _faults(language: str | None, names: Sequence[str] | None, players: int) -> Iterator[Fault]:
    is_tag = isinstance(language, str) and len(language) <= MAX_LANGUAGE and re.fullmatch(LANGUAGE_PATTERN, language)
    if language is not None and not is_tag:
        yield Fault("/language", "A language is a tag, such as `en` or `fr-CA`.")
    if names is not None:
        yield from name_faults(names, players)


@cache
def _default_speaker(package: str, language: str) -> Speaker:
    return Speaker(package, language)


@lru_cache(maxsize=1024)
def _speaker_with_names(package: str, language: str, names: tuple[str, ...]) -> Speaker:
    return Speaker(package, language, names)


@lru_cache(maxsize=2048)
def _format_list(items: tuple[str, ...], style: Literal["standard", "or"], language: str) -> str:
    from babel.lists import format_list

    # Skerry's English is British, and has no comma before "and".
    return format_list(items, style, "en_GB" if language == ENGLISH else language.replace("-", "_"))
