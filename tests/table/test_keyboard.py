"""The arrows choose, and Enter plays."""

import pytest

from skerry.games import GAMES
from skerry.writing import to_json
from tests.table.positions import ENTDECKER, ISLANDS, phase, position
from tests.table.screen import expect

pytestmark = [pytest.mark.e2e, pytest.mark.slow]


def test_h_ranks_three_hints_and_enter_plays_the_best(visit, proxy):
    def unobvious(turn):
        return len(turn.actions) > 3 and GAMES[ISLANDS].rank(turn.state, "strong")[0].index > 0

    record, turn = position(ISLANDS, ("human",) * 4, unobvious)
    ranked = GAMES[ISLANDS].rank(turn.state, "strong", top=3)
    screen = visit(url=proxy.url).resume(record)
    screen.key("ArrowRight")
    proxy.flowing.clear()
    screen.key("h")
    screen.key("Enter")  # too early, with the first move still chosen
    proxy.flowing.set()
    expect(screen[".hint span"]).to_have_text(
        [f"{at}. {turn.labels[hint.index].text}" for at, hint in enumerate(ranked, 1)]
    )
    screen.key("Enter")
    screen.settled()
    assert screen.moves()[len(record["moves"]) :] == [to_json(ranked[0].action)]


def test_the_arrows_go_through_moves_and_groups(screen):
    def both_kinds(turn):
        return phase("buy")(turn) and {action.source for action in turn.actions} == {"hidden", "open"}

    screen.resume(position(ENTDECKER, until=both_kinds)[0])
    for key, text in [("Right", "1 hidden"), ("Right", "2 hidden"), ("Left", "1 hidden"), ("Down", "1 open")]:
        screen.key(f"Arrow{key}")
        expect(screen["#explanation b"]).to_contain_text(f"Buy {text}")


def test_a_shared_screen_is_played_by_keys_alone(screen):
    screen.resume(position(ISLANDS, ("human", "human"))[0])
    for status in ("curtain", "choosing", "choosing"):  # a pile, the curtain, and the tile to hide
        screen.key("ArrowRight")
        screen.key("Enter")
        assert screen.settled() == status
    assert [move["type"] for move in screen.moves()] == ["choose_pile", "hide"]
