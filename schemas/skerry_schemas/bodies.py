"""The bodies of requests and answers that every game has, shaped by that game's state, actions and events."""

from typing import Any, Generic, get_args

from skerry.referee import Bot, Move, Status
from skerry.rules import A, O, S
from skerry.state import Chance
from skerry.values import Value
from skerry_schemas.common import GameOption, GameSummary, Scores, Seats
from skerry_schemas.contract import Contract
from skerry_schemas.fields import Block, Field, Flag, ListOf, Name, Said, Seed, Shape, Whole, optional, shape
from skerry_schemas.reading import Reader

MAX_MOVES = 5000


class Setup(Value, Generic[O]):
    players: int
    seed: str | None = None
    chance: Chance = "seeded"
    first_seat: int | None = None
    options: O | None = None
    views: bool = False


class Ask(Value, Generic[S, A]):
    """Any request about a state. Its shape says which of the other fields it has."""

    state: S
    action: A | None = None
    seat: int | None = None
    views: bool = False
    bot: Bot = "greedy"
    seed: str | None = None


class Replay(Value, Generic[S, A, O]):
    moves: tuple[Move[A], ...]
    setup: Setup[O] | None = None
    state: S | None = None
    views: bool = False


class Bodies:
    """One game's readers of requests, and its shapes of answers."""

    def __init__(self, game: Contract) -> None:
        self.game = game
        seats = game.referee.rules.seats
        seat = Seats(seats[-1])
        state, action, options = game.referee.rules.state, game.action_type, game.referee.rules.options
        setup_type: Any = Setup[options]  # type: ignore[valid-type]
        ask_type: Any = Ask[state, action]  # type: ignore[valid-type]
        replay_type: Any = Replay[state, action, options]  # type: ignore[valid-type]

        views = optional(Flag("Also answer `views`: what to forward to each seat, and then to spectators."))
        claimant = optional(seat("Who claims to act. A backend passes the seat of its signed-in user."))
        viewer = optional(seat("Whose view. Left out, a spectator's."))
        setup: dict[str, Field] = {
            "players": Whole("How many play.", seats[0], seats[-1]),
            "seed": optional(Seed("Fixes all chance, so keep it from the players. Left out, `new` draws one.")),
            "chance": optional(Name(get_args(Chance), "`seeded`, the default, or `manual`: you apply each outcome.")),
            "first_seat": optional(seat("Who begins. Left out, chance decides.")),
            "options": optional(Block(game.options)),
        }
        move = self._shape("Move", "An action, and who claims to take it.", action=game.action, seat=claimant)

        def ask(name: str, about: str, **members: Field) -> Reader[Ask[Any, Any]]:
            return Reader(self._shape(f"{name}Request", about, state=Block(game.state), **members), ask_type)

        self.new: Reader[Setup[Any]] = Reader(
            self._shape("NewRequest", "A game to set up.", **setup, views=views), setup_type
        )
        self.actions = ask("Actions", "A state or a view.")
        self.validate = ask("Validate", "An action to judge.", action=game.action, seat=claimant)
        self.apply = ask("Apply", "An action to play.", action=game.action, seat=claimant, views=views)
        self.score = ask("Score", "A state or a view to score.")
        self.view = ask("View", "A full state, and who looks at it.", seat=viewer)
        self.render = ask("Render", "A state or a view, and who looks at it.", seat=viewer)
        self.suggest = ask(
            "Suggest",
            "A state, or the view of the seat to move.",
            bot=optional(Name(get_args(Bot), "`greedy`, the default, or `random`.")),
            seed=optional(Seed("Varies the bot's choice. It has nothing to do with the game's seed.")),
        )
        self.replay: Reader[Replay[Any, Any, Any]] = Reader(
            self._shape(
                "ReplayRequest",
                "Moves to play from one of `setup` and `state`.",
                setup=optional(Block(self._shape("Setup", "How a game began. A seeded one needs its seed.", **setup))),
                state=optional(Block(game.state)),
                moves=ListOf(Block(move), "In a seeded game, only the seats' moves.", most=MAX_MOVES),
                views=views,
            ),
            replay_type,
        )

        turn: dict[str, Field] = {
            "state": Block(game.state),
            "status": Name(get_args(Status), "Whether a seat is to move, chance is, or the game is over."),
            "to_move": optional(seat("The seat to move, if one is.")),
            "actions": ListOf(game.action, "Each can be posted back as it is. A view has them on its own turn only."),
            "events": ListOf(game.event, "What a spectator saw happen, in order. They hold no secret."),
            "scores": Block(Scores),
        }
        self.view_turn = self._shape("ViewTurn", "A Turn as one seat or a spectator sees it: safe to forward.", **turn)
        self.turn = self._shape(
            "Turn",
            "Where a game stands.",
            **turn,
            probabilities=optional(ListOf(Said("", "number"), "At `chance`, the odds of each of `actions`.")),
            views=optional(ListOf(Block(self.view_turn), "If asked for: each seat's view, then a spectator's.")),
        )
        self.suggestion = self._shape("Suggestion", "A bot's choice.", action=game.action)
        self.description = self._shape(
            "Game",
            "A game's player counts, options and default tiles.",
            **Block(GameSummary).fields,
            options=ListOf(Block(GameOption)),
            tiles=game.tiles,
        )

    def _shape(self, name: str, about: str, /, **members: Field) -> type[Shape]:
        return shape(self.game.prefix + name, about, **members)
