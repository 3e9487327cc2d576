"""The default tile set, and the tile sets that callers bring."""

from collections import Counter

import pytest

from tests.islands.table import API, DREAMS, GAME, PILES, ROWS, tile_set

DEFAULT = API.get(f"/v1/games/{GAME}").json["tiles"]


def new(tiles, players=2):
    return API.post(GAME, "new", {"players": players, "options": {"tiles": tiles}})


def test_the_default_set_is_four_numbered_piles_of_20():
    expected = [(f"{pile}-{number:02}", pile) for pile in PILES for number in range(1, 21)]
    assert [(tile["id"], tile["pile"]) for tile in DEFAULT] == expected


def test_the_default_set_has_two_of_each_dream():
    assert Counter(tile["dream"] for tile in DEFAULT[60:]) == dict.fromkeys(DREAMS, 2)


def test_default_island_tiles_all_differ_and_show_one_to_four_symbols():
    assert len({tuple(sorted(tile["symbols"])) for tile in DEFAULT[:60]}) == 60
    assert {len(tile["symbols"]) for tile in DEFAULT[:60]} == {1, 2, 3, 4}


@pytest.mark.parametrize("row", ROWS)
def test_each_default_pile_has_all_13_symbols_and_its_share_of_lamps(row):
    symbols = Counter(symbol for tile in DEFAULT if tile["pile"] == row for symbol in tile["symbols"])
    assert (len(symbols), symbols["lamp"]) == (13, 6)


def test_a_state_carries_a_custom_set_but_not_the_default_one():
    assert new(DEFAULT, 5).json["state"]["options"]["tiles"] == DEFAULT
    assert new(None).json["state"]["options"] == {"pairs": "same_kind"}


@pytest.mark.parametrize(("players", "least"), [(2, 12), (3, 12), (4, 16), (5, 20)])
@pytest.mark.parametrize("pile", PILES)
def test_each_pile_needs_the_tiles_that_the_players_use(players, least, pile):
    assert new(tile_set(least), players).status == 200
    reply = new([tile for tile in tile_set(least) if tile["id"] != f"{pile[0]}0"], players)
    assert (reply.problem, reply.pointers) == ((422, "invalid_request"), ["/options/tiles"])
    assert f"The {pile} pile has {least - 1} tiles" in reply.json["detail"]


def test_a_set_may_reach_every_limit():
    tiles = tile_set(40)
    tiles[0] |= {"id": "é" * 40, "symbols": ["lamp"] + ["palm"] * 11}
    assert new(tiles).status == 200


@pytest.mark.parametrize("tiles", [[], [*tile_set(40)[:40], *tile_set()[20:], {"id": "x", "pile": "top"}]])
def test_a_pile_cannot_be_empty_or_over_40(tiles):
    reply = new(tiles)
    assert (reply.problem, set(reply.pointers)) == ((422, "invalid_request"), {"/options/tiles"})


@pytest.mark.parametrize(
    ("index", "change", "field"),
    [
        pytest.param(21, {"id": "t0"}, "id", id="id twice"),
        pytest.param(0, {"id": ""}, "id", id="empty id"),
        pytest.param(0, {"id": "x" * 41}, "id", id="long id"),
        pytest.param(0, {"pile": "side"}, "pile", id="unknown pile"),
        pytest.param(0, {"symbols": ["lamp", "lamp"]}, "symbols", id="ruling: one lamp at most"),
        pytest.param(0, {"symbols": ["palm"] * 13}, "symbols", id="13 symbols"),
        pytest.param(0, {"symbols": ["palm", "camel"]}, "symbols/1", id="unknown symbol"),
        pytest.param(0, {"dream": "rocs"}, "dream", id="island tile with a dream"),
        pytest.param(60, {"dream": None}, "dream", id="dream tile without one"),
        pytest.param(60, {"dream": "camels"}, "dream", id="unknown dream"),
        pytest.param(60, {"symbols": ["palm"]}, "symbols", id="dream tile with symbols"),
    ],
)
def test_a_bad_tile_is_pointed_at(index, change, field):
    tiles = tile_set()
    tiles[index] |= change
    reply = new(tiles)
    assert (reply.problem, reply.pointers) == ((422, "invalid_request"), [f"/options/tiles/{index}/{field}"])
