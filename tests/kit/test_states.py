"""A kit game's state is stored data: it opens as it was, and a changed one is refused or plays on."""

import json
import pickle
from random import Random

import pytest

from skerry import InvalidInput, to_json
from skerry_service.plugins import served
from skerry_service.settings import Settings
from tests.kit.playing import REFEREES, each_game, game_file, in_play, play
from tests.sealed.players import begin
from tests.support.api import in_process
from tests.support.inputs import ODD_VALUES, everywhere


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from places(data[key])


def changed(state, dice):
    """A copy with one value dropped, repeated, nudged, or replaced by an odd one or by another of the state's."""
    state = json.loads(json.dumps(state))
    top = dice.choice([key for key in state if key not in ("game", "format", "ply", "chance")])
    parent, key = dice.choice([(state, top), *places(state[top])])
    how, (other, at) = dice.randrange(5), dice.choice(list(places(state)))
    if how == 0:
        del parent[key]
    elif how == 1 and isinstance(parent, list):
        parent.append(parent[key])
    elif how < 4 and type(parent[key]) is int:
        parent[key] += dice.choice([-2, -1, 1, 2])
    else:
        parent[key] = json.loads(json.dumps(dice.choice([other[at], dice.choice(ODD_VALUES)])))
    return state


@each_game
@pytest.mark.parametrize("tries", [60, pytest.param(600, marks=pytest.mark.slow)])
def test_a_changed_state_is_refused_or_plays_on(kit_api, game, tries):
    referee, dice, passed = REFEREES[game], Random(tries), 0
    turns = [turn for chance in ("seeded", "manual") for turn, _ in play(game, tries + 1, chance)]
    for turn in dice.choices(turns, k=tries):
        state = changed(to_json(dice.choice([turn, turn, referee.view(turn.state, turn.to_move)]).state), dice)
        reply = kit_api.post(game, "actions", {"state": state, "language": "en"})
        assert reply.status in (200, 422), state
        if reply.status == 422:
            assert all(pointer.startswith("/state") for pointer in reply.pointers)
            continue
        passed += 1
        calls = [("render", {"format": dice.choice(["svg", "text"])}), ("suggest", {"bot": "easy"})]
        calls += [
            ("apply", {"action": action, "language": "en", "views": True}) for action in reply.json["actions"][:2]
        ]
        for route, body in calls:
            assert kit_api.post(game, route, {"state": state} | body).status in (200, 409, 422), (route, state)
    assert 0 < passed < tries / 2


@pytest.mark.parametrize(
    ("game", "change", "pointer", "words"),
    [
        ("tic-tac-toe", {"cells": [None] * 8}, "/state", "nine cells"),
        ("tic-tac-toe", {"cells": [0] * 9}, "/state", "take turns"),
        ("tic-tac-toe", {"kit": {"stage": "over"}}, "/state/kit/stage", "over when it has no actions"),
        ("pig", {"banked": [0]}, "/state", "changed after Skerry wrote it"),
        ("pig", {"banked": [0, 2**31]}, "/state/banked/1", "a whole number"),
        ("pig", {"turn": 2}, "/state/turn", "no seat 2"),
        ("liars-dice", {"cups": [[{"id": 99}], []]}, "/state/kit/deals", "was dealt"),
        ("2048", {"laid": {"red": ["x"]}}, "/state/laid/red/0", "a whole number"),
        ("2048", {"laid": {"x" * 5001: []}}, "/state/laid", "each key"),
        ("2048", {"luck": "1.5"}, "/state/luck", "a number"),
        ("2048", {"luck": float("nan")}, "/state/luck", "a number"),
        ("2048", {"marks": [[1]]}, "/state/marks/0", "a list of 2 items"),
        ("2048", {"motto": 5}, "/state/motto", "a string of 0 to 5000"),
        ("2048", {"laid": {str(key): [0] * 1000 for key in range(40)}}, "/state", "64 KiB"),
    ],
)
def test_a_mangled_state_is_refused_with_the_cause(kit_api, game, change, pointer, words):
    reply = kit_api.post(game, "score", {"state": kit_api.ok(game, "new", players=2, seed="s")["state"] | change})
    assert (reply.status, reply.pointers[0]) == (422, pointer) and words in reply.json["detail"]


def test_a_missing_field_is_not_read_as_its_default(kit_api):
    state = kit_api.ok("pig", "new", players=2)["state"]
    del state["stake"]
    assert kit_api.post("pig", "score", {"state": state}).pointers == ["/state/stake"]


