from typing import Literal

from skerry import kit

FACES = range(1, 7)


class Bid(kit.Action):
    """Claim that at least so many of all the dice show this face."""

    count: int
    face: int

    def __str__(self) -> str:
        return f"Bid {self.count} x {self.face}"


class Call(kit.Action):
    """Doubt the last bid, and lift all the cups."""


class Options(kit.Record):
    dice: Literal[1, 2, 3, 4, 5] = 5


class LiarsDice(kit.Game[Bid | Call], name="Liar's dice", players=range(2, 7)):
    """Bid on dice that you cannot see, or call a bluff.

    Everyone rolls in secret. In turn, bid more dice, or as many of a higher face, or call the last bid.

    After a call all the dice are shown. Whoever was wrong loses a die, and begins the next round. The last player with
    a die wins.
    """

    options: Options
    cups: list[list[kit.Secret[int]]]
    bid: Bid | None = None
    bidder: int = 0

    def start(self) -> None:
        self.roll([self.options.dice for _ in self.seats])

    def actions(self) -> list[Bid | Call]:
        dice = self.points()
        if sum(dice) == max(dice):
            return []
        last = (self.bid.count, self.bid.face) if self.bid else (0, 0)
        bids = [Bid(count, face) for count in range(1, sum(dice) + 1) for face in FACES if (count, face) > last]
        return [Call(), *bids] if self.bid else [*bids]

    def play(self, action: Bid | Call) -> None:
        if isinstance(action, Bid):
            self.bid, self.bidder = action, self.turn
            self.pass_turn()
        elif self.bid:
            shown = [self.reveal(die) for cup in self.cups for die in cup]
            loser = self.turn if shown.count(self.bid.face) >= self.bid.count else self.bidder
            self.log(f"{kit.name_of(loser)} loses a die.")
            self.roll([len(cup) - (seat == loser) for seat, cup in enumerate(self.cups)])
            self.bid, self.turn = None, loser
        while not self.cups[self.turn]:
            self.pass_turn()

    def roll(self, dice: list[int]) -> None:
        """Fill each cup. Every die is a deal of its own, as two may show the same face."""
        self.cups = [[self.deal(FACES, to=[seat])[0] for _ in range(dice[seat])] for seat in self.seats]

    def points(self) -> list[int]:
        return [len(cup) for cup in self.cups]

    def defects(self) -> list[str]:
        return [] if any(self.cups) and self.bidder in self.seats else ["Somebody has a die, and the bidder a seat."]

    def picture(self) -> kit.Grid:
        rows = [[kit.Cell(die, seat=seat) for die in cup] for seat, cup in enumerate(self.cups)]
        return kit.Grid(rows, f"{kit.name_of(self.bidder)}: {self.bid}" if self.bid else "Nobody has bid yet.")
