"""The gettext catalogues. A folder with texts has their translations in `locales/<language>.po`.

A game uses the catalogues of its own folders and the shared ones. They are read, and Babel is imported, on first use,
so that the engine starts faster.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from gettext import c2py
from importlib.resources import files
from importlib.resources.abc import Traversable

ENGLISH = "en"
"""The language of the source, which needs no catalogue."""


@dataclass(frozen=True)
class Catalogue:
    """One language's translations. `plural_index` says which of a plural's forms a number takes."""

    texts: dict[str, str]
    plurals: dict[str, tuple[str, ...]]
    plural_index: Callable[[int], int]


def N_(message: str) -> str:
    """Mark a message in a table for translation, and return it unchanged. A speaker translates it later."""
    return message


def N_plural(one: str, many: str) -> tuple[str, str]:
    """Mark a message's singular and plural for translation, as `N_` does."""
    return one, many


@cache
def languages(package: str) -> tuple[str, ...]:
    """Return English, and each language that has a catalogue in all of a game's folders and the shared ones."""
    if not any(_folders(package)):
        return (ENGLISH,)
    offered = [
        {file.name.removesuffix(".po") for file in folder.iterdir() if file.name.endswith(".po")}
        for folder in folders_of(package)
    ]
    return (ENGLISH, *sorted(set.intersection(*offered) - {ENGLISH}))


@lru_cache(maxsize=256)
def best_match(package: str, tag: str) -> str:
    """Return the game's language for a tag: the same one, if possible in the same script and region, or English."""
    language, script, region = _subtags(tag)

    def fit(name: str) -> tuple[bool, bool, bool, int]:
        _, its_script, its_region = _subtags(name)
        return name.lower() == tag.lower().replace("-", "_"), its_script == script, its_region == region, -len(name)

    return max([name for name in languages(package) if name.split("_")[0] == language], key=fit, default=ENGLISH)


def _subtags(tag: str) -> tuple[str, str, str]:
    """Return a tag's language, script and region, with the likeliest for those left out: `zh-TW` is zh, Hant, TW."""
    from babel.core import get_global

    parts = re.match(r"([a-z]+)(-[a-z]{4}\b)?(-(?:[a-z]{2}|\d{3})\b)?", tag.lower().replace("_", "-"))
    assert parts
    language, script, region = parts[1], (parts[2] or "")[1:].title(), (parts[3] or "")[1:].upper()
    table = get_global("likely_subtags")
    likely = table.get(f"{language}_{script or region}") or table.get(language, "__")
    return language, script or likely.split("_")[1], region or likely.split("_")[2]


def folders_of(package: str) -> list[Traversable]:
    """Return the `locales` folders that a game uses: the shared ones, then its own."""
    return [*_folders("skerry"), *_folders(package)]


def _folders(package: str) -> Iterator[Traversable]:
    for folder in sorted(files(package).iterdir(), key=lambda folder: folder.name):
        if (locales := folder / "locales").is_dir():
            yield locales


@cache
def load(package: str, language: str) -> Catalogue:
    """Read a game's translations into one language. Skip an empty or fuzzy one, so that the English shows."""
    texts: dict[str, str] = {}
    plurals: dict[str, tuple[str, ...]] = {}
    if language == ENGLISH:
        return Catalogue(texts, plurals, lambda number: number != 1)

    from babel.messages.pofile import read_po

    for folder in folders_of(package):
        with (folder / f"{language}.po").open("rb") as file:
            catalogue = read_po(file, ignore_obsolete=True, abort_invalid=True)
        for message in catalogue:
            if message.fuzzy or not message.id or not message.string:
                continue
            if isinstance(message.id, str):
                texts[message.id] = str(message.string)
            elif all(message.string):
                plurals[message.id[0]] = tuple(message.string)
    return Catalogue(texts, plurals, c2py(catalogue.plural_expr))
