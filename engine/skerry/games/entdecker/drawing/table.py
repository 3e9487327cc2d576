"""The picture of a view: the players, the map, the voyage, the stacks and the jungle."""

from typing import get_args

from skerry.drawing import svg
from skerry.drawing.svg import COLUMN, FADED, INK, Panel
from skerry.games.entdecker import play, scoring
from skerry.games.entdecker.board import HEIGHT, WIDTH, UnitKind
from skerry.games.entdecker.drawing import tiles
from skerry.games.entdecker.drawing.artwork import ARTWORK
from skerry.games.entdecker.gold import TILE_PRICES, UNIT_PRICES
from skerry.games.entdecker.jungle import SPACES
from skerry.games.entdecker.state import Path, Player, Source, State
from skerry.games.entdecker.tiles import PATTERNS, ROTATIONS
from skerry.scores import Scores

_TILE = 50  # the size of a tile that is not on the map


def draw(view: State) -> str:
    scores = scoring.score(view)
    players = [[_player(view, player, scores)] for player in view.players]
    stacks = [*players, [tiles.chart(view)], [_voyage(view), _stacks(view)], [_jungle(view)]]
    return svg.document(f"Entdecker, {_explored(view)}", stacks, ARTWORK)


def _explored(view: State) -> str:
    return f"{len(view.board.items)} of {WIDTH * HEIGHT} cells explored"


def _player(view: State, player: Player, scores: Scores) -> Panel:
    seat, total = player.seat, scores.totals[player.seat]
    note = "winner" if seat in scores.winners else "to move" if play.mover(view) == seat else ""
    body = svg.emblem(seat, 24, 24, 28) + svg.text(f"Seat {seat}", 45, 17 if note else 24, 16, anchor=None)
    body += svg.text(note, 45, 34, 12, anchor=None)
    body += _amount(svg.figure("star", 126, 24, 22), total, 140, svg.plural(total, "point"))
    body += _amount(svg.figure("coin", 196, 24, 24), player.gold, 210, f"{player.gold} gold")
    for kind, x in zip(get_args(UnitKind), (268, 325, 378), strict=True):
        left = player.supply.count(kind)
        shown = svg.moved(svg.figure(kind, 0, 0, 22, svg.SEAT_COLOURS[seat]), x, 24)
        shown += svg.text(left, x + 15, 24, 15, anchor=None)
        title = f"{svg.plural(left, kind)} in supply, {UNIT_PRICES[kind]} gold to land"
        body += svg.part("supply", (x - 16, 6, 51, 36), shown, title, seat=seat, unit=kind)
    whole = svg.part("player", (2, 2, COLUMN - 4, 44), body, seat=seat)
    return svg.sheet("player", 48, whole, svg.GOLD if note else svg.PAPER, seat)


def _amount(icon: str, number: int, x: float, title: str) -> str:
    return svg.element("g", svg.element("title", title) + icon + svg.text(number, x, 24, 17, anchor=None))


def _voyage(view: State) -> Panel:
    """The tile in hand, in each of its rotations. Without one, what a landing costs."""
    voyage, hand = view.voyage, view.hand
    if view.phase == "over":
        heading, note = "Game over", _explored(view)
    elif view.scouts_to_send:
        heading, note = "To the jungle", svg.plural(len(view.scouts_to_send), "scout") + " to send"
    elif voyage:
        heading = hand.event.replace("_", " ").capitalize() + "!" if hand and hand.event else "Under sail"
        note = f"{svg.plural(voyage.paid, f'{voyage.source} tile')} left" if voyage.source else "no tiles bought yet"
    else:
        heading, note = "In port", _explored(view)
    body = svg.text(heading, 14, 25, 16, anchor=None) + svg.text(note, 14, 47, 12, FADED, None)
    if hand and hand.pattern:
        body += svg.figure(hand.event, 146, 25, 32) if hand.event else ""
        for index, edges in enumerate(ROTATIONS[hand.pattern]):
            x = 176 + 60 * index
            shown = svg.moved(tiles.face(edges), x, 11, _TILE / 100)
            body += svg.part("rotation", (x - 4, 7, _TILE + 8, _TILE + 8), shown, edges=edges)
    elif hand:
        body += svg.moved(tiles.back(hand.marked), 176, 11, _TILE / 100)
    elif view.phase != "over":
        for (kind, price), x in zip(UNIT_PRICES.items(), (232, 296, 368), strict=True):
            body += svg.figure(kind, x - 13, 27, 22, FADED) + svg.figure("coin", x + 13, 27, 25)
            body += svg.text(price, x + 13, 27, 13) + svg.text(kind, x, 52, 12, FADED)
    return svg.sheet("voyage", 72, body)


