"""`history` tells each step of a game, as one seat saw it."""

from random import Random

import pytest

from skerry import GAMES, Move, Refusal, to_json
from skerry.referee import history
from skerry.writing import write
from tests.match.matches import each_game, each_match, match_of, matches_of, viewers
from tests.support.games import record


def all_pages(ask):
    pages = [ask(0)]
    while "next" in pages[-1]:
        pages.append(ask(pages[-1]["next"]))
    return pages


@each_match
@pytest.mark.thorough
def test_history_equals_applying_move_by_move(game, number):
    match = match_of(game, number)
    referee, seat, states = match.referee, [0, 1, None][number % 3], number % 4 < 2
    expected = []
    for turn, act in zip(match.turns, [None, *match.acts], strict=True):
        actor = act.seat if isinstance(act, Move) else act
        step = {"ply": turn.state.ply, "seat": actor, "events": turn.events, "totals": turn.scores.totals}
        step["action"] = act.action if isinstance(act, Move) and act.seat is not None else None
        step["state"] = referee.view(turn.state, seat).state if states else None
        expected.append({name: value for name, value in step.items() if value is not None})
    asked = {"resigned": match.resigned, "seat": seat, "states": states}
    pages = all_pages(lambda since: to_json(referee.history(match.turns[0], match.moves(), since=since, **asked)))
    assert [step for page in pages for step in page["steps"]] == to_json(expected)
    assert {len(page["steps"]) for page in pages[:-1]} <= {200 if states else 1000}


@each_match
def test_a_history_is_the_same_in_all_games_that_look_the_same_to_its_seat(game, number):
    match, dice = match_of(game, number), Random(number)
    referee, compared = match.referee, 0
    for start, seat in zip(dice.sample(range(len(match.acts)), 15), viewers(match), strict=False):
        state = match.turns[start].state
        twin = last = referee.sample(referee.view(state, seat).state, start)
        moves = []
        for act, turn in zip(match.acts[start : start + 12], match.turns[start + 1 :], strict=False):
            if not isinstance(act, Move) or referee.validate(last, act.action):
                break
            other = referee.apply(last, act.action)
            if (other.events, referee.view(other.state, seat).state) != (
                turn.events,
                referee.view(turn.state, seat).state,
            ):
                break
            moves, last = [*moves, act], other.state
        one, other = (referee.history(it, moves, seat=seat, states=True, language="en") for it in (state, twin))
        assert write(one) == write(other) and b'"secrets"' not in write(one)
        compared += len(moves)
    assert compared > 5


@each_game
def test_over_http_its_words_are_those_of_each_move(api, game):
    match = next(match for match in matches_of(game) if match.resigned)
    words = {"language": "fr", "names": ["Ada", "Bo", "Cy", "Di", "Eli"][: match.setup["players"]]}
    pages = all_pages(lambda since: api.ok(game, "history", **match.record, **words, since=since))
    told = [match.referee.new(**match.setup, **words)]
    for turn, act in zip(match.turns, match.acts, strict=False):
        play, what = (match.referee.apply, act.action) if isinstance(act, Move) else (match.referee.resign, act)
        told.append(play(turn.state, what, **words))
    assert [step["events"] for page in pages for step in page["steps"]] == to_json([turn.events for turn in told])
    assert pages[0]["language"] == told[0].language


def test_a_move_in_a_short_form_is_given_as_it_was_listed(api):
    setup, short = {"players": 2, "seed": "short", "first_seat": 0}, {"type": "start", "x": 0, "y": 8}
    start, step = api.ok("entdecker", "history", setup=setup, moves=[{"action": short}])["steps"]
    assert step["action"] == short | {"fee": 0, "tolls": [0, 0]}  # the south rim is free
    assert "action" not in start
    assert step["action"] in api.ok("entdecker", "new", **setup)["actions"]


@each_game
def test_since_is_a_ply_even_when_the_start_is_a_later_state(game):
    match = match_of(game, 0)
    for since, first in ((0, 20), (20, 20), (25, 25)):
        steps = match.referee.history(match.turns[20].state, match.moves(20, 30), since=since).steps
        assert [step.ply for step in steps] == list(range(first, 31))
    assert to_json(match.referee.history(match.turns[0], match.moves(0, 30), since=31)) == {"steps": []}


@each_game
def test_a_full_page_has_a_next_only_if_a_step_follows(game, monkeypatch):
    monkeypatch.setattr(history, "MAX_STEPS", 10)
    match = match_of(game, 0)
    assert [match.referee.history(match.turns[0], match.moves(0, count)).next for count in (9, 10)] == [None, 10]


@each_game
@pytest.mark.parametrize("since", [0, 50])
def test_a_bad_move_is_refused_on_any_page(game, since, monkeypatch):
    monkeypatch.setattr(history, "MAX_STEPS", 10)
    match = match_of(game, 0)
    moves = match.moves()
    moves[30] = Move(moves[30].action, (moves[30].seat + 1) % match.setup["players"])
    with pytest.raises(Refusal) as refused:
        GAMES[game].history(match.turns[0], moves, since=since)
    assert (refused.value.code, refused.value.index) == ("not_your_turn", 30)


def test_a_page_of_large_states_ends_at_about_2_mib_and_the_pages_hold_every_step(api):
    symbols = ["dromedary"] * 12
    tiles = [
        {"id": f"{pile} {number}".ljust(40, "."), "pile": pile}
        | ({"dream": "rocs"} if pile == "dream" else {"symbols": symbols})
        for pile in ("top", "middle", "bottom", "dream")
        for number in range(40)
    ]
    body, _ = record("1001-islands", 3, "large", options={"tiles": tiles})
    pages = all_pages(lambda since: api.ok("1001-islands", "history", **body, states=True, since=since))
    assert len(pages) > 1 and all(2 * 2**20 <= len(write(page)) < 2.1 * 2**20 for page in pages[:-1])
    assert [step["ply"] for page in pages for step in page["steps"]] == list(range(len(body["moves"]) + 1))
