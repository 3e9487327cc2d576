"""The C# client: classes by NSwag, a class hierarchy for each union, and a method for each route."""

import os
from html import escape
from pathlib import Path
from textwrap import indent

from generation.any_game import ANY, ANY_ABOUT, SEALED_ABOUT
from generation.argument_order import TOKEN, arguments_of
from generation.contract import Contract, Parameter, Route, RouteClass
from generation.schemas import Json, common_fields, fields_of, name_of, reference
from generation.tools import NOTICE, npm_file, run, substitute, write
from generation.unity import PACKAGE, write_metas

OUTPUTS = (f"{PACKAGE}/Generated/*.cs", f"{PACKAGE}/**/*.meta")

_NSWAG = """
    openapi2csclient /Input:spec.json /Output:Models.cs /Namespace:Skerry /NewLineBehavior:LF
    /GenerateClientClasses:false /GenerateExceptionClasses:false /GenerateDataAnnotations:false
    /GenerateOptionalPropertiesAsNullable:true /GenerateNullableReferenceTypes:true
    /ArrayType:System.Collections.Generic.List /ArrayInstanceType:System.Collections.Generic.List
"""
_ROUTES_USE = [f"System{name}" for name in ("", ".Collections.Generic", ".Net.Http", ".Threading", ".Threading.Tasks")]
_WAIT_FOR_CHANGE = """
/// <summary>
/// Waits until the game has changed since <paramref name="turn"/>, and gives the newest turn, in the same language.
/// It waits on `version`, and lets bots move and the clock run out. A finished game returns at once.
/// </summary>
/// <param name="interval">The least time between two calls without a change: 1 second, or more.</param>
public Task<{turn}> WaitForChangeAsync(
    {turn} turn,
    TimeSpan? interval = null,
    CancellationToken cancellationToken = default) =>
    Waiting.ForChangeAsync<{turn}>(
        turn, interval, ViewAsync, VersionAsync, {trying_once}.VersionAsync, cancellationToken);
"""
_SCALARS = {"integer": "int", "string": "string", "boolean": "bool"}


def generate(contract: Contract, clients: Path) -> None:
    folder, schemas = clients / PACKAGE / "Generated", contract.schemas(requests=False)
    unions = [
        _union(name, schema, _pop_shared_fields(schemas, name)) for name, schema in schemas.items() if "oneOf" in schema
    ]
    write(folder / "Models.cs", f"// {NOTICE}\n{_models(contract, schemas, clients)}")
    turns = [
        f"public partial class {each.turn} : ISealedTurn {{ }}\n" for each in contract.route_classes() if each.is_sealed
    ]
    write(folder / "Unions.cs", _file(["System.Collections.Generic", "Newtonsoft.Json"], unions + turns))
    write(folder / "Routes.cs", _file(_ROUTES_USE, _routes(contract)))
    write_metas(clients)


def _pop_shared_fields(schemas: Json, union: str) -> Json:
    """Remove from a union's variants the optional fields that they all have, such as an event's `text`."""
    variants = [schemas[name_of(variant)] for variant in schemas[union]["oneOf"]]
    keys = [key for key in common_fields(variants) if not any(key in variant["required"] for variant in variants)]
    return {key: variant["properties"].pop(key) for key in keys for variant in variants}


def _models(contract: Contract, schemas: Json, scratch: Path) -> str:
    """Run NSwag. It does not support `oneOf`, so each variant inherits from its union's class in Unions.cs."""
    unions = [name for name, schema in schemas.items() if "oneOf" in schema]
    for place, field in fields_of(schemas):
        owner, key = place.split(".")
        values = field.pop("enum", [])  # a game's id, or a few amounts: an enum would only be in the way
        if len(values) == 1 and key in schemas[owner].get("required", ()):
            field["default"] = values[0]
    for union in unions:
        for name in map(name_of, schemas[union]["oneOf"]):
            variant = schemas[name]
            tag = variant["properties"].pop("type")
            variant["required"].remove("type")
            schemas[name] = {"description": variant.pop("description"), "allOf": [reference(union), variant]}
        schemas[union] = {"type": "object", "x-abstract": True, "properties": {"type": tag}}
    write(scratch / "spec.json", contract.document(schemas))
    nswag = npm_file("nswag/bin/binaries/Net80/dotnet-nswag.dll")
    any_later_runtime = {**os.environ, "DOTNET_ROLL_FORWARD": "Major"}
    run("dotnet", nswag, *_NSWAG.split(), f"/ExcludedTypeNames:{','.join(unions)}", cwd=scratch, env=any_later_runtime)
    text = (scratch / "Models.cs").read_text(encoding="utf-8-sig")
    # NSwag would write To_move and Same_kind.
    text = substitute(r"\b[A-Z][a-z]*(_[a-z]+)+(?= \{ get;| = \d)", lambda name: _pascal(name[0]), text)
    # Some databases drop a stored state's empty lists.
    text = substitute(
        r"Required\.Always(?=.*\n +public System\.Collections\.Generic\.List<)", "Required.DisallowNull", text
    )
    return text.rstrip() + "\n"


