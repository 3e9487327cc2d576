"""The parts of the contract that are the same for every game."""

from typing import get_args

from skerry.defects import Defect
from skerry.state import Chance
from skerry_schemas.fields import (
    Block,
    Field,
    Flag,
    Format,
    ListOf,
    Name,
    Said,
    Shape,
    Text,
    Variant,
    Whole,
    implied,
    optional,
)


class Seats:
    """Fields that name a seat, in a game of at most that many players."""

    def __init__(self, most: int) -> None:
        self.most = most

    def __call__(self, about: str = "") -> Whole:
        return Whole(about, high=self.most - 1)

    def first_seat_action(self) -> Variant:
        return Variant("first_seat", "Chance picks the seat that begins.", seat=self())

    def shared_events(self) -> tuple[Variant, ...]:
        return (
            Variant("first_seat_chosen", "The seat that begins is known.", seat=self()),
            Variant("game_over", "The game has ended.", winners=ListOf(self(), most=self.most)),
        )


class StateShape(Shape):
    leading = ("game", "format")

    game: Field = Said("Each game puts its id here.")
    format = Format()
    ply = Whole("How many actions callers have applied, manual outcomes included. It shows a stale or doubled move.")
    chance = Name(get_args(Chance), "Who plays chance: the service, from the seed, or the caller.")


class SecretsShape(Shape):
    key = optional(Text("A seeded game's SHA-256 of its seed. It foretells all chance.", 64, 64, "^[0-9a-f]{64}$"))
    draws = optional(Whole("How many outcomes a seeded game has drawn."))


class ViewShape(Shape):
    spectator = Flag("True for a spectator's view, which has no `seat`.")


class ScoreLine(Shape):
    """One line of a seat's score."""

    seat = Said("Whose line it is.", "integer")
    kind = Said("What it scores, such as `palms`, a dream's name, or `islands`. More kinds may come.")
    points = Said("Zero and negative points are listed too.", "integer")


class Scores(Shape):
    """The score as it stands. A seat's lines add up to its total."""

    totals = ListOf(Said("", "integer"), "Points, by seat.")
    winners = ListOf(Said("", "integer"), "The seats that won. Empty until the game is over.")
    lines = ListOf(Block(ScoreLine))


class Refusal(Shape):
    """Why the rules do not allow an action."""

    code = Said("Stable, such as `not_your_turn` or `cell_occupied`. More codes may come.")
    detail = Said("A sentence for the player. Its wording may change.")


class Verdict(Shape):
    """Whether an action is legal. If not, `refusal` says why."""

    legal = Flag()
    refusal = optional(Block(Refusal))


class Fault(Shape):
    """One thing that is wrong with a request."""

    pointer = Said("Where in the body, as an RFC 6901 pointer.")
    detail = Said("What is wrong there.")
    code = optional(Said("For `invalid_state`, the name of the defect.", so_far=get_args(Defect)))


class Problem(Shape):
    """An error, as RFC 9457 has it. Act on `code`."""

    title = Said("The HTTP status in words.")
    status = Said("The HTTP status.", "integer")
    code = Said("Stable, such as `invalid_request`, or a refusal's `cell_occupied`. More codes may come.")
    detail = Said("What a player or programmer can do about it. Its wording may change.")
    errors = optional(ListOf(Block(Fault), "The fields at fault, 50 at most."))
    index = optional(Said("For a refusal in a replay, the place of the move among `moves`, from 0.", "integer"))
    line = optional(Said("For `malformed_json`, the line, from 1.", "integer"))
    column = optional(Said("For `malformed_json`, the column, from 1.", "integer"))


class GameSummary(Shape):
    """A game that Skerry referees."""

    id = Said("Its id in routes and states.")
    name = Said("Its name for people.")
    min_players = Said("The fewest players.", "integer")
    max_players = Said("The most players.", "integer")


class GameList(Shape):
    """Every game that Skerry referees."""

    games = ListOf(Block(GameSummary))


class GameOption(Shape):
    """An option of `new`. One that is a choice of words has `values` and a `default`, from which to build a menu."""

    name = Said("Its field in `options`.")
    description = Said("What it does.")
    values = implied(ListOf(Said(""), "The words to choose from. Empty for any other kind of option."))
    default = optional(Said("The word that holds if the option is left out."))


class CacheHealth(Shape):
    """The cache, as the worker that answered sees it. No answer depends on it."""

    backend = Said("Where answers are kept.", so_far=("memory", "redis"))
    status = Said("Whether it is in use.", so_far=("ok", "down"))
    detail = optional(Said("Why it is down."))


class Health(Shape):
    """The service is up."""

    status = Said("Always `ok`.")
    version = Said("The release of Skerry.")
    cache = Block(CacheHealth)