def _stacks(view: State) -> Panel:
    hidden = shown = ""
    for stack in view.stacks:
        pile = _pile(tiles.back(stack.marked), stack.height, 20 + 66 * stack.stack, 38)
        title = svg.plural(stack.height, "tile") + ", an event on top" * bool(stack.marked)
        hidden += svg.part("stack", (14 + 66 * stack.stack, 31, 63, 65), pile, title, stack=stack.stack)
    for index, pattern in enumerate(PATTERNS):
        left, x = sum(lot.count for lot in view.open if lot.pattern == pattern), 20 + 66 * index
        pile = _pile(tiles.face(ROTATIONS[pattern][0]), left, x, 135, stays=True)
        pile += svg.text(pattern, x + _TILE / 2, 199, 12, FADED)
        shown += svg.part("pattern", (x - 6, 128, 63, 80), pile, pattern=pattern)
    discards = svg.text(f"{sum(lot.count for lot in view.discards)} discarded", 404, 19, 12, FADED, "end")
    return svg.sheet("stacks", 216, _source("hidden", 6, 94, hidden + discards) + _source("open", 103, 108, shown))


def _source(source: Source, y: int, height: int, piles: str) -> str:
    heading = svg.text(f"{source.capitalize()} tiles, {TILE_PRICES[source]} gold each", 14, y + 13, 14, anchor=None)
    return svg.part("source", (6, y, COLUMN - 12, height), heading + piles, source=source)


def _pile(top: str, height: int, x: int, y: int, stays: bool = False) -> str:
    """An open pattern `stays` in sight when its stack is empty, as it can still be fetched."""
    if not height and not stays:
        return svg.rect((x, y, _TILE, _TILE), "none", 4, stroke=FADED, stroke_dasharray="4 4")
    layers = range(min(height - 1, 2), 0, -1)
    below = "".join(svg.rect((x + 2 * n, y + 2 * n, _TILE, _TILE), "#d9c9a3", 3, stroke=INK) for n in layers)
    return below + svg.moved(top, x, y, _TILE / 100) + svg.count(height, x + _TILE - 8, y + _TILE - 5)


def _jungle(view: State) -> Panel:
    body = svg.text("Jungle", 14, 19, 16, "#fff", None) + svg.text("seen by", 384, 19, 12, "#d5ecc2")
    body += "".join(
        svg.figure("trees", 124 + 44 * n, 19, 26) + svg.figure("palm", 146 + 44 * n, 19, 24) for n in range(4)
    )
    return svg.sheet("jungle", 296, body + "".join(_path(view, path) for path in view.paths), "#2f6b3f")


def _path(view: State, path: Path) -> str:
    """A path runs from the left to its hut. The token shows its value to those who know it."""
    y = 54 + 36.5 * path.path
    seats = {scout.space: scout.seat for scout in path.scouts}
    places = [(280 - 29.5 * space, y + (2 if space % 2 else -2)) for space in range(SPACES)]
    trail = f"M312 {y:g}" + "".join(f"L{x:g} {at:g}" for x, at in places)
    body = svg.text(path.path, 18, y, 13, "#d5ecc2")
    body += svg.element("path", d=trail, fill="none", stroke="#8a7a48", stroke_width=7, stroke_linejoin="round")
    for space, (x, at) in enumerate(places):
        shown = svg.element("circle", cx=x, cy=at, r=10.5, fill="#d9c68f")
        if space in seats:
            shown = svg.emblem(seats[space], x, at, 24)
        elif space in view.options.eye_spaces:
            shown += svg.figure("eye", x, at, 20)
        elif space == 0:
            shown += svg.element("circle", cx=x, cy=at, r=3.5, fill=INK)
        body += svg.part("space", (x - 14, at - 14, 28, 28), shown, path=path.path, space=space, seat=seats.get(space))
    body += svg.figure("hut", 314, y, 33)
    value = path.value or next(
        (hut.value for hut in (view.view.huts if view.view else ()) if hut.path == path.path), None
    )
    if path.stocked:
        token = svg.element("circle", cx=340, cy=y + 2, r=13, fill=svg.GOLD if value else svg.PAPER, stroke=INK)
        body += svg.element("g", token + svg.text(value or "?", 340, y + 2, 14), data_part="token", data_value=value)
    for index, seat in enumerate(path.seen_by):
        x, at = 375 + 18 * (index % 2), y + (17 * (index // 2) - 8.5 if len(path.seen_by) > 2 else 0)
        body += svg.emblem(seat, x, at, 16)
    return svg.part("path", (6, y - 17.5, COLUMN - 12, 35), body, path=path.path)
