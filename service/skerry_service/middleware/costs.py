"""What a request may cost, judged before it is run. The rate limit and the sharing of a worker both go by it."""

from wsgiref.types import WSGIEnvironment

from werkzeug.wsgi import get_content_length

ORDINARY = 1
BY_ROUTE = {"advance": 10, "history": 5, "replay": 5, "suggest": 5, "render": 3}
BYTES_A_UNIT = 16 * 1024


def cost_of(environ: WSGIEnvironment) -> int:
    route = environ["PATH_INFO"].rpartition("/")[2]
    return BY_ROUTE.get(route, ORDINARY) + (get_content_length(environ) or 0) // BYTES_A_UNIT
