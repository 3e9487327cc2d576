"""The picture of a game on the kit: the players, and the author's grid or text, or else a list of the fields."""

from collections.abc import Iterator, Sequence
from typing import Any

import wcwidth

from skerry.drawing import Drawing, Scene, lettering, panels, pieces, plain, svg
from skerry.kit.adapter import secrets
from skerry.kit.adapter.state import State
from skerry.kit.adapter.table import Guard, Table
from skerry.kit.adapter.words import filled
from skerry.kit.errors import Misuse
from skerry.kit.limits import MAX_CELLS
from skerry.kit.values import Action, Cell, Grid
from skerry.values import Tagged
from skerry.words import capital

KitScene = Scene[State, Any]

_PARTS = "parts"  # the key under which a view's `__dict__` keeps the cells of each action
_MARGIN, _STRIP, _CELL = 14, 46, 130
_MAX_LINES = 200
_PROSE = 42  # characters to a line, which can be read on a phone


def drawing(table: Table) -> Drawing[State, Any]:
    return Drawing(
        picture=lambda scene: _picture(table, scene),
        text=lambda scene: _text(table, scene),
        action_parts=lambda view, action: _parts(table, view).get(action, ()),
    )


def _grid(table: Table, view: State) -> Grid:
    """Return the author's picture of a view, checked. One of text alone is a grid with no rows."""
    if not view.has_started:
        return Grid([], "The game is being set up.")
    with Guard(table, view):
        game = table.open(view, view.view.seat if view.view else None)
        drawn = game.picture()
        if drawn is None:
            fields = {name: value for name, value in table.fields(view).items() if name not in ("turn", "options")}
            drawn = "\n".join(f"{capital(name.replace('_', ' '))}: {_words(value)}" for name, value in fields.items())
        if isinstance(drawn, str):
            return Grid([], drawn)
        if not isinstance(drawn, Grid):
            raise Misuse("`picture` must return a string or a kit.Grid.")
        rows = [list(row) for row in drawn.rows]
        if sum(len(row) or 1 for row in rows) > MAX_CELLS:
            raise Misuse(f"A grid has {MAX_CELLS:,} cells at most.")
        for cell in (cell for row in rows for cell in row if cell is not None):
            if not isinstance(cell, Cell) or not all(isinstance(action, Action) for action in cell.actions):
                raise Misuse("A grid is a list of rows, each a list of `kit.Cell(text, action)` or None.")
            if cell.seat is not None and cell.seat not in game.seats:
                raise Misuse("A cell's `seat` must be one of `self.seats`, or None.")
            hash(cell.actions)  # fails for a list in an action, here where the game gets the blame
        return Grid(rows if any(rows) else [], str(drawn.caption))


def _words(value: object, is_inner: bool = False) -> str:
    """Write a field's value for people."""
    if isinstance(value, dict):
        words = ", ".join(f"{key} {_words(value[key], True)}" for key in sorted(value))
    elif isinstance(value, list | tuple):
        words = ", ".join(_words(item, True) for item in value)
    else:
        return "-" if value is None else ("yes" if value else "no") if isinstance(value, bool) else str(value)
    return f"({words})" if is_inner else words or "-"


def _cells(grid: Grid) -> Iterator[tuple[int, int, Cell]]:
    for y, row in enumerate(grid.rows):
        yield from ((x, y, cell) for x, cell in enumerate(row) if cell is not None)


def _parts(table: Table, view: State) -> dict[Tagged, list[str]]:
    """Return the keys of the cells that stand for each action."""
    if _PARTS not in view.__dict__:
        parts: dict[Tagged, list[str]] = {}
        for x, y, cell in _cells(_grid(table, view)):
            for action in dict.fromkeys(cell.actions):
                parts.setdefault(action, []).append(f"cell:{x}:{y}")
        view.__dict__[_PARTS] = parts
    kept: dict[Tagged, list[str]] = view.__dict__[_PARTS]
    return kept


