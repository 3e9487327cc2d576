"""A game's description, from which an app can build its menus."""

import json
from functools import partial
from typing import Annotated, Any, Generic, Literal, get_args, get_origin

from msgspec.structs import FieldInfo, astuple, fields

from skerry.referee.localize import AnswerLanguage
from skerry.rules import O, Rules, TilesT
from skerry.types import description_of, doc, unwrap
from skerry.values import Value, explicit, replace
from skerry.words import HelpTopic

Title = Annotated[str | None, doc("With a language: what it is called in a menu.")]


class GameSummary(Value):
    """A game that Skerry referees."""

    id: Annotated[str, doc("Its id in routes and states.")]
    name: Annotated[str, doc("Its name for people.")]
    min_players: Annotated[int, doc("The fewest players.")]
    max_players: Annotated[int, doc("The most players.")]
    about: Annotated[str | None, doc("With a language: the game in a sentence.")] = None
    title: Title = None


class GameOption(Value):
    """An option of `new`. One that is a choice of words has `values` and a `default`, from which to build a menu."""

    name: Annotated[str, doc("Its field in `options`.")]
    description: Annotated[str, doc("What it does.")]
    values: Annotated[tuple[str, ...], doc("The words to choose from. Empty for any other kind of option.")] = explicit(
        ()
    )
    default: Annotated[str | None, doc("The word that is used if the option is left out.")] = None
    title: Title = None
    value_titles: Annotated[tuple[str, ...] | None, doc("With a language: what each of `values` is called.")] = None
    json_values: Annotated[
        tuple[str, ...] | None, doc("For a choice of numbers, or of true and false: each as JSON, the default first.")
    ] = None


class Preset(Value, Generic[O]):
    """Options that go together. `boxed` gives the game as it is sold."""

    name: Annotated[str, doc("Stable. More may come.")]
    options: O
    title: Title = None


class Game(GameSummary, Generic[TilesT, O], kw_only=True):
    """A game's player counts, options and default tiles."""

    options: tuple[GameOption, ...]
    tiles: TilesT
    presets: tuple[Preset[O], ...] = ()
    languages: Annotated[tuple[str, ...], doc("The tag of each language that the game has.")] = ()
    language: AnswerLanguage = None
    help: Annotated[tuple[HelpTopic, ...] | None, doc("With a language: how to play, in five minutes.")] = None


def summary(rules: Rules[Any, Any, Any], language: str | None = None) -> GameSummary:
    game = GameSummary(rules.id, rules.name, rules.seats[0], rules.seats[-1])
    if language is None:
        return game
    say = rules.wording.speaker(language)
    return replace(game, about=say(rules.wording.about), title=say(rules.name.replace("{", "{{").replace("}", "}}")))


def describe(rules: Rules[Any, Any, O], language: str | None = None) -> Game[Any, O]:
    game = Game(
        *astuple(summary(rules, language)),
        options=tuple(map(_option, fields(rules.options))),
        tiles=rules.default_tiles,
        presets=tuple(Preset(name, options) for name, options in rules.presets.items()),
        languages=rules.wording.languages,
    )
    if language is None:
        return game
    say = rules.wording.speaker(language)
    title, options = partial(rules.wording.title, say), []
    for option in game.options:
        value_titles = tuple(title(option.name, word) for word in option.values)
        options.append(replace(option, title=title(option.name), value_titles=value_titles))
    presets = tuple(replace(preset, title=title(preset.name)) for preset in game.presets)
    topics = tuple(rules.wording.help(say))
    return replace(game, options=tuple(options), presets=presets, language=say.language, help=topics)


def _option(field: FieldInfo) -> GameOption:
    kind, constraints = unwrap(field.type)
    description = constraints.get("description") or description_of(kind)
    values = (False, True) if kind is bool else get_args(kind) if get_origin(kind) is Literal else ()
    if not values:
        return GameOption(field.name, description)
    default = constraints.get("default", field.default_factory() if callable(field.default_factory) else field.default)
    if isinstance(values[0], str):
        return GameOption(field.name, description, values, default)
    default_first = sorted(values, key=lambda value: value != default)
    return GameOption(field.name, description, json_values=tuple(map(json.dumps, default_first)))
