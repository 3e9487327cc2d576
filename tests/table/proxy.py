"""A reverse proxy that serves Skerry under a path prefix, and fails when it is told to."""

import threading
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PREFIX = "/games/skerry"


class Proxy:
    """It closes each connection after one answer, so that once it has stopped nothing gets through."""

    def __init__(self, upstream):
        self.upstream, self.port = upstream, 0
        self.failures = {}
        """For the last word of a path, the status of the error page that its next request gets."""
        self.flowing = threading.Event()
        """While it is clear, requests hang."""
        self.flowing.set()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{PREFIX}"

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), _Handler)
        self._server.proxy, self.port = self, self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        proxy = self.server.proxy
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        proxy.flowing.wait()
        with suppress(ConnectionError):  # the browser has given up
            if not self.path.startswith(f"{PREFIX}/"):
                self.send_error(404)
            elif status := proxy.failures.pop(self.path.rpartition("/")[2], None):
                self.send_error(status)
            else:
                self._forward(proxy.upstream, body)

    do_POST = do_OPTIONS = do_HEAD = do_GET

    def _forward(self, port, body):
        with closing(HTTPConnection("127.0.0.1", port)) as upstream:
            upstream.request(self.command, self.path.removeprefix(PREFIX), body or None, dict(self.headers))
            answer = upstream.getresponse()
            self.send_response_only(answer.status)
            for name, value in answer.getheaders():
                if name.lower() not in ("connection", "transfer-encoding"):
                    self.send_header(name, value)
            self.end_headers()
            self.wfile.write(answer.read())

    def log_message(self, *_):
        pass


@contextmanager
def proxying(port):
    proxy = Proxy(port)
    proxy.start()
    try:
        yield proxy
    finally:
        proxy.flowing.set()
        proxy.stop()
