"""The picture of a view: the piles, this round's tiles, and each player's panel."""

from skerry.drawing import lettering, panels, pieces, svg
from skerry.drawing.panels import Panel, Picture
from skerry.drawing.scene import Scene
from skerry.drawing.svg import FADED, INK, Box, cached
from skerry.games.islands.actions import Action
from skerry.games.islands.drawing import captions, players, tiles
from skerry.games.islands.drawing.tiles import CARD_HEIGHT, CARD_WIDTH
from skerry.games.islands.rounds import rounds_left
from skerry.games.islands.state import Pairs, State
from skerry.games.islands.tiles import PILES, Pile, slot_count
from skerry.games.islands.views import tiles_on_offer
from skerry.games.islands.words import things
from skerry.words import Speaker

_HEIGHT = 226


def picture(scene: Scene[State, Action]) -> Picture:
    every = [_piles(scene), _slots(scene), *players.panels(scene)]
    return Picture(captions.title(scene), [[panel] for panel in every])


def _piles(scene: Scene[State, Action]) -> Panel:
    say, view = scene.say.unnamed, scene.view
    body = lettering.text(captions.progress(scene), 14, 19, 16, anchor="start", room=180)
    body += lettering.text(say("rounds left in each pile"), 406, 19, 12, FADED, "end", room=205)
    body += "".join([_pile(say, pile, left) for pile, left in rounds_left(view, view.pile).items()])
    return panels.plain_panel("piles", say("Piles"), _HEIGHT, body + _legend(say, view.options.pairs))


@cached
def _pile(say: Speaker, pile: Pile, left: int) -> str:
    x, y, size = 28 + 101 * PILES.index(pile), 43, 58
    shown = svg.empty_place((x, y, size, size), FADED)
    if left:
        layers = [
            svg.rect((x + 2 * n, y + 2 * n, size, size), "#d9c9a3", 4, stroke=INK) for n in range(left - 1, 0, -1)
        ]
        shown = "".join(layers) + svg.face(tiles.back(pile), x, y, size) + pieces.tab(left, x + size, y + 4)
    shown += lettering.text(things.pile_caption(say, pile), x + 31, 119, 14, INK if left else FADED, room=90)
    return svg.part(f"pile:{pile}", (x - 16, 33, 94, 97), shown, pile=pile)


@cached
def _legend(say: Speaker, pairs: Pairs) -> str:
    """Draw the rules that need no dream."""
    body = svg.path("M14 135H406", stroke=FADED, opacity=0.3)
    for index, (symbols, rule) in enumerate(captions.basic_rules(say, pairs)):
        x, y = 10 + 203 * (index % 2), 138 + 42 * (index // 2)
        for place, symbol in enumerate(symbols):
            body += svg.figure(symbol, x + 21 + (place - (len(symbols) - 1) / 2) * 18, y + 21, 27)
        body += lettering.paragraph(rule, (x + 46, y, 150, 42), 12)
    return body


def _slots(scene: Scene[State, Action]) -> Panel:
    """Draw this round's tiles. The tile in hand takes the place of the first empty slot."""
    view, say = scene.view, scene.say
    heading = captions.offer(say, view.pile)
    body = lettering.text(heading, 14, 19, 16, anchor="start", room=392)
    dealt = {slot.slot: slot.tile for slot in view.slots}
    boxes = _places(slot_count(len(view.players)), view.pile == "dream")
    free = next((number for number in range(len(boxes)) if number not in dealt), None)
    for number, box in enumerate(boxes):
        if number in dealt:
            body += _slot(scene, number, box, face_up=dealt[number])
        elif number == free and view.hand and view.turn is not None:
            x, y, width, height = box
            shown = _tile(scene, view.hand, box)
            shown += pieces.tab(say("to place"), x + width / 2, y + height + 8, svg.SEAT_COLOURS[view.turn], 11, width)
            title = tiles.in_words(say.unnamed, view.hand, view.options.tile_set)
            body += svg.part("hand", _around(box), shown, title, tile=view.hand)
        else:
            body += svg.empty_place(box, FADED)
    return panels.plain_panel("slots", heading, _HEIGHT, body)


@cached
def _places(count: int, for_dreams: bool) -> tuple[Box, ...]:
    """Return each slot's box. Island tiles lie in one row, and dreams two to a row."""
    if for_dreams:
        top, pitch = (38, 62) if count > 4 else (50, 84)
        return tuple((8 + 206 * (n % 2), top + pitch * (n // 2), CARD_WIDTH, CARD_HEIGHT) for n in range(count))
    step = 408 / count
    size = min(116, step - 11)
    return tuple((6 + step * (n + 0.5) - size / 2, 128 - size / 2, size, size) for n in range(count))


def _slot(scene: Scene[State, Action], number: int, box: Box, face_up: str | None) -> str:
    view, say = scene.view, scene.say.unnamed
    x, y, width, height = box
    tile = tiles_on_offer(view)[number]
    shown = _tile(scene, tile, box)
    at = (x + 8, y + 4) if view.pile == "dream" else (x + width / 2, y - 8)
    shown += pieces.tab(scene.say.number(number), *at, size=15)
    if not face_up:
        shown += pieces.tab(captions.face_down(say, tile), x + width / 2, y + height + 8, size=11, room=width + 10)
    title = tiles.in_words(say, tile, view.options.tile_set) if tile else None
    return svg.part(f"slot:{number}", _around(box), shown, title, slot=number, tile=tile)


def _tile(scene: Scene[State, Action], tile: str | None, box: Box) -> str:
    """Draw a tile of this round's pile, or for None its back."""
    pile, tile_set = scene.view.pile, scene.view.options.tile_set
    x, y, width, _ = box
    assert pile
    if pile == "dream":
        return svg.moved(tiles.card(scene.say.unnamed, tile_set.dream_on[tile] if tile else None), x, y)
    return svg.face(tiles.face(pile, tile_set.symbols_on[tile]) if tile else tiles.back(pile), x, y, width)


def _around(box: Box) -> Box:
    return box[0] - 4, box[1] - 4, box[2] + 8, box[3] + 8
