"""Games on the kit: their speed beside OpenSpiel's and our own games', and how their bots play."""

import time
from collections import defaultdict
from itertools import count, islice
from random import Random
from statistics import fmean, quantiles

from benchmarks import service
from benchmarks.features import BATCH, Meter
from skerry import ENTDECKER, ISLANDS
from tests.kit.examples import EXAMPLES, LISTED
from tests.support.bot_games import play_out, wins

TIC_TAC_TOE, LIARS_DICE = EXAMPLES["tic-tac-toe"], EXAMPLES["liars-dice"]
STEPS = 200


def random_moves(referee, players):
    """Each Turn of whole random games, with the action that is then applied, for ever."""
    dice = Random(0)
    for seed in count():
        turn = referee.new(players, seed=str(seed))
        while turn.actions:
            yield turn, (action := dice.choice(turn.actions))
            turn = referee.apply(turn.state, action)


def open_spiel_moves():
    """The same for the tic-tac-toe that OpenSpiel has in Python. It checks no action, and keeps no earlier state."""
    from open_spiel.python.games.tic_tac_toe import TicTacToeGame  # here, as no other part needs OpenSpiel

    game, dice = TicTacToeGame(), Random(0)
    while True:
        state = game.new_initial_state()
        while not state.is_terminal():
            yield state, (action := dice.choice(state.legal_actions()))
            state.apply_action(action)


def steps_a_second(batches):
    steppers, seconds = (random_moves(TIC_TAC_TOE, 2), open_spiel_moves()), [0, 0]
    for stepper in steppers:
        next(stepper)
    for _ in range(batches):
        for index, stepper in enumerate(steppers):
            began = time.process_time()
            for _ in islice(stepper, STEPS):
                pass
            seconds[index] += time.process_time() - began
    return [batches * STEPS / spent for spent in seconds]


def apply_cpu(batches):
    """A worker's seconds for an `apply` of tic-tac-toe, and for one of 1001 Islands, after a warm-up."""
    with service.worker("uncached", SKERRY_GAMES=LISTED) as server:
        games = [
            (Meter(server, one.rules.id), random_moves(one, seats)) for one, seats in ((TIC_TAC_TOE, 2), (ISLANDS, 4))
        ]
        for batch in range(-4, batches):
            for meter, moves in games:
                calls = [("apply", {"state": turn.state, "action": action}) for turn, action in islice(moves, BATCH)]
                meter.send("apply" if batch >= 0 else "warm-up", calls)
        return [meter.cpu["apply"] / (batches * BATCH) for meter, _ in games]


def bot_rows(size):
    """The games are played in rounds, so that a slow spell of the machine falls on each of them."""
    costs, lost = defaultdict(lambda: defaultdict(list)), 0
    for number in range(200):
        seat, seed = number % 2, f"kit {number}"
        bots = ["strong", "random"][:: 1 - 2 * seat]
        end = play_out(TIC_TAC_TOE, TIC_TAC_TOE.new(2, seed=seed, first_seat=0), bots, seed, costs["tic-tac-toe"])
        lost += seat not in end.scores.winners
        if number % (120 // size) == 0:
            for referee in (ENTDECKER, EXAMPLES["pig"], LIARS_DICE):
                play_out(referee, referee.new(2, seed=seed), ["strong", "greedy"], seed, costs[referee.rules.id])
    yield "games that `strong` loses to `random`", "tic-tac-toe", lost, "≤", 0, "200 games"
    share = fmean(wins(LIARS_DICE, "strong", "random", 40 * size))
    yield "share that `strong` wins against `random`", "liars-dice", share, "≥", 0.9, f"{40 * size} games"
    p99 = {game: quantiles([spent for spent, _ in by_bot["strong"]], n=100)[-1] for game, by_bot in costs.items()}
    for game in EXAMPLES:
        raw = f"{p99[game]:.1f} ÷ {p99['entdecker']:.1f} ms"
        yield "p99 of a `strong` move ÷ Entdecker's", game, p99[game] / p99["entdecker"], "≤", 1.25, raw


def rows(size):
    ours, theirs = steps_a_second(100 * size)
    yield "steps ÷ OpenSpiel's in Python", "tic-tac-toe", ours / theirs, "≥", 1, f"{ours:,.0f} ÷ {theirs:,.0f} a second"
    ours, islands = apply_cpu(20 * size)
    raw = f"{ours * 1e6:,.0f} ÷ {islands * 1e6:,.0f} µs"
    yield "worker CPU for `apply` ÷ 1001 Islands'", "tic-tac-toe", ours / islands, "≤", 1, raw
    yield from bot_rows(size)
