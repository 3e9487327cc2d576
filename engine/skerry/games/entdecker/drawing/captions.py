"""The texts that the SVG and the text picture share."""

from collections.abc import Sequence

from skerry.drawing.scene import Scene
from skerry.games.entdecker import stacks
from skerry.games.entdecker.actions import Action, Start
from skerry.games.entdecker.board import rim_fee
from skerry.games.entdecker.state import Path, Stack, State
from skerry.games.entdecker.tiles import Pattern
from skerry.games.entdecker.types import CELLS, TILE_PRICES, Source
from skerry.games.entdecker.words import NAME, things
from skerry.words import Speaker


def title(scene: Scene[State, Action]) -> str:
    say = scene.say
    return say("{heading}: {facts}", heading=say(NAME), facts=_explored(say, scene.view))


def _explored(say: Speaker, view: State) -> str:
    explored = len(view.board.items)
    return say.plural("{n} of {cells} cells explored", "{n} of {cells} cells explored", explored, cells=CELLS)


def voyage(scene: Scene[State, Action]) -> tuple[str, str]:
    """Return a heading and a note that say how far the turn has come."""
    say, view = scene.say, scene.view
    if scene.over:
        return say("Game over"), _explored(say, view)
    if waiting := len(view.scouts_to_send):
        return say("To the jungle"), say.plural("{n} scout to send", "{n} scouts to send", waiting)
    if not view.voyage:
        return say("In port"), _explored(say, view)
    if not view.voyage.source:
        return say("Under sail"), say("no tiles bought yet")
    if not view.voyage.paid:
        return say("Under sail"), say("all the tiles bought are taken")
    tiles = things.tiles(say, view.voyage.source, view.voyage.paid)
    return say("Under sail"), say("bought, still to take: {tiles}", tiles=tiles)


def source(say: Speaker, source: Source) -> str:
    price = things.gold(say, TILE_PRICES[source])
    if source == "hidden":
        return say("Hidden tiles, {price} each", price=price)
    return say("Open tiles, {price} each", price=price)


def stack(say: Speaker, stack: Stack) -> str:
    if stack.marked:
        return say.plural("{n} tile, with an event", "{n} tiles, with an event on top", stack.height)
    return say.plural("{n} tile", "{n} tiles", stack.height)


def discards(say: Speaker, view: State) -> str:
    return say.plural("{n} discarded", "{n} discarded", stacks.total(view.discards))


def open_tiles(view: State, pattern: Pattern) -> int:
    return sum([lot.count for lot in view.open if lot.pattern == pattern])


def jungle_rule(say: Speaker) -> str:
    return say("At the end, a hut's points go to whoever has the most scouts on its path.")


def eye_rule(say: Speaker) -> str:
    return say("The first scout on a path sees the hut's points, and so does one that stops on an eye.")


def token(view: State, path: Path) -> int | None:
    """Return what a hut is worth, if the viewer knows."""
    known = view.view.huts if view.view else ()
    return path.value or next((hut.value for hut in known if hut.path == path.path), None)


def starts_on_tiles(actions: Sequence[Action]) -> dict[tuple[int, int], list[Start]]:
    """Group the starts from laid tiles by cell, the cheapest first. Unlike the rim's, their prices vary."""
    starts: dict[tuple[int, int], list[Start]] = {}
    for start in sorted((action for action in actions if isinstance(action, Start)), key=lambda start: start.price):
        if rim_fee(start.x, start.y) is None:
            starts.setdefault((start.x, start.y), []).append(start)
    return starts


def prices(starts: Sequence[Start]) -> str:
    """Say what one tile's starts cost: "3", or "3-4" if the routes differ in price."""
    least, most = starts[0].price, starts[-1].price
    return str(least) if least == most else f"{least}-{most}"
