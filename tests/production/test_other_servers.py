"""The app is ordinary WSGI: Flask's own server and a plain gunicorn run it, with settings from the environment."""

import json
import sys
from contextlib import ExitStack
from random import Random

import pytest

from tests.production.calls import GAME, HIT, MISS, fresh
from tests.production.redis_checks import twice, url
from tests.support.processes import environment, free_port, redis_server, running

pytestmark = pytest.mark.e2e

COMMANDS = {
    "flask": "flask --app skerry_service run --port {port}",
    "gunicorn": "gunicorn --no-control-socket --bind 127.0.0.1:{port} skerry_service:create_app()",
}


@pytest.mark.parametrize("backend", ["memory", "redis"])
@pytest.mark.parametrize("command", COMMANDS.values(), ids=COMMANDS)
@pytest.mark.slow
def test_a_whole_game_is_played(command, backend):
    with ExitStack() as stack:
        settings = {"REDIS_URL": url(stack.enter_context(redis_server()))} if backend == "redis" else {}
        port = free_port()
        arguments = [sys.executable, "-m", *command.format(port=port).split()]
        server = stack.enter_context(running(arguments, port, env=environment(**settings)))
        api, dice = server.api, Random(1)

        turn = api.ok("1001-islands", "new", players=2, seed="wsgi")
        while turn["status"] != "over":
            turn = api.ok("1001-islands", "apply", state=turn["state"], action=dice.choice(turn["actions"]))
        assert turn["scores"]["winners"]

        assert api.get("/healthz").json["cache"] == {"backend": backend, "status": "ok"}
        assert twice(server) == [MISS, HIT]
        assert api.post(GAME, "new", iter([json.dumps(fresh()).encode()])).status == 200  # in chunks
        assert api.post(GAME, "new", None).problem == (400, "malformed_json")
        assert api.get("/").status == api.get("/openapi.json").status == 200
