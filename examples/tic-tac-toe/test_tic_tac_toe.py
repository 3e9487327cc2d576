from collections import Counter

from skerry import kit
from tic_tac_toe import Mark, TicTacToe

referee = kit.referee(TicTacToe)


def after(*cells):
    turn = referee.new(2, first_seat=0)
    for cell in cells:
        turn = referee.apply(turn.state, Mark(cell))
    return turn


def test_three_in_a_row_win():
    turn = after(0, 3, 1, 4, 2)
    assert (turn.status, turn.scores.winners) == ("over", (0,))


def test_a_marked_cell_is_refused():
    assert referee.validate(after(4).state, Mark(4)).code == "illegal_action"


def test_it_has_the_known_numbers_of_positions_and_games():
    endings = {}  # for each position, how many games from there end with which winners

    def count(turn):
        position = tuple(turn.state.cells)
        if position not in endings:
            later = [count(referee.apply(turn.state, action)) for action in turn.actions]
            endings[position] = sum(later, Counter()) if later else Counter([turn.scores.winners])
        return endings[position]

    games = count(after())
    assert (len(endings), games.total()) == (5_478, 255_168)
    assert games == {(0,): 131_184, (1,): 77_904, (0, 1): 46_080}
