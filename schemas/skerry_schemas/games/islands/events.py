"""The events of 1001 Islands."""

from skerry_schemas.fields import ListOf, Union, Variant, optional
from skerry_schemas.games.islands.words import column, pile, round_number, row, seat, slot, tile

EVENT = Union(
    "Islands",
    "Event",
    "Something that a spectator saw happen in 1001 Islands. More types may come: ignore those you don't know.",
    *seat.shared_events(),
    Variant("round_started", "A round begins.", round=round_number(), lookout=seat()),
    Variant("pile_chosen", "The lookout chose a pile.", seat=seat(), pile=pile()),
    Variant("tile_dealt", "A tile was dealt.", slot=slot(), tile=optional(tile("Left out if it is face down."))),
    Variant("tile_hidden", "The lookout keeps a tile face down.", seat=seat(), slot=slot()),
    Variant("tile_shown", "A face-down tile was turned up.", slot=slot(), tile=tile()),
    Variant("tile_taken", "A player took a tile. A dream is theirs at once.", seat=seat(), slot=slot(), tile=tile()),
    Variant("tile_placed", "A player laid a tile.", seat=seat(), row=row(), column=column(), tile=tile()),
    Variant("tiles_flipped", "A lamp flipped the two before it.", seat=seat(), tiles=ListOf(tile(), most=2)),
    Variant("seat_nominated", "A player named who takes next.", seat=seat(), nominee=seat()),
    Variant("tile_discarded", "With two players, the tile left over was discarded.", slot=slot(), tile=tile()),
)
