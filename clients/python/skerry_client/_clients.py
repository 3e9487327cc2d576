"""The synchronous and the asynchronous client."""

from typing import Self

import httpx

from skerry_client._transport import AsyncTransport, Transport
from skerry_client.generated.routes import AsyncRoutes, Routes

_URL = "http://127.0.0.1:8000"
_TIMEOUT = 30
_RETRY_FOR = 90


class Skerry(Routes):
    """A Skerry server. A method returns its answer, or raises a `SkerryError`.

    Args:
        url: Where Skerry is, without `/v1`.
        api_key: One of the server's `SKERRY_API_KEYS`, if it has any.
        http: Your own client, for a proxy or headers. Its time-out replaces the 30 seconds, and you close it.
        retry_for: For how many seconds a call that fails on the way is tried again. With 0 it is tried once.
    """

    def __init__(
        self,
        url: str = _URL,
        *,
        api_key: str | None = None,
        http: httpx.Client | None = None,
        retry_for: float = _RETRY_FOR,
    ) -> None:
        super().__init__(Transport(url, api_key, http or httpx.Client(timeout=_TIMEOUT), retry_for))
        self._owns_http = http is None

    def close(self) -> None:
        if self._owns_http:
            self._transport.http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncSkerry(AsyncRoutes):
    """Like `Skerry`, with methods to await."""

    def __init__(
        self,
        url: str = _URL,
        *,
        api_key: str | None = None,
        http: httpx.AsyncClient | None = None,
        retry_for: float = _RETRY_FOR,
    ) -> None:
        super().__init__(AsyncTransport(url, api_key, http or httpx.AsyncClient(timeout=_TIMEOUT), retry_for))
        self._owns_http = http is None

    async def aclose(self) -> None:
        if self._owns_http:
            await self._transport.http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()
