"""Pin what this release makes public, in a folder named for its version: python -m tests.released.pin"""

import gzip
import inspect
import json
import re
import subprocess
import sys
from pathlib import Path

import skerry
from skerry.errors import RefusalCode
from skerry.values import Value
from skerry.writing import to_json
from skerry_service import VERSION, create_app, settings
from tests.match.matches import matches_of
from tests.released import sealed
from tests.support.api import GAME_IDS
from tests.support.games import OPTIONS, REFEREES, moments, record
from tests.support.processes import ROOT, SKERRY, serving

RELEASES = Path(__file__).parent
INTERNAL_METHODS = ("checked", "step", "with_views")
VALUES = (skerry.Turn, skerry.Scores, skerry.History, skerry.Step, skerry.Move, skerry.RankedAction, skerry.Label)
# Where each client declares its types. Their fields and methods follow from the contract.
CLIENTS = {
    "typescript": ("src/**/*.ts", r"^export (?:class|interface|type) ([A-Z]\w+)"),
    "table": ("src/api.d.ts", r"^export interface (\w+)"),
    "python": ("skerry_client/**/*.py", r"^(?:class )?([A-Z][a-z]\w+)(?=[(:]| =)"),
    "csharp": ("src/**/*.cs", r"^\s*public (?:\w+ )*(?:class|enum) (\w+)"),
}
CLIENTS_OWN = "(Async)?(Transport|Routes)|Json|Model|OneOf"  # declared, but not exported


def _own_names(kind, left_out):
    return [name for name in dir(kind) if name[0] != "_" and name not in left_out]


def element_names():
    """What the comment of `<skerry-table>` lists, as pairs such as ("attr", "game"). A test holds the element to it."""
    return re.findall(r"@(attr|prop|fires|slot|cssprop) (\S+)", (ROOT / "clients/table/src/element.ts").read_text())


def public_names():
    """Everything public that the contract does not list, one name a string."""
    yield from (f"setting {name}" for name in settings.NAMES)
    yield from (f"skerry.{name}" for name in skerry.__all__)
    inspect.signature(create_app).bind()  # raises if it gains a required argument
    yield "skerry_service.create_app()"
    for value in VALUES:
        yield from (f"skerry.{value.__name__}.{name}" for name in _own_names(value, dir(Value)))
    for method in _own_names(skerry.Referee, INTERNAL_METHODS):
        parameters = list(inspect.signature(getattr(skerry.Referee, method)).parameters.values())[1:]
        yield f"Referee.{method} needs {[p.name for p in parameters if p.default is p.empty]}"
        for place, parameter in enumerate(parameters):
            where = f"at {place}" if parameter.kind is parameter.POSITIONAL_OR_KEYWORD else "by name"
            default = "" if parameter.default is parameter.empty else f"={parameter.default!r}"
            yield f"Referee.{method} takes {parameter.name}{default} {where}"
    for command in ("", "serve", "audit"):
        usage = subprocess.check_output([*SKERRY, *command.split(), "--help"], text=True)
        yield from (" ".join(["skerry", *command.split(), flag]) for flag in re.findall(r"--[a-z-]+", usage))
    yield from (f"<skerry-table> {kind} {name}" for kind, name in element_names())
    for codes in RefusalCode.__subclasses__():
        yield from (f"refusal {code.name.lower()}" for code in codes)
    for client, (files, pattern) in CLIENTS.items():
        for path in (ROOT / "clients" / client).glob(files):
            names = re.findall(pattern, path.read_text(), re.MULTILINE)
            yield from (f"{client} {name}" for name in names if not re.fullmatch(CLIENTS_OWN, name))


def _moments_with_resignations(game):
    """The Turn after each resignation of some games, and their last, each with a legal action if there is one."""
    for match in matches_of(game):
        for ply in [*(one.ply + 1 for one in match.resigned), -1] if match.resigned else []:
            yield match.turns[ply], next(iter(match.turns[ply].actions), None)


def stored_states(api):
    for game in GAME_IDS:
        for turn, action in [*moments(game), *_moments_with_resignations(game)]:
            state = to_json(turn.state)
            stored = {"game": game, "turn": api.ok(game, "actions", state=state)}
            stored["views"] = [api.ok(game, "view", state=state, seat=seat) for seat in (turn.to_move or 0, None)]
            if action:
                stored |= {
                    "action": to_json(action),
                    "next": api.ok(game, "apply", state=state, action=to_json(action)),
                }
            yield stored


def seeded_games():
    for game in GAME_IDS:
        seats = REFEREES[game].rules.seats
        for index, options in enumerate([{}] * len(seats) + OPTIONS[game][1:]):
            body, last = record(game, seats[index % len(seats)], f"île {index}", options=options)
            yield {"game": game, "replay": body, "last": last}
        for match in matches_of(game)[::2]:
            if match.resigned:
                yield {"game": game, "replay": match.record, "last": to_json(match.turns[-1])}


def write_lines(path, items):
    path.write_bytes(gzip.compress("".join(json.dumps(item) + "\n" for item in items).encode(), mtime=0))


def read_lines(path):
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]


def main():
    folder = RELEASES / VERSION
    if folder.exists():
        sys.exit(f"{VERSION} is pinned already, and a pin never changes.")
    folder.mkdir()
    with serving() as server:
        api = server.api
        write_lines(folder / "states.jsonl.gz", stored_states(api))
        write_lines(folder / "games.jsonl.gz", seeded_games())
        write_lines(folder / "tiles.jsonl.gz", (api.get(f"/v1/games/{game}").json for game in GAME_IDS))
        write_lines(folder / "contract.jsonl.gz", [api.get("/openapi.json").json])
    write_lines(folder / sealed.FILE, sealed.sealed_games())
    (folder / "names.txt").write_text("".join(f"{name}\n" for name in sorted(set(public_names()))))
    print(f"Pinned {folder.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
