"""The command's arguments, and `skerry serve`."""

import argparse
import os
import sys
from dataclasses import replace
from typing import TYPE_CHECKING

from skerry_service.plugins import served
from skerry_service.settings import BadSetting, Settings, whole_number
from skerry_service.version import VERSION

if TYPE_CHECKING:
    from skerry_service.server import Server

_GUNICORNS_OWN = ("WEB_CONCURRENCY", "FORWARDED_ALLOW_IPS", "SCRIPT_NAME")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="skerry", description="A referee for 1001 Islands, Entdecker and games of your own."
    )
    parser.add_argument("--version", action="version", version=f"skerry {VERSION}")
    commands = parser.add_subparsers(dest="command", required=True)
    serve = commands.add_parser("serve", help="run the service", description="Settings come from the environment.")
    serve.add_argument(
        "--host", default="127.0.0.1", help="the address to listen on; :: for all, IPv4 and IPv6 (default: %(default)s)"
    )
    serve.add_argument("--port", help="the port to listen on (default: $PORT, or 8000)")
    audit = commands.add_parser(
        "audit",
        help="replay stored games, and print a verdict for each",
        description="Exits with 1 if any game is not legal or its `result` is wrong, or with 2 if the file cannot be "
        "read or the verdicts cannot be written.",
    )
    audit.add_argument(
        "file",
        help="games as JSON lines, an array or one object, each a body of `replay` plus `game`; - for standard input",
    )
    check = commands.add_parser(
        "check",
        help="play a game at random, and name the first fault in its code",
        description="Exits with 1 if it finds a fault. It cannot tell whether the rules are the right ones.",
    )
    check.add_argument("game", help="a Python file, a module, or the id of a game that is served")
    check.add_argument("--games", type=int, default=500, help="the most games to play (default: %(default)s)")
    check.add_argument("--seconds", type=int, default=20, help="begin no game after so long (default: %(default)s)")
    return parser


def _serve(host: str, port: str | None) -> None:
    settings = Settings.read(os.environ)
    if port is not None:
        settings = replace(settings, port=whole_number("--port", port, 0, 65535))
    served(settings.games)  # before any worker starts, so that a bad game stops the start with one line
    _server(settings, host).run()


def _server(settings: Settings, host: str) -> "Server":
    if os.name == "nt":
        raise BadSetting("`serve` runs on gunicorn, which Windows lacks. Use `flask --app skerry_service run` there.")
    for name in list(os.environ):
        if name.startswith("GUNICORN_") or name in _GUNICORNS_OWN:
            del os.environ[name]
    from skerry_service.server import Server  # only now, as gunicorn reads its variables on import

    return Server(settings, host)


def main() -> None:
    arguments = _parser().parse_args()
    try:
        if arguments.command == "serve":
            _serve(arguments.host, arguments.port)
        elif arguments.command == "check":
            from skerry_service.cli.check import check

            sys.exit(check(arguments.game, arguments.games, arguments.seconds))
        else:
            from skerry_service.cli.audit import audit

            sys.exit(audit(arguments.file))
    except BadSetting as error:
        print(f"skerry: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:  # for `serve`, before gunicorn has taken the signals over
        sys.exit(130)
