"""The C# client: classes by NSwag, a class hierarchy for each union, and a method for each route."""

import os
import re
from html import escape
from pathlib import Path
from textwrap import indent

from generation.contract import Contract, Parameter, Route
from generation.schemas import Json, fields_of, name_of, reference
from generation.tools import NOTICE, npm_file, run, write

OUTPUTS = ("csharp/src/Generated",)

_NSWAG = """
    openapi2csclient /Input:spec.json /Output:Models.cs /Namespace:Skerry /NewLineBehavior:LF
    /GenerateClientClasses:false /GenerateExceptionClasses:false /GenerateDataAnnotations:false
    /GenerateOptionalPropertiesAsNullable:true /GenerateNullableReferenceTypes:true
    /ArrayType:System.Collections.Generic.List /ArrayInstanceType:System.Collections.Generic.List
"""
_SCALARS = {"integer": "int", "string": "string", "boolean": "bool"}


def generate(contract: Contract, clients: Path) -> None:
    folder = clients / OUTPUTS[0]
    unions = {name: schema for name, schema in contract.schemas(requests=False).items() if "oneOf" in schema}
    write(folder / "Models.cs", f"// {NOTICE}\n{_models(contract, list(unions), clients)}")
    write(folder / "Unions.cs", _file(["Newtonsoft.Json"], [_union(*union) for union in unions.items()]))
    usings = ["System.Collections.Generic", "System.Threading", "System.Threading.Tasks"]
    write(folder / "Routes.cs", _file(usings, _routes(contract)))


def _models(contract: Contract, unions: list[str], scratch: Path) -> str:
    """NSwag knows no `oneOf`, so each variant is made to inherit from its union, which Unions.cs has."""
    schemas = contract.schemas(requests=False)
    for _, field in fields_of(schemas):
        if values := field.pop("enum", None):  # a game's id, or a few amounts: an enum would only be in the way
            field.update({"default": values[0]} if len(values) == 1 else {})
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
    text = re.sub(r"\b[A-Z][a-z]*(_[a-z]+)+(?= \{ get;| = \d)", lambda name: _pascal(name[0]), text)
    # Some databases drop a stored state's empty lists.
    text = re.sub(
        r"Required\.Always(?=.*\n +public System\.Collections\.Generic\.List<)", "Required.DisallowNull", text
    )
    return text.rstrip() + "\n"


def _union(name: str, schema: Json) -> str:
    variants = {tag: name_of({"$ref": target}) for tag, target in schema["discriminator"]["mapping"].items()}
    unknown = name.removesuffix("Event") + "UnknownEvent" if name.endswith("Event") else None
    cases = "".join(f'            "{tag}" => new {variant}(),\n' for tag, variant in variants.items())
    text = (
        f"{_summary(schema['description'])}[JsonConverter(typeof(Converter))]\n"
        f"public abstract class {name} : Tagged\n{{\n"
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


def _routes(contract: Contract) -> list[str]:
    games = [
        f"{_summary(f'The routes of {title}.')}public sealed class {tag.title()}Routes\n{{\n"
        "    private readonly Transport transport;\n\n"
        f"    internal {tag.title()}Routes(Transport transport) => this.transport = transport;\n"
        f"{''.join(map(_method, contract.routes[tag]))}}}\n"
        for tag, title in contract.games.items()
    ]
    members = [
        indent(
            f"{_summary(title)}public {tag.title()}Routes {tag.title()} => new {tag.title()}Routes(transport);\n",
            "    ",
        )
        for tag, title in contract.games.items()
    ]
    service = "\n".join(members) + "".join(map(_method, contract.routes["service"]))
    return [*games, f"public sealed partial class SkerryClient\n{{\n{service}}}\n"]


def _method(route: Route) -> str:
    declared = [
        f"{_type(each.schema)} {_camel(each)}" if each.required else f"{_type(each.schema)}? {_camel(each)} = null"
        for each in route.parameters
    ]
    notes = [
        f'/// <param name="{_camel(each)}">{escape(each.schema["description"], quote=False)}</param>\n'
        for each in route.parameters
        if "description" in each.schema
    ]
    signature = ",\n    ".join([*declared, "CancellationToken cancellationToken = default"])
    fields = ", ".join(f'["{each.name}"] = {_camel(each)}' for each in route.parameters)
    body = f"new Body {{ {fields} }}" if route.request else "null"
    send = f"JsonAsync<{route.answer}>" if route.answer else "TextAsync"
    return indent(
        f"\n{_summary(route.about)}{''.join(notes)}"
        f"public Task<{route.answer or 'string'}> {_pascal(route.name)}Async(\n    {signature}) =>\n"
        f'    transport.{send}("{route.path}", {body}, cancellationToken);\n',
        "    ",
    )


def _file(usings: list[str], classes: list[str]) -> str:
    head = f"// <auto-generated>{NOTICE}</auto-generated>\n#nullable enable\n\n"
    body = indent("\n".join(classes), "    ")
    return head + "".join(f"using {name};\n" for name in usings) + f"\nnamespace Skerry\n{{\n{body}}}\n"


def _summary(about: str) -> str:
    return f"/// <summary>{escape(about, quote=False)}</summary>\n"


def _type(field: Json) -> str:
    name = name_of(field)
    return f"IEnumerable<{_type(field['items'])}>" if name == "array" else _SCALARS.get(name, name)


def _pascal(name: str) -> str:
    return "".join(word[0].upper() + word[1:] for word in name.split("_"))


def _camel(parameter: Parameter) -> str:
    return parameter.name[0] + _pascal(parameter.name)[1:]
