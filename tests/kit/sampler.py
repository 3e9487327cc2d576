"""A pointless game that uses all that the kit has, under awkward names, and with no picture of its own."""

from typing import Final, Literal

from skerry import kit

MARKUP = "<script>alert('&')</script> {name} {0}"


class Card(kit.Record):
    rank: int
    suit: Literal["red", "black"]


class Turn(kit.Record):
    """Has the name of one of Skerry's schemas."""

    seat: int
    card: Card | None = None
    type: Literal["plain"] = "plain"


class Take(kit.Action):
    pass


class Lay(kit.Action):
    card: kit.Secret[Card]


class Ask(kit.Action):
    seat: int


class Mark(kit.Action):
    """Has the name of another game's action."""

    place: tuple[int, int]

    def __str__(self):
        return f"{MARKUP} {self.place}"


class Options(kit.Record):
    length: Literal["short", "long"] = "short"
    doubled: bool = False


DECK = [Card(rank, suit) for rank in (1, 2, 3, 3) for suit in ("red", "black")]


class Sampler(kit.Game[Take | Lay | Ask | Mark], id="2048", name="<b>{2048}</b>", players=range(2, 9), version=3):
    """Lay <i>{cards}</i>."""

    MOVES: Final = {"short": 12, "long": 20}

    options: Options
    deck: list[kit.Secret[Card]]
    hands: list[list[kit.Secret[Card]]]
    laid: dict[str, list[int]] = {}  # noqa: RUF012 (the kit copies a default)
    last: Turn | None = None
    spare: int | None = 5
    marks: list[tuple[int, int]]
    luck: float = 0
    motto: str = MARKUP
    moves: int = 0
    value_type: bool = True  # as an attribute of its schema is called

    def start(self):
        self.deck, self.hands, self.marks = self.deal(DECK), [[] for _ in self.seats], []

    def actions(self):
        if self.moves >= self.MOVES[self.options.length]:
            return
        if self.deck:
            yield Take()
        yield from (Lay(card) for card in self.hands[self.turn] if self.look(card).rank > 1)
        yield from (Ask(seat) for seat in self.seats if self.hands[seat] and seat != self.turn)
        yield Mark((self.turn, self.moves))

    def play(self, action):
        self.last, self.spare = Turn(self.turn), None
        match action:
            case Take():
                self.hands[self.turn].append(card := self.deck.pop())
                self.show(card, to=self.turn)
                self.log(f"{kit.name_of(self.turn)} takes {card}. {self.motto}")
            case Lay(card):
                self.hands[self.turn].remove(card)
                self.last = Turn(self.turn, self.reveal(card))
                self.laid.setdefault(self.look(card).suit, []).append(self.turn)
            case Ask(seat):
                question = f"Has {kit.name_of(seat)} a red card?"
                self.luck += self.announce(
                    question, lambda cards: "red" in [one.suit for one in cards], self.hands[seat]
                )
            case Mark(place):
                self.marks.append(place)
                self.luck += self.draw([0.5, 0.5, 2]) * self.draw(DECK).rank
        self.moves += 1
        self.pass_turn()

    def points(self):
        return [sum(seats.count(seat) for seats in self.laid.values()) << self.options.doubled for seat in self.seats]
