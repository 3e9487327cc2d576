"""What every game's picture is made of: elements, parts, panels and the seats' emblems.

A picture has no style sheet, and its ids start with a hash of its content, so any number can share a page.
"""

import hashlib
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

INK = "#33261c"
FADED = "#6f5f4b"
PAPER = "#fbf3df"
GOLD = "#f6c344"
NIGHT = "#12303f"
SEAT_COLOURS = ("#c8372d", "#1f56b8", "#80379f", "#2c303a", "#a85c00")

COLUMN = 420
GAP = 8

Box = tuple[float, float, float, float]

_FONT = "'Trebuchet MS', 'Segoe UI', system-ui, sans-serif"
_EMBLEMS = (
    "M-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0z",
    "M-12.5-12.5h25v25h-25z",
    "M0-17 17 0 0 17-17 0z",
    "M-16 0-8-14H8L16 0 8 14H-8z",
    "M-13-14h26V3Q13 12 0 17-13 12-13 3z",
)
_PREFIX = "\0"  # stands for the ids' prefix until that is known; no escaped text can hold it
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ENTITIES = {ord(character): f"&#{ord(character)};" for character in "<>&\"'\t\n\r"}


def escape(words: str) -> str:
    """Any text as XML, in ASCII. A character that XML forbids becomes U+FFFD."""
    return _NOT_XML.sub("\ufffd", words).translate(_ENTITIES).encode("ascii", "xmlcharrefreplace").decode()


def element(tag: str, body: str = "", /, **attributes: str | float | None) -> str:
    """`body` is markup. An attribute's value is escaped, `_` in its name is `-`, and one that is None is left out."""
    written = ""
    for name, value in attributes.items():
        if value is not None:
            shown = escape(value) if isinstance(value, str) else str(round(value, 2)).removesuffix(".0")
            written += f' {name.replace("_", "-")}="{shown}"'
    return f"<{tag}{written}>{body}</{tag}>" if body else f"<{tag}{written}/>"


def rect(box: Box, fill: str, radius: float | None = None, **attributes: str | float | None) -> str:
    return element("rect", x=box[0], y=box[1], width=box[2], height=box[3], rx=radius, fill=fill, **attributes)


def text(words: object, x: float, y: float, size: float, fill: str = INK, anchor: str | None = "middle") -> str:
    """One line, with the middle of its digits at `y`."""
    return element("text", escape(str(words)), x=x, y=y + size * 0.35, font_size=size, fill=fill, text_anchor=anchor)


def moved(body: str, x: float, y: float, scale: float = 1) -> str:
    return element("g", body, transform=_transform(x, y, scale))


def figure(name: str, x: float, y: float, size: float = 40, fill: str | None = None) -> str:
    """A piece of the game's artwork, centred on a point. Artwork is drawn 40 wide, around the origin."""
    colour = f' fill="{fill}"' if fill else ""
    return f'<use href="#{_PREFIX}{name}" transform="{_transform(x, y, size / 40)}"{colour}/>'


def _transform(x: float, y: float, scale: float) -> str:
    return f"translate({round(x, 1):g} {round(y, 1):g})" + (f" scale({round(scale, 3):g})" if scale != 1 else "")


def part(name: str, box: Box, body: str = "", title: str | None = None, **data: str | int | None) -> str:
    """Something that a page may make clickable. Its unseen outline takes the clicks that its body would let through."""
    outline = rect(box, "none", min(8, box[3] / 4), pointer_events="all", data_outline="")
    tip = element("title", escape(title)) if title else ""
    return element("g", tip + outline + body, data_part=name, **{f"data_{key}": value for key, value in data.items()})


def emblem(seat: int, x: float, y: float, size: float = 30) -> str:
    """A seat has its own shape and number as well as its colour."""
    shape = element("path", d=_EMBLEMS[seat], fill=SEAT_COLOURS[seat], stroke="#fff", stroke_width=2)
    return moved(shape + text(seat, 0, 0, 18, "#fff"), x, y, size / 30)


def count(number: int, x: float, y: float) -> str:
    """How many tiles a pile has, on a tab at its corner."""
    width = 12 + 9 * len(str(number))
    tab = rect((x - width / 2, y - 10, width, 20), NIGHT, 10, stroke=PAPER, stroke_width=1.5)
    return tab + text(number, x, y, 13, "#fff")


def plural(number: int, noun: str) -> str:
    return f"{number} {noun}" + "s" * (number != 1)


class Panel(NamedTuple):
    """An area of the table, with coordinates of its own. It takes one column of the picture, or two."""

    name: str
    width: int
    height: int
    body: str
    seat: int | None = None
    columns: int = 1


def sheet(name: str, height: int, body: str, fill: str = PAPER, seat: int | None = None) -> Panel:
    """A panel one column wide, on a plain ground."""
    return Panel(name, COLUMN, height, rect((0, 0, COLUMN, height), fill, 12) + body, seat)


def document(title: str, stacks: Sequence[Sequence[Panel]], artwork: Mapping[str, str]) -> str:
    """Stacks of panels, set two columns to a row. Only the artwork that they use is included."""
    rows: list[list[Sequence[Panel]]] = []
    for stack in stacks:
        if rows and len(rows[-1]) == rows[-1][0][0].columns == stack[0].columns == 1:
            rows[-1].append(stack)
        else:
            rows.append([stack])
    width, height, body = 2 * COLUMN + 3 * GAP, GAP, ""
    for row in rows:
        left = (width + GAP - sum(stack[0].columns for stack in row) * (COLUMN + GAP)) // 2
        placed = [_stacked(stack, left + index * (COLUMN + GAP), height) for index, stack in enumerate(row)]
        body += "".join(markup for markup, _ in placed)
        height = max(bottom for _, bottom in placed)
    used = sorted(set(re.findall(_PREFIX + r"(\w+)", body)))
    pen = f'stroke="{INK}" stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round"'
    definitions = "".join(f'<g id="{_PREFIX}{name}" {pen}>{artwork[name]}</g>' for name in used)
    picture = element(
        "svg",
        element("defs", definitions) + rect((0, 0, width, height), NIGHT, 18) + body,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        role="img",
        aria_label=title,
    )
    return picture.replace(_PREFIX, f"s{hashlib.sha256(picture.encode()).hexdigest()[:8]}-") + "\n"


def _stacked(stack: Sequence[Panel], x: int, y: int) -> tuple[str, int]:
    """Panels one below another, and where the next would start."""
    markup = ""
    for panel in stack:
        width = panel.columns * (COLUMN + GAP) - GAP
        height = round(panel.height * width / panel.width)
        markup += "\n" + element(
            "svg",
            element("g", panel.body, font_family=_FONT, font_weight=700),
            data_panel=panel.name,
            data_seat=panel.seat,
            x=x,
            y=y,
            width=width,
            height=height,
            viewBox=f"0 0 {panel.width} {panel.height}",
        )
        y += height + GAP
    return markup, y
