"""What a picture holds, read as XML."""

import re
from collections import Counter
from xml.etree import ElementTree

import pytest
from msgspec import to_builtins

from tests.pictures.reading import SVG, figures, parts, turns, written
from tests.support.games import REFEREES, play

SYMBOLS = [
    "lamp",
    "palm",
    "roc",
    "egg",
    "monkey",
    "fennec",
    "dromedary",
    "elephant",
    "snake",
    "bandit",
    "ruby",
    "emerald",
]
TABLES = [(game, players) for game, referee in REFEREES.items() for players in referee.rules.seats]
MOST_BYTES = 200 * 1024


def ids(picture):
    return [element.get("id") for element in ElementTree.fromstring(picture).iterfind(".//*[@id]")]


def assert_self_contained(picture):
    root = ElementTree.fromstring(picture)
    drawing = {"svg", "defs", "g", "use", "title", "text", "path", "rect", "circle", "ellipse"}
    assert {element.tag.removeprefix(SVG) for element in root.iter()} <= drawing
    attributes = {name for element in root.iter() for name in element.attrib}
    assert not [name for name in attributes if name in ("style", "class") or name.startswith("on")]
    assert sorted({use.get("href")[1:] for use in root.iter(f"{SVG}use")}) == sorted(ids(picture))
    assert len(picture.encode()) < MOST_BYTES


@pytest.mark.thorough
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_every_phase_is_drawn(game, players):
    """A manual game stops at chance's phases too."""
    seen = Counter()
    for index, turn in enumerate(turns(game, players, chance="manual")):
        seen[turn.state.phase, turn.status] += 1
        if seen[turn.state.phase, turn.status] == 1:
            for seat in (None, turn.to_move or 0):
                assert_self_contained(REFEREES[game].render(turn.state, seat))
        elif index % 101 == 0:
            assert_self_contained(REFEREES[game].render(turn.state, index % players))
    assert len(seen) >= 7


@pytest.mark.e2e
@pytest.mark.parametrize("game", REFEREES)
def test_a_picture_is_the_same_from_the_state_from_the_view_and_from_another_process(game, server):
    turn, _ = list(play(game, 2, seed=1))[70]
    picture = REFEREES[game].render(turn.state, 1)
    assert REFEREES[game].render(REFEREES[game].view(turn.state, 1).state) == picture
    state = server.api.ok(game, "new", players=2, seed="1")["state"]
    moves = [{"action": to_builtins(action)} for _, action in list(play(game, 2, seed=1))[:70]]
    state = server.api.ok(game, "replay", state=state, moves=moves)["state"]
    reply = server.api.post(game, "render", {"state": state, "seat": 1})
    assert (reply.headers["Content-Type"].split(";")[0], reply.body.decode()) == ("image/svg+xml", picture)


def test_different_pictures_share_no_id():
    pictures = {REFEREES[game].render(turn.state) for game in REFEREES for turn in turns(game, 2)[:20]}
    every = [name for picture in pictures for name in ids(picture)]
    assert len(every) == len(set(every)) > 0


def tile_set(name, symbols):
    tiles = [
        {"id": f"{name}{pile[0]}{number}", "pile": pile, "symbols": symbols(number)}
        for pile in ("top", "middle", "bottom")
        for number in range(20)
    ]
    return {"tiles": tiles + [{"id": f"{name}d{number}", "pile": "dream", "dream": "rocs"} for number in range(20)]}


@pytest.mark.parametrize("symbols", [lambda number: SYMBOLS[: number % 13], lambda _: [*SYMBOLS[1:], "sapphire"]])
def test_an_island_shows_each_symbol_of_each_tile_and_only_a_genie_on_a_flipped_one(symbols):
    options = tile_set("🏝" * 37, symbols)  # the longest ids, for the largest picture
    printed = {tile["id"]: tile.get("symbols") for tile in options["tiles"]}
    *_, (end, _) = play("1001-islands", 5, seed=1, options=options)
    picture = REFEREES["1001-islands"].render(end.state)
    assert_self_contained(picture)
    drawn = {(int(c["seat"]), c["row"], int(c["column"])): figures(c[None]) for c in parts(picture, "cell")}
    assert drawn == {
        (player.seat, laid.row, laid.column): ["genie"] if laid.flipped else printed[laid.tile]
        for player in end.state.players
        for laid in player.island
    }


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("\"><script>&amp;</svg>'", "\"><script>&amp;</svg>'"),
        ("\0palm\x1b\ufffe\uffff", "\ufffdpalm\ufffd\ufffd\ufffd"),
        ("\t\r\n île 🏝", "\t\r\n île 🏝"),
    ],
)
def test_a_tile_s_id_stays_text(name, shown):
    for turn, _ in list(play("1001-islands", 2, seed=1, options=tile_set(name, lambda _: ["palm"])))[1::9]:
        picture = REFEREES["1001-islands"].render(turn.state, turn.to_move)
        assert_self_contained(picture)
    held = [tile for player in turn.state.players for tile in (*player.dreams, *(laid.tile for laid in player.island))]
    drawn = [part["tile"] for part in parts(picture, "cell") + parts(picture, "dream") if "tile" in part]
    assert sorted(drawn) == sorted(shown + tile.removeprefix(name) for tile in held) != []


