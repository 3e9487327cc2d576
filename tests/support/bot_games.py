"""Whole games between bots, for tests and benchmarks."""

from time import process_time

MOST_MOVES = 5000  # what one replay takes, so that a game of bots can always be audited


def play_out(referee, turn, bots, seed, costs=None):
    """The last Turn of a seeded game, not over if the bots stalled.

    For each choice, its milliseconds and the work that the bot declares for it go into the bot's list in `costs`.
    """
    for _ in range(MOST_MOVES):
        if turn.status == "over":
            break
        action = turn.actions[0]
        if len(turn.actions) > 1:
            bot, began = bots[turn.to_move], process_time()
            action = referee.suggest(turn.state, bot, seed)
            if costs is not None:
                spent, view = process_time() - began, referee.rules.view(turn.state, turn.to_move)
                costs[bot].append((spent * 1e3, referee.rules.bots.estimate_ms(bot, view, turn.actions)))
        turn = referee.apply(turn.state, action)
    return turn


def wins(referee, bot, rival, games, *, players=2, options=None, costs=None):
    """For each deal, the share of its games that `bot` wins, playing it once from each seat. A shared win is split."""
    shares = []
    for deal in range(games // players):
        seed, won = f"match {deal}", 0
        for seat in range(players):
            bots = [bot if other == seat else rival for other in range(players)]
            end = play_out(referee, referee.new(players, seed=seed, options=options), bots, seed, costs)
            won += (seat in end.scores.winners) / (len(end.scores.winners) or 1)
        shares.append(won / players)
    return shares


def tables(referee, bots, games):
    """The last Turn of each game, with each number of players in turn, and `bots` seated in rotation."""
    seats = referee.rules.seats
    for game in range(games):
        players, seed = seats[game % len(seats)], f"table {game}"
        seated = [bots[(game // len(seats) + seat) % len(bots)] for seat in range(players)]
        yield play_out(referee, referee.new(players, seed=seed), seated, seed)
