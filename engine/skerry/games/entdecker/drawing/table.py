"""The picture of a view: the players, the map, the voyage, the stacks and the jungle."""

from skerry.drawing import lettering, panels, pieces, svg
from skerry.drawing.panels import COLUMN, Panel, Picture
from skerry.drawing.scene import Scene
from skerry.drawing.svg import FADED, INK, cached
from skerry.games.entdecker.actions import Action
from skerry.games.entdecker.drawing import board, captions, jungle, tiles
from skerry.games.entdecker.state import Player, Stack, State
from skerry.games.entdecker.tiles import PATTERNS, ROTATIONS, Event, Pattern
from skerry.games.entdecker.types import UNIT_PRICES, Source, UnitKind
from skerry.games.entdecker.words import things
from skerry.words import Speaker, capital

_TILE = 50  # the size of a tile that is not on the map
_PLAYER_HEIGHT, _VOYAGE_HEIGHT, _STACKS_HEIGHT, _JUNGLE_HEIGHT = 66, 98, 230, 336


def picture(scene: Scene[State, Action]) -> Picture:
    players = [[_player(scene, player)] for player in scene.view.players]
    below = [[_voyage(scene), _stacks(scene)], [jungle.panel(scene, _JUNGLE_HEIGHT)]]
    return Picture(captions.title(scene), [*players, [board.panel(scene)], *below])


def _player(scene: Scene[State, Action], player: Player) -> Panel:
    seat = player.seat
    notes = " · ".join(scene.status_notes(seat))
    return _player_panel(scene.say, player, scene.scores.totals[seat], notes, pieces.name_background(scene, seat))


@cached
def _player_panel(say: Speaker, player: Player, total: int, notes: str, colour: str) -> Panel:
    seat, name, say = player.seat, say.caption(player.seat), say.unnamed
    body = (
        pieces.emblem(say, seat, 27, 33, 34)
        + lettering.name(name, 54, 17, 16, room=230 if notes else 354)
        + lettering.text(notes, 408, 17, 13, anchor="end", room=116)
        + _amount("star", total, 66, say.points(total))
        + _amount("coin", player.gold, 154, things.gold(say, player.gold))
        + "".join([_supply(say, seat, kind, player.supply.count(kind)) for kind in UNIT_PRICES])
    )
    ground = svg.rect((0, 0, COLUMN, _PLAYER_HEIGHT), colour, 12)
    whole = svg.part(f"player:{seat}", (2, 2, COLUMN - 4, _PLAYER_HEIGHT - 4), body, seat=seat)
    return Panel("player", name, COLUMN, _PLAYER_HEIGHT, ground + whole, seat, _PLAYER_HEIGHT)


@cached
def _amount(icon: str, number: int, x: float, title: str) -> str:
    return svg.titled(
        title, svg.figure(icon, x, 46, 25) + lettering.text(number, x + 16, 46, 18, anchor="start", room=56)
    )


@cached
def _supply(say: Speaker, seat: int, kind: UnitKind, left: int) -> str:
    x = 250 + 62 * list(UNIT_PRICES).index(kind)
    shown = svg.face(svg.figure(kind, 50, 50, 70, svg.SEAT_COLOURS[seat]), x - 16, 30, 32)
    shown += lettering.text(left, x + 15, 46, 15, anchor="start", room=24)
    title = say(
        "In the supply: {units}. Each costs {gold} to land.",
        units=things.units(say, kind, left),
        gold=things.gold(say, UNIT_PRICES[kind]),
    )
    return svg.part(f"supply:{seat}:{kind}", (x - 17, 29, 58, 33), shown, title, seat=seat, unit=kind)


