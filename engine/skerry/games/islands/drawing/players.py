"""A player's panel: their name and score, their island, and their dreams."""

from collections.abc import Iterator, Mapping

from skerry.drawing import coasts, lettering, pieces, svg
from skerry.drawing.coasts import TILE, Cell
from skerry.drawing.panels import COLUMN, Panel
from skerry.drawing.scene import Scene
from skerry.drawing.svg import cached
from skerry.games.islands.actions import Action
from skerry.games.islands.drawing import captions, tiles
from skerry.games.islands.drawing.tiles import CARD_HEIGHT, CARD_WIDTH
from skerry.games.islands.state import LaidTile, Player, State
from skerry.games.islands.tiles import ROWS, Dream, Symbol
from skerry.games.islands.types import COLUMNS, ROUNDS_PER_PILE
from skerry.games.islands.words import things
from skerry.words import Speaker

_HEIGHT = 472
_HEADING = 56
_MAINLAND = 60  # the width of the character board on the panel
_SCALE = 0.86  # an island is drawn this much smaller, so that its shallows stay inside the panel
_CELLS = [(x, y) for y in range(len(ROWS)) for x in COLUMNS]
_BESIDE = ((0, -1), (1, 0), (0, 1), (-1, 0))


def panels(scene: Scene[State, Action]) -> Iterator[Panel]:
    points = captions.line_points(scene)
    for player in scene.view.players:
        seat = player.seat
        body = svg.moved(_island(scene, player), _MAINLAND, 76, _SCALE) + _heading(scene, seat)
        body += _dreams(scene, player, points)
        whole = svg.part(f"player:{seat}", (2, 2, COLUMN - 4, _HEIGHT - 4), body, seat=seat)
        ground = svg.rect((0, 0, COLUMN, _HEIGHT), coasts.SEA, 12)
        yield Panel("player", scene.say.caption(seat), COLUMN, _HEIGHT, ground + whole, seat, _HEADING)


def _heading(scene: Scene[State, Action], seat: int) -> str:
    say, lookout = scene.say, captions.lookout_note(scene, seat)
    notes = " · ".join([*lookout, *scene.status_notes(seat)])
    return (
        svg.rect((7, 7, COLUMN - 14, _HEADING - 14), pieces.name_background(scene, seat), 8)
        + pieces.emblem(say, seat, 29, 28, 29)
        + lettering.name(say.caption(seat), 52, 20 if notes else 28, 17, room=220)
        + lettering.text(notes, 52, 38, 12, anchor="start", room=220)
        + svg.figure("spyglass", 290, 28, 26) * bool(lookout)
        + lettering.text(say.points(scene.scores.totals[seat]), 404, 28, 16, anchor="end", room=98)
    )


def _dreams(scene: Scene[State, Action], player: Player, points: Mapping[tuple[int, str], int]) -> str:
    say, seat, dream_on = scene.say.unnamed, player.seat, scene.view.options.tile_set.dream_on
    held = [
        _dream(say, seat, index, tile, dream_on[tile], points[seat, dream_on[tile]])
        for index, tile in enumerate(player.dreams)
    ]
    return "".join([*held, *map(_no_dream, range(len(held), ROUNDS_PER_PILE))])


def _dream_place(index: int) -> tuple[int, int]:
    return 8 + 206 * (index % 2), 348 + 62 * (index // 2)


@cached
def _dream(say: Speaker, seat: int, index: int, tile: str, dream: Dream, points: int) -> str:
    """Draw a dream that a player holds, with a tab for what it scores now."""
    x, y = _dream_place(index)
    shown = svg.moved(tiles.card(say, dream), x, y)
    shown += pieces.tab(f"+{points}", x + 26, y + CARD_HEIGHT - 4, svg.GOLD, 11)
    box = (x - 3, y - 3, CARD_WIDTH + 6, CARD_HEIGHT + 6)
    return svg.part(f"dream:{seat}:{index}", box, shown, captions.dream(say, dream), tile=tile)


@cached
def _no_dream(index: int) -> str:
    x, y = _dream_place(index)
    moon = svg.element("g", svg.figure("moon", x + CARD_WIDTH / 2, y + CARD_HEIGHT / 2, 32), opacity=0.3)
    return svg.empty_place((x, y, CARD_WIDTH, CARD_HEIGHT), "#fff") + moon


def _island(scene: Scene[State, Action], player: Player) -> str:
    say, seat, symbols_on = scene.say.unnamed, player.seat, scene.view.options.tile_set.symbols_on
    laid_at = {(laid.column, ROWS.index(laid.row)): laid for laid in player.island}
    cells = [
        _laid(say, seat, laid, symbols_on[laid.tile]) if (laid := laid_at.get(cell)) else _empty(seat, cell)
        for cell in _CELLS
    ]
    return _ground(seat, frozenset(laid_at)) + _mainland(say, seat) + "".join(cells)


@cached
def _ground(seat: int, laid: frozenset[Cell]) -> str:
    """Draw the land, and the sea where tiles may yet go. The character board is a mainland in column -1."""
    dry = [*((-1, y) for y in range(len(ROWS))), *(cell for cell in _CELLS if cell in laid)]
    edges = {(x, y): "".join(["L" if (x + i, y + j) in dry or x + i < -1 else "S" for i, j in _BESIDE]) for x, y in dry}
    sea = seams = ""
    for x, y in _CELLS:
        left, top = x * TILE, y * TILE
        if (x, y) in laid:
            north, west = edges[x, y][0], edges[x, y][3]
            seams += f"M{left + 9} {top}h82" * (north == "L") + f"M{left} {top + 9}v82" * (west == "L")
        else:
            sea += svg.empty_place((left + 8, top + 8, 84, 84), "#fff")
            sea += svg.figure("waves", left + 50, top + 50) if (x + y) % 2 else ""
    land = coasts.land(edges, tiles.COAST_STYLE._replace(west=_MAINLAND / _SCALE / TILE), f"coast{seat}")
    return sea + land + svg.path(seams, stroke="#9cba66", stroke_width=2, stroke_linecap="round")


@cached
def _mainland(say: Speaker, seat: int) -> str:
    """Draw the palace, the names of the rows, and the numbers of the columns."""
    body = svg.figure("palace", -35, 136, 50, svg.SEAT_COLOURS[seat])
    for row, y in zip(ROWS, (50, 176, 250), strict=True):
        body += lettering.text(things.pile_caption(say, row), -35, y, 14, "#4a6226", room=62)
    return body + "".join(lettering.text(say.number(x), x * TILE + 50, -16, 18, "#fff") for x in COLUMNS)


@cached
def _laid(say: Speaker, seat: int, laid: LaidTile, symbols: tuple[Symbol, ...]) -> str:
    x, y = laid.column, ROWS.index(laid.row)
    shown = tiles.FLIPPED if laid.flipped else tiles.symbols(symbols)
    title = say("Flipped to its genie side") if laid.flipped else captions.symbols(say, symbols)
    return _cell(seat, x, y, svg.moved(shown, x * TILE, y * TILE), title, laid.tile)


@cached
def _empty(seat: int, cell: Cell) -> str:
    return _cell(seat, *cell)


def _cell(seat: int, x: int, y: int, shown: str = "", title: str | None = None, tile: str | None = None) -> str:
    box, row = (x * TILE + 3, y * TILE + 3, 94, 94), ROWS[y]
    return svg.part(f"cell:{seat}:{row}:{x}", box, shown, title, seat=seat, row=row, column=x, tile=tile)
