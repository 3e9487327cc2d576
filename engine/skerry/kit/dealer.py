"""The dealer, who stands behind a game's calls for chance and secrets, and writes down the events."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from skerry.kit.errors import Misuse
from skerry.kit.events import Announced, Dealt, Drawn, Known, Logged, Revealed, Shown
from skerry.kit.limits import MAX_CHOICES, MAX_DRAWS
from skerry.kit.values import Secret
from skerry.state import Events

T = TypeVar("T")
F = TypeVar("F", bound=int | str)

Chooser = Callable[[Sequence[Any], int | None], Any]
"""Picks one of some values, given the seat that it is dealt to, if there is one."""

_SECRET = re.compile(r"\{secret (\d{1,10})\}")


class Pack(NamedTuple):
    """One call of `deal`: all the cards that were shuffled, and the ids of those that were dealt."""

    cards: tuple[Any, ...]
    ids: tuple[int, ...]


class Dealer:
    """Keeps the secrets of one table. Outside `start` and `play` it has no `choose`, and only lets a game look."""

    __slots__ = (
        "choose",
        "dealt",
        "disclosures",
        "draws",
        "events",
        "packs",
        "revealed",
        "seats",
        "seen_by",
        "values",
        "viewer",
    )

    def __init__(self, seats: range) -> None:
        self.seats = seats
        self.packs: list[Pack] = []
        self.seen_by: dict[int, tuple[int, ...]] = {}  # has every secret's id
        self.revealed: set[int] = set()
        self.values: dict[int, Any] = {}  # in a view, only those that its seat has seen
        self.disclosures = self.dealt = 0
        self.viewer: int | None = None
        self.choose: Chooser | None = None

    def copy(self) -> "Dealer":
        twin = Dealer(self.seats)
        twin.packs, twin.seen_by = self.packs.copy(), self.seen_by.copy()
        twin.revealed, twin.values, twin.dealt = self.revealed.copy(), self.values.copy(), self.dealt
        return twin

    def begin_move(self, choose: Chooser) -> None:
        self.choose, self.viewer, self.draws = choose, None, 0
        self.events: Events = []

    def end_move(self, next_mover: int) -> None:
        self.choose, self.viewer = None, next_mover

    def log(self, line: str) -> None:
        self._check_move("log")
        self.events.append(Logged(self.with_values(str(line))))

    def draw(self, choices: Sequence[T]) -> T:
        value: T = self._chooser("draw", choices, 1)(choices, None)
        words = self.with_values(str(value))
        last = self._take_last(Drawn)
        self.events.append(Drawn((*last.values, words) if last else (words,)))
        return value

    def deal(self, cards: Sequence[T], to: Iterable[int | None] | None) -> list[Secret[T]]:
        if isinstance(to, int):
            raise Misuse("`deal` takes a seat for each card, such as `to=[seat]`, or `to=[seat] * 5`.")
        seats = [None] * len(cards) if to is None else list(to)
        if not seats:
            return []
        choose, left = self._chooser("deal", cards, len(seats)), list(cards)
        if len(seats) > len(left):
            raise Misuse(f"`deal` cannot give {len(seats)} of {len(left)} cards. Deal each die by a call of its own.")
        if isinstance(left[0], Secret):
            raise Misuse("`deal` takes values, and not secrets. To pick one of some secrets at random, `draw` it.")
        ids = tuple(range(self.dealt, self.dealt + len(seats)))
        self.dealt += len(seats)
        self.packs.append(Pack(tuple(cards), ids))
        for id, seat in zip(ids, seats, strict=True):
            self.seen_by[id] = () if seat is None else (self._seat(seat),)
            self.values[id] = choose(left, seat)
            left.remove(self.values[id])
        last = self._take_last(Dealt)
        self.events.append(Dealt(last.secrets + ids if last else ids))
        return [Secret(id) for id in ids]

    def look(self, secret: Secret[Any], default: Any) -> Any:
        return self._value_seen(self._id(secret), default)

    def show(self, secret: Secret[Any], to: int) -> None:
        self._check_move("show")
        id, seat = self._id(secret), self._seat(to)
        if id not in self.revealed and seat not in self.seen_by[id]:
            self.seen_by[id] = tuple(sorted((*self.seen_by[id], seat)))
            self.disclosures += 1
            last = self.events[-1] if self.events else None
            earlier = self._take_last(Shown) if isinstance(last, Shown) and last.seat == seat else None
            self.events.append(Shown(seat, (*earlier.secrets, id) if earlier else (id,)))

    def reveal(self, secret: Secret[Any]) -> Any:
        self._check_move("reveal")
        id = self._id(secret)
        if id not in self.revealed:
            self.revealed.add(id)
            self.disclosures += 1
            known, last = Known(id, self.values[id]), self._take_last(Revealed)
            self.events.append(Revealed((*last.secrets, known) if last else (known,)))
        return self.values[id]

    def announce(self, question: str, answer: Callable[[list[Any]], F], secrets: Iterable[Secret[Any]]) -> F:
        self._check_move("announce")
        ids = tuple(map(self._id, secrets))
        fact = answer([self.values[id] for id in ids])
        if not isinstance(fact, int | str):
            raise Misuse("The answer of `announce` must be true or false, a whole number or a string.")
        self.disclosures += 1
        words = ("yes" if fact else "no") if isinstance(fact, bool) else str(fact)
        self.events.append(Announced(ids, self.with_values(question), words))
        return fact

    def with_values(self, text: str) -> str:
        """Replace each secret in a text with its value if the viewer has seen that, and else with `?`."""
        return with_secrets(text, lambda id: self._value_seen(id, "?"))

    def _value_seen(self, id: int, default: Any) -> Any:
        return self.values[id] if id in self.revealed or self.viewer in self.seen_by.get(id, ()) else default

    def _take_last(self, kind: type[T]) -> T | None:
        """Remove and return the last event if it is of this kind, so that a run of them becomes one."""
        last = self.events[-1] if self.events else None
        if isinstance(last, kind):
            self.events.pop()
            return last
        return None

    def _check_move(self, call: str) -> Chooser:
        if self.choose is None:
            raise Misuse(f"`{call}` changes the game, so call it only from `start` or `play`.")
        return self.choose

    def _chooser(self, call: str, choices: Sequence[Any], count: int) -> Chooser:
        """Check a call for chance, and return what picks for it."""
        choose = self._check_move(call)
        if not isinstance(choices, list | tuple | range | str):
            raise Misuse(f"`{call}` needs a list, a tuple or a range, which keep their order. Use `sorted`.")
        if not 0 < len(choices) <= MAX_CHOICES:
            raise Misuse(f"`{call}` picks from 1 to {MAX_CHOICES:,} values, and got {len(choices):,}.")
        self.draws += count
        if self.draws > MAX_DRAWS:
            raise Misuse(f"One move may draw or deal {MAX_DRAWS} values at most.")
        return choose

    def _id(self, secret: Secret[Any]) -> int:
        if not isinstance(secret, Secret) or secret.id not in self.seen_by:
            raise Misuse(f"Expected a secret from `deal`, and got this {type(secret).__name__}.")
        return secret.id

    def _seat(self, seat: int) -> int:
        if type(seat) is not int or seat not in self.seats:
            raise Misuse(f"A secret can go only to one of the seats 0 to {self.seats[-1]}.")
        return seat


def with_secrets(text: str, value_of: Callable[[int], object]) -> str:
    """Replace each secret's placeholder in a text with the value of its id."""
    return _SECRET.sub(lambda found: str(value_of(int(found[1]))), text) if "{" in text else text
