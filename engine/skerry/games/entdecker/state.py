"""The state of a game of Entdecker."""

from typing import Annotated, Literal

from msgspec import Meta

from skerry import state as shared
from skerry.games.entdecker import types as t
from skerry.games.entdecker.board import Board
from skerry.games.entdecker.tiles import KIND_ORDER, PATTERNS, Lots, OpenLot, TileCount, TileEvent, TilePattern
from skerry.types import Count, doc
from skerry.values import Value, explicit, replace, with_item

Misfit = Annotated[
    Literal["ends_turn", "discards_tile"],
    doc("A tile that does not fit ends the voyage (`ends_turn`), or is just lost, as in the box (`discards_tile`)."),
]
FirstTile = Annotated[
    Literal["optional", "required"],
    doc("Whether one tile must be taken before `end_turn`: `optional` or, as in Mayfair's box, `required`."),
]
EYE_SPACES = (2, 5)  # ruling
EyeSpaces = Annotated[
    tuple[Annotated[int, Meta(ge=1, le=t.SPACES - 1)], ...],
    Meta(min_length=1, max_length=t.SPACES - 1),
    doc(
        "The spaces of a jungle path from which a scout sees the hut's token. By default {} and {}.".format(*EYE_SPACES)
    ),
]
Phase = Literal[
    "first_seat",
    "roll",
    "choose_income",
    "start",
    "buy",
    "sail",
    "reveal",
    "place",
    "natives",
    "score_island",
    "send_scout",
    "last_hut",
    "over",
]


class Options(Value):
    """The options that still matter after the set-up."""

    misfit: Misfit = explicit("ends_turn")
    first_tile: FirstTile = explicit("optional")
    eye_spaces: EyeSpaces = explicit(EYE_SPACES)


class Supply(Value):
    """The units that a player has yet to put out."""

    scout: Count
    fort: Count
    settlement: Count

    def count(self, kind: t.UnitKind) -> int:
        return self.scout if kind == "scout" else self.fort if kind == "fort" else self.settlement

    def kinds_to_land(self) -> list[t.UnitKind]:
        """Return the units that the player could land. A scout is always one, as it can be taken back."""
        return [kind for kind in t.UNIT_PRICES if kind == "scout" or self.count(kind)]


class Player(shared.BasePlayer[t.Seat], cache_hash=True):
    """What one player has."""

    gold: Count
    points: Annotated[Count, doc("From islands. The huts' tokens are added in `scores`, at the end.")]
    supply: Supply


class Voyage(Value, kw_only=True):
    """The ship, from a `start` until the voyage ends."""

    x: t.ShipX
    y: t.ShipY
    source: t.TileSource | None = None
    paid: Annotated[int, Meta(ge=0, le=t.MAX_BOUGHT), doc("The tiles bought and still to take.")]
    drawn: Annotated[bool, doc("Whether a tile has been drawn or picked this turn.")]
    laid: Annotated[bool, doc("Whether the ship's tile was laid this turn, so that a unit may land on it.")]


class Hand(Value):
    """The tile just taken. In the phase `reveal` only its back is known."""

    marked: t.Marked
    pattern: TilePattern | None = None
    event: TileEvent = None


class Stack(Value):
    """A hidden stack. It has no `marked` if it is empty, or chance has yet to decide its top tile's back."""

    stack: t.StackNumber
    height: TileCount
    marked: t.Marked | None = None


class Scout(Value):
    """A scout on a jungle path."""

    space: t.Space
    seat: t.Seat


class Path(Value, kw_only=True):
    """A jungle path and its hut."""

    path: t.PathNumber
    scouts: Annotated[tuple[Scout, ...], Meta(max_length=t.SPACES), doc("By rising space.")] = explicit(())
    stocked: Annotated[bool, doc("Whether the hut holds a token.")]
    seen_by: Annotated[t.Seats, doc("Who has seen the token.")] = explicit(())
    value: Annotated[t.Token | None, doc("The token, once the game is over.")] = None


class Hut(Value):
    """The token in a hut."""

    path: t.PathNumber
    value: t.Token


Huts = Annotated[tuple[Hut, ...], Meta(max_length=t.PATHS)]
LotsByKind = Annotated[Lots, Meta(max_length=len(KIND_ORDER))]


class Secrets(shared.BaseSecrets, kw_only=True):
    """What some player may not see. Only a full state has it."""

    huts: Annotated[Huts, doc("The token in each stocked hut, until the end.")] = explicit(())


class View(shared.BaseView[t.Seat], kw_only=True):
    """Whose view this is, and what they know. Only a view has it."""

    huts: Annotated[Huts, doc("The tokens that this seat has seen, until the end.")] = explicit(())


class State(shared.BaseState, kw_only=True):
    """A game of Entdecker: a full state, with `secrets`, or one seat's view of it, with `view`."""

    game: t.GameId
    format: Annotated[shared.FormatVersion, Meta(ge=t.FORMAT, le=t.FORMAT)]
    options: Options = explicit(Options())
    phase: Annotated[Phase, doc("The step that the turn has reached. Chance may have to act first: see `status`.")]
    turn: Annotated[
        t.Seat | None, doc("Whose turn it is, once the first seat is known. Others move in it to send their scouts.")
    ] = None
    passes: Annotated[Count, doc("The passes since the last start.")]
    players: Annotated[tuple[Player, ...], Meta(min_length=t.SEATS[0], max_length=t.SEATS[-1]), doc("By seat.")]
    board: Board = explicit(Board())
    voyage: Voyage | None = None
    hand: Hand | None = None
    scouts_to_send: Annotated[
        tuple[t.Seat, ...],
        Meta(max_length=t.PATHS * t.SPACES),
        doc("The seat of each scout that waits for the jungle, the next first."),
    ] = explicit(())
    stacks: Annotated[tuple[Stack, ...], Meta(min_length=t.STACKS, max_length=t.STACKS), doc("By number.")]
    open: Annotated[tuple[OpenLot, ...], Meta(max_length=len(PATTERNS)), doc("The open stacks.")] = explicit(())
    hidden: Annotated[LotsByKind, doc("What the hidden stacks hold, by kind.")] = explicit(())
    discards: Annotated[LotsByKind, doc("The tiles that did not fit, by kind.")] = explicit(())
    paths: Annotated[tuple[Path, ...], Meta(min_length=t.PATHS, max_length=t.PATHS), doc("By number.")]
    secrets: Annotated[Secrets, shared.FULL_STATE_ONLY] = explicit(Secrets())
    view: View | None = None
    resigned: Annotated[tuple[shared.Resignation[t.Seat], ...], Meta(max_length=t.SEATS[-1] - 1), shared.RESIGNED] = ()

    @property
    def player(self) -> Player:
        """Return the player whose turn it is, in any phase after `first_seat`."""
        assert self.turn is not None
        return self.players[self.turn]

    @property
    def ship(self) -> Voyage:
        """Return the voyage, in a phase that has one."""
        assert self.voyage
        return self.voyage

    def with_units(self, seat: int, kind: t.UnitKind, change: int) -> "State":
        """Return the state with `change` units of a kind added to a player's supply."""
        player = self.players[seat]
        supply = replace(player.supply, **{kind: player.supply.count(kind) + change})
        return replace(self, players=with_item(self.players, seat, replace(player, supply=supply)))
