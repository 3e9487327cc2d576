"""Two players who choose at random play a whole game of 1001 Islands."""

import random
import sys

from skerry_client import IslandsEvent, IslandsPlaceAction, RefusedError, Skerry


def show(events: list[IslandsEvent]) -> None:
    for event in events:
        if event.type == "round_started":
            print(f"Round {event.round}")
        elif event.type == "tile_placed":
            print(f"  Seat {event.seat} lays {event.tile} in column {event.column}")


url = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
with Skerry(url, api_key=sys.argv[2] if len(sys.argv) > 2 else None) as skerry:
    turn = skerry.islands.new(players=2)
    show(turn.events)

    try:
        skerry.islands.apply(turn.state, IslandsPlaceAction(column=0))
    except RefusedError as refused:
        print(f"Refused, {refused.code}: {refused.detail}")

    while turn.status != "over":
        turn = skerry.islands.apply(turn.state, random.choice(turn.actions), seat=turn.to_move)
        show(turn.events)

print(f"Totals: {turn.scores.totals}. Winners: {turn.scores.winners}.")
