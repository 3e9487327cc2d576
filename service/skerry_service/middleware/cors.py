"""Letting the pages of other origins call the service."""

from collections.abc import Collection
from wsgiref.types import WSGIEnvironment

from skerry_service.middleware.responses import Headers, Response

PREFLIGHT = Response(
    "204 No Content",
    [
        ("Access-Control-Allow-Methods", "GET, POST"),
        ("Access-Control-Allow-Headers", "Authorization, Content-Type, X-Request-ID, *"),  # * alone omits Authorization
        ("Access-Control-Max-Age", "7200"),
    ],
)
_EXPOSED = (
    "Access-Control-Expose-Headers",
    "Cache-Status, Retry-After, X-RateLimit-Limit, X-RateLimit-Remaining, X-RateLimit-Reset, X-Request-ID",
)


def add_cors(headers: Headers, environ: WSGIEnvironment, origins: Collection[str]) -> Headers:
    """Return an answer's headers, with those that let an allowed origin read it."""
    if "Access-Control-Allow-Origin" in dict(headers):  # the table's script is for every origin
        return headers
    if "*" in origins:
        return [*headers, ("Access-Control-Allow-Origin", "*"), _EXPOSED]
    varies_by = ["Origin", *(value for name, value in headers if name == "Vary")]  # some caches read only one Vary
    headers = [*(header for header in headers if header[0] != "Vary"), ("Vary", ", ".join(varies_by))]
    if (origin := environ.get("HTTP_ORIGIN", "")) in origins:
        headers += [("Access-Control-Allow-Origin", origin), _EXPOSED]
    return headers


def refused_origin(environ: WSGIEnvironment, origins: Collection[str]) -> str:
    """Return the request's origin if its browser will withhold the answer, or else an empty string."""
    origin: str = environ.get("HTTP_ORIGIN", "")
    if "*" in origins or origin in origins or environ.get("HTTP_SEC_FETCH_SITE") == "same-origin":
        return ""
    return "" if origin.partition("://")[2] == environ.get("HTTP_HOST") else origin
