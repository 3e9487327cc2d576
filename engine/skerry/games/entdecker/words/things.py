"""The names of things in Entdecker, for texts and pictures. They are lower-case, to go inside a sentence.

People count from 1: stacks, paths, spaces and rows have their index plus one, and columns are letters.
"""

from collections.abc import Sequence
from string import ascii_uppercase

from skerry.games.entdecker.board import rim_fee
from skerry.games.entdecker.tiles import PATTERN_OF, SIDES, Event, Pattern, Side
from skerry.games.entdecker.types import HEIGHT, WIDTH, Cell, PathSpace, Source, UnitKind
from skerry.words import N_, Speaker

COLUMNS = ascii_uppercase[:WIDTH]

_SIDES: dict[Side, str] = {"north": N_("north"), "east": N_("east"), "south": N_("south"), "west": N_("west")}
# Translators: the points of the compass.
_INITIALS: dict[Side, str] = {"north": N_("N"), "east": N_("E"), "south": N_("S"), "west": N_("W")}
_TOWARDS: dict[Side, str] = {
    "north": N_("to the north"),
    "east": N_("to the east"),
    "south": N_("to the south"),
    "west": N_("to the west"),
}
_RIMS: dict[Side, str] = {
    "north": N_("the rim north of {cell}"),
    "east": N_("the rim east of {cell}"),
    "south": N_("the rim south of {cell}"),
    "west": N_("the rim west of {cell}"),
}
_PATTERNS: dict[Pattern, str] = {
    "sea": N_("sea"),
    "cape": N_("cape"),
    "coast": N_("coast"),
    "strait": N_("strait"),
    "bay": N_("bay"),
    "inland": N_("inland"),
}
_TILES: dict[Pattern, str] = {
    "sea": N_("a sea tile"),
    "cape": N_("a cape"),
    "coast": N_("a coast"),
    "strait": N_("a strait"),
    "bay": N_("a bay"),
    "inland": N_("an inland tile"),
}
_EVENTS: dict[Event, str] = {
    "gold_mine": N_("a gold mine"),
    "natives": N_("natives"),
    "pirates": N_("pirates"),
    "storm": N_("a storm"),
}
_UNITS: dict[UnitKind, str] = {"scout": N_("scout"), "fort": N_("fort"), "settlement": N_("settlement")}
_A_UNIT: dict[UnitKind, str] = {"scout": N_("a scout"), "fort": N_("a fort"), "settlement": N_("a settlement")}


def cell(x: int, y: int) -> str:
    """Name a cell of the map, the same in every language: "C4"."""
    return f"{COLUMNS[x]}{y + 1}"


def rim_neighbour(x: int, y: int) -> tuple[str, Side]:
    """Return the name of the cell that a rim space touches, and the side of that cell that it lies on."""
    side: Side = "north" if y < 0 else "south" if y >= HEIGHT else "west" if x < 0 else "east"
    return cell(min(max(x, 0), WIDTH - 1), min(max(y, 0), HEIGHT - 1)), side


def place(say: Speaker, x: int, y: int) -> str:
    """Name a cell or a rim space: "C4", or "the rim north of C1". Without words, it is "(2, 3)"."""
    if not say.for_people:
        return f"({x}, {y})"
    if 0 <= x < WIDTH and 0 <= y < HEIGHT:
        return cell(x, y)
    if rim_fee(x, y) is None:
        return say("a place off the map")
    touched, side = rim_neighbour(x, y)
    return say(_RIMS[side], cell=touched)


def side(say: Speaker, side: Side) -> str:
    """Name a side, with no article: "north"."""
    return say(_SIDES[side])


def towards(say: Speaker, side: Side) -> str:
    """Name a direction: "to the north"."""
    return say(_TOWARDS[side])


def edges(say: Speaker, edges: str) -> str:
    """Say how a tile is turned: "land to the north and east", or "all sea"."""
    land = [side for side, edge in zip(SIDES, edges, strict=True) if edge == "L"]
    match PATTERN_OF[edges]:
        case "sea":
            return say("all sea")
        case "inland":
            return say("all land")
        case "bay":
            return say("sea only {direction}", direction=towards(say, SIDES[edges.index("S")]))
        case "cape":
            return say("land {direction}", direction=towards(say, land[0]))
        case _:
            return say("land {one} and {other}", one=towards(say, land[0]), other=towards(say, land[1]))


def pattern(say: Speaker, pattern: Pattern) -> str:
    """Name a pattern in one word: "cape"."""
    return say(_PATTERNS[pattern])


def tile(say: Speaker, pattern: Pattern, marked_with: Event | None = None) -> str:
    """Name a tile in a sentence: "a cape", or "a cape with pirates"."""
    plain = say(_TILES[pattern])
    return say("{tile} with {event}", tile=plain, event=event(say, marked_with)) if marked_with else plain


def tiles(say: Speaker, source: Source, n: int) -> str:
    """Count tiles from one source: "3 hidden tiles"."""
    if source == "hidden":
        return say.plural("{n} hidden tile", "{n} hidden tiles", n)
    return say.plural("{n} open tile", "{n} open tiles", n)


def event(say: Speaker, event: Event) -> str:
    """Name the event on a marked tile: "a gold mine", or "pirates"."""
    return say(_EVENTS[event])


def unit(say: Speaker, kind: UnitKind) -> str:
    """Name a unit, with no article: "scout"."""
    return say(_UNITS[kind])


def a_unit(say: Speaker, kind: UnitKind) -> str:
    """Name a unit in a sentence: "a scout"."""
    return say(_A_UNIT[kind])


def units(say: Speaker, kind: UnitKind, n: int) -> str:
    """Count units of one kind: "2 scouts"."""
    match kind:
        case "scout":
            return say.plural("{n} scout", "{n} scouts", n)
        case "fort":
            return say.plural("{n} fort", "{n} forts", n)
        case "settlement":
            return say.plural("{n} settlement", "{n} settlements", n)


def gold(say: Speaker, n: int) -> str:
    """Count gold: "3 gold"."""
    return say.plural("{n} gold", "{n} gold", n)


def recall_origin(say: Speaker, from_tile: Cell | None, from_path: PathSpace | None) -> str | None:
    """Say where a scout is taken back from: "from C4", or "from space 2 of path 3". Return None for the supply."""
    if from_path:
        return say("from space {space} of path {path}", space=from_path.space + 1, path=from_path.path + 1)
    return say("from {cell}", cell=cell(from_tile.x, from_tile.y)) if from_tile else None


def payment(say: Speaker, fee: int, tolls: Sequence[int]) -> str:
    """Say who gets what for a start: "a fee of 1 and a toll of 2 to Bo"."""
    shares = [say("a fee of {fee}", fee=fee)] if fee else []
    for seat, toll in enumerate(tolls):
        if toll:
            shares.append(say("a toll of {toll} to {name}", toll=toll, name=say.name(seat)))
    return say.all_of(shares) or say("nothing")


def initial(say: Speaker, side: Side) -> str:
    """Name a side as on a compass: "N"."""
    return say(_INITIALS[side])


def others_get(say: Speaker, income: int) -> str:
    """Say what the other players get when one has this income."""
    return say("Every other player gets {gold}.", gold=gold(say, income + 1))


def unused_tiles(say: Speaker, paid: int) -> str | None:
    """Warn that tiles which were paid for will be lost. Return None if there are none."""
    warning = say.plural("You lose {n} tile that you paid for.", "You lose {n} tiles that you paid for.", paid)
    return warning if paid else None
