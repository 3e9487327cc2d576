"""A game of Entdecker with manual chance, begun from a drawn position and played through HTTP.

A map has its columns' `x` on top and each row's `y` in front. Cells outside it are empty, or sea with `rest="~"`.

    .                  an empty cell
    ~                  a sea tile
    LSSL               a tile by its edges: north, east, south, west
    LLLL+5             a waterfall
    LSSL:fort1         a tile with seat 1's fort; on a strait, LSLS:fort1@south names the second shore
    LSSL*              the ship, on a tile that it has just laid; without a ship, the player is about to start
"""

import re
from collections import Counter

from skerry import ENTDECKER
from skerry_schemas.derived import schema_for
from skerry_schemas.reading import read
from tests.support.api import in_process

GAME = "entdecker"
SIDES = ("north", "east", "south", "west")
PATTERNS = {"sea": "SSSS", "cape": "LSSS", "coast": "LLSS", "strait": "LSLS", "bay": "LLLS", "inland": "LLLL"}
CELLS = [(x, y) for y in range(8) for x in range(12)]

_API = in_process()
_CELL = re.compile(r"([LS]{4})(?:\+(\d+))?(?::([a-z]+)(\d)(?:@([a-z]+))?)?(\*)?")


def engine_state(data):
    """The engine's value of a state, defects and all."""
    return read(schema_for(ENTDECKER.rules.state, ENTDECKER.rules), data)


def a(kind, /, **fields):
    """An action or an event."""
    return {"type": kind, **fields}


def pattern_of(edges):
    return next(pattern for pattern, one in PATTERNS.items() if edges in one * 2)


def lots(counts):
    """{"cape": 2, "cape storm": 1} as a state lists it."""
    return [dict(zip(("pattern", "event"), kind.split(), strict=False), count=count) for kind, count in counts.items()]


def counts(listed):
    """The reverse of `lots`, without the kinds that have run out."""
    return {f"{lot['pattern']} {lot.get('event', '')}".strip(): lot["count"] for lot in listed if lot["count"]}


def _read_map(drawing, rest):
    """The tiles, and the ship's cell."""
    columns, *rows = [line.split() for line in drawing.strip().splitlines()] or [[]]
    words = dict.fromkeys(CELLS, rest)
    for y, *row in rows:
        words |= {(int(x), int(y)): word for x, word in zip(columns, row, strict=True)}
    tiles, ship = [], None
    for (x, y), word in words.items():
        if word != ".":
            edges, bonus, kind, seat, side, star = _CELL.fullmatch(word.replace("~", "SSSS")).groups()
            tiles.append({"x": x, "y": y, "edges": edges})
            if bonus:
                tiles[-1]["bonus"] = int(bonus)
            if kind:
                tiles[-1]["unit"] = {"seat": int(seat), "kind": kind, "side": side or SIDES[edges.index("L")]}
            if star:
                ship = {"x": x, "y": y}
    return tiles, ship


def _stacks(hidden):
    """Dealt into six. The tops are plain while there are plain tiles, but stack 5's is marked if it can be."""
    left = Counter()
    for lot in hidden:
        left["event" in lot] += lot["count"]
    stacks = [{"stack": stack, "height": len(range(stack, left.total(), 6))} for stack in range(6)]
    for stack in stacks:
        if stack["height"]:
            stack["marked"] = bool(left[True]) if stack["stack"] == 5 else not left[False]
            left[stack["marked"]] -= 1
    return stacks


def position(
    drawing="",
    *,
    rest=".",
    players=2,
    turn=0,
    gold=20,
    points=0,
    passes=0,
    source="hidden",
    paid=0,
    jungle=None,
    huts=None,
    options=None,
    **piles,
):
    """A state. `gold` and `points` are one number for all, or a list. `jungle` draws paths from the hut outwards, as
    {4: "01.1"}, a digit for a seat's scout. `piles` are `open`, `hidden` and `discards`, by default the full set."""
    state = _API.ok(GAME, "new", players=players, chance="manual", options=options or {})["state"]
    state |= {name: lots(pile) for name, pile in piles.items()}
    board, ship = _read_map(drawing, rest)
    state |= {"phase": "start", "turn": turn, "passes": passes, "board": board, "stacks": _stacks(state["hidden"])}
    if ship:
        state |= {"phase": "sail", "voyage": {**ship, "source": source, "paid": paid, "drawn": True, "laid": True}}
    out = Counter((tile["unit"]["seat"], tile["unit"]["kind"]) for tile in board if "unit" in tile)
    state["secrets"] = {"huts": []}
    for path, spaces in sorted((jungle or {}).items()):
        scouts = [{"space": space, "seat": int(seat)} for space, seat in enumerate(spaces) if seat != "."]
        out.update((scout["seat"], "scout") for scout in scouts)
        seen_by = [scouts[0]["seat"] if scouts else 0]
        state["paths"][path] = {"path": path, "scouts": scouts, "stocked": True, "seen_by": seen_by}
        state["secrets"]["huts"].append({"path": path, "value": (huts or {}).get(path, (5, 10, 15)[path % 3])})
    for seat, player in enumerate(state["players"]):
        player["gold"] = gold[seat] if isinstance(gold, list) else gold
        player["points"] = points[seat] if isinstance(points, list) else points
        player["supply"] = {kind: count - out[seat, kind] for kind, count in player["supply"].items()}
    return state