def _filled(table: Table, scene: KitScene) -> tuple[Grid, list[str]]:
    """Return the grid and its caption's lines, with names and secrets filled in, and only printable characters."""
    grid, dealer = _grid(table, scene.view), secrets.dealer_of(scene.view, scene.viewer)

    def fill(text: str) -> str:
        return "".join(
            " " if character < " " or "\x7f" <= character <= "\x9f" else character
            for character in filled(text, scene.say, dealer)
        )

    with Guard(table, scene.view):
        rows = [[cell and Cell(fill(cell.text), seat=cell.seat) for cell in row] for row in grid.rows]
        return Grid(rows), [fill(line) for line in grid.caption.expandtabs().splitlines()[:_MAX_LINES]]


def _text(table: Table, scene: KitScene) -> Iterator[str]:
    grid, lines = _filled(table, scene)
    yield table.definition.name
    yield from (plain.player(scene, player.seat, []) for player in scene.view.players)
    if grid.rows:
        yield ""
        width = max([1, *(wcwidth.width(cell.text) for _, _, cell in _cells(grid))])
        for row in grid.rows:
            yield " ".join(wcwidth.center("" if cell is None else cell.text or ".", width) for cell in row)
    if lines:
        yield from ["", *lines]


def _picture(table: Table, scene: KitScene) -> panels.Picture:
    grid, lines = _filled(table, scene)
    players = [_player(scene, player.seat) for player in scene.view.players]
    board = [_grid_panel(grid)] if grid.rows else []
    notes = [_text_panel(lines)] if lines else []
    stacks = [[*players, *notes], board] if board else [players, notes]
    return panels.Picture(table.definition.name, [stack for stack in stacks if stack])


def _player(scene: KitScene, seat: int) -> panels.Panel:
    say, middle, width = scene.say, _STRIP / 2, panels.COLUMN
    body = pieces.emblem(say, seat, 26, middle) + lettering.name(say.caption(seat), 50, middle, 20, width - 140)
    body += lettering.text(scene.scores.totals[seat], width - _MARGIN, middle, 22, anchor="end", room=70)
    title = ", ".join([say.caption(seat), say.points(scene.scores.totals[seat]), *scene.status_notes(seat)])
    box = (0, 0, width, _STRIP)
    part = svg.part(f"player:{seat}", box, body, seat=seat)
    background = svg.rect(box, pieces.name_background(scene, seat), 12)
    return panels.Panel("player", title, width, _STRIP, background + part, seat, _STRIP)


def _grid_panel(grid: Grid) -> panels.Panel:
    """Draw the grid, with cells of at most _CELL, centred in a column."""
    columns = max(map(len, grid.rows))
    size = min((panels.COLUMN - 2 * _MARGIN) / columns, _CELL)
    left, gap, drawn = (panels.COLUMN - size * columns) / 2, size / 25, []
    for x, y, cell in _cells(grid):
        box = (left + x * size + gap, _MARGIN + y * size + gap, size - 2 * gap, size - 2 * gap)
        fill, ink = ("#fff", svg.INK) if cell.seat is None else (svg.SEAT_COLOURS[cell.seat], "#fff")
        body = svg.rect(box, fill, size / 10, stroke=svg.FADED, stroke_width=1)
        body += lettering.text(cell.text, box[0] + box[2] / 2, box[1] + box[3] / 2, size / 2, ink, room=size * 0.8)
        drawn.append(svg.part(f"cell:{x}:{y}", None, body + svg.outline(box, size / 10), x=x, y=y, seat=cell.seat))
    return panels.plain_panel("grid", "Board", round(len(grid.rows) * size) + 2 * _MARGIN, "".join(drawn))


def _text_panel(lines: Sequence[str]) -> panels.Panel:
    """Draw lines in a font of fixed width, so that a picture made of characters keeps its shape.

    A line with a run of spaces is taken for such a picture, and is made smaller rather than wrapped.
    """
    broken = (wcwidth.wrap(line, plain.COLUMNS if "  " in line else _PROSE) or [""] for line in lines)
    wrapped = [piece for line in broken for piece in line][:_MAX_LINES]
    size = min(18, (panels.COLUMN - 2 * _MARGIN) / (lettering.FIXED_WIDTH * max(1, *map(wcwidth.width, wrapped))))
    pitch = size * 1.35
    body = [lettering.fixed(line, _MARGIN, _MARGIN + (row + 0.5) * pitch, size) for row, line in enumerate(wrapped)]
    return panels.plain_panel("text", "Table", round(len(wrapped) * pitch) + 2 * _MARGIN, "".join(body))