def _union(name: str, schema: Json, shared: Json) -> str:
    variants = {tag: name_of({"$ref": target}) for tag, target in schema["discriminator"]["mapping"].items()}
    unknown = name.removesuffix("Event") + "UnknownEvent" if name.endswith("Event") else None
    cases = "".join(f'            "{tag}" => new {variant}(),\n' for tag, variant in variants.items())
    text = (
        f"{_summary(schema['description'])}[JsonConverter(typeof(Converter))]\n"
        f"public abstract class {name} : Tagged\n{{\n"
        f"{''.join(indent(_property(*field), '    ') for field in shared.items())}"
        "    internal sealed class Converter : TaggedConverter\n    {\n"
        "        protected override Tagged? Create(string type) => type switch\n        {\n"
        f"{cases}            _ => {f'new {unknown}(type)' if unknown else 'null'},\n        }};\n    }}\n}}\n\n"
    )
    for tag, variant in variants.items():
        text += f'public partial class {variant} {{ public override string Type => "{tag}"; }}\n'
    if unknown:
        text += (
            f"\n{_summary('An event that is newer than this client. Its fields are in AdditionalProperties.')}"
            f"public sealed class {unknown} : {name}\n{{\n"
            f"    internal {unknown}(string type) => Type = type;\n\n"
            "    public override string Type { get; }\n}\n"
        )
    return text


def _property(key: str, field: Json) -> str:
    return (
        f'{_summary(field["description"])}[JsonProperty("{key}", NullValueHandling = NullValueHandling.Ignore)]\n'
        f"public {_type(field).replace('IEnumerable', 'List')}? {_pascal(key)} {{ get; set; }}\n\n"
    )


def _routes(contract: Contract) -> list[str]:
    games = [_class(group) for group in contract.route_classes()]
    members = [
        f"{_summary(title)}public {tag.title()}Routes {tag.title()} => new {tag.title()}Routes(transport);\n"
        for tag, title in contract.games.items()
    ]
    by_id = "public AnyRoutes Game(string id) => new AnyRoutes(transport, Uri.EscapeDataString(id));\n"
    service = "\n".join([*members, _summary(ANY_ABOUT) + by_id])
    service += "".join(_method("service", route) for route in contract.routes["service"])
    return [*games, f"public sealed partial class SkerryClient\n{{\n{indent(service, '    ')}}}\n"]


def _class(group: RouteClass) -> str:
    fields = {"transport": "Transport"} | ({"game": "string"} if group.tag == ANY else {})
    body = "".join(f"private readonly {kind} {name};\n" for name, kind in fields.items())
    body += f"\ninternal {group.name}({', '.join(f'{kind} {name}' for name, kind in fields.items())})\n{{\n"
    body += "".join(f"    this.{name} = {name};\n" for name in fields) + "}\n"
    if group.is_sealed:
        trying_once = f"new {group.name}({', '.join(fields).replace('transport', 'transport.TryingOnce')})"
        body += _WAIT_FOR_CHANGE.format(turn=group.turn, trying_once=trying_once)
    else:
        body += f"\n{_summary(SEALED_ABOUT)}"
        body += f"public {group.sealed_name} Sealed => new {group.sealed_name}({', '.join(fields)});\n"
    body += "".join(_method(group.tag, route) for route in group.routes)
    return f"{_summary(group.about)}public sealed class {group.name}\n{{\n{indent(body, '    ')}}}\n"


def _method(tag: str, route: Route) -> str:
    declared = {each.name: _declared(each) for each in route.parameters}
    declared[TOKEN] = "CancellationToken cancellationToken = default"
    notes = [
        f'/// <param name="{_camel(each)}">{_as_xml(each.schema["description"])}</param>\n'
        for each in route.parameters
        if "description" in each.schema
    ]
    head = f"public Task<{route.answer or 'string'}> {_pascal(route.name)}Async"
    signature = ",\n    ".join(declared[name] for name in arguments_of(tag, route))
    return f"\n{_summary(route.about)}{''.join(notes)}{head}(\n    {signature}) =>\n    {_call(route)};\n"


def _declared(parameter: Parameter) -> str:
    kind, name = _type(parameter.schema), _camel(parameter)
    return f"{kind} {name}" if parameter.required else f"{kind}? {name} = null"


def _call(route: Route) -> str:
    send = f"JsonAsync<{route.answer}>" if route.answer else "TextAsync"
    path = f'$"{route.path}"' if "{" in route.path else f'"{route.path}"'
    fields = ", ".join(f'["{each.name}"] = {_camel(each)}' for each in route.parameters)
    sent = f"new Fields {{ {fields} }}" if fields else "new Fields()"
    return f"transport.{send}(HttpMethod.{route.method.title()}, {path}, {sent}, cancellationToken)"


def _file(usings: list[str], classes: list[str]) -> str:
    head = f"// <auto-generated>{NOTICE}</auto-generated>\n#nullable enable\n\n"
    body = indent("\n".join(classes), "    ")
    return head + "".join(f"using {name};\n" for name in usings) + f"\nnamespace Skerry\n{{\n{body}}}\n"


def _summary(about: str) -> str:
    return f"/// <summary>{_as_xml(about)}</summary>\n"


def _as_xml(about: str) -> str:
    return escape(" ".join(about.split()), quote=False)


def _type(field: Json) -> str:
    name = name_of(field)
    return f"IEnumerable<{_type(field['items'])}>" if name == "array" else _SCALARS.get(name, name)


def _pascal(name: str) -> str:
    return "".join(word[0].upper() + word[1:] for word in name.split("_"))


def _camel(parameter: Parameter) -> str:
    return parameter.name[0] + _pascal(parameter.name)[1:]