def _voyage(scene: Scene[State, Action]) -> Panel:
    """Draw the tile in hand in each of its rotations or, if there is none, the prices of landing."""
    say, hand = scene.say.unnamed, scene.view.hand
    heading, note = captions.voyage(scene)
    body = lettering.text(heading, 14, 19, 16, anchor="start", room=130)
    body += lettering.text(note, 406, 19, 12, FADED, "end", room=254)
    if hand and hand.pattern:
        body += _hand(say, hand.pattern, hand.event)
    elif hand:
        body += svg.face(tiles.back(hand.marked), 176, 38, _TILE)
    elif not scene.over:
        body += _landing_prices(say)
    return panels.plain_panel("voyage", heading, _VOYAGE_HEIGHT, body)


@cached
def _hand(say: Speaker, pattern: Pattern, event: Event | None) -> str:
    body = lettering.paragraph(capital(things.tile(say, pattern, event)), (14, 36, 112, 54), 14)
    body += svg.figure(event, 148, 63, 34) if event else ""
    for index, edges in enumerate(ROTATIONS[pattern]):
        x = 176 + 60 * index
        shown, title = svg.face(tiles.face(edges), x, 38, _TILE), capital(things.edges(say, edges))
        body += svg.part(f"rotation:{edges}", (x - 4, 34, _TILE + 8, _TILE + 8), shown, title, edges=edges)
    return body


@cached
def _landing_prices(say: Speaker) -> str:
    body = lettering.paragraph(say("Landing a unit ends the voyage."), (14, 36, 140, 54), 12.5)
    for (kind, price), x in zip(UNIT_PRICES.items(), (204, 284, 366), strict=True):
        body += svg.figure(kind, x - 14, 54, 24, FADED) + tiles.coin(price, x + 14, 54, 27)
        body += lettering.text(things.unit(say, kind), x, 81, 12, FADED, room=80)
    return body


def _stacks(scene: Scene[State, Action]) -> Panel:
    view, say = scene.view, scene.say.unnamed
    hidden = "".join([_stack(say, stack) for stack in view.stacks])
    hidden += lettering.text(captions.discards(say, view), 406, 19, 12, FADED, "end", room=100)
    shown = "".join([_pattern(say, pattern, captions.open_tiles(view, pattern)) for pattern in PATTERNS])
    body = _source(say, "hidden", 6, hidden) + _source(say, "open", 117, shown)
    return panels.plain_panel("stacks", say("Stacks"), _STACKS_HEIGHT, body)


def _source(say: Speaker, source: Source, y: int, piles: str) -> str:
    heading = lettering.text(captions.source(say, source), 14, y + 13, 14, anchor="start", room=288)
    return svg.part(f"source:{source}", (6, y, COLUMN - 12, 108), heading + piles, source=source)


@cached
def _stack(say: Speaker, stack: Stack) -> str:
    x, number = 20 + 66 * stack.stack, say.number(stack.stack)
    pile = svg.empty_place((x, 37, _TILE, _TILE), FADED)
    if stack.height:
        pile = _pile(tiles.back(stack.marked), stack.height, x, 37)
    pile += lettering.text(say("stack {number}", number=number), x + _TILE / 2, 102, 12, FADED, room=62)
    title = captions.stack(say, stack)
    return svg.part(f"stack:{stack.stack}", (x - 6, 31, 63, 80), pile, title, stack=stack.stack)


@cached
def _pattern(say: Speaker, pattern: Pattern, left: int) -> str:
    """Draw an open stack. An empty one is drawn too, as its pattern can still be picked."""
    x = 20 + 66 * PATTERNS.index(pattern)
    pile = _pile(tiles.face(ROTATIONS[pattern][0]), left, x, 148)
    pile += lettering.text(things.pattern(say, pattern), x + _TILE / 2, 213, 12, FADED, room=62)
    return svg.part(f"pattern:{pattern}", (x - 6, 142, 63, 80), pile, pattern=pattern)


def _pile(top: str, height: int, x: int, y: int) -> str:
    layers = range(min(height - 1, 2), 0, -1)
    below = "".join(svg.rect((x + 2 * n, y + 2 * n, _TILE, _TILE), "#d9c9a3", 3, stroke=INK) for n in layers)
    return below + svg.face(top, x, y, _TILE) + pieces.tab(height, x + _TILE - 8, y + _TILE - 5)
