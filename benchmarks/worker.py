"""One gunicorn worker to measure: python -m benchmarks.worker echo|uncached|cached

All three run on Skerry's own gunicorn set-up. `/cpu` answers with the CPU time that the worker has used.
"""

import os
import sys
import time

from skerry_service.server import Server
from skerry_service.settings import Settings


def echo_app():
    """The floor: a bare Flask route that parses JSON and writes it back."""
    from flask import Flask, jsonify, request

    app = Flask(__name__)
    app.post("/v1/games/<game>/apply")(lambda game: jsonify(request.get_json()))
    return app


class Measured(Server):
    def load(self):
        from skerry_service.app import create_app
        from skerry_service.cache import MemoryCache

        kind = sys.argv[1]
        no_cache = MemoryCache(limit=0) if kind == "uncached" else None
        app = echo_app() if kind == "echo" else create_app(Settings.read(os.environ), no_cache)

        def with_clock(environ, start_response):
            if environ["PATH_INFO"] != "/cpu":
                return app(environ, start_response)
            start_response("200 OK", [])
            return [str(time.process_time()).encode()]

        return with_clock


if __name__ == "__main__":
    Measured(Settings.read(os.environ), "127.0.0.1").run()
