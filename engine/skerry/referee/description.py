"""What a game says of itself, from which an app can build its menus."""

from typing import Annotated, Any, Generic, Literal, get_args, get_origin

from msgspec.structs import FieldInfo, fields

from skerry.rules import Rules, TilesT
from skerry.types import description_of, doc, unwrap
from skerry.values import Value, written


class GameSummary(Value):
    """A game that Skerry referees."""

    id: Annotated[str, doc("Its id in routes and states.")]
    name: Annotated[str, doc("Its name for people.")]
    min_players: Annotated[int, doc("The fewest players.")]
    max_players: Annotated[int, doc("The most players.")]


class GameOption(Value):
    """An option of `new`. One that is a choice of words has `values` and a `default`, from which to build a menu."""

    name: Annotated[str, doc("Its field in `options`.")]
    description: Annotated[str, doc("What it does.")]
    values: Annotated[tuple[str, ...], doc("The words to choose from. Empty for any other kind of option.")] = written(
        ()
    )
    default: Annotated[str | None, doc("The word that holds if the option is left out.")] = None


class Game(GameSummary, Generic[TilesT]):
    """A game's player counts, options and default tiles."""

    options: tuple[GameOption, ...]
    tiles: TilesT


def summary(rules: Rules[Any, Any, Any]) -> GameSummary:
    return GameSummary(rules.id, rules.name, rules.seats[0], rules.seats[-1])


def describe(rules: Rules[Any, Any, Any]) -> Game[Any]:
    options = tuple(map(_option, fields(rules.options)))
    return Game(rules.id, rules.name, rules.seats[0], rules.seats[-1], options, rules.default_tiles)


def _option(field: FieldInfo) -> GameOption:
    kind, facts = unwrap(field.type)
    description = facts.get("description") or description_of(kind)
    if get_origin(kind) is Literal:
        return GameOption(field.name, description, get_args(kind), facts.get("default", field.default))
    return GameOption(field.name, description)
