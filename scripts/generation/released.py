"""The order that earlier releases gave to arguments and enum members, which C# source counts on."""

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

    def words(self, name: str, now: list[str]) -> list[str]:
        """A set of words, with the released ones in their places."""
        before = [contract.schemas(requests=False).get(name, {}).get("enum", []) for contract in self._contracts]
        return _oldest_first([*before, now])

    def signatures(self, tag: str, route: Route) -> list[Route]:
        """Each form that a route has had, the present one last. Each has the parameters of the one before, and more."""
        before = [old for contract in self._contracts for old in contract.routes.get(tag, ()) if old.name == route.name]
        names = _oldest_first([each.name for each in form.parameters] for form in (*before, route))
        parameters = sorted(route.parameters, key=lambda parameter: names.index(parameter.name))
        counts = sorted({len(form.parameters) for form in (*before, route)})
        return [replace(route, parameters=parameters[:count]) for count in counts]


def _oldest_first(lists: Iterable[list[str]]) -> list[str]:
    return list(dict.fromkeys(name for names in lists for name in names))
