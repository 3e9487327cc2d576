"""The TypeScript client: types by openapi-typescript, a method for each route, and the build that npm installs."""

import shutil
from pathlib import Path

from generation.any_game import ANY, ANY_ABOUT, SEALED_ABOUT
from generation.contract import Contract, Parameter, Route, RouteClass
from generation.tools import CLIENTS, NOTICE, npm_file, run, substitute, write

OUTPUTS = ("typescript/src/generated/*", "typescript/dist/**/*")

# Callers write these by hand, so they take any field.
_OPEN_TYPES = ("AnyAction", "AnySetupOptions")


def generate(contract: Contract, clients: Path) -> None:
    package = clients / "typescript"
    shutil.copytree(CLIENTS / "typescript/src", package / "src", ignore=shutil.ignore_patterns("generated"))
    for name in ("package.json", "tsconfig.json"):
        shutil.copy(CLIENTS / "typescript" / name, package)
    write(package / "src/generated/openapi.ts", f"// {NOTICE}\n\n{_nested_types(contract, package)}")
    write(package / "src/generated/types.ts", f"// {NOTICE}\n\n{_named_types(contract)}")
    write(package / "src/generated/routes.ts", f"// {NOTICE}\n\n{_routes(contract)}")
    run("node", npm_file("typescript/bin/tsc"), cwd=package)
    for built in (package / "dist").rglob("*.*"):
        write(built, f"// {NOTICE}\n" + built.read_text(encoding="utf-8").removeprefix(f"// {NOTICE}\n"))


def _nested_types(contract: Contract, scratch: Path) -> str:
    """Run openapi-typescript, which nests all the schemas in one interface."""
    schemas = contract.schemas(requests=True)
    for schema in schemas.values():
        schema.pop("discriminator", None)  # each variant's `type` is a literal already
    for name in _OPEN_TYPES:
        schemas[name]["additionalProperties"] = True
    write(scratch / "spec.json", contract.document(schemas))
    run("node", npm_file("openapi-typescript/bin/cli.js"), "spec.json", "--output", "nested.ts", cwd=scratch)
    # With `unknown`, a caller could neither pass an interface of their own nor use a field without a cast.
    text = (scratch / "nested.ts").read_text(encoding="utf-8")
    return substitute(r"(?<=\[key: string\]: )unknown", "any", text, times=len(_OPEN_TYPES))


def _named_types(contract: Contract) -> str:
    """Export each schema under its own name."""
    return 'import type { components } from "./openapi.js";\n\n' + "".join(
        (f"/** {schema['description']} */\n" if schema.get("description") else "")
        + f'export type {name} = components["schemas"]["{name}"];\n'
        for name, schema in contract.schemas(requests=True).items()
    )


def _routes(contract: Contract) -> str:
    members = [
        f"    /** {title} */\n    readonly {tag}: {tag.title()}Routes;\n" for tag, title in contract.games.items()
    ]
    made = [f"        this.{tag} = new {tag.title()}Routes(transport);\n" for tag in contract.games]
    return f"""\
import type {{ CallOptions, Transport }} from "../transport.js";
import {{ Waiting }} from "../waiting.js";
import type * as types from "./types.js";

{"".join(map(_class, contract.route_classes()))}/** Every route of the service. */
export class Routes {{
{"".join(members)}
    constructor(private readonly transport: Transport) {{
{"".join(made)}    }}

    /** {ANY_ABOUT} */
    game(id: string): AnyRoutes {{
        return new AnyRoutes(this.transport, encodeURIComponent(id));
    }}
{"".join(map(_method, contract.routes["service"]))}}}
"""


def _class(group: RouteClass) -> str:
    by_id = group.tag == ANY
    parameters = "private readonly transport: Transport" + ", private readonly game: string" * by_id
    if group.is_sealed:
        head, first_line = f" extends Waiting<types.{group.turn}> {{\n", "super();"
    else:
        head = f" {{\n    /** {SEALED_ABOUT} */\n    readonly sealed: {group.sealed_name};\n\n"
        first_line = f"this.sealed = new {group.sealed_name}(transport{', game' * by_id});"
    return (
        f"/** {group.about} */\nexport class {group.name}{head}"
        f"    constructor({parameters}) {{\n        {first_line}\n    }}\n"
        f"{''.join(map(_method, group.routes))}}}\n\n"
    )


def _method(route: Route) -> str:
    path = "`" + route.path.replace("{game}", "${this.game}") + "`" if "{" in route.path else f'"{route.path}"'
    if route.request:
        parameters, sent = f"request: types.{route.request}, options?: CallOptions", "{ body: request }"
    else:  # a query's fields go among the options, which are a GET's only argument
        optional = "" if any(each.required for each in route.parameters) else "?"
        fields = "; ".join(map(_query_field, route.parameters))
        query = ", ".join(f"{each.name}: options{optional}.{each.name}" for each in route.parameters)
        parameters = f"options{optional}: CallOptions" + (f" & {{ {fields} }}" if fields else "")
        sent = f"{{ query: {{ {query} }} }}" if query else "{}"
    answer, read = (f"types.{route.answer}", "json") if route.answer else ("string", "text")
    return (
        f"\n    /** {route.about} */\n"
        f"    {route.name}({parameters}): Promise<{answer}> {{\n"
        f"        return this.transport.{read}({path}, {sent}, options);\n"
        "    }\n"
    )


def _query_field(parameter: Parameter) -> str:
    kind = parameter.schema["type"].replace("integer", "number")
    return f"{parameter.name}: {kind}" if parameter.required else f"{parameter.name}?: {kind} | undefined"
