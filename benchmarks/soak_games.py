"""The games that the soak's clients play. Each checks every answer against the engine's own."""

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


async def stateless_game(number, call, check):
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


async def sealed_game(number, call, check):
    """Play a whole sealed game, in which every seat looks after each move. Return what kind of game it was."""
    game, referee, players = table(number)
    tickets = {}

    async def send(seat, route, **body):
        answer = json.loads(await call(f"{game}/sealed/{route}", body))
        tickets[seat] = answer.get("ticket") or tickets.get(seat)
        return answer

    await send(None, "new", players=players, seed=str(number))
    for seat in range(players):
        answer = await send(seat, "join", ticket=tickets[None], claim=f"the claim of seat {seat}")
        if answer.get("code") == "unknown_game":
            return "sealed games lost before they began"
    mover = players - 1
    for turn, action in play(game, players, number):
        # The last mover looks again first, as only their ticket has the newest move if the store has just lost it.
        for seat in sorted(range(players), key=lambda seat: seat != mover):
            answer = await send(seat, "view", ticket=tickets[seat])
            if answer.get("code") == "unknown_game" or answer["state"]["ply"] < turn.state.ply:
                await send(mover, "view", ticket=tickets[mover])
                answer = await send(seat, "view", ticket=tickets[seat])
            check(answer["state"] == to_json(referee.view(turn.state, seat).state))
        if action is not None:
            await send(mover := turn.to_move, "play", ticket=tickets[mover], action=action)
    check(answer["scores"] == to_json(turn.scores))
    return "sealed games restored" if answer["match"]["restored"] else "sealed games"
