"""The state of a game of Entdecker."""

from typing import Literal

from skerry.games.entdecker.board import Board, UnitKind
from skerry.games.entdecker.tiles import Event, Lots, Pattern
from skerry.state import FORMAT, BasePlayer, BaseSecrets, BaseView, Chance
from skerry.values import Value, replace, swap, written

Misfit = Literal["ends_turn", "discards_tile"]
FirstTile = Literal["optional", "required"]
Source = Literal["hidden", "open"]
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
    """The options that play still needs after the set-up."""

    misfit: Misfit = written("ends_turn")
    first_tile: FirstTile = written("optional")
    eye_spaces: tuple[int, ...] = written((2, 5))  # ruling


class Supply(Value):
    scout: int
    fort: int
    settlement: int

    def count(self, kind: UnitKind) -> int:
        return self.scout if kind == "scout" else self.fort if kind == "fort" else self.settlement


class Player(BasePlayer):
    """`points` are those from islands."""

    gold: int
    points: int
    supply: Supply


class Voyage(Value, kw_only=True):
    """The ship, the tiles still `paid` for, and whether one has been `drawn` (or picked) and one `laid` this turn."""

    x: int
    y: int
    source: Source | None = None
    paid: int
    drawn: bool
    laid: bool


class Hand(Value):
    """The tile just taken. Until chance reveals a hidden one, only its back is known."""

    marked: bool
    pattern: Pattern | None = None
    event: Event | None = None


class Stack(Value):
    """A hidden stack. `marked` is its top tile's back, once chance has decided that."""

    stack: int
    height: int
    marked: bool | None = None


class Scout(Value):
    space: int
    seat: int


class Path(Value, kw_only=True):
    """A jungle path and its hut. The hut's `value` is there at the end only."""

    path: int
    scouts: tuple[Scout, ...] = written(())
    stocked: bool
    seen_by: tuple[int, ...] = written(())
    value: int | None = None


class Hut(Value):
    path: int
    value: int


class Secrets(BaseSecrets, kw_only=True):
    huts: tuple[Hut, ...] = written(())


class View(BaseView, kw_only=True):
    huts: tuple[Hut, ...] = written(())


class State(Value, kw_only=True, tag_field="game", tag="entdecker"):
    """`passes` counts the passes since the last start. `scouts_to_send` has the seat of each scout of the island just
    scored, in the order in which they go to the jungle."""

    format: int = written(FORMAT)
    ply: int = written(0)
    chance: Chance
    options: Options = written(Options())
    phase: Phase
    turn: int | None = None
    passes: int
    players: tuple[Player, ...]
    board: Board = written(Board())
    voyage: Voyage | None = None
    hand: Hand | None = None
    scouts_to_send: tuple[int, ...] = written(())
    stacks: tuple[Stack, ...]
    open: Lots = written(())
    hidden: Lots = written(())
    discards: Lots = written(())
    paths: tuple[Path, ...]
    secrets: Secrets = written(Secrets())
    view: View | None = None

    @property
    def player(self) -> Player:
        """The player whose turn it is, in any phase after `first_seat`."""
        assert self.turn is not None
        return self.players[self.turn]

    @property
    def ship(self) -> Voyage:
        """The voyage, in a phase that has one."""
        assert self.voyage
        return self.voyage

    def with_units(self, seat: int, kind: UnitKind, change: int) -> "State":
        """The state with more, or fewer, of a unit in a player's supply."""
        player = self.players[seat]
        supply = replace(player.supply, **{kind: player.supply.count(kind) + change})
        return replace(self, players=swap(self.players, seat, replace(player, supply=supply)))
