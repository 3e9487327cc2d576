"""The Python client: pydantic models by datamodel-code-generator, and a method for each route, plain and async."""

import re
import sys
import textwrap
from pathlib import Path

from generation.any_game import ANY, ANY_ABOUT, SEALED_ABOUT
from generation.contract import ENUMS, Contract, Parameter, Route, RouteClass
from generation.schemas import Json, fields_of, name_of, properties_of
from generation.tools import NOTICE, run, substitute, write

OUTPUTS = ("python/skerry_client/generated/*.py",)

_GENERATOR = """
    -m datamodel_code_generator --input spec.json --input-file-type openapi --output models.py --no-formatters
    --output-model-type pydantic_v2.BaseModel --target-python-version 3.11 --base-class skerry_client._model.Model
    --enum-field-as-literal all --use-one-literal-as-default --use-type-alias --strict-nullable --disable-timestamp
    --use-schema-description --use-field-description --use-single-line-docstring --disable-future-imports
    --ignore-pyproject
"""
_BOUNDS = ("format", "minimum", "maximum", "minLength", "maxLength", "pattern", "minItems", "maxItems")
_SCALARS = {"integer": "int", "string": "str", "boolean": "bool"}


def generate(contract: Contract, clients: Path) -> None:
    folder = clients / "python/skerry_client/generated"
    write(folder / "__init__.py", f"# {NOTICE}\n")
    write(folder / "models.py", f"# {NOTICE}\n\n{_models(contract, clients)}")
    write(folder / "routes.py", f"# {NOTICE}\n\n{_routes(contract)}")
    for command in (("check", "--select", "I", "--fix"), ("format",)):
        run(sys.executable, "-m", "ruff", *command, "--isolated", "--no-cache", "--line-length", "120", cwd=folder)


def _models(contract: Contract, scratch: Path) -> str:
    schemas = contract.schemas(requests=False)
    for schema in schemas.values():
        for key, field in properties_of(schema).items():
            if field.get("type") == "array" and key in schema.get("required", ()) and not field.get("minItems"):
                schema["required"].remove(key)  # some databases drop a stored state's empty lists
                field["default"] = []
    for _, field in fields_of(schemas):
        for bound in _BOUNDS:  # the server judges these, and says more clearly what is wrong
            field.pop(bound, None)
    write(scratch / "spec.json", contract.document(schemas))
    run(sys.executable, *_GENERATOR.split(), cwd=scratch)
    text = substitute(r"\A(#.*\n)+", "", (scratch / "models.py").read_text(encoding="utf-8"))
    text = substitute("_model import Model", "_model import OR_UNKNOWN, Model, OneOf, UnknownEvent", text)
    text = substitute("from typing import ", "from typing import TYPE_CHECKING, ", text)
    event_union = r"Event(, Field\(\.\.\., discriminator='type'\))"
    text = substitute(event_union, r"Event | UnknownEvent\1, OR_UNKNOWN", text, times=len(contract.games))
    for name, schema in schemas.items():
        if "oneOf" in schema:
            text = _with_from_dict(text, name)
    return f"{text}\n\n__all__ = {sorted(schemas)}\n"


def _with_from_dict(text: str, union: str) -> str:
    """Replace a union's type alias at run time with a class, which can have `from_dict`."""
    stand_in = f'{union} = OneOf("{union}", (), {{"__value__": {union}.__value__, "__module__": __name__}})'
    alias = rf'(?ms)^{union} = TypeAliasType\(.*?""".*?"""\n'
    return substitute(alias, rf"\g<0>if not TYPE_CHECKING:\n    {stand_in}\n", text, times=1)


def _routes(contract: Contract) -> str:
    text = (
        "from collections.abc import Sequence\nfrom urllib.parse import quote\n\n"
        "from skerry_client._transport import AsyncTransport, Json, Transport\n"
        "from skerry_client._waiting import AsyncWaiting, Waiting\n"
        "from skerry_client.generated import models\n"
    )
    for kind in ("", "Async"):
        text += "".join(_game_class(kind, group) for group in contract.route_classes())
        text += _class(kind, "Routes", "Every route of the service.")
        text += "".join(f"        self.{tag} = {kind}{tag.title()}Routes(transport)\n" for tag in contract.games)
        text += f'''
    def game(self, id: str) -> {kind}AnyRoutes:
        """{ANY_ABOUT}"""
        return {kind}AnyRoutes(self._transport, quote(id, safe=""))
'''
        text += _methods(kind, contract.routes["service"])
    return text


def _game_class(kind: str, group: RouteClass) -> str:
    by_id = group.tag == ANY
    base = f"({kind}Waiting[models.{group.turn}])" if group.is_sealed else ""
    text = _class(kind, group.name + base, group.about, ", game: str" * by_id) + "        self._game = game\n" * by_id
    if not group.is_sealed:
        text += f"        self.sealed = {kind}{group.sealed_name}(transport{', game' * by_id})\n"
        text += f'        """{SEALED_ABOUT}"""\n'
    return text + _methods(kind, group.routes)


def _class(kind: str, name: str, about: str, parameters: str = "") -> str:
    return f'''
class {kind}{name}:
    """{about}"""

    def __init__(self, transport: {kind}Transport{parameters}) -> None:
        self._transport = transport
'''


def _methods(kind: str, routes: list[Route]) -> str:
    return "".join(_method(route, is_async=kind == "Async") for route in routes)


def _method(route: Route, is_async: bool) -> str:
    name = re.sub("[A-Z]", lambda capital: "_" + capital[0].lower(), route.name)
    required = [f"{each.name}: {_type(each.schema)}" for each in route.parameters if each.required]
    optional = [f"{each.name}: {_type(each.schema)} | None = None" for each in route.parameters if not each.required]
    signature = ", ".join(["self", *required, *(["*", *optional] if optional else [])])
    path = f'f"{route.path.replace("{game}", "{self._game}")}"' if "{" in route.path else f'"{route.path}"'
    fields = ", ".join(f'"{each.name}": {each.name}' for each in route.parameters)
    sent = f'"{route.method}", {path}, {{{fields}}}'
    answer = f"models.{route.answer}" if route.answer else "str"
    call = f"json({answer}, {sent})" if route.answer else f"text({sent})"
    return (
        f"\n    {'async ' * is_async}def {name}({signature}) -> {answer}:\n"
        f'        """{_docstring(route.about, route.parameters)}\n        """\n'
        f"        return {'await ' * is_async}self._transport.{call}\n"
    )


def _docstring(about: str, parameters: list[Parameter]) -> str:
    notes = [f"    {each.name}: {each.schema['description']}" for each in parameters if "description" in each.schema]
    return "\n        ".join([*textwrap.wrap(about, 108), *(["", "Args:", *notes] if notes else [])])


def _type(field: Json) -> str:
    """Return a parameter's type. A parameter that takes a model takes its plain JSON too."""
    name = name_of(field)
    if name == "array":
        return f"Sequence[{_type(field['items'])}]"
    return _SCALARS.get(name) or (f"models.{name}" if name in ENUMS else f"models.{name} | Json")
