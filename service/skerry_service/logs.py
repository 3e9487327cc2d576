"""The log: one JSON object a line, on standard output. Never give it a body, a key or a password."""

import sys

import msgspec


def log(event: str, **facts: object) -> None:
    sys.stdout.write(msgspec.json.encode({"event": event, **facts}).decode() + "\n")
    sys.stdout.flush()
