"""The properties `record`, to step through a game or go on with it, and `view`, for an app with a backend."""

import json

import pytest

from skerry.games import GAMES
from skerry.writing import to_json
from tests.table.positions import ENTDECKER, ISLANDS, phase, position
from tests.table.screen import CHOICES, expect

pytestmark = [pytest.mark.e2e, pytest.mark.slow]

TAG = '<skerry-table pace="0"></skerry-table>'


@pytest.mark.parametrize("start", ["setup", "state"])
def test_a_record_is_stepped_through_and_with_seats_it_goes_on(screen, site, start):
    stored, turn = position(ISLANDS, until=phase("take", 10))
    first = {"setup": stored["setup"], "state": to_json(GAMES[ISLANDS].new(**stored["setup"]).state)}
    record = {"id": "t1", "game": ISLANDS, start: first[start], "moves": stored["moves"], "names": ["Ada", "Bo"]}
    screen.embed(site, TAG).set(record=record)
    expect(screen["#prompt"]).to_have_text("Waiting for Ada to take a tile.")
    screen.click("#back")
    expect(screen["#prompt"]).to_have_text(f"Move {turn.state.ply - 1} of {turn.state.ply}")
    expect(screen[f"{CHOICES}, #undo, #resign"]).to_have_count(0)
    screen.set(seats="human easy")
    expect(screen["#prompt"]).to_have_text(turn.prompt)
    screen.play()
    assert screen.heard("change")[-1]["record"]["moves"][:-1][: len(record["moves"])] == record["moves"]


def test_with_a_view_it_plays_nothing_itself_and_reports_the_action(screen, site):
    referee, (_, turn), words = GAMES[ENTDECKER], position(ENTDECKER, until=phase("buy")), {"names": ["Ada", "Bo"]}
    view, posts = json.loads(json.dumps(to_json(referee.view(turn.state, 0, **words)))), set()
    screen.page.on("request", lambda sent: sent.method == "POST" and posts.add(sent.url.rpartition("/")[2]))
    screen.embed(site, TAG).set(view=view, **words).settled()
    action = {"type": "buy", "source": "hidden", "count": 1}  # the cheapest comes first
    screen.point(CHOICES)
    screen.click(CHOICES)
    assert screen.heard("action") == [{"action": action, "view": view}]
    expect(screen[CHOICES].first).to_be_disabled()
    screen.set(view=view)  # the backend has refused
    expect(screen[CHOICES].first).to_be_enabled(timeout=4000)

    after = referee.apply(turn.state, referee.load_action(action), views=True, **words)
    screen.set(view=to_json(after.views[0]))
    expect(screen["#prompt"]).to_have_text(after.prompt)
    expect(screen["#log"]).to_contain_text("Ada buys 1 hidden tile")
    screen.set(view=to_json(referee.resign(after.state, 1, views=True, **words).views[0]))
    expect(screen[".ranking .winner"]).to_contain_text("Ada")
    assert (len(screen.heard("over")), posts, screen["#hint, #undo"].count()) == (1, {"render"}, 0)
