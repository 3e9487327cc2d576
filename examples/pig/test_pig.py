from pig import Hold, Pig, Roll
from skerry import kit

referee = kit.referee(Pig)


def rolled(turn, *dice):
    """Roll these dice, in a game whose chance is ours to play."""
    for die in dice:
        turn = referee.apply(turn.state, Roll())
        turn = referee.apply(turn.state, referee.load_action({"type": "outcome", "value": str(die)}))
    return turn


def new():
    return referee.new(3, chance="manual", first_seat=0, options={"goal": 20})


def test_holding_banks_the_stake():
    turn = referee.apply(rolled(new(), 4, 5).state, Hold())
    assert (turn.scores.totals, turn.to_move, turn.actions) == ((9, 0, 0), 1, (Roll(),))


def test_a_one_loses_the_stake_and_the_turn():
    turn = rolled(new(), 6, 1)
    assert (turn.state.stake, turn.scores.totals, turn.to_move) == (0, (0, 0, 0), 1)


def test_the_goal_wins_only_once_it_is_banked():
    turn = rolled(new(), 5, 5, 5, 5)
    assert turn.status == "playing"
    assert referee.apply(turn.state, Hold()).scores.winners == (0,)
