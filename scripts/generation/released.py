"""The order of arguments and enum members in earlier releases, which C# programs depend on."""

import gzip
import json
from collections.abc import Iterable
from dataclasses import replace

from generation.any_game import ANY
from generation.contract import Contract, Route
from generation.tools import ROOT


class Releases:
    """The contracts that tests/released pins, oldest first."""

    def __init__(self) -> None:
        pins = (ROOT / "tests/released").glob("*/contract.jsonl.gz")
        ordered = sorted(pins, key=lambda pin: [int(part) for part in pin.parent.name.split(".")])
        self._contracts = [Contract(json.loads(gzip.decompress(pin.read_bytes()))) for pin in ordered]
        self._contracts[0].routes[ANY] = []  # the first release's clients had no `game(id)`

    def enum_values(self, name: str, now: list[str]) -> list[str]:
        """Return an enum's values, with the released ones first and in their released order."""
        before = [contract.schemas(requests=False).get(name, {}).get("enum", []) for contract in self._contracts]
        return _oldest_first([*before, now])

    def signatures(self, tag: str, route: Route) -> list[Route]:
        """Return each signature that a route has had, oldest first. Each adds parameters to the one before."""
        before = [old for contract in self._contracts for old in contract.routes.get(tag, ()) if old.path == route.path]
        names = _oldest_first([each.name for each in form.parameters] for form in (*before, route))
        parameters = sorted(route.parameters, key=lambda parameter: names.index(parameter.name))
        counts = sorted({len(form.parameters) for form in (*before, route)})
        return [replace(route, parameters=parameters[:count]) for count in counts]


def _oldest_first(lists: Iterable[list[str]]) -> list[str]:
    return list(dict.fromkeys(name for names in lists for name in names))