def test_only_the_lookout_s_picture_has_the_face_down_tiles():
    referee = REFEREES["1001-islands"]
    start = referee.new(2, seed="a", first_seat=1)
    state = referee.apply(start.state, start.actions[0]).state
    tiles = {seat: [slot.get("tile") for slot in parts(referee.render(state, seat), "slot")] for seat in (None, 0, 1)}
    assert tiles == {None: [None] * 3, 0: [None] * 3, 1: [slot.tile for slot in state.secrets.slots]}


@pytest.mark.parametrize(
    ("dream", "counted"),
    [
        *((f"{animal}s", [[animal]]) for animal in ("roc", "monkey", "fennec", "elephant")),
        ("dromedaries", [["dromedary"]]),
        ("snakes", [["snake"] * count for count in (1, 2)]),
        *((lines, [["ruby", "emerald", "sapphire"][:n] for n in (1, 2, 3)]) for lines in ("gem_rows", "gem_columns")),
    ],
)
def test_a_dream_prints_the_points_that_it_scores(api, dream, counted):
    tiles = [tile | {"dream": dream} if "dream" in tile else tile for tile in tile_set("", lambda _: [])["tiles"]]
    start = api.ok("1001-islands", "new", players=3, seed="a", options={"tiles": tiles})
    dealt = api.ok("1001-islands", "apply", state=start["state"], action={"type": "choose_pile", "pile": "dream"})
    card = parts(api.post("1001-islands", "render", {"state": dealt["state"]}).body, "slot")[0][None]
    scored = []
    for symbols in counted:
        sheet = {"island": [{"row": "top", "column": 0, "symbols": symbols}], "dreams": [dream]}
        scored.append(str(api.ok("1001-islands", "score-sheet", players=[sheet])["lines"][-1]["points"]))
    rule = " ".join(written(card))
    assert re.findall(r"\d+", rule)[: len(scored)] == scored


def test_a_pile_counts_down_from_four_as_it_is_chosen():
    left = dict.fromkeys(("top", "middle", "bottom", "dream"), 4)
    for turn, action in list(play("1001-islands", 3, seed=1))[:60]:
        piles = parts(REFEREES["1001-islands"].render(turn.state), "pile")
        assert {pile["pile"]: int(re.sub(r"\D", "", "".join(pile[None].itertext())) or 0) for pile in piles} == left
        if action.type == "choose_pile":
            left[action.pile] -= 1


def test_the_map_and_the_jungle_show_every_tile_unit_scout_and_known_token():
    states = [turn.state for turn in turns("entdecker", 3, seed=2)]
    state = max(states, key=lambda state: len(state.secrets.huts) * len(state.board.units))
    picture = REFEREES["entdecker"].render(state, 0)
    cells = {(int(cell["x"]), int(cell["y"])): cell for cell in parts(picture, "cell")}
    assert Counter(cell.get("fee") for cell in cells.values()) == {None: 96, "2": 12, "1": 16, "0": 12}
    assert {at: cell["edges"] for at, cell in cells.items() if "edges" in cell} == {
        (tile.x, tile.y): tile.edges for tile in state.board.items
    }
    for tile, unit in state.board.units:
        assert unit.kind in figures(cells[tile.x, tile.y][None])
        assert written(cells[tile.x, tile.y][None].find("*[@data-part='unit']"))[0] == str(unit.seat)
    assert len(parts(picture, "unit")) == len(state.board.units) > 0
    scouts = [(int(s["path"]), int(s["space"]), int(s["seat"])) for s in parts(picture, "space") if "seat" in s]
    assert scouts == [(path.path, scout.space, scout.seat) for path in state.paths for scout in path.scouts] != []
    known = [str(hut.value) if 0 in state.paths[hut.path].seen_by else None for hut in state.secrets.huts]
    assert [token.get("value") for token in parts(picture, "token")] == known
    assert None in known and any(known)
