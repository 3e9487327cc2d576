"""Letting the pages of other origins call the service."""

from collections.abc import Collection
from wsgiref.types import WSGIEnvironment

from skerry_service.middleware.answers import Answer, Headers

PREFLIGHT = Answer(
    "204 No Content",
    [
        ("Access-Control-Allow-Methods", "GET, POST"),
        ("Access-Control-Allow-Headers", "Authorization, Content-Type, X-Request-ID, *"),  # * alone omits Authorization
        ("Access-Control-Max-Age", "7200"),
    ],
    b"",
)
_EXPOSED = ("Access-Control-Expose-Headers", "Cache-Status, X-Request-ID")


def cors_headers(environ: WSGIEnvironment, origins: Collection[str]) -> Headers:
    if "*" in origins:
        return [("Access-Control-Allow-Origin", "*"), _EXPOSED]
    if (origin := environ.get("HTTP_ORIGIN", "")) in origins:
        return [("Access-Control-Allow-Origin", origin), _EXPOSED, ("Vary", "Origin")]
    return [("Vary", "Origin")]
