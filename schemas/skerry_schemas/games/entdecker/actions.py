"""The actions of Entdecker."""

from skerry.games.entdecker.board import FEES, TOLL
from skerry.games.entdecker.setup import SUPPLIES
from skerry.games.entdecker.starts import MAX_BOUGHT
from skerry_schemas.fields import Block, ListOf, Union, Variant, Whole, optional
from skerry_schemas.games.entdecker import words
from skerry_schemas.games.entdecker.words import SEATS, EntdeckerCell, EntdeckerPathSpace, seat

_MAX_TOLL = TOLL * max(supply.fort + supply.settlement for supply in SUPPLIES.values())
_TAKING_BACK = "If it takes a scout and the supply has none, `from_tile` or `from_path` names one to take back."

ACTION = Union(
    "Entdecker",
    "Action",
    "What a seat, or chance, can do in Entdecker.",
    seat.first_seat_action(),
    Variant("reveal", "Chance turns the drawn tile up.", pattern=words.pattern(), event=words.event()),
    Variant("stock_hut", "Chance draws a token into the hut just reached. This is a secret.", value=words.token()),
    Variant("uncover", "Chance decides the back of a stack's new top.", stack=words.stack(), marked=words.marked()),
    Variant("roll", "Chance rolls a number for income.", gold=words.income()),
    Variant("roll_wheel", "Chance rolls the wheel, so the player chooses the income."),
    Variant("choose_income", "After the wheel, pick the number.", gold=words.income()),
    Variant(
        "start",
        "Put the ship on a rim space or a laid tile. Without `fee` and `tolls`, it takes the cheapest route.",
        together=("fee", "tolls"),
        x=words.ship_x(),
        y=words.ship_y(),
        fee=optional(Whole("Gold to the bank.", high=max(FEES))),
        tolls=optional(ListOf(Whole(high=_MAX_TOLL), "Gold to each seat.", least=SEATS[0], most=SEATS[-1])),
    ),
    Variant("pass", "End the turn, having no start that can be afforded."),
    Variant("buy", "Pay for this turn's tiles.", source=words.source(), count=Whole(low=1, high=MAX_BOUGHT)),
    Variant("draw", "Take a paid tile from a hidden stack.", stack=words.stack()),
    Variant("pick", "Take a paid tile from the open stacks.", pattern=words.pattern()),
    Variant("place", "Lay the tile in hand, and sail onto it.", x=words.x(), y=words.y(), edges=words.edges()),
    Variant("end_turn", "End the voyage without landing."),
    Variant(
        "land",
        f"Put a unit on the ship's tile, which ends the voyage. {_TAKING_BACK}",
        unit=words.unit(),
        side=optional(words.side("Any land edge of the piece to land on. Only a strait needs it.")),
        from_tile=optional(Block(EntdeckerCell)),
        from_path=optional(Block(EntdeckerPathSpace)),
    ),
    Variant(
        "send_scout",
        f"Send a scout to the jungle, from a scored island or for the natives. {_TAKING_BACK}",
        path=words.path(),
        from_tile=optional(Block(EntdeckerCell)),
        from_path=optional(Block(EntdeckerPathSpace)),
    ),
    Variant("decline", "Send no scout for the natives."),
    Variant(
        "score_island",
        "Choose which of the waiting islands is scored next.",
        x=words.x(),
        y=words.y(),
        side=words.side("Any land edge of that tile which belongs to the island."),
    ),
)
