"""Every listed action can be played on the picture, by its button and by keyboard."""

import json

import pytest
from msgspec import to_builtins
from playwright.sync_api import expect

from tests.playground.screen import PHONE
from tests.support.games import play

# Tile sets in which the rare actions are common: natives use up the scouts, and with dear tiles alone players pass.
OPTIONS = {
    "send_scout": {"tiles": {"hidden": [{"pattern": "sea", "event": "natives", "count": 200}]}},
    "pass": {"tiles": {}},
}
# A game, a type of action, and a field that the action must have.
MOMENTS = [
    *(("1001-islands", kind, "type") for kind in ("choose_pile", "hide", "take", "place", "nominate")),
    *(("entdecker", kind, "type") for kind in ("start", "buy", "draw", "pick", "place", "land", "send_scout")),
    *(("entdecker", kind, "type") for kind in ("choose_income", "pass", "end_turn", "decline", "score_island")),
    ("entdecker", "land", "from_tile"),
    ("entdecker", "send_scout", "from_path"),
]


def moment(game, wanted, options):
    """Random play up to a listed action that is `wanted`: the game as the page stores it, its Turn, and the action."""
    for seed in range(100):
        players, moves = 2 + seed % 3, []
        for turn, action in play(game, players, seed, options=options):
            for listed in reversed(turn.actions):
                if wanted(listed, turn):
                    setup = {"players": players, "seed": str(seed), "options": options}
                    stored = {"game": game, "setup": setup, "seats": ["human"] * players, "botSeed": "b", "opening": []}
                    return json.dumps({**stored, "moves": moves}), turn, json.loads(json.dumps(to_builtins(listed)))
            moves.append({"action": to_builtins(action), "seat": turn.to_move, "told": []})
    raise AssertionError("no random game comes to that")


def part(name, **data):
    return f"[data-part={name}]" + "".join(f"[data-{field}='{value}']" for field, value in data.items())


def parts_of(action, state):
    """What to click, as docs/pictures.md has it."""
    match action:
        case {"type": "choose_pile", "pile": pile}:
            return [part("pile", pile=pile)]
        case {"slot": slot}:
            return [part("slot", slot=slot)]
        case {"column": column}:
            return [part("cell", seat=state.turn, row=state.pile, column=column)]
        case {"type": "nominate", "seat": seat}:
            return [part("player", seat=seat)]
        case {"edges": edges, "x": x, "y": y}:
            return [part("cell", x=x, y=y), part("rotation", edges=edges)]
        case {"x": x, "y": y}:
            return [part("cell", x=x, y=y)]
        case {"source": source}:
            return [part("source", source=source)]
        case {"stack": stack}:
            return [part("stack", stack=stack)]
        case {"pattern": pattern}:
            return [part("pattern", pattern=pattern)]
        case {"type": "land"}:
            return [part("cell", x=state.voyage.x, y=state.voyage.y)]
        case {"path": path}:
            return [part("path", path=path)]
    return []


def canonical(actions):
    return sorted(json.dumps(action, sort_keys=True) for action in actions)


@pytest.mark.parametrize(("game", "kind", "field"), MOMENTS)
def test_each_kind_of_action_is_offered_and_played(visit, game, kind, field):
    stored, turn, action = moment(
        game, lambda listed, _: listed.type == kind and getattr(listed, field), OPTIONS.get(kind, {})
    )
    screen = visit().resume(stored)
    screen.look()
    assert canonical(screen.offered()) == canonical(to_builtins(turn.actions))
    if parts := parts_of(action, turn.state):
        screen.click_part(parts[0])
        if screen["#narrowed"].is_visible():
            screen.press(action, "#narrowed")
    else:
        screen.press(action)
    assert screen.moves()[turn.state.ply] == {"action": action, "seat": turn.to_move}


def several_rotations(action, turn):
    return action.type == "place" and sum((each.x, each.y) == (action.x, action.y) for each in turn.actions) > 2


def test_a_cell_that_takes_several_rotations_previews_each_and_a_second_click_picks_one(visit):
    stored, turn, action = moment("entdecker", several_rotations, {})
    cell, rotation = parts_of(action, turn.state)
    screen = visit(PHONE).resume(stored)
    screen.look()
    screen.click_part(cell)
    here = [each for each in to_builtins(turn.actions) if (each["x"], each["y"]) == (action["x"], action["y"])]
    assert screen.offered("#narrowed") == here
    previews = screen["#narrowed svg [data-land]"].evaluate_all("lands => lands.map(land => land.getAttribute('d'))")
    assert len(set(previews)) == len(here)
    menu = screen["#narrowed"].bounding_box()
    assert 0 <= menu["x"] <= PHONE["viewport"]["width"] - menu["width"]
    screen.page.keyboard.press("ArrowRight")
    assert screen[f"{cell} .ghost [data-land]"].get_attribute("d") == previews[1]

    screen.page.keyboard.press("Escape")
    expect(screen["#narrowed"]).to_be_hidden()
    screen.page.set_viewport_size({"width": 1366, "height": 768})
    screen.click_part(cell)
    screen.click_part(rotation)
    assert screen.moves()[turn.state.ply]["action"] == action


def test_the_arrow_keys_reach_every_action_and_point_at_its_part(screen, server):
    screen.start("entdecker", ("human", "human"))
    listed, reached = screen.turn(server.api)["actions"], []
    for _ in listed:
        screen.page.keyboard.press("ArrowRight")
        reached.append(json.loads(screen["#choices :focus"].get_attribute("value")))
    assert canonical(reached) == canonical(listed)
    assert screen[".pointed" + part("cell", x=reached[-1]["x"], y=reached[-1]["y"])].count() == 1

    screen.page.keyboard.press("Enter")
    screen.settled()
    screen.page.keyboard.press("Enter")  # the keyboard has moved on to the next question
    screen.settled()
    assert [move["action"] for move in screen.moves()] == [reached[-1], {"type": "buy", "source": "hidden", "count": 1}]


def test_a_hint_puts_the_keyboard_on_a_move_and_plays_nothing(screen):
    screen.start("1001-islands", ("human", "human", "human"))
    screen.page.keyboard.press("h")
    hinted = json.loads(screen["#choices .hinted:focus"].get_attribute("value"))
    screen.page.keyboard.press("Enter")
    screen.settled()
    assert [move["action"] for move in screen.moves()] == [hinted]


def test_a_click_on_what_is_not_marked_plays_nothing(screen):
    screen.start("entdecker", ("human", "human"))
    screen[part("cell", x=6, y=3)].click()
    assert screen.moves() == []
