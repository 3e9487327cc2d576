"""The pages for people: the playground and the API's reference. They load nothing from elsewhere."""

from importlib.resources import files
from pathlib import Path

from flask import Blueprint, Flask, Response, send_from_directory

STATIC = Path(__file__).parent / "static"
SWAGGER_UI = Path(str(files("flask_swagger_ui"))) / "dist"

pages = Blueprint("pages", __name__)


def add_pages(app: Flask) -> None:
    app.register_blueprint(pages)


@pages.get("/")
def playground() -> Response:
    response = send_from_directory(STATIC, "playground/index.html")
    response.headers["Content-Security-Policy"] = "default-src 'self'; base-uri 'none'; form-action 'none'"
    return response


@pages.get("/playground/<name>")
def playground_file(name: str) -> Response:
    return send_from_directory(STATIC / "playground", name)


@pages.get("/docs")
def docs() -> Response:
    return send_from_directory(STATIC, "docs.html")


@pages.get("/docs/<name>")
def docs_file(name: str) -> Response:
    return send_from_directory(SWAGGER_UI, name)
