"""Errors as RFC 9457 problem documents."""

from http import HTTPStatus

from skerry.errors import InvalidInput, Refusal
from skerry.writing import write
from skerry_schemas.reading import MAX_BODY, MalformedJson

MEDIA_TYPE = "application/problem+json"


class Problem(Exception):
    def __init__(self, status: int, code: str, detail: str, retry_after: int | None = None, **members: object) -> None:
        super().__init__(detail)
        self.status = HTTPStatus(status)
        self.headers = [] if retry_after is None else [("Retry-After", str(retry_after))]
        self.members = {"code": code, "detail": detail} | {k: v for k, v in members.items() if v is not None}

    def body(self) -> bytes:
        return write({"title": self.status.phrase, "status": self.status.value, **self.members})


CALLERS_FAULTS = (Refusal, InvalidInput, MalformedJson)


def problem_of(error: Refusal | InvalidInput | MalformedJson) -> Problem:
    match error:
        case Refusal():
            return Problem(409, error.code, error.detail, index=error.index)
        case InvalidInput():
            return Problem(422, error.code, error.detail, errors=error.faults)
        case MalformedJson():
            return Problem(400, "malformed_json", error.detail, line=error.line, column=error.column)


def too_large() -> Problem:
    return Problem(413, "too_large", f"A body has {MAX_BODY:,} bytes at most. Replay a longer game in parts.")


def malformed_http(detail: str) -> Problem:
    return Problem(400, "malformed_http", detail)


def internal_error() -> Problem:
    return Problem(500, "internal_error", "This is a fault in Skerry, not in the request. Please report it.")
