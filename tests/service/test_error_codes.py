"""docs/errors.md lists every code that can be answered."""

import re

import pytest
from werkzeug.exceptions import default_exceptions

from skerry.errors import Code, ReplayCode
from skerry.games import GAMES
from tests.kit.examples import EXAMPLES
from tests.support import pages
from tests.support.processes import ROOT

PAGE = "docs/errors.md"


def listed(title):
    return set(re.findall(r"\| `(\w+)` \|", pages.section(PAGE, title))) - {"code"}


def statuses(code):
    return re.search(rf"\| ([\d, ]+) \| `{code}` \|", pages.section(PAGE, "Codes"))[1].split(", ")


def in_source(pattern):
    paths = [path for folder in ("engine", "schemas", "service") for path in ROOT.glob(f"{folder}/skerry*/**/*.py")]
    found = {match for path in paths for match in re.findall(pattern, path.read_text(encoding="utf-8"))}
    assert found, pattern
    return found


def code_of(status):
    """The code of an error that Werkzeug raises."""
    return default_exceptions[status]().name.lower().replace(" ", "_")


def test_codes_are_those_in_the_source_and_those_of_werkzeug():
    problems = in_source(r'Problem\(\s*(\d+),\s*"(\w+)"')
    problems |= {("422", code) for code in in_source(r'(?:InvalidInput|reject)\(.*(?:\], |code=|code: str = )"(\w+)"')}
    problems |= {(str(status), code_of(status)) for status in {400, 416, *map(int, in_source(r"abort\((\d+)"))}}
    problems |= {("409", code.name.lower()) for code in ReplayCode}
    problems -= {("409", code) for code in listed("Refusals")}
    assert listed("Codes") == {code for _, code in problems} | {"invalid_request"}
    assert [(status, code) for status, code in problems if status not in statuses(code)] == []


@pytest.mark.parametrize("path", ["/", "/docs/swagger-ui.css", "/openapi.json"])
@pytest.mark.parametrize(("header", "value"), [("Range", "bytes=99999999-"), ("Range", "x"), ("If-Match", '"other"')])
def test_what_a_file_answers_is_listed(api, path, header, value):
    status, code = api.get(path, {header: value}).problem
    assert str(status) in statuses(code)


def test_refusals_and_defects():
    assert listed("Refusals") == {code.name.lower() for code in (*Code, *EXAMPLES["pig"].rules.refusals)}
    assert listed("Defects") == {name for referee in (GAMES | EXAMPLES).values() for name in referee.rules.defect_names}