class Table:
    """The latest Turn of a game. Every state that it passes through is checked for defects.

    `events` are those of the last action. Unless `by_hand`, new tops are uncovered at once, the way `_stacks` has them.
    """

    def __init__(self, drawing="", *, state=None, by_hand=False, **details):
        self.by_hand, self.events = by_hand, []
        self._reach(_API.ok(GAME, "actions", state=state or position(drawing, **details)))

    def _reach(self, turn):
        self.turn, self.state, self.actions = turn, turn["state"], turn["actions"]
        ENTDECKER.load_state(self.state)

    def do(self, kind, /, **fields):
        self._reach(_API.ok(GAME, "apply", state=self.state, action=a(kind, **fields)))
        self.events = self.turn["events"]
        while not self.by_hand and (tops := self.listed("uncover")):
            self._reach(_API.ok(GAME, "apply", state=self.state, action=tops[0 if tops[0]["stack"] == 5 else -1]))
        return self

    def refusal(self, kind, /, claimed=None, **fields):
        """The code with which both `validate` and `apply` refuse an action."""
        body = {"state": self.state, "action": a(kind, **fields), "seat": claimed}
        assert body["action"] not in self.actions or claimed is not None
        code = _API.ok(GAME, "validate", **body)["refusal"]["code"]
        assert _API.post(GAME, "apply", body).problem == (409, code)
        return code

    def set_sail(self, x, y, source="hidden", count=1):
        return self.do("start", x=x, y=y).do("buy", source=source, count=count)

    def draw(self, pattern, event=None):
        """Draw from the first stack with the right back, and have chance reveal that tile."""
        stack = next(stack["stack"] for stack in self.state["stacks"] if stack.get("marked") == bool(event))
        return self.do("draw", stack=stack).do("reveal", pattern=pattern, **({"event": event} if event else {}))

    def lay(self, x, y, edges, event=None):
        """Take a paid tile, and place it."""
        if self.state["voyage"]["source"] == "open":
            self.do("pick", pattern=pattern_of(edges))
        else:
            self.draw(pattern_of(edges), event)
        return self.do("place", x=x, y=y, edges=edges)

    def listed(self, kind):
        return [action for action in self.actions if action["type"] == kind]

    def happened(self, kind):
        return [event for event in self.events if event["type"] == kind]

    def payments(self, x, y):
        return sorted((start["fee"], start["tolls"]) for start in self.listed("start") if _at(start) == (x, y))

    def tile(self, x, y):
        return next((tile for tile in self.state["board"] if _at(tile) == (x, y)), None)

    def path(self, number):
        """A path drawn as in `position`."""
        seats = {scout["space"]: str(scout["seat"]) for scout in self.state["paths"][number]["scouts"]}
        return "".join(seats.get(space, ".") for space in range(9)).rstrip(".")

    def known_to(self, seat):
        """The tokens in a seat's view, or a spectator's, by path."""
        view = _API.ok(GAME, "view", state=self.state, seat=seat)["state"]["view"]
        return {hut["path"]: hut["value"] for hut in view["huts"]}

    def supply(self, seat):
        return self.state["players"][seat]["supply"]

    @property
    def asked(self):
        """The types of the listed actions."""
        return {action["type"] for action in self.actions}

    @property
    def odds(self):
        return list(zip(self.actions, self.turn["probabilities"], strict=True))

    @property
    def mover(self):
        return self.turn.get("to_move", self.turn["status"])

    @property
    def gold(self):
        return [player["gold"] for player in self.state["players"]]

    @property
    def totals(self):
        return self.turn["scores"]["totals"]

    @property
    def heights(self):
        return [stack["height"] for stack in self.state["stacks"]]


def _at(thing):
    return thing["x"], thing["y"]
