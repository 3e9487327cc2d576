"""`reveals` is false just when taking a move back is fair."""

from skerry import Move
from skerry.writing import write
from tests.match.matches import each_game, each_match, match_of, matches_of


def learnt(referee, state, action, seat, tries):
    """Whether a seat can tell, after the move, this game from one that looked the same to it before."""
    place = len(state.players) if seat is None else seat
    seen = write(referee.apply(state, action, views=True).views[place])
    twins = (referee.sample(referee.view(state, seat).state, seed) for seed in range(tries))
    return any(write(referee.apply(twin, action, views=True).views[place]) != seen for twin in twins)


def moves_of(match):
    """Each seat's move, with the state before it and the answer to it."""
    for before, act, after in zip(match.turns, match.acts, match.turns[1:], strict=False):
        if isinstance(act, Move) and act.seat is not None:
            yield before.state, act.action, after


@each_match
def test_a_move_that_reveals_nothing_teaches_no_seat_anything(game, number):
    match = match_of(game, number)
    quiet = [(state, action) for state, action, after in moves_of(match) if not after.reveals]
    by_kind = {(action.type, state.ply % 5): (state, action) for state, action in quiet}
    for state, action in by_kind.values():
        for seat in range(match.setup["players"]):
            assert not learnt(match.referee, state, action, seat, tries=2), (state.ply, action, seat)
    assert len(by_kind) >= 5


@each_game
def test_a_move_that_reveals_without_chance_teaches_some_seat_something(game):
    shown = 0
    for match in matches_of(game):
        for state, action, after in moves_of(match):
            if after.reveals and after.state.secrets.draws == state.secrets.draws and shown < 40:
                seats = range(match.setup["players"])
                assert any(learnt(match.referee, state, action, seat, tries=12) for seat in seats), (state.ply, action)
                shown += 1
    assert shown >= 10


@each_match
def test_chance_always_reveals_and_a_resignation_never_does(game, number):
    match = match_of(game, number)
    for before, act, after in zip(match.turns, match.acts, match.turns[1:], strict=False):
        if not isinstance(act, Move):
            assert after.reveals is False
        elif before.status == "chance" or after.state.secrets.draws != before.state.secrets.draws:
            assert after.reveals is True


@each_game
def test_a_replay_says_it_of_its_last_move_and_an_answer_without_a_move_is_silent(api, game):
    match = match_of(game, 0)
    said = [api.ok(game, "replay", **match.record | {"moves": match.record["moves"][:count]}) for count in range(25)]
    assert [answer.get("reveals") for answer in said] == [None, *(turn.reveals for turn in match.turns[1:25])]
    assert {answer.get("reveals") for answer in said} == {None, True, False}