def test_a_crash_on_what_comes_of_a_changed_state_is_the_callers_too(tmp_path):
    api = in_process(Settings(games=game_file(tmp_path, in_play("assert self.total != -1"))))
    state, action = api.ok("counting", "new", players=2)["state"] | {"total": -3}, {"type": "add", "amount": 1}
    state = api.ok("counting", "apply", state=state, action=action)["state"]
    assert api.post("counting", "apply", {"state": state, "action": action}).problem == (422, "invalid_state")


@each_game
@pytest.mark.parametrize("chance", ["seeded", "manual"])
def test_a_state_that_skerry_wrote_keeps_its_checksum_from_move_to_move(game, chance):
    referee = REFEREES[game]
    for turn, action in play(game, 0, chance):
        if action:
            assert "checksum" in to_json(referee.apply(referee.load_state(to_json(turn.state)), action).state)["kit"]


def test_harmless_changes_are_forgiven(kit_api):
    """As a database or another language makes them: keys in another order, and 3.0 for 3. A null stays one."""

    def rewritten(value):
        return (
            dict(reversed(value.items())) if isinstance(value, dict) else float(value) if type(value) is int else value
        )

    states = [to_json(turn.state) for seed in range(9) for turn, _ in play("2048", seed)]
    state = next(state for state in states if len(state["laid"]) == 2)
    assert state["spare"] is None
    assert kit_api.ok("2048", "actions", state=everywhere(state, rewritten)) == kit_api.ok(
        "2048", "actions", state=state
    )


def test_methods_work_on_a_copy(tmp_path):
    more = "seen: list[list[int]] = [[0]] * 2\ndef picture(self): return str(self.seen.pop())"
    referee = served(game_file(tmp_path, in_play("self.seen[0].append(1)"), more=more)).games["counting"]
    turn = referee.new(2)
    referee.render(turn.state)
    referee.suggest(turn.state, "easy")
    assert referee.apply(turn.state, turn.actions[0]).state.seen == [[0, 1], [0]]
    assert turn.state.seen == referee.new(2).state.seen == [[0], [0]]


def test_a_state_of_older_rules_is_refused_by_name(tmp_path):
    store = {"SKERRY_STORE_FILE": str(tmp_path / "games.sqlite3")}
    old = in_process(Settings.read(store | {"SKERRY_GAMES": game_file(tmp_path)}))
    newer = game_file(tmp_path, ("kit.Game[Add]", "kit.Game[Add], version=2"), name="newer.py")
    new = in_process(Settings.read(store | {"SKERRY_GAMES": newer}))
    state, (player, *_) = old.ok("counting", "new", players=2)["state"], begin(old, "counting")
    for reply in (new.post("counting", "actions", {"state": state}), player.copy(new).send("view")):
        assert reply.json["code"] == "unknown_format" and "version 1 of the rules of counting" in reply.json["detail"]
    with pytest.raises(InvalidInput, match="version 1 of the rules of counting"):
        served(newer).games["counting"].load_state(state)


@each_game
def test_a_referee_and_its_turns_survive_pickling(game):
    for turn, _ in play(game, 0):
        referee, copy = pickle.loads(pickle.dumps((REFEREES[game], turn)))
        assert referee is REFEREES[game] and to_json(copy) == to_json(turn)
    assert turn._repr_svg_().startswith("<svg")


STORED = {
    "game": "liars-dice",
    "format": 1,
    "ply": 4,
    "chance": "manual",
    "players": [{"seat": 0}, {"seat": 1}],
    "turn": 1,
    "kit": {
        "stage": "chance",
        "pending": {"type": "call"},
        "deals": [{"cards": [1, 2, 3, 4, 5, 6], "dealt": [{"id": seat, "seen_by": [seat]}]} for seat in (0, 1)],
        "dealt": 2,
    },
    "secrets": {"values": [{"id": 0, "value": 3}, {"id": 1, "value": 3}], "checksum": 1308865546},
    "options": {"dice": 1},
    "cups": [[{"id": 0}], [{"id": 1}]],
    "bid": {"type": "bid", "count": 2, "face": 3},
    "bidder": 0,
}


def test_the_released_form_of_a_state_is_written_and_read():
    """This pins released behaviour: stored games have this form, in the middle of a move too."""
    referee = REFEREES["liars-dice"]
    actions = [{"type": "outcome", "value": "3", "to": seat} for seat in (0, 1)] + [STORED["bid"], {"type": "call"}]
    start = referee.new(2, chance="manual", first_seat=0, options={"dice": 1})
    written = to_json(referee.replay(start, [{"action": action} for action in actions]).state)
    assert written == STORED | {"kit": STORED["kit"] | {"checksum": written["kit"]["checksum"]}}
    turn = referee.turn(referee.load_state(STORED))
    assert referee.apply(turn.state, turn.actions[0]).scores.winners == (0,)
