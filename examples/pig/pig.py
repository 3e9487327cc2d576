from typing import Literal

from skerry import kit


class Roll(kit.Action):
    """Roll the die, and risk what this turn has made."""


class Hold(kit.Action):
    """Bank what this turn has made."""


class Options(kit.Record):
    goal: Literal[20, 50, 100] = 100


class Pig(kit.Game[Roll | Hold], players=range(2, 7)):
    """Roll a die as often as you dare.

    Each roll adds to your stake, but a 1 loses it and ends your turn. Hold to bank your stake. The first to bank the
    goal wins.
    """

    options: Options
    banked: list[int]
    stake: int = 0

    def start(self) -> None:
        self.banked = [0 for _ in self.seats]

    def actions(self) -> list[Roll | Hold]:
        if max(self.banked) >= self.options.goal:
            return []
        return [Roll(), Hold()] if self.stake else [Roll()]

    def play(self, action: Roll | Hold) -> None:
        if isinstance(action, Hold):
            self.banked[self.turn] += self.stake
            self.log(f"{kit.name_of(self.turn)} has banked {self.banked[self.turn]}.")
        elif (die := self.draw(range(1, 7))) > 1:
            self.stake += die
            return
        else:
            self.log(f"{kit.name_of(self.turn)} loses a stake of {self.stake}.")
        self.stake = 0
        self.pass_turn()

    def points(self) -> list[int]:
        return self.banked

    def picture(self) -> str:
        return f"Goal: {self.options.goal}\nAt stake for {kit.name_of(self.turn)}: {self.stake}"
