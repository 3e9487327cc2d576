"""All that is kept of a sealed game, and its binary form. Tickets hold that, so every later release must read it."""

import zlib
from collections.abc import Iterable
from functools import cache, cached_property
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, inspect
from msgspec.msgpack import Decoder, decode, encode

from skerry import GAMES
from skerry.bots import Bot
from skerry.types import MAX_SEED
from skerry_schemas.requests import MAX_MOVES

Json = dict[str, Any]

_WIDEST = "\U0010ffff"  # a character that takes the most bytes
_END = b"\x80"  # marks where the padding begins


class Seat(msgspec.Struct, frozen=True, array_like=True):
    """A bot's seat, a person's, or a free one."""

    bot: Bot | None = None
    claim: bytes | None = None  # a hash of the person's claim
    name: str | None = None

    @property
    def is_free(self) -> bool:
        return self.bot is None and self.claim is None


class Ply(NamedTuple):
    """A seat's move, or its resignation, which has no action."""

    seat: int
    action: Json | None


_decode_ply = Decoder(Ply).decode
_decode_public = Decoder(tuple[Json, tuple[Raw, ...], Json]).decode


class Game(msgspec.Struct, frozen=True, kw_only=True, dict=True, forbid_unknown_fields=True):
    """One version of a sealed game. The engine's values are in it as their JSON, which is a released format too."""

    rules: str  # the id of the game that is played
    id: str
    version: int = 0  # 0 until it is stored
    seats: tuple[Seat, ...]
    own_seed: bool
    restored: bool = False
    seconds_to_move: int | None
    clock_start: float = 0.0  # Unix time
    to_move: int | None  # the state's, so that the checks below need no referee. None once the game is over.
    seed: str
    setup: Json  # the other arguments of `Referee.new`
    log: tuple[Raw, ...] = ()  # each `Ply` in order, as MessagePack: a call seldom needs to decode more than one
    state: Json

    @property
    def ply(self) -> int:
        return len(self.log)

    @cached_property
    def has_begun(self) -> bool:
        return not any(seat.is_free for seat in self.seats)

    @property
    def is_over(self) -> bool:
        return self.to_move is None

    @property
    def resigned(self) -> list[Json]:
        """The resignations, as `replay` takes them."""
        return list(self.state.get("resigned", ()))

    @property
    def moves_left(self) -> int:
        """How many more moves fit in a record that `replay` takes."""
        return MAX_MOVES - self.ply + len(self.resigned)

    @property
    def bot_is_due(self) -> bool:
        """Whether a bot is to move, or the stand-in of a seat that resigned."""
        if self.to_move is None or not self.has_begun or not self.moves_left:
            return False
        return self.seats[self.to_move].bot is not None or self.has_resigned(self.to_move)

    @property
    def deadline(self) -> float | None:
        """When the mover's time runs out. The clock runs only while a person is able to move."""
        if self.seconds_to_move is None or self.is_over or not self.has_begun or not self.moves_left or self.bot_is_due:
            return None
        return self.clock_start + self.seconds_to_move

    def has_resigned(self, seat: int) -> bool:
        return any(resignation["seat"] == seat for resignation in self.resigned)

    def played_at(self, ply: int) -> Ply:
        """Return what was played in the state that had this `ply`."""
        return _decode_ply(self.log[ply])

    def after(self, played: Iterable[Ply], state: Json, to_move: int | None) -> "Game":
        """Return the game with more plies, and the state that they led to."""
        log = (*self.log, *(Raw(encode(ply)) for ply in played))
        return msgspec.structs.replace(self, log=log, state=state, to_move=to_move)

    def moves(self, since: int = 0) -> list[Json]:
        """Return the moves from a `ply` on, as `replay` takes them."""
        plies = map(_decode_ply, self.log[since:])
        return [{"action": action, "seat": seat} for seat, action in plies if action is not None]

    def includes(self, other: "Game") -> bool:
        """Return whether this version has all the joins, moves and resignations of the other."""
        same_people = all(
            theirs.claim in (None, ours.claim) for ours, theirs in zip(self.seats, other.seats, strict=True)
        )
        return same_people and self.log[: other.ply] == other.log

    @cached_property
    def packed(self) -> bytes:
        """The game as MessagePack, at a length that tells nothing of its secrets.

        Only what every player may see is compressed. The seed and the state's secrets are padded to their largest size.
        """
        fields = msgspec.structs.asdict(self)
        state = dict(fields.pop("state"))
        secret = encode([fields.pop("seed"), state.pop("secrets")]) + _END
        public = zlib.compress(encode([fields.pop("setup"), fields.pop("log"), state]))
        size = _largest_secrets(self.rules) + len(encode([_WIDEST * MAX_SEED if self.own_seed else self.seed]) + _END)
        return encode([fields, secret.ljust(size, b"\0"), public])

    @classmethod
    def unpack(cls, packed: bytes) -> "Game":
        """Read what `packed` wrote. Raises msgspec.DecodeError, as for a field that a later release added."""
        fields, secret, public = decode(packed)
        seed, secrets = decode(secret.rpartition(_END)[0])
        setup, log, state = _decode_public(zlib.decompress(public))
        rest = {"seed": seed, "setup": setup, "state": state | {"secrets": secrets}}
        game = msgspec.structs.replace(msgspec.convert(fields | rest, cls), log=log)
        game.__dict__["packed"] = packed
        return game


@cache
def _largest_secrets(rules: str) -> int:
    """Return the most bytes that the secrets of a game's state can take."""
    secrets = next(field for field in msgspec.structs.fields(GAMES[rules].rules.state) if field.name == "secrets")
    return len(encode(_largest(inspect.type_info(secrets.type)) | {"key": "f" * 64}))  # a SHA-256, in hex


def _largest(kind: inspect.Type) -> Any:
    """Return the longest data that a type's bounds allow."""
    match kind:
        case inspect.Metadata():
            return _largest(kind.type)
        case inspect.StructType():
            return {field.encode_name: _largest(field.type) for field in kind.fields}
        case inspect.VarTupleType(max_length=int(most)):
            return [_largest(kind.item_type)] * most
        case inspect.StrType(max_length=int(most)):
            return _WIDEST * most
        case inspect.IntType(ge=int(least), le=int(most)):
            return _longest(least, most)
        case inspect.LiteralType():
            return _longest(*kind.values)
        case inspect.UnionType():
            return _longest(*map(_largest, kind.types))
        case inspect.NoneType() | inspect.BoolType():
            return None
    raise TypeError(f"A secret needs a bound, so that tickets can be padded to it: {kind}")


def _longest(*values: object) -> object:
    return max(values, key=lambda value: len(encode(value)))
