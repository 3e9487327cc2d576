"""What every game's picture is made of: elements, figures and parts.

A picture has a thousand elements and few of them change, so what is drawn often is `kept` once it is written.
"""

import re
from functools import lru_cache

INK = "#33261c"
FADED = "#6f5f4b"
PAPER = "#fbf3df"
GOLD = "#f6c344"
NIGHT = "#12303f"
SEAT_COLOURS = ("#c8372d", "#1f56b8", "#80379f", "#2c303a", "#a85c00")

FACE = 100
"""The width and height of a `face`."""

BLANK = "\0"
"""Two of these enclose a blank, which is filled in when the picture is whole. No escaped text can hold one.

`#name` becomes an id, and a part's key becomes its `data-actions`. So markup can be kept from one picture to the next.
"""

Box = tuple[float, float, float, float]

kept = lru_cache(maxsize=1024)
"""Remembers the latest results of a function that draws from its arguments alone."""

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ENTITIES = {ord(character): f"&#{ord(character)};" for character in "<>&\"'\t\n\r"}


@kept
def escape(words: str) -> str:
    """Any text as XML, in ASCII. A character that XML forbids becomes U+FFFD."""
    return _NOT_XML.sub("\ufffd", words).translate(_ENTITIES).encode("ascii", "xmlcharrefreplace").decode()


def element(tag: str, body: str = "", /, **attributes: str | float | None) -> str:
    """`body` is markup. An attribute's value is escaped, `_` in its name is `-`, and one that is None is left out."""
    written = _attributes(attributes)
    return f"<{tag}{written}>{body}</{tag}>" if body else f"<{tag}{written}/>"


def _attributes(attributes: dict[str, str | float | None]) -> str:
    return "".join(map(_attribute, attributes, attributes.values()))


@lru_cache(maxsize=4096)
def _attribute(name: str, value: str | float | None) -> str:
    if value is None:
        return ""
    shown = escape(value) if isinstance(value, str) else str(round(value, 2)).removesuffix(".0")
    return f' {name.replace("_", "-")}="{shown}"'


def path(outline: str, **attributes: str | float | None) -> str:
    """A path, or nothing if its outline is empty. An outline is long and never a caller's, so it is not escaped."""
    return f'<path d="{outline}"{_attributes(attributes)}/>' if outline else ""


def defined(name: str, outline: str) -> str:
    """A path that is not drawn until it is used `again`."""
    return f'<defs><path id="{BLANK}#{name}{BLANK}" d="{outline}"/></defs>'


def again(name: str, **attributes: str | float | None) -> str:
    return f'<use href="#{BLANK}#{name}{BLANK}"{_attributes(attributes)}/>'


@kept
def rect(box: Box, fill: str, radius: float | None = None, **attributes: str | float | None) -> str:
    return element("rect", x=box[0], y=box[1], width=box[2], height=box[3], rx=radius, fill=fill, **attributes)


def gap(box: Box, colour: str) -> str:
    """A place where something may lie later."""
    return rect(box, "none", 8, stroke=colour, stroke_width=1.5, stroke_dasharray="5 5", opacity=0.35)


def moved(body: str, x: float, y: float, scale: float = 1) -> str:
    return f'<g transform="{_transform(x, y, scale)}">{body}</g>'


def face(body: str, x: float, y: float, size: float) -> str:
    """A tile or piece, drawn FACE wide and high, that a page may copy out of its part to preview an action."""
    return f'<g data-face="" transform="{_transform(x, y, size / FACE)}">{body}</g>'


def figure(name: str, x: float, y: float, size: float = 40, fill: str | None = None) -> str:
    """A piece of the game's artwork, centred on a point. Artwork is drawn 40 wide, around the origin."""
    return f'<use href="#{BLANK}#{name}{BLANK}" transform="{_transform(x, y, size / 40)}"{_attribute("fill", fill)}/>'


@kept
def _transform(x: float, y: float, scale: float) -> str:
    return f"translate({round(x, 1):g} {round(y, 1):g})" + (f" scale({round(scale, 3):g})" if scale != 1 else "")


def titled(title: str, body: str) -> str:
    """A group with a tooltip."""
    return f"<g><title>{escape(title)}</title>{body}</g>"


def part(key: str, box: Box | None, body: str = "", title: str | None = None, **data: str | int | None) -> str:
    """Something that a page may look for. Its key is its name and what tells it from its like, as in `cell:3:4`.

    With a box it has an unseen outline, which takes the clicks that its body would let through.
    """
    attributes = "".join([_attribute("data_" + field, value) for field, value in data.items()])
    tip = f"<title>{escape(title)}</title>" if title else ""
    name = key.partition(":")[0]
    return f'<g data-part="{name}" data-key="{key}"{attributes}{BLANK}{key}{BLANK}>{tip}{_outline(box)}{body}</g>'


@kept
def _outline(box: Box | None) -> str:
    return rect(box, "none", min(8, box[3] / 4), pointer_events="all", data_outline="") if box else ""
