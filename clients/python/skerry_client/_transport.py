"""Carrying a request to Skerry: a POST if it has a body, and otherwise a GET."""

import json
from collections.abc import Mapping
from typing import Any, Generic, TypeVar

import httpx
from pydantic import ValidationError

from skerry_client._errors import RefusedError, SkerryError
from skerry_client._model import Model
from skerry_client.generated.models import Problem

Json = Mapping[str, Any]

M = TypeVar("M", bound=Model)
H = TypeVar("H", httpx.Client, httpx.AsyncClient)


class _Requests(Generic[H]):
    def __init__(self, url: str, api_key: str | None, http: H) -> None:
        self._url = url.rstrip("/")
        self._headers = {"Authorization": f"Bearer {api_key}"} if api_key else {}
        self.http: H = http

    def _request(self, path: str, body: Json | None) -> httpx.Request:
        if body is None:
            return self.http.build_request("GET", self._url + path, headers=self._headers)
        given = {name: value for name, value in body.items() if value is not None}
        headers = {**self._headers, "Content-Type": "application/json"}
        content = json.dumps(given, default=_plain, separators=(",", ":"))
        return self.http.build_request("POST", self._url + path, headers=headers, content=content)


class Transport(_Requests[httpx.Client]):
    def json(self, model: type[M], path: str, body: Json | None) -> M:
        return _read(model, _success(self.http.send(self._request(path, body))))

    def text(self, path: str, body: Json | None) -> str:
        return _success(self.http.send(self._request(path, body))).text


class AsyncTransport(_Requests[httpx.AsyncClient]):
    async def json(self, model: type[M], path: str, body: Json | None) -> M:
        return _read(model, _success(await self.http.send(self._request(path, body))))

    async def text(self, path: str, body: Json | None) -> str:
        return _success(await self.http.send(self._request(path, body))).text


def _plain(value: object) -> Json:
    if isinstance(value, Model):
        return value.to_dict()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"Skerry takes its own models and plain JSON, not a {type(value).__name__}.")


def _success(response: httpx.Response) -> httpx.Response:
    if response.is_success:
        return response
    problem = _read(Problem, response)
    raise RefusedError(problem) if response.status_code == 409 else SkerryError(problem)


def _read(model: type[M], response: httpx.Response) -> M:
    try:
        return model.model_validate_json(response.content)
    except ValidationError as error:  # a proxy's error page, say, or another program at that address
        status = response.status_code
        detail = f"The answer (HTTP {status}) is not Skerry's: {response.text[:200]}"
        problem = Problem(title=response.reason_phrase, status=status, code="unexpected_answer", detail=detail)
        raise SkerryError(problem) from error
