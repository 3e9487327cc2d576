"""What `skerry serve` runs: gunicorn, with a gevent worker of our own."""

from skerry_service.server.application import MAX_CONNECTIONS, Server

__all__ = ["MAX_CONNECTIONS", "Server"]
