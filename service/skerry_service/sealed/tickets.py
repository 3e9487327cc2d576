"""Tickets: keys to a game in the database. Their layout is a stored format, so every later release must read it.

A ticket is hexadecimal, which survives any URL or chat. It has its fields, a MAC of them under the game's own secret,
and a CRC. The CRC needs no secret, so it tells a mistyped ticket, or another game's, from one whose game is gone.
"""

import hashlib
import hmac
import re
import struct
import zlib
from typing import NamedTuple

from skerry_service.problems import Problem
from skerry_service.sealed.game import Game

_FORMAT = 2
_FIELDS = struct.Struct(">B16sBI?IH6s")  # the format, and then the fields of Ticket
_SIGNATURE, _CRC = 16, 4  # bytes
_TEXT = re.compile(f"{_FORMAT:02x}[0-9a-f]{{{2 * (_FIELDS.size - 1 + _SIGNATURE + _CRC)}}}")
_SPECTATOR = 255


class Ticket(NamedTuple):
    """A game, a seat or a spectator, and what the holder has seen."""

    id: str
    seat: int | None
    tenure: int
    has_begun: bool
    version: int
    ply: int
    checksum: bytes  # of the plies


def write(ticket: Ticket, game: Game) -> str:
    """Return a ticket as text, signed with its game's secret."""
    seat = _SPECTATOR if ticket.seat is None else ticket.seat
    fields = _FIELDS.pack(_FORMAT, bytes.fromhex(ticket.id), seat, *ticket[2:])
    signed = fields + hashlib.blake2b(fields, key=game.secret, digest_size=_SIGNATURE).digest()
    return (signed + _crc(signed, game.rules)).hex()


def read(text: str, rules: str) -> Ticket:
    """Return what a ticket says, which is not to be believed before `verify`. Raise the problem `bad_ticket`."""
    data = bytes.fromhex(text) if _TEXT.fullmatch(text) else b""
    if data[-_CRC:] != _crc(data[:-_CRC], rules):
        raise bad_ticket()
    _, id, seat, tenure, has_begun, version, ply, checksum = _FIELDS.unpack_from(data)
    checksum = checksum if ply else b""
    return Ticket(id.hex(), None if seat == _SPECTATOR else seat, tenure, has_begun, version, ply, checksum)


def verify(text: str, ticket: Ticket, game: Game) -> None:
    """Raise the problem `bad_ticket`, unless the text that the ticket was read from was signed for this game."""
    if not hmac.compare_digest(text, write(ticket, game)):
        raise bad_ticket()


def bad_ticket() -> Problem:
    return Problem(422, "bad_ticket", "The ticket is cut, changed, or for another game.")


def _crc(signed: bytes, rules: str) -> bytes:
    return zlib.crc32(rules.encode() + signed).to_bytes(_CRC)
