"""Positions drawn as text, and manual games played over HTTP.

An island is three lines of four cells. A cell is `.` if empty, `-` for a blank tile, or its symbols joined by `+`.
A flipped tile begins with `~`.
"""

from tests.support.api import in_process

GAME = "1001-islands"
ROWS = ("top", "middle", "bottom")
PILES = (*ROWS, "dream")
DREAMS = (
    *("rocs", "monkeys", "fennecs", "dromedaries", "elephants"),
    *("gem_columns", "gem_rows", "lamps", "snakes", "genies"),
)
API = in_process()


def symbols_of(cell):
    return [symbol for symbol in cell.lstrip("~").split("+") if symbol != "-"]


def island_from(drawing):
    return [
        {"row": row, "column": column, "symbols": symbols_of(cell), "flipped": cell.startswith("~")}
        for row, line in zip(ROWS, drawing.strip().splitlines(), strict=False)
        for column, cell in enumerate(line.split())
        if cell != "."
    ]


def sheet(drawing, *dreams):
    return {"island": island_from(drawing), "dreams": list(dreams)}


def points(scores, kind):
    """The points of each line of one kind, by seat."""
    return [line["points"] for line in scores["lines"] if line["kind"] == kind]


def tile_set(size=20, **faces):
    """Tiles t0.., m0.., b0.. and d0... A pile begins with the faces given, and goes on with blanks or `elephants`."""
    tiles = []
    for pile in PILES:
        given = faces.get(pile, "").split()
        for index in range(size):
            face = given[index] if index < len(given) else "elephants" if pile == "dream" else "-"
            shows = {"dream": face} if pile == "dream" else {"symbols": symbols_of(face)}
            tiles.append({"id": f"{pile[0]}{index}", "pile": pile, **shows})
    return tiles


def event(kind, **fields):
    return {"type": kind, **fields}


class Table:
    """A manual game. Unless a test says otherwise, seat 0 leads and each choice is the first one listed."""

    def __init__(self, players=3, first_seat=0, pairs=None, size=20, **faces):
        options = {"tiles": tile_set(size, **faces), "pairs": pairs}
        self.turn = API.ok(GAME, "new", players=players, chance="manual", first_seat=first_seat, options=options)

    state = property(lambda self: self.turn["state"])
    events = property(lambda self: self.turn["events"])
    scores = property(lambda self: self.turn["scores"])
    to_move = property(lambda self: self.turn.get("to_move"))

    def do(self, kind, **fields):
        self.turn = API.ok(GAME, "apply", state=self.state, action=event(kind, **fields))
        return self

    def listed(self, kind, field):
        assert {action["type"] for action in self.turn["actions"]} == {kind}
        return [action[field] for action in self.turn["actions"]]

    def refusal(self, kind, claimant=None, **fields):
        """The code that `apply` and `validate` agree on."""
        body = {"state": self.state, "action": event(kind, **fields), "seat": claimant}
        reply, verdict = API.post(GAME, "apply", body), API.ok(GAME, "validate", **body)
        assert reply.status == 409, reply.body
        assert verdict == {"legal": False, "refusal": {name: reply.json[name] for name in ("code", "detail")}}
        return reply.json["code"]

    def first(self):
        action = dict(self.turn["actions"][0])
        return self.do(action.pop("type"), **action)

    def until(self, phase):
        while self.state["phase"] != phase:
            self.first()
        return self

    def deal(self, pile):
        self.do("choose_pile", pile=pile)
        while self.turn["status"] == "chance":
            self.first()
        return self

    def rounds(self, *piles):
        for pile in piles:
            self.deal(pile)
            while self.state["phase"] not in ("choose_pile", "over"):
                self.first()
        return self

    def view(self, seat):
        return API.ok(GAME, "view", state=self.state, seat=seat)

    def suggestions(self, bot="greedy"):
        """What a bot does, however its dice fall."""
        actions = [API.ok(GAME, "suggest", state=self.state, bot=bot, seed=str(seed))["action"] for seed in range(8)]
        return [action for index, action in enumerate(actions) if action not in actions[:index]]


def position(drawing, pile, offer="- - -", dreams="", pairs=None):
    """Seat 0 of three has the drawn island and the named dreams, and is first to take from `offer`."""
    rows = dict(zip(ROWS, (line.split() for line in drawing.strip().splitlines()), strict=True))
    held = {row: [cell for cell in cells if cell != "."] for row, cells in rows.items()} | {"dream": dreams.split()}
    faces = {name: " ".join(cells + (offer.split() if name == pile else [])) for name, cells in held.items()}
    table = Table(pairs=pairs, **faces)
    for seat, player in enumerate(table.state["players"]):
        start = (0, 10, 15)[seat]  # the others have blank tiles on the same cells
        player["dreams"] = [f"d{start + index}" for index in range(len(held["dream"]))]
        player["island"] = [
            {"row": row, "column": column, "tile": f"{row[0]}{start + index}", "flipped": seat == 0 and cell[0] == "~"}
            for row, cells in rows.items()
            for index, (column, cell) in enumerate(place for place in enumerate(cells) if place[1] != ".")
        ]
    table.state["round"] += sum(map(len, held.values()))
    return table.deal(pile)
