"""The contract's schemas and POST routes, found as a client would find them: in the served OpenAPI document."""

from functools import cache
from typing import NamedTuple

from marshmallow import fields, validate

from skerry.games import GAMES
from skerry_schemas.derived import ValueSchema, field_for, schema_for
from tests.support.api import in_process


class Route(NamedTuple):
    game: str
    name: str
    request: type[ValueSchema]
    answer: type[ValueSchema] | None
    example: dict

    @property
    def is_sealed(self):
        return self.name.startswith("sealed/")

    def __repr__(self):
        return f"{self.game}-{self.name}"


@cache
def routes():
    paths = in_process().get("/openapi.json").json["paths"]
    by_reference = {f"#/components/schemas/{schema.__name__}": schema for schema in ValueSchema.__subclasses__()}
    found = []
    for path, methods in paths.items():
        if post := methods.get("post"):
            sent, answered = (
                part["content"].get("application/json") for part in (post["requestBody"], post["responses"]["200"])
            )
            request, answer = (part and by_reference[part["schema"]["$ref"]] for part in (sent, answered))
            found.append(Route(*path.split("/", 4)[-2:], request, answer, sent["example"]))
    return found


@cache
def field_of(game, part):
    """The field of a game's `state`, `options`, `action` or `event`."""
    rules = GAMES[game].rules
    kind = getattr(rules, part)
    return fields.Nested(schema_for(kind, rules)) if isinstance(kind, type) else field_for(kind, rules)


def choices_of(field):
    return next((list(one.choices) for one in field.validators if isinstance(one, validate.OneOf)), [])


def phases_of(game):
    return set(choices_of(field_of(game, "state").schema.fields["phase"]))
