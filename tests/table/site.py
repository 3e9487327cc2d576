"""An app's own web server: another origin than Skerry's."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Site:
    """Serves a folder, with any headers that a test adds."""

    def __init__(self, folder, url):
        self.folder, self.url, self.headers = folder, url, {}


class _Handler(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # or a page that is rewritten within a second would get a 304
        for name, value in self.server.site.headers.items():
            self.send_header(name, value)
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=folder)) as server:
        server.site = Site(folder, f"http://127.0.0.1:{server.server_port}")
        (folder / "favicon.ico").touch()
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server.site
        server.shutdown()
