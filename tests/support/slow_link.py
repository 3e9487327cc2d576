"""A loopback proxy that puts a server some milliseconds away."""

import socket
import socketserver
import threading
import time
from contextlib import contextmanager, suppress


@contextmanager
def far_away(server, seconds):
    """A proxy to the server, with a `port`, that holds back each thing sent to the server for so long."""

    def copy(source, target, delay):
        with suppress(OSError):
            while data := source.recv(65536):
                time.sleep(delay)
                target.sendall(data)
            target.shutdown(socket.SHUT_WR)

    class Link(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", server.port)) as upstream:
                threading.Thread(target=copy, args=(upstream, self.request, 0), daemon=True).start()
                copy(self.request, upstream, seconds)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Link) as proxy:
        proxy.daemon_threads, proxy.port = True, proxy.server_address[1]
        threading.Thread(target=proxy.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
