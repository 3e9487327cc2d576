"""The table in plain text: the piles, the tiles on offer, each island row by row, and what scores."""

from collections.abc import Iterator, Mapping

from skerry.drawing import plain
from skerry.drawing.scene import Scene
from skerry.games.islands.actions import Action
from skerry.games.islands.drawing import captions
from skerry.games.islands.rounds import rounds_left
from skerry.games.islands.state import LaidTile, Player, State
from skerry.games.islands.tiles import ROWS, TileSet
from skerry.games.islands.types import COLUMNS
from skerry.games.islands.views import tiles_on_offer
from skerry.games.islands.words import things
from skerry.words import Speaker, capital


def lines(scene: Scene[State, Action]) -> Iterator[str]:
    say, view = scene.say, scene.view
    yield captions.title(scene)
    if not scene.over:
        left = [f"{things.pile_caption(say, pile)} {n}" for pile, n in rounds_left(view, view.pile).items()]
        heading = capital(say("rounds left in each pile"))
        yield say("{heading}: {facts}", heading=heading, facts=", ".join(left))
    if view.pile:
        yield from ("", captions.offer(say, view.pile), *_offer(say, view))
    yield from ("", say("Each island is listed by rows, with the numbers of its columns in brackets."))
    points = captions.line_points(scene)
    for player in view.players:
        yield from ("", plain.player(scene, player.seat, captions.lookout_note(scene, player.seat)))
        yield from _holdings(say, player, view.options.tile_set, points)
    yield from ("", *_rules(say, view))


def _offer(say: Speaker, view: State) -> Iterator[str]:
    tile_set = view.options.tile_set
    for slot in view.slots:
        tile = tiles_on_offer(view)[slot.slot]
        shown = [things.tile(say, tile, tile_set)] if tile else []
        if not slot.tile:
            shown.append(f"({captions.face_down(say, tile)})")
        name = say("Tile {number}", number=slot.slot + 1)
        yield "  " + say("{heading}: {facts}", heading=name, facts=" ".join(shown))
    if view.hand:
        tile = things.tile(say, view.hand, tile_set)
        heading = capital(say("to place"))
        yield "  " + say("{heading}: {facts}", heading=heading, facts=tile)


def _holdings(say: Speaker, player: Player, tile_set: TileSet, points: Mapping[tuple[int, str], int]) -> Iterator[str]:
    laid_at = {(laid.row, laid.column): laid for laid in player.island}
    names = [things.pile_caption(say, row) for row in ROWS]
    for row, name in zip(ROWS, names, strict=True):
        cells = [f"[{x + 1}] {_laid(say, laid_at[row, x], tile_set)}" for x in COLUMNS if (row, x) in laid_at]
        yield from plain.wrap_items(f"  {name.ljust(max(map(len, names)))} ", cells or [say("empty")])
    if dreams := [tile_set.dream_on[tile] for tile in player.dreams]:
        held = [f"{things.dream(say, dream)} +{points[player.seat, dream]}" for dream in dreams]
        yield from plain.wrap_items("  ", held, ", ")


def _laid(say: Speaker, laid: LaidTile, tile_set: TileSet) -> str:
    return say("genie") if laid.flipped else captions.symbols(say, tile_set.symbols_on[laid.tile])


def _rules(say: Speaker, view: State) -> Iterator[str]:
    """Yield the basic rules, and the rule of each dream that is on offer or that the viewer holds."""
    yield " ".join(rule for _, rule in captions.basic_rules(say, view.options.pairs))
    tiles = list(tiles_on_offer(view).values())
    if view.view and view.view.seat is not None:
        tiles += view.players[view.view.seat].dreams
    dream_on = view.options.tile_set.dream_on
    for dream in dict.fromkeys(dream_on[tile] for tile in tiles if tile in dream_on):
        yield captions.dream(say, dream)
