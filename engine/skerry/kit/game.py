"""The class that a game extends."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, overload

from skerry.kit.dealer import Dealer
from skerry.kit.errors import Misuse
from skerry.kit.values import Action, Grid, Secret

A = TypeVar("A", bound=Action)
T = TypeVar("T")
D = TypeVar("D")
F = TypeVar("F", bound=int | str)

_NO_DEFAULT: Any = object()


class Declared(NamedTuple):
    """The keywords of a game's `class` line."""

    id: str | None = None
    name: str | None = None
    players: int | range = 2
    version: int = 1


class Game(ABC, Generic[A]):
    """A game's rules. Its annotated fields are its state, and they are public: only a Secret's value is hidden.

    Each method is called on a fresh copy of the state, and only what `start` and `play` change is kept.
    """

    __slots__ = ("__dict__", "_dealer")
    _dealer: Dealer
    _declared: ClassVar[Declared] = Declared()

    turn: int
    """The seat to move. It begins as the first player's, and changes only if you set it or call `pass_turn`."""

    def __init_subclass__(
        cls,
        *,
        id: str | None = None,
        name: str | None = None,
        players: int | range | None = None,
        version: int | None = None,
    ) -> None:
        """Take the keywords of the `class` line. A subclass inherits `players` and `version`, and has its own name."""
        super().__init_subclass__()
        base = cls._declared
        cls._declared = Declared(
            id, name, base.players if players is None else players, base.version if version is None else version
        )

    @abstractmethod
    def start(self) -> None:
        """Set each field that has no default."""

    @abstractmethod
    def actions(self) -> Iterable[A]:
        """Return what the seat to move may do, always in the same order. With nothing, the game is over."""

    @abstractmethod
    def play(self, action: A) -> None:
        """Change the fields for an action. It is always one that `actions` listed."""

    @abstractmethod
    def points(self) -> Sequence[int]:
        """Return each seat's points. At the end the most points win, and a tie shares the win."""

    def picture(self) -> str | Grid | None:
        """Return the table as `viewer` sees it, as lines of text or a Grid. With None, Skerry lists the fields."""
        return None

    def defects(self) -> Iterable[str]:
        """Return a sentence for each thing that no game could have led to. A caller's state with any is refused."""
        return ()

    @property
    def seats(self) -> range:
        """The seats at this table, from 0."""
        return self._dealer.seats

    @property
    def viewer(self) -> int | None:
        """Whose secrets `look` reads: the mover's in `actions`, the reader's in `picture`, and else nobody's."""
        return self._dealer.viewer

    def pass_turn(self) -> None:
        """Give the turn to the next seat."""
        self.turn = (self.turn + 1) % len(self._dealer.seats)

    def log(self, line: str) -> None:
        """Add a line to the log that everyone reads."""
        self._dealer.log(line)

    def draw(self, choices: Sequence[T]) -> T:
        """Return one of the choices at random, in the open. One that is listed twice is twice as likely."""
        return self._dealer.draw(choices)

    def deal(self, cards: Sequence[T], to: Iterable[int | None] | None = None) -> list[Secret[T]]:
        """Shuffle the cards, and return one face down for each seat in `to`, which alone sees it.

        A seat of None gives a card that nobody sees. Without `to`, all the cards are dealt so, as a deck.
        """
        return self._dealer.deal(cards, to)

    @overload
    def look(self, secret: Secret[T]) -> T: ...
    @overload
    def look(self, secret: Secret[T], default: D) -> T | D: ...
    def look(self, secret: Secret[Any], default: Any = _NO_DEFAULT) -> Any:
        """Return the value of a secret that `viewer` has seen. Any other gives the default, or is an error."""
        value = self._dealer.look(secret, default)
        if value is _NO_DEFAULT:
            who = "not everyone has" if self.viewer is None else "the viewer has not"
            raise Misuse(f"`look` got a secret that {who} seen. Give it a default, or `reveal` the secret in `play`.")
        return value

    def show(self, secret: Secret[Any], to: int) -> None:
        """Let one seat see a secret, as when it takes a card from the deck."""
        self._dealer.show(secret, to)

    def reveal(self, secret: Secret[T]) -> T:
        """Turn a secret face up for everyone, and return its value."""
        value: T = self._dealer.reveal(secret)
        return value

    def announce(self, question: str, answer: Callable[[list[T]], F], secrets: Iterable[Secret[T]]) -> F:
        """Tell everyone one fact about some secrets, and return it. `answer` gets their values, and must keep none."""
        return self._dealer.announce(question, answer, secrets)
