"""Requests that Schemathesis makes up from openapi.yaml, valid and not, against a real server."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.contract.spec import OPENAPI, OPERATIONS
from tests.production.hurried import hurried

pytestmark = pytest.mark.slow


def schemathesis(spec, server, folder, *arguments):
    config = Path(__file__).with_name("schemathesis.toml")
    command = [sys.executable, "-m", "schemathesis.cli", "--config-file", config, "run", spec, "--url", server.url]
    return subprocess.run([*command, *arguments], cwd=folder, capture_output=True, text=True, timeout=900)


def test_no_request_gets_a_server_error_or_an_answer_outside_the_contract(tmp_path):
    with hurried({"waiting": 0.1}, SKERRY_STORE_FILE=tmp_path / "games.sqlite3") as server:
        done = schemathesis(OPENAPI, server, tmp_path)
        lines = [json.loads(line) for line in server.log.splitlines() if line.startswith("{")]
    assert done.returncode == 0, done.stdout + done.stderr
    answered = {(line["method"], line["route"], line["status"]) for line in lines if line["event"] == "request"}
    needs_no_ticket = [(method, path) for method, path in OPERATIONS if not re.search("/sealed/(?!new|version)", path)]
    assert answered >= {(method, path, 200) for method, path in needs_no_ticket}
    assert answered >= {(method, path, 422) for method, path in OPERATIONS if method == "POST"}


def test_an_answer_outside_the_contract_would_be_noticed(server, tmp_path):
    spec = yaml.safe_load(OPENAPI.read_text(encoding="utf-8"))
    spec["components"]["schemas"]["Health"]["required"].append("uptime")
    (tmp_path / "wrong.json").write_text(json.dumps(spec))
    done = schemathesis("wrong.json", server, tmp_path, "--include-path", "/healthz")
    assert done.returncode == 1
    assert "uptime" in done.stdout
