"""Babel's extractor passes over some calls in silence, and their messages would then never be translated."""

import ast

from scripts.update_catalogues import ENGINE, KEYWORDS, SEALED, messages_by_folder


def test_no_message_stands_where_babel_cannot_see_it():
    """If this fails, take the call out of its f-string, or out of the calls around it."""
    found = {
        (folder / message.locations[0][0], message.id[0] if message.pluralizable else message.id)
        for folder, messages in messages_by_folder().items()
        for message in messages
    }
    written = set()
    for path in [*ENGINE.rglob("*.py"), *SEALED.glob("*.py")]:
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [ast.Constant(text), *_]) if name in KEYWORDS:
                    written.add((path, text))
    assert len(written) > 500 and written == found
