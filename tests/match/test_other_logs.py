"""Logs as other apps keep them: with no forced moves, and with the result that they claim."""

from random import Random
from typing import Literal

import pytest

from skerry import GAMES, ISLANDS, InvalidInput, Move, Refusal, kit, to_json
from tests.kit.examples import EXAMPLES
from tests.match.matches import each_game, each_match_of, match_of, matches_of


def logged(match, start=0, stop=None, types=None):
    """The moves that an app logs: all but those that were their mover's only action, and of one of the types."""
    return [
        act
        for turn, act in list(zip(match.turns, match.acts, strict=False))[start:stop]
        if isinstance(act, Move) and not (len(turn.actions) == 1 and (types is None or act.action.type in types))
    ]


@each_match_of(GAMES | EXAMPLES)
def test_a_game_without_its_forced_moves_gives_the_same_state_and_all_the_moves(game, number):
    """The matches have every option, both kinds of chance and resignations. Each also goes on from a random state."""
    match, dice = match_of(game, number), Random(number)
    forced_types = sorted({turn.actions[0].type for turn in match.turns if len(turn.actions) == 1})
    some_types = dice.sample(forced_types, len(forced_types) // 2)
    for start, types in [(0, None), (dice.randrange(len(match.acts)), some_types)]:
        log = {"moves": logged(match, start, types=types), "resigned": match.resigned, "forced_types": types}
        turn = match.referee.replay(match.turns[start].state, **log, forced=True)
        assert (turn.state, turn.events) == (match.turns[-1].state, match.turns[-1].events)
        assert turn.moves == match.moves(start)


def test_the_matches_have_forced_moves_of_seats_and_of_chance_and_right_after_a_resignation():
    steps = [step for match in matches_of("1001-islands") for step in zip(match.acts, match.turns[1:], strict=True)]
    forced = {(turn.status, isinstance(act, Move)) for act, turn in steps if len(turn.actions) == 1}
    assert forced >= {("playing", True), ("chance", True), ("playing", False)}
    assert all(logged(match) != match.moves() for match in matches_of("pig"))


@each_game
def test_the_routes_answer_as_for_the_whole_log(api, game):
    match = match_of(game, 1)
    short = match.record | {"moves": to_json(logged(match)), "forced": True}
    assert len(short["moves"]) < len(match.record["moves"])
    assert api.ok(game, "replay", **short) == to_json(match.turns[-1]) | {"moves": match.record["moves"]}
    assert api.ok(game, "history", **short, seat=0) == api.ok(game, "history", **match.record, seat=0)


def move(seat, type, /, **fields):
    return {"seat": seat, "action": {"type": type, **fields}}


def islands(api, moves, route="replay", **body):
    setup = {"players": 3, "seed": "log", "first_seat": 0}
    return api.post("1001-islands", route, {"setup": setup, "moves": moves} | body)


# A round of three players, with what they chose. A first tile has one place, and the last player gets the last tile.
CHOSEN = [
    move(0, "choose_pile", pile="top"),
    move(0, "take", slot=0),
    move(0, "nominate", seat=1),
    move(1, "take", slot=1),
]
PLACES = [move(seat, "place", column=0) for seat in range(3)]
WHOLE = [*CHOSEN[:2], PLACES[0], *CHOSEN[2:], PLACES[1], move(2, "take", slot=2), PLACES[2]]


def test_forced_moves_are_played_between_the_logged_ones_and_after_the_last(api):
    turn = islands(api, [{"action": one["action"]} for one in CHOSEN], forced=True).json
    assert (turn["moves"], turn["state"]["ply"], turn["state"]["round"]) == (WHOLE, 8, 2)
    assert islands(api, [], forced=True).json["moves"] == []


def test_nothing_is_filled_in_unless_the_log_says_so(api):
    assert (islands(api, CHOSEN).problem, islands(api, CHOSEN).json["index"]) == ((409, "wrong_phase"), 2)
    assert "moves" not in islands(api, WHOLE).json


def test_only_the_forced_moves_of_the_given_types_are_filled_in(api):
    but_the_take = [one for one in WHOLE if one != move(2, "take", slot=2)]
    assert islands(api, but_the_take, forced=True, forced_types=["take"]).json["moves"] == WHOLE
    assert islands(api, CHOSEN, forced=True, forced_types=["place"]).json["moves"] == WHOLE[:6]
    assert islands(api, WHOLE, forced=True, forced_types=[]).json["moves"] == WHOLE


@pytest.mark.parametrize("route", ["replay", "history"])
@pytest.mark.parametrize(
    ("moves", "words", "detail"),
    [
        (
            WHOLE[:3],
            {},
            "Send `nominate`. Just before it, a forced move was filled in: `place` by seat 0.",
        ),
        (
            [*CHOSEN, move(0, "choose_pile", pile="top")],
            {},
            "It is seat 2's turn, not seat 0's. Just before it, forced moves were filled in: "
            "`place` by seat 1, `take` by seat 2 and `place` by seat 2.",
        ),
        (WHOLE[:3], {"language": "fr", "names": ["Ada", "Bo", "Cy"]}, "a été ajouté\u00a0: `place` par Ada."),
        ([*CHOSEN[:3], move(2, "take", slot=1)], {}, "It is seat 1's turn, not seat 2's."),
    ],
    ids=["one", "three", "in French", "none"],
)
def test_a_refusal_points_at_the_log_s_move_and_names_those_filled_in_just_before(api, route, moves, words, detail):
    reply = islands(api, moves, route, forced=True, **words)
    assert (reply.status, reply.json["index"]) == (409, len(moves) - 1)
    assert reply.json["detail"].endswith(detail)


def test_a_refusal_names_no_tile_that_chance_dealt():
    """The dreams' pile of five players ends with one tile, which chance must deal."""
    turn = ISLANDS.new(5, chance="manual")
    while len(turn.actions) > 1 or turn.status == "playing":
        turn = ISLANDS.apply(turn.state, turn.actions[-1])
    with pytest.raises(Refusal) as refused:
        ISLANDS.replay(turn.state, [Move(turn.actions[0])], forced=True)
    assert refused.value.detail.endswith("filled in: `deal` by chance.")


class Tick(kit.Action):
    pass


class Stop(kit.Action):
    pass


class Ticks(kit.Record):
    forced: Literal[0, 100, 4990, 4991] = 0


class Clock(kit.Game[Tick | Stop]):
    """Tick so many times with no choice, or with 0 for ever. Then tick or stop."""

    options: Ticks
    ticks: int

    def start(self) -> None:
        self.ticks = 0

    def actions(self) -> list[Tick | Stop]:
        return [Tick(), Stop()] if 0 < self.options.forced <= self.ticks else [Tick()]

    def play(self, action: Tick | Stop) -> None:
        self.ticks += 1

    def points(self) -> list[int]:
        return [0 for _ in self.seats]


CLOCK = kit.referee(Clock)


def clock(forced):
    return CLOCK.new(2, first_seat=0, options={"forced": forced})


def test_filled_in_moves_count_towards_the_limit_so_a_game_that_is_forced_for_ever_is_refused():
    moves = [move(0, "tick")] * 10
    assert len(CLOCK.replay(clock(4990), moves, forced=True).moves) == 5000
    for call, forced in [(CLOCK.replay, 4991), (CLOCK.history, 0)]:
        with pytest.raises(Refusal, match="With its forced moves, the game has more than 5000 moves") as refused:
            call(clock(forced), moves, forced=True)
        assert refused.value.code == "too_long"


def test_a_refusal_names_only_the_last_five_of_a_long_run():
    with pytest.raises(Refusal, match=r"filled in: 95 others, (`tick` by seat 0(, | and |\.$)){5}"):
        CLOCK.replay(clock(100), [move(1, "stop")], forced=True)


@each_game
@pytest.mark.parametrize("number", [0, 2], ids=["played out", "resigned"])
def test_a_result_must_be_the_true_one(api, game, number):
    match = match_of(game, number)
    scores = to_json(match.turns[-1].scores)
    totals, winners = scores["totals"], scores["winners"]
    for result in ({"totals": totals}, {"winners": winners}, {"totals": totals, "winners": winners}):
        assert api.ok(game, "replay", **match.record, result=result) == to_json(match.turns[-1])
    loser = scores["ranks"].index(max(scores["ranks"]))
    for result in (
        {"totals": [totals[0] - 1, *totals[1:]], "winners": winners},
        {"totals": totals, "winners": [loser]},
        {"winners": [*winners, loser]},
        {"winners": []},
    ):
        reply = api.post(game, "replay", match.record | {"result": result})
        assert reply.problem == (409, "wrong_result") and "index" not in reply.json
        assert reply.json["detail"] == f"The true result has the `totals` {totals} and the `winners` {winners}."


def test_the_winners_of_a_shared_win_may_come_in_any_order_but_none_may_lack():
    """With nothing on their tiles and no dream that scores for that, all three players tie."""
    tiles = [tile | ({} if "dream" in tile else {"symbols": []}) for tile in ISLANDS.describe()["tiles"]]
    state = ISLANDS.new(3, options={"tiles": tiles}).state
    end = ISLANDS.advance(state, bots=dict.fromkeys(range(3), "random")).state
    assert ISLANDS.replay(end, [], result={"totals": [0, 0, 0], "winners": [2, 0, 1]}).status == "over"
    with pytest.raises(Refusal, match=r"`winners` \[0, 1, 2\]"):
        ISLANDS.replay(end, [], result={"winners": [0, 1]})


@pytest.mark.parametrize("result", [{"totals": [0, 0, 0]}, {"winners": []}])
def test_an_unfinished_game_has_no_result_though_the_claim_is_how_it_stands(api, result):
    reply = islands(api, CHOSEN[:1], result=result)
    assert reply.problem == (409, "wrong_result") and reply.json["detail"].startswith("The game is not over")


@pytest.mark.parametrize(
    ("fields", "pointer", "cause"),
    [
        ({"forced_types": ["take"]}, "/forced_types", "Send `forced: true`"),
        ({"forced": True, "forced_types": ["take", "draw"]}, "/forced_types/1", "no action of the type 'draw'. It has"),
        ({"forced": True, "forced_types": "take"}, "/forced_types", "Expected"),
        ({"forced": 1}, "/forced", "Expected"),
        ({"result": {}}, "/result", "`totals`, `winners` or both"),
        ({"result": {"totals": [1, 2]}}, "/result/totals", "one total for each seat: 3, not 2"),
        ({"result": {"winners": [3]}}, "/result/winners/0", "no seat 3"),
    ],
)
def test_bad_fields_are_invalid_with_their_cause_before_any_move_is_judged(api, fields, pointer, cause):
    illegal = [move(1, "take", slot=0)]
    reply = islands(api, illegal, **fields)
    assert (reply.problem, reply.pointers) == ((422, "invalid_request"), [pointer]) and cause in reply.json["detail"]
    with pytest.raises(InvalidInput, match=f"^{pointer}: .*{cause}"):
        ISLANDS.replay(ISLANDS.new(3, first_seat=0), illegal, **fields)


def test_history_takes_no_result(api):
    assert islands(api, [], "history", result={"winners": [0]}).pointers == ["/result"]


@pytest.mark.parametrize(
    ("fields", "hint"),
    [
        ({"at": 0}, "The fields are `action`, `seat`."),
        ({"seat": 0, "seats": 0}, "The fields are `action`, `seat`."),
        ({"saet": 0}, "Did you mean `seat`?"),
    ],
)
def test_a_move_s_unknown_field_is_told_only_a_name_that_is_close_and_not_there(api, fields, hint):
    reply = islands(api, [{"action": CHOSEN[0]["action"]} | fields])
    assert reply.problem == (422, "invalid_request") and reply.json["detail"].endswith(f"here. {hint}")
