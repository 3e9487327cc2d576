"""The table in plain text: the players, the map as a grid, the voyage, the stacks and the jungle."""

from collections.abc import Iterator, Mapping

from skerry.drawing import plain
from skerry.drawing.scene import Scene
from skerry.games.entdecker.actions import Action
from skerry.games.entdecker.board import Tile
from skerry.games.entdecker.drawing import captions
from skerry.games.entdecker.state import Path, State
from skerry.games.entdecker.tiles import PATTERN_OF, ROTATIONS, SIDES, Side
from skerry.games.entdecker.types import FEES, HEIGHT, SPACES, TOLL, UNIT_PRICES, WIDTH, UnitKind
from skerry.games.entdecker.words import things
from skerry.words import N_, Speaker, capital

_CELL = 5  # a cell's width in characters, without its edges
_SHIP, _EYE = "@", "o"
_GROUND = {"L": "#", "S": "~"}
_GROUND_NAMES = {"L": N_("land"), "S": N_("sea")}
_BRACKETS: dict[UnitKind, tuple[str, str]] = {"scout": ("(", ")"), "fort": ("[", "]"), "settlement": ("{", "}")}
_SHORES: dict[Side, str] = {"north": "^", "east": ">", "south": "v", "west": "<"}

_Laid = Mapping[tuple[int, int], Tile]


def lines(scene: Scene[State, Action]) -> Iterator[str]:
    say, view = scene.say, scene.view
    yield from (captions.title(scene), "", *_players(scene), "", *_map(view), *_legend(say, view), "")
    if not scene.over:
        yield from (*_voyage(scene), "", *_stacks(say, view), "")
    yield from _jungle(say, view)


def _players(scene: Scene[State, Action]) -> Iterator[str]:
    say = scene.say
    for player in scene.view.players:
        yield plain.player(scene, player.seat, [things.gold(say, player.gold)])
        supply = [things.units(say, kind, player.supply.count(kind)) for kind in UNIT_PRICES]
        yield "   " + say("In the supply: {units}", units=", ".join(supply))


def _map(view: State) -> Iterator[str]:
    """Yield the map as a grid, in which neighbours share their edge. An empty cell shows its own name."""
    laid = {(tile.x, tile.y): tile for tile in view.board.items}
    ship = (view.voyage.x, view.voyage.y) if view.voyage else None

    def rim(x: int, y: int) -> str:
        return _SHIP if (x, y) == ship else " "

    def rim_row(y: int) -> Iterator[str]:
        if ship and ship[1] == y:
            yield "    " + " ".join(rim(x, y).center(_CELL) for x in range(WIDTH))

    yield "    " + " ".join(letter.center(_CELL) for letter in things.COLUMNS)
    yield from rim_row(-1)
    for y in range(HEIGHT + 1):
        yield "   +" + "".join(_edge(laid, (x, y), (x, y - 1), 0) * _CELL + "+" for x in range(WIDTH))
        if y < HEIGHT:
            edges = [_edge(laid, (x, y), (x - 1, y), 3) for x in range(WIDTH + 1)]
            cells = [
                _tile(laid[x, y], (x, y) == ship) if (x, y) in laid else things.cell(x, y).center(_CELL)
                for x in range(WIDTH)
            ]
            yield f"{y + 1} {rim(-1, y)}" + "".join(map(str.__add__, edges, [*cells, rim(WIDTH, y)]))
    yield from rim_row(HEIGHT)


def _edge(laid: _Laid, cell: tuple[int, int], beyond: tuple[int, int], side: int) -> str:
    """Return the character for one side of a cell, taken from whichever of the two tiles is laid."""
    if cell in laid:
        return _GROUND[laid[cell].edges[side]]
    return _GROUND[laid[beyond].edges[(side + 2) % 4]] if beyond in laid else " "


def _tile(tile: Tile, has_ship: bool) -> str:
    """Return a cell's inside: its ground from west to east, overwritten by whatever stands on it."""
    pattern, east, west = PATTERN_OF[tile.edges], tile.edges[1], tile.edges[3]
    middle = "S" if pattern in ("sea", "strait") else "L"
    ground = "".join(_GROUND[edge] for edge in (west, middle, middle, middle, east))
    shown = f"+{tile.bonus}" if tile.bonus else ""
    if unit := tile.unit:
        opening, closing = _BRACKETS[unit.kind]
        shown = f"{opening}{unit.seat + 1}{closing}" + _SHORES[unit.side] * (pattern == "strait")
    shown += _SHIP * has_ship
    start = (_CELL - len(shown) + 1) // 2
    return ground[:start] + shown + ground[start + len(shown) :]


