"""The picture of a view: the piles, this round's tiles, and each player's island."""

from skerry.drawing import coasts, svg
from skerry.drawing.coasts import TILE
from skerry.drawing.svg import COLUMN, FADED, INK, Panel
from skerry.games.islands import play, rounds, scoring
from skerry.games.islands.drawing import tiles
from skerry.games.islands.drawing.artwork import ARTWORK
from skerry.games.islands.island import COLUMNS
from skerry.games.islands.state import ROUNDS, Player, State
from skerry.games.islands.tiles import PILES, ROUNDS_PER_PILE, ROWS, Pile, slot_count
from skerry.scores import Scores

_TABLE_HEIGHT = 150
_PLAYER_HEIGHT = 422
_CELL = 0.88  # an island's scale


def draw(view: State) -> str:
    scores = scoring.score(view)
    panels = [_piles(view), _slots(view, view.pile) if view.pile else _legend(view)]
    panels += [_player(view, player, scores) for player in view.players]
    return svg.document(f"1001 Islands, round {view.round} of {ROUNDS}", [[panel] for panel in panels], ARTWORK)


def _piles(view: State) -> Panel:
    heading = "Game over" if view.phase == "over" else f"Round {view.round} of {ROUNDS}"
    body = svg.text(heading, 14, 19, 16, anchor=None) + svg.text("rounds left in each pile", 406, 19, 12, FADED, "end")
    for index, pile in enumerate(PILES):
        left = ROUNDS_PER_PILE - _rounds_played(view, pile)
        x, y = 22 + 101 * index, 44
        if left:
            layers = [
                svg.rect((x + 2 * n, y + 2 * n, 72, 72), "#d9c9a3", 4, stroke=INK) for n in range(left - 1, 0, -1)
            ]
            shown = "".join(layers) + svg.moved(tiles.back(pile), x, y, 0.72) + svg.count(left, x + 70, y + 4)
        else:
            shown = _gap((x, y, 72, 72), FADED)
        shown += svg.text(pile, x + 37, 134, 14, INK if left else FADED)
        body += svg.part("pile", (x - 10, 34, 94, 111), shown, pile=pile)
    return svg.sheet("piles", _TABLE_HEIGHT, body)


def _rounds_played(view: State, pile: Pile) -> int:
    """Counting this one. Some player has yet to be served in it, and holds one tile for each round before."""
    held = [rounds.holdings(player)[PILES.index(pile)] for player in view.players]
    return min(held) + (view.pile == pile)


def _legend(view: State) -> Panel:
    """Between rounds, the place of the slots says what scores without a dream."""
    pairs = [("roc", "egg")] if view.options.pairs == "roc_and_egg" else [("roc", "roc"), ("egg", "egg")]
    entries = [
        (("palm",), "1 each"),
        *((pair, "7 a pair") for pair in pairs),
        (("bandit",), "-1 each"),
    ]
    body = svg.text("Every island scores", 14, 19, 16, anchor=None)
    for index, (symbols, points) in enumerate(entries):
        x = COLUMN / 2 + (index - (len(entries) - 1) / 2) * 100
        for place, symbol in enumerate(symbols):
            body += svg.figure(symbol, x + (place - (len(symbols) - 1) / 2) * 40, 70, 42)
        body += svg.text(points, x, 110, 15)
    return svg.sheet("slots", _TABLE_HEIGHT, body + svg.text("if you have most", x - 4, 128, 11, FADED))


def _slots(view: State, pile: Pile) -> Panel:
    """The tile in hand lies in the first free place."""
    tile_set, places = view.options.tile_set, slot_count(len(view.players))
    known = {slot.slot: slot.tile for slot in view.view.slots} if view.view else {}
    dealt = {slot.slot: slot.tile for slot in view.slots}
    free = next((number for number in range(places) if number not in dealt), None)
    pitch = min(124, 408 / places)
    size = min(92, pitch - 11)
    body = svg.text(f"From the {pile} pile", 14, 19, 16, anchor=None)
    for number in range(places):
        x, y = COLUMN / 2 + (number - places / 2) * pitch + (pitch - size) / 2, 84 - size / 2
        box = (x - 5, y - 5, size + 10, size + 10)
        if number in dealt:
            tile = dealt[number] or known.get(number)
            shown = svg.moved(tiles.face(tile, tile_set) if tile else tiles.back(pile), x, y, size / TILE)
            if not dealt[number]:
                shown += _tab("only you see" if tile else "face down", x + size / 2, y + size + 7, svg.NIGHT)
            title = tiles.in_words(tile, tile_set) if tile else "Face down"
            body += svg.part("slot", box, shown, title, slot=number, tile=tile)
        elif number == free and view.hand and view.turn is not None:
            shown = svg.moved(tiles.face(view.hand, tile_set), x, y, size / TILE)
            shown += _tab(f"seat {view.turn}", x + size / 2, y + size + 7, svg.SEAT_COLOURS[view.turn])
            body += svg.part("hand", box, shown, tiles.in_words(view.hand, tile_set), tile=view.hand)
        else:
            body += _gap((x, y, size, size), FADED)
    return svg.sheet("slots", _TABLE_HEIGHT, body)


