"""docs/entdecker.md and docs/bots.md: the examples run, and the reference tables leave nothing out."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from skerry.games.entdecker.refusals import Code
from skerry.games.entdecker.state import Phase
from tests.entdecker.table import GAME
from tests.support.schemas import field_of

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "entdecker.md").read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.DOTALL | re.MULTILINE)


def section(title):
    return PAGE.split(f"\n## {title}\n")[1].split("\n## ")[0]


def names(text):
    return set(re.findall(r"`([a-z_]+)`", text))


def test_the_requests_succeed_and_the_first_gives_the_printed_events(api):
    requests = [re.fullmatch(r"curl -s \S+/(\w+) -d '(.*)'\n", text, re.DOTALL) for text in blocks(PAGE, "sh")]
    first, *_ = [api.ok(GAME, request[1], **json.loads(request[2])) for request in requests]
    assert first["events"] == json.loads(blocks(PAGE, "json")[0])
    assert first["state"]["players"][0]["gold"] == 0


@pytest.mark.parametrize(("union", "titles"), [("action", ["Chance", "Actions"]), ("event", ["Events"])])
def test_each_action_and_event_has_a_row_with_just_its_fields(union, titles):
    rows = re.findall(r"^\| `(\w+)` \|([^|]*)\|", "".join(map(section, titles)), re.MULTILINE)
    variants = field_of(GAME, union).variants
    assert {kind: names(fields) - {"natives"} for kind, fields in rows} == {
        kind: set(schema.fields) - {"type", "text", "part", "heading"} for kind, schema in variants.items()
    }


def test_each_option_state_field_phase_and_refusal_code_is_named():
    assert names(section("Options")) >= set(field_of(GAME, "options").schema.fields)
    assert names(section("State")) >= set(field_of(GAME, "state").schema.fields)
    assert names(section("Actions") + section("State")) >= set(get_args(Phase))
    assert names(section("Refusals")) >= {code.name.lower() for code in Code}


def test_the_bot_takes_over_as_printed(server):
    page = (DOCS / "bots.md").read_text(encoding="utf-8")
    script = blocks(page, "python")[0].replace("http://127.0.0.1:8000", server.url)
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=300)
    assert run.stdout == blocks(page, "text")[0], run.stderr
