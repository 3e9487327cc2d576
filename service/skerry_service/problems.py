"""Errors as RFC 9457 problem documents."""

from http import HTTPStatus

from werkzeug import Response

from skerry.errors import InvalidInput, Refusal
from skerry.writing import write
from skerry_schemas.reading import MAX_BODY, MalformedJson

MEDIA_TYPE = "application/problem+json"


class Problem(Exception):
    """An error to answer with. Raise it anywhere in a request. `members` are further fields of its JSON."""

    def __init__(self, status: int, code: str, detail: str, retry_after: int | None = None, **members: object) -> None:
        super().__init__(detail)
        self.status, self.code = HTTPStatus(status), code
        self.headers = [] if retry_after is None else [("Retry-After", str(retry_after))]
        self.members = {"code": code, "detail": detail} | {k: v for k, v in members.items() if v is not None}

    def body(self) -> bytes:
        return write({"title": self.status.phrase, "status": self.status.value, **self.members})

    def response(self) -> Response:
        return Response(self.body(), f"{self.status.value} {self.status.phrase}", self.headers, content_type=MEDIA_TYPE)


CLIENT_ERRORS = (Refusal, InvalidInput, MalformedJson)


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
    detail = "This is a fault in Skerry, not in the request. Give the server's operator this answer's X-Request-ID."
    return Problem(500, "internal_error", detail)


def busy(cause: str) -> Problem:
    return Problem(503, "busy", f"{cause} Try again in a second.", retry_after=1)


def bad_api_key(wanted: str) -> Problem:
    problem = Problem(401, "bad_api_key", f"Send {wanted}, as the header `Authorization: Bearer <key>`.")
    problem.headers.append(("WWW-Authenticate", 'Bearer realm="Skerry"'))
    return problem
