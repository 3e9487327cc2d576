"""Pin what this release stores, and its contract, in a folder named for it: python -m tests.released.pin"""

import gzip
import json
import sys
from itertools import product
from pathlib import Path

from skerry.writing import to_json
from skerry_service import VERSION
from tests.kit import playing
from tests.kit.examples import EXAMPLES
from tests.match.matches import matches_of
from tests.released import sealed
from tests.support.api import GAME_IDS
from tests.support.games import OPTIONS, REFEREES, moments, record
from tests.support.processes import ROOT, serving

RELEASES = Path(__file__).parent
FOLDERS = sorted(RELEASES.glob("[0-9]*/"), key=lambda folder: [int(part) for part in folder.name.split(".")])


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


def kit_games():
    """Short games of the examples, seeded and manual: each record, and the state and a view after every move."""
    for game, chance in product(EXAMPLES, ("seeded", "manual")):
        turns, actions = zip(*playing.play(game, 1, chance), strict=True)
        yield {
            "game": game,
            "setup": playing.setup_of(game, 1, chance),
            "actions": to_json(actions[:-1]),
            "states": [to_json(turn.state) for turn in turns],
            "views": [to_json(playing.REFEREES[game].view(turn.state, 0).state) for turn in turns],
        }


def write_lines(path, items):
    path.write_bytes(gzip.compress("".join(json.dumps(item) + "\n" for item in items).encode(), mtime=0))


def read_lines(path):
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]


def contract_of(release):
    return read_lines(release / "contract.jsonl.gz")[0]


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
    write_lines(folder / "kit.jsonl.gz", kit_games())
    write_lines(folder / sealed.FILE, sealed.sealed_games())
    print(f"Pinned {folder.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
