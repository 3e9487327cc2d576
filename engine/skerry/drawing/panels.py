"""A picture's panels, and the SVG document that sets them out.

A picture has no style sheet, and its ids start with a hash of its content, so any number can share a page.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple
from zlib import crc32

from skerry.drawing import svg
from skerry.drawing.flat import flatten
from skerry.drawing.svg import NIGHT, PAPER, PREFIX

COLUMN = 420

_GAP = 8
_WIDTH = 2 * COLUMN + 3 * _GAP
_TEXT_STYLE = 'font-family="\'Trebuchet MS\', \'Segoe UI\', system-ui, sans-serif" font-weight="700" direction="ltr"'
_PEN = f'stroke="{svg.INK}" stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round"'
_KEY = re.compile(' data-key="([^"]*)"')
_FIGURE = re.compile(PREFIX + r"(\w+)")


class Panel(NamedTuple):
    """An area of the table, with coordinates of its own, which its body stays inside. It takes one column, or two.

    A player's panel has a `seat`, and its `summary` is the height of the strip at its top with their name and score.
    """

    name: str
    title: str
    width: int
    height: int
    body: str
    seat: int | None = None
    summary: int | None = None
    columns: int = 1


class Picture(NamedTuple):
    """Stacks of panels, to be set two columns to a row."""

    title: str
    stacks: Sequence[Sequence[Panel]]


def sheet(name: str, title: str, height: int, body: str, fill: str = PAPER) -> Panel:
    """A panel one column wide, on a plain ground."""
    return Panel(name, title, COLUMN, height, svg.rect((0, 0, COLUMN, height), fill, 12) + body)


def document(
    picture: Picture,
    artwork: Mapping[str, str],
    actions: Mapping[str, str],
    *,
    viewer: int | None,
    language: str,
    flat: bool,
) -> str:
    """The picture as SVG, with only the artwork that it uses. `actions` has the `data-actions` of each key."""
    placed = list(_placed(picture.stacks))
    height = max(y + high for _, (_, y, _, high) in placed) + _GAP
    body = _with_actions("".join([_framed(panel, box, viewer, flat) for panel, box in placed]), actions)
    body = flatten(body) if flat else body
    used = sorted(artwork.keys() & _FIGURE.findall(body))
    definitions = "".join([f'<g id="{PREFIX}{name}" {_PEN}>{artwork[name]}</g>' for name in used])
    markup = svg.element(
        "svg",
        f"<defs>{definitions}</defs>{svg.rect((0, 0, _WIDTH, height), NIGHT, 18)}{body}",
        xmlns="http://www.w3.org/2000/svg",
        **{"xmlns:xlink": "http://www.w3.org/1999/xlink" if flat else None},
        width=_WIDTH if flat else None,
        height=height if flat else None,
        viewBox=f"0 0 {_WIDTH} {height}",
        role="img",
        aria_label=picture.title,
        lang=language,
    )
    return markup.replace(PREFIX, f"s{crc32(markup.encode()):08x}-") + "\n"


def _placed(stacks: Sequence[Sequence[Panel]]) -> Iterator[tuple[Panel, svg.Box]]:
    """Each panel with its place. A stack that has a row to itself is centred."""
    rows: list[list[Sequence[Panel]]] = []
    for stack in stacks:
        if rows and len(rows[-1]) == rows[-1][0][0].columns == stack[0].columns == 1:
            rows[-1].append(stack)
        else:
            rows.append([stack])
    bottom = _GAP
    for row in rows:
        top, left = bottom, (_WIDTH + _GAP - sum(stack[0].columns for stack in row) * (COLUMN + _GAP)) // 2
        for index, stack in enumerate(row):
            y = top
            for panel in stack:
                width = panel.columns * (COLUMN + _GAP) - _GAP
                height = round(panel.height * width / panel.width)
                yield panel, (left + index * (COLUMN + _GAP), y, width, height)
                y += height + _GAP
            bottom = max(bottom, y)


def _framed(panel: Panel, box: svg.Box, viewer: int | None, flat: bool) -> str:
    """A panel in its place: a nested `<svg>` that a page can take out, or in a flat picture a group."""
    x, y, width, height = box
    place: dict[str, str | float] = {"transform": f"translate({x} {y}) scale({width / panel.width:.5g})"}
    if not flat:
        place = {"x": x, "y": y, "width": width, "height": height, "viewBox": f"0 0 {panel.width} {panel.height}"}
    return "\n" + svg.element(
        "g" if flat else "svg",
        f"<g {_TEXT_STYLE}>{panel.body}</g>",
        data_panel=panel.name,
        data_seat=panel.seat,
        data_own="" if viewer is not None and panel.seat == viewer else None,
        data_summary=f"0 0 {panel.width} {panel.summary}" if panel.summary else None,
        data_columns=panel.columns,
        role="group",
        aria_label=panel.title,
        **place,
    )


def _with_actions(markup: str, actions: Mapping[str, str]) -> str:
    """The markup with `data-actions` on its parts. They are added last, so that a part can be kept without them."""
    if not actions:
        return markup
    pieces = _KEY.split(markup)
    pieces[1::2] = [
        f' data-key="{key}" data-actions="{actions[key]}"' if key in actions else f' data-key="{key}"'
        for key in pieces[1::2]
    ]
    return "".join(pieces)
