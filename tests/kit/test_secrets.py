"""Twin games that differ only in what a seat has not seen look the same to it, in every route."""

from collections import Counter

import pytest

from skerry import to_json
from tests.kit.playing import REFEREES, each_game, play
from tests.sealed.players import begin, shown

GAME = "liars-dice"
SETUP = {"players": 3, "chance": "manual", "first_seat": 0, "options": {"dice": 2}}
BIDS = [{"action": {"type": "bid", "count": count, "face": 3}} for count in (1, 2, 3)]
WORDS = {"names": ["Ada", "Bo", "Cy"]}


def moves_of(dice):
    return [{"action": {"type": "outcome", "value": die, "to": at // 2}} for at, die in enumerate(dice)] + BIDS


def all_that_is_shown(api, dice, seat, moves):
    """What each route answers about a game that has had so many of its moves, for a seat or a spectator."""
    record, who = {"setup": SETUP, "moves": moves_of(dice)[:moves]}, {"seat": seat}
    turn = api.ok(GAME, "replay", **record, views=True, **WORDS)
    state, view = turn["state"], turn["views"][-1 if seat is None else seat]
    answers = [view, turn["events"], api.ok(GAME, "history", **record, **who, states=True, **WORDS)]
    answers += [api.ok(GAME, "view", state=state, **who, **WORDS), api.ok(GAME, "score", state=state, **WORDS)]
    answers += [api.ok(GAME, "actions", state=view["state"], **WORDS)]
    answers += [
        api.post(GAME, "render", {"state": state, "format": one} | who).body for one in ("svg", "flat_svg", "text")
    ]
    answers += [api.ok(GAME, "resign", state=state, seat=1, views=True, **WORDS)["views"][-1 if seat is None else seat]]
    if turn.get("to_move", -1) == seat:
        answers += [api.ok(GAME, "suggest", state=state, bot=bot) for bot in ("random", "easy", "greedy", "strong")]
        answers += [api.ok(GAME, "validate", state=state, **bid, **WORDS) for bid in BIDS]
        bid = {"type": "bid", "count": 6, "face": 1}
        answers += [
            api.ok(GAME, route, state=state, action=bid, views=True)["views"][seat] for route in ("apply", "advance")
        ]
    return answers


@pytest.mark.parametrize("moves", [3, 6, 9])
@pytest.mark.parametrize(("seat", "twin"), [(0, "126611"), (1, "553455"), (None, "654321")])
def test_twins_look_alike(kit_api, seat, twin, moves):
    assert all_that_is_shown(kit_api, twin, seat, moves) == all_that_is_shown(kit_api, "123456", seat, moves)


def test_a_seat_does_see_its_own_dice(kit_api):
    view, *_ = ours = all_that_is_shown(kit_api, "123456", 1, 6)
    assert view["knows"] == "You have seen 3 and 4." and ours != all_that_is_shown(kit_api, "124456", 1, 6)


def test_sealed_twins_look_alike(kit_api):
    referee, by_first_die = REFEREES[GAME], {}
    for seed in map(str, range(30)):
        mine, theirs = (
            known.value for known in referee.new(2, seed=seed, first_seat=0, options={"dice": 1}).state.secrets.values
        )
        by_first_die.setdefault(mine, {})[theirs] = seed
    games = []
    for seed in list(by_first_die[1].values())[:2]:
        ada, bo, watcher = begin(kit_api, GAME, seed=seed, options={"dice": 1})
        ada.play(language="en")
        views = [shown(one.call("view", language="en")) for one in (ada, watcher, bo)]
        pages = [one.send("history", states=True, language="en").json for one in (ada, watcher)]
        games.append([pages, *(view | {"match": view["match"] | {"id": None}} for view in views)])
    (*one, bos), (*other, bos_twin) = games
    assert one == other and bos != bos_twin


def test_a_secret_in_a_text_is_read_only_by_who_has_seen_it():
    referee = REFEREES["2048"]
    turn = referee.new(2, chance="manual", first_seat=0)
    while turn.status == "chance":
        turn = referee.apply(turn.state, turn.actions[0])  # so the last card is a black 3
    took = referee.apply(turn.state, turn.actions[0], names=["Ada", "Bo"])
    assert [event.text[:19] for event in took.events] == ["Ada: Take.", "Ada sees a secret.", "Ada takes ?. <scrip"]
    assert ["3 black" in referee.render(took.state, seat, format="text") for seat in (0, 1, None)] == [
        True,
        False,
        False,
    ]
    asked = referee.apply(took.state, referee.load_action({"type": "ask", "seat": 0}), names=["Ada", "Bo"])
    assert asked.events[1].text == "Has Ada a red card? No." and asked.labels[1].text == "Lay card 3 black"
    laid = referee.apply(asked.state, asked.actions[1], names=["Ada", "Bo"])
    assert [event.text for event in laid.events] == ["Ada: Lay card 3 black.", "Revealed: 3 black."]


@each_game
@pytest.mark.parametrize("chance", ["seeded", "manual"])
def test_a_sample_is_a_sound_state_with_the_same_view(game, chance):
    referee = REFEREES[game]
    for turn, _ in play(game, 2, chance):
        for seat in (0, None):
            view = referee.view(turn.state, seat).state
            sample = referee.load_state(to_json(referee.sample(view, turn.state.ply)))
            assert referee.view(sample, seat).state == view


def test_samples_are_spread_evenly_over_what_is_unseen():
    referee = REFEREES[GAME]
    view = referee.view(referee.new(2, seed="s", options={"dice": 1}).state, 0).state
    dice = Counter(tuple(known.value for known in referee.sample(view, seed).secrets.values) for seed in range(600))
    assert sorted(dice) == [(view.view.values[0].value, face) for face in range(1, 7)]
    assert all(70 < times < 130 for times in dice.values())  # 100 each, give or take three standard deviations
