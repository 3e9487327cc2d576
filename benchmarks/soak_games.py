"""The games that the soak's clients play. Each checks every answer against the engine's own."""

import asyncio
import json

from skerry import GAMES, to_json
from skerry.referee.turn import with_views
from skerry.writing import write
from tests.support.games import play


def table(number):
    """The game, the referee and the number of players of the soak's nth table."""
    game = list(GAMES)[number % len(GAMES)]
    seats = GAMES[game].rules.seats
    return game, GAMES[game], seats[number // len(GAMES) % len(seats)]


async def stateless_game(number, call, check, _):
    """Play a whole game by `apply`, with the other routes among its moves."""
    game, referee, players = table(number)
    chance = "manual" if number % 7 == 0 else "seeded"
    setup = {"players": players, "chance": chance} | ({"seed": str(number)} if chance == "seeded" else {})

    async def expect(route, body, answer):
        check(await call(f"{game}/{route}", body) == (answer if isinstance(answer, bytes) else write(answer)))

    route, body, moves = "new", setup, []
    for turn, action in play(game, players, number, chance):
        await expect(route, body, with_views(referee.rules, turn) if body.get("views") else turn)
        state = {"state": turn.state}
        if action is None:
            break
        for _ in range(0 if len(moves) % 10 else 2):  # two spectators look, so that the second can hit
            await expect("view", state, referee.view(turn.state))
        if len(moves) % 50 == 25:
            await expect("validate", state | {"action": action}, {"legal": True})
            await expect("render", state, referee.render(turn.state).encode("ascii", "xmlcharrefreplace"))
            await expect("advance", state | {"action": action}, referee.advance(turn.state, action))
        moves.append({"action": action})
        route, body = "apply", state | {"action": action, "views": len(moves) % 20 == 0}
    await expect("score", state, turn.scores)
    await expect("replay", {"setup": setup, "moves": moves}, turn)
    await expect("history", {"setup": setup, "moves": moves}, referee.history(referee.new(**setup), moves))
    return "games"


async def sealed_game(number, call, check, watch):
    """Play a whole sealed game. A waiter must hear of each move, and the next mover and one other seat then look."""
    game, referee, players = table(number)
    tickets = {}

    async def send(seat, route, **body):
        answer = json.loads(await call(f"{game}/sealed/{route}", body))
        tickets[seat] = answer["ticket"]
        return answer

    async def next_version(match):
        route = f"{game}/sealed/version?id={match['id']}&after={match['version']}"
        while (version := json.loads(await watch(route))["version"]) == match["version"]:
            pass
        return version

    await send(None, "new", players=players, seed=str(number))
    for seat in range(players):
        await send(seat, "join", ticket=tickets[None], claim=f"the claim of seat {seat}")
    for turn, action in play(game, players, number):
        for seat in {turn.to_move, turn.state.ply % players}:
            answer = await send(seat, "view", ticket=tickets[seat])
            check(answer["state"] == to_json(referee.view(turn.state, seat).state))
        if action is not None:
            move = send(turn.to_move, "play", ticket=tickets[turn.to_move], action=action)
            heard, played = await asyncio.gather(next_version(answer["match"]), move)
            check(heard == played["match"]["version"])
    check(answer["scores"] == to_json(turn.scores) and not answer["match"]["restored"])
    return "sealed games"
