"""Tickets and the store's copies, encrypted and authenticated with Fernet. Every later release must open both."""

import hashlib
import os
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence

import msgspec
from cryptography.fernet import Fernet, InvalidToken, MultiFernet


class _Contents(msgspec.Struct, array_like=True, forbid_unknown_fields=True):
    """What is encrypted. Its tag says what it is, so that a copy is never taken for a ticket, and in which format.

    A new format takes a new class with a new tag, and the old classes stay.
    """


class SeatTicket(_Contents, tag="seat 1"):
    seat: int
    game: bytes  # `Game.packed`


class SpectatorTicket(_Contents, tag="spectator 1"):
    rules: str
    id: str
    ply: int


class Copy(_Contents, tag="copy 1"):
    game: bytes  # `Game.packed`


Contents = SeatTicket | SpectatorTicket | Copy
_decode = msgspec.msgpack.Decoder(Contents).decode


class Keys:
    """The keys of SKERRY_SEAL_KEYS. The first seals, and all of them open."""

    def __init__(self, secrets: Sequence[str]) -> None:
        digests = [hashlib.sha256(os.fsencode(secret)).digest() for secret in secrets]
        self._fernet = MultiFernet(Fernet(urlsafe_b64encode(digest)) for digest in digests)

    def seal(self, contents: Contents) -> str:
        """Encrypt, as text that needs no escaping in a URL."""
        return self._fernet.encrypt(msgspec.msgpack.encode(contents)).decode().rstrip("=")

    def open(self, text: str) -> Contents | None:
        """Decrypt. Return None if the text is changed, sealed with another key, or in a format that came later."""
        try:
            token = text.encode("ascii") + b"=" * (-len(text) % 4)
            is_canonical = urlsafe_b64encode(urlsafe_b64decode(token)) == token  # base64 overlooks some changes
            return _decode(self._fernet.decrypt(token)) if is_canonical else None
        except (InvalidToken, ValueError, msgspec.DecodeError):
            return None
