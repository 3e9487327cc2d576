"""Static files: the playground, the table element's script and the API's reference.

They load nothing from elsewhere, and their URLs are relative, so they work under any path prefix.
"""

import gzip
import hashlib
import io
import mimetypes
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any
from urllib.parse import quote

from flask import Blueprint, Flask, Response, abort, request
from werkzeug.wsgi import wrap_file

from skerry_service.middleware.call import current_call
from skerry_service.middleware.compression import accepts_gzip

STATIC = Path(__file__).parent / "static"
SWAGGER_UI = Path(str(files("flask_swagger_ui"))) / "dist"

_CONTENT_SECURITY_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'"
_MEDIA_TYPES = mimetypes.MimeTypes()  # Python's built-in table, since the system's may be wrong for .js

pages = Blueprint("pages", __name__)


def add_pages(app: Flask) -> None:
    """Register the pages. Also serve flask-smorest's /openapi.json as a static file, generated on first use."""
    app.register_blueprint(pages)
    endpoint, _ = app.url_map.bind("").match("/openapi.json")
    generate: Any = app.view_functions[endpoint]
    document = cache(lambda: _StaticFile(generate().get_data(), "application/json"))
    app.view_functions[endpoint] = lambda: document().response()


@pages.before_request
def _fix_trailing_slash() -> Response | None:
    """Redirect a URL with a missing or an extra trailing slash, which would break the page's relative links."""
    given = current_call().given_path
    if given == "" and request.script_root:
        return _redirect(f"./{request.script_root.rpartition('/')[2]}/")
    if given.endswith(f"{request.path}/") and request.path != "/":
        return _redirect(f"../{request.path.rpartition('/')[2]}")
    return None


def _redirect(relative_path: str) -> Response:
    return Response(status=308, headers={"Location": quote(relative_path)})


@pages.get("/", defaults={"name": "index.html"}, endpoint="home")
@pages.get("/playground/<path:name>")
def playground(name: str) -> Response:
    response = _send(STATIC / "playground", name)
    response.headers["Content-Security-Policy"] = _CONTENT_SECURITY_POLICY
    return response


@pages.get("/playground/index.html")
def redirect_to_home() -> Response:
    """Redirect to the root, which the playground's relative URLs assume."""
    return _redirect("../")


@pages.get("/skerry-table.js")
def table_script() -> Response:
    """Send the script to any origin, so that a page which the API refuses can still say why."""
    response = _send(STATIC, "skerry-table.js")
    response.headers["Access-Control-Allow-Origin"] = "*"
    return response


@pages.get("/docs")
def docs() -> Response:
    return _send(STATIC, "docs.html")


@pages.get("/docs/<name>")
def docs_file(name: str) -> Response:
    return _send(SWAGGER_UI, name)


class _StaticFile:
    """A file's bytes, plain and gzipped. Responses stream from these, so a slow client costs no copy."""

    def __init__(self, content: bytes, media_type: str) -> None:
        self._plain, self._media_type = content, media_type
        self._gzipped = gzip.compress(content, compresslevel=6, mtime=0)
        self._etag = hashlib.sha256(content).hexdigest()[:32]

    def response(self) -> Response:
        is_gzipped = accepts_gzip(request.headers.get("Accept-Encoding"))
        content = self._gzipped if is_gzipped else self._plain
        stream = wrap_file(request.environ, io.BytesIO(content), 64 * 1024)  # `send_file` would copy the bytes
        response = Response(stream, mimetype=self._media_type, direct_passthrough=True)
        response.content_length = len(content)
        response.cache_control.no_cache = True
        response.vary.add("Accept-Encoding")
        response.set_etag(f"{self._etag}-gzip" if is_gzipped else self._etag)
        if is_gzipped:
            response.content_encoding = "gzip"
        response.make_conditional(request, accept_ranges=True, complete_length=len(content))
        if response.status_code == 412:  # Werkzeug would send the file with it
            abort(412)
        return response


def _send(folder: Path, name: str) -> Response:
    """Send a file of the folder. Any other name is a 404, so no path can lead out of it."""
    path = _files_in(folder).get(name) or abort(404)
    return _load(path, path.stat().st_mtime).response()


@cache
def _files_in(folder: Path) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}


@lru_cache(maxsize=256)
def _load(path: Path, modified: float) -> _StaticFile:
    """Read and compress a file. `modified` is part of the cache's key, so a changed file is read again."""
    return _StaticFile(path.read_bytes(), _MEDIA_TYPES.guess_type(path.name)[0] or "application/octet-stream")
