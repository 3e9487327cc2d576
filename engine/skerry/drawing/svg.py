"""Functions that write SVG markup.

A picture has a thousand elements, and few change from one move to the next, so many drawing functions are `cached`.
"""

import re
from functools import lru_cache

INK = "#33261c"
FADED = "#6f5f4b"
PAPER = "#fbf3df"
GOLD = "#f6c344"
NIGHT = "#12303f"
SEAT_COLOURS = ("#c8372d", "#1f56b8", "#80379f", "#2c303a", "#a85c00", "#1d7a46", "#b0246f", "#0f6f80")

FACE = 100
"""The width and height of a `face`."""

DELIMITER = "\0"
"""Two of these enclose a placeholder, which `panels.document` fills in. Escaped text cannot contain one.

`#name` becomes an id, and a part's key becomes its `data-actions`. Both differ from picture to picture, so placeholders
let markup be cached.
"""

Box = tuple[float, float, float, float]

cached = lru_cache(maxsize=1024)
"""The decorator for a function that draws from its arguments alone."""

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ENTITIES = {ord(character): f"&#{ord(character)};" for character in "<>&\"'\t\n\r"}


@cached
def escape(words: str) -> str:
    """Escape text as ASCII XML. A character that XML forbids becomes U+FFFD."""
    return _NOT_XML.sub("\ufffd", words).translate(_ENTITIES).encode("ascii", "xmlcharrefreplace").decode()


def element(tag: str, body: str = "", /, **attributes: str | float | None) -> str:
    """Write an element around the markup `body`. Escape attributes, turn `_` in their names to `-`, and skip None."""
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
    """Write a path, or nothing if its outline is empty. An outline never comes from a caller, so it is not escaped."""
    return f'<path d="{outline}"{_attributes(attributes)}/>' if outline else ""


def _id(name: str) -> str:
    return f"{DELIMITER}#{name}{DELIMITER}"


def define_path(name: str, outline: str) -> str:
    """Define a path for `use_path` to draw."""
    return f'<defs><path id="{_id(name)}" d="{outline}"/></defs>'


def use_path(name: str, **attributes: str | float | None) -> str:
    return f'<use href="#{_id(name)}"{_attributes(attributes)}/>'


@cached
def rect(box: Box, fill: str, radius: float | None = None, **attributes: str | float | None) -> str:
    return element("rect", x=box[0], y=box[1], width=box[2], height=box[3], rx=radius, fill=fill, **attributes)


def empty_place(box: Box, colour: str) -> str:
    """Draw a dashed outline where something may lie later."""
    return rect(box, "none", 8, stroke=colour, stroke_width=1.5, stroke_dasharray="5 5", opacity=0.35)


def moved(body: str, x: float, y: float, scale: float = 1) -> str:
    return f'<g transform="{_transform(x, y, scale)}">{body}</g>'


def face(body: str, x: float, y: float, size: float) -> str:
    """Place a tile or piece that was drawn FACE wide and high. A page may copy it to preview an action."""
    return f'<g data-face="" transform="{_transform(x, y, size / FACE)}">{body}</g>'


def figure(name: str, x: float, y: float, size: float = 40, fill: str | None = None) -> str:
    """Draw a figure of the game's artwork, centred on a point. Artwork is defined 40 wide, around the origin."""
    return f'<use href="#{_id(name)}" transform="{_transform(x, y, size / 40)}"{_attribute("fill", fill)}/>'


@cached
def _transform(x: float, y: float, scale: float) -> str:
    return f"translate({round(x, 1):g} {round(y, 1):g})" + (f" scale({round(scale, 3):g})" if scale != 1 else "")


def titled(title: str, body: str) -> str:
    """Wrap markup in a group with a tooltip."""
    return f"<g><title>{escape(title)}</title>{body}</g>"


def part(key: str, box: Box | None, body: str = "", title: str | None = None, **data: str | int | None) -> str:
    """Wrap markup in a group that a page can find by its key: its kind, then what identifies it, as in `cell:3:4`.

    With a box it gets an invisible outline, which catches the clicks that miss its body.
    """
    attributes = "".join([_attribute("data_" + field, value) for field, value in data.items()])
    tip = f"<title>{escape(title)}</title>" if title else ""
    name, actions = key.partition(":")[0], DELIMITER + key + DELIMITER
    return f'<g data-part="{name}" data-key="{key}"{attributes}{actions}>{tip}{outline(box) if box else ""}{body}</g>'


@cached
def outline(box: Box, radius: float | None = None) -> str:
    """Draw the invisible outline of a part, which takes clicks, and which a page may style."""
    return rect(box, "none", radius or min(8, box[3] / 4), pointer_events="all", data_outline="")
