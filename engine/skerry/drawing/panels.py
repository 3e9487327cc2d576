"""A picture's panels, and the SVG document that sets them out.

A picture has no style sheet, and its ids start with a hash of its content, so any number can share a page.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple
from zlib import crc32

from skerry.drawing import svg
from skerry.drawing.flat import flatten
from skerry.drawing.svg import BLANK, NIGHT, PAPER

COLUMN = 420

_GAP = 8
_WIDTH = 2 * COLUMN + 3 * _GAP
_TEXT_STYLE = 'font-family="\'Trebuchet MS\', \'Segoe UI\', system-ui, sans-serif" font-weight="700" direction="ltr"'
_PEN = f'stroke="{svg.INK}" stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round"'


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
    viewer: int | None,
    language: str,
    flat: bool,
) -> str:
    """The picture as SVG, with only the artwork that it uses. `actions` has the `data-actions` of each key."""
    placed = list(_placed(picture.stacks))
    height = max(y + high for _, (_, y, _, high) in placed) + _GAP
    body = "".join([_framed(panel, box, viewer, flat) for panel, box in placed])
    markup = svg.element(
        "svg",
        _completed(svg.rect((0, 0, _WIDTH, height), NIGHT, 18) + (flatten(body) if flat else body), artwork, actions),
        xmlns="http://www.w3.org/2000/svg",
        **{"xmlns:xlink": "http://www.w3.org/1999/xlink" if flat else None},
        width=_WIDTH if flat else None,
        height=height if flat else None,
        viewBox=f"0 0 {_WIDTH} {height}",
        role="img",
        aria_label=picture.title,
        lang=language,
    )
    return markup + "\n"


def _completed(markup: str, artwork: Mapping[str, str], actions: Mapping[str, str]) -> str:
    """The markup with its blanks filled in, after the artwork that it uses."""
    pieces = markup.split(BLANK)
    blanks = pieces[1::2]
    prefix = f"s{crc32(repr(actions).encode(), crc32(markup.encode())):08x}-"
    ids = {blank: prefix + blank[1:] for blank in set(blanks) if blank[0] == "#"}
    filling = ids | {key: f' data-actions="{indexes}"' for key, indexes in actions.items()}
    pieces[1::2] = [filling.get(blank, "") for blank in blanks]
    used = [f'<g id="{prefix}{name}" {_PEN}>{drawn}</g>' for name, drawn in artwork.items() if f"#{name}" in ids]
    return "".join(["<defs>", *used, "</defs>", *pieces])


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
