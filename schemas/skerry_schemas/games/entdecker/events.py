"""The events of Entdecker."""

from typing import get_args

from skerry.games.entdecker.events import EndReason, GoldReason, Origin
from skerry.games.entdecker.tiles import EVENTS
from skerry_schemas.fields import Block, ListOf, Name, Said, Shape, Union, Variant, Whole, optional
from skerry_schemas.games.entdecker import words
from skerry_schemas.games.entdecker.words import (
    EntdeckerCell,
    EntdeckerPathSpace,
    edges,
    event,
    marked,
    path,
    pattern,
    seat,
    side,
    stack,
    unit,
    x,
    y,
)


class EntdeckerAward(Shape):
    """What one seat got for an island."""

    seat = seat()
    points = Whole()


EVENT = Union(
    "Entdecker",
    "Event",
    "Something that a spectator saw happen in Entdecker. More types may come: ignore those you don't know.",
    *seat.shared_events(),
    Variant("turn_started", "A player's turn begins.", seat=seat()),
    Variant("income_rolled", "The die showed a number.", seat=seat(), gold=words.income()),
    Variant("wheel_rolled", "The die showed the wheel.", seat=seat()),
    Variant("income_chosen", "After the wheel, the player picked a number.", seat=seat(), gold=words.income()),
    Variant(
        "gold_moved",
        "Gold changed hands.",
        gold=Whole(low=1),
        reason=Said("Why.", so_far=get_args(GoldReason)),
        from_seat=optional(seat("Who paid. Left out, the bank.")),
        to_seat=optional(seat("Who was paid. Left out, the bank.")),
    ),
    Variant("turn_passed", "A player could afford no start.", seat=seat()),
    Variant("voyage_started", "The ship was put at its start.", seat=seat(), x=words.ship_x(), y=words.ship_y()),
    Variant("tiles_bought", "A player paid for tiles.", seat=seat(), source=words.source(), count=Whole(low=1)),
    Variant("tile_drawn", "A player took a stack's top tile.", seat=seat(), stack=stack(), marked=marked()),
    Variant("tile_revealed", "The drawn tile was turned up.", seat=seat(), pattern=pattern(), event=event()),
    Variant("tile_picked", "A player chose an open tile.", seat=seat(), pattern=pattern()),
    Variant(
        "tile_fetched",
        "A picked tile or a filler was found. Its event, if it has one, never happens.",
        origin=Said("Where it came from.", so_far=get_args(Origin)),
        pattern=pattern(),
        event=event(),
    ),
    Variant("tile_discarded", "The drawn tile fits nowhere.", pattern=pattern(), event=event()),
    Variant(
        "stacks_dealt",
        "Tiles were shuffled into the hidden stacks, so each top is new.",
        origin=Said("Which tiles.", so_far=("hidden", "discards")),
        heights=ListOf(Whole(), "By stack."),
    ),
    Variant("stack_uncovered", "A stack's new top shows its back.", stack=stack(), marked=marked()),
    Variant(
        "tile_placed", "A player laid a tile, and the ship sailed onto it.", seat=seat(), x=x(), y=y(), edges=edges()
    ),
    Variant("event_triggered", "The event on the tile just laid happens.", seat=seat(), event=Name(EVENTS)),
    Variant("natives_declined", "A player sent no scout for the natives.", seat=seat()),
    Variant(
        "scout_recalled",
        "A player took a scout back, to put it elsewhere at once.",
        seat=seat(),
        from_tile=optional(Block(EntdeckerCell)),
        from_path=optional(Block(EntdeckerPathSpace)),
    ),
    Variant("unit_landed", "A player put a unit on a tile.", seat=seat(), unit=unit(), x=x(), y=y(), side=side()),
    Variant("voyage_ended", "The ship left the board.", seat=seat(), reason=Said("Why.", so_far=get_args(EndReason))),
    Variant("cell_filled", "An enclosed cell got its tile.", x=x(), y=y(), edges=edges()),
    Variant(
        "island_scored",
        "A finished island was scored.",
        x=x(),
        y=y(),
        side=side("With `x` and `y`, the island's first land edge in reading order."),
        value=Whole("Its tiles, plus its waterfalls' bonuses."),
        cells=ListOf(Block(EntdeckerCell), "Its tiles."),
        awards=ListOf(Block(EntdeckerAward)),
    ),
    Variant(
        "unit_lifted",
        "A unit left a scored island: a fort or settlement for its supply, a scout for the jungle.",
        seat=seat(),
        unit=unit(),
        x=x(),
        y=y(),
    ),
    Variant("scout_sent", "A scout took a space in the jungle.", seat=seat(), path=path(), space=words.space()),
    Variant("hut_stocked", "A token was drawn into a hut, face down.", path=path()),
    Variant("hut_seen", "A player looked at a hut's token.", seat=seat(), path=path()),
    Variant(
        "hut_opened",
        "At the end, a hut's token was shown to all.",
        path=path(),
        value=words.token(),
        seat=optional(seat("Who gets it. Left out, nobody.")),
    ),
)
