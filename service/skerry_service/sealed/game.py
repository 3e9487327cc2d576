"""What is stored of a sealed game. These fields are a stored format, so every later release must read them."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import msgspec

from skerry.bots import Bot

Json = dict[str, Any]

CHAPTER = 32  # plies
# A waiting player may hold a version that the database has lost, and looks again only when `version` differs from it.
# So a restore jumps to the next multiple of this, which is more than the changes of the longest game.
_JUMP = 10_000


class Seat(msgspec.Struct, frozen=True, omit_defaults=True):
    """A bot's seat, a person's, or a free one."""

    bot: Bot | None = None
    claim: bytes | None = None  # a hash of the person's claim
    name: str | None = None
    tenure: int = 0  # drawn at `join` and written in the person's tickets, which are void once the seat has another

    @property
    def is_free(self) -> bool:
        return self.bot is None and self.claim is None


class Ply(NamedTuple):
    """A seat's move, or its resignation, which has no action."""

    seat: int
    action: Json | None


class Chapter(msgspec.Struct, frozen=True):
    """CHAPTER plies, and the state after them. Catching up starts from such a state, and not from the set-up."""

    plies: tuple[bytes, ...]
    state: bytes  # JSON
    checksum: bytes  # of all plies up to its end


class Game(msgspec.Struct, frozen=True, kw_only=True):
    """One version of a sealed game, without its chapters. The engine's values are in it as their JSON."""

    id: str
    rules: str  # the id of the game that is played
    version: int = 0  # 0 until it is stored
    secret: bytes  # authenticates its tickets, and seeds its bots
    seats: tuple[Seat, ...]
    seed: str
    own_seed: bool
    setup: Json  # the other arguments of `Referee.new`
    forced: bool = False
    seconds_to_move: int | None = None
    clock_start: float = 0.0  # Unix time
    restored: bool = False
    jumped_to: int = 0  # the version of the last jump
    state: bytes
    chapters: int = 0  # how many it has
    plies: tuple[bytes, ...] = ()  # those after the last chapter, each a `Ply` as MessagePack
    checksum: bytes = b""  # the last chapter's
    bucket: int | None = None  # stands for the creator's address, if the game counts towards the public's share
    chapters_size: int = 0  # bytes
    size: int = 0  # bytes, with the chapters

    @property
    def ply(self) -> int:
        return self.chapters * CHAPTER + len(self.plies)

    @property
    def has_begun(self) -> bool:
        return not any(seat.is_free for seat in self.seats)

    def jumped(self, past: int) -> "Game":
        """Return the game at a version that no player can hold: past its own, and past the one given."""
        version = (max(self.version, past) // _JUMP + 1) * _JUMP
        return msgspec.structs.replace(self, version=version, jumped_to=version)


class Log(NamedTuple):
    """A game's plies from the start of some chapter on."""

    first: int  # the `ply` before them
    state: bytes | None  # the state before them, or None at the start of the game
    checksum: bytes  # of all plies before them
    plies: tuple[bytes, ...]

    def played_at(self, ply: int) -> Ply:
        """Return what was played in the state that had this `ply`."""
        return _decode_ply(self.plies[ply - self.first])

    def checksum_at(self, ply: int) -> bytes:
        return checksum(self.checksum, self.plies[: ply - self.first])


encode_ply = msgspec.msgpack.encode
_decode_ply = msgspec.msgpack.Decoder(Ply).decode


def moves_of(plies: Iterable[bytes]) -> list[Json]:
    """Return the moves among some plies, as `replay` takes them."""
    return [{"action": action, "seat": seat} for seat, action in map(_decode_ply, plies) if action is not None]


def checksum(before: bytes, plies: Sequence[bytes]) -> bytes:
    """Return the checksum of a game's plies, from that of the chapters before them."""
    for first in range(0, len(plies), CHAPTER):
        before = hashlib.blake2b(before + b"".join(plies[first : first + CHAPTER]), digest_size=6).digest()
    return before
