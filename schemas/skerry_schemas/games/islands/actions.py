"""The actions of 1001 Islands."""

from skerry_schemas.fields import Union, Variant
from skerry_schemas.games.islands.words import column, pile, seat, slot, tile

ACTION = Union(
    "Islands",
    "Action",
    "What a seat, or chance, can do in 1001 Islands.",
    seat.first_seat_action(),
    Variant("choose_pile", "The lookout chooses this round's pile.", pile=pile()),
    Variant("deal", "Chance deals a tile into the next slot. With two players, this is a secret.", tile=tile()),
    Variant("hide", "With two players, the lookout keeps this tile face down and shows the others.", slot=slot()),
    Variant("take", "Take the tile in a slot.", slot=slot()),
    Variant("place", "Lay the tile in hand, in the row of its pile.", column=column()),
    Variant("nominate", "Name the player who takes next.", seat=seat()),
)
