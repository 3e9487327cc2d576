"""A picture's panels, and the SVG document that lays them out.

A picture has no style sheet, and its ids start with a hash of its content, so any number can share a page.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple
from zlib import crc32

from skerry.drawing import svg
from skerry.drawing.flat import flatten
from skerry.drawing.svg import DELIMITER, NIGHT, PAPER

COLUMN = 420

_GAP = 8
_WIDTH = 2 * COLUMN + 3 * _GAP
_TEXT_STYLE = 'font-family="\'Trebuchet MS\', \'Segoe UI\', system-ui, sans-serif" font-weight="700" direction="ltr"'
_PEN = f'stroke="{svg.INK}" stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round"'


class Panel(NamedTuple):
    """An area of the picture, one or two columns wide. Its `body` has its own coordinates and must stay inside it.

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
    """Vertical stacks of panels, which are laid out in rows two columns wide."""

    title: str
    stacks: Sequence[Sequence[Panel]]


def plain_panel(name: str, title: str, height: int, body: str, fill: str = PAPER) -> Panel:
    """Return a panel one column wide, with a plain background."""
    return Panel(name, title, COLUMN, height, svg.rect((0, 0, COLUMN, height), fill, 12) + body)


def document(
    picture: Picture,
    artwork: Mapping[str, str],
    actions: Mapping[str, str],
    viewer: int | None,
    language: str,
    flat: bool,
) -> str:
    """Write the picture as SVG, with only the artwork that it uses. `actions` has each key's `data-actions`."""
    placed = list(_lay_out(picture.stacks))
    height = max(y + panel_height for _, (_, y, _, panel_height) in placed) + _GAP
    body = "".join([_place_panel(panel, box, viewer, flat) for panel, box in placed])
    background = svg.rect((0, 0, _WIDTH, height), NIGHT, 18)
    markup = svg.element(
        "svg",
        _fill_placeholders(background + (flatten(body) if flat else body), artwork, actions),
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


def _fill_placeholders(markup: str, artwork: Mapping[str, str], actions: Mapping[str, str]) -> str:
    """Fill in the ids and `data-actions` (see `svg.DELIMITER`), and put the artwork that is used in front."""
    pieces = markup.split(DELIMITER)
    placeholders = pieces[1::2]
    prefix = f"s{crc32(repr(actions).encode(), crc32(markup.encode())):08x}-"
    ids = {name: prefix + name[1:] for name in set(placeholders) if name[0] == "#"}
    filling = ids | {key: f' data-actions="{indexes}"' for key, indexes in actions.items()}
    pieces[1::2] = [filling.get(name, "") for name in placeholders]
    used = [f'<g id="{prefix}{name}" {_PEN}>{drawn}</g>' for name, drawn in artwork.items() if f"#{name}" in ids]
    return "".join(["<defs>", *used, "</defs>", *pieces])


def _lay_out(stacks: Sequence[Sequence[Panel]]) -> Iterator[tuple[Panel, svg.Box]]:
    """Yield each panel with its box. A stack that has a row to itself is centred."""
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


def _place_panel(panel: Panel, box: svg.Box, viewer: int | None, flat: bool) -> str:
    """Wrap a panel in a nested `<svg>`, which a page can move elsewhere, or for a flat picture in a `<g>`."""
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
