"""The interface of a store."""

from typing import Literal, Protocol

SWEEP = 100  # the most expired games that one write deletes

Outcome = Literal["stored", "conflict", "full"]


class StoreError(Exception):
    """The store cannot be reached, or refuses. The text is shown to callers, so it holds no address or password."""


class Store(Protocol):
    """Keeps an encrypted copy and its version under each key. Every method may raise StoreError."""

    backend: str

    def version(self, key: str) -> int:
        """Return the version under the key, or 0 if there is none."""

    def read(self, key: str) -> bytes | None:
        """Return the copy under the key."""

    def write(
        self, key: str, copy: bytes, *, expected: int, version: int, now: float, expires: float, limit: int | None
    ) -> Outcome:
        """Compare and set: store the copy only if the key still has the `expected` version.

        Other games that expired before `now` are deleted first. If the rest take `limit` bytes, nothing is stored.
        """

    def warning(self) -> str | None:
        """Check that the store answers, and return what an operator should change, if anything."""
