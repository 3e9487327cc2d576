"""Write the pictures in docs/images/: a game of each kind between bots, stopped part of the way through."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from skerry.bots import Bot
from skerry.games import ENTDECKER, ISLANDS
from skerry.referee import Referee

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
NAMES = ("Ada", "Bo", "Cy", "Di")


def draw(referee: Referee[Any, Any, Any], bot: Bot, seed: str, ready: Callable[[Any], bool]) -> None:
    turn = referee.new(len(NAMES), seed=seed)
    while not ready(turn.state):
        turn = referee.apply(turn.state, referee.suggest(turn.state, bot))
    path = IMAGES / f"{referee.rules.id}.svg"
    path.write_bytes(referee.render(turn.state, turn.to_move, names=NAMES).encode())
    print(path)


def main() -> None:
    IMAGES.mkdir(parents=True, exist_ok=True)
    draw(ISLANDS, "random", "lagoon", lambda state: state.round >= 13 and state.phase == "take")
    draw(ENTDECKER, "greedy", "lagoon", lambda state: len(state.board.items) >= 76 and state.phase == "place")


if __name__ == "__main__":
    main()
