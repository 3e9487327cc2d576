"""What words, pictures, `advance` and `history` cost a worker, beside the plain calls that they add to or replace."""

import http.client
from collections import Counter
from itertools import count, islice

from benchmarks import engines, other_logs, service
from skerry import GAMES
from skerry.writing import write
from tests.support.games import play

BATCH = 25
WORDS = {"language": "fr", "names": ["Ada", "Bo", "Cy", "Di"]}
BOTS = dict.fromkeys(range(1, service.PLAYERS), "greedy")


class Meter:
    """Sends a game's calls to a worker, and adds up its CPU and the bodies' bytes under a name."""

    def __init__(self, server, game):
        self.connection, self.game = http.client.HTTPConnection("127.0.0.1", server.port), game
        self.cpu, self.bytes = Counter(), Counter()

    def send(self, name, calls):
        bodies = [(f"/v1/games/{self.game}/{route}", write(body)) for route, body in calls]
        began = float(self._ask("GET", "/cpu"))
        for path, body in bodies:
            self.bytes[name] += len(body) + len(self._ask("POST", path, body))
        self.cpu[name] += float(self._ask("GET", "/cpu")) - began

    def _ask(self, method, path, body=None):
        self.connection.request(method, path, body, {"Content-Type": "application/json"})
        response = self.connection.getresponse()
        answer = response.read()
        assert response.status == 200, answer[:200]
        return answer


def words_and_pictures(meter, moves):
    """Each move of whole random games, without words and with them, and the picture that its mover chose it on."""
    played = (move for seed in count() for move in play(meter.game, service.PLAYERS, seed) if move[1])
    for number in range(moves // BATCH + 4):
        batch = [({"state": turn.state, "seat": turn.to_move}, action) for turn, action in islice(played, BATCH)]
        meter.send("apply", [("apply", body | {"action": action}) for body, action in batch])
        meter.send("words", [("apply", body | {"action": action} | WORDS) for body, action in batch])
        meter.send("picture", [("render", body | WORDS) for body, _ in batch])
        if number == 3:  # so far, a warm-up
            meter.cpu.clear()


def against_bots(meter, games):
    """A person in seat 0 plays as `greedy` would. Each of their decisions, and the bots' moves after it, both ways."""
    referee, bots = GAMES[meter.game], [{"seat": seat, "bot": bot} for seat, bot in BOTS.items()]
    for seed in range(games):
        turn = referee.new(service.PLAYERS, seed=str(seed), first_seat=0)
        at_once, one_by_one = [], []
        while turn.status != "over":
            state, action = turn.state, referee.suggest(turn.state)
            at_once.append(("advance", {"state": state, "action": action, "seat": 0, "bots": bots}))
            turn = referee.advance(state, action, bots=BOTS)
            assert not turn.more
            for move in turn.moves:
                one_by_one += [("suggest", {"state": state})] if move.seat in BOTS else []
                one_by_one.append(("apply", {"state": state, "action": move.action, "seat": move.seat}))
                state = referee.apply(state, move.action).state
        meter.send("advance", at_once)
        meter.send("one by one", one_by_one)


def last_pages(meter, rounds):
    """The last 200 steps, with their states, of a game of 5,000 moves and of its first 500."""
    record = engines.long_game(GAMES[meter.game], 5000)
    for _ in range(rounds):
        for moves in (5000, 500):
            page = {"moves": record["moves"][:moves], "since": moves - 199, "states": True}
            meter.send(moves, [("history", record | page)])


def rows(size):
    with service.worker("uncached") as server:
        for game in GAMES:
            meter = Meter(server, game)
            words_and_pictures(meter, 600 * size)
            against_bots(meter, size)
            yield _row("`apply` with words ÷ without", game, meter.cpu, "words", "apply", 1.5)
            yield _row("an SVG with words ÷ `apply`", game, meter.cpu, "picture", "apply", 4)
            versus = "a game against bots by `advance` ÷ by `suggest` and `apply`"
            yield _row(f"{versus}, CPU", game, meter.cpu, "advance", "one by one", 0.5)
            yield _row(f"{versus}, bytes", game, meter.bytes, "advance", "one by one", 0.33, "bytes")
        meter = Meter(server, "entdecker")  # no game of 1001 Islands has 500 moves
        last_pages(meter, 3 * size)
        yield _row("a page of history at 5,000 moves ÷ at 500", meter.game, meter.cpu, 5000, 500, 10)
    yield from other_logs.rows(size)


def _row(measure, game, sums, above, below, limit, unit="s"):
    raw = " ÷ ".join(f"{round(sums[name], 2):,}" for name in (above, below))
    return measure, game, sums[above] / sums[below], "≤", limit, f"{raw} {unit} in all"
