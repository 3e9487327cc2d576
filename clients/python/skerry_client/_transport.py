"""Sending a request to Skerry, with retries."""

import json
import time
from collections.abc import Mapping
from copy import copy
from functools import partial
from typing import Any, Generic, Self, TypeVar

import anyio
import httpx
from pydantic import ValidationError

from skerry_client._errors import RefusedError, SkerryError
from skerry_client._model import Model
from skerry_client._retrying import CONNECTION_ERRORS, Retries
from skerry_client.generated.models import Problem

Json = Mapping[str, Any]

_USE_HTTPS = "Use the server's https URL."

M = TypeVar("M", bound=Model)
H = TypeVar("H", httpx.Client, httpx.AsyncClient)


class _Requests(Generic[H]):
    def __init__(self, url: str, api_key: str | None, http: H, retry_for: float) -> None:
        self._url = url.rstrip("/")
        self._headers = {"Authorization": f"Bearer {api_key}"} if api_key else {}
        self._retry_for = retry_for
        self._overrides: dict[str, Any] = {}
        self.http: H = http

    def trying_once(self, timeout: float) -> Self:
        """Return a transport on the same connections that never retries, and waits so many seconds for an answer."""
        other = copy(self)
        other._retry_for, other._overrides = 0, {"timeout": timeout}
        return other

    def _request(self, method: str, path: str, fields: Json) -> httpx.Request:
        """Build a request, with the fields that are not None in a GET's query or a POST's body."""
        given = {name: value for name, value in fields.items() if value is not None}
        build = partial(self.http.build_request, method, self._url + path, **self._overrides)
        if method == "GET":
            return build(headers=self._headers, params=given or None)
        headers = {**self._headers, "Content-Type": "application/json"}
        return build(headers=headers, content=json.dumps(given, default=_plain, separators=(",", ":")))


class Transport(_Requests[httpx.Client]):
    def json(self, model: type[M], method: str, path: str, fields: Json) -> M:
        return _read(model, self._send(self._request(method, path, fields)))

    def text(self, method: str, path: str, fields: Json) -> str:
        return self._send(self._request(method, path, fields)).text

    def _send(self, request: httpx.Request) -> httpx.Response:
        retries = Retries(request, self._retry_for)
        while True:
            response = None
            try:
                return _success(response := self.http.send(request))
            except (SkerryError, *CONNECTION_ERRORS) as error:
                if (wait := retries.wait_after(error, response)) is None:
                    raise
            time.sleep(wait)


class AsyncTransport(_Requests[httpx.AsyncClient]):
    async def json(self, model: type[M], method: str, path: str, fields: Json) -> M:
        return _read(model, await self._send(self._request(method, path, fields)))

    async def text(self, method: str, path: str, fields: Json) -> str:
        return (await self._send(self._request(method, path, fields))).text

    async def _send(self, request: httpx.Request) -> httpx.Response:
        retries = Retries(request, self._retry_for)
        while True:
            response = None
            try:
                return _success(response := await self.http.send(request))
            except (SkerryError, *CONNECTION_ERRORS) as error:
                if (wait := retries.wait_after(error, response)) is None:
                    raise
            await anyio.sleep(wait)


def _plain(value: object) -> Json:
    if isinstance(value, Model):
        return value.to_dict()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"Skerry takes its own models and plain JSON, not a {type(value).__name__}.")


def _success(response: httpx.Response) -> httpx.Response:
    if response.is_success:
        return response
    if response.has_redirect_location:  # httpx follows none unless it is told to
        raise _unexpected(response, f"redirects to {response.headers['Location']}. {_USE_HTTPS}")
    problem = _read(Problem, response)
    if response.history and response.status_code in (401, 405):
        problem.detail += (
            f" The request was redirected to {response.url}, which can turn a POST into a GET and drop the API key."
            f" {_USE_HTTPS}"
        )
    raise RefusedError(problem) if response.status_code == 409 else SkerryError(problem)


def _read(model: type[M], response: httpx.Response) -> M:
    try:
        return model.model_validate_json(response.content)
    except ValidationError as error:  # a proxy's error page, say, or another program at that address
        raise _unexpected(response, f"is not Skerry's: {response.text[:200]}") from error


def _unexpected(response: httpx.Response, what: str) -> SkerryError:
    status = response.status_code
    detail = f"The answer (HTTP {status}) {what}"
    return SkerryError(Problem(title=response.reason_phrase, status=status, code="unexpected_answer", detail=detail))
