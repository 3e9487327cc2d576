"""A C# file that uses all of a released client in the ways that a program could, to compile against today's."""

import re


def csharp_calls(checkout):
    """Each method with its arguments by place, by name and as a delegate, and each enum member with its number."""
    generated = checkout / "clients/csharp/src/Generated"
    members = [*_calls((generated / "Routes.cs").read_text()), *_numbers((generated / "Models.cs").read_text())]
    return "using Skerry;\n\nstatic class Calls\n{\n" + "".join(f"    {member}\n" for member in members) + "}\n"


def _calls(routes):
    for owner, body in re.findall(r"class (\w+)(.*?)\n    }", routes, re.DOTALL):
        methods = re.findall(r"public (Task<\w+>) (\w+)\(\n(.*?)\) =>", body, re.DOTALL)
        assert methods, owner
        for answer, method, signature in methods:
            types, names = zip(*(each.split()[:2] for each in signature.split(",\n")), strict=True)
            declared = ", ".join(f"{kind} {name}" for kind, name in zip(types, names, strict=True))
            head = f"static {answer} {{}}{method}({owner} routes, {declared}) => routes.{method}({{}});"
            yield head.format("ByName", ", ".join(f"{name}: {name}" for name in names))
            required = len(names) - signature.count(" = ")
            for count in range(required, len(names) + 1):
                yield head.format(f"With{count}", ", ".join(names[:count]))
            yield head.format("WithDefault", ", ".join([*names[:-1], "default"]))
            yield f"static Func<{', '.join(types)}, {answer}> Held{method}({owner} routes) => routes.{method};"


def _numbers(models):
    """A constant that is divided by zero does not compile."""
    enums = re.findall(r"public enum (\w+)(.*?)}", models, re.DOTALL)
    assert enums
    for enum, body in enums:
        for member, number in re.findall(r"(\w+) = (\d+),", body):
            yield f"const int {enum}_{member} = 1 / ((int){enum}.{member} == {number} ? 1 : 0);"