def _player(view: State, player: Player, scores: Scores) -> Panel:
    seat, tile_set = player.seat, view.options.tile_set
    body = svg.moved(_island(view, player), 54, 58, _CELL) + _heading(view, seat, scores)
    for index in range(ROUNDS_PER_PILE):
        x, y = 60 + 88 * index, 337
        if index < len(player.dreams):
            tile = player.dreams[index]
            shown = svg.moved(tiles.face(tile, tile_set), x, y, 0.76)
            body += svg.part("dream", (x - 4, y - 4, 84, 84), shown, tiles.in_words(tile, tile_set), tile=tile)
        else:
            body += _gap((x, y, 76, 76), "#fff") + svg.element("g", svg.figure("moon", x + 38, y + 38), opacity=0.3)
    body += svg.figure("dhow", 29, 375, 44, svg.SEAT_COLOURS[seat])
    whole = svg.part("player", (2, 2, COLUMN - 4, _PLAYER_HEIGHT - 4), body, seat=seat)
    return svg.sheet("player", _PLAYER_HEIGHT, whole, coasts.SEA, seat)


def _heading(view: State, seat: int, scores: Scores) -> str:
    note = "winner" if seat in scores.winners else "to move" if play.mover(view) == seat else ""
    body = svg.rect((7, 7, COLUMN - 14, 38), svg.GOLD if note else svg.PAPER, 8) + svg.emblem(seat, 28, 26, 28)
    body += svg.text(f"Seat {seat}", 50, 26, 17, anchor=None) + svg.text(note, 122, 26, 14, anchor=None)
    if seat == view.lookout and view.phase != "over":
        body += svg.figure("spyglass", 214, 26, 26) + svg.text("lookout", 231, 26, 13, anchor=None)
    return body + svg.text(svg.plural(scores.totals[seat], "point"), 403, 26, 16, anchor="end")


def _island(view: State, player: Player) -> str:
    """The character board is the mainland, in a column of its own to the west."""
    laid_at = {(laid.column, ROWS.index(laid.row)): laid for laid in player.island}
    mainland = [(-1, y) for y in range(len(ROWS))]
    dry = [*mainland, *laid_at]
    beside = ((0, -1), (1, 0), (0, 1), (-1, 0))
    edges = {(x, y): "".join("L" if (x + i, y + j) in dry or x + i < -1 else "S" for i, j in beside) for x, y in dry}
    sea = cells = ""
    for y, row in enumerate(ROWS):
        for x in COLUMNS:
            left, top, shown, title = x * TILE, y * TILE, "", None
            if laid := laid_at.get((x, y)):
                shown = tiles.flipped() if laid.flipped else tiles.symbols(view.options.tile_set.symbols_on[laid.tile])
                title = "Flipped to its genie" if laid.flipped else tiles.in_words(laid.tile, view.options.tile_set)
                shown = svg.moved(_seams(edges[x, y]) + shown, left, top)
            else:
                sea += _gap((left + 8, top + 8, 84, 84), "#fff")
                sea += svg.figure("waves", left + 50, top + 50) * (coasts.scatter(x, y, player.seat) > 0)
            box, tile = (left + 3, top + 3, 94, 94), laid.tile if laid else None
            cells += svg.part("cell", box, shown, title, seat=player.seat, row=row, column=x, tile=tile)
    palace = svg.figure("palace", -30, 146, 52, svg.SEAT_COLOURS[player.seat])
    return sea + coasts.land(edges, tiles.SHORE) + _dunes() + palace + cells


def _seams(edges: str) -> str:
    """Lines between a tile and the land to its north and west."""
    lines = "M9 0H91" * (edges[0] == "L") + "M0 9V91" * (edges[3] == "L")
    return svg.element("path", d=lines, stroke="#9cba66", stroke_width=2, stroke_linecap="round") * bool(lines)


def _dunes() -> str:
    hills = "".join(f"M{x} {y}q9-14 18 0m-4-5q8-9 15 5" for x, y in ((-52, 56), (-48, 92), (-52, 214), (-48, 250)))
    return svg.element("path", d=hills, fill="none", stroke="#8fae5a", stroke_width=2.5, stroke_linecap="round")


def _gap(box: svg.Box, colour: str) -> str:
    return svg.rect(box, "none", 8, stroke=colour, stroke_width=1.5, stroke_dasharray="5 5", opacity=0.35)


def _tab(words: str, x: float, y: float, fill: str) -> str:
    width = 14 + 7 * len(words)
    return svg.rect((x - width / 2, y - 9, width, 18), fill, 9) + svg.text(words, x, y - 0.5, 11.5, "#fff")
