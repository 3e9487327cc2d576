"""Bring the translations' catalogues up to date with the code: .venv/bin/python scripts/update_catalogues.py

Each folder that has messages gets `locales/<language>.po`, for every language that Skerry has and for
those given with --add. Translations are kept, new messages are added empty, and those that the code has lost go.
"""

import argparse
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError, get_locale_identifier, parse_locale
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parents[1]
ENGINE = ROOT / "engine" / "skerry"
SEALED = ROOT / "service" / "skerry_service" / "sealed"  # the only part of the service that speaks to players

# The calls that take a message, and which arguments are its forms. Inside Speaker, `say` is `self`.
KEYWORDS = {"say": (1,), "self": (1,), "N_": (1,), "plural": (1, 2), "N_plural": (1, 2)}
SHARED = ENGINE / "words" / "locales"
HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")


class TimelessCatalog(Catalog):
    """A catalogue with no dates or versions in its header, so that it changes only when its messages do."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [(name, value) for name, value in super().mime_headers if name in HEADERS]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        self._set_mime_headers(headers)


def messages_by_folder() -> dict[Path, list[Message]]:
    """The messages of each folder's source files, in order. A `# Translators:` comment goes with the one below it."""
    found: dict[Path, list[Message]] = {}
    for path in sorted([*ENGINE.rglob("*.py"), *SEALED.glob("*.py")]):
        for _, text, hints, _ in extract_from_file("python", path, KEYWORDS, ["Translators:"], strip_comment_tags=True):
            found.setdefault(path.parent, []).append(Message(text, locations=[(path.name, 0)], auto_comments=hints))
    return found


def read(path: Path) -> Catalog:
    """A catalogue, which is empty if there is no such file yet."""
    return read_po(BytesIO(path.read_bytes()), abort_invalid=True) if path.exists() else Catalog(path.stem)


def updated(path: Path, messages: list[Message]) -> bytes:
    """What a catalogue should hold: these messages, with the translations that it has for them now."""
    old, shared = read(path), read(SHARED / path.name)
    new = TimelessCatalog(path.stem, header_comment="# CONTRIBUTING.md says how to translate.", fuzzy=False)
    new.mime_headers = [("Plural-Forms", shared.plural_forms)]  # a language has one rule
    for message in messages:
        entry = new.add(message.id, None, message.locations, (), message.auto_comments)
        known = old.get(message.id)
        if known and known.pluralizable == entry.pluralizable:
            entry.string, entry.user_comments = known.string, known.user_comments
            entry.flags |= known.flags & {"fuzzy"}
    written = BytesIO()
    write_po(written, new, width=120, include_lineno=False)
    return written.getvalue().rstrip() + b"\n"


def language(tag: str) -> str:
    """Return the name of a tag's catalogues, such as `pt_BR` for `pt-br`. Raise ValueError if Babel lacks it."""
    name = get_locale_identifier(parse_locale(tag.replace("-", "_")))
    try:
        Locale.parse(name)
    except UnknownLocaleError as error:
        raise ValueError(tag) from error
    return name


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, help="update only the catalogues under these folders")
    parser.add_argument("--add", action="append", default=[], type=language, help="start a language, such as de")
    arguments = parser.parse_args()
    languages = {*arguments.add, *(path.stem for path in ENGINE.rglob("*.po"))}
    for folder, messages in messages_by_folder().items():
        if any(folder.is_relative_to(wanted.resolve()) for wanted in arguments.folders or [ROOT]):
            for name in sorted(languages):
                path = folder / "locales" / f"{name}.po"
                path.parent.mkdir(exist_ok=True)
                path.write_bytes(updated(path, messages))
                entries = [entry for entry in read(path) if entry.id]
                left = sum(not is_translated(entry) for entry in entries)
                print(f"{path.relative_to(ROOT)}: {len(entries)} messages, {left} to translate")


def is_translated(message: Message) -> bool:
    forms = message.string if isinstance(message.string, list | tuple) else [message.string]
    return all(forms) and not message.fuzzy


if __name__ == "__main__":
    main()
