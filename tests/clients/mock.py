"""A server on loopback that gives the answers it is told to, as a later Skerry, a proxy or a bad network might."""

import json
import time
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

DROPPED = "closes the connection without a word"
CUT = "closes the connection in the middle of the body"
STALLED = "keeps the connection, and never answers"


@dataclass
class Request:
    path: str
    headers: dict
    body: object
    at: float


def answering(*answers, port=0):
    """A `mocking` that gives these answers in order."""
    waiting = list(answers)
    return mocking(lambda _: waiting.pop(0), port)


@contextmanager
def mocking(answer_to, port=0, tls=None):
    """Yields its URL, and a list that fills with the requests.

    An answer is one of the mishaps above, or a status, a body of JSON or bytes, and perhaps headers.
    """
    requests, closing = [], Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            body = json.loads(sent, object_pairs_hook=_once) if sent else None
            requests.append(request := Request(self.path, self.headers, body, time.monotonic()))
            answer = answer_to(request)
            if answer == STALLED:
                closing.wait()
            elif answer == CUT:
                self.give(200, b'{"state":', {"Content-Length": "1000"})
            elif answer != DROPPED:
                self.give(*answer)

        do_GET = do_POST

        def give(self, status, body, headers=None):
            data = body if isinstance(body, bytes) else json.dumps(body).encode()
            self.send_response(status)
            usual = {"Content-Type": "application/json", "Content-Length": str(len(data)), "Connection": "close"}
            for header in (usual | (headers or {})).items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(data)

    with ThreadingHTTPServer(("127.0.0.1", port), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}", requests
        finally:
            closing.set()
            server.shutdown()


def _once(pairs):
    assert len(dict(pairs)) == len(pairs), f"a key is repeated in {pairs}"
    return dict(pairs)