def _legend(say: Speaker, view: State) -> Iterator[str]:
    signs = [f"{sign} {say(_GROUND_NAMES[edge])}" for edge, sign in _GROUND.items()]
    signs += [f"{_SHIP} " + say("ship"), "+n " + say("waterfall worth n")]
    units = [f"{opening}1{closing} {things.unit(say, kind)}" for kind, (opening, closing) in _BRACKETS.items()]
    yield say("North is up. {signs}.", signs=", ".join(signs))
    yield say("Units of player 1: {signs}.", signs=", ".join(units))
    if any(PATTERN_OF[tile.edges] == "strait" for tile, _ in view.board.units):
        yield say("On a strait, {signs} points to the unit's shore.", signs=" ".join(_SHORES.values()))


def _voyage(scene: Scene[State, Action]) -> Iterator[str]:
    say, view = scene.say, scene.view
    heading, note = captions.voyage(scene)
    if view.voyage or view.scouts_to_send:
        yield f"{heading} ({note})"
    if view.voyage:
        yield say("Ship: {place}", place=things.place(say, view.voyage.x, view.voyage.y))
        yield from _targets(say, view)
    if view.hand and view.hand.pattern:
        yield say("In hand: {tile}", tile=things.tile(say, view.hand.pattern, view.hand.event))
    if not view.voyage:
        fees = [f"{things.side(say, side)} {fee}" for side, fee in zip(SIDES, FEES, strict=True)]
        yield say("Gold to start from the rim: {prices}", prices=", ".join(fees))
    if starts := captions.starts_on_tiles(scene.actions):
        by_price: dict[str, list[str]] = {}
        for cell, ways in starts.items():
            by_price.setdefault(captions.prices(ways), []).append(things.cell(*cell))
        yield say("Gold to start from a tile, with {toll} for each rival fort or settlement passed:", toll=TOLL)
        for price, cells in by_price.items():
            line = N_("free from {cells}") if price == "0" else N_("{price} from {cells}")
            yield "  " + say(line, price=price, cells=", ".join(cells))
    prices = [f"{things.unit(say, kind)} {price}" for kind, price in UNIT_PRICES.items()]
    yield say("Gold to land, which ends the voyage: {prices}", prices=", ".join(prices))


def _targets(say: Speaker, view: State) -> Iterator[str]:
    """Say what a tile must match on each cell that the ship can reach, for a reader who cannot see the grid."""
    for cell in view.board.targets(view.ship.x, view.ship.y):
        around = view.board.surroundings(cell.x, cell.y)
        known = [(side, neighbour) for side, neighbour in zip(SIDES, around, strict=True) if neighbour != "?"]
        needs = [f"{say(_GROUND_NAMES[neighbour])} {things.towards(say, side)}" for side, neighbour in known]
        yield "  " + say("A tile on {cell} needs {edges}.", cell=things.cell(cell.x, cell.y), edges=say.all_of(needs))


def _stacks(say: Speaker, view: State) -> Iterator[str]:
    yield f"{captions.source(say, 'hidden')} ({captions.discards(say, view)})"
    for stack in view.stacks:
        if stack.height:
            name = capital(say("stack {number}", number=stack.stack + 1))
            yield "  " + say("{heading}: {facts}", heading=name, facts=captions.stack(say, stack))
    yield captions.source(say, "open")
    for pattern, rotations in ROTATIONS.items():
        name = f"{capital(things.pattern(say, pattern))} ({things.edges(say, rotations[0])})"
        yield "  " + say("{heading}: {facts}", heading=name, facts=captions.open_tiles(view, pattern))
    yield say("Any tile may be turned.")


def _jungle(say: Speaker, view: State) -> Iterator[str]:
    tie = say("In a tie, the nearest to the hut wins.")
    key = say(
        "Spaces 1 to {last} from the hut. A number is a player's scout, and {eye} is an eye.", last=SPACES, eye=_EYE
    )
    yield from (f"{captions.jungle_rule(say)} {tie} {captions.eye_rule(say)}", key)
    yield from (_path(say, view, path) for path in view.paths)


def _path(say: Speaker, view: State, path: Path) -> str:
    marks = [_EYE if space in view.options.eye_spaces else "." for space in range(SPACES)]
    for scout in path.scouts:
        marks[scout.space] = str(scout.seat + 1)
    value = captions.token(view, path)
    hut = say.points(value) if value else say("points unknown") if path.stocked else say("hut not reached")
    if path.seen_by:
        numbers = say.all_of([str(seat + 1) for seat in path.seen_by])
        seen = say.plural("seen by player {numbers}", "seen by players {numbers}", len(path.seen_by), numbers=numbers)
        hut += f" ({seen})"
    return "  " + say("Path {number}: {spaces}  {hut}", number=path.path + 1, spaces=" ".join(marks), hut=hut)
